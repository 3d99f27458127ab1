//! A game whose state is a list of marks, so that a test can tell which play a save holds.
//!
//! Moving the pointer to (N, -1) adds the mark N. Moving it to (N, -2) stores N as progress, and
//! offers it as a record. The key N begins a new run, L loses, and B makes the state large.
//!
//! Moving it to (N, -3) stores the level `mark = N`, and a level that was stored adds a mark. At
//! (N, -5) it is stored in every tick, and at (N, -6) the game also leaves. (N, -4) adds the names of
//! all the levels as a mark.

use igroteka_sdk::prelude::*;

const LARGE: usize = 8 << 20;
/// The titles of the levels with the marks 0 to 9, 10 to 19, and so on.
const TITLES: [&str; 3] = ["CAVE", "Meadow", "../Пещера"];

#[derive(Default, Serialize, Deserialize)]
pub struct Diary {
    /// As text, which a test can find in a file.
    marks: Vec<String>,
    is_lost: bool,
    padding: String,
    #[serde(skip)]
    level_names: String,
}

impl Game for Diary {
    const INFO: Info = Info::new("diary", "Diary")
        .assets(assets!("$CARGO_MANIFEST_DIR/assets"))
        .milestones(|| Vec::from_iter((1..=21).map(|it| Milestone::new("number").at_least(it))));

    fn new(setup: &Setup) -> Result<Self> {
        let mut diary = Self::default();
        diary.resume(setup).map(|()| diary)
    }

    fn resume(&mut self, setup: &Setup) -> Result<()> {
        self.level_names = Vec::from_iter(setup.levels().iter().map(|it| it.name())).join(", ");
        Ok(())
    }

    fn tick(&mut self, input: &Input, effects: &mut Effects) {
        if input.key(Key::N) {
            *self = Self {
                level_names: self.level_names.clone(),
                ..Self::default()
            };
            effects.new_run();
        }
        self.is_lost |= input.key(Key::L);
        if input.key(Key::B) {
            self.padding = " ".repeat(LARGE);
        }
        let number = input.pointer().x as i64;
        match input.pointer_moved().then(|| input.pointer().y) {
            Some(-1.0) => self.marks.push(format!("<mark {number}>")),
            Some(-2.0) => {
                effects.progress("number", number);
                effects.record("number", &input.profile().player, number);
            }
            Some(-3.0) => store_level(number, effects),
            Some(-4.0) => self.marks.push(self.level_names.clone()),
            Some(-6.0) => {
                store_level(number, effects);
                effects.leave();
            }
            _ => {}
        }
        if input.pointer().y == -5.0 {
            store_level(number, effects);
        }
        if let Some(file) = input.stored_level() {
            self.marks.push(format!("{}: {}", file.name(), file.text));
        }
    }

    fn draw(&self, canvas: &mut Canvas) {
        canvas.rect(SCREEN).fill(Rgba::WHITE);
        (canvas.text(self.level_names.as_str(), vec2(300.0, 300.0))).colour(Rgba::BLACK);
    }

    fn summary(&self) -> Option<Words> {
        let last = self.marks.last().filter(|_| !self.is_lost)?;
        Some(last.as_str().into())
    }

    fn report(&self, profile: &Profile) -> Json {
        json!({
            "phase": if self.is_lost { "lost" } else { "playing" },
            "marks": self.marks,
            "progress": profile.progress.get("number"),
            "record": profile.records.get("number").map(|record| record.score),
        })
    }
}

fn store_level(mark: i64, effects: &mut Effects) {
    let title = TITLES[mark as usize / 10 % TITLES.len()];
    effects.store_level(title, format!("mark = {mark}"));
}

export_game!(Diary);
