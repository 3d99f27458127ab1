//! Moles: a whole small game, to copy. Build it, and drop the library into `games/`.

#![forbid(unsafe_code)]

use igroteka_sdk::prelude::*;

const ROUND: u32 = 30 * TICKS_PER_SECOND;
/// How long a mole stays out, and how much of that it spends climbing or sinking.
const VISIT: u32 = 80;
const CLIMB: u32 = 10;
const FIRST_HOLE: Rect = Rect::new(310.0, 170.0, 220.0, 170.0);

/// The whole state. The host saves, loads and pauses it.
#[derive(Serialize, Deserialize)]
pub struct Moles {
    rng: Rng,
    holes: [Mole; 9],
    score: u32,
    ticks_left: u32,
    mallet: Vec2,
    swing: u32,
}

#[derive(Clone, Copy, Default, Serialize, Deserialize)]
struct Mole {
    ticks_left: u32,
    hit: bool,
}

fn hole(index: usize) -> Rect {
    FIRST_HOLE.cell(index, 3, 0.0)
}

impl Moles {
    fn whack(&mut self, at: Vec2, effects: &mut Effects) {
        (self.mallet, self.swing) = (at, CLIMB);
        let index = (0..9).find(|&index| hole(index).contains(at));
        match index.map(|index| &mut self.holes[index]) {
            Some(mole) if mole.ticks_left > 0 && !mole.hit => {
                *mole = Mole {
                    ticks_left: 3 * CLIMB,
                    hit: true,
                };
                self.score += 1;
                effects.sound("bonk");
            }
            _ => effects.sound("miss"),
        }
    }
}

impl Game for Moles {
    const INFO: Info = Info::new("starter", "Moles").assets(assets!("$CARGO_MANIFEST_DIR/assets"));

    fn new(setup: &Setup) -> Result<Self> {
        let (rng, holes, mallet) = (setup.rng(), Default::default(), SCREEN.at_right(200.0));
        Ok(Self {
            rng,
            holes,
            score: 0,
            ticks_left: ROUND,
            mallet,
            swing: 0,
        })
    }

    fn tick(&mut self, input: &Input, effects: &mut Effects) {
        self.swing = self.swing.saturating_sub(1);
        for mole in &mut self.holes {
            mole.ticks_left = mole.ticks_left.saturating_sub(1);
        }
        if input.pointer_moved() {
            self.mallet = input.pointer();
        }
        if input.pressed() == Some("again") {
            (self.score, self.ticks_left) = (0, ROUND);
            effects.new_run();
        }
        if self.ticks_left == 0 {
            return;
        }

        let keyed = (0..9).find(|&index| Key::for_item(index).is_some_and(|key| input.key(key)));
        let keyed = keyed.map(|index| hole(index).centre());
        if let Some(at) = input.clicked(Button::Left).or(keyed) {
            self.whack(at, effects);
        }
        // The moles grow bolder as the time runs out.
        let mole = &mut self.holes[self.rng.random_range(0..9)];
        if mole.ticks_left == 0 && self.rng.random_ratio(1, 16 + self.ticks_left / 60) {
            *mole = Mole {
                ticks_left: VISIT,
                hit: false,
            };
            effects.sound("pop");
        }
        self.ticks_left -= 1;
        if self.ticks_left == 0 {
            effects.sound("done");
            effects.record("moles", &input.profile().player, self.score.into());
        }
    }

    fn draw(&self, canvas: &mut Canvas) {
        canvas.sprite("lawn", SCREEN.centre());
        for (index, mole) in self.holes.iter().enumerate() {
            let ground = hole(index).at_bottom(45.0);
            let out = ease::progress(mole.ticks_left.min(VISIT - mole.ticks_left), CLIMB);
            canvas.sprite("hole", ground);
            canvas.clipped(hole(index).shifted(vec2(0.0, -35.0)), |canvas| {
                let at = ground + Vec2::Y * 80.0.lerp(-60.0, ease::out(out));
                canvas.sprite(if mole.hit { "mole-hit" } else { "mole" }, at);
            });
            canvas.sprite("rim", ground);
        }
        canvas
            .sprite("mallet", self.mallet)
            .angle(-ease::progress(self.swing, CLIMB));

        let seconds = self.ticks_left.div_ceil(TICKS_PER_SECOND);
        let status = tr("status")
            .with("score", self.score)
            .with("seconds", seconds);
        let note = match canvas.profile().records.get("moles") {
            Some(best) => tr("record")
                .with("score", best.score)
                .with("holder", &*best.holder),
            None => tr("help"),
        };
        for (words, y, size) in [(status, 44.0, 40.0), (note, 90.0, 22.0)] {
            let text = canvas.text(words, SCREEN.at_top(y)).size(size);
            text.bold().outline(3.0, Rgba::hex(0x3b2a20));
        }
    }

    fn widgets(&self, _: &Profile) -> Vec<Widget> {
        let rect = Rect::around(SCREEN.at_top(150.0), vec2(240.0, 60.0));
        let again = Widget::button("again", rect, tr("again")).primary();
        Vec::from_iter((self.ticks_left == 0).then_some(again))
    }

    fn summary(&self) -> Option<Words> {
        (self.ticks_left > 0).then(|| tr("summary").with("score", self.score))
    }
}

export_game!(Moles);
