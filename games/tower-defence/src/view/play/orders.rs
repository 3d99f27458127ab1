//! Turns the player's clicks and keys into commands to the battle.

use igroteka_sdk::prelude::*;

use super::inspector::Inspector;
use super::{Play, shop, spellbar};
use crate::rules::{Battle, Cell, Command, Event, Kind, Spell};
use crate::view::{scene, wording};

/// What the player is in the middle of.
#[derive(Clone, Copy, Serialize, Deserialize)]
pub enum Intent {
    Nothing,
    Placing(Kind),
    Casting(Spell),
    Inspecting(Inspector),
}

impl Intent {
    pub fn placing(self) -> Option<Kind> {
        match self {
            Self::Placing(kind) => Some(kind),
            Self::Nothing | Self::Casting(_) | Self::Inspecting(_) => None,
        }
    }

    /// The gold that a button of a tower's panel would spend.
    pub fn price_on(self, widget: &Widget, battle: &Battle) -> Option<u32> {
        match self {
            Self::Inspecting(inspector) => inspector.price_on(widget, battle),
            Self::Nothing | Self::Placing(_) | Self::Casting(_) => None,
        }
    }
}

impl Play {
    pub(super) fn apply_input(&mut self, input: &Input, effects: &mut Effects) -> Vec<Event> {
        let Some(command) = self.next_command(input) else {
            return Vec::new();
        };
        let outcome = self.battle.command(command);
        match (&outcome, command) {
            (Ok(_), Command::Build(..)) if input.shift_held() => {}
            (Ok(_), Command::Build(..) | Command::Sell(_) | Command::Cast(..)) => {
                self.intent = Intent::Nothing
            }
            (Ok(_), _) => {}
            (&Err(refusal), _) => {
                effects.sound("refuse");
                let at = self.hand.cell().map_or(scene::AREA.centre(), Cell::centre);
                self.sparks.say(wording::refusal(refusal), at);
            }
        }
        outcome.unwrap_or_default()
    }

    /// What the player asks of the battle in this tick.
    fn next_command(&mut self, input: &Input) -> Option<Command> {
        let clicked = self.hand.tick(input);
        self.choose(input);
        if input.pressed() == Some(shop::READY) {
            return Some(Command::Ready);
        }
        match (&mut self.intent, clicked) {
            (Intent::Placing(kind), Some(cell)) => return Some(Command::Build(*kind, cell)),
            (Intent::Casting(spell), Some(_)) => {
                return Some(Command::Cast(*spell, self.hand.point()?));
            }
            (Intent::Inspecting(inspector), None) => return inspector.tick(&self.battle, input),
            (Intent::Nothing, Some(cell)) if self.battle.check_site(cell).is_ok() => {
                self.sparks.say(tr("choose-tower-first"), cell.centre())
            }
            (_, Some(cell)) => {
                let inspector = Inspector::of(&self.battle, cell);
                self.intent = inspector.map_or(Intent::Nothing, Intent::Inspecting);
            }
            (_, None) => {}
        }
        None
    }

    /// Selects a tower or a spell, turns the shop's page, or cancels the selection.
    fn choose(&mut self, input: &Input) {
        let pressed = input.pressed().unwrap_or_default();
        if let Some(kind) = shop::kind_of(pressed) {
            (self.intent, self.hand.has_moved) = (Intent::Placing(kind), false);
        } else if let Some(spell) = spellbar::spell_of(pressed) {
            self.intent = Intent::Casting(spell);
        } else if pressed == shop::MORE {
            self.shop_page.turn(shop::pages(&self.battle), 1);
        }
        let is_choice = |id| shop::kind_of(id).is_some() || spellbar::spell_of(id).is_some();
        let is_cancelled = input.key(Key::ESCAPE)
            || input.key(Key::BACKSPACE)
            || input.clicked(Button::Right).is_some()
            || input.refused().is_some_and(is_choice);
        let has_lapsed =
            matches!(self.intent, Intent::Casting(_)) && !self.battle.is_under_attack();
        if is_cancelled || has_lapsed {
            self.intent = Intent::Nothing;
        }
    }
}
