//! A game's state type changes, and its saves still open.

use std::collections::BTreeMap;

use igroteka_sdk::prelude::*;
use igroteka_sdk::state::{self, Packed, Tree};
use igroteka_sdk::testing::Harness;
use igroteka_sdk::wire::{self, Opening, Part};
use igroteka_sdk::{Fleeting, Sparks};
use serde::de::DeserializeOwned;

#[derive(Debug, Default, PartialEq, Serialize, Deserialize)]
struct Hero {
    lives: u32,
    gold: u32,
    mood: Mood,
}

#[derive(Debug, Default, PartialEq, Serialize, Deserialize)]
enum Mood {
    #[default]
    Calm,
    Angry {
        ticks: u32,
    },
}

const HERO: Hero = Hero {
    lives: 3,
    gold: 70,
    mood: Mood::Angry { ticks: 5 },
};

/// Saves one type, and loads another.
fn reopen<T: DeserializeOwned>(old: &impl Serialize) -> Result<T, String> {
    wire::from_bytes(&state::to_bytes(old).unwrap()).map_err(|error| error.to_string())
}

#[test]
fn fields_and_variants_may_be_reordered_dropped_or_added_with_a_default() {
    #[derive(Debug, PartialEq, Deserialize)]
    enum NewMood {
        Sleepy,
        Angry { ticks: u32 },
    }
    #[derive(Debug, PartialEq, Deserialize)]
    struct Reordered {
        mood: NewMood,
        gold: u32,
        lives: u32,
    }
    #[derive(Debug, PartialEq, Deserialize)]
    struct Changed {
        #[serde(default)]
        keys: Vec<String>,
        #[serde(alias = "gold")]
        coins: u64,
    }
    let (mood, keys) = (NewMood::Angry { ticks: 5 }, Vec::new());
    assert_eq!(
        reopen(&HERO),
        Ok(Reordered {
            mood,
            gold: 70,
            lives: 3
        })
    );
    assert_eq!(reopen(&HERO), Ok(Changed { keys, coins: 70 }));
}

#[test]
fn serdes_attributes_work() {
    #[derive(Debug, PartialEq, Serialize, Deserialize)]
    #[serde(tag = "kind")]
    enum Tagged {
        Door { is_open: bool },
        Wall,
    }
    #[derive(Debug, PartialEq, Serialize, Deserialize)]
    #[serde(untagged)]
    enum Untagged {
        Count(u32),
        Name(String),
    }
    #[derive(Debug, PartialEq, Serialize, Deserialize)]
    struct Room {
        #[serde(flatten)]
        hero: Hero,
        sides: Vec<Tagged>,
        labels: Vec<Untagged>,
        #[serde(default, skip_serializing_if = "Option::is_none")]
        lamp: Option<Vec2>,
        by_cell: BTreeMap<(i8, i8), u128>,
    }
    let room = Room {
        hero: HERO,
        sides: vec![Tagged::Wall, Tagged::Door { is_open: true }],
        labels: vec![Untagged::Name("hall".into()), Untagged::Count(4)],
        lamp: None,
        by_cell: [((-1, 2), u128::MAX)].into(),
    };
    assert_eq!(reopen(&room), Ok(room));
}

#[test]
fn a_state_that_does_not_fit_names_the_field() {
    let unfit = |old: Json| {
        reopen::<BTreeMap<String, Vec<Hero>>>(&json!({ "party": [HERO, old] })).unwrap_err()
    };
    let retyped = unfit(json!({ "lives": "three" }));
    assert!(retyped.contains("party[1].lives"), "{retyped}");
    let lacking = unfit(json!({ "lives": 1, "mood": "Calm" }));
    assert!(
        lacking.contains("party[1]") && lacking.contains("`gold`"),
        "{lacking}"
    );
    let unknown = unfit(json!({ "mood": "Glad" }));
    assert!(
        unknown.contains("party[1].mood") && unknown.contains("Glad"),
        "{unknown}"
    );
}

#[test]
fn a_state_that_is_cut_short_or_has_a_tail_is_refused() {
    let bytes = state::to_bytes(&HERO).unwrap();
    assert!((0..bytes.len()).all(|length| wire::from_bytes::<Hero>(&bytes[..length]).is_err()));
    assert!(wire::from_bytes::<Hero>(&[&bytes[..], &[0]].concat()).is_err());
}

