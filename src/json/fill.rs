//! A [`Tree`] as a serde source. Each method offers a visitor only the kind of value that it asked
//! for, so that the visitor's other methods are never compiled.

use std::{fmt, slice};

use serde::{
    de::{self, DeserializeSeed, Deserializer, EnumAccess, MapAccess, SeqAccess, VariantAccess, Visitor},
    forward_to_deserialize_any,
};

use super::Tree;

/// Carries no reason: nobody is shown one, and the words would be downloaded.
#[derive(Debug)]
pub(super) struct Mismatch;

type Result<T> = std::result::Result<T, Mismatch>;

impl fmt::Display for Mismatch {
    fn fmt(&self, formatter: &mut fmt::Formatter) -> fmt::Result {
        formatter.write_str("not what was expected")
    }
}

impl std::error::Error for Mismatch {}

impl de::Error for Mismatch {
    fn custom<T: fmt::Display>(_: T) -> Mismatch {
        Mismatch
    }
}

/// Methods that do as `$same` does.
macro_rules! as_for {
    ($same:ident: $($method:ident)*) => {$(
        fn $method<V: Visitor<'a>>(self, visitor: V) -> Result<V::Value> {
            self.$same(visitor)
        }
    )*};
}

impl<'a> Deserializer<'a> for &'a Tree<'a> {
    type Error = Mismatch;

    fn deserialize_any<V: Visitor<'a>>(self, visitor: V) -> Result<V::Value> {
        match self {
            Tree::Null => visitor.visit_unit(),
            Tree::Bool(value) => visitor.visit_bool(*value),
            Tree::Unsigned(value) => visitor.visit_u64(*value),
            Tree::Signed(value) => visitor.visit_i64(*value),
            Tree::Float(value) => visitor.visit_f64(*value),
            Tree::Text(_) => self.deserialize_str(visitor),
            Tree::Array(_) => self.deserialize_seq(visitor),
            Tree::Object(_) => self.deserialize_map(visitor),
        }
    }

    forward_to_deserialize_any! { <W: Visitor<'a>> bool i8 i16 i32 i64 f32 f64 bytes byte_buf unit unit_struct }
    as_for!(deserialize_u64: deserialize_u8 deserialize_u16 deserialize_u32);
    as_for!(deserialize_str: deserialize_char deserialize_string deserialize_identifier);

    fn deserialize_u64<V: Visitor<'a>>(self, visitor: V) -> Result<V::Value> {
        let Tree::Unsigned(value) = self else { return Err(Mismatch) };
        visitor.visit_u64(*value)
    }

    fn deserialize_str<V: Visitor<'a>>(self, visitor: V) -> Result<V::Value> {
        let Tree::Text(text) = self else { return Err(Mismatch) };
        visitor.visit_str(text)
    }

    fn deserialize_option<V: Visitor<'a>>(self, visitor: V) -> Result<V::Value> {
        if let Tree::Null = self { visitor.visit_none() } else { visitor.visit_some(self) }
    }

    fn deserialize_newtype_struct<V: Visitor<'a>>(self, _: &str, visitor: V) -> Result<V::Value> {
        visitor.visit_newtype_struct(self)
    }

    fn deserialize_seq<V: Visitor<'a>>(self, visitor: V) -> Result<V::Value> {
        let Tree::Array(items) = self else { return Err(Mismatch) };
        visitor.visit_seq(Items(items.iter()))
    }

    fn deserialize_tuple<V: Visitor<'a>>(self, length: usize, visitor: V) -> Result<V::Value> {
        match self {
            Tree::Array(items) if items.len() == length => self.deserialize_seq(visitor),
            _ => Err(Mismatch),
        }
    }

    fn deserialize_tuple_struct<V: Visitor<'a>>(self, _: &str, length: usize, visitor: V) -> Result<V::Value> {
        self.deserialize_tuple(length, visitor)
    }

    fn deserialize_map<V: Visitor<'a>>(self, visitor: V) -> Result<V::Value> {
        let Tree::Object(items) = self else { return Err(Mismatch) };
        visitor.visit_map(Items(items.iter()))
    }

    fn deserialize_struct<V: Visitor<'a>>(self, _: &str, _: &[&str], visitor: V) -> Result<V::Value> {
        self.deserialize_map(visitor)
    }

    fn deserialize_enum<V: Visitor<'a>>(self, _: &str, _: &[&str], visitor: V) -> Result<V::Value> {
        visitor.visit_enum(Variant::of(self)?)
    }

    fn deserialize_ignored_any<V: Visitor<'a>>(self, visitor: V) -> Result<V::Value> {
        visitor.visit_unit()
    }
}

struct Items<'a>(slice::Iter<'a, Tree<'a>>);

impl<'a> SeqAccess<'a> for Items<'a> {
    type Error = Mismatch;

    fn next_element_seed<S: DeserializeSeed<'a>>(&mut self, seed: S) -> Result<Option<S::Value>> {
        self.0.next().map(|item| seed.deserialize(item)).transpose()
    }
}

impl<'a> MapAccess<'a> for Items<'a> {
    type Error = Mismatch;

    fn next_key_seed<S: DeserializeSeed<'a>>(&mut self, seed: S) -> Result<Option<S::Value>> {
        self.next_element_seed(seed)
    }

    fn next_value_seed<S: DeserializeSeed<'a>>(&mut self, seed: S) -> Result<S::Value> {
        seed.deserialize(self.0.next().ok_or(Mismatch)?)
    }
}

/// `"name"` or `{"name": content}`.
struct Variant<'a> {
    name: &'a Tree<'a>,
    content: Option<&'a Tree<'a>>,
}

impl<'a> Variant<'a> {
    fn of(tree: &'a Tree<'a>) -> Result<Variant<'a>> {
        let Tree::Object(items) = tree else { return Ok(Variant { name: tree, content: None }) };
        let [name, content] = items.as_slice() else { return Err(Mismatch) };
        Ok(Variant { name, content: Some(content) })
    }
}

impl<'a> EnumAccess<'a> for Variant<'a> {
    type Error = Mismatch;
    type Variant = Self;

    fn variant_seed<S: DeserializeSeed<'a>>(self, seed: S) -> Result<(S::Value, Self)> {
        Ok((seed.deserialize(self.name)?, self))
    }
}

impl<'a> VariantAccess<'a> for Variant<'a> {
    type Error = Mismatch;

    fn unit_variant(self) -> Result<()> {
        if let None | Some(Tree::Null) = self.content { Ok(()) } else { Err(Mismatch) }
    }

    fn newtype_variant_seed<S: DeserializeSeed<'a>>(self, seed: S) -> Result<S::Value> {
        seed.deserialize(self.content.ok_or(Mismatch)?)
    }

    fn tuple_variant<V: Visitor<'a>>(self, length: usize, visitor: V) -> Result<V::Value> {
        self.content.ok_or(Mismatch)?.deserialize_tuple(length, visitor)
    }

    fn struct_variant<V: Visitor<'a>>(self, _: &[&str], visitor: V) -> Result<V::Value> {
        self.content.ok_or(Mismatch)?.deserialize_map(visitor)
    }
}
