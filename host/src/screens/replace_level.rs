//! The question whether a level that a game stores may replace the player's file of that name.

use std::path::PathBuf;

use igroteka_sdk::ui::{Dialog, Widget};
use igroteka_sdk::{Input, Key, Rect, tr};

use super::{Action, LevelAction, Screen, THEME, View};
use crate::feedback::Feedback;
use crate::files;
use crate::level_store::NewLevel;
use crate::render::Frame;

const KEEP_BOTH: &str = "keep-both";
const REPLACE: &str = "replace";
const BUTTON_GAP: f32 = 12.0;
const BUTTON_WIDTH: f32 = (Dialog::BODY.width - 2.0 * BUTTON_GAP) / 3.0;

pub struct ReplaceLevel {
    dialog: Dialog,
    /// The new level, until the player has answered.
    level: Option<NewLevel>,
    /// The file that is in the way.
    path: PathBuf,
    next: Option<Action>,
}

impl ReplaceLevel {
    pub fn new(level: NewLevel, path: PathBuf) -> Self {
        Self {
            dialog: Dialog {
                title: tr("replace-level-title").with("name", files::name_of(&path)),
                detail: tr("replace-level-detail"),
                verb: tr("replace-level-verb"),
            },
            level: Some(level),
            path,
            next: None,
        }
    }

    /// Sets an action to carry out after the player's answer, whatever that answer is.
    pub fn followed_by(self, next: Option<Action>) -> Self {
        Self { next, ..self }
    }
}

impl Screen for ReplaceLevel {
    fn name(&self) -> Option<&'static str> {
        None
    }

    /// Cancel has the focus. Replace has no key, since the question may come while the player types.
    fn widgets(&self, _: &View) -> Vec<Widget> {
        let [mut cancel, _] = self.dialog.widgets();
        cancel.rect = Rect {
            width: BUTTON_WIDTH,
            ..cancel.rect
        };
        let [second, third] = [1, 2].map(|index| cancel.rect.beside(index, BUTTON_GAP));
        vec![
            cancel.key(Key::ESCAPE),
            Widget::button(KEEP_BOTH, second, tr("keep-both")),
            Widget::button(REPLACE, third, self.dialog.verb.clone()).dangerous(),
        ]
    }

    fn tick(&mut self, input: &Input, _: &View, _: &mut Feedback) -> Option<Action> {
        let answer = match (input.pressed()?, self.level.take()?) {
            (REPLACE, level) => Some(LevelAction::Replace(level, self.path.clone())),
            (KEEP_BOTH, level) => Some(LevelAction::KeepBoth(level)),
            _ => None,
        };
        let actions = [
            Some(Action::Back),
            answer.map(Action::Level),
            self.next.take(),
        ];
        Some(Action::InTurn(actions.into_iter().flatten().collect()))
    }

    fn draw(&self, view: &View, frame: &mut Frame) {
        frame.draw(view.pack, |canvas| self.dialog.draw(canvas, &THEME));
    }
}
