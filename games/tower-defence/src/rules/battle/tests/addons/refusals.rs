//! An answer that is not allowed, and an add-on that panics.

use super::*;
use crate::rules::battle::tests::mistakes::assert_worded;

/// None of the answer is carried out, the fault has this cause, and the add-on is asked no more.
#[track_caller]
fn assert_blamed(deeds: &[Deed], cause: &str) {
    let mut field = Field::with_imp();
    field.arm(ARCHER, Cell { column: 15, ..POST });
    assert_eq!(field.act(&[&[Deed::Gold(1)], deeds].concat()), []);
    assert_eq!(
        faults(&field.roster),
        [format!("addon-left-out(id: puppet, cause: {cause})")]
    );
    assert_worded(cause);
    field.run(SECOND);
    assert_eq!((calls().len(), field.gold()), (1, 9900));
}

#[test]
fn a_deed_must_name_a_creature_a_tower_and_a_kind_that_are_there() {
    let summon = |kind: &str, beside| Deed::Summon {
        kind: kind.to_owned(),
        beside,
    };
    let creature = 7;
    for deed in [
        Deed::Hurt {
            creature,
            damage: 1,
        },
        Deed::Heal {
            creature,
            percent: 1,
        },
        Deed::Move {
            creature,
            distance: 1.0,
        },
        summon("orc", creature),
    ] {
        assert_blamed(&[deed], "deed-no-creature(id: 7)");
    }
    assert_blamed(
        &[Deed::Silence { tower: 2, lasts: 1 }],
        "deed-no-tower(id: 2)",
    );
    for kind in ["unicorn", "archer", "Not a name"] {
        assert_blamed(&[summon(kind, 100)], &format!("deed-no-kind(name: {kind})"));
    }
}

#[test]
fn each_figure_of_a_deed_must_be_in_its_range() {
    let show = |sprite: &str, at| Deed::Show {
        sprite: sprite.to_owned(),
        at,
    };
    let (creature, long_name) = (100, "x".repeat(65));
    let move_unit = |distance| Deed::Move { creature, distance };
    for (deed, figure) in [
        (
            Deed::Hurt {
                creature,
                damage: 100_001,
            },
            "damage",
        ),
        (
            Deed::Heal {
                creature,
                percent: 101,
            },
            "percent",
        ),
        (move_unit(641.0), "distance"),
        (move_unit(-641.0), "distance"),
        (move_unit(f32::NAN), "distance"),
        (
            Deed::Silence {
                tower: 1,
                lasts: 3601,
            },
            "lasts",
        ),
        (Deed::Gold(10_001), "Gold"),
        (Deed::Gold(i32::MIN), "Gold"),
        (show(&long_name, Vec2::ZERO), "sprite"),
        (show("smoke", Vec2::NAN), "at"),
        (Deed::Sound(long_name.clone()), "Sound"),
    ] {
        assert_blamed(&[deed], &format!("deed-out-of-range(figure: {figure})"));
    }
}

#[test]
fn an_answer_has_at_most_512_deeds() {
    assert_blamed(&vec![Deed::Gold(1); 512], "deed-too-many(most: 512)");
}

#[test]
fn after_a_panic_the_battle_goes_on_with_the_add_ons_figures_alone() {
    SCRIPT.set(Box::new(|_| panic!("the strings are cut")));
    let mut field = Field::with_imp();
    field.arm(CATAPULT, POST);
    assert_eq!(field.walks(SECOND), 60.0);
    assert_eq!((field.healths(), calls().len()), (vec![990], 1));
    let [fault] = &faults(&field.roster)[..] else {
        panic!("there is one fault");
    };
    assert!(fault.starts_with("addon-left-out(id: puppet"), "{fault}");
}
