//! What an add-on can do, and what becomes of one that gets it wrong.

use abi_stable::std_types::{RStr, RVec};
use ecosystem_abi::boundary::{
    Command, Declaration, Exported, ObjectTable, Reply, RuleCard, Step, View,
};
use ecosystem_abi::prelude::*;
use igroteka_sdk::addon::{self, Addon, Answer, Extends, Extension};
use igroteka_sdk::wire;

use super::{Run, scene};
use crate::rules::{Objection, Rulebook, Standing};

/// An add-on with one rule, which comes just before eating.
macro_rules! addon {
    ($id:literal, $rule:expr) => {
        addon!($id, order::EATING - 1, $rule)
    };
    ($id:literal, $order:expr, $rule:expr) => {{
        struct It;
        impl Objects for It {
            const INFO: Info = Info::new($id, "");
            const RULES: &[Rule] = &[Rule::new($id, $order, $rule)];
            const ATTRIBUTES: &[&str] = &[concat!($id, "-count")];
        }
        addon::linked::<Exported<It>>()
    }};
}

fn greet(scene: &Scene, deeds: &mut Deeds, _: &mut Rng) {
    scene.all("rabbit").for_each(|rabbit| _ = deeds.of(rabbit));
}

fn first<'a>(scene: &'a Scene, kind: &str) -> Object<'a> {
    scene.all(kind).next().unwrap()
}

fn field(addon: Addon) -> Run {
    scene("..~")
        .put("rabbit", 0, 0)
        .put("stone", 0, 0)
        .put("tree", 1, 0)
        .addon(addon)
        .still(0)
}

#[test]
fn rules_run_by_their_order_and_then_the_built_in_one_first_and_the_rest_by_id() {
    let addons = [
        addon!("a", order::EATING, greet),
        addon!("b", order::EATING, greet),
        addon!("c", order::EATING - 1, greet),
    ];
    let scene = addons.into_iter().fold(
        scene(".").put("rabbit", 0, 0).put("tree", 0, 0),
        super::Scene::addon,
    );
    assert_eq!(scene.still(0).turn(), ["1 c", "1 eat 2: 4", "1 a", "1 b"]);
}

#[test]
fn a_rule_that_draws_numbers_does_not_change_what_the_others_draw() {
    let dicer = addon!("dice", |_, _, rng| _ = rng.random::<[u64; 9]>());
    let ends = [vec![], vec![dicer]].map(|addons| {
        let mut run = Run::of("base = 'balanced'", 5, &addons);
        (0..30).for_each(|_| _ = run.play());
        Vec::from_iter(run.world.objects.iter().copied())
    });
    assert_eq!(ends[0], ends[1]);
}

#[test]
fn a_rule_sees_cellmates_media_settings_and_the_turn() {
    let looker = addon!("look", |scene, deeds, _| {
        let rabbit = first(scene, "rabbit");
        assert_eq!(
            Vec::from_iter(rabbit.cellmates().map(|it| it.kind())),
            ["stone"]
        );
        assert_eq!(
            Vec::from_iter(first(scene, "stone").cellmates().map(|it| it.id())),
            [1]
        );
        assert_eq!(
            [1, 2, 3].map(|x| scene.at(Cell::new(x, 0)).count()),
            [1, 0, 0]
        );
        assert_eq!(
            [1, 2, 3].map(|x| scene.medium(Cell::new(x, 0))),
            [Some(Medium::Land), Some(Medium::Water), None]
        );
        assert_eq!(
            (
                scene.everything().count(),
                scene.all("ghost").count(),
                scene.setting("crowd")
            ),
            (3, 0, 0)
        );
        assert_eq!(
            ["health", "bite"].map(|name| rabbit.figure(name)),
            [Some(15), None]
        );
        assert_eq!(
            [rabbit, first(scene, "tree")].map(|it| (it.is_obstacle(), it.is_edible())),
            [(false, false), (true, true)]
        );
        assert_eq!(
            [1, 2, 3].map(|x| scene.suits("fish", Cell::new(x, 0))),
            [false, true, false]
        );
        assert_eq!(
            Vec::from_iter(scene.neighbours(rabbit.at())),
            [Cell::new(1, 0)]
        );
        deeds.of(rabbit).amount(scene.turn as i32);
    });
    let mut run = field(looker);
    assert_eq!([run.turn(), run.turn()], [["1 look: 1"], ["1 look: 2"]]);
}

