//! What the player is touching: turns raw events into the use of widgets.

use std::collections::BTreeMap;

use glam::Vec2;
use serde::{Deserialize, Serialize};

use super::{Caret, Control, Theme, Widget, focus};
use crate::canvas::draw::{Draw, Focus};
use crate::input::{Event, HeldInput, Use};
use crate::{Button, Canvas, Effects, Input, Key, ease};

const GLOW_TICKS: u32 = 8;
const TOOLTIP_DELAY: u32 = 40;
const TOOLTIP_FADE: u32 = 8;
const REFUSAL_TICKS: u32 = 150;

/// How a widget is being touched, for drawing it.
#[derive(Clone, Copy, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Feel {
    /// Eases to 1 under the pointer or the keyboard's focus, and back to 0.
    pub hover: f32,
    /// The left button is down on it.
    pub held: bool,
    /// It should show that the keyboard acts on it.
    pub focused: bool,
    /// Where the next letter goes, if it is a field with the focus.
    pub caret: Caret,
}

/// The state of a screen's widgets. The SDK keeps one for each game, and saves it with the game
/// as a [`Part`](crate::wire::Part), without names. A new field therefore needs a new part.
#[derive(Clone, Debug, Default, Serialize, Deserialize)]
pub struct Ui {
    hands: HeldInput,
    held: Option<String>,
    focus: Option<String>,
    /// The keyboard moved the focus more recently than the pointer moved.
    by_keyboard: bool,
    caret: Caret,
    /// The focused field's text and caret before the last tick's edit, which a game may decline.
    before_edit: Option<(String, Caret)>,
    glow: BTreeMap<String, u32>,
    /// The widget that has the player's attention, and for how many ticks it has had it.
    dwell: Option<(String, u32)>,
    /// The widget that has just refused the player, and for how many more ticks it says why.
    refusing: Option<(String, u32)>,
}

/// One tick's work in progress.
struct Pass<'a> {
    widgets: &'a [Widget],
    effects: &'a mut Effects,
    used: Option<(String, Use)>,
}

impl Pass<'_> {
    /// A field's text after this tick's edits so far.
    fn latest<'a>(&'a self, shown: &'a str) -> &'a str {
        match &self.used {
            Some((_, Use::Edited(text))) => text,
            _ => shown,
        }
    }
}

impl Ui {
    /// Hit-tests a tick's events. What no widget takes is passed on in the result.
    pub fn update(&mut self, widgets: &[Widget], events: &[Event], effects: &mut Effects) -> Input {
        if self.focused(widgets).is_none() {
            self.give_focus(focus::initial(widgets));
        }
        let shown = self.focused(widgets).and_then(Widget::text);
        if let Some((text, caret)) = self.before_edit.take()
            && shown == Some(&text)
        {
            self.caret = caret;
        }
        let caret = self.caret;
        let mut pass = Pass {
            widgets,
            effects,
            used: None,
        };
        let unused = events.iter().filter(|event| !self.take(event, &mut pass));
        let events = unused.cloned().collect();
        if let (Some(shown), Some((_, Use::Edited(text)))) = (shown, &pass.used)
            && text != shown
        {
            self.before_edit = Some((shown.to_owned(), caret));
        }
        // The page before may have a Back button too, which must not inherit the focus.
        let used = named(widgets, pass.used.as_ref().map(|(id, _)| id.as_str()));
        if used.is_some_and(|it| it.id == Widget::BACK && it.key == Some(Key::ESCAPE)) {
            self.give_focus(None);
        }
        self.animate(widgets);
        Input {
            hands: self.hands.clone(),
            events,
            used: pass.used,
            profile: Default::default(),
        }
    }

    /// Returns whether a widget took the event.
    fn take(&mut self, event: &Event, pass: &mut Pass) -> bool {
        match event {
            // Only a damaged recording has such a point, and it must not get into a game's state.
            Event::Pointer(at) if !at.is_finite() => return true,
            Event::Pointer(at) => {
                self.hands.pointer = *at;
                self.by_keyboard = false;
                self.drag_slider(pass);
            }
            Event::ButtonDown(button) => return self.button_down(*button, pass),
            Event::ButtonUp(button) => return self.button_up(*button, pass),
            Event::KeyDown(key) => {
                self.hands.keys.insert(*key);
                return self.adjust(*key, pass)
                    || self.navigate(*key, pass)
                    || self.strike(*key, pass);
            }
            Event::KeyRepeat(key) => return self.adjust(*key, pass) || self.navigate(*key, pass),
            Event::KeyUp(key) => _ = self.hands.keys.remove(key),
            Event::Text(typed) => self.type_in(typed, pass),
            Event::LetGo => {
                self.hands.buttons.clear();
                self.hands.keys.clear();
                self.held = None;
            }
            Event::Pressed(id) => pass.used = Some((id.clone(), Use::Pressed)),
            Event::Wheel(_)
            | Event::Profile(_)
            | Event::SavedRun(_)
            | Event::LevelEdited(_)
            | Event::LevelStored(_) => {}
        }
        false
    }

