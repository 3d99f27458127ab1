//! Refusals, the call for a wave, and saved games.

use igroteka_sdk::property::{Change, Moment, reloaded};
use tower_defence::rules::{Battle, Command, Refusal};

use super::{Player, driver};

#[test]
fn a_command_is_refused_as_its_check_foretold_and_then_changes_nothing() {
    let occasions = [
        "battle over",
        "bad ground",
        "occupied",
        "short of gold",
        "no tower",
        "top level",
        "strikes all",
        "wave under way",
    ];
    driver().always(&occasions, |(), moment| {
        let Some(&command) = moment.command() else {
            return;
        };
        let foretold = moment.before.check(command);
        let Change::Refused(_, &refusal) = moment.change else {
            return assert_eq!(foretold, Ok(()), "{command:?}");
        };
        assert_eq!(foretold, Err(refusal), "{command:?}");
        assert!(moment.before == moment.after, "{command:?} left a trace");
        moment.note(match refusal {
            Refusal::BattleOver => "battle over",
            Refusal::OffTheMap | Refusal::Road | Refusal::Water | Refusal::Obstacle => "bad ground",
            Refusal::Occupied => "occupied",
            Refusal::Short(_) => "short of gold",
            Refusal::NoTower => "no tower",
            Refusal::TopLevel => "top level",
            Refusal::StrikesAll => "strikes all",
            Refusal::WaveUnderWay => "wave under way",
        });
    });
}

#[derive(Default)]
struct Calls {
    accepted: usize,
    is_being_fought: bool,
}

#[test]
fn no_wave_starts_until_the_player_is_ready() {
    let occasions = ["a lull between waves", "a later wave"];
    driver().always(&occasions, |calls: &mut Calls, moment| {
        let battle = moment.after;
        if let Change::Accepted(Command::Ready) = moment.change {
            assert!(!calls.is_being_fought && battle.is_under_attack());
            (calls.accepted, calls.is_being_fought) = (calls.accepted + 1, true);
            moment.note_if(calls.accepted > 1, "a later wave");
        }
        assert_eq!(battle.wave(), calls.accepted);
        if !calls.is_being_fought {
            assert_eq!(battle.creatures_left(), 0);
            let is_lull = calls.accepted > 0 && moment.is_step();
            moment.note_if(is_lull, "a lull between waves");
        }
        calls.is_being_fought = battle.is_under_attack();
    });
}

#[test]
fn a_saved_battle_goes_on_exactly_as_the_original() {
    let occasions = ["missiles", "poison", "paralysis", "frost", "in the cave"];
    let reload = |moment: &Moment<Player>| {
        // The player aims at random, and seldom enough for each copy to run a while.
        let Some(Command::Aim(..)) = moment.command() else {
            return None;
        };
        let copy = reloaded(moment.before);
        assert!(copy.is_valid());
        moment.note_if(!copy.missiles().is_empty(), "missiles");
        moment.note_if(copy.creatures_left() > copy.units().len(), "in the cave");
        for unit in copy.units() {
            moment.note_if(unit.poison.is_some(), "poison");
            moment.note_if(unit.is_held(), "paralysis");
            moment.note_if(unit.frozen, "frost");
        }
        Some(copy)
    };
    driver().saving_changes_nothing(&occasions, reload, Battle::eq);
}
