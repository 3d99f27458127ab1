//! The JSON log is complete: a turn's events, applied to one turn's objects, give the next turn's.

use std::collections::{BTreeMap, BTreeSet};

use proptest::prelude::*;
use proptest::test_runner::RngSeed;
use serde_json::{Value, json};

use super::items;
use crate::support::Home;

const KINDS: [&str; 12] = [
    "fish", "duck", "sparrow", "turtle", "rabbit", "tree", "cabbage", "algae", "stone", "thorn",
    "trap", "burrow",
];
const HEALTH: i64 = 6;

type Objects = BTreeMap<u64, Value>;

fn objects(turn: &Value) -> Objects {
    items(&turn["objects"])
        .iter()
        .map(|object| (object["id"].as_u64().unwrap(), object.clone()))
        .collect()
}

struct Replay<'a> {
    objects: Objects,
    /// The turn's end, from which comes the one thing that no event tells: a newborn's sex.
    next: &'a Objects,
    gestation: i64,
    ever: &'a mut BTreeSet<u64>,
}

impl Replay<'_> {
    fn add(&mut self, id: &Value, field: &str, by: i64) {
        let object = self
            .objects
            .get_mut(&id.as_u64().unwrap())
            .expect("it is in the world");
        object[field] = json!(object[field].as_i64().unwrap_or(0) + by);
    }

    fn arrive(&mut self, id: &Value, mut object: Value) {
        object["id"] = id.clone();
        assert!(
            self.ever.insert(id.as_u64().unwrap()),
            "an id is used again"
        );
        self.objects.insert(id.as_u64().unwrap(), object);
    }

    fn apply(&mut self, event: &Value) {
        let (id, amount) = (&event["id"], event["amount"].as_i64().unwrap_or(0));
        let key = id.as_u64().unwrap();
        if event["event"] == "sprout" {
            let plant = json!({"kind": event["kind"], "x": event["at"][0], "y": event["at"][1], "health": HEALTH});
            return self.arrive(id, plant);
        }
        let who = self.objects[&key].clone();
        let place = |object: &Value| json!([object["x"], object["y"]]);
        for other in [&event["source"], &event["target"]]
            .into_iter()
            .filter_map(Value::as_u64)
        {
            assert!(event["event"] == "dig" || place(&self.objects[&other]) == place(&who));
        }
        match event["event"].as_str().unwrap() {
            "move" => {
                assert_eq!((&event["from"], &who["held"]), (&place(&who), &Value::Null));
                let mover = self.objects.get_mut(&key).unwrap();
                (mover["x"], mover["y"]) = (event["to"][0].clone(), event["to"][1].clone());
            }
            "eat" => {
                self.add(id, "health", amount);
                self.add(&event["target"], "health", -amount);
            }
            "mate" => {
                assert_eq!(who["pregnancy"], 0);
                // One more than she will show, since every counter falls at the end of the replay.
                self.add(id, "pregnancy", self.gestation + 1);
            }
            "birth" => {
                assert_eq!(who["pregnancy"], 1);
                for young in items(&event["young"]) {
                    let sex = &self.next[&young.as_u64().unwrap()]["sex"];
                    let mut body = json!({"kind": who["kind"], "x": who["x"], "y": who["y"], "health": HEALTH, "sex": sex});
                    if sex == "female" {
                        body["pregnancy"] = json!(0);
                    }
                    self.arrive(young, body);
                }
                self.add(id, "pregnancy", -1);
            }
            "grow" => self.add(id, "health", 1),
            "hunger" => self.add(id, "health", -1),
            "damage" | "nurse" => self.add(id, "health", -amount),
            "miss" => {}
            "die" => assert!(self.objects.remove(&key).unwrap()["health"].as_i64() <= Some(0)),
            "trap" => {
                self.objects.get_mut(&key).unwrap()["held"] = json!(true);
                self.objects.remove(&event["source"].as_u64().unwrap());
            }
            "dig" => {
                self.add(id, "health", -amount);
                self.arrive(
                    &event["target"],
                    json!({"kind": "burrow", "x": who["x"], "y": who["y"]}),
                );
            }
            "shelter" => {
                self.add(id, "health", amount);
                let burrow = self
                    .objects
                    .get_mut(&event["source"].as_u64().unwrap())
                    .unwrap();
                burrow["attributes"] =
                    json!({"guests": burrow["attributes"]["guests"].as_i64().unwrap_or(0) + 1});
            }
            "collapse" => _ = self.objects.remove(&key),
            other => panic!("the event {other} is unknown"),
        }
    }

    fn finish(mut self) -> Objects {
        for object in self.objects.values_mut() {
            if let Some(counter @ 1..) = object["pregnancy"].as_i64() {
                assert!(counter > 1, "{object} was due, and bore nothing");
                object["pregnancy"] = json!(counter - 1);
            }
        }
        self.objects
    }
}

proptest! {
    #![proptest_config(ProptestConfig { cases: 24, rng_seed: RngSeed::Fixed(1), failure_persistence: None, max_shrink_iters: 16, ..ProptestConfig::default() })]

    #[test]
    fn replaying_a_turns_events_arrives_at_its_objects(
        base in prop::sample::select(&["classic", "balanced"][..]),
        (width, height) in (9..16, 9..16),
        counts in prop::array::uniform12(0..7),
        gestation in 1..5_i64,
        seed in any::<u64>(),
    ) {
        let mut world = format!("base = '{base}'\nterrain = {{ width = {width}, height = {height}, water = 0.4 }}\nrules.digging = 30\n");
        for (index, (kind, count)) in KINDS.iter().zip(counts).enumerate() {
            world += &format!("population.{kind} = {}\n", if index < 5 { 2 * count } else { count });
            if index < 5 {
                world += &format!("kinds.{kind}.gestation = {gestation}\nkinds.{kind}.litter = 2\n");
            }
            if !["stone", "trap", "burrow"].contains(kind) {
                world += &format!("kinds.{kind}.health = {HEALTH}\n");
            }
        }
        let home = Home::with("burrow");
        home.write("w.toml", world);
        let turns = home.turns(&format!("--world w.toml --turns 16 --seed {seed}"));
        prop_assert_eq!(turns.len(), 17);
        let mut ever = BTreeSet::from_iter(objects(&turns[0]).into_keys());
        for [before, after] in turns.array_windows() {
            let next = objects(after);
            let mut replay = Replay { objects: objects(before), next: &next, gestation, ever: &mut ever };
            items(&after["events"]).iter().for_each(|event| replay.apply(event));
            prop_assert_eq!(&replay.finish(), &next);
            prop_assert!(next.values().all(|object| object["health"].as_i64().is_none_or(|health| health > 0)));
        }
    }
}