#[test]
fn a_deed_that_kills_is_followed_by_the_death_and_later_deeds_on_the_dead_lapse() {
    let mut run = field(addon!("smite", |scene, deeds, _| {
        let (rabbit, stone) = (first(scene, "rabbit"), first(scene, "stone"));
        deeds
            .of(rabbit)
            .source(stone)
            .change_health(rabbit, -15)
            .hold(rabbit);
        deeds.of(stone).target(rabbit).remove(stone);
    }));
    let report = run.play();
    assert_eq!(
        Vec::from_iter(report.events.iter().map(|it| run.describe(it))),
        ["1 smite 2", "1 die", "3 grow"]
    );
    assert_eq!((run.ids(), report.faults), (vec![2, 3], vec![]));
}

#[test]
fn removing_a_creature_is_a_death_and_removing_a_thing_is_not() {
    let mut run = field(addon!("sweep", |scene, deeds, _| {
        scene
            .everything()
            .for_each(|it| _ = deeds.of(it).remove(it));
    }));
    assert_eq!(
        run.turn(),
        ["2 sweep", "3 sweep", "3 die", "1 sweep", "1 die"]
    );
    assert_eq!(run.world.objects.count(), 0);
}

#[test]
fn an_animal_is_held_freed_and_carried_with_its_attributes() {
    let mut run = field(addon!("lift", |scene, deeds, _| {
        let rabbit = first(scene, "rabbit");
        let count = rabbit.attribute("lift-count").unwrap_or(0) + 1;
        let deed = deeds
            .of(rabbit)
            .carry(rabbit, Cell::new(1, 0))
            .set(rabbit, "lift-count", count);
        if count == 1 {
            deed.hold(rabbit)
        } else {
            deed.free(rabbit)
        };
    }));
    // It takes no further part in the turn, so it does not eat the tree that it lands on.
    assert_eq!(run.turn(), ["1 lift"]);
    assert_eq!(
        (run.body(1).at.x, run.body(1).standing, run.count("rabbit")),
        (1, Standing::Held, 1)
    );
    run.turn();
    assert_eq!(
        (
            run.body(1).standing,
            run.world.objects.attribute(1, "lift-count")
        ),
        (Standing::Free, Some(2))
    );
    run.world.clear(Cell::new(1, 0));
    assert_eq!(run.world.objects.attribute(1, "lift-count"), None);
}

#[test]
fn what_a_deed_spawns_is_its_target_acts_from_the_next_turn_and_respects_the_limit() {
    let mut run = field(addon!("sow", |scene, deeds, _| {
        deeds
            .of(first(scene, "rabbit"))
            .spawn("cabbage", Cell::new(0, 0));
    }));
    assert_eq!(
        (run.turn(), run.body(4).health),
        (vec!["1 sow 4".to_owned()], 5)
    );
    run.world.limit = 4;
    let report = run.play();
    assert!(report.cut_short && report.faults.is_empty());
    assert_eq!(run.describe(&report.events[0]), "1 eat 4: 5");
}

/// The rule is refused for this reason, and the turn ends as if it had not been there.
#[track_caller]
fn assert_refused(addon: Addon, objection: Objection) {
    let (mut run, mut plain) = (field(addon), field(addon!("idle", |_, _, _| {})));
    let (report, expected) = (run.play(), plain.play());
    assert_eq!(
        Vec::from_iter(report.faults.into_iter().map(|it| it.objection)),
        [objection]
    );
    assert_eq!(report.events, expected.events);
    assert_eq!(run.world.objects.listed(), plain.world.objects.listed());
}

/// A deed that wounds the rabbit, and then does something else.
macro_rules! wound_and {
    (|$scene:ident, $deed:ident| $more:expr) => {
        addon!("wrong", |$scene, deeds, _| {
            let rabbit = first($scene, "rabbit");
            let $deed = deeds.of(rabbit).change_health(rabbit, -1);
            $more;
        })
    };
}

