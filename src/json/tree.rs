//! Any JSON value, borrowing its strings where it can.

use std::{borrow::Cow, cell::Cell, fmt};

use serde::de::{DeserializeSeed, Deserializer, Error, MapAccess, SeqAccess, Visitor};

/// Far above anything that the app writes. Without a limit, a long file of `0,0,0` would exhaust memory.
pub(super) const MAX_VALUES: usize = 4_000_000;

pub(super) enum Tree<'a> {
    Null,
    Bool(bool),
    Unsigned(u64),
    Signed(i64),
    Float(f64),
    Text(Cow<'a, str>),
    Array(Vec<Tree<'a>>),
    /// Keys and values by turns.
    Object(Vec<Tree<'a>>),
}

impl Tree<'_> {
    pub(super) fn parse(text: &str) -> Option<Tree<'_>> {
        let mut parser = serde_json::Deserializer::from_str(text);
        let tree = Grower { room: &Cell::new(MAX_VALUES) }.deserialize(&mut parser).ok()?;
        parser.end().ok().map(|()| tree)
    }
}

#[derive(Clone, Copy)]
struct Grower<'r> {
    /// How many more values may be read.
    room: &'r Cell<usize>,
}

impl<'a> DeserializeSeed<'a> for Grower<'_> {
    type Value = Tree<'a>;

    fn deserialize<D: Deserializer<'a>>(self, parser: D) -> Result<Tree<'a>, D::Error> {
        self.room.set(self.room.get().checked_sub(1).ok_or_else(|| D::Error::custom("too many values"))?);
        parser.deserialize_any(self)
    }
}

impl<'a> Visitor<'a> for Grower<'_> {
    type Value = Tree<'a>;

    fn expecting(&self, formatter: &mut fmt::Formatter) -> fmt::Result {
        formatter.write_str("JSON")
    }

    fn visit_unit<E>(self) -> Result<Tree<'a>, E> {
        Ok(Tree::Null)
    }

    fn visit_bool<E>(self, value: bool) -> Result<Tree<'a>, E> {
        Ok(Tree::Bool(value))
    }

    fn visit_u64<E>(self, value: u64) -> Result<Tree<'a>, E> {
        Ok(Tree::Unsigned(value))
    }

    fn visit_i64<E>(self, value: i64) -> Result<Tree<'a>, E> {
        Ok(Tree::Signed(value))
    }

    fn visit_f64<E>(self, value: f64) -> Result<Tree<'a>, E> {
        Ok(Tree::Float(value))
    }

    fn visit_borrowed_str<E>(self, text: &'a str) -> Result<Tree<'a>, E> {
        Ok(Tree::Text(text.into()))
    }

    fn visit_str<E>(self, text: &str) -> Result<Tree<'a>, E> {
        Ok(Tree::Text(text.to_owned().into()))
    }

    fn visit_seq<A: SeqAccess<'a>>(self, mut array: A) -> Result<Tree<'a>, A::Error> {
        let mut items = Vec::new();
        while let Some(item) = array.next_element_seed(self)? {
            items.push(item);
        }
        Ok(Tree::Array(items))
    }

    fn visit_map<A: MapAccess<'a>>(self, mut object: A) -> Result<Tree<'a>, A::Error> {
        let mut items = Vec::new();
        while let Some(key) = object.next_key_seed(self)? {
            items.push(key);
            items.push(object.next_value_seed(self)?);
        }
        Ok(Tree::Object(items))
    }
}
