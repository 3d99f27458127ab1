//! The music, the wheels, and where each sound comes from.

use super::*;

#[test]
fn the_wheels_follow_the_trains_speed_and_place_and_stop_with_time() {
    let mut player = Player::at_level(1).with_line();
    assert_eq!(player.ambience("wheels"), None);
    player.send_next();
    let [starting, running] = [5, 3 * SECOND].map(|ticks| {
        player.tick(ticks);
        player.ambience("wheels").unwrap()
    });
    assert!(starting.level < running.level && starting.pitch < running.pitch);
    assert!(
        running
            .at
            .unwrap()
            .distance(point(&player.list("trains")[0]))
            < 40.0
    );
    player.key(Key::PAGE_UP);
    assert!(player.ambience("wheels").unwrap().pitch > 1.1 * running.pitch);
    (0..2).for_each(|_| player.key(Key::PAGE_DOWN));
    assert_eq!(player.ambience("wheels"), None);
}

#[test]
fn the_levels_take_the_two_pieces_in_turn() {
    let pieces = [1, 2, 3].map(|level| Player::at_level(level).music().unwrap());
    assert_eq!(pieces, ["branch-line", "main-line", "branch-line"]);
}

#[test]
fn a_stations_bell_is_heard_from_that_station() {
    let mut player = Player::at_level(1);
    let master = point(&player.await_flag()["master"]);
    assert!(player.sources_of("ready")[0].distance(master) < 1.0);
}
