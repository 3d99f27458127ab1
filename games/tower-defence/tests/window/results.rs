//! What the panel after a battle says.

use super::*;

#[test]
fn only_a_win_on_the_last_map_ends_the_campaign() {
    let mut player = on_file(&STRAIGHT.replace("health = 1000", "health = 1"));
    player.press("speed-4");
    build(&mut player, "lightning", POST);
    fight(&mut player);
    for (map, is_last) in [("gate", true), ("spiral", false), ("own/gate", false)] {
        let there = player.reloaded_with("play.map.id", map).unwrap();
        assert_eq!(there.reads("campaign-won").is_some(), is_last, "{map}");
    }
}
