//! Turns the player's clicks and keys into commands to the battle.

use igroteka_sdk::prelude::*;

use super::hand::Target;
use super::inspector::{self, Inspector};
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
        let Some(command) = self.next_command(input, effects) else {
            return Vec::new();
        };
        let outcome = self.battle.command(command);
        match (&outcome, command) {
            (Ok(_), Command::Build(..)) if input.shift_held() => {}
            (Ok(_), Command::Build(..) | Command::Sell(_) | Command::Cast(..)) => {
                self.set_intent(Intent::Nothing)
            }
            (Ok(_), _) => {}
            (&Err(refusal), _) => {
                effects.sound("refuse");
                let at = self.hand.cell().map_or(scene::AREA.centre(), Cell::centre);
                let reason = wording::refusal_on(self.battle.map().scene, refusal);
                self.sparks.say(reason, at);
            }
        }
        outcome.unwrap_or_default()
    }

    /// What the player asks of the battle in this tick.
    fn next_command(&mut self, input: &Input, effects: &mut Effects) -> Option<Command> {
        let buttons = match self.hand.by_keyboard {
            true => self.order_buttons(),
            false => Vec::new(),
        };
        let (pressed, clicked) = match self.hand.tick(input, &buttons) {
            Some(Target::Button(button)) if button.enabled() => {
                effects.sound("click");
                (Some(button.id.as_str()), None)
            }
            Some(Target::Button(_)) => {
                effects.sound("refuse");
                (input.pressed(), None)
            }
            Some(Target::Cell(cell)) => (input.pressed(), Some(cell)),
            None => (input.pressed(), None),
        };
        self.choose(pressed.unwrap_or_default());
        self.cancel_if_asked(input);
        match (pressed, &mut self.intent, clicked) {
            (Some(shop::READY), ..) => Some(Command::Ready),
            (_, _, Some(cell)) => self.act_on(cell),
            (_, Intent::Inspecting(inspector), None) => {
                inspector.tick(&self.battle, pressed, input)
            }
            (_, _, None) => None,
        }
    }

    /// Answers a click, or Enter, on a cell. If a button is the next step, the frame goes there.
    fn act_on(&mut self, cell: Cell) -> Option<Command> {
        match self.intent {
            Intent::Placing(kind) => return Some(Command::Build(kind, cell)),
            Intent::Casting(spell) => return Some(Command::Cast(spell, self.hand.point()?)),
            Intent::Nothing if self.battle.check_site(cell).is_ok() => {
                self.sparks.say(tr("choose-tower-first"), cell.centre());
                self.hand.jump_to(shop::button(self, 0));
            }
            Intent::Inspecting(open) if self.hand.by_keyboard && open.cell() == cell => {
                self.hand.jump_to(inspector::UPGRADE_BUTTON)
            }
            Intent::Nothing | Intent::Inspecting(_) => {
                let inspector = Inspector::of(&self.battle, cell);
                self.intent = inspector.map_or(Intent::Nothing, Intent::Inspecting);
            }
        }
        None
    }

    /// Selects a tower or a spell, or turns the shop's page.
    fn choose(&mut self, pressed: &str) {
        if let Some(kind) = shop::kind_of(pressed) {
            self.set_intent(Intent::Placing(kind));
            self.hand.has_moved = false;
        } else if let Some(spell) = spellbar::spell_of(pressed) {
            self.set_intent(Intent::Casting(spell));
        } else if pressed == shop::MORE {
            self.shop_page.turn(shop::pages(&self.battle), 1);
        }
    }

    /// Drops the selection if the player cancels it, or if its spell's wave is over.
    fn cancel_if_asked(&mut self, input: &Input) {
        let is_choice = |id| shop::kind_of(id).is_some() || spellbar::spell_of(id).is_some();
        let is_cancelled = input.key(Key::ESCAPE)
            || input.key(Key::BACKSPACE)
            || input.clicked(Button::Right).is_some()
            || input.refused().is_some_and(is_choice);
        let has_lapsed =
            matches!(self.intent, Intent::Casting(_)) && !self.battle.is_under_attack();
        if is_cancelled || has_lapsed {
            self.set_intent(Intent::Nothing);
        }
    }

    /// A remark on the earlier intent would now mislead, so it goes.
    fn set_intent(&mut self, intent: Intent) {
        self.intent = intent;
        self.hand.return_to_field();
        self.sparks.clear_remark();
    }
}
