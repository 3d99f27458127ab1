//! Refusals, the call for a wave, and saved games.

use igroteka_sdk::wire;
use tower_defence::rules::{Battle, Command, Refusal};

use super::{Change, always};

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
    always(&occasions, |(), moment| {
        let Change::Command {
            before,
            command,
            answer,
        } = moment.change
        else {
            return;
        };
        assert_eq!(before.check(command), answer, "{command:?}");
        let Err(refusal) = answer else { return };
        assert!(before == moment.battle, "{command:?} left a trace");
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
    always(&occasions, |calls: &mut Calls, moment| {
        let battle = moment.battle;
        if let Change::Command {
            command: Command::Ready,
            answer: Ok(()),
            ..
        } = moment.change
        {
            assert!(!calls.is_being_fought && battle.is_under_attack());
            (calls.accepted, calls.is_being_fought) = (calls.accepted + 1, true);
            moment.note_if(calls.accepted > 1, "a later wave");
        }
        assert_eq!(battle.wave(), calls.accepted);
        if !calls.is_being_fought {
            assert_eq!(battle.creatures_left(), 0);
            let is_lull = calls.accepted > 0 && matches!(moment.change, Change::Step);
            moment.note_if(is_lull, "a lull between waves");
        }
        calls.is_being_fought = battle.is_under_attack();
    });
}

#[test]
fn a_saved_battle_goes_on_exactly_as_the_original() {
    let occasions = ["missiles", "poison", "paralysis", "frost", "in the cave"];
    always(&occasions, |loaded: &mut Option<Battle>, moment| {
        let original = moment.battle;
        if let Some(loaded) = loaded {
            let events = match moment.change {
                Change::Step => loaded.step(),
                Change::Command { command, .. } => loaded.command(command).unwrap_or_default(),
            };
            assert_eq!(events, moment.events);
            assert!(loaded == original);
        }
        // The player aims at random, and seldom enough for each copy to run a while.
        if let Change::Command {
            command: Command::Aim(..),
            ..
        } = moment.change
        {
            let copy: Battle = wire::from_bytes(&wire::to_bytes(original).unwrap()).unwrap();
            assert!(copy.is_valid());
            moment.note_if(!copy.missiles().is_empty(), "missiles");
            moment.note_if(copy.creatures_left() > copy.units().len(), "in the cave");
            for unit in copy.units() {
                moment.note_if(unit.poison.is_some(), "poison");
                moment.note_if(unit.is_held(), "paralysis");
                moment.note_if(unit.frozen, "frost");
            }
            *loaded = Some(copy);
        }
    });
}
