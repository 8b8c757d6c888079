//! Finding games in the list, and adding up what is found.

use serde::{Deserialize, Serialize};
use shakmaty::Color;

use super::{GameKind, Standing, Summary};
use crate::chess::pgn::{Date, month_named};

#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Filter {
    pub search: String,
    pub standing: Option<Standing>,
    pub kind: Option<GameKind>,
}

impl Filter {
    /// Apart from the search, which needs the game in words.
    pub fn admits(&self, summary: &Summary) -> bool {
        self.standing.is_none_or(|standing| summary.standing() == Some(standing))
            && self.kind.is_none_or(|kind| summary.kind() == kind)
    }
}

/// A game is found if it fits every term.
pub struct SearchTerms(Vec<Term>);

/// It fits by its date or by its words: «mai» is also the start of a name, and «2024» part of an event's.
struct Term {
    words: String,
    /// What is 0 may be anything.
    date: Option<Date>,
    /// Round 1 is not round 12.
    is_round: bool,
}

/// A row has a typesetter's dashes, and a keyboard has none.
fn as_typed(text: &str) -> String {
    text.replace(['–', '—', '−'], "-").replace('½', "1/2")
}

impl SearchTerms {
    /// `typed` must be in the form that the games' texts are in: one letter case, say. So must `round`, the word
    /// that stands before a round's number there.
    pub fn parse(typed: &str, round: &str) -> SearchTerms {
        let typed = as_typed(typed);
        // «2.mai» is two words.
        let apart = |word| match str::split_once(word, '.') {
            Some((day, month)) if month_named(month.trim_end_matches('.')).is_some() => vec![day, month],
            _ => vec![word],
        };
        let words: Vec<_> =
            typed.split_whitespace().filter(|word| !["-", "·"].contains(word)).flat_map(apart).collect();
        let bare = |word: &str| word.trim_end_matches(['.', ',']).to_owned();
        let day = |word| bare(word).parse().ok().filter(|day| (1..=31).contains(day));
        let (mut terms, mut rest) = (Vec::new(), &words[..]);
        while let [word, others @ ..] = rest {
            let round_of = |name: &str, number| bare(number).parse::<u16>().ok().filter(|_| name == round);
            if let [next, after @ ..] = others
                && let Some(number) =
                    round_of(word, next).or_else(|| round_of(next, word).filter(|_| word.ends_with('.')))
            {
                terms.push(Term { words: format!("{round} {number}"), date: None, is_round: true });
                rest = after;
                continue;
            }
            let day_of = |number, month| Some(Date { year: 0, month: month_named(&bare(month))?, day: day(number)? });
            let pair = others.first().and_then(|next| day_of(word, next).or_else(|| day_of(next, word)));
            let (taken, after) = rest.split_at(1 + usize::from(pair.is_some()));
            terms.push(Term {
                words: bare(&taken.join(" ")),
                date: pair.or_else(|| date_in(&bare(word))),
                is_round: false,
            });
            rest = after;
        }
        SearchTerms(terms)
    }

    pub fn is_empty(&self) -> bool {
        self.0.is_empty()
    }

    pub fn finds(&self, played: Option<Date>, text: &str) -> bool {
        let fits = |(asked, played): (Date, Date)| {
            [0, played.year].contains(&asked.year)
                && [0, played.month].contains(&asked.month)
                && [0, played.day].contains(&asked.day)
        };
        let text = as_typed(text);
        let is_in_text = |term: &Term| {
            let mut follows = text.split(&term.words).skip(1);
            follows.any(|after| !term.is_round || !after.starts_with(|ch: char| ch.is_ascii_digit()))
        };
        self.0.iter().all(|term| term.date.zip(played).is_some_and(fits) || is_in_text(term))
    }
}

/// `2.5.2024`, `2024-05`, `2.5`, `2024` or `mai`. Numbers have the day before the month, unless the year is first.
fn date_in(word: &str) -> Option<Date> {
    if let Some(month) = month_named(word) {
        return Some(Date { year: 0, month, day: 0 });
    }
    let numbers = word.split(['.', '-', '/']).map(|part| part.parse().ok()).collect::<Option<Vec<u16>>>()?;
    let (year, month, day) = match numbers[..] {
        [year @ 1000..=9999] => (year, 0, 0),
        [year @ 1000..=9999, month] | [month, year @ 1000..=9999] => (year, month, 0),
        [year @ 1000..=9999, month, day] | [day, month, year @ 1000..=9999] => (year, month, day),
        [day, month, year @ ..100] => (2000 + year, month, day),
        // These are results.
        [day @ 1..=31, month @ 1..=12] if !word.contains('-') && word != "1/2" => (0, month, day),
        _ => return None,
    };
    Some(Date { year, month: month.try_into().ok()?, day: day.try_into().ok()? })
}

/// How some games ended.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Totals {
    pub games: usize,
    /// Won, drawn and lost, of those where the player's side is known.
    pub own: [usize; 3],
    /// The same for White, of all.
    pub white: [usize; 3],
}

impl Totals {
    pub fn of<'a>(games: impl Iterator<Item = &'a Summary>) -> Totals {
        let mut totals = Totals::default();
        for game in games {
            totals.games += 1;
            let Some(verdict) = game.counted_verdict() else { continue };
            let place = |side| verdict.winner.map_or(1, |winner| if winner == side { 0 } else { 2 });
            totals.white[place(Color::White)] += 1;
            game.own_side.inspect(|&own| totals.own[place(own)] += 1);
        }
        totals
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_date_is_found_however_it_is_typed_and_only_that_date() {
        let games = [("2024.05.02", "berg"), ("2024.05.22", "berg, jan"), ("2023.01.14", "maia 2. divisjon 1-0")];
        for (typed, expected) in [
            ("2.5.2024", &[0][..]),
            ("02.05.24", &[0]),
            ("2024-05-02", &[0]),
            ("2/5/2024", &[0]),
            ("2.5.", &[0]),
            ("2. mai", &[0]),
            ("2.mai", &[0]),
            ("2/5", &[0]),
            ("may 2, 2024", &[0]),
            ("22 mai berg", &[1]),
            ("2024-05", &[0, 1]),
            ("2024", &[0, 1]),
            ("januar 2023", &[2]),
            ("jan 2024", &[1]),
            ("mai", &[0, 1, 2]),
            ("2. divisjon", &[2]),
            ("1-0", &[2]),
            ("3. mai", &[]),
            ("31.2.2024", &[]),
        ] {
            let search = SearchTerms::parse(typed, "runde");
            let found: Vec<_> = (0..3).filter(|&at| search.finds(Date::parse(games[at].0), games[at].1)).collect();
            assert_eq!(found, expected, "{typed}");
        }
    }

    #[test]
    fn a_round_and_a_result_are_found_as_the_row_shows_them() {
        let games = ["berg – vik\nnm 2023\nrunde 3\n1-0", "3. divisjon\nrunde 31\n1/2-1/2", "runde 13\n0-1"];
        for (typed, expected) in [
            ("runde 3", &[0][..]),
            ("3. runde", &[0]),
            ("runde 3 · nm 2023", &[0]),
            ("runde", &[0, 1, 2]),
            ("berg - vik 1–0", &[0]),
            ("1/2–1/2", &[1]),
            ("½-½", &[1]),
        ] {
            let search = SearchTerms::parse(typed, "runde");
            assert_eq!(Vec::from_iter((0..3).filter(|&at| search.finds(None, games[at]))), expected, "{typed}");
        }
    }
}
