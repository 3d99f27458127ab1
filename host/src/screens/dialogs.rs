//! The two dialogs: agreeing to an action, and typing a name.

use std::path::PathBuf;
use std::sync::Arc;

use igroteka_sdk::ui::{Dialog, Emphasis, Widget};
use igroteka_sdk::{Input, Key, Words, tr};

use super::{Action, PlayerAction, ReplayAction, Screen, THEME, View};
use crate::feedback::Feedback;
use crate::plugins::Plugin;
use crate::render::Frame;
use crate::replay;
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

/// The dialog for typing a name. The app closes it once the name is stored, so that a failure keeps
/// what was typed.
pub struct Naming {
    dialog: Dialog,
    subject: Named,
    name: String,
}

enum Named {
    NewPlayer,
    Player(PlayerId),
    Replay(Arc<Plugin>, PathBuf),
}

impl Naming {
    const FIELD: &str = "name";

    /// Asks for a new name for `renamed`, or for a new player's name if that is `None`.
    pub fn ask(renamed: Option<&Player>) -> Action {
        match renamed {
            Some(it) => Self::open(Named::Player(it.id), "rename-player", "rename", &it.name),
            None => Self::open(Named::NewPlayer, "new-player", "create", ""),
        }
    }

    pub fn ask_for_replay(game: Arc<Plugin>, path: PathBuf) -> Action {
        Self::open(Named::Replay(game, path), "keep-replay-title", "keep", "")
    }

    fn open(subject: Named, title: &str, verb: &str, name: &str) -> Action {
        let dialog = Dialog {
            title: tr(title),
            detail: Words::default(),
            verb: tr(verb),
        };
        let name = name.to_owned();
        Action::open(Self {
            dialog,
            subject,
            name,
        })
    }

    /// The most characters that the name may have, and what is wrong with it now.
    fn rules(&self, view: &View) -> (usize, Option<Words>) {
        if let Named::Replay(..) = self.subject {
            let is_empty = self.name.trim().is_empty();
            return (replay::LONGEST_NAME, is_empty.then(|| tr("name-empty")));
        }
        let is_other = |it: &&Player| !matches!(self.subject, Named::Player(id) if id == it.id);
        let others = view.roster.players().iter().filter(is_other);
        (LONGEST_NAME, Player::objection_to(&self.name, others))
    }
}

impl Screen for Naming {
    fn name(&self) -> Option<&'static str> {
        None
    }

    fn widgets(&self, view: &View) -> Vec<Widget> {
        let (longest, objection) = self.rules(view);
        let [cancel, confirm] = self.dialog.widgets();
        vec![
            Widget::field(Self::FIELD, Dialog::BODY, &self.name, longest),
            cancel.key(Key::ESCAPE),
            confirm.key(None).primary().refused(objection),
        ]
    }

    fn tick(&mut self, input: &Input, _: &View, _: &mut Feedback) -> Option<Action> {
        if let Some(name) = input.edited(Self::FIELD) {
            self.name = name.to_owned();
        }
        if input.pressed()? != Dialog::CONFIRM {
            return Some(Action::Back);
        }
        let name = self.name.clone();
        Some(match &self.subject {
            Named::NewPlayer => PlayerAction::Create(name).into(),
            Named::Player(id) => PlayerAction::Rename(*id, name).into(),
            Named::Replay(game, path) => {
                let (game, path) = (Arc::clone(game), path.clone());
                ReplayAction::Keep { game, path, name }.into()
            }
        })
    }

    fn draw(&self, view: &View, frame: &mut Frame) {
        frame.draw(view.pack, |canvas| self.dialog.draw(canvas, &THEME));
    }
}
