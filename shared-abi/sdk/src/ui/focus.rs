//! Which widget the keyboard goes to next.

use glam::Vec2;

use super::{Emphasis, Widget};

/// A widget off to the side counts as this much further away than one straight ahead.
const SIDEWAYS_PENALTY: f32 = 3.0;

fn focusable(widgets: &[Widget]) -> impl Iterator<Item = &Widget> {
    widgets.iter().filter(|widget| widget.focusable)
}

pub fn primary(widgets: &[Widget]) -> Option<&Widget> {
    widgets
        .iter()
        .find(|widget| widget.emphasis == Emphasis::Primary)
}

/// Where the focus starts: in a text field, else on the primary button, else on the first.
pub fn initial(widgets: &[Widget]) -> Option<&Widget> {
    focusable(widgets)
        .min_by_key(|widget| (!widget.is_field(), widget.emphasis != Emphasis::Primary))
}

/// The next widget in the list, or the previous one, going round at the ends.
pub fn in_order<'a>(widgets: &'a [Widget], from: &Widget, backwards: bool) -> Option<&'a Widget> {
    let stops = Vec::from_iter(focusable(widgets));
    let here = stops.iter().position(|widget| widget.id == from.id)?;
    let step = if backwards { stops.len() - 1 } else { 1 };
    Some(stops[(here + step) % stops.len()])
}

/// The nearest widget in a direction on screen.
pub fn towards<'a>(widgets: &'a [Widget], from: &Widget, direction: Vec2) -> Option<&'a Widget> {
    let cost = |widget: &Widget| {
        let offset = widget.rect.centre() - from.rect.centre();
        // How far the two are from being in line: zero if they share a row or a column.
        let apart = offset.abs() - (widget.rect.size() + from.rect.size()) / 2.0;
        let sideways = apart.dot(direction.perp().abs()).max(0.0);
        let ahead = offset.dot(direction);
        let beyond = apart.dot(direction.abs()) >= 0.0;
        (ahead > 0.0 && beyond).then_some(ahead + SIDEWAYS_PENALTY * sideways)
    };
    let reachable = focusable(widgets).filter_map(|widget| Some((widget, cost(widget)?)));
    reachable
        .min_by(|a, b| a.1.total_cmp(&b.1))
        .map(|(widget, _)| widget)
}
