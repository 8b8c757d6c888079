//! The day a game was played, as far as it is known.

use std::fmt;

use serde::{Deserialize, Serialize};

/// An unknown month or day is 0.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Date {
    pub year: u16,
    pub month: u8,
    pub day: u8,
}

const MONTHS: [&str; 12] = [
    "januar january",
    "februar february",
    "mars march marts märz",
    "april",
    "mai may maj",
    "juni june",
    "juli july",
    "august",
    "september",
    "oktober october",
    "november",
    "desember december dezember",
];

/// The month that a word in lower case names, or begins with three letters or more.
pub fn month_named(word: &str) -> Option<u8> {
    let fits = |names: &str| word.len() >= 3 && names.split(' ').any(|name| name.starts_with(word));
    MONTHS.into_iter().zip(1..).find_map(|(names, month)| fits(names).then_some(month))
}

/// The seconds from midnight to a time such as `14:05:09` or `2:05 PM`, anywhere in `text`.
pub fn time_of_day(text: &str) -> Option<u32> {
    let clock = text.split(|ch: char| !ch.is_ascii_digit() && ch != ':').find(|part| part.contains(':'))?;
    let mut parts = clock.split(':').map(|part| part.parse::<u8>().ok().map(u32::from));
    let (hour, minute, second) = (parts.next()??, parts.next()??, parts.next().flatten().unwrap_or(0));
    let hour = match text.to_ascii_lowercase() {
        text if text.contains("pm") => hour % 12 + 12,
        text if text.contains("am") => hour % 12,
        _ => hour,
    };
    Some(hour * 3_600 + minute * 60 + second).filter(|&seconds| seconds < 86_400)
}

fn parts(text: &str) -> impl Iterator<Item = &str> {
    text.split(|ch: char| !ch.is_alphanumeric() && !"?:".contains(ch)).filter(|part| !part.is_empty())
}

/// `15th` and `02T14:05` too.
fn small(part: &str) -> u8 {
    part[..part.find(|ch: char| !ch.is_ascii_digit()).unwrap_or(part.len())].parse().unwrap_or(0)
}

impl Date {
    /// Reads `2024.05.02` (also with `-` or `/`), `2024.??.??`, `2024`, `2.5.2024` and `May 2, 2024`, and passes over
    /// a weekday and a time. Of `02/05/2024` only the year is certain.
    pub fn parse(text: &str) -> Option<Date> {
        let text = text.to_lowercase();
        let is_time = |part: &str| part.contains(':') && !part.contains('t');
        let is_number = |part: &str| part.starts_with(|ch: char| ch.is_ascii_digit() || ch == '?');
        let numbers: Vec<_> = parts(&text).filter(|part| is_number(part) && !is_time(part)).collect();
        let is_year = |part: &str| part.len() == 4 && part.bytes().all(|byte| byte.is_ascii_digit());
        // As in `2/5-2024`.
        let is_nordic =
            text.find('/').is_some_and(|slash| text[slash..].contains('-')) && text.matches('/').count() == 1;
        let number = |index: usize| numbers.get(index).map_or(0, |part| small(part));
        let (year, month, day) =
            match (numbers.iter().position(|part| is_year(part)), parts(&text).find_map(month_named)) {
                (Some(at), Some(month)) => (numbers[at], month, number(usize::from(at == 0))),
                (Some(0), _) => (numbers[0], number(1), number(2)),
                (Some(1), _) => (numbers[1], number(0), 0),
                (Some(2), _)
                    if text.contains(&format!(".{}", numbers[2]))
                        || text.contains(". ")
                        || is_nordic
                        || number(0) > 12 =>
                {
                    (numbers[2], number(1), number(0))
                }
                (Some(2), _) if number(1) > 12 || number(0) == number(1) => (numbers[2], number(0), number(1)),
                (Some(at), _) => (numbers[at], 0, 0),
                (None, _) => {
                    let packed = numbers.first().filter(|part| part.len() == 8 && part.is_ascii())?;
                    (&packed[..4], small(&packed[4..6]), small(&packed[6..]))
                }
            };
        let year: u16 = year.parse().ok().filter(|&year| year > 0)?;
        let leap = year.is_multiple_of(4) && (!year.is_multiple_of(100) || year.is_multiple_of(400));
        let (month, days) = match month {
            2 => (month, 28 + u8::from(leap)),
            4 | 6 | 9 | 11 => (month, 30),
            1..=12 => (month, 31),
            _ => (0, 0),
        };
        Some(Date { year, month, day: if day <= days { day } else { 0 } })
    }

