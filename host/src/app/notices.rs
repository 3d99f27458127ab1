//! Short messages that appear over any screen and fade by themselves.

use std::collections::VecDeque;

use igroteka_sdk::{Canvas, TICKS_PER_SECOND, Vec2, Words, ease, vec2};

use crate::screens::THEME;

const LIFE: u32 = 4 * TICKS_PER_SECOND;
const FADE: u32 = 12;
const MOST_AT_ONCE: usize = 2;
const SPACING: f32 = 58.0;
const ROOM: Vec2 = vec2(1000.0, 46.0);
const TEXT_SIZE: f32 = 18.0;

/// The newest first.
#[derive(Default)]
pub struct Notices(VecDeque<Notice>);

struct Notice {
    words: Words,

    age: u32,
}

impl Notices {
    pub fn show(&mut self, words: Words) {
        self.0.retain(|notice| notice.words != words);
        self.0.push_front(Notice { words, age: 0 });
        self.0.truncate(MOST_AT_ONCE);
    }

    pub fn age(&mut self) {
        self.0.iter_mut().for_each(|notice| notice.age += 1);
        self.0.retain(|notice| notice.age < LIFE);
    }

    pub fn showing(&self) -> impl Iterator<Item = &Words> {
        self.0.iter().map(|notice| &notice.words)
    }

    /// `top` is the middle of the newest.
    pub fn draw(&self, top: Vec2, canvas: &mut Canvas) {
        for (row, Notice { words, age }) in self.0.iter().enumerate() {
            let presence = ease::out(ease::progress((*age).min(LIFE - age), FADE));
            let at = top + Vec2::Y * SPACING * (row as f32 - (1.0 - presence) / 3.0);
            let text = canvas.text(words.clone(), at).size(TEXT_SIZE).within(ROOM);
            text.colour(THEME.on_accent)
                .plate(THEME.accent)
                .opacity(presence);
        }
    }
}
