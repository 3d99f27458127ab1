//! The two dialogs: agreeing to an action, and typing a player's name.

use igroteka_sdk::ui::{Dialog, Emphasis, Widget};
use igroteka_sdk::{Input, Key, Words, tr};

use super::{Action, PlayerAction, Screen, THEME, View};
use crate::feedback::Feedback;
use crate::render::Frame;
use crate::storage::{LONGEST_NAME, Player, PlayerId};

pub struct Confirm {
    dialog: Dialog,
    /// How the button that agrees looks.
    emphasis: Emphasis,
    action: Option<Action>,
}

impl Confirm {
    /// Asks before destroying something, with the messages `<topic>-title`, `<topic>-detail` and
    /// `<topic>-verb`, which get a `$name`.
    pub fn ask(topic: &str, name: Words, action: impl Into<Action>) -> Action {
        Action::open(Self::new(topic, name, action.into()))
    }

    /// Like [`ask`](Self::ask), for an action that loses nothing.
    pub fn ask_mildly(topic: &str, name: Words, action: impl Into<Action>) -> Action {
        Action::open(Self {
            emphasis: Emphasis::Primary,
            ..Self::new(topic, name, action.into())
        })
    }

    fn new(topic: &str, name: Words, action: Action) -> Self {
        let [title, detail, verb] = ["title", "detail", "verb"]
            .map(|part| tr(format!("{topic}-{part}")).with("name", name.clone()));
        Self {
            dialog: Dialog {
                title,
                detail,
                verb,
            },
            emphasis: Emphasis::Danger,
            action: Some(action),
        }
    }
}

impl Screen for Confirm {
    fn name(&self) -> Option<&'static str> {
        None
    }

    fn widgets(&self, _: &View) -> Vec<Widget> {
        let [cancel, mut confirm] = self.dialog.widgets();
        confirm.emphasis = self.emphasis;
        vec![cancel.key(Key::ESCAPE), confirm]
    }

    fn tick(&mut self, input: &Input, _: &View, _: &mut Feedback) -> Option<Action> {
        match input.pressed()? {
            Dialog::CONFIRM => self.action.take().map(Action::close_then),
            _ => Some(Action::Back),
        }
    }

    fn draw(&self, view: &View, frame: &mut Frame) {
        frame.draw(view.pack, |canvas| self.dialog.draw(canvas, &THEME));
    }
}

/// The app closes it once the name is stored, so that a failure keeps what was typed.
pub struct Naming {
    dialog: Dialog,
    /// The player to rename, or `None` for a new one.
    renamed: Option<PlayerId>,
    name: String,
}

impl Naming {
    const FIELD: &str = "name";

    pub fn ask(renamed: Option<&Player>) -> Action {
        let (title, verb, name) = match renamed {
            Some(player) => ("rename-player", "rename", player.name.clone()),
            None => ("new-player", "create", String::new()),
        };
        let dialog = Dialog {
            title: tr(title),
            detail: Words::default(),
            verb: tr(verb),
        };
        let renamed = renamed.map(|player| player.id);
        Action::open(Self {
            dialog,
            renamed,
            name,
        })
    }
}

impl Screen for Naming {
    fn name(&self) -> Option<&'static str> {
        None
    }

    fn widgets(&self, view: &View) -> Vec<Widget> {
        let others = (view.roster.players().iter()).filter(|it| Some(it.id) != self.renamed);
        let objection = Player::objection_to(&self.name, others);
        let [cancel, confirm] = self.dialog.widgets();
        vec![
            Widget::field(Self::FIELD, Dialog::BODY, &self.name, LONGEST_NAME),
            cancel.key(Key::ESCAPE),
            confirm.key(None).primary().refused(objection),
        ]
    }

    fn tick(&mut self, input: &Input, _: &View, _: &mut Feedback) -> Option<Action> {
        if let Some(name) = input.edited(Self::FIELD) {
            self.name = name.to_owned();
        }
        Some(match (input.pressed()?, self.renamed) {
            (Dialog::CONFIRM, Some(id)) => PlayerAction::Rename(id, self.name.clone()).into(),
            (Dialog::CONFIRM, None) => PlayerAction::Create(self.name.clone()).into(),
            _ => Action::Back,
        })
    }

    fn draw(&self, view: &View, frame: &mut Frame) {
        frame.draw(view.pack, |canvas| self.dialog.draw(canvas, &THEME));
    }
}
