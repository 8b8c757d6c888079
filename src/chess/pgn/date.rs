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

impl Date {
    /// Reads `2024.05.02` (also with `-` or `/`), `2024.??.??`, `2024` and `2.5.2024`. Of `02/05/2024`
    /// only the year is certain.
    pub fn parse(text: &str) -> Option<Date> {
        let parts: Vec<_> = text.trim().split(['.', '-', '/', ' ', 'T']).collect();
        let part = |index: usize| parts.get(index).copied().unwrap_or_default();
        let small = |index: usize| part(index).parse::<u8>().unwrap_or(0);
        let (year, month, day) = match (part(0).len(), part(2).len()) {
            (4, _) => (part(0), small(1), small(2)),
            (_, 4) if text.contains('.') || small(0) > 12 => (part(2), small(1), small(0)),
            (_, 4) if small(1) > 12 => (part(2), small(0), small(1)),
            (_, 4) => (part(2), 0, 0),
            _ => return None,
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
        ] {
            assert_eq!(Date::parse(written).unwrap().to_string(), read);
        }
        assert_eq!(Date::parse("????.??.??"), None);
    }

    #[test]
    fn counts_days_from_1970() {
        for (date, days) in [("1970.01.01", 0), ("2024.02.29", 19_782), ("1898", -26_297)] {
            assert_eq!(Date::parse(date).unwrap().midnight(), days * 86_400_000);
        }
    }
}
