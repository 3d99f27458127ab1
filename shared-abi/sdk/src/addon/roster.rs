//! The game's side of a [`Protocol`]: which add-ons there are, calls to them, and their faults.

use std::fmt;
use std::marker::PhantomData;

use abi_stable::std_types::RVec;
use igroteka_abi::extension::Conversation;
use serde::de::DeserializeOwned;
use serde::{Deserialize, Serialize};
use xxhash_rust::xxh3::xxh3_64_with_seed;

use super::{Addon, Answer, Protocol};
use crate::{Effects, Words, tr};

/// The add-ons of one run. Keep it in the state, and [`resume`](Self::resume) it after a load.
///
/// An add-on that panics or is [blamed](Self::blame) is not asked again, and the run goes on.
#[derive(Serialize, Deserialize)]
#[serde(bound = "")]
pub struct Roster<P> {
    members: Vec<Member>,
    #[serde(skip)]
    protocol: PhantomData<P>,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
struct Member {
    id: String,
    /// Each add-on has its own seed, so that installing one does not change another's random
    /// numbers.
    seed: u64,
    calls: u64,
    standing: Standing,
    #[serde(skip)]
    link: Link,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
enum Standing {
    Good,
    /// The add-on failed for this cause, and the player has not been told yet.
    Failed(Words),
    Dismissed,
}

/// The add-on's table of functions. It is not saved, so all links compare equal.
#[derive(Clone, Copy, Default)]
struct Link(Option<&'static Conversation>);

impl<P: Protocol> Roster<P> {
    /// Takes the [installed add-ons](crate::Setup::addons), and the run's seed.
    pub fn new(addons: &[Addon], seed: u64) -> Self {
        let member = |addon: &Addon| Member {
            id: addon.id.to_string(),
            seed: xxh3_64_with_seed(addon.id.as_bytes(), seed),
            calls: 0,
            standing: Standing::Good,
            link: Link(addon.table()),
        };
        Self {
            members: addons.iter().map(member).collect(),
            protocol: PhantomData,
        }
    }

    /// Reconnects to the installed add-ons after a load, and drops those that are gone.
    pub fn resume(&mut self, addons: &[Addon]) {
        self.members.retain_mut(|member| {
            let addon = addons.iter().find(|it| it.id.as_str() == member.id);
            member.link = Link(addon.and_then(Addon::table));
            addon.is_some()
        });
    }

    /// Whether this add-on is in the run.
    pub fn has(&self, id: &str) -> bool {
        self.members.iter().any(|member| member.id == id)
    }

    /// Calls `admit` with each add-on's id and declaration, in the order of the ids. If `admit`
    /// returns an error, that add-on has failed and is not asked again.
    pub fn admit(&mut self, mut admit: impl FnMut(&str, P::Declaration) -> Result<(), Words>) {
        for member in &mut self.members {
            let declared = member.receive(|table| (table.declare)());
            if let Err(cause) = declared.and_then(|it| admit(&member.id, it)) {
                member.standing = Standing::Failed(cause);
            }
        }
    }

    /// Sends a call to an add-on and returns its answer. `None` if the add-on is absent or has
    /// failed.
    pub fn ask(&mut self, id: &str, call: &P::Call) -> Option<P::Answer> {
        let member = self.in_good_standing(id)?;
        let seed = member.seed.wrapping_add(member.calls);
        member.calls = member.calls.saturating_add(1);
        let call = rmp_serde::to_vec_named(call).expect("a call is plain data");
        let answer = member.receive(|table| (table.answer)(call[..].into(), seed));
        answer.map_err(|cause| self.blame(id, cause)).ok()
    }

    /// Marks an add-on as failed, for an answer that the game does not allow. It is not asked
    /// again.
    pub fn blame(&mut self, id: &str, cause: Words) {
        if let Some(member) = self.in_good_standing(id) {
            member.standing = Standing::Failed(cause);
        }
    }

    /// The faults that the player has yet to be told of, each with its add-on's id.
    pub fn faults(&self) -> impl Iterator<Item = (&str, Words)> {
        self.members.iter().filter_map(|member| {
            let Standing::Failed(cause) = &member.standing else {
                return None;
            };
            let words = tr("addon-left-out").with("id", member.id.as_str());
            Some((member.id.as_str(), words.with("cause", cause.clone())))
        })
    }

    /// Tells the player of each fault, once. Call it in every tick.
    pub fn tell_faults(&mut self, effects: &mut Effects) {
        (self.faults()).for_each(|(id, words)| effects.blame(id, words));
        for member in &mut self.members {
            if matches!(member.standing, Standing::Failed(_)) {
                member.standing = Standing::Dismissed;
            }
        }
    }

    /// For [`Game::needs`](crate::Game::needs): the add-ons that have been asked anything, and those
    /// of which `is_present` finds something in the state.
    pub fn needs(&self, is_present: impl Fn(&str) -> bool) -> Vec<String> {
        let members = self.members.iter();
        let needed = members.filter(|it| it.calls > 0 || is_present(&it.id));
        needed.map(|member| member.id.clone()).collect()
    }

    fn in_good_standing(&mut self, id: &str) -> Option<&mut Member> {
        (self.members.iter_mut()).find(|it| it.id == id && it.standing == Standing::Good)
    }
}

impl Member {
    fn receive<T: DeserializeOwned>(
        &self,
        call: impl FnOnce(&Conversation) -> Answer<RVec<u8>>,
    ) -> Result<T, Words> {
        let table = self.link.0.ok_or_else(|| tr("addon-mute"))?;
        let bytes = (call(table).into_result()).map_err(|cause| cause.into_string())?;
        rmp_serde::from_slice(&bytes)
            .map_err(|cause| tr("addon-garbled").with("cause", cause.to_string()))
    }
}

// Deriving these traits would demand them of `P` too, which is only a marker type.

impl<P> Default for Roster<P> {
    fn default() -> Self {
        Self {
            members: Vec::new(),
            protocol: PhantomData,
        }
    }
}

impl<P> Clone for Roster<P> {
    fn clone(&self) -> Self {
        Self {
            members: self.members.clone(),
            protocol: PhantomData,
        }
    }
}

impl<P> PartialEq for Roster<P> {
    fn eq(&self, other: &Self) -> bool {
        self.members == other.members
    }
}

impl<P> fmt::Debug for Roster<P> {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        self.members.fmt(out)
    }
}

impl PartialEq for Link {
    fn eq(&self, _: &Self) -> bool {
        true
    }
}

impl fmt::Debug for Link {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        out.write_str("..")
    }
}
