//! How a line wins a man. A motif that is on the board but that the line does not use is true and beside the
//! point, so it is left out.

use shakmaty::{
    Bitboard, Board, Color, Move, Position, Role, Square,
    attacks::{aligned, between},
};

use super::{
    Fact, Reason, Removal,
    blow::Blow,
    continuation::{Continuation, Win},
    endings::{self, seen_after},
    threat::{Refuted, ShortMate, threatened_mates},
};
use crate::{
    chess::{at_stake, pawn_value, static_exchange, xray_attackers},
    motif::{Motif, PlacedPiece, standing_pins},
};

/// A man that falls later than this after the gainer's first move was not lost for how it stood just then.
const PLAIN_PLIES: usize = 4;

/// A threat explains a capture this much later, if every move between is forcing.
const FORCED_PLIES: usize = 6;

/// The forks, discovered attacks, skewers and pins that lead to the win.
pub fn attacks(line: &Continuation, win: Win) -> Vec<Reason> {
    let case = Case::new(line, win);
    let pins = (case.first..=win.ply).step_by(2).filter_map(|ply| case.pin(ply));
    case.blows().chain([win.ply]).flat_map(|ply| case.attacks(ply)).chain(pins).collect()
}

/// The weightiest first.
pub fn reasons(line: &Continuation, win: Win) -> Vec<Reason> {
    let case = Case::new(line, win);
    let mut found = Vec::from_iter(case.own_doing());
    let is_own_doing = !found.is_empty();
    let mut tactics = Vec::from_iter(case.blows().find_map(|ply| case.mate_threat(ply + 1)));
    tactics.extend(attacks(line, win));
    // What comes later follows from the first. Within one move, a pin is mostly the means to something else.
    tactics.sort_by_key(|reason| {
        let rank = match reason.fact {
            Fact::Motif(Motif::Discovered { target, .. }) if target.piece.role == Role::Pawn => 1,
            Fact::MateThreat { .. } => 1,
            Fact::Motif(Motif::Pin { .. }) => 2,
            _ => 0,
        };
        (reason.plies, rank)
    });
    found.extend(tactics);
    found.extend(endings::back_rank(line, case.gainer).filter(|_| win.ply <= case.first + 2));
    found.extend(case.blows().find_map(|ply| case.defender_removed(ply)));
    if found.is_empty() {
        found.extend(case.blows().find_map(|ply| case.trapped(ply + 1)));
    }
    // What could be taken all along needs no trick to explain it.
    let standing = case.plain(case.first).filter(|_| !is_own_doing && case.is_there_for_the_taking());
    if found.is_empty() || win.ply == case.first && !is_own_doing {
        let is_near = win.ply <= case.first + PLAIN_PLIES && !case.is_offered();
        let plain = standing.or_else(|| case.plain(win.ply).filter(|_| is_near));
        let is_loose = |it: &Reason| matches!(it.fact, Fact::Motif(Motif::Hanging { defended: false, .. }));
        let place = if plain.as_ref().is_some_and(is_loose) { 0 } else { found.len() };
        found.splice(place..place, plain);
    }
    found
}

fn guards(board: &Board, man: PlacedPiece) -> Bitboard {
    board.attacks_to(man.square, man.piece.color, board.occupied())
}

struct Case<'a> {
    line: &'a Continuation,
    win: Win,
    gainer: Color,
    /// The gainer's first move: 0 in the best line, and 1 in the line played.
    first: usize,
}

