//! The look of the buttons that give a train its orders.

use igroteka_sdk::prelude::*;

use super::style::{BODY, BRASS, SMALL, THEME};
use crate::rules::Order;

pub const ALL: [(Order, &str, Key); 3] = [
    (Order::Forward, "order-forward", Key::F),
    (Order::Stop, "order-stop", Key::S),
    (Order::Back, "order-back", Key::B),
];
pub const SIZE: Vec2 = vec2(82.0, 52.0);

const ICON: Vec2 = vec2(24.0, 17.0);
const CAP: Rect = Rect::new(45.0, 6.0, 21.0, 20.0);
/// Where to write the same key's letter on a Russian keyboard, which tells a Latin B from a Russian
/// one.
const OTHER_LEGEND: Vec2 = vec2(73.0, 17.0);
/// Where the order's letter ends, and the rest of its word begins.
const SEAM: Vec2 = vec2(20.0, 40.0);

pub fn is_button(widget: &Widget) -> bool {
    ALL.iter().any(|&(_, id, _)| id == widget.id)
}

/// The order's letter is written as the start of its word, since a lone Russian letter could be
/// mistaken for a Latin key.
pub fn draw_button(canvas: &mut Canvas, widget: &Widget, feel: Feel) {
    let (id, corner) = (&widget.id, widget.rect.corner());
    THEME.draw_button_with(canvas, widget, feel, |canvas, ink| {
        canvas.sprite(format!("icon-{id}"), corner + ICON).tint(ink);
        let letter = THEME.write(canvas, widget.label.clone(), corner + SEAM, BODY);
        letter.bold().colour(BRASS).align(Align::Right);
        let rest = THEME.write(canvas, tr(format!("{id}-rest")), corner + SEAM, BODY);
        rest.colour(ink).align(Align::Left).fit(SIZE.x - SEAM.x);
        if let Some(name) = widget.key.and_then(Key::cap) {
            THEME.draw_keycap(canvas, name, widget.rect.part(CAP));
            let legend = THEME.write(
                canvas,
                tr(format!("{id}-key")),
                corner + OTHER_LEGEND,
                SMALL,
            );
            legend.colour(ink);
        }
    });
}
