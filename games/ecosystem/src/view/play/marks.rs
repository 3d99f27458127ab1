//! The signs that float up from what has just happened, and its sounds.

use std::collections::BTreeSet;

use igroteka_sdk::prelude::*;
use igroteka_sdk::{Fleeting, Sparks};

use super::camera::{Camera, WINDOW, middle};
use super::run::Run;
use crate::rules::{Event, Rulebook, What, Who, World};
use crate::view::style::{self, CARD, INK};

const LIFE: u32 = 55;
const POP_TICKS: u32 = 8;
const RISE: f32 = 22.0;
/// The middle of a mark must be this far below the top of the map's window for all of it to show.
const HEADROOM: f32 = 12.0;
/// A mark fades in this last share of its life.
const FADING: f32 = 1.0 / 3.0;
const GAIN_SIZE: f32 = 15.0;
const GAIN_HALO: f32 = 2.0;
const MOST: usize = 40;
/// In shorter turns than this, marks would be a blur and sounds a din.
const SHORTEST_MARKED_TURN: u32 = 15;
/// The cell sizes on the canvas from which events are marked: notable ones from `NEAR`, and
/// everyday meals from `CLOSE`.
const NEAR: f32 = 18.0;
const CLOSE: f32 = 30.0;
const MOST_SOUNDS: usize = 3;

/// The marks on show. Their positions are on the map, in cells.
#[derive(Default, Serialize, Deserialize)]
pub struct Marks(Sparks<Mark>);

#[derive(Serialize, Deserialize)]
struct Mark {
    sprite: String,
    gain: Option<i32>,
}

impl Fleeting for Mark {
    fn life(&self) -> u32 {
        LIFE
    }
}

impl Marks {
    pub fn tick(&mut self, run: &Run, camera: &Camera, chosen: Option<Who>, effects: &mut Effects) {
        self.0.tick();
        if !run.is_arriving() || run.period() < SHORTEST_MARKED_TURN || !camera.shows_pictures() {
            return;
        }
        let book = &run.world.book;
        let is_chosen = |event: &Event| chosen.is_some_and(|it| event.involves(it.id));
        let seen = run
            .events
            .iter()
            .filter(|event| !event.what.is_routine() && camera.sees(event.who.at));
        let mut seen = Vec::from_iter(seen);
        seen.sort_by_key(|event| (!is_chosen(event), interest(&run.world, event)));

        let (mut cells, mut sounds) = (BTreeSet::new(), Vec::new());
        for event in seen.into_iter().take(MOST) {
            let is_wanted = match interest(&run.world, event) {
                Interest::Notable | Interest::Curious => camera.cell_size() >= NEAR,
                Interest::Everyday => camera.cell_size() >= CLOSE || is_chosen(event),
                Interest::Slight => false,
            };
            if is_wanted && self.0.len() < MOST && cells.insert(event.who.at) {
                let gain = event.amount.filter(|_| event.what == What::Eat);
                let sprite = style::mark(book, event.what);
                self.0.add(Mark { sprite, gain }, middle(event.who.at));
            }
            let is_heard = event.what != What::Die || book.kind(event.who.kind).is_animal();
            if let Some(sound) = sound(book, event.what)
                .filter(|_| is_heard)
                .filter(|it| sounds.len() < MOST_SOUNDS && !sounds.contains(it))
            {
                let source = effects.at(camera.to_canvas(middle(event.who.at)));
                source.sound_at_pitch(&sound, pitch_of(event.who));
                sounds.push(sound);
            }
        }
    }

    pub fn draw(&self, camera: &Camera, canvas: &mut Canvas) {
        for mark in self.0.iter() {
            let lived = mark.progress();
            let at = summit(camera.to_canvas(mark.at), camera.cell_size())
                + Vec2::Y * RISE * (1.0 - ease::out(lived));
            let opacity = ((1.0 - lived) / FADING).min(1.0);
            let scale = ease::pop(ease::progress(mark.age, POP_TICKS));
            match mark.what.gain {
                Some(gain) => {
                    _ = canvas
                        .text(format!("+{gain}"), at)
                        .size(GAIN_SIZE)
                        .bold()
                        .colour(INK)
                        .outline(GAIN_HALO, CARD)
                        .opacity(opacity)
                }
                None => {
                    _ = canvas
                        .sprite(mark.what.sprite.as_str(), at)
                        .scale(scale)
                        .opacity(opacity)
                }
            }
        }
    }
}

/// Where the mark of an event at `source` stops rising: above its cell, if there is room.
fn summit(source: Vec2, cell_size: f32) -> Vec2 {
    let highest = source.y.min(WINDOW.y + HEADROOM);
    source.with_y(highest.max(source.y - cell_size / 2.0 - RISE))
}

/// How much a watcher would want to know of an event, from the most down.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub enum Interest {
    Notable,
    /// What an add-on does, which may be often.
    Curious,
    Everyday,
    Slight,
}

pub fn interest(world: &World, event: &Event) -> Interest {
    let is_animal = |who: Who| world.book.kind(who.kind).is_animal();
    match event.what {
        What::Die if !is_animal(event.who) => Interest::Slight,
        What::Birth { .. } | What::Mate | What::Die => Interest::Notable,
        What::Deed(_) => Interest::Curious,
        What::Eat if event.other.who().is_some_and(is_animal) => Interest::Notable,
        What::Eat => Interest::Everyday,
        _ => Interest::Slight,
    }
}

fn sound(book: &Rulebook, what: What) -> Option<String> {
    match what {
        What::Eat | What::Mate | What::Birth { .. } | What::Miss | What::Die => {
            Some(what.name(book).to_owned())
        }
        What::Deed(rule) => {
            let rule = &book.rules[usize::from(rule)];
            Some(rule.owner.asset(rule.sound.as_ref()?))
        }
        _ => None,
    }
}

/// Each kind has a pitch of its own, on a scale in which any notes sound well together.
fn pitch_of(who: Who) -> f32 {
    const PENTATONIC: [f32; 5] = [1.125, 0.833, 1.25, 0.75, 1.0];
    PENTATONIC[usize::from(who.kind) % PENTATONIC.len()]
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_mark_rises_above_its_cell_but_not_out_of_the_window() {
        // The cells are in the middle, in the top row, and scrolled out of the window.
        let heights = [300.0, 20.0, -100.0].map(|y| summit(vec2(0.0, WINDOW.y + y), 40.0).y);
        assert_eq!(heights.map(|y| y - WINDOW.y), [258.0, 12.0, -100.0]);
    }
}
