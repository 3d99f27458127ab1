//! What holds on every stage, with every power-up, whatever the player does.

use igroteka_sdk::addon::linked;
use igroteka_sdk::property::{Driver, Moment, Rules, Turn, reloaded, saved};
use igroteka_sdk::proptest::prelude::{Strategy, any, prop, prop_oneof};
use igroteka_sdk::proptest::sample::{Index, select};
use zuma_addon::{Deed, Exported, Field, Power};

use super::*;
use crate::rules::STAGES;
use crate::rules::ball::Charge;

/// A power-up that asks for every kind of deed, up to the limits.
struct Chaos;

impl Power for Chaos {
    const INFO: Info = Info::new("chaos", "Chaos");

    fn fire(ball: &zuma_addon::Ball, field: &Field, rng: &mut Rng) -> Vec<Deed> {
        let mut deeds = vec![
            Deed::Push(rng.random_range(-840.0..300.0)),
            Deed::Pace {
                percent: rng.random_range(-300..=300),
                lasts: 90,
            },
        ];
        for other in field.balls.sample(rng, 6) {
            deeds.push(match rng.random() {
                true => Deed::Burst(other.id),
                false => Deed::Paint {
                    ball: other.id,
                    colour: ball.colour,
                },
            });
        }
        deeds
    }
}

fn chaos() -> [Addon; 1] {
    [linked::<Exported<Chaos>>()]
}

#[derive(Debug)]
enum Action {
    ShootAt(Index),
    Other(Command),
}

struct Zuma;

impl Rules for Zuma {
    type State = Round;
    type Action = Action;
    type Command = Vec<Command>;
    type Refusal = Refusal;
    type Event = Event;

    fn choose(round: &Round, action: &Action) -> Option<Vec<Command>> {
        let index = match action {
            Action::ShootAt(index) => index,
            Action::Other(command) => return Some(vec![*command]),
        };
        let alike = Vec::from_iter(
            round
                .balls()
                .filter(|(_, it)| it.colour == round.frog.queue[0]),
        );
        let (track, ball) = alike.get(index.index(alike.len().max(1)))?;
        Some(vec![Command::AimAt(ball.position(track)), Command::Shoot])
    }

    fn execute(round: &mut Round, commands: &Vec<Command>) -> Result<Vec<Event>, Refusal> {
        let events = commands.iter().map(|&it| round.command(it).transpose());
        events.flatten().collect()
    }

    fn step(round: &mut Round) -> Vec<Event> {
        round.tick()
    }

    fn is_over(round: &Round) -> bool {
        round.outcome.is_some()
    }
}

/// A stage after its rush, with a power-up on every third ball.
fn open((stage, mode, seed): (usize, Mode, u64)) -> Round {
    let level = STAGES[stage].level.clone();
    let mut round = Round::new(level, mode, &chaos(), Rng::seed_from_u64(seed));
    round.run(240);
    let ids = Vec::from_iter(round.powers.ids().cloned());
    let balls = round
        .conveyors
        .iter_mut()
        .flat_map(|it| it.chain.balls_mut());
    for (ball, id) in balls.step_by(3).zip(ids.into_iter().cycle()) {
        ball.power = Some(Charge {
            id,
            ticks_left: Powers::LIFE,
        });
    }
    round
}

fn driver(cases: u32) -> Driver<Zuma, (usize, Mode, u64)> {
    let others = select(vec![
        Command::Cycle,
        Command::Replace,
        Command::Hop,
        Command::Turn(0.5),
        Command::Shoot,
    ]);
    let action = prop_oneof![5 => any::<Index>().prop_map(Action::ShootAt), 1 => others.prop_map(Action::Other)];
    let turn = (action, 8..24_u32).prop_map(|(action, pause)| Turn::new(action, pause));
    let modes = select(vec![Mode::Adventure(Difficulty::Hard), Mode::Endless]);
    Driver::new(
        cases,
        (0..STAGES.len(), modes, any::<u64>()),
        open,
        prop::collection::vec(turn, 60..120),
    )
}

#[test]
fn with_every_power_up_balls_never_swap_order_jump_or_get_lost() {
    let seen = [
        "bomb", "slow", "reverse", "accuracy", "blast", "chaos", "a snap", "ice", "a rush",
    ];
    driver(48).always(&seen, |(), moment| {
        let (before, after) = (moment.before, moment.after);
        for event in moment.events {
            if let Event::PowerFired(power, _) = event {
                moment.note(seen.iter().find(|it| **it == power.0).unwrap());
            }
            moment.note_if(matches!(event, Event::Snapped(_)), "a snap");
            moment.note_if(matches!(event, Event::Cracked(_)), "ice");
            moment.note_if(*event == Event::Rushed, "a rush");
        }
        let (mut gone, mut gone_scoring) = (0, 0);
        for ((_, was), (_, is)) in before.chains().zip(after.chains()) {
            assert!(
                is.is_sorted_by(|a, b| a.along < b.along),
                "two balls are in one place"
            );
            let mut later = is.iter();
            for ball in was {
                if !is.iter().any(|it| it.id == ball.id) {
                    gone += 1;
                    gone_scoring += u32::from(!ball.is_worthless);
                    continue;
                }
                let now = later
                    .find(|it| it.id == ball.id)
                    .expect("the order changed");
                assert!(
                    (now.along - ball.along).abs() < D / 2.0,
                    "a jump from {} to {}",
                    ball.along,
                    now.along
                );
            }
        }
        // A shot, or a ball that has just entered on each track, may burst before it is ever seen.
        let burst: usize = bursts(moment.events).iter().map(|it| it.balls.len()).sum();
        assert!(
            (gone..=gone + before.shots.len() + 2).contains(&burst),
            "{gone} went, {burst} burst"
        );
        if after.outcome.is_none() {
            let scored = (after.score.balls - before.score.balls) / 10;
            assert!((gone_scoring..=gone_scoring + 2).contains(&scored));
        }
    });
}

#[test]
fn a_save_and_load_at_any_tick_changes_nothing_that_follows() {
    let reload = |moment: &Moment<Zuma>| {
        let mut copy = reloaded(moment.before);
        copy.resume(&chaos());
        moment.note_if(copy.boosts().next().is_some(), "a boost");
        Some(copy)
    };
    driver(6).saving_changes_nothing(&["a boost"], reload, |a, b| saved(a) == saved(b));
}
