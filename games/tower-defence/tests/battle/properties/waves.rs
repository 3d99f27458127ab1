//! The call for a wave, and the waves of an endless battle.

use igroteka_sdk::property::Change;
use tower_defence::rules::{Command, Event, Mode, Outcome};

use super::driver;

#[test]
fn a_wave_starts_only_when_the_player_is_ready_and_the_last_has_left_the_cave() {
    let occasions = ["a lull between waves", "a later wave", "an early call"];
    driver().always(&occasions, |calls: &mut usize, moment| {
        let (before, after) = (moment.before, moment.after);
        if let Change::Accepted(Command::Ready) = moment.change {
            assert_eq!(before.creatures_left(), before.units().len());
            assert!(after.is_under_attack());
            let is_paid = (moment.events.iter()).any(|it| matches!(it, Event::CalledEarly(_)));
            assert_eq!(is_paid, before.is_under_attack());
            *calls += 1;
            moment.note_if(*calls > 1, "a later wave");
            moment.note_if(is_paid, "an early call");
        } else if !before.is_under_attack() {
            assert_eq!(after.creatures_left(), 0);
            moment.note_if(*calls > 0 && moment.is_step(), "a lull between waves");
        }
        assert_eq!(after.wave(), *calls);
    });
}

#[test]
fn an_endless_battle_is_never_won_and_always_has_a_next_wave_of_ten_to_fifty() {
    driver().always(&["past the map's own waves", "a defeat"], |(), moment| {
        let battle = moment.after;
        if battle.mode() != Mode::Endless {
            return;
        }
        assert!(matches!(battle.outcome(), None | Some(Outcome::Lost)));
        assert!(battle.waves_outlasted() <= battle.wave());
        moment.note_if(battle.outcome().is_some(), "a defeat");
        if moment.events.contains(&Event::WaveBegan) {
            assert!((10..=50).contains(&battle.next_wave().unwrap().size()));
            moment.note_if(
                battle.wave() > battle.map().waves.len(),
                "past the map's own waves",
            );
        }
    });
}
