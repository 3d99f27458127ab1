//! The spells' cooldowns, and what each spell reaches.

use std::collections::VecDeque;

use igroteka_sdk::Vec2;
use igroteka_sdk::property::Change;
use tower_defence::rules::{Command, Event, Meteor, Spell, Steps};

use super::driver;

#[test]
fn a_spell_is_cast_only_in_a_wave_and_a_whole_cooldown_of_fighting_after_the_last_cast() {
    type LastCasts = [Option<Steps>; Spell::ALL.len()];
    driver().always(
        &Spell::ALL.map(Spell::name),
        |casts: &mut LastCasts, moment| {
            let Change::Accepted(&Command::Cast(spell, _)) = moment.change else {
                return;
            };
            let (battle, now) = (moment.after, moment.after.tally().fought);
            assert!(battle.is_under_attack());
            if let Some(last) = casts[spell as usize].replace(now) {
                assert!(now - last >= battle.full_cooldown(spell));
                moment.note(spell.name());
            }
        },
    );
}

#[derive(Default)]
struct Sky {
    now: Steps,
    /// When and where each meteor is to land.
    falling: VecDeque<(Steps, Vec2)>,
}

#[test]
fn a_meteor_lands_once_where_it_was_cast_when_it_has_fallen() {
    driver().always(&["a meteor lands"], |sky: &mut Sky, moment| {
        sky.now += Steps::from(moment.is_step());
        for event in moment.events {
            match *event {
                Event::Cast(Spell::Meteor, at) => {
                    sky.falling.push_back((sky.now + Meteor::FALL, at))
                }
                Event::MeteorFell(at) => {
                    assert_eq!(sky.falling.pop_front(), Some((sky.now, at)));
                    moment.note("a meteor lands");
                }
                _ => {}
            }
        }
        assert!(sky.falling.iter().all(|&(landing, _)| landing > sky.now));
    });
}

#[test]
fn haste_takes_hold_of_the_towers_in_its_radius_and_of_no_other() {
    driver().always(&["near", "far"], |(), moment| {
        let Change::Accepted(&Command::Cast(Spell::Haste, at)) = moment.change else {
            return;
        };
        let spells = &moment.after.map().spells;
        for (before, after) in moment.before.towers().iter().zip(moment.after.towers()) {
            let is_near = before.cell.centre().distance(at) <= spells.radius(Spell::Haste);
            let expected = if is_near {
                spells.haste.lasts.0
            } else {
                before.hastened
            };
            assert_eq!(after.hastened, expected);
            moment.note(if is_near { "near" } else { "far" });
        }
    });
}
