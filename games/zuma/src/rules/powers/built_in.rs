//! The game's own five power-ups. They are ordinary add-ons that are linked in.

use igroteka_sdk::TICKS_PER_SECOND;
use igroteka_sdk::addon::{Addon, linked};
use zuma_addon::Exported;
use zuma_addon::prelude::*;

pub fn all() -> [Addon; 5] {
    [
        linked::<Exported<Bomb>>(),
        linked::<Exported<Slow>>(),
        linked::<Exported<Reverse>>(),
        linked::<Exported<Accuracy>>(),
        linked::<Exported<Blast>>(),
    ]
}

struct Bomb;

impl Power for Bomb {
    const INFO: Info = Info::new("bomb", "Bomb");

    fn fire(bomb: &Ball, field: &Field, _: &mut Rng) -> Vec<Deed> {
        const RADIUS: f32 = 135.0;
        let explosion = Deed::Show {
            sprite: "explosion".into(),
            at: bomb.at,
        };
        let near = (field.balls.iter()).filter(|ball| ball.at.distance(bomb.at) <= RADIUS);
        let bursts = near.map(|ball| Deed::Burst(ball.id));
        bursts.chain([explosion]).collect()
    }
}

struct Slow;

impl Power for Slow {
    const INFO: Info = Info::new("slow", "Slow");

    fn fire(_: &Ball, _: &Field, _: &mut Rng) -> Vec<Deed> {
        vec![Deed::Pace {
            percent: 35,
            lasts: 7 * TICKS_PER_SECOND,
        }]
    }
}

struct Reverse;

impl Power for Reverse {
    const INFO: Info = Info::new("reverse", "Reverse");

    fn fire(_: &Ball, _: &Field, _: &mut Rng) -> Vec<Deed> {
        vec![Deed::Pace {
            percent: -150,
            lasts: 3 * TICKS_PER_SECOND,
        }]
    }
}

struct Accuracy;

impl Power for Accuracy {
    const INFO: Info = Info::new("accuracy", "Accuracy");

    fn fire(_: &Ball, _: &Field, _: &mut Rng) -> Vec<Deed> {
        vec![Deed::Accuracy {
            lasts: 12 * TICKS_PER_SECOND,
        }]
    }
}

struct Blast;

impl Power for Blast {
    const INFO: Info = Info::new("blast", "Colour blast");
    const WEIGHT: u32 = 5;

    fn fire(blast: &Ball, field: &Field, _: &mut Rng) -> Vec<Deed> {
        let alike = field.balls.iter().filter(|it| it.colour == blast.colour);
        alike.map(|ball| Deed::Burst(ball.id)).collect()
    }
}
