//! Hands serde the parts of a list, a table or a variant, one at a time.

use serde::de::{
    DeserializeSeed, Deserializer, EnumAccess, MapAccess, SeqAccess, VariantAccess, Visitor,
};
use toml::Spanned;
use toml::de::{DeString, DeValue};

use super::key::KeyReader;
use super::{Keys, Mismatch, Names, Reader, Result};
use crate::level::{Error, Node};
use crate::tr;

/// A list's remaining items.
pub(super) struct Items<I> {
    pub rest: I,
    pub keys: Keys,
}

impl<'a, I: Iterator<Item = Node<'a>>> SeqAccess<'a> for Items<I> {
    type Error = Mismatch;

    fn next_element_seed<S: DeserializeSeed<'a>>(&mut self, seed: S) -> Result<Option<S::Value>> {
        let item = self.rest.next().map(|node| Reader::new(node, self.keys));
        Ok(item.map(|item| item.read_seed(seed)).transpose()?)
    }
}

/// A key and its value.
#[derive(Clone, Copy)]
pub(super) struct Entry<'a> {
    pub key: &'a Spanned<DeString<'a>>,
    /// The fields or variants that the key may name.
    pub names: Names,
    pub value: Reader<'a>,
}

impl<'a> Entry<'a> {
    fn read_key<S: DeserializeSeed<'a>>(self, seed: S) -> Result<S::Value, Error> {
        let key = KeyReader {
            typed: self.key,
            names: self.names,
            keys: self.value.keys,
        };
        seed.deserialize(key)
            .map_err(|it| it.at_key_of(self.value.node))
    }
}

/// A table's remaining entries.
pub(super) struct Entries<'a> {
    rest: std::vec::IntoIter<Entry<'a>>,
    current: Option<Entry<'a>>,
}

impl<'a> Entries<'a> {
    pub fn new(entries: Vec<Entry<'a>>) -> Self {
        Self {
            rest: entries.into_iter(),
            current: None,
        }
    }
}

impl<'a> MapAccess<'a> for Entries<'a> {
    type Error = Mismatch;

    fn next_key_seed<S: DeserializeSeed<'a>>(&mut self, seed: S) -> Result<Option<S::Value>> {
        self.current = self.rest.next();
        Ok(self.current.map(|it| it.read_key(seed)).transpose()?)
    }

    fn next_value_seed<S: DeserializeSeed<'a>>(&mut self, seed: S) -> Result<S::Value> {
        let entry = self.current.expect("serde asks for a key before its value");
        Ok(entry.value.read_seed(seed)?)
    }
}

impl<'a> EnumAccess<'a> for Entry<'a> {
    type Error = Mismatch;
    type Variant = Reader<'a>;

    fn variant_seed<S: DeserializeSeed<'a>>(self, seed: S) -> Result<(S::Value, Reader<'a>)> {
        Ok((self.read_key(seed)?, self.value))
    }
}

impl<'a> VariantAccess<'a> for Reader<'a> {
    type Error = Mismatch;

    fn unit_variant(self) -> Result<()> {
        match self.node.value.get_ref() {
            DeValue::Table(table) if table.is_empty() => Ok(()),
            DeValue::Array(items) if items.is_empty() => Ok(()),
            _ => Err(self.node.must(tr("must-be-bare")).into()),
        }
    }

    fn newtype_variant_seed<S: DeserializeSeed<'a>>(self, seed: S) -> Result<S::Value> {
        Ok(self.read_seed(seed)?)
    }

    fn tuple_variant<V: Visitor<'a>>(self, count: usize, visitor: V) -> Result<V::Value> {
        let variant = self.deserialize_tuple(count, visitor);
        Ok(variant.map_err(|it| it.at(self.node))?)
    }

    fn struct_variant<V: Visitor<'a>>(self, fields: Names, visitor: V) -> Result<V::Value> {
        let variant = self.deserialize_struct("", fields, visitor);
        Ok(variant.map_err(|it| it.at(self.node))?)
    }
}
