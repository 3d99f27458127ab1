//! Data that only some objects have, stored by id: attributes, own figures, ages and fathers. A
//! world that uses none of them pays nothing.

use std::collections::BTreeMap;
use std::ops::{Deref, DerefMut};

use rustc_hash::FxHashMap;
use serde::{Deserialize, Serialize, Serializer};

use super::Figure;

/// The figures in which one creature differs from its kind.
pub type OwnFigures = BTreeMap<Figure, u32>;

#[derive(Clone, Debug, Default, Serialize, Deserialize)]
#[serde(default)]
pub struct Particulars {
    /// What add-ons have stored, by the attribute's name.
    attributes: BTreeMap<String, ById<i32>>,
    figures: BTreeMap<Figure, ById<u32>>,
    /// Kept only for a creature that has a lifespan.
    pub ages: ById<u32>,
    /// By the pregnant female's id. Kept only where heredity or an add-on will ask.
    pub(super) fathers: ById<Father>,
}

/// A male as he was at the mating.
#[derive(Clone, Debug, Serialize, Deserialize)]
pub(super) struct Father {
    pub id: u64,
    pub attributes: BTreeMap<String, i32>,
    pub figures: OwnFigures,
}

/// A map from objects' ids. It is saved in the order of the ids; nothing else may depend on its
/// iteration order.
#[derive(Clone, Debug, Deserialize)]
#[serde(transparent)]
pub struct ById<T>(FxHashMap<u64, T>);

impl Particulars {
    pub fn attribute(&self, id: u64, name: &str) -> Option<i32> {
        self.attributes.get(name)?.get(&id).copied()
    }

    pub fn attributes_of(&self, id: u64) -> impl Iterator<Item = (&str, i32)> {
        let all = self.attributes.iter();
        all.filter_map(move |(name, values)| Some((name.as_str(), *values.get(&id)?)))
    }

    /// An attribute's value on every object that has it.
    pub fn values_of(&self, attribute: &str) -> impl Iterator<Item = i32> {
        let values = self.attributes.get(attribute).into_iter();
        values.flat_map(|values| values.values().copied())
    }

    pub fn set_attribute(&mut self, id: u64, name: &str, value: i32) {
        let values = self.attributes.entry(name.to_owned()).or_default();
        values.insert(id, value);
    }

    /// The creatures that have their own value of a figure, if there are any.
    #[inline]
    pub(super) fn own(&self, figure: Figure) -> Option<&ById<u32>> {
        match self.figures.is_empty() {
            true => None,
            false => self.figures.get(&figure).filter(|it| !it.is_empty()),
        }
    }

    pub fn figures_of(&self, id: u64) -> impl Iterator<Item = (Figure, u32)> {
        let all = self.figures.iter();
        all.filter_map(move |(&figure, values)| Some((figure, *values.get(&id)?)))
    }

    /// Sets a creature's own value of a figure. With `None`, its kind's value applies again.
    pub fn set_figure(&mut self, id: u64, figure: Figure, value: Option<u32>) {
        let values = self.figures.entry(figure).or_default();
        match value {
            Some(value) => values.insert(id, value),
            None => values.remove(&id),
        };
    }

    pub(super) fn note_father(&mut self, mother: u64, id: u64) {
        let attributes = self.attributes_of(id);
        let father = Father {
            id,
            attributes: attributes.map(|(name, it)| (name.to_owned(), it)).collect(),
            figures: self.figures_of(id).collect(),
        };
        self.fathers.insert(mother, father);
    }

    pub(super) fn forget(&mut self, id: u64) {
        self.attributes.values_mut().for_each(|it| it.forget(id));
        self.figures.values_mut().for_each(|it| it.forget(id));
        self.ages.forget(id);
        self.fathers.forget(id);
    }

    pub(super) fn is_valid(&self) -> bool {
        let fits = |(figure, value): (&Figure, &u32)| figure.range().contains(value);
        let all_fit = |(figure, values): (&Figure, &ById<u32>)| {
            values.values().all(|value| fits((figure, value)))
        };
        self.figures.iter().all(all_fit)
            && self.fathers.values().flat_map(|it| &it.figures).all(fits)
    }
}

impl<T> ById<T> {
    #[inline]
    pub(super) fn forget(&mut self, id: u64) {
        if !self.is_empty() {
            self.remove(&id);
        }
    }
}

impl<T> Default for ById<T> {
    fn default() -> Self {
        Self(FxHashMap::default())
    }
}

impl<T> Deref for ById<T> {
    type Target = FxHashMap<u64, T>;

    fn deref(&self) -> &Self::Target {
        &self.0
    }
}

impl<T> DerefMut for ById<T> {
    fn deref_mut(&mut self) -> &mut Self::Target {
        &mut self.0
    }
}

impl<T: Serialize> Serialize for ById<T> {
    fn serialize<S: Serializer>(&self, out: S) -> Result<S::Ok, S::Error> {
        BTreeMap::from_iter(&self.0).serialize(out)
    }
}
