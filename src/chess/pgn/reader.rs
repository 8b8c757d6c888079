//! A file's games, one at a time.

mod movetext;

use shakmaty::{Chess, KnownOutcome, Position};

use self::movetext::Movetext;
use super::{
    Cause, Date, Fault,
    moves::{Style, Written, only},
    tag::Tag,
    tokens::{self, Token, Tokens},
    variation,
};
use crate::chess::{Ending, Game, MoveNumber, Score, Verdict, parse_fen};

pub const MAX_VARIATION_DEPTH: usize = 100;

/// What stands after a move.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Note<'a> {
    /// Glyphs too: `?` is 2, `??` is 4 and `?!` is 6.
    pub nags: Vec<u8>,
    pub comments: Vec<&'a str>,
    /// The text between each pair of parentheses.
    pub variations: Vec<&'a str>,
}

impl Note<'_> {
    /// The whole seconds in a `[%clk 0:02:58.4]` command.
    pub fn clock_seconds(&self) -> Option<u32> {
        let command = self.comments.iter().find_map(|comment| comment.split_once("[%clk"))?.1;
        let mut parts = command.split([']', '.']).next()?.trim().split(':');
        parts.try_fold(0_u32, |sum, part| sum.checked_mul(60)?.checked_add(part.parse().ok()?))
    }

    /// The score in an `[%eval …]` command.
    pub fn eval(&self) -> Option<Score> {
        let command = self.comments.iter().find_map(|comment| comment.split_once("[%eval"))?.1;
        let score = command.split([']', ',']).next()?.trim();
        if let Some(moves) = score.strip_prefix('#') {
            return moves.parse().ok().filter(|&moves| moves != 0).map(Score::Mate);
        }
        let (pawns, fraction) = score.split_once('.').unwrap_or((score, ""));
        format!("{pawns}{fraction:0<2.2}").parse().ok().map(Score::Cp)
    }
}

#[derive(Clone, Debug, Default)]
pub struct ReadGame<'a> {
    /// The game as it stands in the file.
    pub text: &'a str,
    pub tags: Vec<(&'a str, String)>,
    /// The main line, up to the fault if there is one.
    pub game: Game,
    /// The comments before the first move.
    pub introduction: Vec<&'a str>,
    /// One for each move.
    pub notes: Vec<Note<'a>>,
    /// The result that the file states.
    pub outcome: Option<KnownOutcome>,
    pub fault: Option<Fault>,
    pub(super) style: Style,
}

