//! The dialog that waits for the player to press the new key for a control.

use std::collections::VecDeque;

use igroteka_sdk::ui::{Dialog, Feel, Theme, Widget};
use igroteka_sdk::{Input, Key, Words, tr};

use crate::feedback::Feedback;
use crate::render::Frame;
use crate::screens::{Action, Screen, View};
use crate::storage::Setting;
use crate::{Result, keys};

pub struct Rebinding {
    theme: Theme,
    /// `None` for the host's own keys.
    game: Option<&'static str>,
    /// What the keys do, in the player's language.
    purpose: String,
    /// The meanings that have not been given a new key yet.
    meanings: VecDeque<Key>,
    objection: Option<Words>,
}

impl Rebinding {
    pub fn new(
        theme: Theme,
        game: Option<&'static str>,
        purpose: String,
        meanings: Vec<Key>,
    ) -> Self {
        Self {
            theme,
            game,
            purpose,
            meanings: meanings.into(),
            objection: None,
        }
    }

    fn dialog(&self, view: &View) -> Dialog {
        let meaning = self.meanings.front().copied().unwrap_or(Key::ESCAPE);
        let key = self
            .game
            .map_or(meaning, |it| view.settings.keys_of(it).key_for(meaning));
        let request = tr("rebind-detail").with("key", key.legend());
        Dialog {
            title: self.purpose.as_str().into(),
            detail: self.objection.clone().unwrap_or(request),
            verb: Words::default(),
        }
    }
}

impl Screen for Rebinding {
    fn name(&self) -> Option<&'static str> {
        None
    }

    fn takes_any_key(&self) -> bool {
        true
    }

    fn widgets(&self, view: &View) -> Vec<Widget> {
        let [mut cancel, _] = self.dialog(view).widgets();
        cancel.rect.x = Dialog::BODY.centre().x - cancel.rect.width / 2.0;
        vec![cancel.key(Key::ESCAPE).unfocusable()]
    }

    fn tick(&mut self, input: &Input, view: &View, feedback: &mut Feedback) -> Option<Action> {
        if input.pressed().is_some() {
            return Some(Action::Back);
        }
        // The host's bindings have already been applied to the keys that a screen gets.
        let key = *Key::NAMED.iter().find(|&&key| input.key(key))?;
        if self.game.is_some() && keys::OF_HOST.contains(&key) {
            feedback.sound("refuse");
            self.objection = Some(tr("rebind-taken").with("key", key.legend()));
            return None;
        }
        feedback.sound("click");
        self.objection = None;
        let change = Action::Change(Setting::Key {
            game: self.game,
            pressed: self
                .game
                .map_or(view.settings.host_keys.key_for(key), |_| key),
            meaning: self.meanings.pop_front()?,
        });
        Some(match self.meanings.is_empty() {
            true => Action::close_then(change),
            false => change,
        })
    }

    fn draw(&self, view: &View, frame: &mut Frame) {
        frame.draw(view.pack, |canvas| {
            self.dialog(view).draw(canvas, &self.theme)
        });
    }

    fn draw_widget(
        &self,
        widget: &Widget,
        feel: Feel,
        view: &View,
        frame: &mut Frame,
    ) -> Result<()> {
        frame.draw(view.pack, |canvas| {
            self.theme.draw_bold_button(canvas, widget, feel)
        });
        Ok(())
    }
}
