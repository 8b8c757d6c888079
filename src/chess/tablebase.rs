//! Perfect play with three men, from tables that are computed backwards from the mates. The 50-move rule is ignored.

use std::sync::OnceLock;

use shakmaty::{Bitboard, Chess, Color, Move, Position, Rank, Role, Square, attacks};

use super::played;

/// With best play, for the side to move: the distance to mate.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Dtm {
    /// It is mated after so many plies.
    Loss(u8),
    Draw,
    /// It mates with that ply.
    Win(u8),
}

impl Dtm {
    /// For the side that has just moved.
    const fn before(self) -> Dtm {
        match self {
            Dtm::Loss(plies) => Dtm::Win(plies + 1),
            Dtm::Draw => Dtm::Draw,
            Dtm::Win(plies) => Dtm::Loss(plies + 1),
        }
    }

    /// The quickest win is the greatest, and the quickest loss the least.
    pub fn merit(self) -> i16 {
        match self {
            Dtm::Loss(plies) => i16::MIN + i16::from(plies),
            Dtm::Draw => 0,
            Dtm::Win(plies) => i16::MAX - i16::from(plies),
        }
    }
}

/// The men that can win against a lone king. The pawn's table is computed from the others.
pub const ROLES: [Role; 3] = [Role::Queen, Role::Rook, Role::Pawn];

/// Each is computed when it is first needed, unless it has been installed.
static TABLES: [OnceLock<Table>; 3] = [const { OnceLock::new() }; 3];

/// `None` with more than three men.
pub fn probe(position: &Chess) -> Option<Dtm> {
    let board = position.board();
    let others = board.occupied() & !board.kings();
    if others.more_than_one() {
        return None;
    }
    // The tables know no castling. The right is gone after its side's next move.
    if let Some((_, dtm)) = position.castles().any().then(|| best_move(position)).flatten() {
        return Some(dtm);
    }
    let Some((square, piece)) = others.first().and_then(|at| Some((at, board.piece_at(at)?))) else {
        return Some(Dtm::Draw);
    };
    let as_white = |square: Square| piece.color.fold_wb(square, square.flip_vertical());
    let placing = Placing {
        king: as_white(board.king_of(piece.color)?),
        man: as_white(square),
        lone_king: as_white(board.king_of(!piece.color)?),
        turn: Color::from_white(position.turn() == piece.color),
    };
    let plies = table(piece.role).and_then(|table| table.plies(placing));
    Some(plies.map_or(Dtm::Draw, |plies| placing.turn.fold_wb(Dtm::Win(plies), Dtm::Loss(plies))))
}

/// What a legal move is worth to the side that makes it.
pub fn probe_move(position: &Chess, legal: Move) -> Option<Dtm> {
    probe(&played(position, legal)).map(Dtm::before)
}

/// The quickest mate, a move that holds, or the longest defence.
pub fn best_move(position: &Chess) -> Option<(Move, Dtm)> {
    let judged = position.legal_moves().into_iter().filter_map(|legal| Some((legal, probe_move(position, legal)?)));
    // A pawn becomes a rook only where that is better.
    judged.max_by_key(|(legal, dtm)| (dtm.merit(), legal.promotion()))
}

/// Whether no probe will have to wait for a table.
pub fn is_ready() -> bool {
    TABLES.iter().all(|table| table.get().is_some())
}

/// A table as text, so that one thread can compute it and another [`install`] it.
pub fn export(role: Role) -> Option<&'static str> {
    table(role).map(|table| table.0.as_str())
}

pub fn install(role: Role, exported: String) {
    if let Some(slot) = slot(role).filter(|_| exported.len() == Placing::COUNT) {
        slot.get_or_init(|| Table(exported));
    }
}

fn slot(role: Role) -> Option<&'static OnceLock<Table>> {
    TABLES.get(ROLES.iter().position(|&own| own == role)?)
}

fn table(role: Role) -> Option<&'static Table> {
    Some(slot(role)?.get_or_init(|| Table::retrograde(role)))
}

/// A character for each [`Placing::index`]: [`Table::DRAW`], or [`Table::MATED`] plus the plies to mate.
struct Table(String);

