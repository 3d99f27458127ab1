//! The track editor.

use igroteka_sdk::LevelFile;
use igroteka_sdk::prelude::*;
use igroteka_sdk::property::{Driver, Turn};
use igroteka_sdk::proptest::prelude::{Just, Strategy, prop, prop_oneof};
use igroteka_sdk::proptest::sample::select;
use igroteka_sdk::wire::{Effect, Event, Opening};

use crate::{Table, phase, report, tiny_level};

/// The new track's third corner, and its frog.
pub const CORNER: Vec2 = vec2(1170.0, 140.0);
pub const FROG: Vec2 = vec2(640.0, 400.0);

pub fn editor() -> Table {
    let mut table = Table::new(1);
    table.press("editor");
    table.press("level-1");
    table
}

pub fn text(table: &Table) -> String {
    table.report()["text"].as_str().unwrap().to_owned()
}

/// The draft, opened as a file of the player's.
fn played(table: &Table) -> Result<Table> {
    Table::open(vec![Opening::PlayFile(LevelFile::new(
        "mine.toml",
        text(table),
    ))])
}

fn stored(table: &mut Table) -> Option<(String, String)> {
    table.effects().into_iter().find_map(|it| match it {
        Effect::StoreLevel { name, text } => Some((name, text)),
        _ => None,
    })
}

#[test]
fn a_whole_drag_is_one_step_to_undo_and_to_redo() {
    let mut table = editor();
    let before = text(&table);
    table.send(&[Event::Pointer(CORNER), Event::ButtonDown(Button::Left)]);
    [1100.0, 1000.0]
        .into_iter()
        .for_each(|x| table.point(vec2(x, 200.0)));
    table.send(&[Event::ButtonUp(Button::Left)]);
    let moved = before.replace("[1170, 140]", "[1000, 200]");
    assert_eq!(text(&table), moved);
    table.drag(Button::Left, FROG, vec2(700.0, 450.0));
    assert!(text(&table).contains("frog = [700, 450]"));

    for (key, expected) in [(Key::Z, &moved), (Key::Z, &before), (Key::Y, &moved)] {
        table.key(key);
        assert_eq!(text(&table), *expected);
    }
    table.click(Button::Right, vec2(640.0, 130.0));
    assert!(!table.widget("redo").unwrap().enabled());
}

#[test]
fn a_click_adds_a_corner_between_two_or_at_the_end_and_a_right_click_removes_it() {
    for (at, neighbours) in [
        (vec2(900.0, 140.0), "[640, 130], [900, 140], [1170, 140]"),
        (vec2(420.0, 450.0), "[380, 300], [420, 450]"),
    ] {
        let mut table = editor();
        let before = text(&table);
        table.click(Button::Left, at);
        assert!(text(&table).contains(neighbours), "{}", text(&table));
        table.click(Button::Right, at);
        assert_eq!(text(&table), before);
    }
}

#[test]
fn a_tunnel_stays_where_it_is_on_the_screen_as_the_track_before_it_changes() {
    let mut table = editor();
    table.press("tunnel");
    table.drag(Button::Left, vec2(800.0, 645.0), vec2(500.0, 645.0));
    let mouths = table.sprites("tunnel-mouth");
    assert!(mouths[0].distance(vec2(800.0, 645.0)) < 20.0, "{mouths:?}");
    table.press("corner");
    table.drag(Button::Left, vec2(640.0, 130.0), vec2(640.0, 260.0));
    for (was, is) in mouths.into_iter().zip(table.sprites("tunnel-mouth")) {
        assert!(was.distance(is) < 6.0, "from {was} to {is}");
    }
    table.click(Button::Right, vec2(720.0, 645.0));
    assert!(!text(&table).contains("tunnels"));
}

#[test]
fn a_portal_cuts_the_track_at_a_corner_and_erasing_it_joins_the_track_again() {
    let mut table = editor();
    let before = text(&table);
    table.press("portal");
    table.click(Button::Left, CORNER);
    let portals = Vec::from_iter(table.sprites("portal").into_iter().map(Vec2::round));
    assert_eq!(portals, [CORNER, vec2(1170.0, 640.0)]);
    table.click(Button::Left, vec2(380.0, 300.0));
    assert!(table.reads("editor-portal-at-end").is_some() && table.hears("refuse"));
    table.click(Button::Right, CORNER);
    assert_eq!(text(&table), before);
}

