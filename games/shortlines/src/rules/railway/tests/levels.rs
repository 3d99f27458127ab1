//! The shipped levels, the way from one to the next, and level files.

use std::convert::Infallible;

use igroteka_sdk::LevelFile;

use super::*;

fn campaign(difficulty: u32) -> Result<Figures, Infallible> {
    Ok(level(difficulty as usize))
}

fn parse(text: &str) -> Result<Figures, String> {
    Figures::parse(&LevelFile::new("mine.toml", text)).map_err(|error| error.to_string())
}

#[test]
fn passengers_come_at_level_two_damage_at_three_and_specials_at_four() {
    assert_eq!(crate::ASSETS.levels().len(), 10);
    for number in 1..=10 {
        let Figures {
            mix,
            damage_a_level,
            ..
        } = level(number);
        let expected = match number {
            1 => [60, 0, 0],
            2 | 3 => [60, 35, 0],
            _ => [60, 35, 5],
        };
        assert_eq!([mix.freight.0, mix.passenger.0, mix.special.0], expected);
        assert_eq!(damage_a_level.0 > 0, number >= 3);
    }
}

#[test]
fn trains_and_damage_grow_gradually() {
    for number in 4..=10 {
        let [before, after] = [number - 1, number].map(level);
        assert!((1..=2).contains(&(after.trains_a_year.0 - before.trains_a_year.0)));
        assert!((1..=2).contains(&(after.damage_a_level.0 - before.damage_a_level.0)));
    }
}

#[test]
fn a_game_starts_with_twenty_points_and_carries_its_points_to_a_new_field() {
    let Ok(mut career) = Career::at_level(9, Rng::seed_from_u64(1), campaign);
    assert_eq!(career.railway.score(), 20);
    career.railway.ledger = Ledger::new(137);
    let Ok(next) = career.next(campaign);
    assert_eq!((next.level, &next.stage), (10, &Stage::Difficulty(10)));
    assert_eq!(
        (next.railway.score(), next.railway.figures()),
        (137, &level(10))
    );
    assert_ne!(next.railway.field(), career.railway.field());
}

#[test]
fn a_players_own_level_goes_on_with_its_own_figures() {
    let figures = parse("years = 5\npoints = { start = 7 }").unwrap();
    let career = Career::on_own_level("mine", figures.clone(), Rng::seed_from_u64(1));
    let Ok(next) = career.next(campaign);
    assert_eq!(
        (next.railway.score(), next.railway.figures()),
        (7, &figures)
    );
}

#[test]
fn a_file_sets_only_what_it_names_however_it_was_saved() {
    let mut expected = parse("").unwrap();
    (expected.year_seconds.0, expected.mix.special.0) = (30, 20);
    for text in [
        "year_seconds = 30\n[mix]\nspecial = 20",
        "title = 'Mine'\nyear_seconds = 30\nmix.special = 20",
        "\u{feff}\r\nYear_Seconds = 30\r\n\r\n[MIX]\r\nSpecial = 20\r\n",
    ] {
        assert_eq!(parse(text), Ok(expected.clone()));
    }
}

#[test]
fn a_mistake_is_named_with_its_file_and_line() {
    for (text, start) in [
        (
            "\nyears = 3",
            "mine.toml:2: `years` must be a whole number from 4 to 100",
        ),
        (
            "[speed]\nfreight = -1",
            "mine.toml:2: `freight` must be a whole number from 20 to 200",
        ),
        (
            "[points]\n\nbonus = 1",
            "mine.toml:3: unknown key \"bonus\"; the known ones are: start, level,",
        ),
        (
            "[mix]\nyears = 5",
            "mine.toml:2: unknown key \"years\"; that belongs above",
        ),
        ("title = 5", "mine.toml:1: `title` must be text in quotes"),
        ("mix = 5", "mine.toml:1: `mix` must be a table"),
        (&"#".repeat(70_000), "mine.toml: a level is at most 64 KiB"),
    ] {
        let error = parse(text).unwrap_err();
        assert!(error.starts_with(start), "{error}");
    }
}
