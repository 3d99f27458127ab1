//! An add-on's say in meals, matings, moves and births.

use super::*;
use crate::rules::tests::Scene as Setting;
use crate::rules::{Measure, What};

macro_rules! hooked {
    ($($hook:expr),+) => {{
        struct It;
        impl Objects for It {
            const INFO: Info = Info::new("it", "");
            const HOOKS: &[Hook] = &[$($hook),+];
            const ATTRIBUTES: &[&str] = &["gene"];
            const TALLIES: &[Tally<&str>] = &[Tally::new("gene", Rgba::BLACK)];
        }
        addon::linked::<Exported<It>>()
    }};
}

/// The columns in which the first object can end a turn.
fn ends(scene: Setting) -> Vec<u16> {
    scene.outcomes(|scene, seed| {
        let mut run = scene.start(seed);
        assert_eq!(run.play().faults, []);
        run.body(1).at.x
    })
}

#[test]
fn a_forbidden_meal_is_passed_over_for_another_and_stays_for_the_next_eater() {
    let addon = hooked!(Hook::meal("h", |_, eater, _, _| eater.kind() != "rabbit").of("cabbage"));
    let scene = scene(".")
        .put("rabbit", 0, 0)
        .put("cabbage", 0, 0)
        .addon(addon);
    assert_eq!(scene.still(0).turn(), [""; 0]);
    let sorted = |scene: &Setting, seed| {
        let mut turn = scene.still(seed).turn();
        turn.sort();
        turn
    };
    assert_eq!(
        scene.clone().put("tree", 0, 0).outcomes(sorted),
        [["1 eat 3: 4"]]
    );
    assert_eq!(
        scene.put("duck", 0, 0).outcomes(sorted),
        [["2 die", "3 eat 2: 5"]]
    );
}

#[test]
fn a_forbidden_mate_is_passed_over_for_another() {
    let addon = hooked!(Hook::mating("h", |_, female, male, _| male.health() > female.health()));
    let scene = scene(".")
        .with("duck", 0, 0, "sex = 'female'")
        .with("duck", 0, 0, "sex = 'male'");
    let scene = scene.addon(addon);
    assert_eq!(scene.still(0).turn(), [""; 0]);
    let scene = scene.with("duck", 0, 0, "sex = 'male', health = 21");
    assert_eq!(
        scene.outcomes(|scene, seed| scene.still(seed).turn()),
        [["1 mate 3"]]
    );
}

#[test]
fn a_steered_animal_goes_its_fastest_way_until_it_arrives_or_is_stopped() {
    let addon = hooked!(Hook::moving("h", |_, _, _| Some(Cell::new(3, 0))));
    let one = |map, kind, x| scene(map).put(kind, x, 0).addon(addon);
    assert_eq!(ends(one(".......", "rabbit", 0)), [2]);
    assert_eq!(ends(one(".......", "rabbit", 4)), [3]);
    assert_eq!(ends(one("..~....", "rabbit", 0)), [1]);
    assert_eq!(ends(one(".......", "rabbit", 0).put("stone", 1, 0)), [1]);
    assert_eq!(ends(one("..~....", "sparrow", 0)), [3]);
    assert_eq!(
        ends(
            scene("....")
                .with("rabbit", 0, 0, "held = true")
                .addon(addon)
        ),
        [0]
    );
}

#[test]
fn a_fenced_cell_stops_a_walk_and_a_closed_one_a_flight_too_and_either_can_be_left() {
    let fenced = hooked!(Hook::entry("h", |_, _, _, _| Entry::Fenced).of("cabbage"));
    let closed = hooked!(Hook::entry("h", |_, _, cell, _| if cell.x == 2 {
        Entry::Closed
    } else {
        Entry::Usual
    }));
    let one = |kind, x, addon| {
        ends(
            scene("......")
                .put(kind, x, 0)
                .put("cabbage", 2, 0)
                .addon(addon),
        )
    };
    assert_eq!(one("rabbit", 0, fenced), [0, 1]);
    assert_eq!(one("sparrow", 0, fenced), [0, 1, 3]);
    assert_eq!(one("sparrow", 0, closed), [0, 1]);
    assert_eq!(one("rabbit", 2, closed), [0, 2, 4]);
}

#[test]
fn a_birth_shows_the_young_and_both_parents_even_if_the_father_has_died() {
    let addon = hooked!(Hook::birth("pass", |_, birth, deeds, _| {
        let father = birth.father.unwrap();
        assert_eq!(
            (
                birth.mother.id(),
                father.id(),
                father.own_figure("lifespan")
            ),
            (1, 2, Some(1))
        );
        let gene = father.attribute("gene").unwrap() + birth.mother.attribute("gene").unwrap();
        deeds
            .of(birth.young[0])
            .source(birth.mother)
            .set(birth.young[0], "gene", gene);
    }));
    let scene = scene(".").with("rabbit", 0, 0, "sex = 'female', attributes.gene = -1");
    let scene = scene.with(
        "rabbit",
        0,
        0,
        "sex = 'male', attributes.gene = 5, figures.lifespan = 1",
    );
    let mut run = scene
        .kinds("rabbit = { gestation = 1, litter = 1 }")
        .addon(addon)
        .still(0);
    assert_eq!(run.turn(), ["1 mate 2", "2 die"]);
    assert_eq!(run.turn(), ["1 birth", "3 pass 1"]);
    assert_eq!(run.world.objects.particulars.attribute(3, "gene"), Some(4));
    assert_eq!(Measure::Tally(0).of(&run.world), Some(1.0));
    assert_eq!(
        [1, 3].map(|id| run.world.tally_of(run.body(id))),
        [None, Some(0)]
    );
    run.world.objects.particulars.set_attribute(3, "gene", 0);
    assert_eq!(Measure::Tally(0).of(&run.world), Some(0.0));
}

#[test]
fn a_hook_that_panics_is_blamed_once_and_the_usual_rule_holds() {
    let addon = hooked!(Hook::meal("h", |_, _, _, _| panic!("boom")));
    let mut run = scene(".")
        .put("duck", 0, 0)
        .put("rabbit", 0, 0)
        .put("tree", 0, 0)
        .addon(addon)
        .still(0);
    let report = run.play();
    assert_eq!(
        report
            .events
            .iter()
            .filter(|it| it.what == What::Eat)
            .count(),
        2
    );
    assert!(matches!(&report.faults[..], [fault] if fault.rule.as_deref() == Some("h")));
}

#[test]
fn an_add_on_is_in_use_only_once_it_has_changed_something() {
    let addon = hooked!(Hook::meal("h", |scene, _, _, _| scene.turn < 2));
    let mut run = scene(".")
        .put("duck", 0, 0)
        .put("tree", 0, 0)
        .addon(addon)
        .still(0);
    let in_use = [(); 3].map(|()| {
        run.play();
        run.world.addons_in_use().count()
    });
    assert_eq!(in_use, [0, 1, 1]);
}

#[test]
fn the_trial_passes_what_can_act_and_names_what_cannot() {
    let trial = |addon| crate::trial::run(&[addon]).err().map(|it| it.to_string());
    assert_eq!(
        trial(hooked!(Hook::meal("h", |_, _, _, _| false).of("turtle"))),
        None
    );
    let idle = trial(hooked!(Hook::meal("idle", |_, _, _, _| false).of("turtel")));
    assert!(idle.unwrap().starts_with("trial-never-acted(rule: idle"));
}
