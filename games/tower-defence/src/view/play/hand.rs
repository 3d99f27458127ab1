//! The cell that the player points at, by mouse or by arrows, and what is shown there.

use igroteka_sdk::prelude::*;

use super::{FIELD, Intent, sparks};
use crate::rules::{Battle, Cell, Command, Ground, TowerKind};
use crate::view::scene::{self, Keeper};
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
    /// On the screen.
    at: Vec2,
    by_keyboard: bool,
    /// Since a tower was last chosen.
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

    pub fn cell(&self) -> Option<Cell> {
        (FIELD.contains(self.at)).then(|| Cell::containing(self.at - FIELD.corner()))
    }

    /// Ranges, and while placing, the cells that are free.
    pub fn draw_on_ground(&self, battle: &Battle, intent: Intent, canvas: &mut Canvas) {
        match intent {
            Intent::Placing(kind) => {
                draw_sites(battle, canvas);
                if let Some(cell) = self.cell().filter(|&cell| battle.check_site(cell).is_ok()) {
                    scene::draw_range(canvas, cell, battle.map().grades(kind)[0], Rgba::WHITE);
                }
            }
            Intent::Inspecting(inspector) => inspector.draw_range(battle, canvas),
            Intent::Nothing => {
                if let Some(tower) = self.cell().and_then(|cell| battle.tower(cell)) {
                    scene::draw_range(canvas, tower.cell, battle.grade(tower), CREAM.faded(0.7));
                }
            }
        }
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

fn square(cell: Cell) -> Rect {
    Rect::around(cell.centre(), Vec2::splat(Cell::SIDE - 6.0))
}

/// All the free ground, built on or not, so that the picture is the same for the whole battle.
fn draw_sites(battle: &Battle, canvas: &mut Canvas) {
    canvas.layer(scene::AREA, |canvas| {
        for cell in battle.map().land.all(Ground::Free) {
            canvas
                .rounded(square(cell), 10.0)
                .outline(1.5, INK.faded(0.22));
        }
    });
}

fn draw_ghost(battle: &Battle, kind: TowerKind, cell: Cell, canvas: &mut Canvas) {
    match battle.check(Command::Build(kind, cell)) {
        Ok(()) => canvas.group(cell.centre(), 0.75, |canvas| {
            scene::draw_tower(canvas, kind, 0, Vec2::ZERO, Keeper::default())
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
