//! What the network is told about a position and about each move in it.
//!
//! A fact has a few possible values, and each value is one row of weights. The board is always seen from the
//! mover's side. A change here needs new weights.

mod control;

use shakmaty::{Bitboard, Board, ByColor, CastlingSide, Chess, Color, Move, Position, Role, Square, attacks};

use self::control::{AttackMap, EnPrise};
use crate::chess::{Game, material_balance, pawn_value, squares_of};

/// How many rows the facts about a position, and about a move, choose among.
pub const POSITION_ROWS: usize = 1_035;
pub const MOVE_ROWS: usize = 1_706;

/// The ratings that the network tells apart.
pub const RATINGS: std::ops::RangeInclusive<u16> = 800..=2_200;

/// The rows that are chosen.
#[derive(Clone, Debug)]
pub struct Facts {
    rows: Vec<u16>,
    /// The first row of the next fact.
    next: usize,
}

impl Facts {
    fn new() -> Facts {
        Facts { rows: Vec::with_capacity(64), next: 0 }
    }

    /// A value above the highest counts as the highest.
    fn one_of(&mut self, values: usize, value: usize) {
        self.any_of(values, [value.min(values - 1)]);
    }

    fn any_of(&mut self, values: usize, chosen: impl IntoIterator<Item = usize>) {
        let first = self.next;
        self.rows.extend(chosen.into_iter().map(|value| (first + value) as u16));
        self.next += values;
    }

    fn pair(&mut self, (outer_values, outer): (usize, usize), (values, value): (usize, usize)) {
        self.one_of(outer_values * values, outer.min(outer_values - 1) * values + value.min(values - 1));
    }

    fn flags<const N: usize>(&mut self, flags: [bool; N]) {
        self.one_of(1 << N, flags.into_iter().fold(0, |bits, flag| bits * 2 + usize::from(flag)));
    }

    /// Which kinds of men stand on `squares`.
    fn roles(&mut self, board: &Board, squares: Bitboard) {
        self.flags(Role::ALL.map(|role| board.by_role(role).intersects(squares)));
    }

    pub fn rows(&self) -> impl Iterator<Item = usize> {
        self.rows.iter().map(|&row| usize::from(row))
    }
}

/// The last moves before a position, the latest first.
pub type Recent = [Option<Move>; 4];

pub fn recent(game: &Game, ply: usize) -> Recent {
    std::array::from_fn(|back| game.move_into(ply.checked_sub(back)?))
}

/// A position, with what all its moves have in common worked out once.
pub struct PositionContext<'a> {
    position: &'a Chess,
    recent: Recent,
    us: Color,
    /// If not, the opponent's men seem to attack nothing.
    sees_danger: bool,
    control: ByColor<AttackMap>,
    stakes: ByColor<EnPrise>,
}

fn index(role: Role) -> usize {
    role as usize - 1
}

/// No man is 0.
fn maybe(role: Option<Role>) -> (usize, usize) {
    (7, role.map_or(0, |role| role as usize))
}

/// Pawns, in the steps that matter.
fn worth(pawns: i32) -> (usize, usize) {
    (6, [1, 2, 3, 4, 6].into_iter().filter(|&step| pawns >= step).count())
}

/// A signed number, as the count of `steps` that it reaches on either side of 0.
fn signed<const N: usize>(number: i32, steps: [i32; N]) -> (usize, usize) {
    let reached = steps.into_iter().filter(|&step| number.abs() >= step).count();
    (2 * N + 1, if number < 0 { N - reached } else { N + reached })
}

