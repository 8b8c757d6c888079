//! The round of exercises that each topic has under way.

use super::{
    Kind,
    format::{Format, Stored},
};
use crate::exercise::{Round, Topic};

impl Stored for Round {
    /// From version 2, an own position has its checks. Version 3 has the tasks of «Lær sjakk», and lines of the repertoire.
    const FORMAT: Format = Format { version: 3, ..Format::FIRST };
}

/// It matters for a day or so, and is not backed up.
impl Kind for Round {
    type Id = Topic;
    const PREFIX: &'static str = "round/";
}
