//! A tollhouse, which takes gold from those that it hits, and an imp, who jumps ahead.

use tower_defence_addon::prelude::*;

struct Toll;

impl Kinds for Toll {
    const INFO: Info =
        Info::new("my-plugin", "My plugin").assets(assets!("$CARGO_MANIFEST_DIR/assets"));

    // Two add-ons cannot share the name of a kind, so give these names of your own. Without
    // `looks_like`, a kind is drawn from this add-on's sprites.
    const FIGURES: &str = "
        [towers.tollhouse]
        looks_like = 'archer'
        tint = [255, 220, 110]
        delivery = 'homing'
        harm = 'arrow'
        effects = ['custom']
        missile_speed = 600
        levels = [
            { price = 120, damage = 6, reload = 90, range = 150 },
            { price = 120, damage = 12, reload = 80, range = 160 },
            { price = 180, damage = 20, reload = 70, range = 170 },
        ]

        [units.imp]
        looks_like = 'goblin'
        tint = [255, 130, 130]
        health = 30
        speed = 56
        price = 9
        gap = 50
        ability.custom = { every = 180 }
    ";

    /// Runs at each hit of a tower that has `custom` among its effects.
    fn hit(tower: &Tower, target: &Creature, _: &Field, _: &mut Rng) -> Vec<Deed> {
        let coin = Deed::Show {
            sprite: "coin".into(),
            at: target.at,
        };
        let toll = Deed::Gold(tower.level as i32);
        vec![toll, coin, Deed::Sound("toll".into())]
    }

    /// Runs as often as the creature's `ability.custom.every` says.
    fn act(imp: &Creature, _: &Field, rng: &mut Rng) -> Vec<Deed> {
        vec![Deed::Move {
            creature: imp.id,
            distance: rng.random_range(20.0..90.0),
        }]
    }
}

export_kinds!(Toll);
