//! One move, as people write it.

use serde::{Deserialize, Serialize};
use shakmaty::{CastlingSide, Chess, File, Move, MoveList, Position, Rank, Role, Square};
use thiserror::Error;

use crate::chess::{PieceLetters, squares_of};

#[derive(Clone, Copy, Debug, PartialEq, Eq, Error, Serialize, Deserialize)]
pub enum MoveError {
    #[error("not a move")]
    Unreadable,
    #[error("unknown piece letter")]
    UnknownLetter,
    #[error("illegal move")]
    Illegal,
    #[error("ambiguous move")]
    Ambiguous,
    #[error("the promotion names no piece")]
    MissingPromotion,
}

/// Reads a typed move: Norwegian or English letters, figurines, long notation or UCI, in any case.
/// A small `b` or `d` is a pawn's file if that gives a move, and else the piece it is in `preferred`.
pub fn read_move(position: &Chess, typed: &str, preferred: PieceLetters) -> Result<Move, MoveError> {
    let written = MoveWord::parse(typed).ok_or(MoveError::Unreadable)?;
    let norwegian = preferred == PieceLetters::NORWEGIAN;
    let only = |style| only(&written.readings(position, style)?);
    only(Style::default()).or_else(|_| only(Style { case_blind: true, norwegian, english: !norwegian }))
}

pub(super) fn only(readings: &[Move]) -> Result<Move, MoveError> {
    match readings {
        [] => Err(MoveError::Illegal),
        [only] => Ok(*only),
        _ => Err(MoveError::Ambiguous),
    }
}

/// How a game's writer uses letters. It decides what `b`, `d`, `B` and `R` may stand for.
#[derive(Clone, Copy, Debug, Default)]
pub(super) struct Style {
    /// Upper and lower case mean nothing, so `bxc6` may be a bishop's move.
    pub case_blind: bool,
    english: bool,
    norwegian: bool,
}

impl Style {
    pub fn observe(&mut self, written: &MoveWord) {
        let MoveWord::Plain { before: [Some(first), rest @ ..], to, capital_file, .. } = *written else { return };
        let is_file = file(first).is_some();
        // No pawn names the file that it stays on.
        let no_pawn = !is_file || (rest[0].is_none() && file(first) == Some(to.file()));
        self.case_blind |= piece(first).is_some() && (capital_file || (first.is_ascii_lowercase() && no_pawn));
        if no_pawn || (first.is_ascii_uppercase() && !capital_file) {
            self.english |= "QN".contains(first.to_ascii_uppercase());
            self.norwegian |= "DTLS".contains(first.to_ascii_uppercase());
        }
    }

    /// What the characters before the square `to` may say of the moving man. `moves` are the legal moves to it.
    fn patterns(
        self,
        before: &[char],
        to: Square,
        captures: bool,
        moves: &[Move],
    ) -> Result<[Option<Pattern>; 2], MoveError> {
        let pawn_on = |file| Some(Pattern { role: Some(Role::Pawn), from: (Some(file), None) });
        let Some((&first, rest)) = before.split_first() else { return Ok([pawn_on(to.file()), None]) };
        let is_possible =
            |pattern: Option<Pattern>| moves.iter().any(|it| pattern.is_some_and(|pattern| pattern.fits(it)));
        let as_piece = |role| origin(rest).map(|from| Pattern { role: Some(role), from });
        let by_letter = piece(first).and_then(as_piece);
        let case_allows_file = self.case_blind || first.is_ascii_lowercase();
        match origin(before) {
            Some(from @ (Some(_), Some(_))) if case_allows_file || by_letter.is_none() => {
                let by_square = Some(Pattern { role: None, from });
                return Ok([by_square, by_letter.filter(|_| !is_possible(by_square))]);
            }
            // `Cf3` and `Fxb5` are moves by French pieces, and must not pass for a pawn's.
            Some((Some(file), None))
                if file != to.file() && (case_allows_file || (captures && "EGH".contains(first))) =>
            {
                let letter_is_in_use = if file == File::D { !self.english } else { self.english || !self.norwegian };
                let may_be_piece = (self.case_blind && letter_is_in_use) || (!captures && !is_possible(pawn_on(file)));
                return Ok([pawn_on(file), by_letter.filter(|_| may_be_piece)]);
            }
            _ => {}
        }
        // Beside D and T, an R may be the French or Spanish king, and a B the Norwegian pawn.
        let rival = match first {
            'R' if self.norwegian && !self.english => as_piece(Role::King),
            'B' if self.norwegian && !self.english => as_piece(Role::Pawn),
            _ => None,
        };
        Ok([Some(by_letter.ok_or(MoveError::UnknownLetter)?), rival.filter(|_| is_possible(by_letter))])
    }
}

