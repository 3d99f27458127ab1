//! The one-screen "How to play".

use igroteka_sdk::prelude::*;
use igroteka_sdk::shell::Page;

use super::Play;
use super::style::{BODY, FADED_INK, HEADING, THEME};
use crate::Ecosystem;

const TITLE: Vec2 = SCREEN.at_top(62.0);
const TITLE_SIZE: f32 = 38.0;
const COLUMNS: usize = 3;
const FIRST: Rect = Rect::new(170.0, 104.0, 300.0, 196.0);
const GAP: f32 = 20.0;
const PICTURE_Y: f32 = 34.0;
const PICTURE_SPACING: f32 = 68.0;
const HEADING_Y: f32 = 84.0;
const TEXT: Rect = Rect::new(0.0, 102.0, 300.0, 94.0);
const BACK: Rect = Rect::around(SCREEN.at_top(562.0), vec2(240.0, 52.0));

/// Each topic's message, and its sprites from left to right.
const TOPICS: [(&str, &[&str]); 6] = [
    ("help-move", &["fish-swim-1", "rabbit-walk-1", "duck-fly-1"]),
    ("help-eat", &["turtle", "mark-eat", "cabbage"]),
    (
        "help-breed",
        &["sparrow", "mark-mate", "mark-pregnant", "mark-birth"],
    ),
    ("help-look", &["tool-look"]),
    ("help-paint", &["tool-water", "tool-land", "tool-erase"]),
    ("help-tune", &["icon-chart", "icon-figures", "icon-export"]),
];

/// The keys that the topics speak of, by their variables' names.
const KEYS: [(&str, Key); 6] = [
    ("stop", Key::SPACE),
    ("up", Key::W),
    ("left", Key::A),
    ("down", Key::S),
    ("right", Key::D),
    ("use", Key::F),
];

pub struct Help;

impl Page<Play> for Help {
    fn name(&self) -> &'static str {
        "help"
    }

    fn widgets(&self, _: &Ecosystem, _: &Profile) -> Vec<Widget> {
        vec![Widget::back(BACK).primary()]
    }

    fn draw(&self, _: &Ecosystem, canvas: &mut Canvas) {
        THEME.write(canvas, tr("help"), TITLE, TITLE_SIZE).bold();
        for (index, (id, sprites)) in TOPICS.into_iter().enumerate() {
            let cell = FIRST.cell(index, COLUMNS, GAP);
            for (place, &sprite) in sprites.iter().enumerate() {
                let across = (place as f32 - (sprites.len() - 1) as f32 / 2.0) * PICTURE_SPACING;
                let is_small = sprite.starts_with("mark-") || sprite.starts_with("icon-");
                let picture = canvas.sprite(sprite, cell.at_top(PICTURE_Y) + Vec2::X * across);
                picture.scale(if is_small {
                    std::f32::consts::SQRT_2
                } else {
                    1.0
                });
            }
            let heading = THEME.write(
                canvas,
                tr(format!("{id}-title")),
                cell.at_top(HEADING_Y),
                HEADING,
            );
            heading.bold().fit(TEXT.width);
            let words = (KEYS.into_iter())
                .fold(tr(id), |words, (name, key)| words.with(name, key.legend()));
            let text = THEME.write(canvas, words, cell.part(TEXT).centre(), BODY);
            text.colour(FADED_INK).within(TEXT.size());
        }
    }
}
