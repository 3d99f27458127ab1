//! The five power-ups, and add-ons that behave or do not.

use std::cell::RefCell;

use igroteka_sdk::addon::linked;
use igroteka_sdk::wire::Effect;
use zuma_addon::{Deed, Exported, Field, Power};

use super::*;
use crate::rules::PowerId;
use crate::rules::ball::Charge;

thread_local! {
    static ORDERS: RefCell<Vec<Deed>> = const { RefCell::new(Vec::new()) };
}

/// Does what the test has put in [`ORDERS`].
struct Puppet<const WEIGHT: u32>;

impl<const WEIGHT: u32> Power for Puppet<WEIGHT> {
    const INFO: Info = Info::new("puppet", "Puppet");
    const WEIGHT: u32 = WEIGHT;

    fn fire(_: &zuma_addon::Ball, _: &Field, _: &mut Rng) -> Vec<Deed> {
        ORDERS.with_borrow(Vec::clone)
    }
}

struct Impostor;

impl Power for Impostor {
    const INFO: Info = Info::new("bomb", "Impostor");

    fn fire(_: &zuma_addon::Ball, _: &Field, _: &mut Rng) -> Vec<Deed> {
        Vec::new()
    }
}

fn puppet() -> [Addon; 1] {
    [linked::<Exported<Puppet<10>>>()]
}

impl Round {
    fn charge(&mut self, ball: usize, power: &str) {
        self.ball(ball).power = Some(Charge {
            id: PowerId(power.to_owned()),
            ticks_left: Powers::LIFE,
        });
    }

    /// The add-ons that the player is told have failed, each with the cause.
    fn blamed(&mut self) -> Vec<String> {
        let mut effects = Effects::default();
        self.tell_faults(&mut effects);
        let told = effects.into_list().into_iter().filter_map(|it| match it {
            Effect::Blame { words, .. } => Some(words.to_string()),
            _ => None,
        });
        told.collect()
    }
}

/// Bursts the first two red balls, of which the first has the power-up.
fn fired(power: &str, picture: &str) -> Round {
    let mut round = Round::new(level(), NORMAL, &puppet(), Rng::seed_from_u64(1)).with(picture);
    let red = picture.trim_start().find("RR").unwrap();
    round.charge(red, power);
    round.hit(Red, red);
    round
}

fn ordered(deeds: Vec<Deed>) -> Round {
    ORDERS.set(deeds);
    fired("puppet", "GBRRYW")
}

#[test]
fn a_bomb_bursts_the_balls_within_three_of_it_and_they_score() {
    let round = fired("bomb", "PWGBYRRGBYW");
    assert_eq!((round.colours().as_str(), round.score.balls), ("PWYW", 70));
}

#[test]
fn a_colour_blast_bursts_all_of_its_colour_and_cracks_what_is_in_ice() {
    let mut round = lively("GRRBRYRWR");
    round.charge(1, "blast");
    round.ball(6).is_iced = true;
    round.hit(Red, 1);
    assert_eq!(
        (round.colours().as_str(), round.ball(3).is_iced),
        ("GBYRW", false)
    );
}

#[test]
fn one_power_up_sets_off_another() {
    let mut round = lively("RRBGYWPB");
    round.charge(0, "bomb");
    round.charge(2, "blast");
    round.hit(Red, 0);
    assert_eq!(round.colours(), "YWP");
}

#[test]
fn slow_and_reverse_change_the_chains_speed_for_their_time() {
    for (power, ticks, stride) in [("slow", 7 * 60, 0.35), ("reverse", 3 * 60, -1.5)] {
        let mut round = fired(power, "      GBRR");
        let from = round.ball(0).along;
        round.run(ticks - 1);
        let moved = round.ball(0).along - from;
        assert!(
            (moved - stride * (ticks - 1) as f32).abs() < 0.1,
            "{power}: {moved}"
        );
        round.run(1);
        assert_eq!(round.speed(), 60.0);
    }
}

#[test]
fn with_accuracy_a_shot_flies_twice_as_fast_and_finds_its_colour_one_ball_away() {
    for (power, stride, left) in [("accuracy", 36.0, "GYP"), ("slow", 18.0, "GBBYBP")] {
        let mut round = fired(power, "GBBYPRR");
        round.frog.queue[0] = Blue;
        round.command(Command::Shoot).unwrap();
        assert!((round.shots[0].stride() - stride).abs() < 0.01);
        round.shots[0].at = vec2(round.ball(3).along + 10.0, 100.0 + D + 1.0);
        round.run(1);
        assert_eq!(round.colours(), left);
    }
    let mut round = fired("accuracy", "GRR");
    round.run(12 * 60);
    assert!(!round.is_accurate());
}

#[test]
fn a_power_up_that_is_not_burst_goes() {
    let mut round = start(
        Level {
            speed: 10.0,
            ..level()
        },
        NORMAL,
    )
    .with("R");
    round.charge(0, "bomb");
    round.run(Powers::LIFE - 1);
    assert!(round.ball(0).power.is_some());
    round.run(1);
    assert!(round.ball(0).power.is_none());
}

