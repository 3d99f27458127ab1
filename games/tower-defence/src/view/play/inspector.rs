//! The panel of the selected tower: its figures, its statistics, and upgrade, aim and sell.
//!
//! It is in the strip under the field, so it never hides the road.

use igroteka_sdk::prelude::*;

use super::hand::Hand;
use super::shop::{self, STRIP};
use crate::rules::{Aim, Battle, Cell, Command, Grade, Model, Rank, Tower};
use crate::view::style::{self, BODY, FADED_CREAM, GOLD, GREEN, Price, SMALL, THEME, WELL};
use crate::view::{cards, scene, wording};

const UPGRADE: &str = "upgrade";
const AIM: &str = "aim";
const SELL: &str = "sell";
const BRANCHES: [(&str, Key); Rank::BRANCHES] = [("branch-1", Key::B), ("branch-2", Key::N)];

const FACTS: Rect = STRIP.part(Rect::new(318.0, 6.0, 404.0, 66.0));
const NAME: Rect = FACTS.part(Rect::new(10.0, 3.0, 270.0, 24.0));
const FIGURES: Rect = FACTS.part(Rect::new(8.0, 27.0, 280.0, 36.0));
const FIRST_FEAT: Rect = FACTS.part(Rect::new(290.0, 5.0, 106.0, 19.0));
pub const UPGRADE_BUTTON: Rect = STRIP.part(Rect::new(728.0, 6.0, 188.0, 66.0));
const FIRST_BRANCH: Rect = STRIP.part(Rect::new(728.0, 6.0, 188.0, 31.0));
const AIM_BUTTON: Rect = STRIP.part(Rect::new(921.0, 6.0, 183.0, 31.0));
const GAP: f32 = 4.0;
const CARD_GAP: f32 = 16.0;
const ASKING_TICKS: u32 = 3 * TICKS_PER_SECOND;
/// The radius of the disc under the tower.
const HALO: f32 = 0.6 * Cell::SIDE;

#[derive(Clone, Copy, Serialize, Deserialize)]
pub struct Inspector {
    cell: Cell,
    /// The ticks left in which a second press of Sell confirms the first.
    asking: u32,
    /// Shift is held, so every next upgrade is previewed.
    is_foreseeing: bool,
}

/// A rank that a tower can rise to next, with its button.
struct Offer {
    id: &'static str,
    key: Key,
    rect: Rect,
    command: Command,
    model: Model,
    grade: Grade,
}

impl Inspector {
    pub fn of(battle: &Battle, cell: Cell) -> Option<Self> {
        battle.tower(cell).map(|_| Self {
            cell,
            asking: 0,
            is_foreseeing: false,
        })
    }

    pub fn cell(self) -> Cell {
        self.cell
    }

    pub fn tick(
        &mut self,
        battle: &Battle,
        pressed: Option<&str>,
        input: &Input,
    ) -> Option<Command> {
        self.is_foreseeing = input.shift_held();
        self.asking = self.asking.saturating_sub(1);
        let (pressed, tower) = (pressed?, battle.tower(self.cell)?);
        let was_asking = self.asking > 0;
        self.asking = if pressed == SELL { ASKING_TICKS } else { 0 };
        let next_aim = Aim::ALL[(tower.aim as usize + 1) % Aim::ALL.len()];
        match pressed {
            AIM => Some(Command::Aim(self.cell, next_aim)),
            SELL if was_asking => Some(Command::Sell(self.cell)),
            _ => Some(self.offer(pressed, battle)?.command),
        }
    }

    /// The next level, or the two branches, or nothing.
    fn offers(self, battle: &Battle) -> Vec<Offer> {
        let offer = |(id, key), rect, command, rank| {
            let model = battle.tower(self.cell)?.model.at(rank);
            let grade = battle.grade(model)?;
            Some(Offer {
                id,
                key,
                rect,
                command,
                model,
                grade,
            })
        };
        let branch = |it| {
            let (rect, command) = (FIRST_BRANCH.below(it, GAP), Command::Branch(self.cell, it));
            offer(BRANCHES[it], rect, command, Rank::Branch(it))
        };
        match battle.tower(self.cell).map(|tower| tower.model.rank) {
            Some(Rank::TOP_LEVEL) => (0..Rank::BRANCHES).filter_map(branch).collect(),
            Some(Rank::Level(level)) => {
                let (command, rank) = (Command::Upgrade(self.cell), Rank::Level(level + 1));
                Vec::from_iter(offer((UPGRADE, Key::U), UPGRADE_BUTTON, command, rank))
            }
            Some(Rank::Branch(_)) | None => Vec::new(),
        }
    }

    fn offer(self, id: &str, battle: &Battle) -> Option<Offer> {
        self.offers(battle).into_iter().find(|it| it.id == id)
    }

    pub fn price_on(self, widget: &Widget, battle: &Battle) -> Option<u32> {
        Some(self.offer(&widget.id, battle)?.grade.price.0)
    }