impl ReadGame<'_> {
    /// A tag's value, whatever the case of its name. PGN's `?` for unknown counts as none.
    pub fn tag(&self, name: &str) -> Option<&str> {
        let (_, value) = self.tags.iter().rfind(|(written, _)| written.eq_ignore_ascii_case(name))?;
        Some(value.as_str()).filter(|value| !matches!(*value, "" | "?"))
    }

    pub fn date(&self) -> Option<Date> {
        ["Date", "UTCDate", "EventDate"].into_iter().find_map(|name| Date::parse(self.tag(name)?))
    }

    /// The stated result, with the board's reason for it where there is one. Mate and stalemate need no stating.
    pub fn verdict(&self) -> Option<Verdict> {
        let on_board = self.game.verdict();
        match self.outcome {
            Some(outcome) if on_board.is_some_and(|verdict| verdict.winner == outcome.winner()) => on_board,
            Some(outcome) => Some(Verdict { winner: outcome.winner(), ending: Ending::Unstated }),
            None => on_board.filter(|verdict| matches!(verdict.ending, Ending::Checkmate | Ending::Stalemate)),
        }
    }

    fn start(&self) -> Result<Chess, Fault> {
        let refusal = |written: &str, cause| Fault { at: None, written: written.to_owned(), cause };
        let standard = ["standard", "normal", "chess", "classical", "orthodox", "from position", "fromposition"];
        if let Some(variant) = self.tag("Variant")
            && !standard.iter().any(|name| name.eq_ignore_ascii_case(variant))
        {
            return Err(refusal(variant, Cause::Variant));
        }
        self.tag("FEN")
            .map_or(Ok(Chess::new()), |fen| parse_fen(fen).map_err(|error| refusal(fen, Cause::Position(error))))
    }

    fn stop(&self, written: &str, cause: Cause) -> Fault {
        Fault { at: Some(MoveNumber::of(self.game.position())), written: written.chars().take(40).collect(), cause }
    }

    fn play(&mut self, movetext: &Movetext) -> Result<(), Fault> {
        self.game = Game::new(self.start()?);
        if let Some((_, cause)) = movetext.fault.filter(|(_, cause)| cause.refuses_game()) {
            return Err(Fault { at: None, written: String::new(), cause });
        }
        let written: Vec<_> = movetext.moves.iter().map(|(_, written)| *written).collect();
        let mut style = Style::default();
        written.iter().for_each(|written| style.observe(written));
        self.style = style;
        let mut forks_left = MAX_FORKS;
        for (ply, (word, _)) in movetext.moves.iter().enumerate() {
            let position = self.game.position();
            let chosen = written[ply].readings(position, style).and_then(|mut readings| {
                if style.case_blind && readings.len() > 1 {
                    readings
                        .retain(|reading| plays_on(position, *reading, &written[ply + 1..], style, &mut forks_left));
                    return only(&readings).map_err(|_| super::MoveError::Ambiguous);
                }
                only(&readings)
            });
            let chosen = chosen.map_err(|error| self.stop(word, Cause::Move(error)))?;
            self.game.play(chosen).map_err(|_| self.stop(word, Cause::TooLong))?;
        }
        movetext.fault.map_or(Ok(()), |(word, cause)| Err(self.stop(word, cause)))
    }

    /// A title above a game may name a move: "My games with 1. e4", "e4 for beginners".
    fn is_title(&self, after_prose: bool, follows: &str) -> bool {
        let moves = || Tokens::new(self.text).filter(|token| matches!(token, Token::Move(..))).count();
        let is_aside = || after_prose && !self.text.contains('\n') && Tag::parse(follows).is_some();
        self.tags.is_empty() && !follows.is_empty() && (is_aside() || (self.fault.is_some() && moves() < 2))
    }

    fn fault_in_variations(&self) -> Option<Fault> {
        self.notes.iter().zip(self.game.positions()).find_map(|(note, position)| {
            note.variations.iter().find_map(|text| variation::walk(position, text, self.style, &mut |_| {}))
        })
    }

    /// Mate on the board outranks the tag and the closing result. If those two disagree, neither is believed.
    fn settle_result(&mut self, closing: Option<KnownOutcome>) {
        let tagged = self.tag("Result").and_then(tokens::result).and_then(|(outcome, _)| outcome);
        let position = self.game.position();
        let mate = position.is_checkmate().then(|| KnownOutcome::Decisive { winner: !position.turn() });
        self.outcome = tagged.or(closing);
        if let Some(stated) = self.outcome
            && let Some(other) = [closing, mate].into_iter().flatten().find(|&other| other != stated)
        {
            self.outcome = mate;
            let written = format!("{stated}, {other}");
            self.fault.get_or_insert(Fault { at: None, written, cause: Cause::ConflictingResult });
        }
    }
}

/// How many readings of doubtful moves are tried out in one game.
const MAX_FORKS: usize = 200;

/// Whether `rest` can follow `chosen`. In a game written without capitals, that tells `bxc6` from `Bxc6`.
fn plays_on(position: &Chess, chosen: shakmaty::Move, rest: &[Written], style: Style, forks_left: &mut usize) -> bool {
    let Some(left) = forks_left.checked_sub(1) else { return true };
    *forks_left = left;
    let mut position = position.clone();
    position.play_unchecked(chosen);
    for (ply, written) in rest.iter().enumerate() {
        match written.readings(&position, style).unwrap_or_default().to_vec().as_slice() {
            [only] => position.play_unchecked(*only),
            several => {
                return several.iter().any(|next| plays_on(&position, *next, &rest[ply + 1..], style, forks_left));
            }
        }
    }
    true
}

/// The games in decoded text. What stands between them, such as a title, is passed over.
pub struct Reader<'a> {
    tokens: Tokens<'a>,
}

