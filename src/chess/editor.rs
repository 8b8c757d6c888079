//! A position that is put together by hand. It need not be one that can be played.

use shakmaty::{Bitboard, CastlingMode, Chess, Color, Piece, Position, Rank, Role, Setup, Square, attacks, fen::Fen};

use super::{FenError, fen::parse_setup, parse_fen, pgn::Header};

/// Rights to castle and to take en passant are kept as wishes. One that the men do not allow is left out of the
/// position, and is back when they do.
#[derive(Clone, Debug)]
pub struct Editor {
    wished: Setup,
    earlier: Vec<Setup>,
}

impl Editor {
    /// Takes a FEN, an EPD record or a link, with its counters. Anything else changes nothing.
    pub fn read(&mut self, text: &str) -> Result<(), FenError> {
        let header = Header::of(text.trim());
        let Setup { board, turn, castling_rights, ep_square, halfmoves, fullmoves, .. } =
            parse_setup(header.tag("FEN").unwrap_or(text))?;
        self.step_to(Setup { board, turn, castling_rights, ep_square, halfmoves, fullmoves, ..Setup::empty() });
        Ok(())
    }

    /// With nothing to undo. The board is empty if the text cannot be read.
    pub fn open(text: &str) -> (Editor, Result<(), FenError>) {
        let mut editor = Editor { wished: Setup::empty(), earlier: Vec::new() };
        let read = editor.read(text);
        editor.earlier.clear();
        (editor, read)
    }

    /// With the rights that hold.
    pub fn setup(&self) -> Setup {
        Setup {
            castling_rights: self.wished.castling_rights & self.castling_rooks(),
            ep_square: self.wished.ep_square.filter(|&square| self.en_passant_squares().contains(square)),
            ..self.wished.clone()
        }
    }

    pub fn fen(&self) -> String {
        Fen::try_from_setup(self.setup()).unwrap_or_else(|lossy| lossy.ignore()).to_string()
    }

    pub fn position(&self) -> Result<Chess, FenError> {
        parse_fen(&self.fen())
    }

    /// The rooks that stand at home, with their king at home too.
    pub fn castling_rooks(&self) -> Bitboard {
        let board = &self.wished.board;
        let at_home = |side: Color| board.piece_at(side.fold_wb(Square::E1, Square::E8)) == Some(side.king());
        let rooks = |side: Color| board.by_piece(side.rook()) & Bitboard::CORNERS & side.backrank();
        Color::ALL.into_iter().filter(|&side| at_home(side)).flat_map(rooks).collect()
    }

    /// The squares that a pawn may just have passed over, and can be taken on.
    pub fn en_passant_squares(&self) -> Bitboard {
        let Setup { board, turn, .. } = &self.wished;
        let with = |ep_square| {
            Setup { ep_square, castling_rights: Bitboard::EMPTY, ..self.wished.clone() }
                .position::<Chess>(CastlingMode::Standard)
                .ok()
        };
        let holds = |&passed: &Square| {
            let on = |rank| board.piece_at(Square::from_coords(passed.file(), turn.relative_rank(rank)));
            [Rank::Fifth, Rank::Sixth, Rank::Seventh].map(on) == [Some((!*turn).pawn()), None, None]
                && attacks::pawn_attacks(!*turn, passed).intersects(board.by_piece(turn.pawn()))
                // Pins and checks tell only once the rest of the position is legal.
                && (with(None).is_none() || with(Some(passed)).is_some_and(|it| it.legal_ep_square().is_some()))
        };
        Bitboard::from(turn.relative_rank(Rank::Sixth)).into_iter().filter(holds).collect()
    }

    /// A tap puts `tool` on the square, or takes it off. A drag moves a man. A side's king moves to where it is put.
    pub fn stroke(&mut self, tool: Option<Piece>, from: Square, to: Square) {
        self.edit(|Setup { board, .. }| {
            let is_tap = from == to;
            let placed =
                if is_tap { tool.filter(|&tool| board.piece_at(to) != Some(tool)) } else { board.piece_at(from) };
            board.discard_piece_at(from);
            if let Some(piece) = placed {
                if let Some(king) = board.king_of(piece.color).filter(|_| piece.role == Role::King) {
                    board.discard_piece_at(king);
                }
                board.set_piece_at(to, piece);
            }
        });
    }

    pub fn clear(&mut self) {
        self.step_to(Setup::empty());
    }

    pub fn reset(&mut self) {
        self.step_to(Setup::initial());
    }

    pub fn set_turn(&mut self, turn: Color) {
        self.edit(|setup| setup.turn = turn);
    }

    pub fn toggle_castling(&mut self, rook: Square) {
        self.edit(|setup| setup.castling_rights.toggle(rook));
    }

    pub fn toggle_en_passant(&mut self, passed: Square) {
        self.edit(|setup| setup.ep_square = (setup.ep_square != Some(passed)).then_some(passed));
    }

