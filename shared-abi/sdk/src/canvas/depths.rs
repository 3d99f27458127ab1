//! Drawing things that stand on the ground, so that the nearer hide the further.

use glam::Vec2;

use super::Canvas;

/// Collects drawings, each with the `y` at which it stands, and draws them from back to front.
#[derive(Default)]
pub struct Depths<'a>(Vec<(f32, Drawing<'a>)>);

type Drawing<'a> = Box<dyn FnOnce(&mut Canvas) + 'a>;

impl<'a> Depths<'a> {
    /// Adds a drawing whose base is at this `y`.
    pub fn add(&mut self, foot: f32, draw: impl FnOnce(&mut Canvas) + 'a) {
        self.0.push((foot, Box::new(draw)));
    }

    /// Adds a sprite that stands on its anchor.
    pub fn add_sprite(&mut self, name: impl AsRef<str> + 'a, at: Vec2) {
        self.add(at.y, move |canvas| _ = canvas.sprite(name, at));
    }

    /// Draws everything from the top of the screen down. Drawings at the same `y` keep the order in
    /// which they were added.
    pub fn draw(mut self, canvas: &mut Canvas) {
        self.0.sort_by(|a, b| a.0.total_cmp(&b.0));
        self.0.into_iter().for_each(|(_, draw)| draw(canvas));
    }
}
