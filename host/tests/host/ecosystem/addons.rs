//! Thorn, trap and burrow, each a library of its own.

use std::collections::BTreeSet;
use std::fs;
use std::path::Path;

use serde_json::{Value, json};

use super::{happenings, items};
use crate::support::{Home, assert_mentions};

const CLASSIC: &[&str] = &["ecosystem", "--level", "classic", "--seed", "1"];

/// The turns of a world of one cell with these objects on it, each `kind` or `kind, key = value`.
fn on_one_cell(home: &Home, objects: &[&str], more: &str, arguments: &str) -> Vec<Value> {
    let objects = objects.iter().map(|object| {
        let (kind, keys) = object.split_once(',').unwrap_or((object, ""));
        format!("{{ kind = '{kind}', at = [0, 0], {keys} }},")
    });
    home.write(
        "w.toml",
        format!(
            "map = '.'\nobject = [{}]\n{more}",
            String::from_iter(objects)
        ),
    );
    home.turns(&format!("--world w.toml {arguments}"))
}

#[test]
fn the_ecosystems_own_crate_and_assets_name_none_of_its_add_ons() {
    fn search(path: &Path) -> usize {
        let Ok(entries) = fs::read_dir(path) else {
            let text = fs::read_to_string(path).unwrap().to_lowercase();
            assert!(
                !["thorn", "trap", "burrow"]
                    .iter()
                    .any(|name| text.contains(name)),
                "{path:?}"
            );
            return 1;
        };
        entries.map(|entry| search(&entry.unwrap().path())).sum()
    }
    let root = Path::new(env!("CARGO_MANIFEST_DIR")).join("..");
    let own = [
        "games/ecosystem/src",
        "games/ecosystem/abi",
        "games/ecosystem/Cargo.toml",
        "assets/ecosystem",
    ];
    assert!(
        own.map(|path| search(&root.join(path)))
            .iter()
            .sum::<usize>()
            > 100
    );
}

#[test]
fn a_thorn_hurts_every_other_creature_on_its_cell_before_it_is_bitten_and_grows() {
    let objects = ["thorn", "rabbit", "tree", "stone"];
    let turns = on_one_cell(
        &Home::new(),
        &objects,
        "kinds.tree.edible = 'no'",
        "--turns 1 --seed 1",
    );
    let expected = json!([
        {"event": "damage", "id": 3, "source": 1, "amount": 1},
        {"event": "damage", "id": 2, "source": 1, "amount": 1},
        {"event": "eat", "id": 2, "target": 1, "target_kind": "thorn", "amount": 2},
    ]);
    assert_eq!(happenings(&turns[1]), expected);
    let healths = [0, 1, 2].map(|index| turns[1]["objects"][index]["health"].clone());
    assert_eq!(healths, [10 - 2 + 1, 15 - 1 + 2, 50 - 1 + 1]);
}

#[test]
fn a_creature_that_a_thorn_brings_to_zero_takes_no_further_part() {
    let objects = ["thorn", "rabbit, health = 1, pregnancy = 1"];
    let turns = on_one_cell(&Home::new(), &objects, "", "--turns 1 --seed 1");
    assert_eq!(
        happenings(&turns[1]),
        json!([{"event": "damage", "id": 2, "source": 1, "amount": 1}, {"event": "die", "id": 2, "cause": "damage"}])
    );
}

#[test]
fn a_creature_loses_one_however_many_thorns_share_its_cell_and_so_does_each_thorn() {
    let objects = [vec!["rabbit"], vec!["thorn"; 4000]].concat();
    let more = "kinds.thorn.edible = 'no'";
    let turns = on_one_cell(&Home::new(), &objects, more, "--turns 1 --seed 1");
    let healths = items(&turns[1]["objects"])
        .iter()
        .map(|it| it["health"].as_i64().unwrap());
    assert!(healths.eq([15 - 1].into_iter().chain([10 - 1 + 1; 4000])));
    assert_eq!(items(&happenings(&turns[1])).len(), 4001);
}

#[test]
fn a_thorn_grows_only_on_land_and_neither_it_nor_a_trap_is_an_obstacle() {
    let home = Home::new();
    let objects = "{ kind = 'rabbit', at = [0, 0] }, { kind = 'thorn', at = [1, 0] }, { kind = 'trap', at = [2, 0] }";
    home.write(
        "w.toml",
        format!("map = '....'\nobject = [{objects}]\nkinds.rabbit.walk = 3"),
    );
    let turns = home.turns("--world w.toml --turns 60 --seed 1");
    let columns = BTreeSet::from_iter(
        turns
            .iter()
            .map(|turn| turn["objects"][0]["x"].as_u64().unwrap()),
    );
    assert_eq!(Vec::from_iter(columns), [0, 3]);
    for kind in ["thorn", "trap"] {
        home.write("w.toml", format!("map = '~'\npopulation.{kind} = 1"));
        home.ecosystem("--world w.toml").assert_failed(1, "no room");
    }
}

