//! The two dialogs: agreeing to destroy something, and typing a player's name.

use igroteka_sdk::ui::{Dialog, Widget};
use igroteka_sdk::{Input, Key, Words, tr};

use super::{Action, Go, Screen, THEME};
use crate::Result;
use crate::app::Host;
use crate::render::Frame;
use crate::storage::{LONGEST_NAME, Player};

pub struct Confirm {
    dialog: Dialog,
    action: Action,
}

impl Confirm {
    /// Asks the messages `<topic>-title`, `<topic>-detail` and `<topic>-verb` about a `$name`.
    pub fn ask(topic: &str, name: Words, action: impl Fn(&mut Host) -> Result<Go> + 'static) -> Go {
        let [title, detail, verb] = ["title", "detail", "verb"]
            .map(|part| tr(format!("{topic}-{part}")).with("name", name.clone()));
        Go::Open(Box::new(Self {
            dialog: Dialog {
                title,
                detail,
                verb,
            },
            action: Box::new(action),
        }))
    }
}

impl Screen for Confirm {
    fn name(&self) -> Option<&'static str> {
        None
    }

    fn widgets(&self, _: &Host) -> Vec<Widget> {
        let [cancel, confirm] = self.dialog.widgets();
        vec![cancel.key(Key::ESCAPE), confirm]
    }

    fn tick(&mut self, input: &Input, host: &mut Host) -> Result<Go> {
        match input.pressed() {
            Some(Dialog::CONFIRM) => (self.action)(host),
            Some(Dialog::CANCEL) => Ok(Go::Back),
            _ => Ok(Go::Stay),
        }
    }

    fn draw(&self, host: &Host, frame: &mut Frame) {
        frame.draw(&host.pack, |canvas| self.dialog.draw(canvas, &THEME));
    }
}

pub struct Naming {
    dialog: Dialog,
    /// The index of the player to rename, or `None` for a new one.
    renamed: Option<usize>,
    name: String,
}

impl Naming {
    const FIELD: &str = "name";

    pub fn ask(renamed: Option<usize>, host: &Host) -> Go {
        let (title, verb, name) = match renamed {
            Some(index) => (
                "rename-player",
                "rename",
                host.players()[index].name.clone(),
            ),
            None => ("new-player", "create", String::new()),
        };
        let dialog = Dialog {
            title: tr(title),
            detail: Words::default(),
            verb: tr(verb),
        };
        Go::Open(Box::new(Self {
            dialog,
            renamed,
            name,
        }))
    }
}

impl Screen for Naming {
    fn name(&self) -> Option<&'static str> {
        None
    }

    fn widgets(&self, host: &Host) -> Vec<Widget> {
        let players = host.players().iter().enumerate();
        let others = players.filter(|(index, _)| Some(*index) != self.renamed);
        let objection = Player::objection_to(&self.name, others.map(|(_, player)| player));
        let [cancel, confirm] = self.dialog.widgets();
        vec![
            Widget::field(Self::FIELD, Dialog::BODY, &self.name, LONGEST_NAME),
            cancel.key(Key::ESCAPE),
            confirm.key(None).primary().refused(objection),
        ]
    }

    fn tick(&mut self, input: &Input, host: &mut Host) -> Result<Go> {
        if let Some(name) = input.edited(Self::FIELD) {
            self.name = name.to_owned();
        }
        match (input.pressed(), self.renamed) {
            (Some(Dialog::CONFIRM), Some(index)) => host.rename_player(index, &self.name)?,
            (Some(Dialog::CONFIRM), None) => host.create_player(&self.name)?,
            (Some(Dialog::CANCEL), _) => {}
            _ => return Ok(Go::Stay),
        }
        Ok(Go::Back)
    }

    fn draw(&self, host: &Host, frame: &mut Frame) {
        frame.draw(&host.pack, |canvas| self.dialog.draw(canvas, &THEME));
    }
}
