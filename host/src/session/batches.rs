//! Drawing an excerpt of the past in batches, the latest first.
//!
//! A game only plays forwards, and opening a large state takes longer than a frame. So, as a video
//! player does, this plays a stretch forwards and hands its pictures over together.

use std::collections::VecDeque;

use igroteka_sdk::wire::{self, Draw};

use super::history::Excerpt;
use crate::Result;
use crate::snapshot::Keyframe;

/// The most pictures that are drawn from one opening of a state.
pub const BATCH: usize = 30;
/// A batch is cut short where its pictures would take more bytes than this. A whole batch of the
/// ecosystem's map, which from afar is a block of pixels, just fits.
pub const BATCH_BYTES: usize = 64 << 20;

pub type Picture = Vec<Draw>;

pub struct Batch {
    /// The state from which the pictures were drawn.
    pub start: Keyframe,
    /// From the earliest to the latest.
    pub pictures: VecDeque<Picture>,
}

/// Gives `deliver` the excerpt's pictures in batches of at most `most_bytes`, for as long as it
/// returns true. Returns whether all were wanted.
pub fn draw_backwards(
    excerpt: &Excerpt,
    most_bytes: usize,
    mut deliver: impl FnMut(Batch) -> bool,
) -> Result<bool> {
    let stretches = Vec::from_iter(excerpt.ticks.rchunks(BATCH).rev());
    let starts = starts_of(&stretches, excerpt)?;
    for (start, mut ticks) in starts.into_iter().zip(stretches).rev() {
        while !ticks.is_empty() {
            let batch = draw_latest(start.clone(), excerpt, ticks, most_bytes)?;
            ticks = &ticks[..ticks.len() - batch.pictures.len()];
            if !deliver(batch) {
                return Ok(false);
            }
        }
    }
    Ok(true)
}

/// A keyframe for each stretch to start from, so that none has to play the whole way to it.
fn starts_of(stretches: &[&[u64]], excerpt: &Excerpt) -> Result<Vec<Keyframe>> {
    let mut starts = Vec::from_iter(excerpt.timeline.keyframes().cloned());
    if stretches.len() > 1 {
        let mut instance = excerpt.environment.resume(starts[0].clone())?;
        for stretch in &stretches[1..] {
            excerpt.timeline.play(&mut instance, stretch[0])?;
            starts.push(instance.keyframe()?);
        }
    }
    Ok(starts)
}

/// The pictures of the last of these ticks: as many as fit, and at least one.
fn draw_latest(
    start: Keyframe,
    excerpt: &Excerpt,
    ticks: &[u64],
    most_bytes: usize,
) -> Result<Batch> {
    let mut instance = excerpt.environment.resume(start.clone())?;
    let (mut pictures, mut weights) = (VecDeque::new(), VecDeque::new());
    for &tick in ticks {
        excerpt.timeline.play(&mut instance, tick)?;
        let picture = instance.draw_without_widgets()?;
        weights.push_back(weight_of(&picture));
        pictures.push_back(picture);
        while pictures.len() > 1 && weights.iter().sum::<usize>() > most_bytes {
            pictures.pop_front();
            weights.pop_front();
        }
    }
    Ok(Batch { start, pictures })
}

fn weight_of(picture: &Picture) -> usize {
    size_of_val(picture.as_slice()) + wire::encode(picture).len()
}

#[cfg(all(test, feature = "bundled"))]
mod tests {
    use igroteka_sdk::Profile;

    use super::*;
    use crate::assets::Pack;
    use crate::home::Home;
    use crate::language::Language;
    use crate::plugins::{Catalog, GameEnvironment};
    use crate::replay::Timeline;

    #[test]
    fn batches_of_any_size_give_each_ticks_picture_once_from_the_latest_back() {
        let folder = tempfile::tempdir().unwrap();
        let home = Home::find(Some(folder.path().to_owned())).unwrap();
        let catalog = Catalog::open(&home, Pack::of_host());
        let zuma = catalog.with_addons(&catalog.game("zuma").unwrap(), Language::En);
        let environment = GameEnvironment::bare(zuma);
        let mut instance = environment.start(Profile::default(), 1, None).unwrap();
        let mut timeline = Timeline::default();
        timeline.add_keyframe(instance.keyframe().unwrap());
        let ticks = Vec::from_iter(1..=40);
        let played = Vec::from_iter(ticks.iter().map(|&tick| {
            timeline.play(&mut instance, tick).unwrap();
            instance.draw_without_widgets().unwrap()
        }));
        assert!(played[38] != played[39], "the menu moves");
        let excerpt = Excerpt {
            environment,
            timeline,
            ticks,
        };
        for (most_bytes, sizes) in [(BATCH_BYTES, vec![30, 10]), (0, vec![1; 40])] {
            let mut batches = Vec::new();
            let keep = |batch: Batch| {
                batches.push(batch.pictures);
                true
            };
            assert!(draw_backwards(&excerpt, most_bytes, keep).unwrap());
            assert_eq!(Vec::from_iter(batches.iter().map(VecDeque::len)), sizes);
            assert!(batches.iter().rev().flatten().eq(&played));
        }
    }
}