impl Table {
    const DRAW: u8 = b'.';
    const MATED: u8 = b'0';
    /// The longest mate is 56 plies, and this keeps the characters within ASCII.
    const DEPTH: u8 = 64;

    fn plies(&self, placing: Placing) -> Option<u8> {
        self.0.as_bytes()[placing.index()].checked_sub(Table::MATED)
    }

    /// Takes the won and lost placings in the order of their distance, so each is first reached by its best way.
    fn retrograde(role: Role) -> Table {
        let mut table = vec![Table::DRAW; Placing::COUNT];
        // How many of the lone king's moves are not yet known to lose. Taking the man never does.
        let mut escapes = vec![0_u8; Placing::COUNT];
        let mut found = vec![Vec::new(); usize::from(Table::DEPTH) + 1];
        for placing in Placing::all().filter(|placing| placing.is_legal(role)) {
            if placing.turn == Color::Black {
                escapes[placing.index()] = placing.lone_kings_moves(role).count() as u8;
                if escapes[placing.index()] == 0 && placing.is_check(role) {
                    found[0].push(placing);
                }
            } else if let Some(plies) = (role == Role::Pawn).then(|| by_promoting(placing)).flatten() {
                found[usize::from(plies)].push(placing);
            }
        }
        for plies in 0..Table::DEPTH {
            for placing in std::mem::take(&mut found[usize::from(plies)]) {
                if table[placing.index()] != Table::DRAW {
                    continue;
                }
                table[placing.index()] = Table::MATED + plies;
                for before in placing.predecessors(role) {
                    // White has no escapes to count: one winning move is enough.
                    let index = before.index();
                    escapes[index] = escapes[index].saturating_sub(1);
                    if escapes[index] == 0 && table[index] == Table::DRAW {
                        found[usize::from(plies) + 1].push(before);
                    }
                }
            }
        }
        Table(table.into_iter().map(char::from).collect())
    }
}

/// A rook wins where a queen would stalemate.
fn by_promoting(placing: Placing) -> Option<u8> {
    let man = placing.man.offset(8).filter(|&to| to.rank() == Rank::Eighth && !placing.occupied().contains(to))?;
    let promoted = Placing { man, turn: Color::Black, ..placing };
    [Role::Queen, Role::Rook].into_iter().filter_map(|role| Some(table(role)?.plies(promoted)? + 1)).min()
}

/// White has a king and a man, and Black a lone king.
#[derive(Clone, Copy)]
struct Placing {
    king: Square,
    man: Square,
    lone_king: Square,
    turn: Color,
}

impl Placing {
    /// A placing and its mirror image are one, with the man on the queenside.
    const COUNT: usize = 2 * 32 * 64 * 64;

    fn all() -> impl Iterator<Item = Placing> {
        (0..Placing::COUNT).map(|index| Placing {
            king: Square::ALL[index >> 6 & 63],
            man: Square::ALL[(index >> 14 & 7) << 3 | index >> 12 & 3],
            lone_king: Square::ALL[index & 63],
            turn: Color::from_white(index >> 17 == 1),
        })
    }

    fn index(self) -> usize {
        let mirror = if self.man as usize & 4 == 0 { 0 } else { 7 };
        let (king, man, lone_king) =
            (self.king as usize ^ mirror, self.man as usize ^ mirror, self.lone_king as usize ^ mirror);
        usize::from(self.turn.is_white()) << 17 | (man >> 3) << 14 | (man & 3) << 12 | king << 6 | lone_king
    }

    fn occupied(self) -> Bitboard {
        Bitboard::from(self.king).with(self.man).with(self.lone_king)
    }

    /// They go through the lone king, which cannot step back along a check.
    fn mans_attacks(self, role: Role) -> Bitboard {
        attacks::attacks(self.man, role.of(Color::White), self.king.into())
    }

    fn is_check(self, role: Role) -> bool {
        self.mans_attacks(role).contains(self.lone_king)
    }

    fn is_legal(self, role: Role) -> bool {
        self.occupied().count() == 3
            && self.king.distance(self.lone_king) > 1
            && !(role == Role::Pawn && Bitboard::BACKRANKS.contains(self.man))
            && !(self.turn == Color::White && self.is_check(role))
    }

