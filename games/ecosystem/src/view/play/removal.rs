//! Takes every object of one kind off the map, once the player has agreed to it.

use igroteka_sdk::prelude::*;

use super::run::Run;
use crate::rules::{KindId, World};
use crate::view::style::THEME;
use crate::wording;

const ID_PREFIX: &str = "remove-all-";

/// The question before a kind is removed.
#[derive(Clone, Copy, Serialize, Deserialize)]
pub struct Removal(KindId);

impl Removal {
    /// The button that asks the question.
    pub fn button(kind: KindId, rect: Rect, world: &World) -> Widget {
        let id = format!("{ID_PREFIX}{}", world.book.kind(kind).name);
        let is_absent = Self(kind).count(world) == 0;
        Widget::button(id, rect, tr("remove-all"))
            .icon("icon-remove")
            .hint(tr("remove-all"))
            .refused(is_absent.then(|| tr("remove-none")))
    }

    /// The question that this widget asks, if it is such a button.
    pub fn asked_by(id: &str, world: &World) -> Option<Self> {
        world.book.find(id.strip_prefix(ID_PREFIX)?).map(Self)
    }

    pub fn fits(self, world: &World) -> bool {
        world.book.ids().contains(&self.0)
    }

    pub fn widgets(self, world: &World) -> Vec<Widget> {
        self.question(world).widgets().into()
    }

    /// Returns the question, if it is still open.
    pub fn tick(self, run: &mut Run, input: &Input, effects: &mut Effects) -> Option<Self> {
        match input.pressed() {
            Some(Dialog::CONFIRM) => {
                run.edit().clear_kind(self.0);
                effects.sound("erase");
                None
            }
            Some(Dialog::CANCEL) => None,
            _ => Some(self),
        }
    }

    pub fn draw(self, world: &World, canvas: &mut Canvas) {
        self.question(world).draw(canvas, &THEME);
    }

    fn count(self, world: &World) -> usize {
        world.objects.census()[usize::from(self.0)]
    }

    fn question(self, world: &World) -> Dialog {
        Dialog {
            title: tr("remove-title").with("kind", wording::kind(&world.book, self.0)),
            detail: tr("remove-detail").with("count", self.count(world)),
            verb: tr("remove-verb"),
        }
    }
}