#[test]
fn a_trap_comes_first_holds_for_good_and_is_gone_and_its_catch_still_eats_and_breeds() {
    let objects = [
        "trap",
        "trap",
        "thorn",
        "rabbit, sex = 'female'",
        "rabbit, sex = 'male'",
    ];
    let turns = on_one_cell(
        &Home::new(),
        &objects,
        "kinds.thorn.health = 999\nkinds.rabbit.gestation = 3",
        "--turns 4 --seed 1",
    );
    let names = |turn: &Value| {
        Vec::from_iter(
            items(&turn["events"])
                .iter()
                .map(|event| event["event"].as_str().unwrap().to_owned()),
        )
        .join(" ")
    };
    assert_eq!(
        names(&turns[1]),
        "move move trap trap damage damage eat eat mate grow"
    );
    assert_eq!(names(&turns[4]), "damage damage eat eat birth grow");
    let kinds = Vec::from_iter(
        items(&turns[1]["objects"])
            .iter()
            .map(|it| (it["kind"].clone(), it["held"].clone())),
    );
    assert_eq!(
        json!(kinds),
        json!([["thorn", null], ["rabbit", true], ["rabbit", true]])
    );
}

#[test]
fn a_trap_takes_one_animal_at_random_and_no_plant() {
    let home = Home::new();
    let catches = BTreeSet::from_iter((1..=12).map(|seed| {
        let turns = on_one_cell(
            &home,
            &["trap", "tree", "duck", "turtle"],
            "kinds.tree.edible = 'no'",
            &format!("--turns 1 --seed {seed}"),
        );
        happenings(&turns[1]).to_string()
    }));
    let catch = |id| json!([{"event": "trap", "id": id, "source": 1}]).to_string();
    assert_eq!(catches, [catch(3), catch(4)].into());
    let alone = on_one_cell(&home, &["trap", "tree"], "", "--turns 1 --seed 1");
    assert_eq!(alone[1]["objects"][0]["kind"], "trap");
}

#[test]
fn the_built_in_worlds_scatter_the_add_ons_kinds_unless_those_are_left_out() {
    let start = |arguments: &str| {
        Home::new().turns(&format!("--turns 0 --seed 1 --summary {arguments}"))[0]["population"]
            .clone()
    };
    for world in ["classic", "balanced"] {
        let population = start(&format!("--world {world}"));
        assert!(population["thorn"].as_u64() > Some(0) && population["trap"].as_u64() > Some(0));
    }
    assert_eq!(start("--without TRAP").get("trap"), None);
}

#[test]
fn dropping_burrow_in_adds_a_kind_an_action_and_an_interaction() {
    let home = Home::new();
    home.write("w.toml", "map = '.'\n[population]\nburrow = 1");
    home.ecosystem("--world w.toml")
        .assert_failed(1, "w.toml:3: unknown kind \"burrow\"");
    home.install("burrow", "anything.so");

    let turns = on_one_cell(
        &home,
        &["rabbit"],
        "rules.digging = 100",
        "--turns 2 --seed 1 --map",
    );
    assert_eq!(
        happenings(&turns[1]),
        json!([{"event": "dig", "id": 1, "target": 2, "amount": 2}])
    );
    assert_eq!(
        happenings(&turns[2]),
        json!([{"event": "shelter", "id": 1, "source": 2, "amount": 1}])
    );
    assert_eq!(
        turns[2]["objects"][1],
        json!({"id": 2, "kind": "burrow", "x": 0, "y": 0, "attributes": {"guests": 1}})
    );
    assert_eq!(turns[2]["objects"][0]["health"], 15 - 2 + 1);
    assert!(
        home.printed("--world w.toml --turns 1 --seed 1 --lang ru")
            .contains("кролик №1 роет нору №2")
    );

    let worn = on_one_cell(
        &home,
        &["rabbit", "burrow, attributes.guests = 4"],
        "",
        "--turns 1 --seed 1",
    );
    assert_eq!(
        happenings(&worn[1])[1],
        json!({"event": "collapse", "id": 2})
    );
    assert_eq!(
        on_one_cell(&home, &["burrow"], "", "--turns 0 --seed 1 --map")[0]["map"],
        json!(["b"])
    );
}

#[test]
fn a_burrow_dropped_in_while_the_launcher_is_open_reaches_the_world_the_brush_and_the_chart() {
    let home = Home::new();
    let mut host = home.drive(&["--seed", "1"]);
    host.after("tick 1");
    home.install("burrow", "libburrow.so");
    let launcher = host.after("tick 31");
    assert_eq!(launcher["notices"], json!(["New add-on: Burrow"]));
    assert_eq!(launcher["widgets"].get("game-burrow"), None);

    let state = host.after("press game-ecosystem;press world-1;tick 1800");
    assert!(state["game"]["population"]["burrow"].as_u64() > Some(0));
    assert_eq!(
        [
            &state["widgets"]["brush-burrow"]["label"],
            &state["widgets"]["line-burrow"]["label"]
        ],
        ["burrow"; 2]
    );
    assert_mentions(&state["sounds"], "burrow:dig");
    assert_eq!(
        host.after("press figures")["widgets"]["rule-digging"]["label"],
        "Rabbits that dig, %"
    );
}

