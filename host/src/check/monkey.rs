//! Random input, of the kind that a hasty player gives: mostly at things that are on screen.

use std::collections::VecDeque;

use igroteka_sdk::wire::{Draw, Event};
use igroteka_sdk::{Button, Key, Profile, Restart, Rng, SCREEN, Vec2, vec2};
use rand::seq::{IndexedRandom, IteratorRandom};
use rand::{RngExt, SeedableRng};

use crate::Result;
use crate::keys;
use crate::plugins::{GameInstance, PauseFacts};

const BUTTONS: [Button; 5] = [
    Button::Left,
    Button::Left,
    Button::Left,
    Button::Right,
    Button::Middle,
];
const TEXTS: [&str; 6] = [
    "a",
    "7",
    " ",
    "Ёж",
    "../=1+1",
    "a rather long line, all typed at once",
];
/// The window may be wider or taller than the canvas, and the pointer anywhere in it.
const OVERHANG: f32 = 60.0;

pub struct Monkey {
    rng: Rng,
    /// The rest of the current gesture, a tick at a time. `None` is a tick with no input.
    plan: VecDeque<Option<Event>>,
}

impl Monkey {
    pub fn new(seed: u64) -> Self {
        Self {
            rng: Rng::seed_from_u64(seed),
            plan: VecDeque::new(),
        }
    }

    pub fn next_tick(&mut self, instance: &GameInstance) -> Result<Option<Event>> {
        if self.plan.is_empty() {
            // Now and then it lets the game run by itself.
            let longest = if self.rng.random_ratio(1, 12) { 150 } else { 8 };
            for event in self.gesture(instance)? {
                self.plan.push_back(Some(event));
                let hesitation = self.rng.random_range(0..3);
                self.plan.resize(self.plan.len() + hesitation, None);
            }
            let rest = self.rng.random_range(1..longest);
            self.plan.resize(self.plan.len() + rest, None);
        }
        Ok(self.plan.pop_front().flatten())
    }

    fn gesture(&mut self, instance: &GameInstance) -> Result<Vec<Event>> {
        use Event::{ButtonDown, ButtonUp, KeyDown, KeyRepeat, KeyUp, LetGo, Pointer};
        let (picture, facts) = (instance.draw()?, instance.pause_facts()?);
        let (here, there) = (self.point(&picture), self.point(&picture));
        let (button, key) = (self.one_of(&BUTTONS), self.key(&facts));
        let click = |at, button| vec![Pointer(at), ButtonDown(button), ButtonUp(button)];
        Ok(match self.rng.random_range(0..100) {
            0..25 => click(self.control(&picture).unwrap_or(here), Button::Left),
            25..52 => click(here, button),
            52..64 => vec![
                Pointer(here),
                ButtonDown(button),
                Pointer(there),
                ButtonUp(button),
            ],
            64..80 => vec![KeyDown(key), KeyUp(key)],
            80..83 => vec![KeyDown(key), KeyRepeat(key), KeyRepeat(key), KeyUp(key)],
            83..86 => [vec![KeyDown(key)], click(here, button), vec![KeyUp(key)]].concat(),
            86..90 => vec![Pointer(here), Event::Wheel(self.rng.random_range(-3..=3))],
            90..94 => vec![Event::Text(self.one_of(&TEXTS).to_owned())],
            94..96 => vec![Pointer(here), ButtonDown(button), KeyDown(key), LetGo],
            96..98 => vec![Pointer(self.control(&picture).unwrap_or(here))],
            98 => {
                let own = instance.pause_widgets()?.into_iter().map(|it| it.id);
                let restart = (facts.restart == Restart::ByGame).then(|| Restart::PRESSED.into());
                Vec::from_iter(own.chain(restart).choose(&mut self.rng).map(Event::Pressed))
            }
            _ => vec![Event::Profile(Profile {
                player: self.one_of(&["Ann", "Ёж"]).to_owned(),
                rewound: self.rng.random(),
                ..Profile::default()
            })],
        })
    }

    /// A random point, which half of the time is on a drawn figure.
    fn point(&mut self, picture: &[Draw]) -> Vec2 {
        match picture.choose(&mut self.rng) {
            Some(Draw::Figure(place, _)) if place.at.is_finite() && self.rng.random() => place.at,
            _ => {
                let field = SCREEN.inset(-OVERHANG);
                field.corner() + field.size() * vec2(self.rng.random(), self.rng.random())
            }
        }
    }

    /// A random point across the width of a widget, since it may be a slider.
    fn control(&mut self, picture: &[Draw]) -> Option<Vec2> {
        let rects = picture.iter().filter_map(|draw| match draw {
            Draw::Widget { rect, .. } => Some(*rect),
            _ => None,
        });
        let rect = rects.choose(&mut self.rng)?;
        Some(rect.at_left(rect.width * self.rng.random::<f32>()))
    }

    fn key(&mut self, facts: &PauseFacts) -> Key {
        let named = (0..256).map(Key).filter(|key| key.cap().is_some());
        let key = named
            .filter(|key| !keys::OF_HOST.contains(key))
            .filter(|&key| key != Key::ESCAPE || facts.takes_escape)
            .choose(&mut self.rng);
        key.expect("the SDK names more keys than the host takes")
    }

    fn one_of<T: Copy>(&mut self, options: &[T]) -> T {
        options[self.rng.random_range(0..options.len())]
    }
}
