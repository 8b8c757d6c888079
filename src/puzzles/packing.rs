//! A puzzle as about 21 letters. Each choice in it, such as what stands on a square, is folded into one long number by
//! its odds (asymmetric numeral systems), so that the likely ones take little room. Each puzzle is read by itself.

use std::num::NonZeroU32;

use shakmaty::{
    Bitboard, Board, CastlingMode, Chess, Color, EnPassantMode, File, Move, Piece, Position, Rank, Role, Setup, Square,
};

use super::puzzle::Puzzle;
use crate::chess::Game;

const DIGITS: &[u8; 64] = b"0123456789ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz-_";
const BASE: u32 = DIGITS.len() as u32;

/// Far more than any puzzle takes. Reading slows with the square of the length.
const MOST_DIGITS: usize = 200;

/// The odds of a pawn, knight, bishop, rook, queen and king on each rank from its own side, and on its starting square,
/// against those of an empty square. After a change here, the file must be written again from plain lines.
const ON_RANK: [[u32; 6]; 8] = [
    [1, 1, 1, 24, 1, 22],
    [1, 2, 6, 2, 5, 6],
    [36, 7, 5, 1, 5, 2],
    [22, 3, 3, 1, 4, 1],
    [7, 3, 2, 1, 3, 1],
    [2, 1, 1, 1, 2, 1],
    [1, 1, 1, 4, 4, 1],
    [1, 1, 1, 1, 1, 1],
];
const AT_HOME: [u32; 6] = [140, 26, 39, 107, 30, 54];
const EMPTY: u32 = 200;

const EVEN: [u32; 2] = [1, 1];
/// None, or a file.
const EN_PASSANT: [u32; 9] = [500, 1, 1, 1, 1, 1, 1, 1, 1];

/// A count is written as a row of "one more", which ends with these odds against those of going on.
const HALFMOVES: [u32; 2] = [1, 2];
const FULLMOVES: [u32; 2] = [1, 22];
const LINE: [u32; 2] = [1, 3];
const SELDOM: [u32; 2] = [5, 1];

fn contents() -> impl Iterator<Item = Option<Piece>> {
    [None].into_iter().chain(Color::ALL.into_iter().flat_map(|color| Role::ALL.map(|role| Some(role.of(color)))))
}

/// In the order of [`contents`].
fn odds_on(square: Square) -> Vec<u32> {
    let home = Board::new().piece_at(square);
    let odds = |piece: Piece| {
        let rank = piece.color.relative_rank(square.rank()) as usize;
        (if Some(piece) == home { AT_HOME } else { ON_RANK[rank] })[piece.role as usize - 1]
    };
    contents().map(|piece| piece.map_or(EMPTY, odds)).collect()
}

/// The corners whose rook and king stand where they began.
fn castling_corners(board: &Board) -> impl Iterator<Item = Square> {
    let is_home = |square: Square| board.piece_at(square) == Board::new().piece_at(square);
    Bitboard::CORNERS.into_iter().filter(move |&it| is_home(it) && is_home(Square::from_coords(File::E, it.rank())))
}

/// In an order of our own, since shakmaty promises none.
fn numbered_moves(position: &Chess) -> Vec<Move> {
    let mut moves = position.legal_moves().to_vec();
    moves.sort_by_key(|made| (made.from(), made.to(), made.promotion()));
    moves
}

/// In digits of [`BASE`], the least first.
#[derive(Default)]
struct Number(Vec<u32>);

impl Number {
    fn multiply_and_add(&mut self, factor: u32, mut carry: u32) {
        for digit in &mut self.0 {
            let sum = *digit * factor + carry;
            (*digit, carry) = (sum % BASE, sum / BASE);
        }
        while carry > 0 {
            self.0.push(carry % BASE);
            carry /= BASE;
        }
    }

    /// Gives the remainder.
    fn divide(&mut self, divisor: u32) -> u32 {
        let mut rest = 0;
        for digit in self.0.iter_mut().rev() {
            let sum = rest * BASE + *digit;
            (*digit, rest) = (sum / divisor, sum % divisor);
        }
        while self.0.pop_if(|digit| *digit == 0).is_some() {}
        rest
    }

    /// `None` if there is nothing to choose from. What is left is less than it was, or else 0 and the first is chosen.
    fn choice(&mut self, odds: &[u32]) -> Option<usize> {
        let mut ticket = self.divide(Some(odds.iter().sum()).filter(|&total| total > 0)?);
        let chosen = odds.iter().position(|&share| ticket.checked_sub(share).map(|rest| ticket = rest).is_none())?;
        self.multiply_and_add(odds[chosen], ticket);
        Some(chosen)
    }

    fn count(&mut self, odds: [u32; 2]) -> u32 {
        (0..).take_while(|_| self.choice(&odds) == Some(1)).count() as u32
    }

    fn move_in(&mut self, position: &Chess) -> Option<Move> {
        let moves = numbered_moves(position);
        Some(moves[self.choice(&vec![1; moves.len()])?])
    }

    fn played_on(&mut self, mut game: Game, odds: [u32; 2]) -> Option<Game> {
        for _ in 0..self.count(odds) {
            game.play(self.move_in(game.position())?).ok()?;
        }
        Some(game)
    }
}

