//! The mistakes in a map's file. Each is named with its file and line, in words that exist.

use super::files::{BALLISTA, OGRE, with_kinds, with_waves};
use super::roads::with_roads;
use super::*;

const ENGLISH: &str = include_str!("../../../../../../assets/tower-defence/words/en.ftl");
const ROAD: &str = "S##################C";

/// The game has words for a message such as `id(name: value)`, and they use no other variable.
#[track_caller]
pub(super) fn assert_worded(message: &str) {
    let id = message.split('(').next().unwrap();
    let entry = ENGLISH
        .lines()
        .find(|it| it.starts_with(&format!("{id} =")));
    let entry = entry.unwrap_or_else(|| panic!("en.ftl has no {id}"));
    for after in entry.split('$').skip(1) {
        let name = String::from_iter(after.chars().take_while(char::is_ascii_alphabetic));
        assert!(
            message.contains(&format!("{name}: ")),
            "{message} has no ${name}"
        );
    }
}

/// The error is on the first line that has `culprit`, and its cause begins with `cause`.
#[track_caller]
fn assert_mistake(text: &str, culprit: &str, cause: &str) {
    let line = 1 + text.lines().position(|it| it.contains(culprit)).unwrap();
    let (error, place) = (parse(text).unwrap_err(), format!("mine.toml:{line}: "));
    assert!(
        error.starts_with(&format!("{place}{cause}")),
        "{error}\nis not {place}{cause}"
    );
    if cause.starts_with("mistake-") {
        assert_worded(&error[place.len()..]);
    }
}

/// Each edit of `text` is a mistake on the line that it changes.
#[track_caller]
fn assert_edits(text: &str, edits: &[(&str, &str, &str)]) {
    for (right, wrong, cause) in edits {
        assert_mistake(&text.replacen(right, wrong, 1), wrong, cause);
    }
}

#[test]
fn the_land_is_nine_rows_of_twenty_known_letters() {
    let edits = [
        (
            ROAD,
            "S#################C",
            "mistake-cells(wanted: 20, count: 19)",
        ),
        (
            "TRH~",
            "TRH?",
            "mistake-letter(character: character-plain(symbol: ?",
        ),
        (
            "TRH~",
            "TRH\u{421}",
            "mistake-letter(character: character-cyrillic",
        ),
    ];
    assert_edits(STRAIGHT, &edits);
    let text = edit("    \"TRH~................\",\n", "");
    assert_mistake(&text, "map =", "mistake-rows(wanted: 9, count: 8)");
}

#[test]
fn a_road_of_letters_is_one_line_from_one_spawn_to_one_castle() {
    let edits = [
        (ROAD, "S#####.############C", "mistake-road-ends(column: 6)"),
        ("TRH~.", "TRH~#", "mistake-road-stray(column: 5)"),
        (
            ROAD,
            "S########S#########C",
            "mistake-second-spawn(column: 10)",
        ),
        (
            ROAD,
            "S########C#########C",
            "mistake-second-castle(column: 20)",
        ),
    ];
    assert_edits(STRAIGHT, &edits);
    let fork = edit("C\",\n    \"...", "C\",\n    \"..#");
    assert_mistake(&fork, ROAD, "mistake-road-forks(column: 3)");
    assert_mistake(&edit("S#", "##"), "TRH~", "mistake-no-spawn");
    assert_mistake(&edit("#C", "##"), "TRH~", "mistake-no-castle");
}

#[test]
fn there_are_one_to_four_roads_of_two_to_a_hundred_points_on_the_map() {
    const ACROSS: &str = "[[1, 5], [20, 5]]";
    let too_long = format!("[{}[1, 1]]", "[1, 1], [20, 9], ".repeat(50));
    for (roads, cause) in [
        (
            &[][..],
            "mistake-count(count: 0, least: 1, most: 4, key: roads)",
        ),
        (
            &[ACROSS; 5],
            "mistake-count(count: 5, least: 1, most: 4, key: roads)",
        ),
        (
            &["[[1, 5]]"],
            "mistake-points(count: 1, least: 2, most: 100",
        ),
        (
            &[&too_long],
            "mistake-points(count: 101, least: 2, most: 100",
        ),
        (&["[[1, 5], [20]]"], "`roads` needs a list of 2 values here"),
        (
            &["[[0.9, 5], [20, 5]]"],
            "`roads` must be a number from 1 to 20",
        ),
        (
            &["[[1, 5], [20, 9.1]]"],
            "`roads` must be a number from 1 to 9",
        ),
        (
            &["[[nan, 5], [20, 5]]"],
            "`roads` must be a number from 1 to 20",
        ),
        (&["[[5, 5], [5.9, 5]]"], "mistake-road-short"),
        (&["[[5, 5], [5, 5], [5, 5]]"], "mistake-road-short"),
    ] {
        assert_mistake(&with_roads(roads), "roads =", cause);
    }
}

#[test]
fn a_road_is_given_as_letters_or_as_points_and_not_both() {
    let text = edit("waves =", "roads = [[[1, 2], [20, 2]]]\nwaves =");
    assert_mistake(&text, ROAD, "mistake-road-twice(column: 1)");
}