    fn button_down(&mut self, button: Button, pass: &mut Pass) -> bool {
        let Some(widget) = self.hovered(pass.widgets) else {
            self.hands.buttons.insert(button);
            return false;
        };
        if button == Button::Left {
            self.held = Some(widget.id.clone());
            self.by_keyboard = false;
            if widget.focusable && widget.enabled() {
                self.give_focus(Some(widget));
            }
            self.drag_slider(pass);
        }
        true
    }

    fn button_up(&mut self, button: Button, pass: &mut Pass) -> bool {
        if let Some(id) = self.held.take_if(|_| button == Button::Left)
            && let Some(widget) = self.hovered(pass.widgets).filter(|widget| widget.id == id)
        {
            self.activate(widget, pass);
        }
        // The game sees a release only if it saw the press.
        !self.hands.buttons.remove(&button)
    }

    fn drag_slider(&self, pass: &mut Pass) {
        let held = named(pass.widgets, self.held.as_deref()).filter(|widget| widget.enabled());
        if let Some(Widget {
            id,
            rect,
            control: Control::Slider { steps, .. },
            ..
        }) = held
        {
            pass.used = Some((
                id.clone(),
                slid((self.hands.pointer.x - rect.x) / rect.width, 0.0, *steps),
            ));
        }
    }

    /// Keys that change the focused field or slider.
    fn adjust(&mut self, key: Key, pass: &mut Pass) -> bool {
        let Some(widget) = self.focused(pass.widgets).filter(|widget| widget.enabled()) else {
            return false;
        };
        let change = match (&widget.control, key) {
            (&Control::Slider { value, steps }, Key::LEFT) => slid(value, -1.0, steps),
            (&Control::Slider { value, steps }, Key::RIGHT) => slid(value, 1.0, steps),
            (Control::Field { text, .. }, _) => {
                match self.caret.press(pass.latest(text), key, &self.hands) {
                    Some(text) => Use::Edited(text),
                    None => return false,
                }
            }
            _ => return false,
        };
        pass.used = Some((widget.id.clone(), change));
        true
    }

    fn type_in(&mut self, typed: &str, pass: &mut Pass) {
        let field = self.focused(pass.widgets).filter(|widget| widget.enabled());
        if let Some(Widget {
            id,
            control: Control::Field { text, limit },
            ..
        }) = field
            && let Some(text) = self.caret.insert(pass.latest(text), typed, *limit)
        {
            pass.used = Some((id.clone(), Use::Edited(text)));
            self.refusing = None;
        }
    }

    /// Keys that move the focus.
    fn navigate(&mut self, key: Key, pass: &Pass) -> bool {
        let Some(from) = self.focused(pass.widgets) else {
            return false;
        };
        let next = match key {
            Key::TAB => focus::in_order(pass.widgets, from, self.hands.shift()),
            Key::LEFT => focus::towards(pass.widgets, from, Vec2::NEG_X),
            Key::RIGHT => focus::towards(pass.widgets, from, Vec2::X),
            Key::UP => focus::towards(pass.widgets, from, Vec2::NEG_Y),
            Key::DOWN => focus::towards(pass.widgets, from, Vec2::Y),
            _ => return false,
        };
        self.give_focus(next.or(Some(from)));
        self.by_keyboard = true;
        true
    }

    /// Keys that press a button.
    fn strike(&mut self, key: Key, pass: &mut Pass) -> bool {
        let focused = self.focused(pass.widgets);
        let typing = focused.is_some_and(Widget::is_field);
        let target = match key {
            Key::ENTER | Key::KEYPAD_ENTER if typing => focus::primary(pass.widgets),
            Key::ENTER | Key::KEYPAD_ENTER if focused.is_some() => focused,
            _ if typing && key != Key::ESCAPE => return true,
            _ => {
                let own = pass.widgets.iter().find(|widget| widget.answers_to(key));
                own.or(focused.filter(|_| key == Key::SPACE && self.by_keyboard))
            }
        };
        target
            .inspect(|widget| self.activate(widget, pass))
            .is_some()
    }

