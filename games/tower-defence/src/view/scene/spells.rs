//! A meteor on its way down, and the mark of where it will fall.

use igroteka_sdk::prelude::*;

use crate::rules::{Battle, Meteor, Spell};
use crate::view::style::RED;

/// The offset from where a meteor lands to where it first appears.
const SKY: Vec2 = vec2(-220.0, -380.0);

pub fn draw_meteors(battle: &Battle, canvas: &mut Canvas) {
    let radius = battle.map().spells.radius(Spell::Meteor);
    for meteor in battle.meteors() {
        let height = ease::progress(meteor.left, Meteor::FALL);
        let mark = canvas.circle(meteor.at, radius);
        mark.fill(RED.faded(0.3)).opacity(1.0 - height);
        let sprite = canvas.sprite("meteor", meteor.at + SKY * height);
        sprite.angle((-SKY).to_angle());
    }
}
