//! The window, played through its widgets, the pointer and the keys.

use ecosystem::Ecosystem;
use igroteka_sdk::LevelFile;
use igroteka_sdk::canvas::Figure;
use igroteka_sdk::prelude::*;
use igroteka_sdk::testing::Harness;
use igroteka_sdk::wire::{Draw, Effect, Event, Opening};

type Window = Harness<Ecosystem>;

const POND: &str = "map = '''\n......~~\n......~~\n......~~\n'''\n";
const WIDE: &str = "terrain = { width = 60, height = 40, water = 0 }\n";

/// A world that has been stopped at turn 0.
fn stopped(world: &str) -> Window {
    let file = LevelFile {
        path: "w.toml".into(),
        text: world.into(),
    };
    let mut window = Window::open(vec![Opening::Seed(1), Opening::PlayFile(file)]).unwrap();
    window.press("run");
    window
}

fn number(window: &Window, path: &str) -> f64 {
    window
        .report()
        .pointer(path)
        .and_then(Json::as_f64)
        .unwrap_or_else(|| panic!("no {path}"))
}

/// The middle of a cell on the canvas.
fn cell(window: &Window, x: u16, y: u16) -> Vec2 {
    let [left, top, side] =
        ["x", "y", "cell"].map(|name| number(window, &format!("/map/{name}")) as f32);
    vec2(left, top) + (vec2(x.into(), y.into()) + 0.5) * side
}

fn paint(window: &mut Window, tool: &str, x: u16, y: u16) {
    window.press(tool);
    window.click(Button::Left, cell(window, x, y));
}

fn drag(window: &mut Window, button: Button, from: Vec2, to: Vec2) {
    for event in [
        Event::Pointer(from),
        Event::ButtonDown(button),
        Event::Pointer(to),
        Event::ButtonUp(button),
    ] {
        window.send(&[event]);
    }
}

fn slide(window: &mut Window, slider: &str, share: f32) {
    let rect = window.widget(slider).unwrap().rect;
    window.click(Button::Left, rect.at_left((rect.width - 1.0) * share));
}

fn exported(window: &mut Window) -> String {
    window.press("export");
    let files = window
        .effects()
        .into_iter()
        .filter_map(|effect| match effect {
            Effect::Export { content, .. } => String::from_utf8(content).ok(),
            _ => None,
        });
    String::from_iter(files)
}

fn says(window: &Window, wanted: &str) -> bool {
    let is_it = |draw: &Draw| matches!(draw, Draw::Figure(_, Figure::Text(text)) if text.words.to_string().contains(wanted));
    window.draw().iter().any(is_it)
}

/// Where each sprite whose name begins so is drawn above the brushes and beside the panel.
fn sprites(window: &Window, name: &str) -> Vec<Vec2> {
    let places = window.draw().into_iter().filter_map(|draw| match draw {
        Draw::Figure(placement, Figure::Sprite(sprite)) if sprite.name.starts_with(name) => {
            Some(placement.at)
        }
        _ => None,
    });
    places.filter(|at| at.x < 975.0 && at.y < 650.0).collect()
}

