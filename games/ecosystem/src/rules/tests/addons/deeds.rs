//! What an add-on's rules see, when they run, and what their deeds do.

use super::*;

#[test]
fn rules_run_by_their_order_and_then_the_built_in_one_first_and_the_rest_by_id() {
    let addons = [
        addon!("a", order::EATING, greet),
        addon!("b", order::EATING, greet),
        addon!("c", order::EATING - 1, greet),
    ];
    let scene = addons.into_iter().fold(
        scene(".").put("rabbit", 0, 0).put("tree", 0, 0),
        crate::rules::tests::Scene::addon,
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
