//! Which of a power-up's deeds are allowed.

use std::collections::BTreeSet;

use igroteka_sdk::{TICKS_PER_SECOND, Words, tr};
use zuma_addon::{Deed, Field};

use crate::rules::{BALL_DIAMETER, is_in_reach};

const FURTHEST_PUSH: f32 = 20.0 * BALL_DIAMETER;
const MOST_PERCENT: u32 = 300;
const LONGEST: u32 = 30 * TICKS_PER_SECOND;
const LONGEST_NAME: usize = 64;

pub fn check(deeds: &[Deed], field: &Field) -> Result<(), Words> {
    if deeds.len() > Deed::MOST {
        return Err(tr("deed-too-many").with("most", Deed::MOST));
    }
    let ids = BTreeSet::from_iter(field.balls.iter().map(|ball| ball.id));
    deeds.iter().try_for_each(|deed| match deed {
        Deed::Burst(ball) | Deed::Paint { ball, .. } if !ids.contains(ball) => {
            Err(tr("deed-no-ball").with("id", ball.to_string()))
        }
        Deed::Push(distance) if !(0.0..=FURTHEST_PUSH).contains(&distance.abs()) => {
            Err(tr("deed-push").with("most", FURTHEST_PUSH as u32))
        }
        Deed::Pace { percent, .. } if percent.unsigned_abs() > MOST_PERCENT => {
            Err(tr("deed-pace").with("most", MOST_PERCENT))
        }
        Deed::Pace { lasts, .. } | Deed::Accuracy { lasts } if *lasts > LONGEST => {
            Err(tr("deed-too-long").with("most", LONGEST))
        }
        Deed::Show { sprite, at } if sprite.len() > LONGEST_NAME || !is_in_reach(*at) => {
            Err(tr("deed-show").with("most", LONGEST_NAME))
        }
        _ => Ok(()),
    })
}
