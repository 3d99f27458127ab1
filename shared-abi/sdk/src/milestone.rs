//! What the launcher counts to show how far a player has got.

use std::collections::BTreeMap;

use serde::{Deserialize, Serialize};

/// One step through a game, such as a level that is won. The host tells from the player's
/// [progress](crate::Effects::progress) whether it is reached. See [`Info::milestones`](crate::Info::milestones).
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Milestone {
    names: Vec<String>,
    least: i64,
}

impl Milestone {
    /// A milestone that is reached once any number, even 0, is stored under this name.
    pub fn new(name: impl Into<String>) -> Self {
        Self::any_of([name])
    }

    /// A milestone that is reached by any one of these names: for example, by a win on any
    /// difficulty.
    pub fn any_of(names: impl IntoIterator<Item = impl Into<String>>) -> Self {
        Self {
            names: names.into_iter().map(Into::into).collect(),
            least: i64::MIN,
        }
    }

    /// Requires the stored number to be at least `least`.
    pub fn at_least(self, least: i64) -> Self {
        Self { least, ..self }
    }

    /// Whether a player with this [progress](crate::Profile::progress) has reached it.
    pub fn is_reached(&self, progress: &BTreeMap<String, i64>) -> bool {
        let mut stored = self.names.iter().filter_map(|name| progress.get(name));
        stored.any(|&number| number >= self.least)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn any_stored_number_reaches_a_milestone_unless_it_asks_for_more() {
        let progress = BTreeMap::from([("cave".to_owned(), 0), ("hill/hard".to_owned(), 2)]);
        let hill = Milestone::any_of(["hill/easy", "hill/hard"]);
        for (milestone, is_reached) in [
            (Milestone::new("cave"), true),
            (Milestone::new("cave").at_least(1), false),
            (Milestone::new("hill"), false),
            (hill.clone().at_least(2), true),
            (hill.at_least(3), false),
        ] {
            assert_eq!(milestone.is_reached(&progress), is_reached, "{milestone:?}");
        }
    }
}
