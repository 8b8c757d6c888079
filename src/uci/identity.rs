//! What an engine says about itself in answer to `uci`.

use std::ops::RangeInclusive;

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Identity {
    pub name: String,
    ranges: Vec<(String, RangeInclusive<u32>)>,
}

impl Identity {
    /// The values that a numeric option takes.
    pub fn range(&self, option: &str) -> Option<RangeInclusive<u32>> {
        self.ranges.iter().find(|(name, _)| name == option).map(|(_, range)| range.clone())
    }

    pub(super) fn read(&mut self, line: &str) {
        if let Some(name) = line.strip_prefix("id name ") {
            self.name = name.to_owned();
        } else if let Some(range) = spin_option(line) {
            self.ranges.push(range);
        }
    }
}

fn spin_option(line: &str) -> Option<(String, RangeInclusive<u32>)> {
    let (name, values) = line.strip_prefix("option name ")?.split_once(" type spin ")?;
    let (min, max) = values.split_once(" min ")?.1.split_once(" max ")?;
    Some((name.to_owned(), min.parse().ok()?..=max.parse().ok()?))
}
