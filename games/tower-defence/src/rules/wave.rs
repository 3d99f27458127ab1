//! A wave: which creatures come, and in what order.

use std::collections::BTreeMap;
use std::ops::RangeInclusive;

use igroteka_sdk::{Words, tr};
use serde::{Deserialize, Serialize};

use super::Kind;

pub(super) const CREATURES: RangeInclusive<u32> = 10..=50;

/// How many there are of each kind.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(transparent)]
pub struct Wave(BTreeMap<Kind, u16>);

impl FromIterator<(Kind, u16)> for Wave {
    fn from_iter<I: IntoIterator<Item = (Kind, u16)>>(groups: I) -> Self {
        Self(groups.into_iter().collect())
    }
}

impl Wave {
    pub fn groups(&self) -> impl Iterator<Item = (Kind, u16)> {
        let groups = self.0.iter().map(|(&kind, &count)| (kind, count));
        groups.filter(|&(_, count)| count > 0)
    }

    pub fn kinds(&self) -> impl Iterator<Item = Kind> {
        self.groups().map(|(kind, _)| kind)
    }

    /// The wave's creature, unless the wave is mixed.
    pub fn only_kind(&self) -> Option<Kind> {
        self.kinds().next().filter(|_| self.kinds().count() == 1)
    }

    pub fn size(&self) -> u32 {
        self.groups().map(|(_, count)| u32::from(count)).sum()
    }

    /// The creatures in marching order. Each kind is spread evenly, so that healers walk among the
    /// rest.
    pub fn column(&self) -> Vec<Kind> {
        let mut places = Vec::from_iter(self.groups().flat_map(|(kind, count)| {
            (0..count).map(move |one| ((f32::from(one) + 0.5) / f32::from(count), kind))
        }));
        places.sort_by(|a, b| a.0.total_cmp(&b.0));
        places.into_iter().map(|(_, kind)| kind).collect()
    }

    pub(super) fn check(&self, is_final: bool) -> Result<(), Words> {
        if !CREATURES.contains(&self.size()) {
            let cause = tr("mistake-wave-size").with("count", self.size());
            return Err(cause
                .with("least", *CREATURES.start())
                .with("most", *CREATURES.end()));
        }
        match (self.groups().count() > 1, is_final) {
            (true, false) => Err(tr("mistake-wave-mixed")),
            (false, true) => Err(tr("mistake-wave-unmixed")),
            _ => Ok(()),
        }
    }
}