    pub fn can_undo(&self) -> bool {
        !self.earlier.is_empty()
    }

    pub fn undo(&mut self) {
        if let Some(before) = self.earlier.pop() {
            self.wished = before;
        }
    }

    /// No moves led to a changed position, so its counters start anew.
    fn edit(&mut self, change: impl FnOnce(&mut Setup)) {
        let mut changed = self.wished.clone();
        change(&mut changed);
        if changed != self.wished {
            let Setup { halfmoves, fullmoves, .. } = Setup::empty();
            self.step_to(Setup { halfmoves, fullmoves, ..changed });
        }
    }

    fn step_to(&mut self, next: Setup) {
        if next != self.wished {
            self.earlier.push(std::mem::replace(&mut self.wished, next));
        }
    }
}

#[cfg(test)]
mod tests {
    use proptest::prelude::*;
    use shakmaty::Square::*;

    use super::*;
    use crate::{chess::to_fen, testing::seeded};

    const PASSED: &str = "r3k2r/8/8/3pP3/8/8/8/R3K2R w KQkq d6 0 1";

    fn editor(fen: &str) -> Editor {
        let (editor, read) = Editor::open(fen);
        read.map(|()| editor).unwrap()
    }

    #[test]
    fn gives_only_the_rights_that_the_men_allow() {
        for (pasted, copied) in [
            ("4k3/8/8/8/8/8/8/4K2R w KQkq - 0 1", "4k3/8/8/8/8/8/8/4K2R w K - 0 1"),
            ("8/8/8/8/8/8/8/4K1R1 w KQkq e6 5 9", "8/8/8/8/8/8/8/4K1R1 w - - 5 9"),
            ("4k3/8/8/K2pP2r/8/8/8/8 w - d6", "4k3/8/8/K2pP2r/8/8/8/8 w - - 0 1"),
            ("https://lichess.org/editor/4k3/8/8/8/8/8/8/Q3K3_b_Q", "4k3/8/8/8/8/8/8/Q3K3 b - - 0 1"),
        ] {
            assert_eq!(editor(pasted).fen(), copied);
        }
    }

    #[test]
    fn the_counters_start_anew_with_a_change_and_not_before() {
        let mut editor = editor("8/8/8/4k3/8/8/8/R3K3 w - - 98 120");
        editor.stroke(None, H4, H5);
        assert_eq!((editor.position().unwrap().halfmoves(), editor.can_undo()), (98, false));
        editor.stroke(None, A1, A2);
        assert_eq!(editor.fen(), "8/8/8/4k3/8/8/R7/4K3 w - - 0 1");
    }

    #[test]
    fn a_board_that_was_cleared_twice_is_back_with_one_undo() {
        let mut editor = editor(PASSED);
        editor.clear();
        editor.clear();
        assert_eq!(editor.read("hello"), Err(FenError::Board));
        editor.undo();
        assert_eq!((editor.fen().as_str(), editor.can_undo()), (PASSED, false));
    }

    #[test]
    fn a_right_returns_with_its_men_unless_it_was_switched_off() {
        let mut editor = editor(PASSED);
        editor.toggle_castling(A1);
        editor.stroke(None, E1, E2);
        editor.stroke(None, E5, E4);
        assert!(editor.fen().ends_with("w kq - 0 1"));
        editor.stroke(Some(Color::White.king()), E1, E1);
        editor.stroke(None, E4, E5);
        assert_eq!(editor.fen(), PASSED.replace("KQ", "K"));
    }

    #[test]
    fn en_passant_is_offered_where_it_can_be_played_and_outlasts_other_changes() {
        let mut editor = editor("4k3/8/8/8/2PpP2P/8/8/4K3 b");
        assert_eq!(editor.en_passant_squares(), Bitboard::from_iter([C3, E3]));
        editor.toggle_en_passant(C3);
        editor.toggle_en_passant(E3);
        editor.stroke(None, E8, E8);
        assert_eq!(editor.setup().ep_square, Some(E3));
        editor.stroke(Some(Color::Black.king()), A8, A8);
        assert_eq!(editor.position().unwrap().legal_ep_square(), Some(E3));
        editor.toggle_en_passant(E3);
        assert_eq!(editor.setup().ep_square, None);
    }

    proptest! {
        #![proptest_config(seeded(64))]
        #[test]
        fn the_fen_is_that_of_the_position_and_every_step_can_be_undone(
            strokes in prop::collection::vec((0..64_u32, 0..64_u32), 0..30)
        ) {
            let mut editor = editor(PASSED);
            for (from, to) in strokes {
                editor.stroke(None, Square::new(from), Square::new(to));
                if let Ok(position) = editor.position() {
                    prop_assert_eq!(to_fen(&position), editor.fen());
                }
            }
            while editor.can_undo() {
                editor.undo();
            }
            prop_assert_eq!(editor.fen(), PASSED);
        }
    }
}