#[test]
fn a_run_keeps_the_add_ons_that_it_began_with_and_its_save_names_one_that_is_missing() {
    let (with, without) = (Home::with("burrow"), Home::new());
    let [saved, later] = with.script(CLASSIC, "tick 1500;save dug.sav;state;tick 600;state");
    let [plain] = without.script(CLASSIC, "tick 1500;save plain.sav;state");
    let load = |home: &Home, file| format!("load {};state", home.path(file).display());

    let [loaded, went_on] = with.script(
        &["ecosystem"],
        &format!("{};tick 600;state", load(&with, "dug.sav")),
    );
    assert_eq!(
        [&loaded["hash"], &went_on["hash"]],
        [&saved["hash"], &later["hash"]]
    );
    let [loaded] = with.script(&["ecosystem"], &load(&without, "plain.sav"));
    assert_eq!(
        (&loaded["hash"], loaded["game"]["population"].get("burrow")),
        (&plain["hash"], None)
    );
    let [fresh] = with.script(
        &["ecosystem"],
        &format!(
            "{};press menu;press world-1;state",
            load(&without, "plain.sav").replace(";state", "")
        ),
    );
    assert_eq!(fresh["game"]["population"]["burrow"], 0);
    without
        .try_script(&["ecosystem"], &load(&with, "dug.sav"))
        .assert_failed(1, "needs the add-on \"burrow\"");
}

#[test]
fn a_save_and_an_export_do_not_need_an_add_on_that_has_had_no_part_in_the_world() {
    let (with, without) = (Home::with("fence"), Home::new());
    let [saved] = with.script(
        CLASSIC,
        "tick 200;press run;press brush-fence;press export;save a.sav;state",
    );
    let load = format!("load {};frames 2;state", with.path("a.sav").display());
    let [_, loaded] = without.script(&["ecosystem"], &load);
    assert_eq!(loaded["game"]["population"], saved["game"]["population"]);
    assert_eq!(loaded["widgets"].get("brush-fence"), None);
    let export = format!(
        "exports/ecosystem/world-1-turn-{}.toml",
        saved["game"]["turn"]
    );
    let start = without.turns(&format!(
        "--world {} --seed 1 --turns 0 --summary",
        with.path(&export).display()
    ));
    assert_eq!(
        start[0]["population"]["duck"],
        saved["game"]["population"]["duck"]
    );
}

#[test]
fn an_autosave_whose_add_on_has_gone_is_kept_and_does_not_block_new_ones() {
    let home = Home::with("burrow");
    let [dug] = home.script(CLASSIC, "tick 900;state;key Escape;press leave");
    fs::remove_file(home.path("games/libburrow.so")).unwrap();
    let [refused] = home.script(&[], "press continue-ecosystem;state");
    assert_mentions(&refused["error"], "burrow");
    let [left] = home.script(CLASSIC, "tick 9;key Escape;press leave;state");
    assert_eq!(left["screen"], "launcher");

    home.install("burrow", "libburrow.so");
    let [back] = home.script(
        &["ecosystem"],
        "load saves/player-1/ecosystem/earlier.sav;state",
    );
    assert_eq!(back["game"]["population"], dug["game"]["population"]);
}

#[test]
fn a_faulty_rule_is_refused_and_reported_once_and_the_world_goes_on_as_without_it() {
    let (home, call) = (Home::with("rogue"), "--turns 20 --seed 1 --format jsonl");
    let outcome = home.ecosystem(call);
    assert_eq!(
        (outcome.status, &outcome.stdout),
        (Some(0), &Home::new().printed(call))
    );
    let complaints = Vec::from_iter(outcome.stderr.lines());
    assert_eq!(complaints.len(), 2);
    assert!(complaints[0].ends_with(
        "rogue: a command of its rule \"strand\" was refused: fish cannot live on land"
    ));
    assert!(complaints[1].contains("\"explode\" was refused: it failed: boom"));

    let [state] = home.script(CLASSIC, "tick 60;state");
    assert_eq!(state["screen"], "game");
    assert_mentions(&state["notices"], "fish cannot live on land");
}

#[test]
fn a_broken_library_is_mentioned_since_it_may_be_an_add_on_that_changes_the_result() {
    let home = Home::new();
    home.write(
        "games/libhalf.so",
        &crate::support::library("burrow")[..5000],
    );
    let outcome = home.ecosystem("--turns 0 --seed 1");
    assert_eq!(
        (outcome.status, outcome.stderr.as_str()),
        (
            Some(0),
            "igroteka: libhalf.so: damaged, or only partly copied\n"
        )
    );
}
