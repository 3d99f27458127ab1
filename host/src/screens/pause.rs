//! The pause menu, which is the same in every game, and the game's own controls beside it.

use igroteka_sdk::ui::{Feel, Theme, Widget};
use igroteka_sdk::wire::Moment;
use igroteka_sdk::{HostScreen, Input, Key, Rect, Restart, Vec2, ease, tr};

use super::controls::Controls;
use super::layout::{BUTTON_HEIGHT, GAP, Page, SMALL_SIZE};
use super::{Action, Screen, THEME, View};
use crate::Result;
use crate::feedback::Feedback;
use crate::plugins::PauseFacts;
use crate::render::Frame;

const PAGE: Page = Page::sized(400.0, 564.0);
const TITLE_SIZE: f32 = 40.0;
const TITLE: Vec2 = PAGE.0.at_top(52.0);
const FIRST_BUTTON: Rect = PAGE.first(PAGE.inner_width(), BUTTON_HEIGHT);
const RECORD_NOTE: Vec2 = PAGE.0.at_bottom(-36.0);

/// The buttons slide in from this far left, one after another.
const SLIDE: f32 = 28.0;
const SLIDE_TICKS: u32 = 14;
const STAGGER_TICKS: u32 = 3;

const RESTART: &str = "restart";
const CONTROLS: &str = "controls";

const ITEMS: [(&str, Option<&str>, Key); 7] = [
    ("resume", None, Key::ESCAPE),
    ("saves", Some("icon-save"), Key::S),
    ("players", Some("icon-player"), Key::P),
    ("settings", Some("icon-settings"), Key::O),
    (CONTROLS, Some("icon-controls"), Key::C),
    (RESTART, Some("icon-restart"), Key::R),
    ("leave", Some("icon-exit"), Key::Q),
];

/// The items that give up their id or their key to a game's own control that has the same.
const YIELDING: [&str; 2] = [RESTART, CONTROLS];

pub struct Pause {
    facts: PauseFacts,
    game_widgets: Vec<Widget>,
    /// Leaving saves the game only if a run is under way.
    is_under_way: bool,
    ticks: u32,
}

impl Pause {
    pub const NAME: &str = "pause";

    pub fn new(view: &View) -> Result<Self> {
        Ok(Self {
            facts: view.running()?.instance().pause_facts()?,
            game_widgets: game_widgets(view)?,
            is_under_way: view.running()?.instance().is_under_way(),
            ticks: 0,
        })
    }

    fn is_games_own(&self, id: &str) -> bool {
        self.game_widgets.iter().any(|widget| widget.id == id)
    }

    fn menu(&self) -> impl Iterator<Item = Widget> {
        let items = ITEMS.iter().filter(|(id, ..)| !self.is_games_own(id));
        items.enumerate().map(|(row, &(id, icon, key))| {
            let is_taken = self.game_widgets.iter().any(|it| it.key == Some(key));
            let key = Some(key).filter(|_| !(is_taken && YIELDING.contains(&id)));
            let is_refused = id == RESTART && self.facts.restart == Restart::NothingBegun;
            let label = match (id, self.is_under_way) {
                ("resume", false) => "back",
                ("leave", false) => "to-launcher",
                _ => id,
            };
            let button = Widget::button(id, FIRST_BUTTON.below(row, GAP), tr(label)).key(key);
            let button = button.refused(is_refused.then(|| tr("nothing-to-restart")));
            match icon {
                Some(icon) => button.icon(icon),
                None => button.primary(),
            }
        })
    }
}

/// The game's controls, with their words translated by the game's own files.
fn game_widgets(view: &View) -> Result<Vec<Widget>> {
    let instance = view.running()?.instance();
    let mut widgets = instance.pause_widgets()?;
    widgets.retain(|widget| {
        YIELDING.contains(&widget.id.as_str()) || ITEMS.iter().all(|(id, ..)| widget.id != *id)
    });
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

    fn theme(&self) -> Theme {
        self.facts.theme
    }

    fn widgets(&self, _: &View) -> Vec<Widget> {
        self.menu().chain(self.game_widgets.clone()).collect()
    }

    fn tick(&mut self, input: &Input, _: &View, _: &mut Feedback) -> Option<Action> {
        self.ticks = self.ticks.saturating_add(1);
        Some(match input.pressed()? {
            own if self.is_games_own(own) => Action::PressInGame(own.to_owned()),
            RESTART => match self.facts.restart {
                Restart::ByGame => Action::PressInGame(Restart::PRESSED.to_owned()),
                _ => Action::Restart,
            },
            CONTROLS => Action::open(Controls::new(&self.facts)),
            "saves" => Action::OpenHostScreen(HostScreen::Saves),
            "players" => Action::OpenHostScreen(HostScreen::Players),
            "settings" => Action::OpenHostScreen(HostScreen::Settings),
            "leave" => Action::Leave,
            _ => Action::Resume,
        })
    }

    fn draw(&self, view: &View, frame: &mut Frame) {
        let theme = self.theme();
        frame.draw(view.pack, |canvas| {
            theme.draw_panel(canvas, PAGE.0);
            let swell = ease::pop(ease::progress(self.ticks, SLIDE_TICKS + STAGGER_TICKS));
            let title = match view.session.filter(|_| !self.is_under_way) {
                Some(session) => session.instance().game().title(view.language).into(),
                None => tr("pause"),
            };
            let title = theme.write(canvas, title, TITLE, TITLE_SIZE);
            title.bold().fit(PAGE.inner_width()).scale(swell);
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
        if let Some(row) = self.menu().position(|it| it.id == widget.id) {
            let ticks = self.ticks.saturating_sub(row as u32 * STAGGER_TICKS);
            let arrived = ease::out(ease::progress(ticks, SLIDE_TICKS));
            let mut button = Frame::new(view.language);
            button.draw(view.pack, |canvas| {
                self.theme().draw_bold_button(canvas, widget, feel)
            });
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
        if let Ok(fresh) = Self::new(view) {
            *self = Self {
                ticks: self.ticks,
                ..fresh
            };
        }
    }
}
