//! A seat as a line of text, to carry it from Safari to the installed app, whose storage is its own.

use super::{RoomCode, Secret};

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Handover {
    pub code: RoomCode,
    pub secret: Secret,
}

impl Handover {
    /// Whoever has it has the seat. It is no link, so that nobody takes it for an invitation.
    pub fn reveal(&self) -> String {
        format!("{}:{}", self.code, self.secret.reveal())
    }

    pub fn parse(text: &str) -> Option<Handover> {
        let (code, secret) = text.trim().split_once(':')?;
        Some(Handover { code: RoomCode::parse(code)?, secret: secret.to_ascii_lowercase().try_into().ok()? })
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn reads_back_also_from_a_field_that_capitalises() {
        let seat = Handover { code: RoomCode::parse("AB3K7M").unwrap(), secret: Secret::new([0xab; 16]) };
        assert_eq!(seat.reveal(), "AB3K7M:abababababababababababababababab");
        assert_eq!(Handover::parse(&format!(" {}\n", seat.reveal().to_uppercase())), Some(seat));
        for text in ["AB3K7M", "AB3K7M:abab", "https://sjakk.example/#/room/AB3K7M", ":"] {
            assert_eq!(Handover::parse(text), None, "{text}");
        }
    }
}
