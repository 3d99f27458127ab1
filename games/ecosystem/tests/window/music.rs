//! The water and the birds, which follow what is in view.

use super::*;

#[test]
fn water_is_heard_from_its_side_and_the_louder_the_more_there_is() {
    assert_eq!(stopped(WIDE).ambience("water"), None);
    let mut window = stopped(POND);
    let pond = window.ambience("water").unwrap();
    assert_eq!(
        (pond.level, pond.at),
        (0.5, Some(cell(&window, 6, 1).midpoint(cell(&window, 7, 1))))
    );
    paint(&mut window, "tool-water", 0, 0);
    assert!(window.ambience("water").unwrap().level > pond.level);
}

#[test]
fn birds_are_heard_only_while_they_are_in_view() {
    let world = |kind| format!("{WIDE}object = [{{ kind = '{kind}', at = [1, 1] }}]");
    assert_eq!(stopped(&world("rabbit")).ambience("birds"), None);
    let mut window = stopped(&world("sparrow"));
    assert_eq!(
        window.ambience("birds").unwrap().at,
        Some(cell(&window, 1, 1))
    );
    window.send(&[Event::Pointer(cell(&window, 50, 30)), Event::Wheel(6)]);
    window.tick(60);
    assert_eq!(window.ambience("birds"), None);
}

#[test]
fn the_seeds_take_the_two_pieces_in_turn() {
    let pieces = [1, 2].map(|seed| Window::at_level("classic", seed).music().unwrap());
    assert_eq!(pieces, ["lake", "meadow"]);
}
