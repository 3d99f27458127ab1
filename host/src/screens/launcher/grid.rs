//! Where the launcher's cards go: as large as their number allows.

use igroteka_sdk::{Rect, Vec2, vec2};

pub const COVER: Vec2 = vec2(640.0, 360.0);

const MOST_ROWS: usize = 4;
const GAP: f32 = 12.0;
/// The card's border around its cover.
const PADDING: f32 = 8.0;
const INDENT: f32 = 16.0;
const NARROWEST_CAPTION: f32 = 176.0;
/// The height of the strip that has Continue and the last run.
const STRIP: f32 = 46.0;

#[derive(Clone, Copy)]
pub struct Grid {
    count: usize,
    area: Rect,
    /// Some card has a save to continue or a run to watch, so all leave room for the strip.
    has_strips: bool,
}

/// The parts of one card.
#[derive(Clone, Copy)]
pub struct Place {
    /// Holds the cover, and the caption to its right.
    pub card: Rect,
    pub cover: Rect,
    pub caption: Rect,
    /// At the foot of the card: under the caption where that is wide, and else under the cover too.
    pub resume: Rect,
    /// At the right of `resume`.
    pub replay: Rect,
}

impl Grid {
    pub const CAPACITY: usize = 2 * MOST_ROWS;

    pub fn arrange(count: usize, area: Rect, has_strips: bool) -> Self {
        Self {
            count: count.clamp(1, Self::CAPACITY),
            area,
            has_strips,
        }
    }

    fn columns(self) -> usize {
        if self.count > 2 { 2 } else { 1 }
    }

    fn rows(self) -> usize {
        self.count.div_ceil(self.columns())
    }

    /// The height that the strip adds under the cover. Only a 2×2 grid needs any: its covers are
    /// wide, and leave no room for the strip under the caption.
    fn strip_under_cover(self) -> f32 {
        let is_under = self.has_strips && (self.columns(), self.rows()) == (2, 2);
        if is_under { STRIP + PADDING } else { 0.0 }
    }

    pub fn place(self, index: usize) -> Place {
        let grid = vec2(self.columns() as f32, self.rows() as f32);
        let cell = (self.area.size() + GAP) / grid - GAP;
        let room =
            cell - 2.0 * PADDING - vec2(INDENT + NARROWEST_CAPTION, self.strip_under_cover());
        // A multiple of 32 across gives a cover, and its centre, whole pixels.
        let width = ((room / COVER).min_element().min(1.0) * COVER.x / 32.0).floor() * 32.0;
        let cover = COVER * width / COVER.x;

        let size = vec2(
            cell.x.floor(),
            cover.y + 2.0 * PADDING + self.strip_under_cover(),
        );
        let pitch = size + GAP;
        let cell = vec2(
            (index % self.columns()) as f32,
            (index / self.columns()) as f32,
        );
        let corner = (self.area.centre() - (grid * pitch - GAP) / 2.0 + cell * pitch).round();
        self.divide(Rect::new(corner.x, corner.y, size.x, size.y), cover)
    }

    fn divide(self, card: Rect, cover: Vec2) -> Place {
        let inner = card.inset(PADDING);
        let cover = Rect::new(inner.x, inner.y, cover.x, cover.y);
        let mut caption = Rect {
            x: cover.right() + INDENT,
            width: inner.width - cover.width - INDENT,
            ..cover
        };
        let strip = if self.strip_under_cover() > 0.0 {
            Rect::new(inner.x, inner.bottom() - STRIP, inner.width, STRIP)
        } else {
            // The strip keeps clear of the card's centre, where a script clicks to start the game.
            let height = STRIP.min(inner.height / 2.0 - 1.0);
            caption.height -= if self.has_strips { height } else { 0.0 };
            Rect::new(caption.x, inner.bottom() - height, caption.width, height)
        };
        Place {
            card,
            cover,
            caption,
            resume: Rect {
                width: strip.width - strip.height - PADDING / 2.0,
                ..strip
            },
            replay: Rect::around(
                strip.at_right(strip.height / 2.0),
                Vec2::splat(strip.height),
            ),
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn are_apart(rects: &[Rect]) -> bool {
        let apart = |a: &Rect, b: &Rect| a.overlap(*b).size().min_element() == 0.0;
        (0..rects.len()).all(|index| rects[..index].iter().all(|it| apart(it, &rects[index])))
    }

    #[test]
    fn any_number_of_cards_fit_the_area_and_nothing_covers_a_cards_centre() {
        for height in [490.0, 584.0] {
            let area = Rect::new(32.0, 84.0, 1216.0, height);
            for count in 1..=Grid::CAPACITY {
                let grid = Grid::arrange(count, area, true);
                let places = Vec::from_iter((0..count).map(|index| grid.place(index)));
                let parts = places
                    .iter()
                    .flat_map(|it| [it.cover, it.caption, it.resume, it.replay]);
                let parts = Vec::from_iter(parts);
                assert!(
                    parts.iter().all(|part| part.overlap(area) == *part),
                    "{count}"
                );
                assert!(are_apart(&parts), "{count}");
                assert!(are_apart(&Vec::from_iter(places.iter().map(|it| it.card))));
                assert!(
                    places
                        .iter()
                        .all(|it| !it.resume.contains(it.card.centre()))
                );
            }
        }
    }
}
