//! The panel of a tower that stands: upgrade, aim and sell.

use igroteka_sdk::prelude::*;

use super::hand::Hand;
use super::{FIELD, card};
use crate::rules::{Aim, Battle, Cell, Command, Grade, Tower, TowerKind};
use crate::view::style::{GREEN, THEME};
use crate::view::{scene, wording};

const UPGRADE: &str = "upgrade";
const AIM: &str = "aim";
const SELL: &str = "sell";

const WIDTH: f32 = 276.0;
const BUTTONS_HEIGHT: f32 = 118.0;
/// From the panel's lower left corner.
const FIRST_BUTTON: Rect = Rect::new(10.0, -BUTTONS_HEIGHT, WIDTH - 20.0, 34.0);
const EFFECT_HEIGHT: f32 = 46.0;
const ASKING_TICKS: u32 = 3 * TICKS_PER_SECOND;
const GAP: f32 = 3.0;
const CORNER: f32 = 20.0;
/// The radius of the disc under the tower.
const HALO: f32 = 0.6 * Cell::SIDE;
/// About the middle of its cell: the tower, its keeper, and a little air.
const TOWER: Rect = Rect::new(-46.0, -58.0, 92.0, 104.0);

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
    pub fn of(battle: &Battle, cell: Cell) -> Option<Self> {
        // Only these have figures in their effect, which an upgrade changes.
        let effect = match battle.tower(cell)?.kind {
            TowerKind::Poison | TowerKind::Paralysis => EFFECT_HEIGHT,
            _ => 0.0,
        };
        let size = vec2(WIDTH, card::HEAD_HEIGHT + effect + BUTTONS_HEIGHT);
        Some(Self {
            cell,
            rect: place(battle, cell, size)?,
            asking: 0,
            is_foreseeing: false,
        })
    }

    fn button(self, row: usize) -> Rect {
        let corner = vec2(self.rect.x, self.rect.bottom());
        FIRST_BUTTON.shifted(corner).below(row, GAP)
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
        let rect = Rect {
            height: rect.height - BUTTONS_HEIGHT,
            ..rect
        };
        match self.foreseen(battle) {
            Some(next) => card::draw(canvas, rect, tower.kind, tower.level + 1, next, Some(grade)),
            None => card::draw(canvas, rect, tower.kind, tower.level, grade, None),
        }
    }
}

/// Next to the tower, on the side where it hides the least of the road.
fn place(battle: &Battle, cell: Cell, size: Vec2) -> Option<Rect> {
    const SIDES: [Vec2; 4] = [Vec2::X, Vec2::NEG_X, Vec2::Y, Vec2::NEG_Y];
    const SLIDES: [f32; 5] = [0.0, -0.5, 0.5, -1.0, 1.0];
    const MARGIN: f32 = 6.0;
    let tower = TOWER.shifted(FIELD.corner() + cell.centre());
    let (apart, slack) = ((size + tower.size()) / 2.0, (size - Cell::SIDE) / 2.0);
    let places = SLIDES.into_iter().flat_map(|slide| {
        SIDES.map(|side| tower.centre() + side * apart + side.perp() * slack * slide)
    });
    places
        .map(|middle| FIELD.inset(MARGIN).hold(Rect::around(middle.round(), size)))
        .filter(|panel| panel.overlap(tower.inset(MARGIN)).size().min_element() <= 0.0)
        .min_by_key(|&panel| road_hidden(battle, cell, panel))
}

/// The road near the tower counts for more, since that is where its fight is.
fn road_hidden(battle: &Battle, cell: Cell, panel: Rect) -> u32 {
    const STEP: usize = 16;
    const NEAR: f32 = 2.5 * Cell::SIDE;
    const NEAR_WEIGHT: u32 = 3;
    let road = &battle.map().road;
    let shade = panel.shifted(-FIELD.corner()).inset(-Cell::SIDE / 3.0);
    let steps = (0..road.length() as usize).step_by(STEP);
    let hidden = steps
        .map(|along| road.point(along as f32))
        .filter(|&it| shade.contains(it));
    let weight = |point: Vec2| match point.distance(cell.centre()) < NEAR {
        true => NEAR_WEIGHT,
        false => 1,
    };
    hidden.map(weight).sum()
}

fn next_grade(battle: &Battle, tower: &Tower) -> Option<Grade> {
    battle
        .map()
        .grades(tower.kind)
        .get(tower.level + 1)
        .copied()
}