/// A word that has the shape of a move.
#[derive(Clone, Copy)]
pub(super) enum MoveWord {
    Castle(CastlingSide),
    /// A capture that names no square: `ed`, `exd`, `BxN`. Each letter is a file or a piece.
    Short {
        by: char,
        on: char,
        promotion: Option<Role>,
    },
    Plain {
        /// What stands before the target square: a piece's letter, a file, a rank.
        before: [Option<char>; 3],
        to: Square,
        capital_file: bool,
        captures: bool,
        promotion: Option<char>,
    },
}

impl MoveWord {
    pub fn parse(word: &str) -> Option<MoveWord> {
        let word = without_remarks(word);
        let (mut chars, mut length, mut captures) = ([' '; 6], 0, false);
        for ch in word.chars() {
            match ch {
                'x' | 'X' | '×' => captures = true,
                ':' if length > 0 => captures = true,
                ' ' => {}
                '-' | '‐'..='―' | '−' | '=' | '(' | '/' | '+' if length > 0 => {}
                _ => {
                    *chars.get_mut(length)? = ch;
                    length += 1;
                }
            }
        }
        let chars = &chars[..length];
        if matches!(length, 2 | 3) && chars.iter().all(|ch| matches!(ch, 'O' | 'o' | '0' | 'О')) {
            return Some(MoveWord::Castle(CastlingSide::from_king_side(length == 2)));
        }
        if let Some(short) = MoveWord::short(chars, captures) {
            return Some(short);
        }
        let (chars, promotion) = match chars {
            [rest @ .., last] if is_letter(*last) => (rest, Some(*last)),
            _ => (chars, None),
        };
        let [before @ .., to_file, to_rank] = chars else { return None };
        let to = Square::from_coords(file(*to_file)?, Rank::from_char(*to_rank)?);
        let fits = match before {
            [] => true,
            [first, from @ ..] => is_letter(*first) && origin(from).is_some(),
        };
        let before = [0, 1, 2].map(|index| before.get(index).copied());
        fits.then_some(MoveWord::Plain { before, to, capital_file: to_file.is_ascii_uppercase(), captures, promotion })
    }

    fn short(chars: &[char], captures: bool) -> Option<MoveWord> {
        let (by, on, promotion) = match *chars {
            [by, on] => (by, on, None),
            [by, on, letter] if letter.is_ascii_uppercase() => (by, on, Some(piece(letter)?)),
            _ => return None,
        };
        let is_named = |letter| File::from_char(letter).is_some() || man(letter).is_some();
        let neighbours = File::from_char(by).zip(File::from_char(on)).is_some_and(|(from, to)| from.distance(to) == 1);
        (neighbours || (captures && is_named(by) && is_named(on))).then_some(MoveWord::Short { by, on, promotion })
    }

    /// Such a word may as well be prose, like the Norwegian «de».
    pub fn is_short(&self) -> bool {
        matches!(self, MoveWord::Short { .. })
    }

    pub fn target(&self) -> Option<Square> {
        if let MoveWord::Plain { to, .. } = *self { Some(to) } else { None }
    }

    /// `e4` and `Nf3` are most of any file, and need only one kind of man's moves to one square.
    fn standard_readings(&self, position: &Chess, style: Style) -> Option<Result<MoveList, MoveError>> {
        let MoveWord::Plain { before, to, captures, promotion: None, .. } = *self else { return None };
        let role = match before {
            [None, ..] if !captures => Role::Pawn,
            [Some(letter @ ('N' | 'B' | 'R' | 'Q' | 'K')), None, _] if !style.case_blind && !style.norwegian => {
                piece(letter)?
            }
            _ => return None,
        };
        let mut moves = position.san_candidates(role, to);
        moves.retain(|candidate| !candidate.is_castle() && (role != Role::Pawn || !candidate.is_capture()));
        Some(promoting(moves, None))
    }

