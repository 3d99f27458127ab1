//! A windmill, whose gusts blow creatures back along the road, and a thief, who robs the player.

#![forbid(unsafe_code)]

use tower_defence_addon::prelude::*;

/// How far a gust blows a creature back, for each level of the windmill.
const PUSH: f32 = 16.0;
/// A gust also catches the creatures within this distance of its target.
const GUST: f32 = 44.0;
/// The thief takes this percentage of the player's gold, but at least a coin.
const THEFT: u32 = 1;
const MOST_STOLEN: u32 = 20;

pub struct Windmill;

impl Kinds for Windmill {
    const INFO: Info =
        Info::new("windmill", "Windmill").assets(assets!("$CARGO_MANIFEST_DIR/assets"));

    const FIGURES: &str = "
        [towers.windmill]
        delivery = 'homing'
        harm = 'magic'
        effects = ['custom']
        missile_speed = 420
        levels = [
            { price = 120, damage = 4, reload = 130, range = 150 },
            { price = 110, damage = 8, reload = 120, range = 160 },
            { price = 170, damage = 14, reload = 110, range = 170 },
        ]

        [units.thief]
        health = 40
        speed = 72
        price = 9
        gap = 56
        weakness = 'paralysis'
        ability.custom = { every = 240, on_death = true }
    ";

    /// Blows back the creatures near the target. A boss is too heavy to move.
    fn hit(tower: &Tower, target: &Creature, field: &Field, _: &mut Rng) -> Vec<Deed> {
        let is_caught = |it: &&Creature| !it.is_boss && it.at.distance(target.at) <= GUST;
        let blow_back = |it: &Creature| Deed::Move {
            creature: it.id,
            distance: -PUSH * tower.level as f32,
        };
        let caught = field.creatures.iter().filter(is_caught);
        caught.map(blow_back).collect()
    }

    /// Steals gold: the richer the player, the more.
    fn act(_thief: &Creature, field: &Field, _: &mut Rng) -> Vec<Deed> {
        if field.gold == 0 {
            return Vec::new();
        }
        let loot = (field.gold / 100 * THEFT).clamp(1, MOST_STOLEN);
        vec![Deed::Gold(-(loot as i32)), Deed::Sound("steal".into())]
    }

    /// A thief who is killed while paralysed drops some gold.
    fn die(thief: &Creature, _: &Field, rng: &mut Rng) -> Vec<Deed> {
        let purse = thief.is_held.then(|| Deed::Gold(rng.random_range(5..=15)));
        Vec::from_iter(purse)
    }
}

export_kinds!(Windmill);
