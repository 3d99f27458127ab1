//! Draws what the player's hand points at: ranges, free cells, a tower's ghost, a creature's card.

use igroteka_sdk::prelude::*;

use super::hand::Hand;
use super::{FIELD, Intent, sparks};
use crate::rules::{Battle, Cell, Command, Ground, Kind, Model, SECOND, Spell};
use crate::view::cards::creature::{self, CreatureCard};
use crate::view::looks::TowerLook;
use crate::view::scene::{self, Pose};
use crate::view::style::{BODY, CREAM, GOLD, INK, RED, THEME};
use crate::view::wording;

impl Hand {
    /// Draws what lies under the towers: ranges, a spell's reach, and the free cells while placing.
    pub fn draw_on_ground(&self, battle: &Battle, intent: Intent, canvas: &mut Canvas) {
        match intent {
            Intent::Placing(kind) => {
                draw_sites(battle, canvas);
                let site = self.cell().filter(|&cell| battle.check_site(cell).is_ok());
                if let Some((cell, grade)) = site.zip(battle.grade(Model::new(kind))) {
                    scene::draw_range(canvas, cell, grade, Rgba::WHITE);
                }
            }
            Intent::Casting(spell) => {
                let colour = match spell {
                    Spell::Meteor => RED,
                    Spell::Haste => GOLD,
                };
                if let Some(at) = self.point() {
                    scene::draw_ring(canvas, at, battle.map().spells.radius(spell), colour);
                }
            }
            Intent::Inspecting(inspector) => inspector.draw_range(battle, self, canvas),
            Intent::Nothing => {
                if let Some(tower) = self.cell().and_then(|cell| battle.tower(cell)) {
                    scene::draw_range(canvas, tower.cell, tower.grade, CREAM.faded(0.7));
                }
            }
        }
    }

    /// Draws the card of the creature under the hand, unless a tower or a spell is being placed.
    pub fn draw_creature_card(&self, battle: &Battle, intent: Intent, canvas: &mut Canvas) {
        const REACH: f32 = 0.5 * Cell::SIDE;
        /// The offset from the hand to the card's middle. The card goes on the side with more room.
        const APART: Vec2 = vec2(0.0, creature::SIZE.y / 2.0 + 56.0);
        let (Intent::Nothing | Intent::Inspecting(_), Some(point)) = (intent, self.point()) else {
            return;
        };
        if Spell::ALL.into_iter().any(|it| was_just_cast(battle, it)) {
            return;
        }
        let gaps = (battle.units().iter()).map(|it| ((it.at + scene::TO_BODY).distance(point), it));
        let near = gaps.filter(|&(gap, _)| gap <= REACH);
        let Some((_, unit)) = near.min_by(|a, b| a.0.total_cmp(&b.0)) else {
            return;
        };
        let middle = self.at + APART * (FIELD.centre().y - self.at.y).signum();
        let card = FIELD
            .inset(8.0)
            .hold(Rect::around(middle.round(), creature::SIZE));
        let facts = CreatureCard {
            health: unit.health,
            speed: unit.speed(battle.map().figures.minimum_speed.0).round() as u32,
            ..CreatureCard::of(unit.kind, unit.breed)
        };
        let ring = canvas.circle(FIELD.corner() + unit.at + scene::TO_BODY, REACH);
        ring.outline(2.5, CREAM);
        THEME.draw_sign(canvas, card);
        facts.draw(canvas, battle.kinds(), card);
    }

    pub fn draw_overhead(&self, battle: &Battle, intent: Intent, canvas: &mut Canvas) {
        let Some(cell) = self.cell() else {
            return;
        };
        if self.by_keyboard {
            canvas.rounded(square(cell), 10.0).outline(6.0, INK);
            canvas.rounded(square(cell), 10.0).outline(3.0, GOLD);
        }
        if let Intent::Placing(kind) = intent {
            draw_ghost(battle, kind, cell, canvas);
        }
    }
}

/// Just after a cast the hand is still over the creatures, where a card would hide the spell.
fn was_just_cast(battle: &Battle, spell: Spell) -> bool {
    let left = battle.cooldown(spell);
    left > 0 && battle.full_cooldown(spell).saturating_sub(left) < 2 * SECOND
}

fn square(cell: Cell) -> Rect {
    Rect::around(cell.centre(), Vec2::splat(Cell::SIDE - 6.0))
}

/// Outlines all free ground, built on or not, so that the cached layer never changes in a battle.
fn draw_sites(battle: &Battle, canvas: &mut Canvas) {
    canvas.layer(scene::AREA, |canvas| {
        for cell in battle.map().land.all(Ground::Free) {
            canvas
                .rounded(square(cell), 10.0)
                .outline(1.5, INK.faded(0.22));
        }
    });
}

fn draw_ghost(battle: &Battle, kind: Kind, cell: Cell, canvas: &mut Canvas) {
    match battle.check(Command::Build(kind, cell)) {
        Ok(()) => canvas.group(cell.centre(), 0.75, |canvas| {
            let look = TowerLook::of(battle.kinds(), Model::new(kind));
            scene::draw_tower(canvas, &look, Vec2::ZERO, Pose::on(cell))
        }),
        Err(refusal) => {
            canvas
                .rounded(square(cell), 10.0)
                .fill(RED.faded(0.4))
                .outline(2.5, RED);
            let reason = THEME.write(
                canvas,
                wording::refusal(refusal),
                sparks::beside(cell.centre()),
                BODY,
            );
            reason.plate(THEME.danger);
        }
    }
}
