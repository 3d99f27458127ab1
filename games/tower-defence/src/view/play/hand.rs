//! The hand is the player's cursor on the field, which the mouse or the arrow keys move.

use igroteka_sdk::prelude::*;

use super::{FIELD, Intent, sparks};
use crate::rules::{Battle, Cell, Command, Ground, Kind, Model, SECOND, Spell};
use crate::view::cards::creature::{self, Facts};
use crate::view::looks::TowerLook;
use crate::view::scene::{self, Pose};
use crate::view::style::{BODY, CREAM, GOLD, INK, RED, THEME};
use crate::view::wording;

const ARROWS: [(Key, Vec2); 4] = [
    (Key::LEFT, Vec2::NEG_X),
    (Key::RIGHT, Vec2::X),
    (Key::UP, Vec2::NEG_Y),
    (Key::DOWN, Vec2::Y),
];

#[derive(Default, Serialize, Deserialize)]
pub struct Hand {
    /// The position on the screen.
    at: Vec2,
    by_keyboard: bool,
    /// Whether the hand has moved since a tower was last chosen in the shop.
    pub has_moved: bool,
}

impl Hand {
    /// Returns the cell that was clicked, or that Enter was pressed on.
    pub fn tick(&mut self, input: &Input) -> Option<Cell> {
        let before = self.at;
        let is_clicked = input.clicked(Button::Left).is_some();
        self.by_keyboard &= !input.pointer_moved() && !is_clicked;
        if !self.by_keyboard {
            self.at = input.pointer();
        }
        for (key, way) in ARROWS {
            if input.key_or_repeat(key) {
                let from = self.cell().map(|cell| FIELD.corner() + cell.centre());
                let to = from.map_or(FIELD.centre(), |from| from + way * Cell::SIDE);
                self.at = FIELD.inset(Cell::SIDE / 2.0).nearest_to(to);
                self.by_keyboard = true;
            }
        }
        self.has_moved |= self.at != before;
        let is_entered = input.key(Key::ENTER) || input.key(Key::KEYPAD_ENTER);
        self.cell().filter(|_| is_clicked || is_entered)
    }

    /// Where the mouse is, unless the keyboard has taken over.
    pub fn pointer(&self) -> Option<Vec2> {
        (!self.by_keyboard).then_some(self.at)
    }

    pub fn is_over(&self, rect: Rect) -> bool {
        self.pointer().is_some_and(|at| rect.contains(at))
    }

    /// The position in the map's coordinates, or `None` off the field.
    pub fn point(&self) -> Option<Vec2> {
        (FIELD.contains(self.at)).then(|| self.at - FIELD.corner())
    }

    pub fn cell(&self) -> Option<Cell> {
        self.point().map(Cell::containing)
    }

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
        let gaps = (battle.units().iter()).map(|it| ((it.at + scene::BODY).distance(point), it));
        let near = gaps.filter(|&(gap, _)| gap <= REACH);
        let Some((_, unit)) = near.min_by(|a, b| a.0.total_cmp(&b.0)) else {
            return;
        };
        let middle = self.at + APART * (FIELD.centre().y - self.at.y).signum();
        let card = FIELD
            .inset(8.0)
            .hold(Rect::around(middle.round(), creature::SIZE));
        let facts = Facts {
            health: unit.health,
            speed: unit.speed(battle.map().figures.minimum_speed.0).round() as u32,
            ..Facts::of(unit.kind, unit.breed)
        };
        let ring = canvas.circle(FIELD.corner() + unit.at + scene::BODY, REACH);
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
