//! A battle that is saved and loaded at any moment.

use igroteka_sdk::property::{Moment, reloaded};
use tower_defence::rules::{Battle, Command, Mode, Rank, Spell};

use super::{Player, driver};

#[test]
fn a_saved_battle_goes_on_exactly_as_the_original() {
    let occasions = [
        "missiles",
        "a meteor",
        "a cooldown",
        "in the cave",
        "two waves",
        "endless",
        "a branch",
        "haste",
        "silence",
        "poison",
        "paralysis",
        "frost",
        "exposure",
        "burning",
        "a piece",
    ];
    let reload = |moment: &Moment<Player>| {
        // The player does these at random, and seldom enough for each copy to run a while.
        let (Command::Aim(..) | Command::Sell(_)) = moment.command()? else {
            return None;
        };
        let mut copy = reloaded(moment.before);
        assert!(copy.resume(&[]));
        note_what_is_saved(moment, &copy);
        Some(copy)
    };
    driver().saving_changes_nothing(&occasions, reload, Battle::eq);
}

fn note_what_is_saved(moment: &Moment<Player>, battle: &Battle) {
    moment.note_if(!battle.missiles().is_empty(), "missiles");
    moment.note_if(!battle.meteors().is_empty(), "a meteor");
    moment.note_if(battle.cooldown(Spell::Haste) > 0, "a cooldown");
    moment.note_if(
        battle.creatures_left() > battle.units().len(),
        "in the cave",
    );
    moment.note_if(battle.mode() == Mode::Endless, "endless");
    for tower in battle.towers() {
        moment.note_if(tower.model.rank > Rank::TOP_LEVEL, "a branch");
        moment.note_if(tower.hastened > 0, "haste");
        moment.note_if(tower.silenced > 0, "silence");
    }
    for unit in battle.units() {
        moment.note_if(unit.wave + 1 < battle.wave(), "two waves");
        moment.note_if(unit.poison.is_some(), "poison");
        moment.note_if(unit.is_held(), "paralysis");
        moment.note_if(unit.frozen, "frost");
        moment.note_if(unit.exposed.is_some(), "exposure");
        moment.note_if(unit.burning.is_some(), "burning");
        moment.note_if(unit.memory.is_young, "a piece");
    }
}
