//! A saved state as named values, which a game edits to bring it up to date.

use rmpv::Value;
use serde::de::DeserializeOwned;
use serde::{Deserialize, Serialize};

use super::layout::Layout;
use crate::{Result, codec, tr};

/// A saved state, or a part of one, as untyped values: an upgrade edits it without the old Rust
/// types.
///
/// A path such as `play.towers.0.kind` goes through fields, the places of a list, and the variant
/// that an enum holds. An `Option` adds no step. The empty path is the tree itself.
///
/// ```
/// # use igroteka_sdk::{prelude::*, state::Tree};
/// # let mut state = Tree::of(&json!({ "purse": { "pounds": 3 } }))?;
/// let pounds: u32 = state.take("purse.pounds")?;
/// state.set("purse.pence", 100 * pounds)?;
/// # assert_eq!(state.get::<Json>("")?, json!({ "purse": { "pence": 300 } }));
/// # Result::<()>::Ok(())
/// ```
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(transparent)]
pub struct Tree(Value);

impl Tree {
    /// The tree that a value is saved as.
    pub fn of(value: &impl Serialize) -> Result<Self> {
        Self::read(&super::to_bytes(value)?, None)
    }

    /// Reads a saved state. One without names is read through `layout`, the
    /// [description of its types](crate::Info::unnamed_layout).
    pub fn read(state: &[u8], layout: Option<&str>) -> Result<Self> {
        match (super::unmarked(state), layout) {
            (Some(named), _) => super::decode(named),
            (None, Some(layout)) => Ok(Self(Layout::parse(layout)?.read(state)?)),
            (None, None) => Err(tr("state-unnamed").into()),
        }
    }

    /// Whether there is a value at the path, and it is not `None`.
    pub fn has(&self, path: &str) -> bool {
        self.find(path).is_ok_and(|value| !value.is_nil())
    }

    /// The name of the variant that the enum at the path holds.
    pub fn variant(&self, path: &str) -> Result<&str> {
        let name = match self.find(path)? {
            Value::Map(entries) if entries.len() == 1 => entries[0].0.as_str(),
            unit => unit.as_str(),
        };
        name.ok_or_else(|| super::misfit(path, "expected an enum"))
    }

    /// The value at the path, as any type that it fits, `Tree` included.
    pub fn get<T: DeserializeOwned>(&self, path: &str) -> Result<T> {
        let mut bytes = Vec::new();
        rmpv::encode::write_value(&mut bytes, self.find(path)?)?;
        super::decode_part(path, &bytes)
    }

    /// Removes a field, and returns its value.
    pub fn take<T: DeserializeOwned>(&mut self, path: &str) -> Result<T> {
        let value = self.get(path)?;
        let (fields, name) = self.fields_around(path)?;
        fields.retain(|(key, _)| key.as_str() != Some(name));
        Ok(value)
    }

    /// Replaces the value at the path, or adds it as a new field.
    pub fn set(&mut self, path: &str, value: impl Serialize) -> Result<()> {
        let Self(value) = Self::of(&value)?;
        match self.find_mut(path) {
            Ok(old) => *old = value,
            Err(_) => {
                let (fields, name) = self.fields_around(path)?;
                fields.push((name.into(), value));
            }
        }
        Ok(())
    }

    /// Moves a field's value to another path.
    pub fn rename(&mut self, from: &str, to: &str) -> Result<()> {
        let value: Self = self.take(from)?;
        self.set(to, value)
    }

    /// Edits each item of the list at the path.
    pub fn for_each(
        &mut self,
        path: &str,
        mut edit: impl FnMut(&mut Self) -> Result<()>,
    ) -> Result<()> {
        let Value::Array(items) = self.find_mut(path)? else {
            return Err(super::misfit(path, "expected a list"));
        };
        items.iter_mut().try_for_each(|item| {
            let mut tree = Self(std::mem::replace(item, Value::Nil));
            let edited = edit(&mut tree);
            *item = tree.0;
            edited
        })
    }

    /// Turns the [`Packed`](super::Packed) block at the path into a plain list. `item` names the
    /// items' type in `layout`, which [describes it](crate::Info::unnamed_layout) as it was packed.
    pub fn unpack(&mut self, path: &str, layout: &str, item: &str) -> Result<()> {
        let block = self.find_mut(path)?;
        let Value::Binary(bytes) = block else {
            return Err(super::misfit(path, "expected a packed block"));
        };
        let after_version = bytes.get(1..).ok_or(codec::WRONG_TYPE)?;
        *block = Layout::parse(layout)?.read_list_of(item, after_version)?;
        Ok(())
    }

    fn find(&self, path: &str) -> Result<&Value> {
        let found = steps(path).try_fold(&self.0, |value, step| match value {
            Value::Array(items) => items.get(step.parse::<usize>().ok()?),
            Value::Map(fields) => Some(&fields[position(fields, step)?].1),
            _ => None,
        });
        found.ok_or_else(|| missing(path))
    }

    fn find_mut(&mut self, path: &str) -> Result<&mut Value> {
        let found = steps(path).try_fold(&mut self.0, |value, step| match value {
            Value::Array(items) => items.get_mut(step.parse::<usize>().ok()?),
            Value::Map(fields) => position(fields, step).map(|place| &mut fields[place].1),
            _ => None,
        });
        found.ok_or_else(|| missing(path))
    }

    /// The fields of the struct that holds the path's last step, and that step's name.
    fn fields_around<'a>(&mut self, path: &'a str) -> Result<(&mut Vec<(Value, Value)>, &'a str)> {
        let (owner, name) = path.rsplit_once('.').unwrap_or(("", path));
        match self.find_mut(owner)? {
            Value::Map(fields) => Ok((fields, name)),
            _ => Err(missing(path)),
        }
    }
}

fn steps(path: &str) -> impl Iterator<Item = &str> {
    path.split_terminator('.')
}

fn position(fields: &[(Value, Value)], name: &str) -> Option<usize> {
    fields
        .iter()
        .position(|(key, _)| key.as_str() == Some(name))
}

fn missing(path: &str) -> crate::Error {
    super::misfit(path, "there is no such field")
}