#[test]
fn a_deed_with_an_impossible_part_is_refused_whole() {
    let book = Rulebook::with(&[]).0;
    let [fish, rabbit, tree, stone] =
        ["fish", "rabbit", "tree", "stone"].map(|name| book.find(name).unwrap());
    const WATER: Cell = Cell::new(2, 0);
    const BEYOND: Cell = Cell::new(0, 1);
    assert_refused(
        wound_and!(|scene, deed| deed.spawn("fish", Cell::new(0, 0))),
        Objection::CannotLive(fish, Medium::Land),
    );
    assert_refused(
        wound_and!(|scene, deed| deed.spawn("stone", BEYOND)),
        Objection::OffTheMap(BEYOND, [3, 1]),
    );
    assert_refused(
        wound_and!(|scene, deed| deed.spawn("ghost", WATER)),
        Objection::NoSuchKind("ghost".into()),
    );
    assert_refused(
        wound_and!(|scene, deed| deed.carry(first(scene, "rabbit"), WATER)),
        Objection::CannotLive(rabbit, Medium::Water),
    );
    assert_refused(
        wound_and!(|scene, deed| deed.change_health(first(scene, "stone"), 1)),
        Objection::NotAlive(stone),
    );
    assert_refused(
        wound_and!(|scene, deed| deed.hold(first(scene, "tree"))),
        Objection::NotAnAnimal(tree),
    );
    assert_refused(
        wound_and!(|scene, deed| deed.set(first(scene, "tree"), "age", 1)),
        Objection::NoSuchAttribute("age".into()),
    );
    assert_refused(
        wound_and!(|scene, deed| deed
            .source(first(scene, "tree"))
            .target(first(scene, "tree"))),
        Objection::BadCommand(2),
    );
}

#[test]
fn a_rule_that_panics_has_done_nothing() {
    let mut run = field(wound_and!(|scene, _deed| panic!("oh")));
    let report = run.play();
    assert!(matches!(report.faults[0].objection, Objection::Panicked(_)));
    assert_eq!(run.healths(), [15, 0, 51]);
}

/// An add-on that goes round the SDK, as one in another language might.
macro_rules! raw {
    ($commands:expr) => {{
        extern "C" fn declare() -> Answer<RVec<u8>> {
            let card = RuleCard {
                name: "raw".into(),
                order: 1,
                mark: None,
                sound: None,
            };
            Answer::ROk(wire::encode([Declaration::Rule(card)]).into())
        }
        extern "C" fn act(_: RStr<'_>, _: &View<'_>) -> Answer<Reply> {
            Answer::ROk(Reply {
                commands: Vec::from($commands).into(),
                names: RVec::new(),
            })
        }
        struct Raw;
        impl Extends for Raw {
            const INFO: Info = Info::new("raw", "");
            const GAME: &str = "ecosystem";
            fn extension(_: &str) -> Option<Extension> {
                Some(Extension::new(&ObjectTable { declare, act }))
            }
        }
        addon::linked::<Raw>()
    }};
}

#[test]
fn commands_that_the_sdk_would_never_send_are_refused_too() {
    assert_refused(raw!([Step::Begin(3).into()]), Objection::NoSuchObject);
    assert_refused(
        raw!([Step::Begin(0).into(), Step::Remove(u32::MAX).into()]),
        Objection::NoSuchObject,
    );
    assert_refused(
        raw!([
            Step::Begin(0).into(),
            Step::Spawn {
                name: 0,
                at: Cell::new(0, 0)
            }
            .into()
        ]),
        Objection::BadCommand(9),
    );
    assert_refused(raw!([Step::Remove(0).into()]), Objection::BadCommand(5));
    assert_refused(
        raw!([
            Step::Begin(0).into(),
            Command {
                code: 99,
                ..Command::default()
            }
        ]),
        Objection::BadCommand(99),
    );
}

macro_rules! with_kinds {
    ($id:literal, $kinds:expr) => {{
        struct It;
        impl Objects for It {
            const INFO: Info = Info::new($id, "");
            fn kinds() -> Vec<Kind> {
                $kinds.into()
            }
        }
        addon::linked::<Exported<It>>()
    }};
}

fn moss(name: &str) -> Kind {
    Kind::plant(name, 'f', Rgba::BLACK)
}

#[test]
fn an_add_on_with_an_unsound_declaration_is_left_out_whole_and_the_others_are_not() {
    let cases = [
        (
            with_kinds!("bad", [moss("fern"), moss("tree")]),
            Objection::NameTaken("tree".into()),
        ),
        (
            with_kinds!("bad", [moss("fern"), moss("turn")]),
            Objection::NameTaken("turn".into()),
        ),
        (
            with_kinds!("bad", [moss("=1+1")]),
            Objection::BadName("=1+1".into()),
        ),
        (
            with_kinds!("bad", [moss("fern").health(0)]),
            Objection::Unsound("fern".into()),
        ),
        (addon!("eat", greet), Objection::NameTaken("eat".into())),
        (
            addon!("early", order::MOVEMENT, greet),
            Objection::Unsound("early".into()),
        ),
    ];
    for (bad, objection) in cases {
        let (book, faults) = Rulebook::with(&[bad, with_kinds!("good", [moss("moss")])]);
        assert_eq!(
            Vec::from_iter(faults.into_iter().map(|it| it.objection)),
            [objection]
        );
        assert_eq!(
            (book.find("fern"), book.find("moss"), book.attributes.len()),
            (None, Some(9), 0)
        );
    }
}

