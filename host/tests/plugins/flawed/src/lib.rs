//! A sound game that counts, until a test writes the name of a flaw into a copy of its library.
//! Each copy is then a plugin of its own, with no need to be compiled.

use std::sync::atomic::{AtomicU64, Ordering};

use igroteka_sdk::prelude::*;
use serde::{Deserializer, Serializer};

static FLAW: [u8; 17] = *b"flaw:none        ";
static HIDDEN: AtomicU64 = AtomicU64::new(0);

fn has(flaw: &str) -> bool {
    std::hint::black_box(&FLAW)["flaw:".len()..].trim_ascii_end() == flaw.as_bytes()
}

fn descend() {
    if has("overflow") {
        descend();
        std::hint::black_box([0_u8; 1024]);
    }
}

fn milestones() -> Vec<Milestone> {
    assert!(!has("uncounted"), "cannot count");
    let count = if has("countless") { 5000 } else { 0 };
    vec![Milestone::new("a"); count]
}

#[derive(Serialize, Deserialize)]
pub struct Counter {
    count: u64,
    #[serde(serialize_with = "write", deserialize_with = "read")]
    clicks: u8,
}

fn write<S: Serializer>(clicks: &u8, serializer: S) -> Result<S::Ok, S::Error> {
    serializer.serialize_u8(if has("unsaved") { 0 } else { *clicks })
}

fn read<'de, D: Deserializer<'de>>(deserializer: D) -> Result<u8, D::Error> {
    if has("reshaped") {
        return <(u8, u8)>::deserialize(deserializer).map(|(clicks, _)| clicks);
    }
    u8::deserialize(deserializer).or_else(|error| has("lenient").then_some(0).ok_or(error))
}

impl Game for Counter {
    const INFO: Info = Info::new("flawed", "Flawed").milestones(milestones);

    fn new(_: &Setup) -> Result<Self> {
        let count = if has("process") {
            std::process::id()
        } else {
            0
        };
        Ok(Self {
            count: count.into(),
            clicks: 0,
        })
    }

    fn tick(&mut self, input: &Input, effects: &mut Effects) {
        if has("slow") {
            std::thread::sleep(std::time::Duration::from_millis(20));
        }
        self.count += if has("double") { 2 } else { 1 };
        if input.clicked(Button::Left).is_some() {
            self.clicks = self.clicks.wrapping_add(1);
            effects.sound(if has("sound") { "nowhere" } else { "click" });
            effects.record("clicks", &input.profile().player, self.clicks.into());
            if has("global") {
                self.count += HIDDEN.fetch_add(1, Ordering::Relaxed);
            }
        }
        if input.clicked(Button::Right).is_some() {
            assert!(!has("panic"), "a right click");
            if has("abort") {
                std::process::abort();
            }
            while has("loop") {}
            descend();
        }
        if input.key(Key::N) {
            effects.fresh_run();
        }
    }

    fn draw(&self, canvas: &mut Canvas) {
        assert!(!has("blind"), "cannot draw");
        canvas.rect(SCREEN).fill(Rgba::WHITE);
        canvas.layer(SCREEN, |canvas| {
            canvas.sprite(if has("sprite") { "nowhere" } else { "logo" }, Vec2::ZERO);
        });
    }

    fn soundscape(&self, sounds: &mut Soundscape) {
        if has("loop") || has("layer") {
            sounds.music("launcher");
        }
        if has("layer") {
            sounds.layer("drums", 1.0);
        }
        if has("music") {
            sounds.music("luncher");
        }
        if has("ambience") {
            sounds.ambience("clock", 1.0);
        }
    }

    fn report(&self, profile: &Profile) -> Json {
        let record = profile.records.get("clicks").map(|record| record.score);
        json!({ "phase": "playing", "count": self.count, "clicks": self.clicks, "record": record })
    }
}

export_game!(Counter);
