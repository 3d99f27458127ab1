//! Hands a table's key to serde, as a field's name, a variant's name, or the key of a map.

use serde::de::{Deserializer, Error, IntoDeserializer, Visitor};
use toml::Spanned;
use toml::de::{DeString, DeValue};

use super::{Keys, Mismatch, is_tomls_own};

pub(super) struct KeyReader<'a> {
    pub typed: &'a Spanned<DeString<'a>>,
    /// The fields or variants that it may name.
    pub names: &'static [&'static str],
    pub keys: Keys,
}

/// TOML's keys are all text, so a map whose keys are not has them parsed.
macro_rules! parse_key {
    ($($method:ident => $visit:ident),* $(,)?) => {$(
        fn $method<V: Visitor<'a>>(self, visitor: V) -> Result<V::Value, Mismatch> {
            match self.typed.get_ref().parse() {
                Ok(key) => visitor.$visit(key),
                Err(_) => Err(Mismatch::expected(&visitor)),
            }
        }
    )*};
}

impl<'a> Deserializer<'a> for KeyReader<'a> {
    type Error = Mismatch;

    fn deserialize_any<V: Visitor<'a>>(self, visitor: V) -> Result<V::Value, Mismatch> {
        visitor.visit_borrowed_str(self.keys.spelling(self.typed.get_ref(), self.names))
    }

    fn deserialize_enum<V: Visitor<'a>>(
        self,
        _: &'static str,
        variants: &'static [&'static str],
        visitor: V,
    ) -> Result<V::Value, Mismatch> {
        let name = self.keys.spelling(self.typed.get_ref(), variants);
        visitor.visit_enum(name.into_deserializer())
    }

    fn deserialize_newtype_struct<V: Visitor<'a>>(
        self,
        _: &'static str,
        visitor: V,
    ) -> Result<V::Value, Mismatch> {
        visitor.visit_newtype_struct(self)
    }

    fn deserialize_struct<V: Visitor<'a>>(
        self,
        name: &'static str,
        fields: &'static [&'static str],
        visitor: V,
    ) -> Result<V::Value, Mismatch> {
        if !is_tomls_own(name) {
            return self.deserialize_any(visitor);
        }
        let text = DeValue::String(self.typed.get_ref().clone());
        let toml = Spanned::new(self.typed.span(), text).into_deserializer();
        toml.deserialize_struct(name, fields, visitor)
            .map_err(|error| Mismatch::custom(error.message()))
    }

    parse_key! {
        deserialize_bool => visit_bool,
        deserialize_i8 => visit_i8,
        deserialize_i16 => visit_i16,
        deserialize_i32 => visit_i32,
        deserialize_i64 => visit_i64,
        deserialize_i128 => visit_i128,
        deserialize_u8 => visit_u8,
        deserialize_u16 => visit_u16,
        deserialize_u32 => visit_u32,
        deserialize_u64 => visit_u64,
        deserialize_u128 => visit_u128,
    }

    serde::forward_to_deserialize_any! {
        <W: Visitor<'a>>
        f32 f64 char str string bytes byte_buf option unit unit_struct seq tuple tuple_struct map
        identifier ignored_any
    }
}
