//! The description of one control.

use serde::{Deserialize, Serialize};

use super::Dialog;
use crate::canvas::draw::Draw;
use crate::input::item_index;
use crate::{Key, Rect, Words, tr};

/// A control on screen.
///
/// ```
/// # use igroteka_sdk::prelude::*;
/// # let gold = 10;
/// Widget::button("buy", Rect::new(20.0, 20.0, 200.0, 56.0), tr("buy"))
///     .key(Key::B)
///     .refused((gold < 50).then(|| tr("not-enough-gold")));
/// ```
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Widget {
    /// Its name in [`Input::pressed`](crate::Input::pressed) and in scripts.
    pub id: String,
    /// Where it can be clicked.
    pub rect: Rect,
    /// The text on the control.
    pub label: Words,
    /// What kind of control it is.
    pub control: Control,
    /// How much it stands out.
    pub emphasis: Emphasis,
    /// A sprite before the label, or in its place on a square button.
    pub icon: Option<String>,
    /// The key that presses it.
    pub key: Option<Key>,
    /// What its tooltip says in place of the label.
    pub hint: Option<Words>,
    /// Why the control is disabled, if it is.
    pub refusal: Option<Words>,
    /// Whether Tab and the arrows stop at it.
    pub focusable: bool,
}

/// The kinds of control.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[non_exhaustive]
pub enum Control {
    /// Pressed and released.
    Button,
    /// A button that shows whether its option is chosen.
    Choice(bool),
    /// A line of text.
    Field {
        /// What it holds.
        text: String,
        /// The most characters that it takes.
        limit: usize,
    },
    /// A value from 0 to 1.
    Slider {
        /// Where its knob is.
        value: f32,
        /// The number of equal steps from 0 to 1.
        steps: u32,
    },
}

/// How much a control stands out.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Emphasis {
    /// An ordinary control.
    Plain,
    /// The likely choice: it starts with the focus, so Enter presses it.
    Primary,
    /// A control that destroys something.
    Danger,
}

impl Widget {
    /// The id of the pause button.
    pub const PAUSE: &str = "pause";

    /// Where the pause button is. A game keeps this corner free.
    pub const PAUSE_RECT: Rect = Rect::new(1212.0, 13.0, 40.0, 40.0);

    /// The id of the button that closes a screen.
    pub const BACK: &str = "back";

    /// A button.
    pub fn button(id: impl Into<String>, rect: Rect, label: impl Into<Words>) -> Self {
        Self {
            id: id.into(),
            rect,
            label: label.into(),
            control: Control::Button,
            emphasis: Emphasis::Plain,
            icon: None,
            key: None,
            hint: None,
            refusal: None,
            focusable: true,
        }
    }

    /// The button for item `index` of a list, with the id `name-1` for the first.
    /// [`Input::pressed_item`](crate::Input::pressed_item) gives the index back.
    pub fn item(name: &str, index: usize, rect: Rect, label: impl Into<Words>) -> Self {
        Self::button(format!("{name}-{}", index + 1), rect, label)
    }

    /// A button with the translation `id` and the sprite `icon-<id>`.
    pub fn icon_button(id: &str, rect: Rect) -> Self {
        Self::button(id, rect, tr(id)).icon(&format!("icon-{id}"))
    }

    /// The button that closes a screen, which Esc presses.
    pub fn back(rect: Rect) -> Self {
        Self::button(Self::BACK, rect, tr(Self::BACK)).key(Key::ESCAPE)
    }

    /// A column of buttons, each with the translation of its id and a key. The first is primary.
    pub fn menu(items: &[(&str, Key)], first: Rect, gap: f32) -> Vec<Self> {
        let buttons = items.iter().enumerate().map(|(row, &(id, key))| {
            let button = Self::button(id, first.below(row, gap), tr(id)).key(key);
            if row == 0 { button.primary() } else { button }
        });
        buttons.collect()
    }

    /// A text field of at most `limit` characters. Enter in it presses the primary button.
    pub fn field(id: impl Into<String>, rect: Rect, text: &str, limit: usize) -> Self {
        let control = Control::Field {
            text: text.to_owned(),
            limit,
        };
        Self {
            control,
            ..Self::button(id, rect, text)
        }
    }

