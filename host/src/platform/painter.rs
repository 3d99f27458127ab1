//! Puts a frame on a target. Each distinct figure is rasterised only once, and a target that keeps
//! its pixels is painted only where the frame differs from the last.

mod item;
mod plan;
mod step;
mod tiles;

use std::collections::HashSet;
use std::time::{Duration, Instant};

use igroteka_sdk::wire::Draw;
use igroteka_sdk::{SCREEN, tr};
use item::Item;
use plan::{Plan, on_canvas};
use sdl2::rect::Rect as PixelRect;
use step::{Source, Step};
use tiles::Tiles;

use super::images::Images;
use super::target::Target;
use crate::assets::Pack;
use crate::assets::studio::LONGEST_JOB;
use crate::background;
use crate::render::{Frame, Rasteriser, Viewport};

/// The size of the cache in bytes, for a window of the canvas's size or less. A larger window has
/// larger images, and gets more room for them up to this many times.
const MEMORY_CAP: usize = 48 << 20;
const LARGEST_ALLOWANCE: f32 = 4.0;
/// Within a frame the cache may grow to this many times its size.
const OVERDRAFT: f32 = 4.0;
/// Fewer new images than this are not worth starting threads for.
const MANY_IMAGES: usize = 6;

pub struct Painter<I> {
    cache: Images<I>,
    /// Of the frame that is on the target.
    shown: Option<Tiles>,
}

/// One of a frame's draw lists.
struct Pass<'a> {
    rasteriser: Rasteriser<'a>,
    items: Vec<Item<'a>>,
    /// The time that it took to make the items.
    time_taken: Duration,
}

impl<I> Default for Painter<I> {
    fn default() -> Self {
        let cache = Images::new(MEMORY_CAP);
        Self { cache, shown: None }
    }
}

impl<I> Painter<I> {
    /// Returns the areas that it has painted.
    pub fn paint<T: Target<Image = I>>(
        &mut self,
        frame: &Frame,
        target: &mut T,
    ) -> Result<Vec<PixelRect>, String> {
        let mut plan = Plan::for_target(target.size());
        let mut shown = self.shown.take();
        let allowance = plan.viewport.scale.powi(2).clamp(1.0, LARGEST_ALLOWANCE);
        let (language, viewport) = (frame.language, plan.viewport);
        let passes = frame.passes();
        let passes = Vec::from_iter(
            passes.map(|(pack, list)| Pass::new(Rasteriser { pack, language }, list, viewport)),
        );
        self.rasterise_together(&passes, target);
        for pass in &passes {
            let start = Instant::now();
            for item in &pass.items {
                if !may_go_on(pass.rasteriser.pack, start, pass.time_taken) {
                    break;
                }
                self.add_to_plan(item, &pass.rasteriser, &mut plan, target);
                if self.cache.exceed(allowance * OVERDRAFT) || plan.is_overdue() {
                    self.paint_areas(&plan.take_steps(), &[plan.everything], target)?;
                    shown = None;
                    self.cache.trim(allowance * OVERDRAFT);
                }
            }
            if pass.rasteriser.pack.has_fault() {
                // Its picture may have been cut short inside a clip.
                plan.clip_to(SCREEN);
            }
        }
        let areas = match T::KEEPS_PIXELS {
            true => plan.tiles.changed_since(shown.as_ref()),
            false => vec![plan.everything],
        };
        self.paint_areas(&plan.take_steps(), &areas, target)?;
        self.shown = Some(plan.tiles);
        self.cache.trim(allowance);
        Ok(areas)
    }

    /// The target has lost the last frame, so the next is to be painted whole.
    pub fn forget_frame(&mut self) {
        self.shown = None;
    }

