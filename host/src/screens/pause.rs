//! The pause menu, which is the same in every game, and the game's own controls beside it.

use igroteka_sdk::ui::{Feel, Widget};
use igroteka_sdk::wire::Moment;
use igroteka_sdk::{HostScreen, Input, Key, Rect, Vec2, ease, tr};

use super::layout::{self, BUTTON_HEIGHT, GAP, Page, QUIET, SMALL_SIZE};
use super::{Action, Screen, THEME, View};
use crate::Result;
use crate::feedback::Feedback;
use crate::render::Frame;

const PAGE: Page = Page::sized(400.0, 476.0);
const TITLE_SIZE: f32 = 40.0;
const TITLE: Vec2 = PAGE.0.at_top(52.0);
const FIRST_BUTTON: Rect = PAGE.first(PAGE.inner_width(), BUTTON_HEIGHT);
const RECORD_NOTE: Vec2 = PAGE.0.at_bottom(-36.0);
const KEYS: Vec2 = PAGE.0.at_bottom(36.0);

/// The buttons slide in from this far left, one after another.
const SLIDE: f32 = 28.0;
const SLIDE_TICKS: u32 = 14;
const STAGGER_TICKS: u32 = 3;

const ITEMS: [(&str, Option<&str>, Key); 5] = [
    ("resume", None, Key::ESCAPE),
    ("saves", Some("icon-save"), Key::S),
    ("players", Some("icon-player"), Key::P),
    ("settings", Some("icon-settings"), Key::O),
    ("leave", Some("icon-exit"), Key::Q),
];

pub struct Pause {
    game_widgets: Vec<Widget>,
    ticks: u32,
}

impl Pause {
    pub const NAME: &str = "pause";

    pub fn new(view: &View) -> Result<Self> {
        Ok(Self {
            game_widgets: game_widgets(view)?,
            ticks: 0,
        })
    }
}

/// The game's controls, with their words translated by the game's own files.
fn game_widgets(view: &View) -> Result<Vec<Widget>> {
    let instance = view.running()?.instance();
    let mut widgets = instance.pause_widgets()?;
    widgets.retain(|widget| ITEMS.iter().all(|(id, ..)| widget.id != *id));
    for widget in &mut widgets {
        for words in [
            Some(&mut widget.label),
            widget.hint.as_mut(),
            widget.refusal.as_mut(),
        ]
        .into_iter()
        .flatten()
        {
            *words = instance.pack().say(words, view.language).into();
        }
    }
    Ok(widgets)
}

impl Screen for Pause {
    fn name(&self) -> Option<&'static str> {
        Some(Self::NAME)
    }

    fn widgets(&self, _: &View) -> Vec<Widget> {
        let items = ITEMS.iter().enumerate().map(|(row, &(id, icon, key))| {
            let button = Widget::button(id, FIRST_BUTTON.below(row, GAP), tr(id)).key(key);
            match icon {
                Some(icon) => button.icon(icon),
                None => button.primary(),
            }
        });
        items.chain(self.game_widgets.iter().cloned()).collect()
    }

    fn tick(&mut self, input: &Input, _: &View, _: &mut Feedback) -> Option<Action> {
        self.ticks = self.ticks.saturating_add(1);
        Some(match input.pressed()? {
            "resume" => Action::Resume,
            "saves" => Action::OpenHostScreen(HostScreen::Saves),
            "players" => Action::OpenHostScreen(HostScreen::Players),
            "settings" => Action::OpenHostScreen(HostScreen::Settings),
            "leave" => Action::Leave,
            own => Action::PressInGame(own.to_owned()),
        })
    }

    fn draw(&self, view: &View, frame: &mut Frame) {
        frame.draw(view.pack, |canvas| {
            THEME.draw_panel(canvas, PAGE.0);
            let swell = ease::pop(ease::progress(self.ticks, SLIDE_TICKS + STAGGER_TICKS));
            canvas
                .text(tr("pause"), TITLE)
                .size(TITLE_SIZE)
                .bold()
                .scale(swell);
            canvas
                .text(tr("quick-keys"), KEYS)
                .size(SMALL_SIZE)
                .colour(QUIET)
                .fit(FIRST_BUTTON.width);
            if view.session.is_some_and(|session| session.run().rewound) {
                canvas
                    .text(tr("went-back"), RECORD_NOTE)
                    .size(SMALL_SIZE + 2.0)
                    .plate(THEME.panel);
            }
        });
    }

    fn draw_widget(
        &self,
        widget: &Widget,
        feel: Feel,
        view: &View,
        frame: &mut Frame,
    ) -> Result<()> {
        if let Some(row) = ITEMS.iter().position(|(id, ..)| widget.id == *id) {
            let ticks = self.ticks.saturating_sub(row as u32 * STAGGER_TICKS);
            let arrived = ease::out(ease::progress(ticks, SLIDE_TICKS));
            let mut button = Frame::new(view.language);
            layout::draw_standard(widget, feel, view, &mut button);
            frame.overlay(button, Vec2::NEG_X * SLIDE * (1.0 - arrived), arrived);
        } else {
            let instance = view.running()?.instance();
            let moment = [
                Moment::Ticks(self.ticks.into()),
                Moment::Feel(widget.id.clone(), feel),
            ];
            frame.add(instance.pack(), instance.draw_pause(&moment)?);
        }
        Ok(())
    }

    fn refresh(&mut self, view: &View) {
        // A game that fails here fails again when it is drawn, and is reported then.
        self.game_widgets = game_widgets(view).unwrap_or_default();
    }
}