#[test]
fn the_menu_offers_both_worlds_and_says_what_balanced_narrows() {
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
fn a_level_starts_running_stops_on_run_and_plays_one_turn_for_each_step() {
    let mut window = Window::at_level("classic", 1);
    window.tick(200);
    assert_eq!(number(&window, "/turn"), 3.0);
    window.press("run");
    window.tick(200);
    assert_eq!(number(&window, "/turn"), 3.0);
    window.key(Key::SPACE);
    assert_eq!(number(&window, "/turn"), 4.0);
    (0..3).for_each(|_| window.press("step"));
    window.tick(200);
    assert_eq!(number(&window, "/turn"), 7.0);
}

#[test]
fn the_stated_speed_is_the_measured_one_and_changes_nothing_else() {
    let worlds = [(0.34, 2), (0.67, 10), (1.0, 60)].map(|(share, turns)| {
        let mut window = stopped("base = 'balanced'");
        slide(&mut window, "speed", share);
        assert!(says(&window, &format!("pace(turns: {turns})")));
        window.tick(60);
        window.press("run");
        window.tick(3600 / turns - 1);
        assert_eq!(number(&window, "/turn"), 60.0);
        window.report()["population"].clone()
    });
    assert!(worlds[0] == worlds[1] && worlds[1] == worlds[2]);
}

#[test]
fn an_animal_is_seen_to_cross_the_cells_between() {
    let mut window =
        stopped("map = '''\n...\n...\n...'''\nobject = [{ kind = 'turtle', at = [1, 1] }]");
    let start = sprites(&window, "turtle")[0];
    window.press("step");
    let path = Vec::from_iter((0..60).map(|_| {
        window.tick(1);
        sprites(&window, "turtle")[0].distance(start)
    }));
    assert!(
        path[59] >= 95.0 && path.array_windows().all(|[a, b]| (a - b).abs() < 12.0),
        "{path:?}"
    );
}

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
fn a_click_shows_a_creature_and_the_camera_follows_it_until_the_map_is_dragged() {
    let mut window = stopped(&format!(
        "{WIDE}object = [{{ kind = 'cabbage', at = [30, 20] }}, {{ kind = 'rabbit', at = [30, 20], health = 77 }}]"
    ));
    window.click(Button::Left, cell(&window, 30, 20));
    assert!(number(&window, "/chosen") == 2.0 && says(&window, "77"));
    let middle = vec2(492.0, 355.0);
    for _ in 0..5 {
        window.press("step");
        window.tick(120);
        assert!(sprites(&window, "rabbit")[0].distance(middle) < 3.0);
    }
    drag(
        &mut window,
        Button::Left,
        middle,
        middle + vec2(100.0, 50.0),
    );
    window.tick(60);
    assert!(sprites(&window, "rabbit")[0].distance(middle + vec2(100.0, 50.0)) < 3.0);
    assert_eq!(number(&window, "/chosen"), 2.0);
}

#[test]
fn the_wheel_zooms_about_the_pointer_and_the_map_cannot_be_lost() {
    let mut window = stopped(WIDE);
    let (whole, under) = (window.report()["map"].clone(), cell(&window, 25, 15));
    window.send(&[Event::Pointer(under), Event::Wheel(3)]);
    window.tick(40);
    assert!(
        cell(&window, 25, 15).distance(under) < 6.0
            && number(&window, "/map/cell") > 2.0 * whole["cell"].as_f64().unwrap()
    );
    (0..9).for_each(|_| {
        drag(
            &mut window,
            Button::Right,
            vec2(20.0, 80.0),
            vec2(900.0, 600.0),
        )
    });
    assert_eq!(
        [number(&window, "/map/x"), number(&window, "/map/y")],
        [12.0, 66.0]
    );
    window.press("fit");
    window.tick(40);
    assert_eq!(window.report()["map"], whole);
}

#[test]
fn far_out_the_objects_are_dots_of_their_colour() {
    let window = stopped(
        "terrain = { width = 300, height = 200, water = 0 }\npopulation.rabbit = 50\nkinds.rabbit.colour = '#ff0000'",
    );
    let red = window.draw().into_iter().map(|draw| match draw {
        Draw::Figure(_, Figure::Pixels(block)) => block
            .rgba
            .chunks(4)
            .filter(|pixel| *pixel == [255, 0, 0, 255])
            .count(),
        _ => 0,
    });
    assert!(red.sum::<usize>() >= 50 && sprites(&window, "rabbit").is_empty());
}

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
fn space_runs_and_stops_wherever_the_keyboards_focus_is() {
    let mut window = stopped(POND);
    [Key::TAB, Key::TAB, Key::TAB, Key::SPACE]
        .into_iter()
        .for_each(|key| window.key(key));
    assert_eq!(window.report()["running"], true);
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
fn a_full_world_stops_with_a_message_and_goes_on_under_a_higher_limit() {
    let mut window = stopped("map = '.'\npopulation.rabbit = 400\nkinds.rabbit.gestation = 1");
    assert_eq!(number(&window, "/limit"), 100_000.0);
    window.press("figures");
    slide(&mut window, "limit", 0.0);
    window.press("run");
    window.tick(600);
    assert!(says(&window, "full(limit: 500)") && window.report()["running"] == false);
    assert!(number(&window, "/turn") == 2.0 && number(&window, "/population/rabbit") <= 500.0);
    slide(&mut window, "limit", 0.5);
    window.press("step");
    assert!(!says(&window, "full(") && number(&window, "/population/rabbit") > 500.0);
}

#[test]
fn a_world_waits_behind_the_menu_and_is_replaced_only_after_a_question() {
    let mut window = Window::at_level("classic", 1);
    window.tick(100);
    ["menu", "world-2", "cancel", "help", "back"]
        .into_iter()
        .for_each(|id| window.press(id));
    window.tick(300);
    window.press("continue");
    assert_eq!(
        [number(&window, "/turn"), number(&window, "/map/width")],
        [2.0, 28.0]
    );
    ["menu", "world-2", "confirm"]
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
        text: "\nmap = 'x'".into(),
    };
    let mut window = Window::open(vec![Opening::ExtraLevel(file)]).unwrap();
    window.press("world-3");
    assert!(
        window.report()["phase"] == "menu" && says(&window, "mine.toml:2, cause: map-bad-symbol")
    );
}

fn random_event(rng: &mut Rng) -> Event {
    let button = [Button::Left, Button::Left, Button::Right][rng.random_range(0..3)];
    let key = Key(rng.random_range(4..83));
    match rng.random_range(0..8) {
        0..3 => Event::Pointer(vec2(
            rng.random_range(-9.0..1290.0),
            rng.random_range(-9.0..730.0),
        )),
        3 => Event::ButtonDown(button),
        4 => Event::ButtonUp(button),
        5 => Event::KeyDown(key),
        6 => Event::KeyUp(key),
        _ => Event::Wheel(rng.random_range(-2..3)),
    }
}

#[test]
fn whatever_the_player_does_a_save_goes_on_exactly_and_the_world_can_be_exported_and_read_back() {
    for seed in 0..6 {
        let (mut window, mut rng) = (
            Window::at_level(["classic", "balanced"][seed as usize % 2], seed),
            Rng::seed_from_u64(seed),
        );
        for _ in 0..30 {
            let mut twin = window.reloaded();
            for event in [(); 150].map(|()| [random_event(&mut rng)]) {
                window.send(&event);
                twin.send(&event);
            }
            assert!(window.save() == twin.save() && window.draw() == twin.draw());
            if twin.widget("export").is_some() {
                twin.send(&[Event::LetGo]);
                twin.effects();
                stopped(&exported(&mut twin));
            }
        }
    }
}

#[test]
fn a_damaged_state_is_refused_or_else_plays_without_a_panic() {
    let mut window = stopped(&format!(
        "{POND}population = {{ rabbit = 9, fish = 4, tree = 3 }}"
    ));
    paint(&mut window, "brush-fish", 0, 0);
    ["step", "events", "event-1"]
        .into_iter()
        .for_each(|id| window.press(id));
    let (saved, mut rng, mut refused) = (window.save(), Rng::seed_from_u64(1), 0);
    for _ in 0..3000 {
        let mut state = saved.clone();
        state[rng.random_range(0..saved.len())] = rng.random();
        match Window::open(vec![Opening::Saved { version: 1, state }]) {
            Ok(mut damaged) => {
                damaged.draw();
                damaged.key(Key::N);
                damaged.draw();
            }
            Err(_) => refused += 1,
        }
    }
    assert!(refused > 300);
}