#[test]
fn a_some_that_would_be_loaded_as_none_is_not_saved() {
    #[derive(Serialize)]
    struct Aim<T> {
        target: T,
    }
    #[derive(Serialize)]
    struct Newtype(Option<u8>);
    fn refusal(target: impl Serialize) -> String {
        let aim = Aim { target };
        assert!(Tree::of(&aim).is_err());
        state::to_bytes(&aim).unwrap_err().to_string()
    }
    let lost = Some(None::<u8>);
    for refusal in [
        refusal(lost),
        refusal(Some(lost)),
        refusal(Some(Newtype(None))),
        refusal(vec![(1, lost)]),
        refusal(BTreeMap::from([(1, Ok::<_, ()>(lost))])),
    ] {
        assert!(refusal.contains("`target` holds `Some(None)`"), "{refusal}");
    }
    assert!(refusal(Some(())).contains("`Some(())`"));
}

#[test]
fn any_other_none_inside_a_some_is_saved() {
    let none = None::<u8>;
    let state = (
        (Some(Some(1)), None::<Option<u8>>),
        (Some(vec![none]), Some((none,)), Some(Ok::<_, ()>(none))),
        Some(BTreeMap::from([(none, ())])),
    );
    assert_eq!(reopen(&state), Ok(state));
}

#[derive(Serialize, Deserialize)]
struct Puff(u32);

impl Fleeting for Puff {
    fn life(&self) -> u32 {
        self.0
    }
}

#[test]
fn a_spark_shows_for_its_life_and_one_that_no_longer_fits_is_dropped_from_a_save() {
    #[derive(Deserialize)]
    struct Scene {
        sparks: Sparks<Puff>,
        score: u32,
    }
    let mut sparks = Sparks::default();
    sparks.add(Puff(2), Vec2::X);
    sparks.add(Puff(4), Vec2::Y);
    sparks.tick();
    assert_eq!(
        Vec::from_iter(sparks.iter().map(|it| it.progress())),
        [0.5, 0.25]
    );
    sparks.tick();
    let kept: Scene = reopen(&json!({ "sparks": sparks, "score": 7 })).unwrap();
    assert_eq!(
        Vec::from_iter(kept.sparks.iter().map(|it| (it.at, it.age))),
        [(Vec2::Y, 2)]
    );

    let unfit: Scene = reopen(&json!({ "sparks": [{ "what": "smoke" }], "score": 7 })).unwrap();
    assert_eq!((unfit.sparks.len(), unfit.score), (0, 7));
}

#[derive(Debug, PartialEq, Serialize, Deserialize)]
struct Crowd<const VERSION: u8> {
    #[serde(with = "Packed::<VERSION>")]
    heroes: Vec<Hero>,
}

const LAYOUT: &str = r#"{ "root": "Hero", "types": {
    "Hero": { "struct": [["lives", "u32"], ["gold", "u32"], ["mood", "Mood"]] },
    "Mood": { "enum": [["Calm", null], ["Angry", { "struct": [["ticks", "u32"]] }]] }
} }"#;

#[test]
fn a_packed_list_takes_no_room_for_names_and_opens_in_a_later_version_once_unpacked() {
    let heroes = || Vec::from_iter((0..1000).map(|_| HERO));
    let old = Crowd::<1> { heroes: heroes() };
    assert!(state::to_bytes(&old).unwrap().len() < 4 * 1000 + 30);
    assert!(reopen::<Crowd<2>>(&old).unwrap_err().contains("heroes"));

    let mut tree = Tree::of(&old).unwrap();
    tree.unpack("heroes", LAYOUT, "Hero").unwrap();
    assert_eq!(tree.get::<Crowd<2>>("").unwrap().heroes, heroes());
    assert_eq!(reopen(&old), Ok(old));
}

