//! A whole number in a file that must lie in a range.

use serde::{Deserialize, Serialize};

/// A number from `LOW` to `HIGH`. It is checked as it is read, so the error has its line.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(try_from = "i64", into = "i64")]
pub struct Within<const LOW: u32, const HIGH: u32>(pub u32);

impl<const LOW: u32, const HIGH: u32> Within<LOW, HIGH> {
    /// The number itself, or the end of the range that it lies beyond.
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
