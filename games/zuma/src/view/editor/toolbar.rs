//! The editor's top bar: its tools, and the buttons that act on the whole draft.

use igroteka_sdk::prelude::*;
use igroteka_sdk::ui::Control;

use super::shaping::Cover;
use super::{Draft, Editor};
use crate::view::style::{self, THEME, YELLOW};

pub const CURSOR: &str = "cursor";
pub const UNDO: &str = "undo";
pub const REDO: &str = "redo";
pub const FIGURES: &str = "figures";
pub const TRY: &str = "try";
pub const SAVE: &str = "save";

const BAR: Vec2 = SCREEN.at_top(35.0);
const TITLE: Rect = Rect::new(26.0, 13.0, 228.0, 40.0);
const TITLE_SIZE: f32 = 24.0;
const CURSOR_BUTTON: Rect = FIRST_TOOL.shifted(vec2(-66.0, 0.0));
const FIRST_TOOL: Rect = Rect::new(330.0, 11.0, 44.0, 44.0);
const UNDO_BUTTON: Rect = FIRST_TOOL.shifted(vec2(266.0, 0.0));
const FIRST_ACTION: Rect = Rect::new(706.0, 11.0, 160.0, 44.0);
const GAP: f32 = 6.0;

#[derive(Clone, Copy, PartialEq, Serialize, Deserialize)]
pub enum Tool {
    Corner,
    Cover(Cover),
    Portal,
    Erase,
}

impl Tool {
    const ALL: [Self; 5] = [
        Self::Corner,
        Self::Cover(Cover::Tunnel),
        Self::Cover(Cover::Bridge),
        Self::Portal,
        Self::Erase,
    ];

    pub fn name(self) -> &'static str {
        match self {
            Self::Corner => "corner",
            Self::Cover(Cover::Tunnel) => "tunnel",
            Self::Cover(Cover::Bridge) => "bridge",
            Self::Portal => "portal",
            Self::Erase => "erase",
        }
    }

    pub fn named(id: &str) -> Option<Self> {
        Self::ALL.into_iter().find(|tool| tool.name() == id)
    }
}

pub fn widgets(editor: &Editor) -> Vec<Widget> {
    let (draft, has_cursor) = (&editor.draft, editor.cursor.is_some());
    let tools = Tool::ALL.into_iter().enumerate().map(|(place, tool)| {
        let button = Widget::icon_button(tool.name(), FIRST_TOOL.beside(place, GAP));
        button.key(Key::for_item(place)).chosen(tool == editor.tool)
    });
    let step = |id, place, key, steps: &[_]| {
        let button = Widget::icon_button(id, UNDO_BUTTON.beside(place, GAP)).key(key);
        button.refused(steps.is_empty().then(|| tr(format!("{id}-nothing"))))
    };
    let action = |id, place, key| Widget::icon_button(id, FIRST_ACTION.beside(place, GAP)).key(key);
    let mistake = draft.mistake();
    let others = [
        step(UNDO, 0, Key::Z, &draft.undo_stack),
        step(REDO, 1, Key::Y, &draft.redo_stack),
        action(FIGURES, 0, Key::F),
        action(TRY, 1, Key::T).refused(mistake.clone()),
        action(SAVE, 2, Key::S).refused(mistake),
        Widget::icon_button(CURSOR, CURSOR_BUTTON)
            .key(Key::K)
            .chosen(has_cursor),
    ];
    let buttons = tools.chain(others);
    // With no button to move the focus to, the arrows, Tab and Enter reach the cursor.
    match has_cursor {
        true => buttons.map(Widget::unfocusable).collect(),
        false => buttons.collect(),
    }
}

/// The chosen tool is lit, since a square button has no room for a check mark.
pub fn draw_tool(canvas: &mut Canvas, widget: &Widget, feel: Feel) {
    let theme = match widget.control {
        Control::Choice(true) => Theme {
            surface: YELLOW,
            ..THEME
        },
        _ => THEME,
    };
    let button = Widget {
        control: Control::Button,
        ..widget.clone()
    };
    theme.draw_widget(canvas, &button, feel);
}

pub fn draw(draft: &Draft, canvas: &mut Canvas) {
    const TICK_WIDTH: f32 = 36.0;
    canvas.sprite("bar", BAR);
    let is_stored = draft.is_stored();
    let indent = TICK_WIDTH * f32::from(is_stored);
    if is_stored {
        canvas
            .sprite("tick", TITLE.at_left(TICK_WIDTH / 2.5))
            .scale(0.7);
    }
    let title = style::write(
        canvas,
        draft.shown_title(),
        TITLE.at_left(indent),
        TITLE_SIZE,
    );
    title.align(Align::Left).fit(TITLE.width - indent);
}