    /// Whether [`Date::parse`] takes all that `text` says.
    pub fn is_all_of(text: &str) -> bool {
        let read = Date::parse(text).map_or(0, |date| 1 + usize::from(date.month > 0) + usize::from(date.day > 0));
        !text.contains(':') && parts(text).filter(|part| !part.chars().all(|ch| "?0".contains(ch))).count() <= read
    }

    /// Milliseconds from 1970 to the first midnight (UTC) that the date can mean.
    pub fn midnight(self) -> i64 {
        // Years are counted from March, which puts the leap day last.
        let months = i64::from(self.year) * 12 + i64::from(self.month.max(1)) - 3;
        let (year, month) = (months.div_euclid(12), months.rem_euclid(12));
        let days = year * 365 + year / 4 - year / 100 + year / 400 + (153 * month + 2) / 5 + i64::from(self.day.max(1));
        (days - 719_469) * 86_400_000
    }
}

/// PGN's form, with `??` for what is unknown.
impl fmt::Display for Date {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{:04}", self.year)?;
        [self.month, self.day]
            .iter()
            .try_for_each(|&part| if part == 0 { f.write_str(".??") } else { write!(f, ".{part:02}") })
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn reads_what_is_certain() {
        for (written, read) in [
            ("2024.05.02", "2024.05.02"),
            ("2024-5-2", "2024.05.02"),
            ("2.5.2024", "2024.05.02"),
            ("05/24/2024", "2024.05.24"),
            ("02/05/2024", "2024.??.??"),
            ("1898.??.??", "1898.??.??"),
            ("1960", "1960.??.??"),
            ("2023.02.29", "2023.02.??"),
            ("3/10/2018, 2:39:21 PM", "2018.??.??"),
            ("3/3/2018", "2018.03.03"),
            ("2/5-2024", "2024.05.02"),
            ("Oct 15, 2016", "2016.10.15"),
            ("Saturday, October 15th 2016 14:05", "2016.10.15"),
            ("Sat Oct 15 14:05:00 CEST 2016", "2016.10.15"),
            ("2. mai 2024 kl. 18.30", "2024.05.02"),
            ("15-Des-2016", "2016.12.15"),
            ("2016 Mar 5", "2016.03.05"),
            ("januar 2023", "2023.01.??"),
            ("våren 2023", "2023.??.??"),
            ("2024-05-02T18:30:00Z", "2024.05.02"),
            ("02.05.2024 18:30", "2024.05.02"),
            ("20240502", "2024.05.02"),
        ] {
            assert_eq!(Date::parse(written).unwrap().to_string(), read, "{written}");
        }
        assert_eq!(Date::parse("????.??.??"), None);
    }

    #[test]
    fn reads_a_time_of_day() {
        let read = ["14:05:09", "3/10/2018, 2:05 PM", "12:01 am", "25:00", "2024.05.02"].map(time_of_day);
        assert_eq!(read, [Some(50_709), Some(50_700), Some(60), None, None]);
    }

    #[test]
    fn counts_days_from_1970() {
        for (date, days) in [("1970.01.01", 0), ("2024.02.29", 19_782), ("1898", -26_297)] {
            assert_eq!(Date::parse(date).unwrap().midnight(), days * 86_400_000);
        }
    }
}