pub fn unpack(letters: &str) -> Option<Puzzle> {
    let digit = |letter: u8| DIGITS.iter().position(|&it| it == letter).map(|digit| digit as u32);
    let mut number =
        Number(Some(letters).filter(|it| it.len() <= MOST_DIGITS)?.bytes().map(digit).collect::<Option<_>>()?);
    let mut setup = Setup::empty();
    for square in Square::ALL {
        if let Some(piece) = contents().nth(number.choice(&odds_on(square))?)? {
            setup.board.set_piece_at(square, piece);
        }
    }
    setup.turn = Color::from_white(number.choice(&EVEN)? == 1);
    setup.castling_rights = castling_corners(&setup.board).filter(|_| number.choice(&EVEN) == Some(1)).collect();
    let file = number.choice(&EN_PASSANT)?.checked_sub(1).map(|file| File::ALL[file]);
    setup.ep_square = file.map(|file| Square::from_coords(file, setup.turn.relative_rank(Rank::Sixth)));
    setup.halfmoves = number.count(HALFMOVES);
    setup.fullmoves = NonZeroU32::MIN.saturating_add(number.count(FULLMOVES));
    let line = number.played_on(Game::new(setup.position(CastlingMode::Standard).ok()?), LINE)?;
    let sequel = number.played_on(line.clone(), SELDOM)?.moves()[line.plies()..].to_vec();
    let also_right = (0..number.count(SELDOM)).map(|_| number.move_in(line.position_at(1))).collect::<Option<_>>()?;
    number.0.is_empty().then_some(Puzzle { line, sequel, also_right })
}

/// Each with the odds that it is made among, in the order that [`unpack`] reads them.
#[derive(Default)]
struct Choices(Vec<(Vec<u32>, usize)>);

impl Choices {
    fn choice(&mut self, odds: &[u32], chosen: usize) {
        self.0.push((odds.to_vec(), chosen));
    }

    fn count(&mut self, odds: [u32; 2], count: usize) {
        (0..=count).for_each(|counted| self.choice(&odds, usize::from(counted < count)));
    }

    fn move_in(&mut self, position: &Chess, made: Move) -> Option<()> {
        let moves = numbered_moves(position);
        moves.iter().position(|&it| it == made).map(|chosen| self.choice(&vec![1; moves.len()], chosen))
    }

    fn line(&mut self, odds: [u32; 2], game: &Game, from: usize) -> Option<()> {
        self.count(odds, game.plies() - from);
        (from..game.plies()).try_for_each(|ply| self.move_in(game.position_at(ply), game.moves()[ply]))
    }
}

/// `None` if one of its moves is illegal.
pub fn pack(puzzle: &Puzzle) -> Option<String> {
    let (setup, mut choices) = (puzzle.line.start().to_setup(EnPassantMode::Legal), Choices::default());
    for square in Square::ALL {
        choices.choice(&odds_on(square), contents().position(|it| it == setup.board.piece_at(square))?);
    }
    choices.choice(&EVEN, setup.turn.is_white().into());
    castling_corners(&setup.board).for_each(|it| choices.choice(&EVEN, setup.castling_rights.contains(it).into()));
    choices.choice(&EN_PASSANT, setup.ep_square.map_or(0, |square| square.file() as usize + 1));
    choices.count(HALFMOVES, setup.halfmoves as usize);
    choices.count(FULLMOVES, setup.fullmoves.get() as usize - 1);
    choices.line(LINE, &puzzle.line, 0)?;
    choices.line(SELDOM, &puzzle.line.after(&puzzle.sequel).ok()?, puzzle.line.plies())?;
    choices.count(SELDOM, puzzle.also_right.len());
    puzzle.also_right.iter().try_for_each(|&answer| choices.move_in(puzzle.line.position_at(1), answer))?;
    // What is folded in last comes out first.
    let mut number = Number::default();
    for (odds, chosen) in choices.0.into_iter().rev() {
        let ticket = odds[..chosen].iter().sum::<u32>() + number.divide(odds[chosen]);
        number.multiply_and_add(odds.iter().sum(), ticket);
    }
    Some(number.0.into_iter().map(|digit| char::from(DIGITS[digit as usize])).collect())
}

#[cfg(test)]
mod tests {
    use proptest::{prop_assert_eq, proptest};

    use super::*;
    use crate::{
        chess::{parse_fen, to_fen},
        testing::{any_game, game, seeded},
    };

    #[test]
    fn castling_en_passant_and_promotion_come_back() {
        let puzzle = Puzzle::new(game("r3k2r/1P6/8/3pP3/8/8/8/R3K2R w Kk d6 0 31", "exd6 O-O bxa8=N"));
        let back = unpack(&pack(&puzzle).unwrap()).unwrap();
        assert_eq!((to_fen(back.line.start()), &back), (to_fen(puzzle.line.start()), &puzzle));
    }

    proptest! {
        #![proptest_config(seeded(100))]

        #[test]
        fn any_puzzle_comes_back_whole(game in any_game(120), moves in 0..6_usize, shown in 0..6_usize, others in 0..3_usize) {
            let from = game.plies().saturating_sub(moves);
            let (fen, (line, sequel)) =
                (to_fen(game.position_at(from)), game.moves()[from..].split_at(shown.min(game.plies() - from)));
            let line = Game::new(parse_fen(&fen).unwrap()).after(line).unwrap();
            let also_right = line.position_at(1).legal_moves().into_iter().take(others).collect();
            let puzzle = Puzzle { line, sequel: sequel.to_vec(), also_right };
            let back = unpack(&pack(&puzzle).unwrap()).unwrap();
            prop_assert_eq!((to_fen(back.line.start()), back), (fen, puzzle));
        }

        #[test]
        fn damaged_letters_are_refused_or_are_what_they_say(place in 0..12_usize, damage in "[0-9A-Za-z_é-]{0,3}") {
            let mut letters = pack(&Puzzle::new(game("4k3/r7/8/3N4/8/8/8/4K3 b", "Ra8 Nc7+ Kd7 Nxa8"))).unwrap();
            letters.replace_range(place..=place, &damage);
            if let Some(puzzle) = unpack(&letters) {
                prop_assert_eq!(unpack(&pack(&puzzle).unwrap()), Some(puzzle));
            }
        }
    }
}
