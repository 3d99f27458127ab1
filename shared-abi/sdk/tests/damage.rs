//! The SDK's own parts of a damaged state or recording do a game no harm.

use igroteka_sdk::prelude::*;
use igroteka_sdk::state::{self, Tree};
use igroteka_sdk::testing::Harness;
use igroteka_sdk::wire::{self, Opening, Part};
use igroteka_sdk::{Fleeting, Sparks};

const BUTTON: Rect = Rect::new(100.0, 100.0, 200.0, 50.0);

#[derive(Default, Serialize, Deserialize)]
struct Slate {
    pointer: Vec2,
    puffs: Sparks<Puff>,
}

#[derive(Serialize, Deserialize)]
struct Puff {}

impl Fleeting for Puff {
    fn life(&self) -> u32 {
        10
    }
}

impl Game for Slate {
    const INFO: Info = Info::new("slate", "Slate");

    fn new(_: &Setup) -> Result<Self> {
        Ok(Self::default())
    }

    fn tick(&mut self, input: &Input, _: &mut Effects) {
        self.pointer = input.pointer();
    }

    fn draw(&self, _: &mut Canvas) {}

    fn widgets(&self, _: &Profile) -> Vec<Widget> {
        vec![Widget::button("wipe", BUTTON, "Wipe")]
    }
}

/// Opens a fresh state in which this part takes the place of its like.
fn open_with(part: Part) -> Result<Harness<Slate>> {
    let state = [Harness::<Slate>::new(0).save(), wire::encode([part])].concat();
    Harness::open(vec![Opening::Saved { version: 1, state }])
}

#[test]
fn a_count_of_ticks_that_no_play_reaches_is_refused() {
    let error = |ticks| open_with(Part::Ticks(ticks)).err().map(|it| it.to_string());
    assert_eq!(error((1 << 48) - 1), None);
    assert_eq!(error(1 << 48), Some(tr("state-damaged").to_string()));
}

#[test]
fn a_widgets_glow_and_dwell_cannot_overflow() -> Result<()> {
    let mut ui = Tree::of(&igroteka_sdk::ui::Ui::default())?;
    ui.set("hands.pointer", BUTTON.centre())?;
    ui.set("glow.wipe", u32::MAX)?;
    ui.set("dwell", ("wipe", u32::MAX))?;
    let mut damaged = open_with(Part::Ui(wire::from_bytes(&state::to_bytes(&ui)?)?))?;
    let mut sound = Harness::<Slate>::new(0);
    sound.point(BUTTON.centre());
    sound.tick(TICKS_PER_SECOND);
    damaged.tick(TICKS_PER_SECOND + 1);
    assert_eq!(damaged.save(), sound.save());
    Ok(())
}

#[test]
fn a_spark_that_is_older_than_its_life_is_not_loaded() {
    let puffs = [9, 11, u32::MAX].map(|age| json!({ "what": {}, "at": [0.0, 0.0], "age": age }));
    let slate = Harness::<Slate>::new(0).reloaded_with("puffs", puffs);
    let ages = Vec::from_iter(slate.unwrap().game().puffs.iter().map(|it| it.age));
    assert_eq!(ages, [9]);
}

#[test]
fn a_pointer_that_is_at_no_point_stays_where_it_was() {
    let mut slate = Harness::<Slate>::new(0);
    for at in [
        vec2(3.0, 4.0),
        vec2(f32::NAN, 0.0),
        vec2(0.0, f32::INFINITY),
    ] {
        slate.point(at);
        assert_eq!(slate.game().pointer, vec2(3.0, 4.0));
    }
}
