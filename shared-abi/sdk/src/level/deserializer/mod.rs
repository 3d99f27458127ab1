//! Hands a [`Node`] to serde, so that a derived type gets the same errors as one read by hand.

mod access;
mod key;
mod mismatch;

use std::marker::PhantomData;

use access::{Entries, Entry, Items};
use mismatch::Mismatch;
use serde::de::{DeserializeOwned, DeserializeSeed, Deserializer, IntoDeserializer, Visitor};
use toml::de::DeValue;

use super::{Error, Node};
use crate::tr;

type Names = &'static [&'static str];
type Result<T, E = Mismatch> = std::result::Result<T, E>;

/// How a file's keys and names are matched with a type's fields and variants.
#[derive(Clone, Copy, PartialEq)]
pub(super) enum Keys {
    /// In any letter case, and a key that is no field is refused.
    Checked,
    /// The type gets every key as it was typed.
    AsTyped,
}

impl Keys {
    pub fn are_same(self, typed: &str, name: &str) -> bool {
        match self {
            Self::Checked => typed.eq_ignore_ascii_case(name),
            Self::AsTyped => typed == name,
        }
    }

    /// The name among `names` that matches `typed`, or else `typed` itself.
    fn spelling(self, typed: &str, names: Names) -> &str {
        let name = names.iter().find(|name| self.are_same(typed, name));
        name.unwrap_or(&typed)
    }
}

/// Whether a struct is `toml::Spanned` or a TOML date, which only TOML's own deserializer can fill.
fn is_tomls_own(name: &str) -> bool {
    name.starts_with("$__")
}

#[derive(Clone, Copy)]
pub(super) struct Reader<'a> {
    node: Node<'a>,
    keys: Keys,
}

impl<'a> Reader<'a> {
    pub fn new(node: Node<'a>, keys: Keys) -> Self {
        Self { node, keys }
    }

    pub fn read<T: DeserializeOwned>(self) -> Result<T, Error> {
        self.read_seed(PhantomData)
    }

    /// Every value is read through here, so an error points at the innermost value that is wrong.
    fn read_seed<S: DeserializeSeed<'a>>(self, seed: S) -> Result<S::Value, Error> {
        seed.deserialize(self).map_err(|it| it.at(self.node))
    }

    /// The entries of a table, whose keys may be these fields or variants.
    fn entries(self, names: Names) -> Vec<Entry<'a>> {
        let entry = |(key, node)| Entry {
            key,
            names,
            value: Self { node, ..self },
        };
        self.node.entries().map(entry).collect()
    }

    fn toml(self) -> toml::de::ValueDeserializer<'a> {
        self.node.value.clone().into_deserializer()
    }

    fn toml_error(self, error: &toml::de::Error) -> Mismatch {
        let inner = error.span().filter(|span| !span.is_empty());
        let offset = inner.map_or(self.node.offset(), |span| span.start);
        self.node
            .file
            .error_at(offset, error.message().into())
            .into()
    }

    /// A variant with data is a table whose one key is the variant's name.
    fn variant(self, variants: Names) -> Result<Entry<'a>, Error> {
        let entries = self.entries(variants);
        let with_origin = |is_in_file| {
            entries
                .iter()
                .find(|it| it.value.node.is_in_file() == is_in_file)
        };
        match (&entries[..], with_origin(true), with_origin(false)) {
            ([only], ..) => Ok(*only),
            // The file names one variant, and the defaults beneath it another.
            (_, Some(given), Some(default)) => {
                let (typed, allowed) = (given.key.get_ref(), default.key.get_ref());
                Err(self.node.must_be_one_of(typed, &[allowed]))
            }
            _ => Err(self
                .node
                .must(tr("must-be-choice").with("names", variants.join(", ")))),
        }
    }
}

