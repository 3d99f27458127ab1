//! Teeth, which bite off the balls that are nearest to the monster.

use zuma_addon::prelude::*;

struct Teeth;

impl Power for Teeth {
    const INFO: Info =
        Info::new("my-plugin", "My plugin").assets(assets!("$CARGO_MANIFEST_DIR/assets"));

    /// Runs when the ball with the power-up bursts.
    fn fire(_: &Ball, field: &Field, rng: &mut Rng) -> Vec<Deed> {
        let mut balls = field.balls.clone();
        balls.sort_by(|a, b| a.left.total_cmp(&b.left));
        let bitten = balls.iter().take(rng.random_range(4..=7));
        bitten.map(|ball| Deed::Burst(ball.id)).collect()
    }
}

export_power!(Teeth);