impl<'a> PositionContext<'a> {
    pub fn new(position: &'a Chess, recent: Recent, sees_danger: bool) -> PositionContext<'a> {
        let us = position.turn();
        let (control, stakes) = survey(position.board(), us, sees_danger);
        PositionContext { position, recent, us, sees_danger, control, stakes }
    }

    pub fn position(&self) -> &Chess {
        self.position
    }

    fn square(&self, square: Square) -> (usize, usize) {
        (64, self.us.fold_wb(square, square.flip_vertical()).into())
    }

    /// Where `square` lies from `centre`: how far aside, and how far ahead.
    fn offset(&self, facts: &mut Facts, square: Square, centre: Option<Square>) {
        let centre = centre.unwrap_or(square);
        let ahead = (square.rank() - centre.rank()) * self.us.fold_wb(1, -1);
        facts.pair((5, square.file().distance(centre.file()) as usize), signed(ahead, [1, 2, 3, 4]));
    }

    pub fn facts(&self, rating: u16) -> Facts {
        let (board, us, mut facts) = (self.position.board(), self.us, Facts::new());
        let man = |(square, piece): (Square, shakmaty::Piece)| {
            (usize::from(piece.color == us) * 6 + index(piece.role)) * 64 + self.square(square).1
        };
        facts.any_of(12 * 64, board.iter().map(man));
        // Every step up to the rating is chosen, so that neighbouring ratings share most of their weights.
        let step = |rating: u16| usize::from(rating - RATINGS.start()) / 100;
        facts.any_of(step(*RATINGS.end()) + 1, 0..=step(rating.clamp(*RATINGS.start(), *RATINGS.end())));
        let last = self.recent[0];
        facts.any_of(64, last.map(|last| self.square(squares_of(last).0).1));
        facts.any_of(64, last.map(|last| self.square(squares_of(last).1).1));
        facts.pair(maybe(last.map(Move::role)), (2, last.is_some_and(Move::is_capture).into()));
        let number = self.position.fullmoves().get();
        facts.one_of(10, [2, 3, 5, 7, 10, 14, 20, 30, 45].into_iter().filter(|&step| number >= step).count());
        facts.pair(signed(material_balance(board, us), [1, 2, 4, 8, 14]), (3, board.sliders().count() / 4));
        let may_castle = |side, wing| self.position.castles().has(side, wing);
        facts.flags([
            may_castle(us, CastlingSide::KingSide),
            may_castle(us, CastlingSide::QueenSide),
            self.position.castles().has_color(!us),
            self.position.is_check(),
        ]);
        facts.pair(worth(self.stakes[us].greatest), worth(self.stakes[!us].greatest));
        facts.one_of(15, board.occupied().count() / 2 - 1);
        debug_assert_eq!(facts.next, POSITION_ROWS);
        facts
    }

    pub fn move_facts(&self, made: Move) -> Facts {
        let mut after = self.position.clone();
        after.play_unchecked(made);
        let (control, stakes) = survey(after.board(), self.us, self.sees_danger);
        let step = MadeMove { made, from: squares_of(made).0, to: squares_of(made).1, after, control, stakes };
        let mut facts = Facts::new();
        self.path(&mut facts, &step);
        self.material(&mut facts, &step);
        self.contacts(&mut facts, &step);
        self.kings(&mut facts, &step);
        self.history(&mut facts, &step);
        debug_assert_eq!(facts.next, MOVE_ROWS);
        facts
    }

    /// Which man goes where.
    fn path(&self, facts: &mut Facts, step: &MadeMove) {
        let (&MadeMove { made, from, to, .. }, board) = (step, step.after.board());
        let (us, role) = (self.us, (6, index(made.role())));
        facts.pair(role, self.square(from));
        facts.pair(role, self.square(to));
        facts.pair(
            (3, made.promotion().map_or(0, |role| 1 + usize::from(role == Role::Queen))),
            (2, made.is_castle().into()),
        );
        let ahead = (to.rank() - from.rank()) * us.fold_wb(1, -1);
        facts.pair(signed(ahead, [1]), (4, from.distance(to) as usize - 1));
        let reach = |board: &Board, square| (board.attacks_from(square) & !board.by_color(us)).count() as i32;
        facts.pair(role, signed(reach(board, to) - reach(self.position.board(), from), [1, 4]));
        let pawns = |side| board.by_piece(Role::Pawn.of(side)).without(to);
        let is_in_front =
            |pawn: Square| pawn.file().distance(to.file()) <= 1 && (pawn.rank() - to.rank()) * us.fold_wb(1, -1) > 0;
        let is_open = |side| pawns(side).is_disjoint(Bitboard::from_file(to.file()));
        let is_passed = !pawns(!us).into_iter().any(is_in_front);
        facts.pair(role, (8, usize::from(is_open(us)) + 2 * usize::from(is_open(!us)) + 4 * usize::from(is_passed)));
    }

    /// What is taken, what is left to be taken, and what is threatened.
    fn material(&self, facts: &mut Facts, step: &MadeMove) {
        let (&MadeMove { made, from, to, .. }, us) = (step, self.us);
        let (before, after) = (&self.stakes, &step.stakes);
        let taken = made.capture().map_or(0, pawn_value);
        facts.pair((6, index(made.role())), maybe(made.capture()));
        facts.pair(signed(taken - after[us].on(to), [1, 2, 3, 5, 8]), (2, made.is_capture().into()));
        facts.pair(worth(before[us].on(from)), (2, (after[us].on(to) > 0).into()));
        facts.pair(worth(before[us].greatest), worth(after[us].greatest_beside(to)));
        facts.pair(worth(before[!us].greatest), worth(after[!us].greatest));
        let (values, value) = signed(taken + before[us].greatest - after[us].greatest, [1, 2, 3, 5, 8]);
        facts.one_of(values, value);
        let new = |side: Color| after[side].men & !before[side].men;
        facts.pair((3, new(!us).count()), (3, new(us).without(to).count()));
        let direct = (new(!us) & step.after.board().attacks_from(to)).into_iter().map(|square| after[!us].on(square));
        facts.pair(worth(direct.max().unwrap_or(0)), (2, (after[us].on(to) > 0).into()));
    }

    /// The men that attack or defend the moved one, and those that it attacks.
    fn contacts(&self, facts: &mut Facts, step: &MadeMove) {
        let (us, to, board) = (self.us, step.to, step.after.board());
        let attackers = |board: &Board, square, side: Color| {
            if side == us || self.sees_danger {
                board.attacks_to(square, side, board.occupied())
            } else {
                Bitboard::EMPTY
            }
        };
        for (board, square) in [(self.position.board(), step.from), (board, to)] {
            facts.roles(board, attackers(board, square, us));
            facts.roles(board, attackers(board, square, !us));
            facts.roles(board, board.attacks_from(square) & board.by_color(!us));
        }
        facts.pair((4, attackers(board, to, us).count()), (4, attackers(board, to, !us).count()));
        let (reach, theirs) = (board.attacks_from(to), board.by_color(!us));
        let through =
            board.piece_at(to).map_or(reach, |man| attacks::attacks(to, man, board.occupied() & !(reach & theirs)));
        let dearest = Role::ALL.into_iter().rfind(|&role| board.by_role(role).intersects(through & !reach & theirs));
        facts.one_of(7, maybe(dearest).1);
        let pushes = board.by_piece(Role::Pawn.of(!us)).shift(us.fold_wb(-8, 8)) & !board.occupied();
        facts.flags([
            attacks::pawn_attacks(us, to).intersects(pushes),
            reach.intersects(self.stakes[us].men.without(step.from)),
            reach.intersects(theirs & self.control[us].once & !self.position.board().attacks_from(step.from)),
        ]);
        let forks = |board, control, side| AttackMap::has_knight_fork(board, control, side);
        facts.flags([
            forks(self.position.board(), &self.control, !us),
            forks(board, &step.control, !us),
            forks(board, &step.control, us),
        ]);
    }

    fn kings(&self, facts: &mut Facts, step: &MadeMove) {
        let (us, to, board) = (self.us, step.to, step.after.board());
        let checkers = step.after.checkers();
        let check = match checkers.any() {
            false => 0,
            true if step.after.is_checkmate() => 3,
            true => 1 + usize::from(checkers != Bitboard::from(to)),
        };
        facts.pair((4, check), (4, AttackMap::flights(board, &step.control, !us)));
        self.offset(facts, to, board.king_of(!us));
        facts.pair((6, index(step.made.role())), (5, board.king_of(us).map_or(0, |king| king.distance(to) as usize)));
        let looms = |board, control, side| AttackMap::has_queen_contact(board, control, side);
        facts.flags([
            looms(self.position.board(), &self.control, !us),
            looms(board, &step.control, !us),
            looms(self.position.board(), &self.control, us),
            looms(board, &step.control, us),
        ]);
        let checks = |board, control, side| (3, AttackMap::safe_checks(board, control, side));
        facts.pair(checks(self.position.board(), &self.control, !us), checks(board, &step.control, !us));
        facts.pair(checks(self.position.board(), &self.control, us), checks(board, &step.control, us));
    }

    /// People look where the last moves were, and follow up their own.
    fn history(&self, facts: &mut Facts, step: &MadeMove) {
        let (&MadeMove { made, from, to, .. }, before) = (step, self.position.board());
        let [last, own, _, earlier] = self.recent.map(|it| it.map(squares_of));
        let arrived = last.map(|(_, to)| to);
        self.offset(facts, to, arrived);
        let aimed = arrived.filter(|_| self.sees_danger).map_or(Bitboard::EMPTY, |square| before.attacks_from(square));
        let reach = step.after.board().attacks_from(to);
        facts.flags([
            arrived == Some(to),
            arrived == Some(to) && self.recent[0].is_some_and(Move::is_capture) || made.is_en_passant(),
            aimed.contains(from),
            arrived.is_some_and(|square| reach.contains(square)),
            reach.intersects(aimed & self.position.us().without(from)),
        ]);
        facts.flags([
            own.is_some_and(|(_, went)| went == from),
            own.is_some_and(|(left, _)| left == to),
            own.is_some_and(|(_, went)| before.attacks_from(went).contains(to)),
            earlier.is_some_and(|(_, went)| went == from),
            last.is_some_and(|(left, _)| left == to || attacks::between(from, to).contains(left)),
        ]);
        facts.one_of(5, own.map_or(0, |(_, went)| went.distance(to) as usize));
    }
}

/// A move, and the board after it.
struct MadeMove {
    made: Move,
    from: Square,
    to: Square,
    after: Chess,
    control: ByColor<AttackMap>,
    stakes: ByColor<EnPrise>,
}

fn survey(board: &Board, us: Color, sees_danger: bool) -> (ByColor<AttackMap>, ByColor<EnPrise>) {
    let control =
        ByColor::new_with(
            |side| if side == us || sees_danger { AttackMap::of(board, side) } else { AttackMap::default() },
        );
    let stakes = ByColor::new_with(|side| EnPrise::of(board, board.by_color(side) & control[!side].once));
    (control, stakes)
}