    /// Every legal move that the word can mean.
    pub fn readings(&self, position: &Chess, style: Style) -> Result<MoveList, MoveError> {
        if let Some(moves) = self.standard_readings(position, style) {
            return moves;
        }
        let mut moves = position.legal_moves();
        let (before, to, captures, promotion) = match *self {
            MoveWord::Plain { before, to, captures, promotion, .. } => (before, to, captures, promotion),
            MoveWord::Castle(side) => {
                moves.retain(|candidate| candidate.castling_side() == Some(side));
                return Ok(moves);
            }
            MoveWord::Short { by, on, promotion } => {
                moves.retain(|it| {
                    let is_by = (it.role() == Role::Pawn && squares_of(*it).0.file().char() == by)
                        || man(by) == Some(it.role());
                    is_by && it.capture().is_some_and(|taken| it.to().file().char() == on || man(on) == Some(taken))
                });
                return promoting(moves, promotion);
            }
        };
        let promotion = promotion.map(|letter| piece(letter).ok_or(MoveError::UnknownLetter)).transpose()?;
        let before: Vec<char> = before.into_iter().flatten().collect();
        moves.retain(|candidate| candidate.to() == to || squares_of(*candidate).1 == to);
        if before.is_empty() && captures {
            // `xd5` is a pawn's capture if there is one.
            let by_pawn = moves.iter().any(|candidate| candidate.is_capture() && candidate.role() == Role::Pawn);
            moves.retain(|candidate| candidate.is_capture() && (candidate.role() == Role::Pawn) == by_pawn);
        } else {
            let patterns = style.patterns(&before, to, captures, &moves)?;
            moves.retain(|candidate| patterns.iter().flatten().any(|pattern| pattern.fits(candidate)));
        }
        promoting(moves, promotion)
    }
}

fn promoting(mut moves: MoveList, promotion: Option<Role>) -> Result<MoveList, MoveError> {
    if promotion.is_none() && !moves.is_empty() && moves.iter().all(|candidate| candidate.is_promotion()) {
        return Err(MoveError::MissingPromotion);
    }
    moves.retain(|candidate| candidate.promotion() == promotion);
    Ok(moves)
}

/// Takes away the signs and words for check, mate and en passant, and any glyph.
fn without_remarks(mut word: &str) -> &str {
    const REMARKS: [&str; 12] = ["e.p", "ep", "E.P", "EP", "ch", "CH", "dbl", "dis", "check", "mate", "matt", "sjakk"];
    loop {
        word = word.trim_end_matches(|ch: char| !ch.is_ascii_alphanumeric() && !is_letter(ch));
        if word.ends_with(|ch: char| ch.is_ascii_digit()) {
            return word;
        }
        match REMARKS.iter().find_map(|remark| word.strip_suffix(remark)) {
            Some(rest) => word = rest,
            None => return word,
        }
    }
}

type FromSquare = (Option<File>, Option<Rank>);

#[derive(Clone, Copy)]
struct Pattern {
    role: Option<Role>,
    from: FromSquare,
}

impl Pattern {
    fn fits(self, candidate: &Move) -> bool {
        let (from, (from_file, from_rank)) = (squares_of(*candidate).0, self.from);
        self.role.is_none_or(|role| role == candidate.role())
            && from_file.is_none_or(|file| file == from.file())
            && from_rank.is_none_or(|rank| rank == from.rank())
            && (!candidate.is_castle() || (from_file.is_some() && from_rank.is_some()))
    }
}

fn origin(chars: &[char]) -> Option<FromSquare> {
    match *chars {
        [] => Some((None, None)),
        [ch] => Some((file(ch), Rank::from_char(ch))).filter(|(file, rank)| file.is_some() || rank.is_some()),
        [from_file, from_rank] => Some((Some(file(from_file)?), Some(Rank::from_char(from_rank)?))),
        _ => None,
    }
}

fn file(ch: char) -> Option<File> {
    File::from_char(ch.to_ascii_lowercase())
}

/// Latin, Greek and Cyrillic letters, and figurines.
pub(super) fn is_letter(ch: char) -> bool {
    matches!(ch, 'A'..='Z' | 'a'..='z' | 'À'..='Ö' | 'Ø'..='ö' | 'ø'..='ž' | 'Α'..='Γ' | 'Ε'..='ӿ' | '♔'..='♟')
}

/// `P` is left out: it is a pawn in English, and a knight in Dutch.
fn piece(letter: char) -> Option<Role> {
    match letter.to_ascii_uppercase() {
        'K' | '♔' | '♚' => Some(Role::King),
        'Q' | 'D' | '♕' | '♛' => Some(Role::Queen),
        'R' | 'T' | '♖' | '♜' => Some(Role::Rook),
        'B' | 'L' | '♗' | '♝' => Some(Role::Bishop),
        'N' | 'S' | '♘' | '♞' => Some(Role::Knight),
        '♙' | '♟' => Some(Role::Pawn),
        _ => None,
    }
}

/// In `PxN` and `BxP`, which only English writes, the `P` is a pawn.
fn man(letter: char) -> Option<Role> {
    if letter == 'P' { Some(Role::Pawn) } else { piece(letter).filter(|_| !letter.is_ascii_lowercase()) }
}
