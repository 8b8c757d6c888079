//! What a sentence calls the players: «du», a name, or else a colour.

use shakmaty::{ByColor, Color};

use super::{Args, Catalog, capitalised, side_key};
use crate::chess::{Ending, Verdict};

/// A longer name would crowd out the sentence on a phone.
const LONGEST_NAME: usize = 25;

/// By default nobody is known, and both go by their colours.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Naming {
    reader: Option<Color>,
    names: ByColor<String>,
}

impl Naming {
    /// `reader` is the side that is «du». A name may be empty.
    pub fn new(names: ByColor<String>, reader: Option<Color>) -> Naming {
        let are_apart = names.white != names.black;
        let is_usable = |name: &String| are_apart && name.chars().count() <= LONGEST_NAME;
        Naming { reader, names: names.map(|name| Some(name).filter(is_usable).unwrap_or_default()) }
    }

    /// For a position that has a solver, and no players.
    pub fn to(reader: Color) -> Naming {
        Naming { reader: Some(reader), ..Naming::default() }
    }

    /// A message's `$who`.
    pub fn who(&self, side: Color) -> &'static str {
        match self.name(side) {
            _ if self.reader == Some(side) => "you",
            "" => side_key(side),
            _ => "named",
        }
    }

    /// The `$name` that goes with `$who`.
    pub fn name(&self, side: Color) -> &str {
        &self.names[side]
    }
}

impl Catalog {
    /// For the middle of a sentence.
    pub fn player(&self, naming: &Naming, side: Color) -> String {
        self.format("why-who", &[("who", &naming.who(side)), ("name", &naming.name(side))])
    }

    /// Why the game ended; empty where that is not known. `turn` is the side to move at the end, if it is known.
    pub fn ending(&self, verdict: Verdict, turn: Option<Color>, naming: &Naming) -> String {
        let id = match verdict.ending {
            Ending::Checkmate => "ending-checkmate",
            Ending::Stalemate if turn.is_none() => "ending-stalemate-unnamed",
            Ending::Stalemate => "ending-stalemate",
            Ending::FiftyMoves => "ending-fifty-moves",
            Ending::Repetition => "ending-repetition",
            Ending::InsufficientMaterial => "ending-insufficient-material",
            Ending::Resignation => "ending-resignation",
            Ending::Timeout if verdict.winner.is_none() => "ending-timeout-draw",
            Ending::Timeout => "ending-timeout",
            Ending::Agreement => "ending-agreement",
            Ending::Unstated => return String::new(),
        };
        let side = verdict.winner.map(|winner| !winner).or(turn).unwrap_or(Color::White);
        let args: &Args = &[("who", &naming.who(side)), ("player", &capitalised(&self.player(naming, side)))];
        self.format(id, args)
    }
}

#[cfg(test)]
mod tests {
    use shakmaty::Color::{Black, White};

    use super::*;
    use crate::text::Language::{Bokmal, English};

    fn naming(white: &str, black: &str, reader: Option<Color>) -> Naming {
        Naming::new(ByColor { white: white.to_owned(), black: black.to_owned() }, reader)
    }

    #[test]
    fn a_player_is_du_or_a_name_before_a_colour() {
        let long = "A".repeat(LONGEST_NAME + 1);
        for (naming, expected) in [
            (naming("Per", "Ada", Some(White)), ["du", "Ada"]),
            (naming("Per", "Ada", None), ["Per", "Ada"]),
            (naming("", "Ada", None), ["hvit", "Ada"]),
            (naming("black", "you", None), ["black", "you"]),
            (naming("NN", "NN", None), ["hvit", "svart"]),
            (naming(&long, "Ada", None), ["hvit", "Ada"]),
            (Naming::to(Black), ["hvit", "du"]),
        ] {
            assert_eq!(Color::ALL.map(|side| Catalog::new(Bokmal).player(&naming, side)), expected);
        }
    }

    #[test]
    fn an_ending_names_the_player_that_it_is_about() {
        let (naming, stalemate) = (naming("Per", "Mia", Some(White)), Verdict::draw(Ending::Stalemate));
        for (language, verdict, turn, expected) in [
            (Bokmal, Verdict::win(Black, Ending::Resignation), Some(Black), "Du ga opp"),
            (Bokmal, Verdict::win(White, Ending::Resignation), Some(White), "Mia ga opp"),
            (Bokmal, Verdict::win(White, Ending::Timeout), None, "Mia brukte opp tiden"),
            (Bokmal, stalemate, Some(Black), "Patt! Mia kan ikke flytte, men står ikke i sjakk"),
            (Bokmal, stalemate, Some(White), "Patt! Du kan ikke flytte, men står ikke i sjakk"),
            (Bokmal, stalemate, None, "Patt! Den som har tur, kan ikke flytte, men står ikke i sjakk"),
            (English, stalemate, Some(Black), "Stalemate! Mia cannot move, but is not in check"),
            (English, stalemate, Some(White), "Stalemate! You cannot move, but are not in check"),
        ] {
            assert_eq!(Catalog::new(language).ending(verdict, turn, &naming), expected);
        }
    }
}
