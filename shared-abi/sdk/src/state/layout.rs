//! Reads bincode, which has no names, through a description of the types that wrote it.

use std::collections::BTreeMap;

use bincode::Decode;
use rmpv::Value;
use serde::Deserialize;

use crate::Result;
use crate::codec::{BINCODE, WRONG_TYPE};

/// The limit on nesting, so that a damaged state of a recursive type cannot overflow the stack.
const DEEPEST: u32 = 128;

#[derive(Deserialize)]
pub struct Layout {
    root: Type,
    types: BTreeMap<String, Type>,
}

#[derive(Deserialize)]
#[serde(rename_all = "lowercase")]
enum Type {
    Unit,
    Bool,
    U8,
    U16,
    U32,
    U64,
    I8,
    I16,
    I32,
    I64,
    F32,
    F64,
    Char,
    String,
    Bytes,
    Option(Box<Type>),
    List(Box<Type>),
    /// A list whose bytes become, unchanged, a [`Packed`](super::Packed) block of version 1.
    Packed(Box<Type>),
    Map(Box<Type>, Box<Type>),
    Tuple(Vec<Type>),
    Array(Box<Type>, usize),
    Struct(Vec<(String, Type)>),
    /// Each variant's name, and what it holds if it holds anything.
    Enum(Vec<(String, Option<Type>)>),
    /// One of [`Layout::types`].
    #[serde(untagged)]
    Named(String),
}

struct Reader<'a> {
    layout: &'a Layout,
    rest: &'a [u8],
    depth: u32,
}

impl Layout {
    pub fn parse(json: &str) -> Result<Self> {
        Ok(serde_json::from_str(json)?)
    }

    pub fn read(&self, bytes: &[u8]) -> Result<Value> {
        self.read_as(&self.root, bytes)
    }

    pub fn read_list_of(&self, item: &str, bytes: &[u8]) -> Result<Value> {
        self.read_as(&Type::List(Box::new(Type::Named(item.to_owned()))), bytes)
    }

    fn read_as(&self, root: &Type, bytes: &[u8]) -> Result<Value> {
        let mut reader = Reader {
            layout: self,
            rest: bytes,
            depth: 0,
        };
        let value = reader.value(root).filter(|_| reader.rest.is_empty());
        Ok(value.ok_or(WRONG_TYPE)?)
    }
}

impl Reader<'_> {
    fn value(&mut self, of: &Type) -> Option<Value> {
        Some(match of {
            Type::Unit => Value::Nil,
            Type::Bool => self.next::<bool>()?.into(),
            Type::U8 => self.next::<u8>()?.into(),
            Type::U16 => self.next::<u16>()?.into(),
            Type::U32 => self.next::<u32>()?.into(),
            Type::U64 => self.next::<u64>()?.into(),
            Type::I8 => self.next::<i8>()?.into(),
            Type::I16 => self.next::<i16>()?.into(),
            Type::I32 => self.next::<i32>()?.into(),
            Type::I64 => self.next::<i64>()?.into(),
            Type::F32 => self.next::<f32>()?.into(),
            Type::F64 => self.next::<f64>()?.into(),
            Type::Char => self.next::<char>()?.to_string().into(),
            Type::String => self.next::<String>()?.into(),
            Type::Bytes => self.next::<Vec<u8>>()?.into(),
            Type::Option(inner) => match self.next()? {
                true => self.value(inner)?,
                false => Value::Nil,
            },
            Type::List(item) => Value::Array(self.counted(|it| it.value(item))?),
            Type::Packed(item) => {
                let start = self.rest;
                self.counted(|it| it.value(item).map(drop))?;
                Value::Binary([&[1], &start[..start.len() - self.rest.len()]].concat())
            }
            Type::Map(key, value) => {
                Value::Map(self.counted(|it| Some((it.value(key)?, it.value(value)?)))?)
            }
            Type::Tuple(items) => Value::Array(Option::from_iter(
                items.iter().map(|item| self.value(item)),
            )?),
            Type::Array(item, length) => {
                Value::Array(Option::from_iter((0..*length).map(|_| self.value(item)))?)
            }
            Type::Struct(fields) => Value::Map(Option::from_iter(
                fields.iter().map(|(name, of)| self.field(name, of)),
            )?),
            Type::Enum(variants) => match variants.get(self.next::<u32>()? as usize)? {
                (name, Some(content)) => Value::Map(vec![self.field(name, content)?]),
                (name, None) => name.as_str().into(),
            },
            Type::Named(name) => self.named(name)?,
        })
    }

    fn field(&mut self, name: &str, of: &Type) -> Option<(Value, Value)> {
        Some((name.into(), self.value(of)?))
    }

    fn named(&mut self, name: &str) -> Option<Value> {
        let of = self
            .layout
            .types
            .get(name)
            .filter(|_| self.depth < DEEPEST)?;
        self.depth += 1;
        let value = self.value(of);
        self.depth -= 1;
        value
    }

    /// Reads a count, and so many items. A count that the remaining bytes cannot hold is damage.
    fn counted<T>(&mut self, mut item: impl FnMut(&mut Self) -> Option<T>) -> Option<Vec<T>> {
        let count = self
            .next()
            .filter(|&count: &usize| count <= self.rest.len())?;
        (0..count).map(|_| item(self)).collect()
    }

    fn next<T: Decode<()>>(&mut self) -> Option<T> {
        let (value, length) = bincode::decode_from_slice(self.rest, BINCODE).ok()?;
        self.rest = &self.rest[length..];
        Some(value)
    }
}
