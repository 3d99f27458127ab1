//! Draws what the player's hand points at: ranges, free cells, a tower's ghost, a creature's card.

use igroteka_sdk::prelude::*;

use super::hand::Hand;
use super::{CARD_ROOM, FIELD, Intent, sparks};
use crate::rules::{Battle, Cell, Command, Ground, Kind, Model, SECOND, Spell};
use crate::view::cards::creature::{self, CreatureCard};
use crate::view::looks::TowerLook;
use crate::view::scene::{self, Pose};
use crate::view::style::{BODY, CREAM, FADED_CREAM, GOLD, INK, RED, THEME};
use crate::view::wording;

/// The gap between the marks of two neighbouring cells.
const CELL_GAP: f32 = 6.0;
const RING_WIDTH: f32 = 2.5;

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
        if self.is_on_button() || Spell::ALL.into_iter().any(|it| was_just_cast(battle, it)) {
            return;
        }
        let gaps = (battle.units().iter()).map(|it| ((it.at + scene::TO_BODY).distance(point), it));
        let near = gaps.filter(|&(gap, _)| gap <= REACH);
        let Some((_, unit)) = near.min_by(|a, b| a.0.total_cmp(&b.0)) else {
            return;
        };
        let middle = self.at + APART * (FIELD.centre().y - self.at.y).signum();
        let card = CARD_ROOM.hold(Rect::around(middle.round(), creature::SIZE));
        let facts = CreatureCard {
            health_left: Some(unit.health),
            speed: unit.speed(battle.map().figures.minimum_speed.0).round() as u32,
            ..CreatureCard::of(unit.kind, unit.breed)
        };
        let ring = canvas.circle(FIELD.corner() + unit.at + scene::TO_BODY, REACH);
        ring.outline(RING_WIDTH, CREAM);
        THEME.draw_sign(canvas, card);
        facts.draw(canvas, battle.kinds(), card);
    }

    pub fn draw_overhead(&self, battle: &Battle, intent: Intent, canvas: &mut Canvas) {
        let Some(cell) = self.cell() else {
            return;
        };
        if self.by_keyboard {
            let colour = if self.is_on_button() {
                FADED_CREAM
            } else {
                GOLD
            };
            draw_frame(canvas, square(cell), colour);
        }
        if let Intent::Placing(kind) = intent {
            draw_ghost(battle, kind, cell, canvas);
        }
    }
}

fn draw_frame(canvas: &mut Canvas, rect: Rect, colour: Rgba) {
    const WIDTH: f32 = 3.0;
    canvas.rounded(rect, THEME.radius).outline(2.0 * WIDTH, INK);
    canvas.rounded(rect, THEME.radius).outline(WIDTH, colour);
}

/// Draws the frame round a button, and on the field beside it what the button's tooltip would say.
pub fn draw_frame_on_button(canvas: &mut Canvas, button: &Widget) {
    const CAPTION_ROOM: Rect = FIELD.inset(18.0);
    draw_frame(canvas, button.rect, CREAM);
    if let Some(words) = button.refusal.clone().or_else(|| button.hint.clone()) {
        let at = CAPTION_ROOM.nearest_to(button.rect.centre());
        let caption = THEME.write(canvas, words, at, BODY);
        caption.colour(INK).plate(CREAM);
    }
}

/// Just after a cast the hand is still over the creatures, where a card would hide the spell.
fn was_just_cast(battle: &Battle, spell: Spell) -> bool {
    let left = battle.cooldown(spell);
    left > 0 && battle.full_cooldown(spell).saturating_sub(left) < 2 * SECOND
}

fn square(cell: Cell) -> Rect {
    Rect::around(cell.centre(), Vec2::splat(Cell::SIDE - CELL_GAP))
}

/// Marks all free ground, built on or not, so that the cached layer never changes in a battle.
fn draw_sites(battle: &Battle, canvas: &mut Canvas) {
    /// The light fill shows on ash and swamp, and the dark edge on snow and sand.
    const FILL: Rgba = Rgba::WHITE.faded(0.17);
    const EDGE: Rgba = INK.faded(0.3);
    const EDGE_WIDTH: f32 = 1.5;
    canvas.layer(scene::AREA, |canvas| {
        for cell in battle.map().land.all(Ground::Free) {
            let site = canvas.rounded(square(cell), THEME.radius);
            site.fill(FILL).outline(EDGE_WIDTH, EDGE);
        }
    });
}

fn draw_ghost(battle: &Battle, kind: Kind, cell: Cell, canvas: &mut Canvas) {
    const OPACITY: f32 = 0.75;
    match battle.check(Command::Build(kind, cell)) {
        Ok(()) => canvas.group(cell.centre(), OPACITY, |canvas| {
            let look = TowerLook::of(battle.kinds(), Model::new(kind));
            scene::draw_tower(canvas, &look, Vec2::ZERO, Pose::on(cell))
        }),
        Err(refusal) => {
            canvas
                .rounded(square(cell), THEME.radius)
                .fill(RED.faded(0.4))
                .outline(RING_WIDTH, RED);
            let reason = THEME.write(
                canvas,
                wording::refusal_on(battle.map().scene, refusal),
                sparks::beside(cell.centre()),
                BODY,
            );
            reason.plate(THEME.danger);
        }
    }
}
