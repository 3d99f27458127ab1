//! Refusals.

use igroteka_sdk::property::Change;
use tower_defence::rules::Refusal;

use super::driver;

#[test]
fn a_command_is_refused_as_its_check_foretold_and_then_changes_nothing() {
    let occasions = [
        "battle over",
        "bad ground",
        "occupied",
        "short of gold",
        "no such kind",
        "no tower",
        "top level",
        "no branch",
        "strikes all",
        "wave under way",
        "no more waves",
        "no wave",
        "cooling",
        "no tower near",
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
            Refusal::NoSuchKind => "no such kind",
            Refusal::NoTower => "no tower",
            Refusal::TopLevel => "top level",
            Refusal::NoBranch => "no branch",
            Refusal::StrikesAll => "strikes all",
            Refusal::WaveUnderWay => "wave under way",
            Refusal::NoMoreWaves => "no more waves",
            Refusal::NoWave => "no wave",
            Refusal::Cooling(_) => "cooling",
            Refusal::NoTowerNear => "no tower near",
        });
    });
}