    fn activate(&mut self, widget: &Widget, pass: &mut Pass) {
        if !widget.enabled() {
            pass.effects.sound("refuse");
            pass.used.get_or_insert((widget.id.clone(), Use::Refused));
            self.refusing = Some((widget.id.clone(), REFUSAL_TICKS));
        } else if let Control::Button | Control::Choice(_) = widget.control {
            pass.effects.sound("click");
            pass.used = Some((widget.id.clone(), Use::Pressed));
            (self.dwell, self.refusing) = (None, None);
        }
    }

    fn give_focus(&mut self, widget: Option<&Widget>) {
        let id = widget.map(|widget| widget.id.clone());
        if id != self.focus {
            self.caret = Caret::All;
            self.focus = id;
        }
    }

    fn animate(&mut self, widgets: &[Widget]) {
        let attended = self.attended(widgets).map(|widget| &widget.id);
        if let Some(id) = attended {
            let glow = self.glow.entry(id.clone()).or_default();
            *glow = GLOW_TICKS.min(glow.saturating_add(1));
        }
        self.glow.retain(|id, glow| {
            *glow = glow.saturating_sub(u32::from(attended != Some(id)));
            *glow > 0
        });
        self.refusing = self
            .refusing
            .take()
            .and_then(|(id, ticks)| Some((id, ticks.checked_sub(1)?)));
        self.dwell = match self.dwell.take() {
            Some((id, ticks)) if attended == Some(&id) => Some((
                id,
                (TOOLTIP_DELAY + TOOLTIP_FADE).min(ticks.saturating_add(1)),
            )),
            _ => attended.map(|id| (id.clone(), 0)),
        };
    }

    fn hovered<'a>(&self, widgets: &'a [Widget]) -> Option<&'a Widget> {
        widgets
            .iter()
            .rfind(|widget| widget.rect.contains(self.hands.pointer))
    }

    fn focused<'a>(&self, widgets: &'a [Widget]) -> Option<&'a Widget> {
        named(widgets, self.focus.as_deref()).filter(|widget| widget.focusable)
    }

    /// The widget that the player is looking at.
    fn attended<'a>(&self, widgets: &'a [Widget]) -> Option<&'a Widget> {
        self.focused(widgets)
            .filter(|_| self.by_keyboard)
            .or_else(|| self.hovered(widgets))
    }

    /// How the widget is being touched.
    pub fn feel(&self, widget: &Widget) -> Feel {
        let has_focus = self.focus.as_ref() == Some(&widget.id);
        Feel {
            hover: ease::progress(self.glow.get(&widget.id).copied().unwrap_or(0), GLOW_TICKS),
            held: self.held.as_ref() == Some(&widget.id),
            focused: has_focus && (self.by_keyboard || widget.is_field()),
            caret: if has_focus { self.caret } else { Caret::At(0) },
        }
    }

    /// The entry for a draw list that tells the host what the keyboard acts on.
    pub fn tag(&self, widgets: &[Widget]) -> Draw {
        let known = self.focused(widgets);
        let Some(widget) = known.or_else(|| focus::initial(widgets)) else {
            return Draw::Focus(Focus::Nothing);
        };
        let caret = known.map_or(Caret::All, |_| self.caret);
        Draw::Focus(widget.text().map_or(Focus::Control, |text| Focus::Field {
            rect: widget.rect,
            selection: caret.parts(text).1.to_owned(),
        }))
    }

    /// Draws the reason for a refusal, or else the tooltip of the widget that the player dwells on.
    pub fn draw_tooltip(&self, canvas: &mut Canvas, widgets: &[Widget], theme: &Theme) {
        let dwelt = self
            .dwell
            .as_ref()
            .and_then(|(id, ticks)| Some((id, ticks.checked_sub(TOOLTIP_DELAY)?)));
        if let Some((id, ticks)) = self
            .refusing
            .as_ref()
            .map(|(id, ticks)| (id, *ticks))
            .or(dwelt)
            && let Some(widget) = named(widgets, Some(id))
        {
            theme.draw_tooltip(canvas, widget, ease::progress(ticks, TOOLTIP_FADE));
        }
    }
}

fn named<'a>(widgets: &'a [Widget], id: Option<&str>) -> Option<&'a Widget> {
    widgets.iter().find(|widget| Some(widget.id.as_str()) == id)
}

/// The step nearest to a value, and `further` steps on from there.
fn slid(value: f32, further: f32, steps: u32) -> Use {
    let steps = steps.max(1) as f32;
    Use::Slid((((value * steps).round() + further) / steps).clamp(0.0, 1.0))
}
