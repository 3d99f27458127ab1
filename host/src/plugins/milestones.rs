//! What a game has declared that the launcher should count, and a player's count of it.

use igroteka_sdk::{Milestone, Words, tr};
use serde_bytes::ByteBuf;

use super::answers::{self, MILESTONES};
use super::protocol::Answer;
use crate::Result;
use crate::storage::Progress;

/// A game's milestones. The list is never empty.
pub struct Milestones(Vec<Milestone>);

/// How far a player has got.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct MilestoneCount {
    reached: usize,
    total: usize,
}

impl Milestones {
    /// `None` if the game has declared none. An error is the game's fault.
    pub(super) fn read(declared: Answer<ByteBuf>) -> Result<Option<Self>> {
        let bytes = declared.map_err(|panic| answers::panic(&panic))?;
        if bytes.len() > MILESTONES.bytes {
            return Err(tr("milestones-too-large").with("limit", MILESTONES.bytes >> 10));
        }
        let list = answers::list(&bytes, MILESTONES)?;
        Ok((!list.is_empty()).then_some(Self(list)))
    }

    pub fn count(&self, progress: &Progress) -> MilestoneCount {
        let reached = self.0.iter().filter(|it| it.is_reached(&progress.0));
        MilestoneCount {
            reached: reached.count(),
            total: self.0.len(),
        }
    }
}

impl MilestoneCount {
    /// The share of the milestones that is reached, from 0 to 1.
    pub fn share(self) -> f32 {
        self.reached as f32 / self.total as f32
    }

    /// The count as a message, which a game may override with its own wording.
    pub fn words(self) -> Words {
        let words = tr("milestones").with("reached", self.reached);
        words.with("total", self.total)
    }
}

#[cfg(test)]
mod tests {
    use igroteka_sdk::wire;

    use super::*;
    use crate::assets::Pack;
    use crate::language::Language;

    fn read(list: Vec<Milestone>) -> Result<Option<Milestones>> {
        Milestones::read(Ok(wire::encode(list).into()))
    }

    #[test]
    fn a_declaration_has_at_most_4096_milestones_and_256_kib() {
        let many = |count| read(vec![Milestone::new("a"); count]);
        assert!(matches!(many(0), Ok(None)));
        assert!(matches!(many(4096), Ok(Some(_))));
        assert_eq!(
            many(4097).err(),
            Some(tr("answer-too-many").with("limit", 4096))
        );
        assert_eq!(
            read(vec![Milestone::new("a".repeat(256 << 10))]).err(),
            Some(tr("milestones-too-large").with("limit", 256))
        );
    }

    #[test]
    fn the_noun_agrees_with_the_total() {
        let say = |total, language| {
            Pack::of_host().say(&MilestoneCount { reached: 1, total }.words(), language)
        };
        assert_eq!(
            [1, 21].map(|it| say(it, Language::En)),
            ["1 of 1 level", "1 of 21 levels"]
        );
        assert_eq!(
            [3, 11, 21].map(|it| say(it, Language::Ru)),
            ["1 из 3 уровней", "1 из 11 уровней", "1 из 21 уровня"]
        );
    }
}
