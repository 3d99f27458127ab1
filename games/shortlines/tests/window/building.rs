//! Drags, single pieces, demolition and undo.

use igroteka_sdk::wire::Event;

use super::*;

/// From a cell to the next along the two axes of the grid.
const EAST: Vec2 = vec2(32.0, 20.0);
const NORTH: Vec2 = vec2(32.0, -20.0);

/// The middle of an open cell in the last row, where nothing wild grows.
const OPEN: Vec2 = vec2(640.0, 650.0);

fn building() -> (Player, i64) {
    let mut player = Player::at_level(1);
    player.press("mode-build");
    let stubs = player.number("pieces");
    (player, stubs)
}

#[test]
fn nothing_is_laid_outside_the_building_mode() {
    let mut player = Player::at_level(1);
    let (stubs, from, to) = (player.number("pieces"), player.stub(0), player.stub(1));
    player.drag(Button::Left, from, to);
    player.click(Button::Left, OPEN);
    assert_eq!(player.number("pieces"), stubs);
}

#[test]
fn a_drag_from_near_one_stub_to_near_another_joins_them_and_one_undo_takes_it_back() {
    let (mut player, stubs) = building();
    let (from, to) = (player.stub(0), player.stub(1));
    player.drag(Button::Left, from + vec2(30.0, 0.0), to + vec2(0.0, -19.0));
    assert!(player.hears("build"));
    assert_eq!(player.sprites("buffer"), []);
    assert_eq!(player.list("signals").len(), 2);
    player.key(Key::Z);
    assert_eq!(player.number("pieces"), stubs);
    assert!(!player.widget("undo").unwrap().enabled());
}

#[test]
fn a_drag_shows_the_line_that_it_will_lay_and_the_right_button_drops_it() {
    for dropped in [false, true] {
        let (mut player, stubs) = building();
        let (from, to) = (player.stub(0), player.stub(1));
        player.point(from);
        player.send(&[Event::ButtonDown(Button::Left)]);
        player.point(to);
        let mut previewed = player.sprites("rails-");
        assert_eq!(player.number("pieces"), stubs);
        if dropped {
            player.click(Button::Right, to);
        }
        player.send(&[Event::ButtonUp(Button::Left)]);
        player.point(SCREEN.at_top(1.0));
        let laid = player.sprites("rails-");
        previewed.retain(|at| !laid.contains(at));
        assert_eq!(previewed.is_empty(), !dropped);
        assert_eq!(player.number("pieces") == stubs, dropped);
    }
}

#[test]
fn a_drag_that_a_pause_cuts_short_lays_nothing() {
    let (mut player, stubs) = building();
    let (from, to) = (player.stub(0), player.stub(1));
    player.point(from);
    player.send(&[Event::ButtonDown(Button::Left)]);
    player.point(to);
    player.send(&[Event::LetGo]);
    player.send(&[Event::ButtonUp(Button::Left)]);
    assert_eq!(player.number("pieces"), stubs);
}

#[test]
fn a_click_lays_the_chosen_piece_and_a_third_is_refused_at_the_pointer() {
    let (mut player, stubs) = building();
    player.click(Button::Left, OPEN);
    player.send(&[Event::Wheel(-1)]);
    player.click(Button::Left, OPEN);
    assert_eq!(player.list("signals").len(), 4, "the two straights cross");
    player.press("piece-4");
    player.sounds();
    player.click(Button::Left, OPEN);
    assert_eq!(player.sounds(), ["refuse"]);
    player.tick(1);
    assert!(player.reads("refused-cell-full").unwrap().distance(OPEN) < 60.0);
    assert_eq!(player.number("pieces"), stubs + 2);
}

#[test]
fn a_click_on_a_switch_throws_it_only_when_dispatching() {
    let (mut player, _) = building();
    player.click(Button::Left, OPEN);
    player.press("piece-3");
    player.click(Button::Left, OPEN);
    player.click(Button::Left, OPEN);
    assert_eq!(player.list("switches")[0]["set"], "east-west");
    player.press("mode-dispatch");
    player.click(Button::Left, OPEN + vec2(24.0, 0.0));
    assert_eq!(player.list("switches")[0]["set"], "west-north");
    assert!(player.hears("switch"));
}

#[test]
fn a_sweep_demolishes_all_that_it_may_as_one_step_and_a_stub_says_why_not() {
    let (mut player, stubs) = building();
    let start = OPEN + Vec2::X * 6.0 * EAST.x;
    player.drag(Button::Left, start, start + 2.0 * NORTH);
    assert_eq!(player.number("pieces"), stubs + 3);
    player.press("mode-demolish");
    player.drag(Button::Left, start - EAST, start);
    player.drag(Button::Left, start + NORTH, start + 2.0 * NORTH);
    assert_eq!(player.number("pieces"), stubs);
    player.press("undo");
    assert_eq!(player.number("pieces"), stubs + 2);

    let stub = player.sprites("rails-")[0];
    player.click(Button::Left, stub);
    assert_eq!(player.report()["refusal"], "refused-stub");
}

#[test]
fn the_keyboard_alone_lays_a_line() {
    let mut player = Player::at_level(1);
    let stubs = player.number("pieces");
    player.key(Key::T);
    (0..15).for_each(|_| player.key(Key::DOWN));
    player.key(Key::ENTER);
    (0..4).for_each(|_| player.key(Key::RIGHT));
    assert_eq!(player.number("pieces"), stubs);
    player.key(Key::ENTER);
    assert_eq!(player.number("pieces"), stubs + 5);
}

#[test]
fn while_building_a_drag_from_a_master_lays_his_line_and_a_click_works_him_or_a_signal() {
    let (mut player, stubs) = building();
    let ready = point(&player.await_flag()["master"]);
    let [from, to] = [0, 1].map(|it| point(&player.list("stations")[it]["master"]));
    player.drag(Button::Left, from, to);
    let laid = player.number("pieces");
    assert!(laid > stubs && player.list("trains").is_empty());
    player.clear_signals();
    player.click(Button::Left, ready);
    assert!(player.list("signals").iter().all(|it| it["red"] == false));
    assert_eq!(
        (player.list("trains").len(), player.number("pieces")),
        (1, laid)
    );
}

#[test]
fn a_slip_within_one_cell_is_still_a_click() {
    let (mut player, stubs) = building();
    player.drag(Button::Left, OPEN - Vec2::X * 10.0, OPEN + Vec2::X * 10.0);
    assert_eq!(player.number("pieces"), stubs + 1);
}
