//! The short code that names a room.

use std::{fmt, str::FromStr};

use serde::{Deserialize, Serialize};
use thiserror::Error;

/// No 0, 1, I, L or O, which are mistaken for each other.
const ALPHABET: &str = "23456789ABCDEFGHJKMNPQRSTUVWXYZ";
/// The random part has no vowels either, so that it spells no word.
const RANDOM_ALPHABET: &[u8] = b"23456789BCDFGHJKMNPQRSTVWXZ";

/// The first character of every code that one server gives out.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct ServerLetter(char);

#[derive(Clone, Copy, Debug, PartialEq, Eq, Error)]
#[error("it must be one of {ALPHABET}")]
pub struct InvalidLetter;

impl FromStr for ServerLetter {
    type Err = InvalidLetter;

    fn from_str(text: &str) -> Result<ServerLetter, InvalidLetter> {
        let letter = text.parse::<char>().ok().filter(|&letter| ALPHABET.contains(letter));
        letter.map(ServerLetter).ok_or(InvalidLetter)
    }
}

#[derive(Clone, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[serde(try_from = "String")]
pub struct RoomCode(String);

impl RoomCode {
    pub const LENGTH: usize = 6;

    pub fn random(server: ServerLetter, rng: &mut fastrand::Rng) -> RoomCode {
        let rest = (1..RoomCode::LENGTH).map(|_| char::from(RANDOM_ALPHABET[rng.usize(..RANDOM_ALPHABET.len())]));
        RoomCode(std::iter::once(server.0).chain(rest).collect())
    }

    /// Reads a code as people pass it on: in either case, with spaces or dashes, or as the room's whole link.
    pub fn parse(text: &str) -> Option<RoomCode> {
        let last_part = text.trim().trim_end_matches('/').rsplit('/').next()?;
        let chars = last_part.chars().filter(|&ch| !ch.is_whitespace() && ch != '-');
        let code: String = chars.map(|ch| ch.to_ascii_uppercase()).collect();
        (code.len() == RoomCode::LENGTH && code.chars().all(|ch| ALPHABET.contains(ch))).then_some(RoomCode(code))
    }

    pub fn as_str(&self) -> &str {
        &self.0
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Error)]
#[error("not a room code")]
pub struct InvalidRoomCode;

impl TryFrom<String> for RoomCode {
    type Error = InvalidRoomCode;

    fn try_from(text: String) -> Result<RoomCode, InvalidRoomCode> {
        RoomCode::parse(&text).ok_or(InvalidRoomCode)
    }
}

impl fmt::Display for RoomCode {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&self.0)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn reads_a_code_as_people_pass_it_on() {
        for text in ["AB3K7M", " ab3 k7m\n", "AB3-K7M", "https://sjakk.example/app/#/room/AB3K7M/"] {
            assert_eq!(RoomCode::parse(text).unwrap().as_str(), "AB3K7M", "{text}");
        }
        for text in ["", "AB3K7", "AB3K7MM", "AB3K70", "ÅB3K7", "<b>AB3"] {
            assert_eq!(RoomCode::parse(text), None, "{text}");
        }
    }

    #[test]
    fn a_new_code_names_its_server_and_reads_back() {
        let mut rng = fastrand::Rng::with_seed(1);
        for letter in ALPHABET.chars() {
            let code = RoomCode::random(letter.to_string().parse().unwrap(), &mut rng);
            assert!(code.as_str().starts_with(letter));
            assert_eq!(RoomCode::parse(code.as_str()), Some(code));
        }
        assert!("O".parse::<ServerLetter>().is_err() && "AB".parse::<ServerLetter>().is_err());
    }
}
