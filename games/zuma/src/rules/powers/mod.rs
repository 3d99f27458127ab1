//! The power-ups of a round: which can appear, and asking one what it does.

mod built_in;
mod check;

use std::ops::RangeInclusive;

use igroteka_sdk::addon::{Addon, Roster};
use igroteka_sdk::prelude::*;
use zuma_addon::{Call, Deed, Zuma};

const WEIGHT: RangeInclusive<u32> = 1..=100;

/// The id of the add-on that provides a power-up.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct PowerId(pub String);

/// A timed effect of a power-up.
#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct Boost {
    pub power: PowerId,
    pub lasts: u32,
    pub ticks_left: u32,
}

/// The power-ups of one round. The default has none, as in the classic levels.
#[derive(Clone, Debug, Default, Serialize, Deserialize)]
pub struct Powers {
    pub roster: Roster<Zuma>,
    /// The power-ups that can appear, each with its weight.
    pool: Vec<(PowerId, u32)>,
}

impl PowerId {
    pub fn built_in() -> [Self; 5] {
        built_in::all().map(|addon| Self(addon.id.to_string()))
    }

    pub fn is_built_in(&self) -> bool {
        built_in::all().iter().any(|it| it.id.as_str() == self.0)
    }

    /// The name of its badge, of its sound, and of the message that is its title.
    pub fn asset(&self) -> String {
        match self.is_built_in() {
            true => format!("power-{}", self.0),
            false => format!("{}:power", self.0),
        }
    }

    /// The name of one of the power-up's sprites, with the add-on's prefix if it needs one.
    pub fn sprite(&self, name: &str) -> String {
        match self.is_built_in() {
            true => name.to_owned(),
            false => format!("{}:{name}", self.0),
        }
    }
}

impl Boost {
    pub fn new(power: &PowerId, lasts: u32) -> Self {
        Self {
            power: power.clone(),
            lasts,
            ticks_left: lasts,
        }
    }
}

impl Powers {
    /// A power-up appears each time that this many balls of the supply have burst.
    pub const EVERY: u32 = 14;
    /// The ticks for which a power-up stays on its ball.
    pub const LIFE: u32 = 18 * TICKS_PER_SECOND;

    /// The built-in power-ups and the installed ones.
    pub fn new(installed: &[Addon], seed: u64) -> Self {
        let mut roster = Roster::<Zuma>::new(&with_built_in(installed), seed);
        let mut pool: Vec<(PowerId, u32)> = Vec::new();
        roster.admit(|id, declared| {
            if pool.iter().any(|(taken, _)| taken.0 == id) {
                return Err(tr("power-id-taken"));
            }
            if !WEIGHT.contains(&declared.weight) {
                return Err(tr("power-weight").with("most", *WEIGHT.end()));
            }
            pool.push((PowerId(id.to_owned()), declared.weight));
            Ok(())
        });
        Self { roster, pool }
    }

    /// Reconnects to the add-ons after a load. A power-up that has been uninstalled appears no more.
    pub fn resume(&mut self, installed: &[Addon]) {
        self.roster.resume(&with_built_in(installed));
        self.pool.retain(|(id, _)| self.roster.has(&id.0));
    }

    pub fn ids(&self) -> impl Iterator<Item = &PowerId> {
        self.pool.iter().map(|(id, _)| id)
    }

    /// The ids of the installed add-ons that a save needs: those that have fired or are on a ball.
    pub fn needs(&self, on_balls: &[&PowerId]) -> Vec<String> {
        let mut ids = self.roster.needs(|id| on_balls.iter().any(|it| it.0 == id));
        ids.retain(|id| !PowerId(id.clone()).is_built_in());
        ids
    }

    pub fn choose(&self, rng: &mut Rng) -> Option<PowerId> {
        let chosen = self.pool.choose_weighted(rng, |(_, weight)| *weight);
        chosen.ok().map(|(id, _)| id.clone())
    }

    /// Asks a power-up for its deeds. One that fails does nothing, and appears no more.
    pub fn fire(&mut self, id: &PowerId, call: &Call) -> Vec<Deed> {
        if let Some(deeds) = self.roster.ask(&id.0, call) {
            match check::check(&deeds, &call.field) {
                Ok(()) => return deeds,
                Err(cause) => self.roster.blame(&id.0, cause),
            }
        }
        self.pool.retain(|(other, _)| other != id);
        Vec::new()
    }
}

fn with_built_in(installed: &[Addon]) -> Vec<Addon> {
    [&built_in::all(), installed].concat()
}
