//! The track editor, by keyboard alone.

use igroteka_sdk::prelude::*;
use igroteka_sdk::wire::Event;

use crate::Table;
use crate::editor::{CORNER, editor, text};

fn strike(table: &mut Table, keys: &[Key]) {
    keys.iter().for_each(|&key| table.key(key));
}

/// The editor with the cursor on the third corner.
fn at_corner() -> Table {
    let mut table = editor();
    strike(&mut table, &[Key::K, Key::TAB, Key::TAB]);
    assert_eq!(table.sprites("cursor"), [CORNER]);
    table
}

#[test]
fn a_corner_is_picked_up_moved_and_put_down_as_one_step() {
    let mut table = at_corner();
    let before = text(&table);
    strike(&mut table, &[Key::SPACE, Key::LEFT, Key::LEFT, Key::DOWN]);
    strike(&mut table, &[Key::ENTER, Key::DOWN]);
    assert_eq!(text(&table), before.replace("[1170, 140]", "[1166, 142]"));
    table.key(Key::Z);
    assert_eq!(text(&table), before);
}

#[test]
fn delete_erases_and_every_tool_works_at_the_cursor() {
    let mut table = at_corner();
    table.key(Key::DELETE);
    assert!(!text(&table).contains("[1170, 140]"));

    strike(&mut table, &[Key::Z, Key::DIGIT_4, Key::SPACE]);
    assert_eq!(table.sprites("portal").len(), 2);

    strike(&mut table, &[Key::Z, Key::DIGIT_2]);
    table.send(&[Event::KeyDown(Key::LEFT_SHIFT), Event::KeyDown(Key::TAB)]);
    strike(&mut table, &[Key::SPACE]);
    table.send(&[Event::KeyDown(Key::LEFT)]);
    table.tick(50);
    table.key(Key::SPACE);
    let mouths = table.sprites("tunnel-mouth");
    assert!(
        mouths[0].x < 400.0 && (mouths[1].x - 640.0).abs() < 20.0,
        "{mouths:?}"
    );
}

#[test]
fn escape_or_a_click_puts_the_cursor_away_and_gives_the_toolbar_its_keys_back() {
    let ways: [fn(&mut Table); 2] = [
        |table| table.key(Key::ESCAPE),
        |table| table.click(Button::Left, CORNER),
    ];
    for leave in ways {
        let mut table = at_corner();
        leave(&mut table);
        assert!(table.sprites("cursor").is_empty() && table.widget("save").unwrap().focusable);
    }
}
