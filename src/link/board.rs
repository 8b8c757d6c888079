//! `#/board?…`: what the analysis board opens on. A link to a position or a game holds all of it.

use shakmaty::{Chess, Color};
use thiserror::Error;

use super::{Route, query};
use crate::chess::{FenError, Game, MAX_PLIES, parse_fen, to_fen, to_uci};
use crate::game_id::GameId;

const TAGS: [&str; 4] = ["white", "black", "date", "result"];
const MAX_TAG_CHARS: usize = 80;

/// White, Black, date and result, as PGN has them.
pub type Tags = [String; 4];

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Subject {
    /// A game on this device, by its id, at the end of `moves` from its start. They are UCI, and may leave the game.
    Stored { id: GameId, moves: Vec<String> },
    /// Moves to analyse or, with tags, a game that was played.
    Sent { game: Game, tags: Option<Tags> },
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct BoardLink {
    pub subject: Subject,
    /// The side at the bottom.
    pub side: Option<Color>,
}

#[derive(Clone, Debug, PartialEq, Eq, Error)]
pub enum BoardLinkError {
    #[error("the end of the link is missing")]
    Cut,
    #[error("the link has too many moves")]
    TooLong,
    #[error(transparent)]
    Fen(FenError),
    #[error("ply {ply} of the link, {written}, is illegal")]
    Illegal { ply: usize, written: String },
}

impl BoardLink {
    pub fn of_position(position: Chess) -> BoardLink {
        BoardLink { subject: Subject::Sent { game: Game::new(position), tags: None }, side: None }
    }

    /// `line` begins where the stored game does.
    pub fn of_stored(id: GameId, line: Option<&Game>, side: Option<Color>) -> BoardLink {
        BoardLink { subject: Subject::Stored { id, moves: line.map(ucis).unwrap_or_default() }, side }
    }

    pub fn parse(text: &str) -> Result<BoardLink, BoardLinkError> {
        let value = |name| query::value(text, name);
        let (fen, moves) = (value("fen").unwrap_or_default(), value("moves").unwrap_or_default());
        // The size comes first, since what is left of a link that was cut may well be legal.
        let is_whole = |size: String| size.parse().is_ok_and(|size: usize| fen.len() + moves.len() >= size.max(1));
        let side = value("side").and_then(|side| side.parse().ok());
        let written: Vec<_> = moves.split([',', ' ']).filter(|uci| !uci.is_empty()).collect();
        if written.len() > MAX_PLIES {
            return Err(BoardLinkError::TooLong);
        } else if text.starts_with("size") && !value("size").is_some_and(is_whole) {
            return Err(BoardLinkError::Cut);
        } else if let Some(id) = value("game") {
            return Ok(BoardLink {
                subject: Subject::Stored {
                    id: id.parse().map_err(|_| BoardLinkError::Cut)?,
                    moves: written.into_iter().map(str::to_owned).collect(),
                },
                side,
            });
        }
        let start = if fen.is_empty() { Ok(Chess::new()) } else { parse_fen(&fen.replace('_', " ")) };
        let game = BoardLink::line(start.map_err(BoardLinkError::Fen)?, written)?;
        let tag = |name| value(name).unwrap_or_default().chars().take(MAX_TAG_CHARS).collect();
        Ok(BoardLink { subject: Subject::Sent { game, tags: value("result").map(|_| TAGS.map(tag)) }, side })
    }

    /// A link's moves, played from the start that they belong to.
    pub fn line<'a>(start: Chess, moves: impl IntoIterator<Item = &'a str>) -> Result<Game, BoardLinkError> {
        let mut game = Game::new(start);
        for (uci, ply) in moves.into_iter().zip(1..) {
            game.play_uci(uci).map_err(|_| BoardLinkError::Illegal { ply, written: uci.chars().take(12).collect() })?;
        }
        Ok(game)
    }

    pub fn route(&self) -> Route {
        let mut parts = Vec::new();
        let (fen, moves) = match &self.subject {
            Subject::Stored { id, moves } => {
                parts.push(format!("game={id}"));
                (String::new(), moves.join(","))
            }
            Subject::Sent { game, tags } => {
                let moves = ucis(game).join(",");
                let fen =
                    if game.has_standard_start() && game.plies() > 0 { String::new() } else { to_fen(game.start()) };
                parts.push(format!("size={}", fen.len() + moves.len()));
                let given = TAGS.iter().zip(tags.iter().flatten()).filter(|(_, value)| !value.is_empty());
                parts.extend(given.map(|(name, value)| format!("{name}={}", query::encode(value))));
                (fen.replace(' ', "_"), moves)
            }
        };
        parts.extend(self.side.map(|side| format!("side={side}")));
        parts.extend(
            [("fen", fen), ("moves", moves)]
                .iter()
                .filter(|(_, value)| !value.is_empty())
                .map(|(name, value)| format!("{name}={value}")),
        );
        Route::Board(parts.join("&"))
    }
}

pub(super) fn ucis(game: &Game) -> Vec<String> {
    game.moves().iter().map(|&played| to_uci(played)).collect()
}

#[cfg(test)]
mod tests {
    use proptest::prelude::*;

    use super::*;
    use crate::testing::{any_game, game, seeded};

    #[test]
    fn a_link_written_by_hand_opens_or_names_its_fault() {
        let sent = |game| Ok(BoardLink { subject: Subject::Sent { game, tags: None }, side: None });
        for (text, expected) in [
            ("", sent(Game::default())),
            ("moves=e2e4%2Ce7e5", sent(game("", "e4 e5"))),
            ("fen=4k3/8/8/8/8/8/8/R3K3+w&moves=a1a8", sent(game("4k3/8/8/8/8/8/8/R3K3 w", "Ra8+"))),
            ("moves=e2e4,e2e4", Err(BoardLinkError::Illegal { ply: 2, written: "e2e4".to_owned() })),
            ("fen=8/8/8/8/8/8/8/K7", Err(BoardLinkError::Fen(FenError::MissingKing))),
            (&format!("moves={}e2e4", "g1f3,g8f6,f3g1,f6g8,".repeat(MAX_PLIES / 4)), Err(BoardLinkError::TooLong)),
        ] {
            assert_eq!(BoardLink::parse(text), expected);
        }
    }

    proptest! {
        #![proptest_config(seeded(60))]

        #[test]
        fn a_link_gives_what_was_sent_and_no_part_of_it_passes_for_whole(played in any_game(20), start in 0..3_usize, name in ".{0,9}") {
            let start = start.min(played.plies());
            let game = Game::new(played.position_at(start).clone()).after(&played.moves()[start..]).unwrap();
            let tags = Some([name, "Per & Co=1".to_owned(), String::new(), "1/2-1/2".to_owned()]);
            let link = BoardLink { subject: Subject::Sent { game, tags }, side: Some(Color::Black) };
            let Route::Board(text) = Route::parse(&link.route().href()) else { panic!("another route") };
            prop_assert_eq!(BoardLink::parse(&text), Ok(link));
            for end in "size".len()..text.len() {
                prop_assert_eq!(BoardLink::parse(&text[..end]), Err(BoardLinkError::Cut), "{}", &text[..end]);
            }
        }
    }
}