    fn previewed(self, battle: &Battle, hand: &Hand) -> Vec<Offer> {
        let mut offers = self.offers(battle);
        offers.retain(|offer| self.is_foreseeing || hand.is_over(offer.rect));
        offers
    }

    pub fn widgets(self, battle: &Battle) -> Vec<Widget> {
        let Some(tower) = battle.tower(self.cell) else {
            return Vec::new();
        };
        let refusal = |command| battle.check(command).err().map(wording::refusal);
        let mut widgets = Vec::from_iter(self.offers(battle).into_iter().map(|offer| {
            let label = wording::branch(battle.kinds(), offer.model).unwrap_or(tr(UPGRADE));
            let button = Widget::button(offer.id, offer.rect, label).key(offer.key);
            button.refused(refusal(offer.command))
        }));
        if widgets.is_empty() {
            let spent = Widget::button(UPGRADE, UPGRADE_BUTTON, tr("top-level")).key(Key::U);
            widgets.push(spent.refused(refusal(Command::Upgrade(self.cell))));
        }
        let aim = match tower.grade.range {
            None => tr("aim-all"),
            Some(_) => tr(format!("aim-{}", tower.aim.name())),
        };
        let aim = Widget::button(AIM, AIM_BUTTON, aim).key(Key::T);
        widgets.push(aim.refused(refusal(Command::Aim(self.cell, tower.aim))));
        let sell = |label: Words| {
            let label = label.with("refund", battle.refund(tower));
            Widget::button(SELL, AIM_BUTTON.below(1, GAP), label).key(Key::S)
        };
        widgets.push(match self.asking > 0 {
            false => sell(tr(SELL)),
            true => sell(tr("sell-really")).dangerous(),
        });
        widgets
    }

    /// Draws the tower's range and those of previewed upgrades, in the map's coordinates.
    pub fn draw_range(self, battle: &Battle, hand: &Hand, canvas: &mut Canvas) {
        for offer in self.previewed(battle, hand) {
            scene::draw_range(canvas, self.cell, offer.grade, GREEN);
        }
        if let Some(tower) = battle.tower(self.cell) {
            scene::draw_range(canvas, self.cell, tower.grade, Rgba::WHITE);
            let halo = canvas.circle(self.cell.centre(), HALO);
            halo.fill(THEME.accent.faded(0.6));
        }
    }

    pub fn draw(self, battle: &Battle, hand: &Hand, canvas: &mut Canvas) {
        let (Some(tower), kinds) = (battle.tower(self.cell), battle.kinds()) else {
            return;
        };
        canvas.rounded(FACTS, THEME.radius).fill(WELL);
        let name = wording::model(kinds, tower.model);
        let name = THEME.write(canvas, name, NAME.at_left(0.0), BODY + 1.0);
        name.bold().colour(GOLD).align(Align::Left).fit(NAME.width);
        cards::tower::draw_figures(canvas, FIGURES, tower.grade, None);
        draw_feats(tower, canvas);

        let size = cards::tower::SIZE;
        if hand.is_over(FACTS) {
            let card = shop::clear_of(self.cell, shop::card_above(FACTS, size));
            cards::tower::draw(canvas, card, kinds, (tower.model, tower.grade), None);
        }
        let previewed = self.previewed(battle, hand);
        let row = vec2(
            (size.x + CARD_GAP) * previewed.len() as f32 - CARD_GAP,
            size.y,
        );
        let first = Rect {
            width: size.x,
            ..shop::clear_of(self.cell, shop::card_above(UPGRADE_BUTTON, row))
        };
        for (place, offer) in previewed.into_iter().enumerate() {
            let card = first.beside(place, CARD_GAP);
            cards::tower::draw(
                canvas,
                card,
                kinds,
                (offer.model, offer.grade),
                Some(tower.grade),
            );
        }
    }
}

fn draw_feats(Tower { feats, .. }: &Tower, canvas: &mut Canvas) {
    let rows = [
        (tr("feat-hits"), feats.hits.into()),
        (tr("feat-damage"), feats.damage),
        (tr("feat-kills"), feats.kills.into()),
    ];
    for (place, (name, figure)) in rows.into_iter().enumerate() {
        let (row, half) = (FIRST_FEAT.below(place, 0.0), FIRST_FEAT.width / 2.0);
        let name = THEME.write(canvas, name, row.at_left(0.0), SMALL - 2.0);
        name.colour(FADED_CREAM).align(Align::Left).fit(half);
        let figure = THEME.write(canvas, u64::to_string(&figure), row.at_right(0.0), SMALL);
        figure.bold().align(Align::Right).fit(half);
    }
}

pub fn draw_priced_button(canvas: &mut Canvas, widget: &Widget, feel: Feel, gold: u32) {
    THEME.draw_button_with(canvas, widget, feel, |canvas, ink| {
        style::draw_priced(canvas, widget, ink, Price::Gold(gold))
    });
}
