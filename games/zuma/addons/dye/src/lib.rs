//! Dye: when its ball bursts, the balls nearest to it along the track take its colour. The two
//! sides of the gap then match, so they snap together and burst too.

use zuma_addon::prelude::*;

/// How far the dye spreads along the track on either side: five and a half balls.
const REACH: f32 = 231.0;

pub struct Dye;

impl Power for Dye {
    const INFO: Info = Info::new("dye", "Dye").assets(assets!("$CARGO_MANIFEST_DIR/assets"));

    fn fire(ball: &Ball, field: &Field, _: &mut Rng) -> Vec<Deed> {
        let is_near = |it: &&Ball| it.track == ball.track && (it.along - ball.along).abs() < REACH;
        let paint = |it: &Ball| Deed::Paint {
            ball: it.id,
            colour: ball.colour,
        };
        field.balls.iter().filter(is_near).map(paint).collect()
    }
}

export_power!(Dye);
