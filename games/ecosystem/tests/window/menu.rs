//! Choosing a world.

use super::*;

#[test]
fn the_menu_offers_the_built_in_worlds_and_says_what_balanced_narrows() {
    let mut window = Window::new(7);
    assert_eq!(
        (window.report()["phase"].clone(), window.game().summary()),
        (json!("menu"), None)
    );
    assert!(says(&window, "about-classic") && says(&window, "about-balanced"));
    window.press("world-2");
    assert_eq!(
        [number(&window, "/seed"), number(&window, "/map/width")],
        [7.0, 40.0]
    );
    assert!(says(&window, "log-seed(seed: 7)"));
}

#[test]
fn a_world_waits_behind_the_menu_and_another_starts_at_once() {
    let mut window = Window::at_level("classic", 1);
    window.tick(100);
    ["menu", "help", "back"]
        .into_iter()
        .for_each(|id| window.press(id));
    window.tick(300);
    window.press("continue");
    assert_eq!(
        [number(&window, "/turn"), number(&window, "/map/width")],
        [2.0, 28.0]
    );
    ["menu", "world-2"]
        .into_iter()
        .for_each(|id| window.press(id));
    assert_eq!(
        [number(&window, "/turn"), number(&window, "/map/width")],
        [0.0, 40.0]
    );
}

#[test]
fn a_bad_world_in_the_menu_says_what_is_wrong() {
    let file = LevelFile {
        path: "mine.toml".into(),
        text: "\nmap = '?'".into(),
    };
    let mut window = Window::open(vec![Opening::ExtraLevel(file)]).unwrap();
    window.press("world-5");
    assert!(
        window.report()["phase"] == "menu" && says(&window, "mine.toml:2, cause: map-bad-symbol")
    );
}
