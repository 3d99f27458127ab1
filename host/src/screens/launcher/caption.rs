//! What stands beside a card's cover: the title, the tagline, the player's progress and the play sign.

use igroteka_sdk::canvas::Align;
use igroteka_sdk::{Canvas, Rect, Vec2, vec2};

use crate::screens::THEME;
use crate::screens::layout::{self, GAP, QUIET, SMALL_SIZE};

pub const PLAY_RADIUS: f32 = 24.0;
const LARGEST_TITLE: f32 = 34.0;
/// A title's line, as a multiple of its size.
const TITLE_LINE: f32 = 1.5;
const TAGLINE_SIZE: f32 = 17.0;
/// Enough for a sentence, however it wraps.
const TAGLINE_AREA: f32 = 16_000.0;
/// A tagline with less height than this gives way to the progress.
const LOWEST_TAGLINE: f32 = 18.0;
const BAR_THICKNESS: f32 = 5.0;
const LONGEST_BAR: f32 = 300.0;
/// The height of the count with the bar under it.
const STACKED_PROGRESS: f32 = 32.0;
/// The height of the count with the bar beside it, and the count's width there.
const INLINE_PROGRESS: Vec2 = vec2(128.0, 22.0);

pub struct Caption {
    title: Rect,
    tagline: Option<Rect>,
    pub progress: Option<Rect>,
    pub play_sign: Vec2,
}

impl Caption {
    /// The play sign goes under the words in an upright area, and beside them in a flat one. The
    /// progress goes under the words in both.
    pub fn arrange(area: Rect, has_progress: bool) -> Self {
        let sign = 2.0 * PLAY_RADIUS + GAP;
        if area.height > area.width {
            let play_sign = vec2(area.right(), area.bottom()) - sign / 2.0;
            let room = area.size() - vec2(GAP / 2.0, sign);
            let (title, tagline) = title_and_tagline(area.corner(), room);
            let top = play_sign.y - STACKED_PROGRESS / 2.0;
            let progress = Rect::new(area.x, top, area.width - sign - GAP / 2.0, STACKED_PROGRESS);
            return Self {
                title,
                tagline: Some(tagline),
                progress: has_progress.then_some(progress),
                play_sign,
            };
        }
        let taken = if has_progress {
            INLINE_PROGRESS.y + GAP / 2.0
        } else {
            0.0
        };
        let room = area.size() - vec2(sign + GAP / 2.0, taken);
        let (mut title, tagline) = title_and_tagline(area.corner(), room);
        let has_tagline = !has_progress || tagline.height >= LOWEST_TAGLINE;
        if !has_tagline {
            title.height += tagline.height;
        }
        let progress = Rect::new(
            area.x,
            tagline.bottom(),
            room.x.min(LONGEST_BAR),
            INLINE_PROGRESS.y,
        );
        Self {
            title,
            tagline: has_tagline.then_some(tagline),
            progress: has_progress.then_some(progress),
            play_sign: area.at_right(sign / 2.0),
        }
    }

    pub fn draw_words(&self, canvas: &mut Canvas, title: String, tagline: String) {
        let at = self.title.corner() + Vec2::Y * 0.6 * self.title.height;
        let title = canvas.text(title, at).align(Align::Left).bold();
        title
            .size(self.title.height / TITLE_LINE)
            .fit(self.title.width);
        if let Some(rect) = self.tagline {
            let tagline = canvas.text(tagline, rect.at_left(0.0)).align(Align::Left);
            tagline.size(TAGLINE_SIZE).colour(QUIET).within(rect.size());
        }
    }

    /// `share` is from 0 to 1.
    pub fn draw_progress(&self, canvas: &mut Canvas, count: String, share: f32) {
        let Some(rect) = self.progress else {
            return;
        };
        let mut words = Rect {
            height: INLINE_PROGRESS.y,
            ..rect
        };
        let track = match rect.height > words.height {
            true => Rect {
                y: words.bottom(),
                height: rect.height - words.height,
                ..rect
            },
            false => {
                words.width = INLINE_PROGRESS.x.min(0.6 * rect.width);
                let indent = words.width + GAP / 2.0;
                Rect {
                    x: rect.x + indent,
                    width: rect.width - indent,
                    ..rect
                }
            }
        };
        let count = canvas.text(count, words.at_left(0.0)).align(Align::Left);
        count.size(SMALL_SIZE).colour(THEME.text).fit(words.width);
        // The bar's round ends stick out by half its thickness.
        let bar = Rect::around(
            track.centre().round(),
            vec2(track.width - BAR_THICKNESS, BAR_THICKNESS),
        );
        match share > 0.0 {
            true => layout::draw_progress(canvas, bar, share),
            false => {
                _ = canvas.line(
                    [bar.at_left(0.0), bar.at_right(0.0)],
                    bar.height,
                    THEME.edge,
                )
            }
        }
    }
}

/// The title's rectangle above the tagline's, centred vertically in `room`.
fn title_and_tagline(corner: Vec2, room: Vec2) -> (Rect, Rect) {
    let title_height = TITLE_LINE * LARGEST_TITLE.min(room.x / 7.5).min(0.36 * room.y);
    let tagline_height = (room.y - title_height).min(TAGLINE_AREA / room.x);
    let top = corner.y + (room.y - title_height - tagline_height) / 2.0;
    let title = Rect::new(corner.x, top, room.x, title_height);
    (
        title,
        Rect::new(corner.x, title.bottom(), room.x, tagline_height),
    )
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::screens::launcher::grid::Grid;

    #[test]
    fn on_any_card_the_progress_is_inside_the_caption_and_clear_of_the_rest() {
        for (height, has_strips) in [(490.0, true), (490.0, false), (584.0, true), (584.0, false)] {
            for count in 1..=Grid::CAPACITY {
                let grid = Grid::arrange(count, Rect::new(32.0, 84.0, 1216.0, height), has_strips);
                let area = grid.place(0).caption;
                let caption = Caption::arrange(area, true);
                let progress = caption.progress.unwrap().inset(0.01);
                assert!(
                    progress.x >= area.x && progress.right() <= area.right(),
                    "{count}"
                );
                assert!(
                    progress.y >= area.y && progress.bottom() <= area.bottom(),
                    "{count}"
                );
                let sign = Rect::around(caption.play_sign, Vec2::splat(2.0 * PLAY_RADIUS));
                for other in [caption.title, sign].into_iter().chain(caption.tagline) {
                    assert_eq!(other.overlap(progress).size().min_element(), 0.0, "{count}");
                }
            }
        }
    }
}
