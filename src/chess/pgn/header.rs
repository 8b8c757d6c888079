//! A game's tags, and what they say.

use super::{Date, date::time_of_day, outcome};

/// In the order written.
#[derive(Clone, Debug, Default)]
pub struct Header<'a>(pub Vec<(&'a str, String)>);

impl Header<'_> {
    /// A tag's value, whatever the case of its name. PGN's `?` for unknown counts as none.
    pub fn tag(&self, name: &str) -> Option<&str> {
        self.written(name).filter(|&value| value != "?")
    }

    pub(super) fn written(&self, name: &str) -> Option<&str> {
        let (_, value) = self.0.iter().rfind(|(written, _)| written.eq_ignore_ascii_case(name))?;
        Some(value.as_str()).filter(|value| !value.is_empty())
    }

    /// As [`Header::tag`], but `-` and `??:??:??` count as none too.
    pub fn known_tag(&self, name: &str) -> Option<&str> {
        self.tag(name).filter(|value| value.contains(char::is_alphanumeric))
    }

    /// What tells a study's chapter from the others. A line without players is a chapter named by its event.
    pub fn chapter(&self) -> Option<String> {
        let address = ["ChapterURL", "Site"].into_iter().find_map(|name| self.tag(name)?.split_once("/study/"));
        let is_chapter = address.is_some() || self.tag("White").or(self.tag("Black")).is_none();
        let name = self.tag("ChapterName").or(self.tag("Event").filter(|_| is_chapter));
        let parts = [address.map(|(_, address)| address), self.tag("StudyName"), name];
        parts.iter().any(Option::is_some).then(|| parts.map(Option::unwrap_or_default).join("\n"))
    }

    pub fn date(&self) -> Option<Date> {
        ["Date", "UTCDate", "EventDate"].into_iter().find_map(|name| Date::parse(self.tag(name)?))
    }

    /// In seconds from midnight.
    pub fn time(&self) -> Option<u32> {
        ["UTCTime", "Time", "StartTime", "Date", "EndTime"].into_iter().find_map(|name| time_of_day(self.tag(name)?))
    }

    /// The round and the board, or else 0, of `3.12`.
    pub fn round(&self) -> Option<(u16, u16)> {
        let mut numbers =
            self.tag("Round")?.split(|ch: char| !ch.is_ascii_digit()).filter_map(|part| part.parse().ok());
        Some((numbers.next()?, numbers.next().unwrap_or(0)))
    }

    /// The seconds of the first period and of its increment, of `300+3` or `40/5400+30:1800+30`.
    pub fn time_control(&self) -> Option<(u32, u32)> {
        let period = self.tag("TimeControl")?.split(':').next()?.rsplit('/').next()?;
        let (start, increment) = period.split_once('+').unwrap_or((period, "0"));
        Some((start.trim().parse().ok()?, increment.trim().parse().ok()?))
    }

    /// Whether it says that a flag fell, in PGN's words or in chess.com's.
    pub fn ended_on_time(&self) -> bool {
        let termination = self.tag("Termination").unwrap_or_default().to_ascii_lowercase();
        termination == "time forfeit" || termination.ends_with(" on time") || termination.contains(" by timeout")
    }

    /// The `Result` tag, unless it is a program's placeholder.
    pub fn result(&self) -> Option<&str> {
        self.tag("Result").filter(|value| outcome::after_placeholder(value) != Some(""))
    }

    /// The `Result` tag, if it says something that is no result.
    pub fn unread_result(&self) -> Option<&str> {
        self.result().filter(|value| outcome::of_tag(value).is_none())
    }
}
