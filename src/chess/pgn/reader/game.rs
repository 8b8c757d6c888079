//! One game, tried on a board.

use shakmaty::{Chess, KnownOutcome, Move, Position};

use super::movetext::Movetext;
use crate::chess::{
    Ending, Game, MoveNumber, Verdict, parse_fen,
    pgn::{
        Cause, Fault, Header, MoveError, Note,
        moves::{MoveWord, Style, only},
        outcome,
        variation::Variation,
    },
};

#[derive(Clone, Debug, Default)]
pub struct ReadGame<'a> {
    /// The game as it stands in the file.
    pub text: &'a str,
    pub header: Header<'a>,
    /// The main line, up to the fault if there is one.
    pub game: Game,
    /// The comments before the first move.
    pub introduction: Vec<&'a str>,
    /// One for each move.
    pub notes: Vec<Note<'a>>,
    /// The result that the file states.
    pub outcome: Option<KnownOutcome>,
    pub fault: Option<Fault>,
    pub(in crate::chess::pgn) style: Style,
}

impl<'a> ReadGame<'a> {
    pub(super) fn new(text: &'a str, header: Header<'a>, movetext: Movetext<'a>) -> ReadGame<'a> {
        let mut read = ReadGame { text, header, ..ReadGame::default() };
        read.fault = read.play(&movetext).err();
        read.settle_result(movetext.outcome);
        (read.introduction, read.notes) = (movetext.introduction, movetext.notes);
        read.notes.truncate(read.game.plies());
        read.fault = read.fault.take().or_else(|| read.fault_in_variations());
        read
    }

    pub fn tag(&self, name: &str) -> Option<&str> {
        self.header.tag(name)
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
        let Some(fen) = self.tag("FEN") else { return Ok(Chess::new()) };
        let is_stray = |ch: char| !ch.is_alphanumeric();
        parse_fen(fen.trim_matches(is_stray)).map_err(|error| refusal(fen, Cause::Position(error)))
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
        let style = movetext.style();
        self.style = style;
        let mut forks_left = MAX_FORKS;
        for (ply, (word, _)) in movetext.moves.iter().enumerate() {
            let position = self.game.position();
            let chosen = written[ply].readings(position, style).and_then(|mut readings| {
                if style.case_blind && readings.len() > 1 {
                    readings
                        .retain(|reading| plays_on(position, *reading, &written[ply + 1..], style, &mut forks_left));
                    return only(&readings).map_err(|_| MoveError::Ambiguous);
                }
                only(&readings)
            });
            let chosen = chosen.map_err(|error| match movetext.dashes.iter().find(|&&(before, _)| before == ply) {
                Some((_, dash)) if error == MoveError::Illegal && is_reply(position, written[ply], style) => {
                    self.stop(dash, Cause::NullMove)
                }
                _ => self.stop(word, Cause::Move(error)),
            })?;
            self.game.play(chosen).map_err(|_| self.stop(word, Cause::TooLong))?;
        }
        movetext.fault.map_or(Ok(()), |(word, cause)| Err(self.stop(word, cause)))
    }

    fn fault_in_variations(&self) -> Option<Fault> {
        self.notes.iter().zip(self.game.positions()).find_map(|(note, position)| {
            note.variations().find_map(|text| Variation::read(position, text, self.style).1)
        })
    }

    /// Mate on the board outranks the tag and the closing result. If those two disagree, neither is believed.
    fn settle_result(&mut self, closing: Option<KnownOutcome>) {
        let tagged = self.tag("Result").and_then(outcome::of_tag).flatten();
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
fn plays_on(position: &Chess, chosen: Move, rest: &[MoveWord], style: Style, forks_left: &mut usize) -> bool {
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

/// Whether `written` could be played if the side to move passed.
fn is_reply(position: &Chess, written: MoveWord, style: Style) -> bool {
    position
        .clone()
        .swap_turn()
        .is_ok_and(|passed| written.readings(&passed, style).is_ok_and(|moves| !moves.is_empty()))
}
