//! A game whose state is a list of marks, so that a test can tell which play a save holds.
//!
//! Moving the pointer to (N, -1) adds the mark N. Moving it to (N, -2) stores N as progress, and
//! offers it as a record. The key N begins a new run, L loses, and B makes the state large.

use igroteka_sdk::prelude::*;

const LARGE: usize = 8 << 20;

#[derive(Default, Serialize, Deserialize)]
pub struct Diary {
    /// As text, which a test can find in a file.
    marks: Vec<String>,
    is_lost: bool,
    padding: String,
}

impl Game for Diary {
    const INFO: Info = Info::new("diary", "Diary");

    fn new(_: &Setup) -> Result<Self> {
        Ok(Self::default())
    }

    fn tick(&mut self, input: &Input, effects: &mut Effects) {
        if input.key(Key::N) {
            *self = Self::default();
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
            _ => {}
        }
    }

    fn draw(&self, canvas: &mut Canvas) {
        canvas.rect(SCREEN).fill(Rgba::WHITE);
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

export_game!(Diary);
