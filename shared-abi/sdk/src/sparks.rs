//! Things that show for a moment and are gone, such as a hit, a puff of smoke or rising points.

use glam::Vec2;
use serde::de::DeserializeOwned;
use serde::{Deserialize, Deserializer, Serialize};

use crate::{ease, state};

/// What a [`Spark`] shows: usually an enum of the game's.
pub trait Fleeting: Serialize + DeserializeOwned {
    /// The ticks for which it shows.
    fn life(&self) -> u32;
}

/// The sparks on show, the oldest first. They are only for show, so saved ones that no longer fit
/// their type are dropped, and the save still opens.
#[derive(Debug, Serialize, Deserialize)]
#[serde(transparent, bound = "")]
pub struct Sparks<T: Fleeting>(#[serde(deserialize_with = "living")] Vec<Spark<T>>);

/// Reads saved sparks, without any that is older than its life.
fn living<'de, T: Fleeting, D: Deserializer<'de>>(source: D) -> Result<Vec<Spark<T>>, D::Error> {
    let mut sparks: Vec<Spark<T>> = state::or_default(source)?;
    sparks.retain(|spark| spark.age <= spark.what.life());
    Ok(sparks)
}

/// One of the [`Sparks`].
#[derive(Debug, Serialize, Deserialize)]
#[serde(bound = "")]
pub struct Spark<T: Fleeting> {
    /// What it shows.
    pub what: T,
    /// Where it began.
    pub at: Vec2,
    /// The ticks since it began.
    pub age: u32,
}

impl<T: Fleeting> Spark<T> {
    /// How far it is through its life, from 0 to 1.
    pub fn progress(&self) -> f32 {
        ease::progress(self.age, self.what.life())
    }
}

impl<T: Fleeting> Sparks<T> {
    /// Shows one more.
    pub fn add(&mut self, what: T, at: Vec2) {
        self.0.push(Spark { what, at, age: 0 });
    }

    /// Shows one in the place of any others of its variant, as for a remark.
    pub fn replace(&mut self, what: T, at: Vec2) {
        self.retain(|it| std::mem::discriminant(&it.what) != std::mem::discriminant(&what));
        self.add(what, at);
    }

    /// Keeps only those that pass the test.
    pub fn retain(&mut self, keep: impl FnMut(&Spark<T>) -> bool) {
        self.0.retain(keep);
    }

    /// Lets a tick pass, and drops those whose time is up.
    pub fn tick(&mut self) {
        self.0.retain_mut(|spark| {
            spark.age = spark.age.saturating_add(1);
            spark.age < spark.what.life()
        });
    }
}

impl<T: Fleeting> Default for Sparks<T> {
    fn default() -> Self {
        Self(Vec::new())
    }
}

impl<T: Fleeting> std::ops::Deref for Sparks<T> {
    type Target = [Spark<T>];

    fn deref(&self) -> &Self::Target {
        &self.0
    }
}