#[test]
fn an_installed_power_up_appears_beside_the_five_by_its_weight() {
    let (powers, mut rng) = (Powers::new(&puppet(), 1), Rng::seed_from_u64(1));
    let drawn = Vec::from_iter((0..5500).map(|_| powers.choose(&mut rng).unwrap().0));
    for (id, hundreds) in [
        ("bomb", 10),
        ("slow", 10),
        ("reverse", 10),
        ("accuracy", 10),
        ("blast", 5),
        ("puppet", 10),
    ] {
        let count = drawn.iter().filter(|it| *it == id).count();
        assert!(count.abs_diff(100 * hundreds) < 90, "{id}: {count}");
    }
}

#[test]
fn an_add_on_paints_pushes_and_shows_its_own_sprites() {
    let painted = ordered(vec![Deed::Paint {
        ball: 1,
        colour: Purple,
    }]);
    assert_eq!(painted.colours(), "PBYW");
    for distance in [-50.0, 0.0, 80.0] {
        let mut round = ordered(vec![Deed::Push(distance)]);
        round.run(59);
        assert!((round.ball(0).along - (5.0 * D + 60.0 + distance)).abs() < 0.1);
    }
    ORDERS.set(vec![Deed::Show {
        sprite: "puff".into(),
        at: Vec2::ONE,
    }]);
    let mut round = Round::new(level(), NORMAL, &puppet(), Rng::seed_from_u64(1)).with("GRR");
    round.charge(1, "puppet");
    assert!(
        round
            .hit(Red, 1)
            .contains(&Event::Shown("puppet:puff".into(), Vec2::ONE))
    );
}

#[test]
fn one_bad_deed_undoes_the_answer_and_the_power_up_appears_no_more() {
    let show = |sprite: &str, x| Deed::Show {
        sprite: sprite.into(),
        at: vec2(x, 0.0),
    };
    for (deeds, cause) in [
        (vec![Deed::Burst(3)], "deed-no-ball"),
        (
            vec![Deed::Paint {
                ball: 99,
                colour: Red,
            }],
            "deed-no-ball",
        ),
        (vec![Deed::Push(-841.0)], "deed-push"),
        (vec![Deed::Push(f32::NAN)], "deed-push"),
        (
            vec![Deed::Pace {
                percent: i32::MIN,
                lasts: 1,
            }],
            "deed-pace",
        ),
        (
            vec![Deed::Pace {
                percent: 0,
                lasts: 1801,
            }],
            "deed-too-long",
        ),
        (vec![Deed::Accuracy { lasts: 1801 }], "deed-too-long"),
        (vec![show("puff", f32::NAN)], "deed-show"),
        (vec![show(&"x".repeat(65), 0.0)], "deed-show"),
        (vec![Deed::Burst(2); Deed::MOST], "deed-too-many"),
    ] {
        let mut round = ordered([vec![Deed::Burst(1)], deeds].concat());
        assert_eq!(round.colours(), "GBYW");
        assert!(round.blamed()[0].contains(cause), "{cause}");
        assert!(round.blamed().is_empty() && round.powers.ids().all(PowerId::is_built_in));
    }
}

#[test]
fn an_add_on_with_no_weight_or_one_of_our_ids_is_left_out() {
    for (addon, cause) in [
        (linked::<Exported<Puppet<0>>>(), "power-weight"),
        (linked::<Exported<Impostor>>(), "power-id-taken"),
    ] {
        let mut round = Round::new(level(), NORMAL, &[addon], Rng::seed_from_u64(1)).with("GRRB");
        assert!(round.blamed()[0].contains(cause));
        assert_eq!(round.powers.ids().count(), 5);
        round.resume(&[addon]);
        round.charge(1, "bomb");
        round.hit(Red, 1);
        assert_eq!(round.colours(), "");
    }
}

#[test]
fn a_round_needs_an_add_on_only_once_it_has_appeared() {
    let mut round = Round::new(level(), NORMAL, &puppet(), Rng::seed_from_u64(1)).with("GB");
    round.charge(0, "bomb");
    assert!(round.needs().is_empty());
    round.charge(1, "puppet");
    assert_eq!(round.needs(), ["puppet"]);
    round.resume(&[]);
    assert!(round.powers.ids().all(PowerId::is_built_in));
}

#[test]
fn the_trial_fails_a_power_up_that_does_nothing_or_what_it_may_not() {
    let trial = |deeds| {
        ORDERS.set(deeds);
        Round::trial(&puppet(), &mut Rng::seed_from_u64(1)).map_err(|it| it.to_string())
    };
    assert!(trial(vec![]).unwrap_err().contains("trial-never-acted"));
    assert!(
        trial(vec![Deed::Burst(1)])
            .unwrap_err()
            .contains("deed-no-ball")
    );
    assert_eq!(trial(vec![Deed::Push(1.0)]).unwrap().needs(), ["puppet"]);
}
