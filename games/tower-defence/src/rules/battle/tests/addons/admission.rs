//! Which add-ons' kinds are let in, and where they appear.

use igroteka_sdk::addon::Answers;

use super::*;

const SPRITE: &str = "[units.sprite]\nhealth = 1\nspeed = 60\nprice = 1\ngap = 30\n";

thread_local! {
    static FIGURES: RefCell<String> = const { RefCell::new(String::new()) };
}

/// An add-on that declares the figures that a test has set.
struct Scribe;

impl Answers for Scribe {
    type Protocol = addon::TowerDefence;
    const INFO: Info = Info::new("scribe", "Scribe");

    fn declare() -> String {
        FIGURES.take()
    }

    fn answer(_: Call, _: &mut Rng) -> Vec<Deed> {
        Vec::new()
    }
}

fn puppet_and_scribe(figures: &str) -> Addons {
    FIGURES.set(figures.to_owned());
    Addons::new(&[puppet(), linked::<Scribe>()], 1)
}

/// Asserts that the scribe is rejected with a cause that contains this text, and the puppet is not.
#[track_caller]
fn assert_left_out(figures: &str, cause: &str) {
    let addons = puppet_and_scribe(figures);
    assert_eq!(addons.kinds, Addons::new(&[puppet()], 1).kinds);
    let [fault] = &faults(&addons.roster)[..] else {
        panic!("there is one fault");
    };
    assert!(
        fault.starts_with("addon-left-out(id: scribe") && fault.contains(cause),
        "{fault}"
    );
}

#[test]
fn its_tower_is_in_the_shop_and_each_kind_knows_its_owner() {
    let kinds = parse_with(STRAIGHT, &puppet_and_scribe(SPRITE))
        .unwrap()
        .kinds;
    assert_eq!(Vec::from_iter(kinds.shop().skip(6)), [CATAPULT]);
    let owners = [CATAPULT, IMP, Kind::named("sprite"), ORC].map(|it| kinds.owner(it));
    assert_eq!(
        owners,
        [Some("puppet"), Some("puppet"), Some("scribe"), None]
    );
}

#[test]
fn it_changes_neither_a_maps_figures_nor_the_waves_of_a_siege() {
    let (mut with, mut without) = (Field::with_puppet(), Field::new());
    for _ in 0..3 {
        assert_eq!(with.rout(), without.rout());
    }
}

#[test]
fn a_map_may_send_its_creature_only_while_it_is_installed() {
    let text = edit("goblin = 10", "imp = 10");
    let seen = Field::with_puppet_on(&text, 1).rout();
    assert_eq!(Vec::from_iter(seen.iter().map(|it| it.1.kind)), [IMP; 10]);
    let error = parse(&text).unwrap_err();
    assert!(error.contains("mistake-no-such-kind(name: imp"), "{error}");
}

#[test]
fn in_endless_its_creatures_take_every_third_wave_of_the_maps_but_the_final_one() {
    let addons = puppet_and_scribe(SPRITE);
    let map = parse_with(&files::with_waves(12), &addons).unwrap();
    let field = Field(Battle::new(map, Difficulty::Normal)).endless();
    let waves = Vec::from_iter((0..40).map(|index| field.wave_at(index).unwrap()));
    let initial = |wave: &Wave| wave.kinds().last().unwrap().name()[..1].to_owned();
    assert_eq!(
        String::from_iter(waves[..12].iter().map(initial)),
        "ggiggsggigot"
    );
    assert!(waves.iter().all(|wave| (10..=50).contains(&wave.size())));
    assert!(waves[12..].iter().any(|wave| wave.kinds().eq([IMP])));
}

#[test]
fn one_that_takes_a_name_of_the_games_or_of_an_earlier_add_ons_is_left_out() {
    for name in ["goblin", "archer", "imp", "catapult"] {
        let figures = SPRITE.to_owned() + &SPRITE.replace("sprite", name);
        assert_left_out(&figures, &format!("mistake-name-taken(name: {name})"));
    }
}

#[test]
fn on_a_map_that_has_one_of_its_names_it_is_left_out_and_no_other_is() {
    let text = format!(
        "{STRAIGHT}{}looks_like = 'orc'",
        SPRITE.replace("sprite", "imp")
    );
    let kinds = parse_with(&text, &puppet_and_scribe(SPRITE)).unwrap().kinds;
    assert_eq!((kinds.units[&IMP].health.0, kinds.owner(IMP)), (1, None));
    assert_eq!(
        [CATAPULT, Kind::named("sprite")].map(|it| kinds.has(it)),
        [false, true]
    );
}

#[test]
fn one_with_a_mistake_in_its_figures_is_left_out_and_told_the_line() {
    let summon = "ability.summon = { every = 60, kind = 'imp', count = 1, times = 1 }";
    for (more, cause) in [
        ("boss = ", "FIGURES:6"),
        ("helth = 1", "FIGURES:6"),
        ("[figures]\ngold = 5", "FIGURES:6"),
        (
            "ability.custom = { every = 5 }",
            "must-be-number(least: 6, most: 3600",
        ),
        ("looks_like = 'imp'", "mistake-no-such-kind(name: imp"),
        (summon, "mistake-no-such-kind(name: imp"),
        (&"#".repeat(64 * 1024), "must-be-smaller(limit: 64)"),
    ] {
        assert_left_out(&format!("{SPRITE}{more}"), cause);
    }
    assert_left_out(
        &SPRITE.replace("sprite", "'a:b'"),
        "mistake-name(name: a:b)",
    );
}
