//! A whole number in a file that must lie in a range.

use std::fmt;

use serde::de::{self, Unexpected, Visitor};
use serde::{Deserialize, Deserializer, Serialize};

const DESCRIPTION: &str = "a whole number from ";

/// A number from `LOW` to `HIGH`. It is checked as it is read, so the error has its line.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[serde(into = "i64")]
pub struct Within<const LOW: u32, const HIGH: u32>(pub u32);

impl<const LOW: u32, const HIGH: u32> Within<LOW, HIGH> {
    /// The number, clamped to the range.
    pub fn nearest(number: u32) -> Self {
        Self(number.clamp(LOW, HIGH))
    }
}

impl<const LOW: u32, const HIGH: u32> Default for Within<LOW, HIGH> {
    fn default() -> Self {
        Self(LOW)
    }
}

impl<const LOW: u32, const HIGH: u32> TryFrom<i64> for Within<LOW, HIGH> {
    type Error = String;

    fn try_from(number: i64) -> Result<Self, String> {
        let fitting = u32::try_from(number).ok();
        let fitting = fitting.filter(|number| (LOW..=HIGH).contains(number));
        fitting
            .map(Self)
            .ok_or_else(|| format!("this must be from {LOW} to {HIGH}, not {number}"))
    }
}

impl<const LOW: u32, const HIGH: u32> From<Within<LOW, HIGH>> for i64 {
    fn from(number: Within<LOW, HIGH>) -> Self {
        number.0.into()
    }
}

impl<'de, const LOW: u32, const HIGH: u32> Deserialize<'de> for Within<LOW, HIGH> {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        deserializer.deserialize_i64(WithinVisitor)
    }
}

struct WithinVisitor<const LOW: u32, const HIGH: u32>;

impl<const LOW: u32, const HIGH: u32> Visitor<'_> for WithinVisitor<LOW, HIGH> {
    type Value = Within<LOW, HIGH>;

    fn expecting(&self, out: &mut fmt::Formatter) -> fmt::Result {
        write!(out, "{DESCRIPTION}{LOW} to {HIGH}")
    }

    fn visit_i64<E: de::Error>(self, number: i64) -> Result<Self::Value, E> {
        Within::try_from(number).map_err(|_| E::invalid_value(Unexpected::Signed(number), &self))
    }

    fn visit_u64<E: de::Error>(self, number: u64) -> Result<Self::Value, E> {
        self.visit_i64(number.try_into().unwrap_or(i64::MAX))
    }
}

/// Recovers a `Within`'s range from its `expecting` text. That text is all that serde passes to the
/// level reader, which needs both ends for a translated message.
pub(crate) fn described_range(description: &str) -> Option<(i64, i64)> {
    let (low, high) = description.strip_prefix(DESCRIPTION)?.split_once(" to ")?;
    Some((low.parse().ok()?, high.parse().ok()?))
}