#[test]
fn a_frog_on_the_track_is_pointed_out_and_can_be_neither_tried_nor_saved() {
    let mut table = editor();
    table.drag(Button::Left, FROG, vec2(500.0, 640.0));
    assert!(table.reads("editor-frog-on-track").is_some());
    assert!(
        ["try", "save"]
            .iter()
            .all(|id| !table.widget(id).unwrap().enabled())
    );
}

#[test]
fn the_figures_go_into_the_file_and_a_test_plays_them_and_stores_no_result() {
    let mut table = editor();
    for id in ["figures", "land", "rules", "stand", "supply", "done"] {
        table.press(id);
    }
    let draft = text(&table);
    assert!(
        draft.starts_with(
            "scene = \"dunes\"\nfrog = [640, 400]\nseat = [860, 400]\nspeed = 50\nsupply = 260\n"
        ),
        "{draft}"
    );
    table.press("try");
    assert_eq!(
        (report(&table).supply, &table.report()["mode"]),
        (260 - 24, &json!("classic"))
    );
    crate::bot::finish(&mut table);
    assert!(
        !table
            .effects()
            .iter()
            .any(|it| matches!(it, Effect::Record { .. } | Effect::Progress { .. }))
    );
    table.key(Key::ESCAPE);
    assert_eq!(text(&table), draft);
}

#[test]
fn every_way_out_of_a_test_play_leads_back_to_the_draft() {
    for (ticks, key) in [(60, Key::ESCAPE), (4000, Key::ESCAPE), (4000, Key::PAGE_UP)] {
        let mut table = editor();
        table.key(Key::T);
        table.tick(ticks);
        table.key(key);
        assert_eq!(phase(&table), "editing", "{key:?} after {ticks}");
    }
}

#[test]
fn a_tunnel_moves_with_its_corner_even_across_another_pass() {
    let mut table = editor();
    table.press("tunnel");
    table.drag(Button::Left, vec2(450.0, 645.0), vec2(750.0, 645.0));
    table.press("corner");
    table.click(Button::Left, vec2(900.0, 560.0));
    table.drag(Button::Left, vec2(640.0, 650.0), vec2(760.0, 340.0));
    let mouths = table.sprites("tunnel-mouth");
    assert!(
        mouths.len() == 2 && mouths.iter().all(|at| at.y < 560.0),
        "{mouths:?}"
    );
}

#[test]
fn saving_asks_for_a_title_and_goes_on_saving_to_the_file_that_the_host_chose() {
    let mut table = editor();
    table.press("save");
    assert!(stored(&mut table).is_none() && table.reads("editor-needs-title").is_some());
    table.text("Моя \"петля\"");
    table.key(Key::ENTER);
    let (name, saved) = stored(&mut table).unwrap();
    assert_eq!((name.as_str(), &saved), ("Моя \"петля\"", &text(&table)));
    assert_eq!(table.report()["saved"], false);

    table.send(&[Event::LevelStored(LevelFile::new(
        "моя-петля-2.toml",
        saved,
    ))]);
    assert_eq!(table.report()["saved"], true);
    table.drag(Button::Left, FROG, FROG + 10.0);
    assert_eq!(table.report()["saved"], false);
    table.press("save");
    assert_eq!(stored(&mut table).unwrap().0, "моя-петля-2.toml");
}

#[test]
fn a_level_of_the_players_opens_with_its_title_and_one_of_ours_without() {
    for (card, start) in [("level-2", "title = \"mine\"\n"), ("level-3", "mode = ")] {
        let mut table = Table::open(vec![Opening::ExtraLevel(tiny_level("mine.toml"))]).unwrap();
        table.press("editor");
        table.press(card);
        assert!(text(&table).starts_with(start), "{}", text(&table));
    }
}

#[test]
fn a_level_of_the_players_keeps_its_stars_and_goes_back_to_its_own_file() {
    let mut file = tiny_level("levels-of-mine/1-My Cave.toml");
    file.text += "\nstars = [100, 200]";
    let mut table = Table::open(vec![Opening::ExtraLevel(file)]).unwrap();
    table.press("editor");
    table.press("level-2");
    table.drag(Button::Left, vec2(220.0, 500.0), FROG);
    table.press("save");
    let (name, text) = stored(&mut table).unwrap();
    assert!(
        name == "1-My Cave.toml" && text.contains("stars = [100, 200]"),
        "{name}: {text}"
    );
}

