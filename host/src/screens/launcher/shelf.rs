//! Where the launcher's cards go: as large as their number allows.

use igroteka_sdk::{Rect, Vec2, vec2};

pub const COVER: Vec2 = vec2(640.0, 360.0);

const MOST_COLUMNS: usize = 4;
const GAP: f32 = 20.0;
/// The card's border around its cover.
const PADDING: f32 = 8.0;

/// The heights of a card's caption and of its Continue button, by the number of rows.
const STRIPS: [(f32, f32); 2] = [(92.0, 68.0), (50.0, 42.0)];

#[derive(Clone, Copy)]
pub struct Shelf {
    count: usize,
    columns: usize,
    cover: Vec2,
    area: Rect,
}

/// The parts of one card.
#[derive(Clone, Copy)]
pub struct Place {
    /// Holds the cover and the caption.
    pub card: Rect,
    pub cover: Rect,
    pub caption: Rect,
    /// Under the card.
    pub resume: Rect,
}

impl Shelf {
    pub const CAPACITY: usize = MOST_COLUMNS * STRIPS.len();

    pub fn arrange(count: usize, area: Rect) -> Self {
        let count = count.clamp(1, Self::CAPACITY);
        let columns = count.div_ceil(count.div_ceil(MOST_COLUMNS));
        let bare = Self {
            count,
            columns,
            cover: Vec2::ZERO,
            area,
        };
        let room = (area.size() + GAP) / bare.grid() - bare.pitch();
        // A multiple of 32 across gives a cover, and its centre, whole pixels.
        let width = ((room / COVER).min_element().min(1.0) * COVER.x / 32.0).floor() * 32.0;
        Self {
            cover: COVER * width / COVER.x,
            ..bare
        }
    }

    fn rows(self) -> usize {
        self.count.div_ceil(self.columns)
    }

    fn grid(self) -> Vec2 {
        vec2(self.columns as f32, self.rows() as f32)
    }

    /// From one card to the next.
    fn pitch(self) -> Vec2 {
        let (caption, resume) = STRIPS[self.rows() - 1];
        self.cover + vec2(0.0, caption + resume) + 2.0 * PADDING + GAP
    }

    pub fn place(self, index: usize) -> Place {
        let (caption, resume) = STRIPS[self.rows() - 1];
        let (column, row) = (index % self.columns, index / self.columns);
        let in_row = self.columns.min(self.count - row * self.columns);
        let block = vec2(in_row as f32, self.rows() as f32) * self.pitch() - GAP;
        let corner =
            self.area.centre() - block / 2.0 + vec2(column as f32, row as f32) * self.pitch();
        let corner = corner.round();

        let size = self.cover + vec2(2.0 * PADDING, PADDING + caption);
        let card = Rect::new(corner.x, corner.y, size.x, size.y);
        let cover = card.part(Rect::new(PADDING, PADDING, self.cover.x, self.cover.y));
        Place {
            card,
            cover,
            caption: Rect {
                y: cover.bottom(),
                height: caption,
                ..cover
            }
            .inset(PADDING / 2.0),
            resume: Rect {
                y: card.bottom() + PADDING,
                height: resume,
                ..card
            },
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn any_number_of_cards_fit_the_area_without_overlapping() {
        let area = Rect::new(32.0, 96.0, 1216.0, 500.0);
        for count in 1..=Shelf::CAPACITY {
            let places = (0..count).map(|index| Shelf::arrange(count, area).place(index));
            let rects = Vec::from_iter(places.flat_map(|place| [place.card, place.resume]));
            for (index, rect) in rects.iter().enumerate() {
                assert_eq!(rect.overlap(area), *rect, "{count} cards");
                let apart = |other: &Rect| other.overlap(*rect).size().min_element() == 0.0;
                assert!(rects[..index].iter().all(apart), "{count} cards");
            }
        }
    }
}
