//! The chart, the events, the figures, and the card under them.

use super::*;

#[test]
fn the_events_tab_lists_the_notable_first_and_a_click_on_one_finds_who_it_was() {
    let mut window = stopped(
        "map = '.'\nobject = [{ kind = 'tree', at = [0, 0] }, { kind = 'rabbit', at = [0, 0], pregnancy = 1 }]",
    );
    window.press("step");
    window.press("events");
    let rows = [1, 2].map(|row| {
        window
            .widget(&format!("event-{row}"))
            .unwrap()
            .label
            .to_string()
    });
    assert_eq!(
        rows.each_ref().map(|row| row.split('(').next().unwrap()),
        ["event-birth", "event-eat"]
    );
    assert!(window.widget("event-3").is_none() && says(&window, "moved: 1, grew: 1, hungered: 0"));
    window.press("event-2");
    window.tick(60);
    assert_eq!(number(&window, "/chosen"), 2.0);
    assert!(window.sounds().ends_with(&["birth".into(), "eat".into()]));
}

#[test]
fn the_card_of_a_creature_that_has_died_says_what_of() {
    let mut window = stopped("map = '~'\nobject = [{ kind = 'fish', at = [0, 0] }]");
    window.click(Button::Left, cell(&window, 0, 0));
    paint(&mut window, "brush-duck", 0, 0);
    (0..3).for_each(|_| window.press("step"));
    assert!(says(&window, "inspector-gone") && says(&window, "event-eat(who: who(kind: kind-duck"));
}

#[test]
fn a_long_run_is_charted_by_its_last_turns_or_whole_and_its_save_does_not_grow() {
    let mut window = stopped("map = '.'\npopulation.stone = 1");
    slide(&mut window, "speed", 1.0);
    window.press("run");
    window.tick(1000);
    let size = window.save().len();
    window.tick(8000);
    assert!(window.save().len() < size * 5 / 4 && !says(&window, "axis-turn(turn: 0)"));
    window.press("span");
    assert!(says(&window, "axis-turn(turn: 0)"));
}

#[test]
fn the_legend_switches_a_kinds_line() {
    let mut window = stopped("base = 'classic'");

    let lines = |window: &Window| {
        window.draw().iter().filter(|draw| matches!(draw, Draw::Figure(at, Figure::Sprite(it)) if it.name == "tree" && at.at.x > 975.0)).count()
    };
    assert_eq!(lines(&window), 1);
    window.press("line-tree");
    assert_eq!(lines(&window), 2);
}

#[test]
fn a_slider_changes_a_figure_which_a_restart_from_another_seed_keeps() {
    let mut window = stopped("base = 'classic'");
    window.press("figures");
    window.press("rule-nursing");
    window.press("figures-next");
    slide(&mut window, "figure-swim", 1.0);
    window.key(Key::LEFT);
    window.press("step");
    window.press("restart");
    window.text("x");
    window.text("42");
    window.key(Key::ENTER);
    assert_eq!(
        [number(&window, "/seed"), number(&window, "/turn")],
        [42.0, 0.0]
    );
    let file = exported(&mut window);
    assert!(file.contains("nursing = true") && file.contains("swim = 15"));
}

#[test]
fn the_charts_axis_is_in_thousands_only_if_every_large_label_can_be() {
    let is_in_thousands = |rabbits: usize| {
        let window = stopped(&format!("map = '.'\npopulation.rabbit = {rabbits}"));
        says(&window, "thousands")
    };
    assert_eq!([1200, 9000].map(is_in_thousands), [false, true]);
}