#[test]
fn a_tunnel_at_a_portals_exit_outlasts_any_drag_before_the_portal() {
    let mut table = editor();
    table.press("portal");
    table.click(Button::Left, CORNER);
    table.press("tunnel");
    table.drag(Button::Left, vec2(1166.0, 640.0), vec2(900.0, 645.0));
    table.press("corner");
    for y in (130..150).map(|y| y as f32) {
        table.drag(Button::Left, vec2(640.0, y), vec2(640.0, y + 1.0));
        assert!(text(&table).contains("tunnels"), "at {y}");
    }
}

#[test]
fn a_draft_is_saved_with_the_run_and_outlasts_a_restart() {
    let mut table = editor();
    assert!(table.game().summary().is_none());
    table.drag(Button::Left, FROG, FROG + 10.0);
    let draft = text(&table);
    assert!(table.game().summary().is_some());
    let mut table = table.reloaded();
    table.send(&[Event::Pressed(igroteka_sdk::Restart::PRESSED.into())]);
    assert_eq!((phase(&table).as_str(), text(&table)), ("editing", draft));
    assert!(table.widget("undo").unwrap().enabled());
}

#[test]
fn whatever_is_clicked_a_draft_that_can_be_saved_is_a_file_that_can_be_played() {
    let point =
        || (-20.0..1300.0_f32, 70.0..740.0_f32).prop_map(|(x, y)| Event::Pointer(vec2(x, y)));
    let buttons = select(vec![
        Button::Left,
        Button::Left,
        Button::Left,
        Button::Right,
    ]);
    let drag = (point(), point(), buttons).prop_map(|(from, to, it)| {
        vec![
            vec![from, Event::ButtonDown(it)],
            vec![to],
            vec![Event::ButtonUp(it)],
        ]
    });
    let press = |id: &str| vec![Event::Pressed(id.into())];
    let tools = select(vec![
        "corner", "corner", "tunnel", "bridge", "portal", "erase", "undo", "redo",
    ]);
    let switches = select(vec!["land", "rules", "stand", "twin", "king"]);
    let action = prop_oneof![
        6 => drag,
        3 => tools.prop_map(move |id| vec![press(id)]),
        1 => switches.prop_map(move |id| Vec::from(["figures", id, "done"].map(press))),
    ];
    let turns = prop::collection::vec(action, 60)
        .prop_map(|it| Vec::from_iter(it.concat().into_iter().map(|events| Turn::new(events, 0))));
    let seen = ["tunnels", "bridges", "[twin]", "rail", "a mistake"];
    Driver::<Table, ()>::new(12, Just(()), |()| editor(), turns).always(&seen, |(), moment| {
        let Some(save) = moment
            .after
            .widget("save")
            .filter(|_| text(moment.before) != text(moment.after))
        else {
            return;
        };
        assert!(
            played(moment.after).is_ok() || !save.enabled(),
            "{}",
            text(moment.after)
        );
        seen.iter()
            .for_each(|it| moment.note_if(text(moment.after).contains(it), it));
        moment.note_if(!save.enabled(), "a mistake");
    });
}

#[test]
fn saved_is_said_only_between_a_save_and_the_next_action() {
    let mut table = Table::open(vec![Opening::ExtraLevel(tiny_level("mine.toml"))]).unwrap();
    table.press("editor");
    table.press("level-2");
    table.tick(20);
    assert!(table.reads("advice-corner").is_some());
    table.press("save");
    table.send(&[Event::LevelStored(tiny_level("mine.toml"))]);
    assert!(table.reads("editor-stored").is_some());
    table.press("tunnel");
    assert!(table.reads("advice-tunnel").is_some());
}

#[test]
fn a_new_twin_starts_with_most_of_its_length_empty() {
    let mut table = editor();
    for id in ["figures", "twin", "rules", "done", "try"] {
        table.press(id);
    }
    let seen = table.report();
    let on_twin = seen["balls"].as_array().unwrap().iter();
    let on_twin = on_twin.filter(|it| it["twin"] == true);
    let foremost = on_twin.filter_map(|it| it["along"].as_f64()).next_back();
    assert!(foremost.unwrap() < seen["twin_length"].as_f64().unwrap() / 3.0);
}