impl<'a> Case<'a> {
    fn new(line: &'a Continuation, win: Win) -> Case<'a> {
        let gainer = win.attacker.piece.color;
        Case { line, win, gainer, first: line.first_ply(gainer) }
    }

    fn board(&self, plies: usize) -> &Board {
        self.line.after(plies).board()
    }

    /// The gainer's moves before the capture.
    fn blows(&self) -> impl Iterator<Item = usize> + use<> {
        (self.first..self.win.ply).step_by(2)
    }

    /// The gainer gives no respite from move `ply` to the capture, which comes soon.
    fn is_forced_from(&self, ply: usize) -> bool {
        let forces = |ply: usize| self.line.moves[ply].is_capture() || Blow::of(self.line, ply).is_some();
        self.win.ply <= ply + FORCED_PLIES && (ply + 2..self.win.ply).step_by(2).all(forces)
    }

    /// Where the man that is won stands after `plies`.
    fn victim(&self, plies: usize) -> Square {
        self.line.traced(self.win.victim.square, self.win.ply, plies)
    }

    /// Where the man that takes it stands after `plies`.
    fn taker(&self, plies: usize) -> Square {
        self.line.traced(self.win.attacker.square, self.win.ply, plies)
    }

    /// The same capture already wins at the gainer's first move.
    fn is_there_for_the_taking(&self) -> bool {
        let (from, to) = (self.win.attacker.square, self.win.victim.square);
        let is_legal =
            self.line.after(self.first).capture_moves().iter().any(|it| (it.from(), it.to()) == (Some(from), to));
        let board = self.board(self.first);
        let gain = || static_exchange(board, from, to);
        // The line waits with the capture because a dearer man must be seen to first.
        let must_wait = || {
            self.win.ply > self.first
                && (board.by_color(self.gainer) & !board.kings())
                    .without(from)
                    .into_iter()
                    .any(|own| at_stake(board, own) > gain())
        };
        is_legal && self.victim(self.first) == to && gain() > 0 && !must_wait()
    }

    /// Its owner puts the man there later in the line, unforced, so how it stands is no doing of the first move.
    fn is_offered(&self) -> bool {
        let brings_it = |&ply: &usize| self.victim(ply) != self.victim(ply + 1);
        let last = (self.first + 1..self.win.ply).step_by(2).rfind(brings_it);
        last.is_some_and(|ply| !self.line.after(ply).is_check())
    }

    /// The move played leaves a threat standing, or takes a guard away.
    fn own_doing(&self) -> Option<Reason> {
        let Win { attacker, victim, origin, ply, .. } = self.win;
        if self.first == 0 || origin != victim.square || ply > 3 || !self.is_there_for_the_taking() {
            return None;
        }
        let wins_on = |board: &Board| {
            board.piece_at(attacker.square) == Some(attacker.piece)
                && board.piece_at(victim.square) == Some(victim.piece)
                && board.attacks_from(attacker.square).contains(victim.square)
                && static_exchange(board, attacker.square, victim.square) > 0
        };
        let fact = if wins_on(self.board(0)) {
            self.line.step_into(0).filter(|(earlier, _)| !wins_on(earlier.board()))?;
            Fact::ThreatIgnored { attacker, landing: victim.square, victim }
        } else {
            let (made, side) = (self.line.moves[0], victim.piece.color);
            let defender = self.line.man(0, made.from()?)?;
            let shielded = between(attacker.square, victim.square).contains(defender.square);
            let bearing = |plies| xray_attackers(self.board(plies), victim.square, side);
            if !shielded && (!bearing(0).contains(defender.square) || bearing(1).count() >= bearing(0).count()) {
                return None;
            }
            Fact::DefenderMoved { defender, victim, attacker, shielded }
        };
        Some(Reason { plies: 1, fact })
    }

    /// The forks, skewers, pins and discovered attacks of move `ply` that the win comes from.
    fn attacks(&self, ply: usize) -> impl Iterator<Item = Reason> {
        let plies = ply + 1;
        let traced = plies.min(self.win.ply);
        let (victim, taker, made) = (self.victim(traced), self.taker(traced), self.line.moves[ply]);
        let is_next = self.win.ply == ply + 2;
        let stays = victim == self.win.victim.square;
        let is_dear = self.win.net > 2 && !self.line.after(plies).is_check();
        // The opponent has nothing better than to take the attacker, and lose by that.
        let is_bought_off = move |attacker: &PlacedPiece| is_next && attacker.square == self.win.victim.square;
        // The man takes what it attacks with its next move, on the way to the win.
        let takes = move |man: &PlacedPiece, target: &PlacedPiece| {
            let next = self.line.moves.get(ply + 2).filter(|_| ply < self.win.ply);
            next.is_some_and(|next| (next.from(), next.to()) == (Some(man.square), target.square))
        };
        let is_used = move |motif: &Motif| match motif {
            // A capture that uncovers a check, or an attack on something dearer, leaves no time to take back.
            Motif::Discovered { target, .. } if ply == self.win.ply => {
                let refuted = || Refuted::capture(self.line.after(plies), made.to());
                target.piece.role == Role::King || refuted().is_some_and(|it| it.answer.to() == target.square)
            }
            _ if ply == self.win.ply => false,
            // Letting the pawn go would have been cheaper, so the piece falls to something else.
            Motif::Fork { targets, .. } if is_dear && targets.iter().skip(1).all(|it| it.piece.role == Role::Pawn) => {
                false
            }
            Motif::Fork { attacker, targets } => {
                is_bought_off(attacker)
                    || targets.iter().any(|target| takes(attacker, target))
                    || targets.iter().any(|target| target.square == victim)
                        && (is_next || stays && attacker.square == taker)
            }
            // The opponent has to see to the uncovered attack, and loses to the man that stepped aside.
            Motif::Discovered { attacker, target } => {
                takes(attacker, target)
                    || (ply == self.first && target.piece.role == Role::Queen && self.is_forced_from(ply))
                    || (target.square == victim && (is_next || stays && attacker.square == taker))
                    || (is_next && (taker == made.to() || target.piece.role == Role::King))
            }
            Motif::Pin { attacker, front, behind } | Motif::Skewer { attacker, front, behind } => {
                let is_skewer = matches!(motif, Motif::Skewer { .. });
                is_bought_off(attacker)
                    || (front.square == victim && (is_next || stays && (!is_skewer || attacker.square == taker)))
                    || (behind.square == victim && (is_next || stays && attacker.square == taker))
            }
            Motif::Hanging { .. } | Motif::BackRank { .. } | Motif::CastlingLost { .. } => false,
        };
        seen_after(self.line, plies)
            .into_iter()
            .filter(is_used)
            .map(move |motif| Reason { plies, fact: Fact::Motif(motif) })
    }

    /// A pin that move `ply` makes use of: the pinned man cannot take back or run, or leaves what it shields.
    fn pin(&self, ply: usize) -> Option<Reason> {
        let (made, plies) = (self.line.moves[ply], ply + 1);
        let (board, answer) = (self.board(plies), self.line.moves.get(plies));
        let is_used = |motif: &Motif| {
            let Motif::Pin { attacker, front, behind } = motif else { return false };
            if front.worth() < attacker.worth() && board.attacks_from(front.square).contains(attacker.square) {
                return false;
            }
            // What it could have won, but for the pin.
            let is_spared = |square: Square| {
                let paid = made
                    .capture()
                    .filter(|_| square == made.to())
                    .map_or(i32::from(square != made.to() || behind.piece.role != Role::King), pawn_value);
                !aligned(attacker.square, front.square, square)
                    && (square == made.to() || behind.piece.role == Role::King)
                    && static_exchange(board, front.square, square) >= paid
                    && answer.is_none_or(|answer| (answer.from(), answer.to()) != (Some(front.square), square))
            };
            let mut reach = (board.attacks_from(front.square) & board.by_color(self.gainer)).into_iter();
            if (ply + 2 >= self.win.ply || behind.piece.role == Role::King) && reach.any(is_spared) {
                return true;
            }
            // The win is paid to stop a mate on the pinned man, or on a square that it cannot cover.
            let rests_on_it = |mate: Move| (board.attacks_from(front.square).with(front.square)).contains(mate.to());
            if ply < self.win.ply
                && behind.piece.role == Role::King
                && threatened_mates(self.line.after(plies)).into_iter().any(rests_on_it)
            {
                return true;
            }
            // It has nothing better than to take the lesser man that pins it, now or later.
            let takes_pinner = answer.is_some_and(|it| (it.from(), it.to()) == (Some(front.square), attacker.square));
            let falls_on_pinner =
                ply < self.win.ply && self.victim(plies) == front.square && self.win.victim.square == attacker.square;
            if (takes_pinner || falls_on_pinner) && front.worth() > attacker.worth() {
                return true;
            }
            let is_pressed = board.attacks_from(made.to()).contains(front.square) || at_stake(board, front.square) > 0;
            ply < self.win.ply
                && ((self.victim(plies) == front.square
                    && is_pressed
                    && (front.square == self.win.victim.square || ply + 2 == self.win.ply))
                    || (self.victim(plies) == behind.square
                        && self.taker(plies) == attacker.square
                        && ply + 2 == self.win.ply))
        };
        let used = standing_pins(board, self.gainer).find(is_used);
        used.map(|motif| Reason { plies, fact: Fact::Motif(motif) }).or_else(|| self.pinned_man_moved(ply))
    }

    fn pinned_man_moved(&self, ply: usize) -> Option<Reason> {
        let left = self.line.moves[0].from().filter(|_| (ply, self.win.ply) == (1, 1))?;
        let pin = Motif::Pin { attacker: self.win.attacker, front: self.line.man(0, left)?, behind: self.win.victim };
        standing_pins(self.board(0), self.gainer)
            .find(|it| *it == pin)
            .map(|it| Reason { plies: 0, fact: Fact::Motif(it) })
    }

    /// The loser is to move after `plies`, stops a mate, and loses the man by force.
    fn mate_threat(&self, plies: usize) -> Option<Reason> {
        let position = self.line.after(plies);
        // A threat that ends with a recapture has cost nothing.
        let is_costly = self.win.ply <= plies + 1
            || self.win.net > 1 && !self.line.is_answered(plies - 1) && self.is_forced_from(plies - 1);
        let ShortMate { first, moves } = is_costly.then(|| ShortMate::threatened(position))??;
        let (attacker, king) = (self.line.man(plies, first.from()?)?, endings::king(position, !self.gainer)?);
        Some(Reason { plies, fact: Fact::MateThreat { attacker, landing: first.to(), moves, king } })
    }

    fn defender_removed(&self, ply: usize) -> Option<Reason> {
        let (board, victim) = (self.board(ply), self.win.victim);
        let (made, answer) = (self.line.moves[ply], self.line.moves[ply + 1]);
        // A lesser man wins it however well it is guarded.
        let needs_no_help = self.win.attacker.worth() < victim.worth();
        if needs_no_help
            || self.victim(ply) != victim.square
            || at_stake(board, victim.square) > 0
            || ply + 4 < self.win.ply
        {
            return None;
        }
        let (before, left) = (guards(board, victim), guards(self.board(self.win.ply), victim));
        let still_guards = (left | guards(self.board(ply + 2), victim)).contains(answer.to());
        let leaves = answer.from().filter(|&from| before.contains(from) && !still_guards);
        let (square, removal) = match leaves {
            _ if made.is_capture() && before.contains(made.to()) => (made.to(), Removal::Taken),
            Some(from) if answer.to() == made.to() => (from, Removal::Lured),
            Some(from) if self.board(ply + 1).attacks_from(made.to()).contains(from) => (from, Removal::Chased),
            _ => return None,
        };
        let fact = Fact::DefenderRemoved { defender: self.line.man(ply, square)?, victim, removal };
        (left.count() < before.count()).then_some(Reason { plies: ply, fact })
    }

    /// The loser is to move after `plies`.
    fn trapped(&self, plies: usize) -> Option<Reason> {
        let (position, victim) = (self.line.after(plies), self.line.man(plies, self.victim(plies))?);
        let board = position.board();
        if victim.piece.role == Role::Pawn || position.is_check() || at_stake(board, victim.square) < 2 {
            return None;
        }
        let is_lost = |flight: Move| {
            let taken = flight.capture().map_or(0, pawn_value);
            position.clone().play(flight).is_ok_and(|after| at_stake(after.board(), flight.to()) > taken)
        };
        let mut flights = position.legal_moves().into_iter().filter(|it| it.from() == Some(victim.square));
        let takers = board.attacks_to(victim.square, self.gainer, board.occupied()).into_iter();
        let attacker = self.line.man(plies, takers.max_by_key(|&from| static_exchange(board, from, victim.square))?)?;
        flights.all(is_lost).then_some(Reason { plies, fact: Fact::Trapped { victim, attacker } })
    }

    /// How the man stands, with the gainer to move after `plies`.
    fn plain(&self, plies: usize) -> Option<Reason> {
        let (board, Win { attacker, victim, .. }) = (self.board(plies), self.win);
        let count = |side| xray_attackers(board, victim.square, side);
        let (attackers, defenders) = (count(self.gainer), count(!self.gainer).count());
        let mut taken = board.clone();
        taken.discard_piece_at(attacker.square);
        let defended = guards(&taken, victim).any();
        let fact = if !defended || attacker.worth() < victim.worth() {
            Fact::Motif(Motif::Hanging { victim, attacker, defended })
        } else if defenders > 0 && attackers.count() > defenders {
            Fact::Outnumbered { victim, attackers: attackers.into_iter().collect(), defenders }
        } else {
            return None;
        };
        Some(Reason { plies, fact })
    }
}