impl<'a> Reader<'a> {
    pub fn new(text: &'a str) -> Reader<'a> {
        Reader { tokens: Tokens::new(text) }
    }

    pub fn bytes_left(&self) -> usize {
        self.tokens.rest.len()
    }

    /// Goes on to where a game may begin, and tells whether that is in the middle of a line of prose.
    fn seek_game(&mut self) -> Option<bool> {
        let (mut in_prose, mut opening) = (false, None);
        loop {
            if self.tokens.skip_space() > 0 {
                in_prose = false;
            }
            let here = self.tokens;
            if self.tokens.rest.starts_with('%') && !in_prose {
                self.tokens.take_line();
                continue;
            }
            if leading_fen(here.rest).is_some() {
                return Some(false);
            }
            let begins = match self.tokens.next()? {
                Token::Tag(_) => {
                    opening = None;
                    true
                }
                Token::Move(..) => !in_prose,
                Token::Number { first_move } => {
                    let mut ahead =
                        self.tokens.take(4).skip_while(|token| matches!(token, Token::Decoration(_) | Token::Close));
                    (first_move || !in_prose) && matches!(ahead.next(), Some(Token::Move(..)))
                }
                Token::Comment(_) if !in_prose => {
                    opening.get_or_insert(here);
                    continue;
                }
                Token::Decoration(_) | Token::Result(_) => continue,
                _ => false,
            };
            if begins {
                self.tokens = opening.unwrap_or(here);
                return Some(in_prose);
            }
            (in_prose, opening) = (true, None);
        }
    }

    fn read_tags(&mut self) -> Vec<(&'a str, String)> {
        const MAX_TAGS: usize = 200;
        let mut tags: Vec<(&str, String)> = Vec::new();
        if let Some(fen) = leading_fen(self.tokens.rest) {
            self.tokens.rest = &self.tokens.rest[fen.len()..];
            return vec![("FEN", fen.to_owned())];
        }
        let mut ahead = self.tokens;
        while let Some(token) = ahead.next() {
            match token {
                // A tag that comes again after a blank line belongs to the next game.
                Token::Tag(tag) if ahead.line_ends > 1 && tags.iter().any(|(name, _)| *name == tag.name) => break,
                Token::Tag(tag) if tags.len() < MAX_TAGS => tags.push((tag.name, tag.value())),
                Token::Tag(_) => {}
                Token::Unknown(word) if word.starts_with('[') && ahead.line_ends == 1 && !tags.is_empty() => {
                    // A broken tag is passed over, unless the moves cannot be read without it.
                    let line = ahead.take_line();
                    if let Some(name) = ["FEN", "Variant"].into_iter().find(|name| word[1..].eq_ignore_ascii_case(name))
                    {
                        tags.push((name, line.trim_matches([' ', '"', ']']).to_owned()));
                    }
                }
                Token::Comment(_) | Token::Decoration(_) if !tags.is_empty() => continue,
                _ => break,
            }
            self.tokens = ahead;
        }
        tags
    }
}

/// A position on a line of its own, as it is copied from a board.
fn leading_fen(text: &str) -> Option<&str> {
    let window = &text[..text.floor_char_boundary(120)];
    let board = window.split([' ', '\n']).next()?;
    let is_board = board.split('/').count() > 5 && board.chars().all(|ch| "pnbrqkPNBRQK123456789/".contains(ch));
    window.split('\n').next().filter(|_| is_board)
}

impl<'a> Iterator for Reader<'a> {
    type Item = ReadGame<'a>;

    fn next(&mut self) -> Option<ReadGame<'a>> {
        loop {
            let after_prose = self.seek_game()?;
            let start = self.tokens.rest;
            let mut read = ReadGame { tags: self.read_tags(), ..ReadGame::default() };
            let movetext = Movetext::read(&mut self.tokens);
            read.text = start[..start.len() - self.tokens.rest.len()].trim_end();
            read.fault = read.play(&movetext).err();
            if !movetext.closed && read.is_title(after_prose, self.tokens.rest.trim_start()) {
                continue;
            }
            read.settle_result(movetext.outcome);
            (read.introduction, read.notes) = (movetext.introduction, movetext.notes);
            read.notes.truncate(read.game.plies());
            read.fault = read.fault.take().or_else(|| read.fault_in_variations());
            return Some(read);
        }
    }
}
