//! A saved state that no play could have left is refused.

use igroteka_sdk::prelude::*;

use crate::{Player, SECOND};

#[test]
fn a_time_or_a_count_beyond_any_level_is_refused() {
    let mut player = Player::at_level(1);
    let waits_at = |player: &Player| {
        let stations = player.railway().stations();
        stations.iter().position(|it| !it.queue.is_empty())
    };
    while waits_at(&player).is_none() {
        player.tick(SECOND);
    }
    let station = waits_at(&player).unwrap();
    for time in [
        "lobby.common.diorama.clock",
        "play.career.railway.clock",
        "play.career.railway.trains_made",
        "play.career.year_starts.0.clock",
        &format!("play.career.railway.stations.{station}.queue.0.waited"),
    ] {
        let refusal = player.reloaded_with(time, u32::MAX).err().expect(time);
        assert_eq!(refusal.to_string(), tr("save-unsound").to_string());
    }
}

#[test]
fn a_scenario_that_could_not_be_started_again_is_refused() {
    let player = Player::in_scenario("lesson-1");
    let scenario = "play.career.railway.figures.scenario";
    for (path, value) in [
        ("openings.0.1.site", json!(99)),
        ("field.sites.0.stub", json!([])),
    ] {
        let reloaded = player.reloaded_with(&format!("{scenario}.{path}"), value);
        let refusal = reloaded.err().expect(path);
        assert_eq!(refusal.to_string(), tr("save-unsound").to_string());
    }
}