#[test]
fn a_wave_is_ten_to_fifty_known_creatures_and_only_the_final_one_is_mixed() {
    let edits = [
        (
            "goblin = 10",
            "goblin = 9",
            "mistake-wave-size(count: 9, least: 10, most: 50)",
        ),
        ("orc = 12", "orc = 51", "mistake-wave-size(count: 51,"),
        (
            "goblin = 8,",
            "goblin = 47,",
            "mistake-wave-size(count: 51,",
        ),
        ("orc = 12", "orc = 6, wolf = 6", "mistake-wave-mixed"),
        ("8, troll = 4", "12, troll = 0", "mistake-wave-unmixed"),
        (
            "orc = 12",
            "unicorn = 12",
            "mistake-no-such-kind(name: unicorn,",
        ),
        (
            "orc = 12",
            "archer = 12",
            "mistake-no-such-kind(name: archer,",
        ),
        (
            "orc = 12",
            "'an orc' = 12",
            "mistake-no-such-kind(name: an orc,",
        ),
    ];
    assert_edits(STRAIGHT, &edits);
    let cause = "mistake-count(count: 101, least: 1, most: 100, key: waves)";
    assert_mistake(&with_waves(101), "waves =", cause);
}

#[test]
fn a_figure_is_in_its_range() {
    let edits = [
        (
            "gold = 10000",
            "gold = 0",
            "`gold` must be a whole number from 1 to 1000000",
        ),
        (
            "early = 50",
            "early = 101",
            "`early` must be a whole number from 0 to 100",
        ),
        (
            "cooldown = 200",
            "cooldown = 0",
            "`cooldown` must be a whole number from 1 to 36000",
        ),
        (
            "targets = 3",
            "targets = 11",
            "`targets` must be a whole number from 1 to 10",
        ),
        (
            "pierces = 50",
            "pierces = 101",
            "`pierces` must be a whole number from 0 to 100",
        ),
        (
            "into = 2",
            "into = 6",
            "`into` must be a whole number from 1 to 5",
        ),
        (
            "every = 200",
            "every = 0",
            "`every` must be a whole number from 1 to 3600",
        ),
    ];
    assert_edits(STRAIGHT, &edits);
}

#[test]
fn a_creature_that_is_sent_is_faster_than_the_minimum() {
    let text = edit("minimum_speed = 15", "minimum_speed = 30");
    assert_mistake(&text, "orc = {", "mistake-too-slow(kind: orc, minimum: 30)");
    let (text, _) = STRAIGHT.split_once("[units]").unwrap();
    let cause = "mistake-too-slow(kind: goblin, minimum: 599)";
    assert_edits(
        text,
        &[("minimum_speed = 15", "minimum_speed = 599", cause)],
    );
}

#[test]
fn a_tower_has_a_range_at_every_rank_unless_it_strikes_everywhere() {
    let edits = [
        (
            "reload = 300 }",
            "reload = 300, range = 9 }",
            "mistake-range",
        ),
        ("rends = 10", "rends = 10, range = 9", "mistake-range"),
        (
            "reload = 10, range = 250 }",
            "reload = 10 }",
            "mistake-range",
        ),
        ("600, range = 200, targets", "600, targets", "mistake-range"),
    ];
    assert_edits(STRAIGHT, &edits);
}

#[test]
fn a_new_kind_has_a_plain_name_and_refers_to_kinds_that_exist() {
    let longest = "a-name-of-25-letters-long";
    let (too_long, refusal) = (
        format!("units.{longest}"),
        format!("mistake-name(name: {longest})"),
    );
    let edits = [
        (
            "units.ogre",
            "units.big_ogre",
            "mistake-name(name: big_ogre)",
        ),
        ("units.ogre", &too_long, &refusal),
        (
            "like = 'troll'",
            "like = 'ogre'",
            "mistake-no-such-kind(name: ogre,",
        ),
        (
            "like = 'archer'",
            "like = 'orc'",
            "mistake-no-such-kind(name: orc,",
        ),
        (
            "ness = 'ballista'",
            "ness = 'wolf'",
            "mistake-no-such-kind(name: wolf,",
        ),
        (
            "kind = \"orc\"",
            "kind = \"ork\"",
            "mistake-no-such-kind(name: ork,",
        ),
    ];
    assert_edits(&format!("{STRAIGHT}{OGRE}{BALLISTA}"), &edits);
}

#[test]
fn a_kind_that_borrows_no_picture_is_taken_for_a_misspelt_one() {
    let edits = [
        (
            "wolf = {",
            "wolff = {",
            "mistake-new-kind(name: wolff, hint: ",
        ),
        (
            "towers.fire",
            "towers.fyre",
            "mistake-new-kind(name: fyre, hint: ",
        ),
    ];
    assert_edits(STRAIGHT, &edits);
}

#[test]
fn a_tower_and_a_creature_do_not_share_a_name() {
    let text = format!("{STRAIGHT}{BALLISTA}{OGRE}");
    assert_edits(
        &text,
        &[("units.ogre", "units.fire", "mistake-name-taken(name: fire)")],
    );
    let text = format!("{}{BALLISTA}", STRAIGHT.split_once("[units]").unwrap().0);
    assert_edits(
        &text,
        &[(
            "towers.ballista",
            "towers.wolf",
            "mistake-name-taken(name: wolf)",
        )],
    );
}

#[test]
fn only_an_add_on_has_custom_effects_and_abilities() {
    let edits = [
        ("effects = []", "effects = ['custom']", "mistake-custom"),
        (
            "ability.ward = { blunts = 75 }",
            "ability.custom = {}",
            "mistake-custom",
        ),
    ];
    assert_edits(STRAIGHT, &edits);
}

#[test]
fn a_file_has_at_most_64_kinds_of_creature_and_64_kib() {
    assert_mistake(&with_kinds(65), "[units]", "mistake-kinds(most: 64");
    let error = parse(&(STRAIGHT.to_owned() + &"#".repeat(64 * 1024))).unwrap_err();
    assert!(
        error.starts_with("mine.toml") && error.contains("64"),
        "{error}"
    );
}
