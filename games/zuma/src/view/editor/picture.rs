//! Draws the draft, its handles, and a line of advice.

use igroteka_sdk::prelude::*;

use super::handles::{self, Handle};
use super::{Drag, Editor, figures, toolbar};
use crate::rules::{Level, Span};
use crate::view::scenery;
use crate::view::style::{self, INK, PAPER, RED, SKY, YELLOW};

const ADVICE: Vec2 = SCREEN.at_bottom(18.0);
const ADVICE_WIDTH: f32 = 1100.0;

pub fn draw(editor: &Editor, canvas: &mut Canvas) {
    let level = &editor.draft.level;
    match &editor.drag {
        Some(Drag::Handle { .. }) => {
            scenery::draw_scene(canvas, level.scene);
            scenery::draw_sketch(canvas, level);
        }
        _ => {
            canvas.layer(SCREEN, |canvas| scenery::draw_ground(canvas, level));
            scenery::draw_covers(canvas, level);
        }
    }
    scenery::draw_characters(canvas, level);
    if let Some(&Drag::Cover {
        track, from, to, ..
    }) = editor.drag.as_ref()
    {
        let stretch = Span(from.min(to), from.max(to)).steps(20.0);
        for along in stretch {
            canvas
                .circle(level.track(track).point(along), 14.0)
                .fill(SKY)
                .outline(2.0, INK);
        }
    }
    toolbar::draw(&editor.draft, canvas);
    if editor.shows_figures {
        figures::draw(&editor.draft, canvas);
    }
    draw_advice(editor, canvas);
    if !editor.shows_figures {
        draw_handles(level, canvas);
    }
}

fn draw_advice(editor: &Editor, canvas: &mut Canvas) {
    let (words, colour) = match editor.refusal.clone().or_else(|| editor.draft.mistake()) {
        Some(problem) => (problem, RED),
        None if editor.shows_figures => return,
        None if editor.draft.is_stored() => (tr("editor-stored"), INK),
        None => (tr(format!("advice-{}", editor.tool.name())), INK),
    };
    let advice = style::write(canvas, words, ADVICE, 17.0);
    advice.colour(colour).plate(PAPER).fit(ADVICE_WIDTH);
}

fn draw_handles(level: &Level, canvas: &mut Canvas) {
    for [(_, from), (next, to)] in handles::corners(level).array_windows() {
        if next.index > 0 {
            canvas.line([*from, *to], 2.0, INK.faded(0.45));
        }
    }
    if let Some(king) = &level.king {
        canvas.line([king.from, king.to], 3.0, RED);
    }
    for (handle, at) in Handle::all(level) {
        let fill = match handle {
            Handle::Corner(_) => PAPER,
            Handle::Frog | Handle::Stand => YELLOW,
            Handle::KingFrom | Handle::KingTo => RED,
        };
        canvas
            .circle(at, handles::RADIUS)
            .fill(fill)
            .outline(3.0, INK);
    }
}
