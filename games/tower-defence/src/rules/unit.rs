//! A creature on the road: its pace, its ability, and what the towers have done to it.

use igroteka_sdk::{Vec2, Within};
use serde::{Deserialize, Serialize};

use super::{Grade, SECOND, Steps, TowerKind, share};

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
pub struct UnitId(pub u32);

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum UnitKind {
    Goblin,
    Wolf,
    Orc,
    Troll,
    Shaman,
    Knight,
    Salamander,
}

/// A kind's figures. `units.toml` describes them.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub struct Breed {
    pub health: Within<1, 100_000>,
    pub speed: Within<2, 600>,
    pub price: Within<0, 10_000>,
    pub gap: Within<1, 600>,
    pub ability: Ability,
}

type Period = Within<1, 3600>;
type Percent = Within<0, 100>;
type Boost = Within<100, 500>;

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Ability {
    Dash {
        every: Period,
        lasts: Period,
        speed: Boost,
    },
    Frenzy {
        below: Percent,
        speed: Boost,
    },
    Armour {
        blunts: Percent,
    },
    Regeneration {
        every: Period,
        heals: Percent,
    },
    Healing {
        every: Period,
        heals: Percent,
        reach: Within<1, 2000>,
    },
    Shield {
        hits: Within<1, 1000>,
    },
    Ward {
        blunts: Percent,
    },
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Unit {
    pub id: UnitId,
    pub kind: UnitKind,
    /// With the health of this wave and difficulty.
    pub breed: Breed,
    pub health: u32,
    /// From the spawn.
    pub along: f32,
    pub at: Vec2,
    pub age: Steps,
    /// Its age when its ability last blunted a hit or healed.
    pub acted: Option<Steps>,
    /// The hits that its shield has taken.
    pub absorbed: u32,
    pub poison: Option<Poison>,
    pub paralysis: Option<Paralysis>,
    pub frozen: bool,
}

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub struct Poison {
    /// In percent of its speed.
    pub slows: u32,
    pub left: Steps,
}

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub enum Paralysis {
    Held { left: Steps },
    Immune { left: Steps },
}

impl UnitKind {
    pub const ALL: [Self; 7] = [
        Self::Goblin,
        Self::Wolf,
        Self::Orc,
        Self::Troll,
        Self::Shaman,
        Self::Knight,
        Self::Salamander,
    ];

    pub fn name(self) -> &'static str {
        match self {
            Self::Goblin => "goblin",
            Self::Wolf => "wolf",
            Self::Orc => "orc",
            Self::Troll => "troll",
            Self::Shaman => "shaman",
            Self::Knight => "knight",
            Self::Salamander => "salamander",
        }
    }
}

impl Ability {
    pub fn name(self) -> &'static str {
        match self {
            Self::Dash { .. } => "dash",
            Self::Frenzy { .. } => "frenzy",
            Self::Armour { .. } => "armour",
            Self::Regeneration { .. } => "regeneration",
            Self::Healing { .. } => "healing",
            Self::Shield { .. } => "shield",
            Self::Ward { .. } => "ward",
        }
    }
}

impl Unit {
    pub(super) fn new(id: UnitId, kind: UnitKind, breed: Breed, at: Vec2) -> Self {
        Self {
            id,
            kind,
            breed,
            health: breed.health.0,
            along: 0.0,
            at,
            age: 0,
            acted: None,
            absorbed: 0,
            poison: None,
            paralysis: None,
            frozen: false,
        }
    }

    pub fn is_held(&self) -> bool {
        matches!(self.paralysis, Some(Paralysis::Held { .. }))
    }

    pub fn is_hurt(&self) -> bool {
        self.health < self.breed.health.0
    }

    /// The hits that its shield can still take.
    pub fn shield(&self) -> u32 {
        match self.breed.ability {
            Ability::Shield { hits } => hits.0.saturating_sub(self.absorbed),
            _ => 0,
        }
    }

    /// The speed, in percent of its own, that its ability gives it now.
    pub fn boost(&self) -> Option<u32> {
        let (is_on, speed) = match self.breed.ability {
            Ability::Dash {
                every,
                lasts,
                speed,
            } => (self.age % every.0 + lasts.0 >= every.0, speed),
            Ability::Frenzy { below, speed } => {
                (self.health < share(self.breed.health.0, below.0), speed)
            }
            _ => return None,
        };
        (is_on && !self.frozen && !self.is_held()).then_some(speed.0)
    }

    /// A second's distance. Only paralysis takes it below `minimum`.
    pub fn speed(&self, minimum: u32) -> f32 {
        if self.is_held() {
            return 0.0;
        }
        if self.frozen {
            return minimum as f32;
        }
        let unslowed = 100 - self.poison.map_or(0, |poison| poison.slows.min(100));
        let percents = self.boost().unwrap_or(100) as f32 * unslowed as f32;
        (self.breed.speed.0 as f32 * percents / 10_000.0).max(minimum as f32)
    }

    /// A step passes: it walks, and its poison and paralysis wear off.
    pub(super) fn walk(&mut self, minimum_speed: u32, immunity: Steps) {
        self.along += self.speed(minimum_speed) / SECOND as f32;
        self.age += 1;
        self.poison = self.poison.filter(|it| it.left > 1).map(|it| Poison {
            left: it.left - 1,
            ..it
        });
        self.paralysis = match self.paralysis {
            Some(Paralysis::Held { left: left @ 2.. }) => Some(Paralysis::Held { left: left - 1 }),
            Some(Paralysis::Held { .. }) => Some(Paralysis::Immune { left: immunity }),
            Some(Paralysis::Immune { left: left @ 2.. }) => {
                Some(Paralysis::Immune { left: left - 1 })
            }
            Some(Paralysis::Immune { .. }) | None => None,
        };
    }

    /// Restores this percentage of its full health.
    pub(super) fn heal(&mut self, percent: u32) {
        let full = self.breed.health.0;
        self.health = full.min(self.health.saturating_add(share(full, percent).max(1)));
    }

    /// Takes a tower's hit, and returns the health that it lost. No ability stops the effect.
    pub(super) fn suffer(&mut self, from: TowerKind, grade: Grade) -> u32 {
        match from {
            TowerKind::Poison => {
                let slows = self.poison.map_or(0, |it| it.slows).max(grade.slows.0);
                let left = self.poison.map_or(0, |it| it.left).max(grade.lasts.0);
                self.poison = Some(Poison { slows, left });
            }
            TowerKind::Paralysis => {
                (self.paralysis).get_or_insert(Paralysis::Held {
                    left: grade.lasts.0,
                });
            }
            TowerKind::Ice => self.frozen = true,
            TowerKind::Archer | TowerKind::Lightning | TowerKind::Fire => {}
        }
        let lost = self.soften(from, grade.damage.0).min(self.health);
        self.health -= lost;
        lost
    }

    /// What its ability leaves of the damage.
    fn soften(&mut self, from: TowerKind, damage: u32) -> u32 {
        let left = match self.breed.ability {
            _ if damage == 0 => return 0,
            Ability::Shield { .. } if self.shield() > 0 => {
                self.absorbed += 1;
                0
            }
            Ability::Armour { blunts } if !from.is_mage() => share(damage, 100 - blunts.0).max(1),
            Ability::Ward { blunts } if from.is_mage() => share(damage, 100 - blunts.0).max(1),
            _ => return damage,
        };
        self.acted = Some(self.age);
        left
    }
}
