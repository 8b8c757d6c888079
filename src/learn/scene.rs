//! A board for teaching. It may lack kings, and White may move many times in a row, so it is no shakmaty position.

use std::fmt;

use shakmaty::{Bitboard, Board, CastlingSide, Color, File, Piece, Rank, Role, Square, attacks};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Step {
    pub from: Square,
    pub to: Square,
}

impl Step {
    pub(super) fn parse(text: &str) -> Option<Step> {
        Some(Step { from: text.get(..2)?.parse().ok()?, to: text.get(2..)?.parse().ok()? })
    }
}

impl fmt::Display for Step {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{}{}", self.from, self.to)
    }
}

#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct Scene {
    pub board: Board,
    /// One is taken by landing on it, and stands in nobody's way.
    pub stars: Bitboard,
    /// The rooks that may still castle.
    pub(super) castling: Bitboard,
    pub(super) en_passant: Option<Square>,
}

impl Scene {
    /// Where the man on `from` can go by the way it moves, whatever becomes of its king.
    pub fn dests(&self, from: Square) -> Bitboard {
        let Some(piece) = self.board.piece_at(from) else { return Bitboard::EMPTY };
        let (occupied, theirs) = (self.board.occupied(), self.board.by_color(!piece.color) & !self.board.kings());
        let attacked = attacks::attacks(from, piece, occupied);
        match piece.role {
            Role::Pawn => {
                let ahead =
                    |square: Square| square.offset(piece.color.fold_wb(8, -8)).filter(|&next| !occupied.contains(next));
                let is_home = from.rank() == piece.color.relative_rank(Rank::Second);
                let pushes = ahead(from).into_iter().chain(ahead(from).filter(|_| is_home).and_then(ahead));
                let passed = self.en_passant.filter(|square| square.rank() == piece.color.relative_rank(Rank::Sixth));
                Bitboard::from_iter(pushes) | (attacked & (theirs | Bitboard::from_iter(passed)))
            }
            Role::King => {
                let rooks = (self.castling & piece.color.backrank()).into_iter();
                let free = rooks.filter(|&rook| (attacks::between(from, rook) & occupied).is_empty());
                let castled = free.map(|rook| CastlingSide::from_king_side(rook > from).king_to(piece.color));
                Bitboard::from_iter(castled) | (attacked & (!occupied | theirs))
            }
            _ => attacked & (!occupied | theirs),
        }
    }

    pub fn steps(&self, side: Color) -> impl Iterator<Item = Step> {
        self.board
            .by_color(side)
            .into_iter()
            .flat_map(|from| self.dests(from).into_iter().map(move |to| Step { from, to }))
    }

    pub(super) fn legal_steps(&self, side: Color) -> impl Iterator<Item = Step> {
        self.steps(side).filter(move |&step| self.danger_to_king(step, side).is_none())
    }

    /// Of Black.
    pub fn is_stalemate(&self) -> bool {
        self.board.king_of(Color::Black).is_some()
            && self.check_on(Color::Black).is_none()
            && self.legal_steps(Color::Black).next().is_none()
    }

    pub(super) fn is_castling(&self, step: Step) -> bool {
        self.board.kings().contains(step.from) && step.from.distance(step.to) == 2
    }

    /// The square of the man that `step` takes.
    pub fn victim(&self, step: Step) -> Option<Square> {
        let is_en_passant = self.board.pawns().contains(step.from)
            && self.en_passant == Some(step.to)
            && step.from.file() != step.to.file();
        let square = if is_en_passant { Square::from_coords(step.to.file(), step.from.rank()) } else { step.to };
        self.board.occupied().contains(square).then_some(square)
    }

    /// A pawn becomes a queen.
    pub fn after(&self, step: Step) -> Scene {
        let mut next = self.clone();
        let Some(Piece { color, role }) = next.board.remove_piece_at(step.from) else { return next };
        self.victim(step).inspect(|&victim| next.board.discard_piece_at(victim));
        let is_promotion = role == Role::Pawn && Bitboard::BACKRANKS.contains(step.to);
        next.board.set_piece_at(step.to, if is_promotion { color.queen() } else { role.of(color) });
        if self.is_castling(step) {
            let wing = CastlingSide::from_king_side(step.to > step.from);
            next.board.discard_piece_at(Square::from_coords(
                if wing.is_king_side() { File::H } else { File::A },
                color.backrank(),
            ));
            next.board.set_piece_at(wing.rook_to(color), color.rook());
        }
        next.stars.discard(step.to);
        next.castling.discard(if role == Role::King { color.backrank().into() } else { Bitboard::from(step.from) });
        next.castling.discard(step.to);
        next.en_passant = attacks::between(step.from, step.to).first().filter(|_| role == Role::Pawn);
        next
    }

    /// The way that a man of `side` could take on `square`.
    pub(super) fn attack_on(&self, square: Square, side: Color) -> Option<Step> {
        let from = self.board.attacks_to(square, side, self.board.occupied()).first()?;
        Some(Step { from, to: square })
    }

    pub fn check_on(&self, side: Color) -> Option<Step> {
        self.attack_on(self.board.king_of(side)?, !side)
    }

    /// The attack that forbids `side`'s step: on the king after it, or on a square that castling leaves or passes.
    pub(super) fn danger_to_king(&self, step: Step, side: Color) -> Option<Step> {
        let passed =
            if self.is_castling(step) { attacks::between(step.from, step.to).with(step.from) } else { Bitboard::EMPTY };
        passed.into_iter().find_map(|square| self.attack_on(square, !side)).or_else(|| self.after(step).check_on(side))
    }
}
