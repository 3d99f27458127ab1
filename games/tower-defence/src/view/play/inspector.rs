//! The panel of a tower that stands: upgrade, aim and sell.

use std::ops::RangeInclusive;

use igroteka_sdk::prelude::*;

use super::hand::Hand;
use super::{FIELD, card};
use crate::rules::{Aim, Battle, Cell, Command, Grade, Tower, TowerKind};
use crate::view::style::{GREEN, THEME};
use crate::view::{scene, wording};

const UPGRADE: &str = "upgrade";
const AIM: &str = "aim";
const SELL: &str = "sell";

const SIZE: Vec2 = vec2(card::SIZE.x, card::SIZE.y + 144.0);
const FIRST_BUTTON: Rect = Rect::new(12.0, card::SIZE.y, card::SIZE.x - 24.0, 40.0);
const ASKING_TICKS: u32 = 3 * TICKS_PER_SECOND;
const GAP: f32 = 5.0;
const CORNER: f32 = 20.0;
/// The radius of the disc under the tower.
const HALO: f32 = 0.6 * Cell::SIDE;
/// From the tower to the panel: beyond its longest range, so as to hide none of the ring.
const CLEARANCE: RangeInclusive<f32> = 52.0..=260.0;

#[derive(Clone, Copy, Serialize, Deserialize)]
pub struct Inspector {
    cell: Cell,
    pub rect: Rect,
    /// Sell has been pressed once, and for this many more ticks asks to be pressed again.
    asking: u32,
    /// The pointer is on Upgrade, or Shift is down, so the next level is shown.
    is_foreseeing: bool,
}

impl Inspector {
    /// It opens beside the tower, towards the middle of the screen.
    pub fn of(battle: &Battle, cell: Cell) -> Option<Self> {
        let ranges = battle.map().grades(battle.tower(cell)?.kind).iter();
        let longest = ranges.filter_map(|it| it.range).map(|it| it.0).max();
        let clearance =
            (longest.unwrap_or(0) as f32 + GAP).clamp(*CLEARANCE.start(), *CLEARANCE.end());
        let tower = FIELD.corner() + cell.centre();
        let side = (FIELD.centre().x - tower.x).signum();
        let middle = tower + Vec2::X * side * (clearance + SIZE.x / 2.0);
        Some(Self {
            cell,
            rect: FIELD.inset(8.0).hold(Rect::around(middle, SIZE)),
            asking: 0,
            is_foreseeing: false,
        })
    }

    fn button(self, row: usize) -> Rect {
        self.rect.part(FIRST_BUTTON).below(row, GAP)
    }

    pub fn tick(&mut self, battle: &Battle, hand: &Hand, input: &Input) -> Option<Command> {
        self.is_foreseeing = hand.is_over(self.button(0)) || input.shift_held();
        self.asking = self.asking.saturating_sub(1);
        let (pressed, tower) = (input.pressed()?, battle.tower(self.cell)?);
        let was_asking = self.asking > 0;
        self.asking = if pressed == SELL { ASKING_TICKS } else { 0 };
        let next_aim = Aim::ALL[(tower.aim as usize + 1) % Aim::ALL.len()];
        match pressed {
            UPGRADE => Some(Command::Upgrade(self.cell)),
            AIM => Some(Command::Aim(self.cell, next_aim)),
            SELL if was_asking => Some(Command::Sell(self.cell)),
            _ => None,
        }
    }

    pub fn widgets(self, battle: &Battle) -> Vec<Widget> {
        let Some(tower) = battle.tower(self.cell) else {
            return Vec::new();
        };
        let refusal = |command| battle.check(command).err().map(wording::refusal);
        let button = |id, row, label| Widget::button(id, self.button(row), label);
        let price = next_grade(battle, tower).map(|next| tr(UPGRADE).with("price", next.price.0));
        let upgrade = button(UPGRADE, 0, price.unwrap_or_else(|| tr("top-level")));
        let aim = match tower.kind {
            TowerKind::Lightning => tr("aim-all"),
            _ => tr(format!("aim-{}", tower.aim.name())),
        };
        let refund = battle.refund(tower);
        let sell = match self.asking > 0 {
            false => button(SELL, 2, tr(SELL).with("refund", refund)),
            true => button(SELL, 2, tr("sell-really").with("refund", refund)).dangerous(),
        };
        vec![
            (upgrade.icon("icon-upgrade").key(Key::U))
                .refused(refusal(Command::Upgrade(self.cell))),
            (button(AIM, 1, aim).icon("icon-target").key(Key::T))
                .refused(refusal(Command::Aim(self.cell, tower.aim))),
            sell.icon("icon-sell").key(Key::S),
        ]
    }

    fn foreseen(self, battle: &Battle) -> Option<Grade> {
        next_grade(battle, battle.tower(self.cell)?).filter(|_| self.is_foreseeing)
    }

    /// In the map's own coordinates.
    pub fn draw_range(self, battle: &Battle, canvas: &mut Canvas) {
        if let Some(next) = self.foreseen(battle) {
            scene::draw_range(canvas, self.cell, next, GREEN);
        }
        if let Some(tower) = battle.tower(self.cell) {
            scene::draw_range(canvas, self.cell, battle.grade(tower), Rgba::WHITE);
            canvas
                .circle(self.cell.centre(), HALO)
                .fill(THEME.accent.faded(0.6));
        }
    }

    pub fn draw(self, battle: &Battle, canvas: &mut Canvas) {
        let Some(tower) = battle.tower(self.cell) else {
            return;
        };
        let (rect, grade) = (self.rect, battle.grade(tower));
        let centre = FIELD.corner() + self.cell.centre();
        let edge = rect.inset(CORNER).nearest_to(centre);
        canvas.line([centre.move_towards(edge, HALO), edge], 3.0, THEME.accent);
        THEME.draw_sign(canvas, rect);
        match self.foreseen(battle) {
            Some(next) => card::draw(canvas, rect, tower.kind, tower.level + 1, next, Some(grade)),
            None => card::draw(canvas, rect, tower.kind, tower.level, grade, None),
        }
    }
}

fn next_grade(battle: &Battle, tower: &Tower) -> Option<Grade> {
    battle
        .map()
        .grades(tower.kind)
        .get(tower.level + 1)
        .copied()
}
