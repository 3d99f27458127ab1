//! Draws the draft, its handles, and a line of advice.

use igroteka_sdk::prelude::*;

use super::handles::{self, Handle};
use super::{Drag, Editor, figures, toolbar};
use crate::rules::{Level, Span};
use crate::view::scenery;
use crate::view::style::{self, INK, PAPER, RED, SKY, YELLOW};

const ADVICE: Vec2 = SCREEN.at_bottom(18.0);
const ADVICE_WIDTH: f32 = 1100.0;
const ADVICE_SIZE: f32 = 17.0;
/// The dots that mark the stretch of a tunnel or a bridge while it is drawn.
const DOT_SPACING: f32 = 20.0;
const DOT_RADIUS: f32 = 14.0;
const THIN: f32 = 2.0;
const THICK: f32 = 3.0;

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
        let stretch = Span(from.min(to), from.max(to)).steps(DOT_SPACING);
        for along in stretch {
            canvas
                .circle(level.track(track).point(along), DOT_RADIUS)
                .fill(SKY)
                .outline(THIN, INK);
        }
    }
    toolbar::draw(&editor.draft, canvas);
    if editor.shows_figures {
        figures::draw(&editor.draft, canvas);
    }
    draw_advice(editor, canvas);
    if !editor.shows_figures {
        draw_handles(level, canvas);
        if let Some(cursor) = &editor.cursor {
            const GRIPPING_SCALE: f32 = 0.7;
            let scale = if editor.drag.is_some() {
                GRIPPING_SCALE
            } else {
                1.0
            };
            canvas.sprite("cursor", cursor.at).scale(scale);
        }
    }
}

fn draw_advice(editor: &Editor, canvas: &mut Canvas) {
    let (words, colour) = match editor.refusal.clone().or_else(|| editor.draft.mistake()) {
        Some(problem) => (problem, RED),
        None if editor.shows_figures => return,
        None if editor.has_just_saved => (tr("editor-stored"), INK),
        None if editor.cursor.is_some() && editor.drag.is_some() => (tr("advice-carrying"), INK),
        None if editor.cursor.is_some() => (tr("advice-cursor"), INK),
        None => (tr(format!("advice-{}", editor.tool.name())), INK),
    };
    let advice = style::write(canvas, words, ADVICE, ADVICE_SIZE);
    advice.colour(colour).plate(PAPER).fit(ADVICE_WIDTH);
}

fn draw_handles(level: &Level, canvas: &mut Canvas) {
    for [(_, from), (next, to)] in handles::corners(level).array_windows() {
        if next.index > 0 {
            canvas.line([*from, *to], THIN, INK.faded(0.45));
        }
    }
    if let Some(king) = &level.king {
        canvas.line([king.from, king.to], THICK, RED);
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
            .outline(THICK, INK);
    }
}
