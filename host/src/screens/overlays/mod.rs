//! What the host draws over a game or a screen without taking its input.

mod countdown;
mod notices;
mod record_mark;
mod rewind;

pub use countdown::draw_countdown;
use igroteka_sdk::{Canvas, Rect, SCREEN, vec2};
pub use notices::draw_notices;
pub use record_mark::draw_record_mark;
pub use rewind::draw_rewind;

use super::THEME;

/// A frame around the screen, which shows that the game's time is not running as usual. It is
/// four bars, since one outline would be blended over the whole screen.
fn draw_frame(canvas: &mut Canvas) {
    const EDGE: f32 = 5.0;
    let (across, down) = (vec2(SCREEN.width, EDGE), vec2(EDGE, SCREEN.height));
    for (centre, size) in [
        (SCREEN.at_top(EDGE / 2.0), across),
        (SCREEN.at_bottom(EDGE / 2.0), across),
        (SCREEN.at_left(EDGE / 2.0), down),
        (SCREEN.at_right(EDGE / 2.0), down),
    ] {
        canvas.rect(Rect::around(centre, size)).fill(THEME.accent);
    }
}
