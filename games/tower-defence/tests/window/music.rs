//! The music, and where each sound comes from.

use super::*;

#[test]
fn the_music_has_its_layer_only_during_a_wave_and_stops_at_the_end() {
    let mut player = on_file(STRAIGHT);
    assert!(player.music().is_some() && player.layer("wave") == 0.0);
    player.key(Key::R);
    assert_eq!(
        [player.layer("wave"), player.reloaded().layer("wave")],
        [1.0; 2]
    );
    fight(&mut player);
    assert_eq!(player.music(), None);
}

#[test]
fn the_colder_maps_have_a_piece_of_their_own() {
    let pieces = ["1", "2", "3"].map(|map| Player::at_level(map, 1).music().unwrap());
    assert_eq!(pieces, ["fields", "frontier", "frontier"]);
}

#[test]
fn a_tower_is_heard_from_where_it_stands() {
    let mut player = on_file(STRAIGHT);
    build(&mut player, "archer", POST);
    assert_eq!(player.sources_of("build"), [POST]);
    player.key(Key::R);
    player.tick(20 * SECOND);
    assert_eq!(player.sources_of("shoot-archer").first(), Some(&POST));
}
