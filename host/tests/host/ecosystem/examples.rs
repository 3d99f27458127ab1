//! The example add-ons, each in a small scene.

use std::collections::BTreeSet;
use std::fs;
use std::path::Path;

use serde_json::{Value, json};

use super::{happenings, items};
use crate::support::Home;

const HAWK: &str = "kinds.hawk = { class = 'animal', eats = ['sparrow', 'rabbit'] }";

/// A world of one row. An object is `kind x`, or `kind x, key = value`.
fn turns(addon: &str, map: &str, objects: &[&str], more: &str, count: u32) -> Vec<Value> {
    let objects = String::from_iter(objects.iter().map(|object| {
        let (place, keys) = object.split_once(',').unwrap_or((object, ""));
        let (kind, x) = place.split_once(' ').unwrap();
        format!("{{ kind = '{kind}', at = [{x}, 0], {keys} }},")
    }));
    let home = Home::with(addon);
    home.write(
        "w.toml",
        format!("map = '{map}'\nobject = [{objects}]\n{more}"),
    );
    home.turns(&format!("--world w.toml --seed 1 --turns {count}"))
}

/// The columns that the object with this id has stood in.
fn columns(turns: &[Value], id: usize) -> Vec<u64> {
    let column = |turn: &Value| turn["objects"][id - 1]["x"].as_u64().unwrap();
    Vec::from_iter(BTreeSet::from_iter(turns.iter().map(column)))
}

#[test]
fn each_has_under_sixty_lines() {
    let folder = Path::new(env!("CARGO_MANIFEST_DIR")).join("../games/ecosystem/objects");
    for name in ["nest", "wolf", "bridge", "fence", "disease"] {
        let source = fs::read_to_string(folder.join(name).join("src/lib.rs")).unwrap();
        assert!(source.lines().count() < 60, "{name}");
    }
}

#[test]
fn expecting_sparrows_build_one_nest_on_a_cell_of_land() {
    let hens = [
        "sparrow 0, pregnancy = 9",
        "sparrow 0, pregnancy = 9",
        "sparrow 0, sex = 'female'",
    ];
    let built = turns("nest", ".", &hens, "rules.nesting = 100", 2);
    assert_eq!(
        happenings(&built[1]),
        json!([{"event": "build", "id": 1, "target": 4, "amount": 1}])
    );
    assert_eq!(happenings(&built[2]), json!([]));
    assert_eq!(
        happenings(&turns("nest", "~", &hens, "rules.nesting = 100", 1)[1]),
        json!([])
    );
}

#[test]
fn a_sparrow_is_safe_in_a_nest_and_a_rabbit_in_a_burrow_and_neither_in_the_others() {
    for (shelter, eaten) in [("nest", "rabbit"), ("burrow", "sparrow")] {
        let objects = [
            "hawk 0, sex = 'male'",
            "hawk 0, sex = 'male'",
            "sparrow 0",
            "rabbit 0",
            &format!("{shelter} 0"),
        ];
        let events = happenings(&turns(shelter, ".", &objects, HAWK, 1)[1]);
        let meals = items(&events).iter().filter_map(|it| it.get("target_kind"));
        assert_eq!(Vec::from_iter(meals), [eaten]);
    }
}

#[test]
fn a_hungry_wolf_runs_a_rabbit_down_and_eats_it_in_the_turn_that_it_arrives() {
    let chase = |wolf| {
        turns(
            "wolf",
            &".".repeat(9),
            &[wolf, "rabbit 8, held = true"],
            "rules.sight = 8",
            3,
        )
    };
    let hungry = chase("wolf 0");
    assert_eq!(columns(&hungry, 1), [0, 3, 6, 8]);
    let meal = json!({"event": "eat", "id": 1, "target": 2, "target_kind": "rabbit", "amount": 15});
    assert_eq!(happenings(&hungry[3])[0], meal);
    assert_ne!(columns(&chase("wolf 0, health = 60"), 1), [0, 3, 6, 8]);
    let running = turns("wolf", ".....", &["wolf 2", "rabbit 2"], "", 1);
    assert_eq!(happenings(&running[1])[0], meal);
}

#[test]
fn a_rabbit_crosses_water_by_a_bridge_and_a_fish_swims_under_it() {
    let objects = ["rabbit 0", "fish 2", "bridge 1", "bridge 2"];
    let more = "kinds = { rabbit.walk = 1, fish = { swim = 1, edible = 'no' } }";
    let bridged = turns("bridge", ".~~.~.", &objects, more, 200);
    assert_eq!(
        [columns(&bridged, 1), columns(&bridged, 2)],
        [vec![0, 1, 2, 3], vec![1, 2]]
    );
    assert_eq!(
        columns(&turns("bridge", ".~~.~.", &objects[..3], more, 200), 1),
        [0, 1]
    );
}

#[test]
fn a_fence_holds_a_rabbit_back_and_lets_a_duck_walk_through() {
    let fenced = turns(
        "fence",
        ".....",
        &["rabbit 0", "duck 0", "fence 2"],
        "kinds.duck.fly = 0",
        200,
    );
    assert_eq!(
        [columns(&fenced, 1), columns(&fenced, 2)],
        [vec![0, 1], vec![0, 1, 2, 3, 4]]
    );
}

#[test]
fn the_disease_spreads_slows_its_rabbit_and_passes_without_a_line() {
    let objects = [
        "rabbit 0, sex = 'male', attributes.sick = 1",
        "rabbit 0, sex = 'male'",
    ];
    let turns = turns("disease", ".", &objects, "rules.contagion = 100", 1);
    assert_eq!(happenings(&turns[1]), json!([{"event": "sicken", "id": 2}]));
    let state = |it: &Value| json!([it["attributes"]["sick"], it["figures"]["walk"]]);
    assert_eq!(
        Value::from_iter(items(&turns[1]["objects"]).iter().map(state)),
        json!([[0, null], [30, 1]])
    );
}

#[test]
fn the_young_of_a_sick_father_are_born_sick_and_are_counted_and_marked() {
    let home = Home::with("disease");
    let world = "map = '.'\nrules.contagion = 0\nkinds.rabbit = { gestation = 1, litter = 1 }\nobject = [\
        { kind = 'rabbit', at = [0, 0], sex = 'female' },\
        { kind = 'rabbit', at = [0, 0], sex = 'male', attributes.sick = 9 }]";
    home.write("w.toml", world);
    let call = "--world w.toml --seed 1 --turns 2 --last";
    assert_eq!(
        happenings(&home.turns(call)[0])[1],
        json!({"event": "inherit", "id": 3})
    );
    assert_eq!(
        home.turns(&format!("{call} --summary"))[0]["attributes"],
        json!({"sick": 2})
    );
    assert!(
        home.printed(&format!("{call} --summary --format csv"))
            .contains(",attributes.sick\n")
    );
    let [_, state] = home.script(&["ecosystem", "--level", "w.toml"], "frames 2;state");
    assert_eq!(state["widgets"]["tally-sick"]["label"], "sick");
}

#[test]
fn all_together_they_have_their_words_in_both_languages() {
    let home = Home::new();
    for name in ["nest", "wolf", "bridge", "fence", "disease", "burrow"] {
        home.install(name, &format!("lib{name}.so"));
    }
    for language in ["en", "ru"] {
        let set = "--set population.bridge=20 --set population.fence=20";
        let log = home.printed(&format!(
            "--world balanced --turns 150 --seed 1 {set} --lang {language}"
        ));
        assert!(log.len() > 1_000_000 && !log.contains(['{', '$']));
    }
}
