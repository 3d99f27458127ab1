//! The question before a world starts again, in which the player may change its seed.

use igroteka_sdk::prelude::*;

use crate::rules::World;
use crate::view::style::{self, BODY, FADED_INK, THEME};

const LABEL_WIDTH: f32 = 80.0;
const LABEL_SIZE: f32 = 20.0;
const SIDE: f32 = 48.0;
const FIELD: Rect = Dialog::BODY.part(Rect::new(LABEL_WIDTH, -10.0, 380.0, SIDE));
const DICE: Rect = Dialog::BODY.part(Rect::new(Dialog::BODY.width - SIDE, -10.0, SIDE, SIDE));
const DETAIL: Vec2 = Dialog::BODY.at_bottom(-2.0);
const LONGEST_SEED: usize = 20;
const DICE_SEEDS: std::ops::Range<u64> = 1..1_000_000;

#[derive(Serialize, Deserialize)]
pub struct Restart {
    seed: String,
    dice: Rng,
}

pub enum Answer {
    Waiting,
    No,
    Seed(u64),
}

impl From<&World> for Restart {
    fn from(world: &World) -> Self {
        Self {
            seed: world.seed.to_string(),
            dice: Rng::seed_from_u64(world.seed ^ world.turn.rotate_left(32)),
        }
    }
}

impl Restart {
    pub fn widgets(&self) -> Vec<Widget> {
        let [cancel, confirm] = question().widgets();
        let problem = self.seed.parse::<u64>().is_err().then(|| tr("seed-unfit"));
        vec![
            Widget::field("seed", FIELD, &self.seed, LONGEST_SEED),
            Widget::icon_button("dice", DICE),
            cancel.key(None),
            confirm.key(None).primary().refused(problem),
        ]
    }

    pub fn tick(&mut self, input: &Input) -> Answer {
        if let Some(text) = input
            .edited("seed")
            .filter(|text| text.bytes().all(|it| it.is_ascii_digit()))
        {
            self.seed = text.to_owned();
        }
        match input.pressed() {
            Some("dice") => self.seed = self.dice.random_range(DICE_SEEDS).to_string(),
            Some(Dialog::CANCEL) => return Answer::No,
            Some(Dialog::CONFIRM) => {
                return self.seed.parse().map_or(Answer::Waiting, Answer::Seed);
            }
            _ => {}
        }
        Answer::Waiting
    }

    pub fn draw(&self, canvas: &mut Canvas) {
        question().draw(canvas, &THEME);
        style::write_left(canvas, tr("seed"), FIELD.at_left(-LABEL_WIDTH), LABEL_SIZE);
        THEME
            .write(canvas, tr("restart-detail"), DETAIL, BODY)
            .colour(FADED_INK)
            .fit(Dialog::BODY.width);
    }
}

fn question() -> Dialog {
    Dialog {
        title: tr("restart-title"),
        detail: Words::default(),
        verb: tr("restart-verb"),
    }
}
