//! Catch the star.

use igroteka_sdk::prelude::*;

/// Where the star may be. The canvas is always 1280×720.
const FIELD: Rect = SCREEN.inset(130.0);
const REACH: f32 = 56.0;

/// The whole state. The host saves, loads, rewinds and replays it.
#[derive(Serialize, Deserialize)]
struct Sky {
    rng: Rng,
    star: Vec2,
    score: u32,
}

impl Game for Sky {
    const INFO: Info =
        Info::new("my-plugin", "My plugin").assets(assets!("$CARGO_MANIFEST_DIR/assets"));

    fn new(setup: &Setup) -> Result<Self> {
        Ok(Self {
            rng: setup.rng(),
            star: FIELD.centre(),
            score: 0,
        })
    }

    fn tick(&mut self, input: &Input, effects: &mut Effects) {
        if let Some(at) = input.clicked(Button::Left)
            && at.distance(self.star) <= REACH
        {
            self.score += 1;
            self.star = FIELD.corner() + FIELD.size() * vec2(self.rng.random(), self.rng.random());
            effects.sound("chime");
        }
    }

    fn draw(&self, canvas: &mut Canvas) {
        let sway = 0.2 * ease::wave(canvas.ticks(), 120);
        canvas.sprite("sky", SCREEN.centre());
        canvas.sprite("star", self.star).angle(sway);
        let score = tr("score").with("count", self.score);
        canvas.text(score, SCREEN.at_top(48.0)).size(36.0).bold();
    }
}

export_game!(Sky);

#[cfg(test)]
mod tests {
    use igroteka_sdk::testing::Harness;

    use super::*;

    #[test]
    fn only_a_click_on_the_star_scores() {
        let mut sky = Harness::<Sky>::new(1);
        sky.click(Button::Left, vec2(5.0, 700.0));
        assert_eq!(sky.game().score, 0);
        sky.click(Button::Left, sky.game().star);
        assert_eq!(sky.game().score, 1);
        assert!(sky.has_heard("chime"));
    }
}
