//! A level in a real position, as a line of `units.txt` has it.

use serde::{Deserialize, Serialize};
use shakmaty::{Bitboard, Board, Chess, File, Move, Piece, Position, Role, Square};

use crate::chess::{Game, parse_fen, parse_uci, played, punishment, squares_of};

const CASTLED: [&str; 8] = ["Kg1", "Pf2", "Pg2", "Ph3", "kg8", "pf7", "pg7", "ph6"];

/// The first two have a line to find. The others take any move of their kind that gives nothing away.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Aim {
    Win,
    Mate,
    Safe,
    Centre,
    Develop,
    Castle,
}

impl Aim {
    pub const fn has_a_line(self) -> bool {
        matches!(self, Aim::Win | Aim::Mate)
    }

    /// Whether it is the kind of move that the words ask for.
    pub fn admits(self, tried: Move) -> bool {
        match self {
            Aim::Win | Aim::Mate | Aim::Safe => true,
            Aim::Centre => tried.role() == Role::Pawn && Bitboard::CENTER.contains(tried.to()),
            Aim::Develop => {
                matches!(tried.role(), Role::Knight | Role::Bishop)
                    && Bitboard::BACKRANKS.contains(squares_of(tried).0)
                    && !matches!(tried.to().file(), File::A | File::H)
            }
            Aim::Castle => tried.is_castle(),
        }
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Fault {
    /// By this mate or capture.
    Punished(Move),
    Stalemate,
    Beside,
}

/// It is stored as its line.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(into = "String", try_from = "String")]
pub struct Problem {
    written: String,
    pub aim: Aim,
    /// Which of the sentences asks it.
    pub words: String,
    pub is_shown: bool,
    /// The opponent's last move if `has_opening`, and then the solution.
    line: Game,
    has_opening: bool,
    /// They are as right as the last move of `line`.
    endings: Vec<Move>,
    /// Arrows, and rings where the squares are the same. They point out the idea before the first move.
    pub marks: Vec<(Square, Square)>,
}

impl Problem {
    pub fn parse(written: &str) -> Option<Problem> {
        let (given, solution) = written.split_once(" = ")?;
        let mut given = given.split(' ');
        let aim = match given.next()? {
            "win" => Aim::Win,
            "mate" => Aim::Mate,
            "safe" => Aim::Safe,
            "centre" => Aim::Centre,
            "develop" => Aim::Develop,
            "castle" => Aim::Castle,
            _ => return None,
        };
        // A level in `levels.txt` has a man or a mark here.
        let words = given.next().filter(|word| word.len() > 3)?.to_owned();
        let tagged = |tag| given.clone().filter_map(move |word| word.strip_prefix(tag));
        let opening = tagged('>').next();
        let mut line = Game::new(start(given.clone().filter(|word| !word.starts_with(['!', '>', '@'])), opening)?);
        let (lead, last) = solution.rsplit_once(' ').unwrap_or(("", solution));
        opening.into_iter().chain(lead.split_whitespace()).try_for_each(|uci| line.play_uci(uci).ok().map(drop))?;
        let endings: Vec<_> = last.split('/').map(|uci| parse_uci(line.position(), uci)).collect::<Option<_>>()?;
        line.play(*endings.first()?).ok()?;
        let mark = |text: &str| Some((text.get(..2)?.parse().ok()?, text.get(text.len() - 2..)?.parse().ok()?));
        Some(Problem {
            written: written.to_owned(),
            aim,
            words,
            is_shown: tagged('!').next().is_some(),
            line,
            has_opening: opening.is_some(),
            endings,
            marks: tagged('@').map(mark).collect::<Option<_>>()?,
        })
    }

    /// With the opponent's move that sets the task.
    pub fn start(&self) -> (Game, Option<Move>) {
        (self.line.up_to(0), self.line.move_into(1).filter(|_| self.has_opening))
    }

    /// The position after so many right moves and their replies, and a move that is right in it.
    pub fn turn(&self, found: usize) -> Option<(&Chess, Move)> {
        let ply = self.ply(found);
        Some((self.line.position_at(ply), self.line.move_into(ply + 1)?))
    }

    fn ply(&self, found: usize) -> usize {
        usize::from(self.has_opening) + 2 * found
    }

    /// Of a move in `game`, which has followed the line from [`Problem::start`]. Gives the reply, if it goes on.
    pub fn judge(&self, game: &Game, tried: Move) -> Result<Option<Move>, Fault> {
        let (position, ply) = (game.position(), game.plies() + 1);
        let after = played(position, tried);
        if after.is_checkmate() || ply == self.line.plies() && self.endings.contains(&tried) {
            return Ok(None);
        }
        match punishment(position, tried, 1) {
            _ if self.line.move_into(ply) == Some(tried) => Ok(self.line.move_into(ply + 1)),
            _ if after.is_stalemate() => Err(Fault::Stalemate),
            Some(reply) => Err(Fault::Punished(reply)),
            None if !self.aim.has_a_line() && self.aim.admits(tried) => Ok(None),
            None => Err(Fault::Beside),
        }
    }
}

/// From "1." and moves, or from men. White has the task among men, so Black begins if there is an `opening`.
fn start<'a>(words: impl Iterator<Item = &'a str>, opening: Option<&str>) -> Option<Chess> {
    let mut words = words.peekable();
    if words.next_if_eq(&"1.").is_some() {
        return words.try_fold(Chess::new(), |position, uci| Some(played(&position, parse_uci(&position, uci)?)));
    }
    let mut board = Board::empty();
    for man in words.flat_map(|word| if word == "castled" { CASTLED.to_vec() } else { vec![word] }) {
        board.set_piece_at(man.get(1..)?.parse().ok()?, Piece::from_char(man.chars().next()?)?);
    }
    parse_fen(&format!("{board} {} - -", if opening.is_some() { 'b' } else { 'w' })).ok()
}

impl From<Problem> for String {
    fn from(problem: Problem) -> String {
        problem.written
    }
}

impl TryFrom<String> for Problem {
    type Error = &'static str;

    fn try_from(line: String) -> Result<Problem, &'static str> {
        Problem::parse(&line).ok_or("not a problem")
    }
}
