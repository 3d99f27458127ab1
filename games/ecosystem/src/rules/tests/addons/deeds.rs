//! What an add-on's rules see, when they run, and what their deeds do.

use super::*;
use crate::rules::Figure;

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
            run.world.objects.particulars.attribute(1, "lift-count")
        ),
        (Standing::Free, Some(2))
    );
    run.world.clear(Cell::new(1, 0));
    assert_eq!(
        run.world.objects.particulars.attribute(1, "lift-count"),
        None
    );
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

#[test]
fn a_quiet_deed_has_no_line_and_a_death_that_it_causes_names_its_rule() {
    let mut run = field(addon!("hush", |scene, deeds, _| {
        let (rabbit, tree) = (first(scene, "rabbit"), first(scene, "tree"));
        deeds
            .quiet()
            .source(tree)
            .amount(1)
            .change_health(tree, -5)
            .remove(rabbit);
    }));
    let events = run.play().events;
    let cause = events[0].cause.unwrap().name(&run.world.book);
    assert_eq!(
        (run.describe(&events[0]), cause, events.len()),
        ("1 die".into(), "hush", 2)
    );
    assert_eq!(run.healths(), [0, 46]);
}

#[test]
fn a_spawned_object_can_be_given_its_sex_health_attributes_and_figures() {
    let addon = addon!("hatch", |_, deeds, _| {
        let deed = deeds
            .quiet()
            .spawn("duck", Cell::new(1, 0))
            .with_sex(Sex::Female)
            .with_health(3);
        let deed = deed.spawn("duck", Cell::new(2, 0)).with_sex(Sex::Male);
        deed.with("hatch-count", 7).with_figure("fly", 9);
    });
    let outcomes = scene("..~").addon(addon).outcomes(|scene, seed| {
        let mut run = scene.start(seed);
        run.play();
        [1, 2].map(|id| {
            let count = run.world.objects.particulars.attribute(id, "hatch-count");
            (
                run.body(id).sex.name(),
                run.body(id).health,
                count,
                run.figure(id, Figure::Fly),
            )
        })
    });
    assert_eq!(
        outcomes,
        [[(Some("female"), 3, None, 4), (Some("male"), 20, Some(7), 9)]]
    );
}

#[test]
fn one_creature_can_be_given_a_figure_which_rules_then_see_and_can_have_it_taken_back() {
    let mut run = field(addon!("diet", |scene, deeds, _| {
        let rabbit = first(scene, "rabbit");
        match (rabbit.figure("hunger"), rabbit.kinds_figure("hunger")) {
            (Some(1), Some(0)) => deeds.quiet().reset_figure(rabbit, "hunger"),
            _ => deeds.quiet().set_figure(rabbit, "hunger", 1),
        };
    }));
    assert_eq!(
        [(); 3].map(|()| run.turn().concat()),
        ["1 hunger", "", "1 hunger"]
    );
}

#[test]
fn a_flood_removes_what_cannot_be_in_water_and_makes_room_for_what_can() {
    let mut run = field(addon!("flood", |_, deeds, _| {
        let cell = Cell::new(0, 0);
        deeds.quiet().spawn("cabbage", cell);
        deeds
            .quiet()
            .reshape(cell, Medium::Water)
            .spawn("algae", cell);
    }));
    assert_eq!(run.deaths(), ["1 of flood", "4 of flood"]);
    assert_eq!(
        (run.ids(), run.world.terrain.symbol(Cell::new(0, 0))),
        (vec![2, 3, 5], '~')
    );
}

#[test]
fn an_impossible_figure_sex_health_or_cell_is_refused() {
    let objection = |addon| {
        let mut run = field(addon);
        let objection = run.play().faults.remove(0).objection;
        assert_eq!(run.ids(), [1, 2, 3]);
        objection
    };
    const HERE: Cell = Cell::new(1, 0);
    let refusals = [
        objection(addon!("a", |_, deeds, _| _ =
            deeds.quiet().spawn("tree", HERE).with_figure("walk", 1))),
        objection(addon!("a", |_, deeds, _| _ =
            deeds.quiet().spawn("duck", HERE).with_figure("litter", 0))),
        objection(addon!("a", |_, deeds, _| _ =
            deeds.quiet().spawn("duck", HERE).with_sex(Sex::None))),
        objection(addon!("a", |_, deeds, _| _ =
            deeds.quiet().spawn("duck", HERE).with_health(0))),
        objection(addon!("a", |_, deeds, _| _ = deeds.quiet().with_health(1))),
        objection(addon!("a", |_, deeds, _| _ =
            deeds.quiet().reshape(Cell::new(3, 0), Medium::Land))),
    ];
    let unsound = |name: &str| Objection::Unsound(name.into());
    let expected = [
        Objection::NoSuchFigure("walk".into()),
        unsound("litter"),
        unsound("sex"),
        unsound("health"),
        Objection::NoSuchObject,
        Objection::OffTheMap(Cell::new(3, 0), [3, 1]),
    ];
    assert_eq!(refusals, expected);
}

#[test]
fn the_nearest_is_what_a_search_of_everything_finds() {
    let addon = addon!("look", |scene, _, rng| {
        for from in scene.everything().filter(|it| it.id() % 5 == 0) {
            let (kind, reach) = (
                ["rabbit", "tree", "duck"][rng.random_range(0..3)],
                rng.random_range(0..9),
            );
            let away = |it: Object| {
                [
                    it.at().x.abs_diff(from.at().x),
                    it.at().y.abs_diff(from.at().y),
                ]
            };
            let others = scene.all(kind).filter(|it| it.id() != from.id()).map(away);
            let distance = |[x, y]: [u16; 2]| x * x + y * y;
            let least = others
                .filter(|&[x, y]| x.max(y) <= reach)
                .map(distance)
                .min();
            assert_eq!(from.nearest(kind, reach).map(away).map(distance), least);
        }
    });
    for side in [3, 30] {
        let text = format!(
            "terrain = {{ width = {side}, height = {side}, water = 0.2 }}\npopulation = {{ rabbit = 9, tree = {side}, duck = 700 }}"
        );
        let mut run = Run::of(&text, 1, &[addon]);
        (0..3).for_each(|_| assert_eq!(run.play().faults, []));
    }
}
