//! Splitting an excerpt of the past, and drawing it in batches, the latest first.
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
    /// The excerpt has no earlier pictures.
    pub ends_excerpt: bool,
}

/// Excerpts of at most [`BATCH`] pictures, from the earliest to the latest. Each has a keyframe of its
/// own, so that none has to play the whole way. There are none if they cease to be wanted.
pub fn split(excerpt: Excerpt, is_wanted: impl Fn() -> bool) -> Result<Vec<Excerpt>> {
    if excerpt.ticks.len() <= BATCH {
        return Ok(vec![excerpt]);
    }
    let part = |start: &Keyframe, ticks: &[u64]| Excerpt {
        environment: excerpt.environment.clone(),
        timeline: excerpt.timeline.excerpt(start, ticks[ticks.len() - 1]),
        ticks: ticks.to_vec(),
    };
    let mut instance = excerpt.environment.resume(excerpt.start().clone())?;
    let mut parts = Vec::new();
    for ticks in excerpt.ticks.rchunks(BATCH).rev() {
        if !is_wanted() {
            return Ok(Vec::new());
        }
        parts.push(if parts.is_empty() {
            part(excerpt.start(), ticks)
        } else {
            excerpt.timeline.play(&mut instance, ticks[0])?;
            part(&instance.keyframe()?, ticks)
        });
    }
    Ok(parts)
}

/// Draws the latest of the excerpt's pictures, and takes their ticks off it. They are as many as fit
/// in `most_bytes`, and at least one.
pub fn draw_latest(excerpt: &mut Excerpt, most_bytes: usize) -> Result<Batch> {
    let start = excerpt.start().clone();
    let mut instance = excerpt.environment.resume(start.clone())?;
    let (mut pictures, mut weights) = (VecDeque::new(), VecDeque::new());
    for &tick in &excerpt.ticks {
        excerpt.timeline.play(&mut instance, tick)?;
        let picture = instance.draw_without_widgets()?;
        weights.push_back(weight_of(&picture));
        pictures.push_back(picture);
        while pictures.len() > 1 && weights.iter().sum::<usize>() > most_bytes {
            pictures.pop_front();
            weights.pop_front();
        }
    }
    excerpt.ticks.truncate(excerpt.ticks.len() - pictures.len());
    Ok(Batch {
        start,
        pictures,
        ends_excerpt: excerpt.ticks.is_empty(),
    })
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
        let excerpt = || Excerpt {
            environment: environment.clone(),
            timeline: timeline.excerpt(timeline.keyframe_by(0).unwrap(), 40),
            ticks: ticks.clone(),
        };
        assert!(split(excerpt(), || false).unwrap().is_empty());
        for (most_bytes, sizes) in [(BATCH_BYTES, vec![30, 10]), (0, vec![1; 40])] {
            let (mut batches, mut pictures_at_ends) = (Vec::new(), Vec::new());
            for mut part in split(excerpt(), || true).unwrap().into_iter().rev() {
                while !part.ticks.is_empty() {
                    let batch = draw_latest(&mut part, most_bytes).unwrap();
                    batches.push(batch.pictures);
                    if batch.ends_excerpt {
                        pictures_at_ends.push(batches.iter().flatten().count());
                    }
                }
            }
            assert_eq!(Vec::from_iter(batches.iter().map(VecDeque::len)), sizes);
            assert_eq!(pictures_at_ends, [30, 40]);
            assert!(batches.iter().rev().flatten().eq(&played));
        }
    }
}