#[test]
fn a_kind_whose_letter_is_taken_gets_another() {
    let (book, _) = Rulebook::with(&[with_kinds!("two", [moss("moss"), moss("mint")])]);
    assert_eq!(
        [0, 9, 10].map(|kind| book.kind(kind).letter),
        ['f', 'F', 'm']
    );
}

#[test]
fn a_loaded_world_keeps_its_figures_and_gains_what_a_newer_add_on_declares() {
    let mut world = scene(".")
        .put("moss", 0, 0)
        .kinds("moss.health = 3")
        .addon(with_kinds!("it", [moss("moss")]))
        .start(0)
        .world;
    let installed = [
        with_kinds!("it", [moss("fern"), moss("moss")]),
        with_kinds!("later", [moss("reed")]),
    ];
    assert_eq!(world.resume(&installed), Some(vec![]));
    assert_eq!(
        (world.book.kind(9).figures.health, world.book.find("fern")),
        (3, Some(10))
    );
    assert_eq!(world.objects.census()[9..], [1, 0]);
}

#[test]
fn two_add_ons_may_log_the_same_event_and_each_draws_its_own_numbers() {
    struct Twin<const SECOND: bool>;
    impl<const SECOND: bool> Objects for Twin<SECOND> {
        const INFO: Info = Info::new(if SECOND { "b" } else { "a" }, "");
        const RULES: &[Rule] = &[Rule::new("roll", order::GROWTH, |scene, deeds, rng| {
            deeds.of(first(scene, "stone")).amount(rng.random());
        })];
    }
    let twins = scene(".")
        .put("stone", 0, 0)
        .addon(addon::linked::<Exported<Twin<false>>>());
    let mut run = twins
        .addon(addon::linked::<Exported<Twin<true>>>())
        .start(0);
    let rolls = [run.turn(), run.turn()].concat();
    assert!(rolls.iter().all(|roll| roll.starts_with("1 roll: ")));
    assert_eq!(std::collections::BTreeSet::from_iter(rolls).len(), 4);
}

#[test]
fn an_add_ons_animal_that_only_swims_lives_in_water() {
    let eel = with_kinds!("eel", [Kind::animal("eel", 'e', Rgba::BLACK).swims(2)]);
    let book = Rulebook::with(&[eel]).0;
    assert_eq!(
        [Medium::Land, Medium::Water].map(|medium| book.kind(9).can_be_in(medium)),
        [false, true]
    );
}

/// It uses every change that there is.
pub fn meddler() -> Addon {
    addon!("meddle", |scene, deeds, rng| {
        for object in scene
            .everything()
            .filter(|it| it.id() % 7 == scene.turn % 7)
        {
            let near = scene.neighbours(object.at()).choose(rng).unwrap();
            let count = object.attribute("meddle-count").unwrap_or(0) + 1;
            let deed = deeds.of(object).set(object, "meddle-count", count);
            match rng.random_range(0..6) {
                0 if scene.suits(object.kind(), near) => deed.carry(object, near),
                1 if scene.suits(object.kind(), near) => deed.spawn(object.kind(), near),
                2 if object.is_animal() => deed.hold(object),
                3 if object.is_animal() => deed.free(object),
                4 if object.is_creature() => deed.change_health(object, -count),
                5 => deed.remove(object),
                _ => deed,
            };
        }
    })
}

#[test]
fn an_add_ons_kind_is_scattered_in_proportion_where_it_belongs_unless_the_file_counts_it() {
    let addon = with_kinds!(
        "reef",
        [Kind::thing("reef", 'R', Rgba::BLACK)
            .habitat(Habitat::Water)
            .abundance(50)]
    );
    let reefs = |population: &str| {
        let text =
            format!("map = '.~~~~~~~~'\nscatter_addons = true\npopulation = {{ {population} }}");
        Run::of(&text, 1, &[addon]).count("reef")
    };
    assert_eq!(
        ["duck = 100", "duck = 1000", "duck = 100, reef = 1"].map(reefs),
        [5, 8, 1]
    );
}
