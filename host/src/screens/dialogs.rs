//! The two dialogs: agreeing to an action, and typing a name.

use std::path::PathBuf;
use std::sync::Arc;

use igroteka_sdk::ui::{Dialog, Emphasis, Widget};
use igroteka_sdk::{Input, Key, Rect, Words, tr};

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
    /// A name that one press accepts, since a gamepad cannot type.
    suggestion: Option<String>,
}

enum Named {
    NewPlayer,
    Player(PlayerId),
    Replay(Arc<Plugin>, PathBuf),
}

impl Naming {
    const FIELD: &str = "name";
    const SUGGESTED: &str = "suggested-name";

    pub fn ask_for_new_player(view: &View) -> Action {
        let players = view.roster.players();
        let mut names =
            (players.len() + 1..).map(|number| numbered("numbered-player", number, view));
        let free = names.find(|name| !players.iter().any(|it| it.is_called(name)));
        Action::open(Self {
            suggestion: free,
            ..Self::new(Named::NewPlayer, "new-player", "create")
        })
    }

    pub fn ask_to_rename(player: &Player) -> Action {
        Action::open(Self {
            name: player.name.clone(),
            ..Self::new(Named::Player(player.id), "rename-player", "rename")
        })
    }

    pub fn ask_for_replay(game: Arc<Plugin>, path: PathBuf, view: &View) -> Action {
        let number = view.saves.kept_replays(&game).len() + 1;
        Action::open(Self {
            suggestion: Some(numbered("numbered-replay", number, view)),
            ..Self::new(Named::Replay(game, path), "keep-replay-title", "keep")
        })
    }

    fn new(subject: Named, title: &str, verb: &str) -> Self {
        Self {
            dialog: Dialog {
                title: tr(title),
                detail: Words::default(),
                verb: tr(verb),
            },
            subject,
            name: String::new(),
            suggestion: None,
        }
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

fn numbered(message: &str, number: usize, view: &View) -> String {
    view.pack
        .say(&tr(message).with("number", number), view.language)
}

impl Screen for Naming {
    fn name(&self) -> Option<&'static str> {
        None
    }

    fn widgets(&self, view: &View) -> Vec<Widget> {
        let (longest, objection) = self.rules(view);
        let [cancel, confirm] = self.dialog.widgets();
        let mut field = Dialog::BODY;
        // It stands right above the confirming button, from which the D-pad reaches it.
        let suggestion = self.suggestion.as_deref().filter(|_| self.name.is_empty());
        let suggested = suggestion.map(|name| {
            field.width = cancel.rect.width;
            let rect = Rect {
                x: confirm.rect.x,
                ..field
            };
            Widget::button(Self::SUGGESTED, rect, name).hint(tr("use-this-name"))
        });
        let mut widgets = vec![
            Widget::field(Self::FIELD, field, &self.name, longest),
            cancel.key(Key::ESCAPE),
            confirm.key(None).primary().refused(objection),
        ];
        widgets.extend(suggested);
        widgets
    }

    fn tick(&mut self, input: &Input, _: &View, _: &mut Feedback) -> Option<Action> {
        if let Some(name) = input.edited(Self::FIELD) {
            self.name = name.to_owned();
        }
        let name = match input.pressed()? {
            Dialog::CONFIRM => self.name.clone(),
            Self::SUGGESTED => self.suggestion.clone()?,
            _ => return Some(Action::Back),
        };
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
