//! Serde for shakmaty's `Color` and `ByColor`, for use in `#[serde(with = …)]`.

use serde::{Deserialize, Deserializer, Serialize, Serializer};
use shakmaty::{ByColor, Color};

#[derive(Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
enum Name {
    White,
    Black,
}

impl Name {
    fn of(side: Color) -> Name {
        side.fold_wb(Name::White, Name::Black)
    }

    fn side(self) -> Color {
        Color::from_white(matches!(self, Name::White))
    }
}

pub fn serialize<S: Serializer>(side: &Color, serializer: S) -> Result<S::Ok, S::Error> {
    Name::of(*side).serialize(serializer)
}

pub fn deserialize<'de, D: Deserializer<'de>>(deserializer: D) -> Result<Color, D::Error> {
    Name::deserialize(deserializer).map(Name::side)
}

/// `Option<Color>`.
pub mod optional {
    use super::*;

    pub fn serialize<S: Serializer>(side: &Option<Color>, serializer: S) -> Result<S::Ok, S::Error> {
        side.map(Name::of).serialize(serializer)
    }

    pub fn deserialize<'de, D: Deserializer<'de>>(deserializer: D) -> Result<Option<Color>, D::Error> {
        Ok(Option::deserialize(deserializer)?.map(Name::side))
    }
}

/// `ByColor<T>`, as `[white, black]`.
pub mod both {
    use super::*;

    pub fn serialize<T: Serialize, S: Serializer>(both: &ByColor<T>, serializer: S) -> Result<S::Ok, S::Error> {
        (&both.white, &both.black).serialize(serializer)
    }

    pub fn deserialize<'de, T: Deserialize<'de>, D: Deserializer<'de>>(from: D) -> Result<ByColor<T>, D::Error> {
        let (white, black) = Deserialize::deserialize(from)?;
        Ok(ByColor { white, black })
    }
}