    fn lone_kings_moves(self, role: Role) -> Bitboard {
        attacks::king_attacks(self.lone_king) & !attacks::king_attacks(self.king) & !self.mans_attacks(role)
    }

    fn predecessors(self, role: Role) -> impl Iterator<Item = Placing> {
        let (before, none) = (Placing { turn: !self.turn, ..self }, Bitboard::EMPTY);
        let [kings, men, lone_kings] = match before.turn {
            Color::White => [attacks::king_attacks(self.king), self.mans_origins(role), none],
            Color::Black => [none, none, attacks::king_attacks(self.lone_king)],
        }
        .map(|origins| (origins & !self.occupied()).into_iter());
        kings
            .map(move |king| Placing { king, ..before })
            .chain(men.map(move |man| Placing { man, ..before }))
            .chain(lone_kings.map(move |lone_king| Placing { lone_king, ..before }))
            .filter(move |placing| placing.is_legal(role))
    }

    fn mans_origins(self, role: Role) -> Bitboard {
        if role != Role::Pawn {
            return attacks::attacks(self.man, role.of(Color::White), self.occupied());
        }
        let behind = Bitboard::from(self.man).shift(-8) & !self.occupied();
        behind | (behind & Rank::Third).shift(-8)
    }
}

#[cfg(test)]
mod tests {
    use shakmaty::{Board, CastlingMode, PositionError, Setup};

    use super::*;
    use crate::{chess::to_uci, testing::position};

    /// Every position is what its best successor makes it, by shakmaty's rules. Gives the longest mate, in moves.
    fn longest_mate(role: Role) -> u8 {
        let mut longest = 0;
        let mirrored = |placing: Placing| {
            let [king, man, lone_king] = [placing.king, placing.man, placing.lone_king].map(Square::flip_horizontal);
            [placing, Placing { king, man, lone_king, ..placing }]
        };
        for placing in Placing::all().flat_map(mirrored).filter(|placing| placing.occupied().count() == 3) {
            let men = [
                (placing.king, Color::White.king()),
                (placing.man, role.of(Color::White)),
                (placing.lone_king, Color::Black.king()),
            ];
            let setup = Setup { board: Board::from_iter(men), turn: placing.turn, ..Setup::empty() };
            let legal = setup.position::<Chess>(CastlingMode::Standard).or_else(PositionError::ignore_impossible_check);
            assert_eq!(legal.is_ok(), placing.is_legal(role));
            let Ok(position) = legal else { continue };
            let ended = if position.is_check() { Dtm::Loss(0) } else { Dtm::Draw };
            let dtm = best_move(&position).map_or(ended, |(_, dtm)| dtm);
            assert_eq!(probe(&position), Some(dtm), "{:?}", position.board());
            if let Dtm::Win(plies) = dtm {
                longest = longest.max(plies.div_ceil(2));
            }
        }
        longest
    }

    #[test]
    fn a_queen_mates_in_at_most_10() {
        assert_eq!(longest_mate(Role::Queen), 10);
    }

    #[test]
    fn a_rook_mates_in_at_most_16() {
        assert_eq!(longest_mate(Role::Rook), 16);
    }

    #[test]
    fn a_pawn_mates_in_at_most_28() {
        assert_eq!(longest_mate(Role::Pawn), 28);
    }

    #[test]
    fn knows_black_castling_minor_pieces_and_when_to_take_a_rook() {
        let best = |fen: &str| best_move(&position(fen)).map(|(best, dtm)| (to_uci(best), dtm));
        assert_eq!(best("8/k1P5/2K5/8/8/8/8/8 w"), Some(("c7c8r".to_owned(), Dtm::Win(3))));
        assert_eq!(best("8/8/8/8/8/2k5/K1p5/8 b"), Some(("c2c1r".to_owned(), Dtm::Win(3))));
        let may_castle = |rights| best(&format!("8/8/8/8/8/8/8/2k1K2R w {rights}")).unwrap().1.merit();
        assert!(may_castle("K") >= may_castle("-") && may_castle("-") > 0);
        assert_eq!(probe(&position("8/8/8/8/8/8/8/k1K4N w")), Some(Dtm::Draw));
        assert_eq!(probe(&Chess::default()), None);
    }
}