#[test]
fn a_tree_is_edited_by_paths_and_names_one_that_is_not_there() {
    let mut tree = Tree::of(&json!({ "party": [HERO, Hero::default()], "guide": null })).unwrap();
    assert_eq!(
        [0, 1].map(|it| tree.variant(&format!("party.{it}.mood")).unwrap()),
        ["Angry", "Calm"]
    );
    assert_eq!(
        ["party.1", "party.2", "guide"].map(|it| tree.has(it)),
        [true, false, false]
    );
    tree.rename("party.0.mood.Angry.ticks", "fury").unwrap();
    tree.for_each("party", |hero| hero.set("", hero.get::<u32>("gold")?))
        .unwrap();
    assert_eq!(
        tree.get::<Json>("").unwrap(),
        json!({ "party": [70, 0], "guide": null, "fury": 5 })
    );
    let missing = tree.set("bag.keys", 1).unwrap_err().to_string();
    assert!(missing.contains("field: bag,"), "{missing}");
}

/// Version 1 has `gold`, version 2 calls it `coins`, and version 3 counts them in halves.
#[derive(Serialize, Deserialize)]
#[serde(transparent)]
struct Quest<const VERSION: u32, const HAS_LAYOUT: bool>(Json);

impl<const VERSION: u32, const HAS_LAYOUT: bool> Game for Quest<VERSION, HAS_LAYOUT> {
    const INFO: Info = match Info::new("quest", "Quest").state_version(VERSION) {
        info if HAS_LAYOUT => info.unnamed_layout(LAYOUT),
        info => info,
    };

    fn new(_: &Setup) -> Result<Self> {
        Ok(Self(json!(HERO)))
    }

    fn tick(&mut self, _: &Input, _: &mut Effects) {}

    fn draw(&self, _: &mut Canvas) {}

    fn upgrade(version: u32, state: &mut Tree) -> Result<()> {
        match version {
            1 => state.rename("gold", "coins"),
            _ => state.set("coins", 2 * state.get::<u32>("coins")?),
        }
    }
}

impl Game for Hero {
    const INFO: Info = Info::new("hero", "Hero");

    fn new(_: &Setup) -> Result<Self> {
        Ok(Self::default())
    }

    fn tick(&mut self, _: &Input, _: &mut Effects) {}

    fn draw(&self, _: &mut Canvas) {}
}

fn open<G: Game>(version: u32, part: Part) -> Result<Json, String> {
    let state = wire::encode([part]);
    let opened = Harness::<G>::open(vec![Opening::Saved { version, state }]);
    opened
        .map(|it| json!(it.game()))
        .map_err(|error| error.to_string())
}

fn unnamed() -> Part {
    Part::Game(wire::to_bytes(&HERO).unwrap())
}

#[test]
fn an_older_state_passes_through_each_upgrade_that_it_lacks() {
    let named = |state: Json| Part::NamedGame(state::to_bytes(&state).unwrap());
    let coins = |version, part| open::<Quest<3, true>>(version, part).unwrap()["coins"].clone();
    assert_eq!(coins(1, named(json!(HERO))), 140);
    assert_eq!(coins(1, unnamed()), 140);
    assert_eq!(coins(2, named(json!({ "coins": 4 }))), 8);
    assert_eq!(coins(3, named(json!({ "coins": 4 }))), 4);
}

#[test]
fn a_state_without_names_is_read_through_its_layout_or_else_as_the_same_type() {
    assert_eq!(open::<Hero>(1, unnamed()), Ok(json!(HERO)));
    assert_eq!(open::<Quest<1, true>>(1, unnamed()), Ok(json!(HERO)));
    assert!(
        open::<Quest<2, false>>(1, unnamed())
            .unwrap_err()
            .contains("state-unnamed")
    );
}

#[test]
fn a_layout_refuses_bytes_that_it_does_not_describe_however_deep_or_long_they_claim_to_be() {
    let bytes = wire::to_bytes(&HERO).unwrap();
    for spoilt in [&bytes[..3], &[&bytes[..], &[0]].concat(), &[3, 70, 2]] {
        assert!(Tree::read(spoilt, Some(LAYOUT)).is_err(), "{spoilt:?}");
    }
    let chain = r#"{ "root": "Link", "types": { "Link": { "option": "Link" } } }"#;
    let links = |count| [vec![1; count], vec![0]].concat();
    assert!(Tree::read(&links(100), Some(chain)).is_ok());
    assert!(Tree::read(&links(1_000_000), Some(chain)).is_err());
    let units = r#"{ "root": { "list": "unit" }, "types": {} }"#;
    assert!(Tree::read(&wire::to_bytes(&u64::MAX).unwrap(), Some(units)).is_err());
}
