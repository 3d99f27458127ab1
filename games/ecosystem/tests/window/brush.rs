//! Painting.

use super::*;

#[test]
fn the_brush_places_each_kind_only_where_it_can_live_and_says_why_not() {
    let mut window = stopped(POND);
    paint(&mut window, "brush-fish", 0, 0);
    assert!(
        says(&window, "no-life-on-land(kind: kind-fish)")
            && window.sounds().contains(&"refuse".into())
    );
    paint(&mut window, "brush-fish", 7, 0);
    paint(&mut window, "tool-land", 7, 0);
    paint(&mut window, "brush-tree", 1, 1);
    paint(&mut window, "tool-water", 1, 1);
    assert!(says(&window, "no-life-in-water(kind: kind-tree)"));
    paint(&mut window, "brush-stone", 1, 1);
    assert_eq!(
        ["fish", "tree", "stone"].map(|kind| number(&window, &format!("/population/{kind}"))),
        [1.0, 1.0, 0.0]
    );
    assert!(exported(&mut window).contains("......~~\n......~~\n......~~"));

    paint(&mut window, "tool-erase", 1, 1);
    paint(&mut window, "tool-water", 1, 1);
    paint(&mut window, "tool-land", 6, 2);
    assert!(exported(&mut window).contains("......~~\n.~....~~\n.......~"));
}

#[test]
fn a_quick_stroke_leaves_no_gap_and_a_held_brush_places_once() {
    let mut window = stopped(POND);
    window.press("brush-rabbit");
    let (from, to) = (cell(&window, 0, 1), cell(&window, 5, 1));
    window.send(&[Event::Pointer(from), Event::ButtonDown(Button::Left)]);
    window.tick(30);
    window.point(to);
    window.send(&[Event::ButtonUp(Button::Left)]);
    window.point(cell(&window, 0, 0));
    assert_eq!(number(&window, "/population/rabbit"), 6.0);
}

#[test]
fn the_keyboard_alone_can_paint_and_choose() {
    let mut window = stopped(POND);
    [Key::DIGIT_5, Key::A, Key::F, Key::W, Key::F, Key::Q, Key::F]
        .into_iter()
        .for_each(|key| window.key(key));
    assert!(exported(&mut window).contains("kind = \"rabbit\"\nat = [3, 0]"));
    assert_eq!(
        [
            number(&window, "/population/rabbit"),
            number(&window, "/chosen")
        ],
        [2.0, 2.0]
    );
}

#[test]
fn escape_puts_the_brush_down_then_lets_the_chosen_go_and_only_then_is_the_hosts() {
    let mut window = stopped(POND);
    paint(&mut window, "brush-rabbit", 1, 1);
    paint(&mut window, "tool-look", 1, 1);
    window.press("tool-water");
    let seen = [(); 2].map(|()| {
        window.key(Key::ESCAPE);
        let has_chosen = !window.report()["chosen"].is_null();
        (has_chosen, window.game().pausing().takes_escape)
    });
    assert_eq!(seen, [(true, true), (false, false)]);
}