    /// A slider at `value`, from 0 to 1 in 20 steps.
    pub fn slider(id: impl Into<String>, rect: Rect, label: impl Into<Words>, value: f32) -> Self {
        Self {
            control: Control::Slider { value, steps: 20 },
            ..Self::button(id, rect, label)
        }
    }

    pub(crate) fn pause() -> Self {
        Self::button(Self::PAUSE, Self::PAUSE_RECT, tr("pause")).unfocusable()
    }

    /// Gives a slider another number of steps.
    #[must_use]
    pub fn steps(mut self, count: u32) -> Self {
        if let Control::Slider { steps, .. } = &mut self.control {
            *steps = count.max(1);
        }
        self
    }

    /// Lets a key press it.
    #[must_use]
    pub fn key(self, key: impl Into<Option<Key>>) -> Self {
        Self {
            key: key.into(),
            ..self
        }
    }

    /// Gives it an icon.
    #[must_use]
    pub fn icon(self, sprite: &str) -> Self {
        Self {
            icon: Some(sprite.to_owned()),
            ..self
        }
    }

    /// Says more in the tooltip than the label does.
    #[must_use]
    pub fn hint(self, hint: impl Into<Words>) -> Self {
        Self {
            hint: Some(hint.into()),
            ..self
        }
    }

    /// Disables the widget if `refusal` is `Some`. A player who tries it is shown that reason.
    #[must_use]
    pub fn refused(self, refusal: Option<Words>) -> Self {
        Self { refusal, ..self }
    }

    /// Shows it as an option that is chosen or not.
    #[must_use]
    pub fn chosen(self, chosen: bool) -> Self {
        Self {
            control: Control::Choice(chosen),
            ..self
        }
    }

    /// Makes it the likely choice, which Enter presses.
    #[must_use]
    pub fn primary(self) -> Self {
        Self {
            emphasis: Emphasis::Primary,
            ..self
        }
    }

    /// Marks it as destroying something.
    #[must_use]
    pub fn dangerous(self) -> Self {
        Self {
            emphasis: Emphasis::Danger,
            ..self
        }
    }

    /// Takes it out of the Tab order. With no focusable widget on screen, the arrows, Enter and
    /// Space are the game's.
    #[must_use]
    pub fn unfocusable(self) -> Self {
        Self {
            focusable: false,
            ..self
        }
    }

    /// Whether it can be used.
    pub fn enabled(&self) -> bool {
        self.refusal.is_none()
    }

    /// Its index, if [`Widget::item`] made it for the list `name`.
    pub fn index_in(&self, name: &str) -> Option<usize> {
        item_index(&self.id, name)
    }

    /// The entry in a draw list by which scripts find this widget.
    pub fn tag(&self) -> Draw {
        let (id, label) = (self.id.clone(), self.label.clone());
        Draw::Widget {
            id,
            rect: self.rect,
            label,
            enabled: self.enabled(),
        }
    }

    /// What it holds, if it is a field.
    pub(crate) fn text(&self) -> Option<&str> {
        match &self.control {
            Control::Field { text, .. } => Some(text),
            _ => None,
        }
    }

    /// Whether `key` presses this widget. Esc also presses a dialog's Cancel, whatever its own key.
    pub(crate) fn answers_to(&self, key: Key) -> bool {
        self.key == Some(key) || (key == Key::ESCAPE && self.id == Dialog::CANCEL)
    }

    pub(crate) fn is_field(&self) -> bool {
        self.text().is_some()
    }

    pub(crate) fn shows_only_icon(&self) -> bool {
        self.icon.is_some() && self.rect.width < 1.5 * self.rect.height
    }

    /// The key that presses it, if that has a name.
    pub(crate) fn shortcut(&self) -> Option<Key> {
        let implied = (self.emphasis == Emphasis::Primary).then_some(Key::ENTER);
        self.key.or(implied).filter(|key| key.cap().is_some())
    }

    pub(crate) fn tooltip(&self) -> Option<Words> {
        if self.refusal.is_some() {
            return self.refusal.clone();
        }
        let words = self.hint.as_ref().unwrap_or(&self.label).clone();
        match self.shortcut().and_then(Key::words) {
            Some(cap) => Some(tr("tooltip").with("hint", words).with("key", cap)),
            None if self.shows_only_icon() => Some(words),
            None => self.hint.clone(),
        }
    }
}