    /// `areas` come row by row, and those of a row are equally high.
    fn paint_areas(
        &mut self,
        steps: &[Step],
        areas: &[PixelRect],
        target: &mut impl Target<Image = I>,
    ) -> Result<(), String> {
        for row in areas.chunk_by(|left, right| left.top() == right.top()) {
            let (top, bottom) = (row[0].top(), row[0].bottom());
            let is_in_row = |it: &&Step| it.bounds.top() < bottom && it.bounds.bottom() > top;
            let steps = Vec::from_iter(steps.iter().filter(is_in_row));
            for &area in row {
                let first_seen = steps.iter().rposition(|it| it.hides(area)).unwrap_or(0);
                for step in &steps[first_seen..] {
                    self.paint_step(step, area, target)?;
                }
            }
        }
        Ok(())
    }

    fn paint_step(
        &mut self,
        step: &Step,
        within: PixelRect,
        target: &mut impl Target<Image = I>,
    ) -> Result<(), String> {
        let Some(area) = step.bounds.intersection(within) else {
            return Ok(());
        };
        match step.source {
            Source::Colour(colour) => target.fill(area, colour),
            Source::Image { key, spot, .. } => {
                (self.cache.get(key)).map_or(Ok(()), |image| target.copy(image, spot, area))
            }
        }
    }

    fn add_to_plan<T: Target<Image = I>>(
        &mut self,
        item: &Item,
        rasteriser: &Rasteriser,
        plan: &mut Plan,
        target: &mut T,
    ) -> Option<()> {
        match item {
            Item::Clip(rect) => plan.clip_to(*rect),
            Item::Fill(rect, colour) => plan.fill(on_canvas(*rect, plan.viewport)?, *colour),
            Item::Image(wanted) => {
                let make = || wanted.rasterise::<T>(rasteriser);
                let image = self.cache.fetch(wanted.key, target, make)?;
                plan.copy(wanted.key, image, wanted.spot(image.covers, plan.viewport)?);
            }
        }
        Some(())
    }

    /// A new screen needs many images at once, so they are shared out among the cores. A foreign
    /// pack's are not, since one studio draws them all.
    fn rasterise_together<T: Target<Image = I>>(&mut self, passes: &[Pass], target: &mut T) {
        let trusted = passes.iter().filter(|it| !it.rasteriser.pack.is_foreign());
        let mut seen = HashSet::new();
        let mut missing = Vec::new();
        for Pass {
            rasteriser, items, ..
        } in trusted
        {
            for item in items {
                if let Item::Image(wanted) = item
                    && !self.cache.has(wanted.key)
                    && seen.insert(wanted.key)
                {
                    missing.push((rasteriser, wanted));
                }
            }
        }
        if missing.len() >= MANY_IMAGES {
            let images =
                background::map_in_parallel(missing.into_iter(), |(rasteriser, wanted)| {
                    (wanted.key, wanted.rasterise::<T>(rasteriser))
                });
            for (key, image) in images {
                self.cache.fetch(key, target, || image);
            }
        }
    }
}

impl<'a> Pass<'a> {
    fn new(rasteriser: Rasteriser<'a>, list: &'a [Draw], viewport: Viewport) -> Self {
        let start = Instant::now();
        let in_time = list
            .iter()
            .take_while(|_| may_go_on(rasteriser.pack, start, Duration::ZERO));
        Self {
            items: in_time
                .filter_map(|it| Item::of(it, &rasteriser, viewport))
                .collect(),
            time_taken: start.elapsed(),
            rasteriser,
        }
    }
}

/// A plugin can ask for more drawing than would ever end, so a foreign pack's picture has a deadline.
/// `earlier` is the time that it took before `start`.
fn may_go_on(pack: &Pack, start: Instant, earlier: Duration) -> bool {
    if !pack.is_foreign() {
        return true;
    }
    if earlier + start.elapsed() > LONGEST_JOB {
        pack.fail(tr("picture-too-slow").with("seconds", LONGEST_JOB.as_secs()));
    }
    !pack.has_fault()
}

#[cfg(test)]
mod asset_tests;
#[cfg(test)]
mod repaint_tests;
#[cfg(test)]
mod tests;