impl<'a> Deserializer<'a> for Reader<'a> {
    type Error = Mismatch;

    fn deserialize_any<V: Visitor<'a>>(self, visitor: V) -> Result<V::Value> {
        match self.node.value.get_ref() {
            DeValue::String(text) => visitor.visit_borrowed_str(text),
            DeValue::Boolean(flag) => visitor.visit_bool(*flag),
            DeValue::Integer(integer) => visit_integer(integer.as_str(), integer.radix(), visitor),
            DeValue::Float(float) => visitor.visit_f64(float.as_str().parse().unwrap_or(f64::NAN)),
            DeValue::Array(_) => visitor.visit_seq(Items {
                rest: self.node.items(),
                keys: self.keys,
            }),
            DeValue::Table(_) => visitor.visit_map(Entries::new(self.entries(&[]))),
            DeValue::Datetime(_) => {
                let mismatch = Mismatch::expected(&visitor);
                let date = self.toml().deserialize_any(visitor);
                date.map_err(|_| mismatch)
            }
        }
    }

    fn deserialize_struct<V: Visitor<'a>>(
        self,
        name: &'static str,
        fields: Names,
        visitor: V,
    ) -> Result<V::Value> {
        if is_tomls_own(name) {
            let value = self.toml().deserialize_struct(name, fields, visitor);
            return value.map_err(|error| self.toml_error(&error));
        }
        if self.keys == Keys::AsTyped || !self.node.value.get_ref().is_table() {
            return self.deserialize_any(visitor);
        }
        let node = self.node.table_with(fields)?.node;
        let mut entries = Self { node, ..self }.entries(fields);
        // The only other key that has passed the check is the document's title.
        entries.retain(|it| fields.contains(&self.keys.spelling(it.key.get_ref(), fields)));
        visitor.visit_map(Entries::new(entries))
    }

    fn deserialize_enum<V: Visitor<'a>>(
        self,
        _: &'static str,
        variants: Names,
        visitor: V,
    ) -> Result<V::Value> {
        match self.node.value.get_ref().as_str() {
            Some(typed) => {
                visitor.visit_enum(self.keys.spelling(typed, variants).into_deserializer())
            }
            None => visitor.visit_enum(self.variant(variants)?),
        }
    }

    fn deserialize_tuple<V: Visitor<'a>>(self, count: usize, visitor: V) -> Result<V::Value> {
        self.deserialize_any(visitor)
            .map_err(|mismatch| match mismatch {
                Mismatch::Expected(_) => {
                    let message = tr("must-have-items").with("count", count);
                    self.node.must(message).into()
                }
                other => other,
            })
    }

    fn deserialize_tuple_struct<V: Visitor<'a>>(
        self,
        _: &'static str,
        count: usize,
        visitor: V,
    ) -> Result<V::Value> {
        self.deserialize_tuple(count, visitor)
    }

    fn deserialize_option<V: Visitor<'a>>(self, visitor: V) -> Result<V::Value> {
        visitor.visit_some(self)
    }

    fn deserialize_newtype_struct<V: Visitor<'a>>(
        self,
        _: &'static str,
        visitor: V,
    ) -> Result<V::Value> {
        visitor.visit_newtype_struct(self)
    }

    serde::forward_to_deserialize_any! {
        <W: Visitor<'a>>
        bool i8 i16 i32 i64 i128 u8 u16 u32 u64 u128 f32 f64 char str string bytes byte_buf unit
        unit_struct seq map identifier ignored_any
    }
}

/// Offers an integer as the narrowest type that holds it, which the most visitors accept.
fn visit_integer<'a, V: Visitor<'a>>(digits: &str, radix: u32, visitor: V) -> Result<V::Value> {
    if let Ok(number) = i64::from_str_radix(digits, radix) {
        visitor.visit_i64(number)
    } else if let Ok(number) = u64::from_str_radix(digits, radix) {
        visitor.visit_u64(number)
    } else if let Ok(number) = i128::from_str_radix(digits, radix) {
        visitor.visit_i128(number)
    } else if let Ok(number) = u128::from_str_radix(digits, radix) {
        visitor.visit_u128(number)
    } else {
        Err(Mismatch::expected(&visitor))
    }
}
