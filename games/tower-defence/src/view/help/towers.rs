//! The help's pages of towers: each with its three levels and its two branches.

use igroteka_sdk::prelude::*;

use super::{BODY_OF_PAGE, GAP};
use crate::rules::{Grade, Kind, Kinds, Model, Rank};
use crate::view::looks::TowerLook;
use crate::view::scene::{self, Pose};
use crate::view::style::{self, BODY, GOLD, SMALL, THEME, WELL};
use crate::view::{cards, wording};

pub const TO_A_PAGE: usize = 3;

const FIRST_CARD: Rect = BODY_OF_PAGE.part(Rect::new(0.0, 0.0, 401.0, BODY_OF_PAGE.height));
const WIDTH: f32 = FIRST_CARD.width - 20.0;
const PICTURE: Rect = Rect::new(0.0, 0.0, FIRST_CARD.width, 116.0);
const LEVEL_PITCH: f32 = 96.0;
const NAME: Rect = Rect::new(14.0, 124.0, WIDTH - 8.0, 28.0);
const FIGURES: Rect = Rect::new(14.0, 154.0, WIDTH, 44.0);
const EFFECT: Rect = Rect::new(14.0, 198.0, WIDTH - 8.0, 72.0);
const FIRST_BRANCH: Rect = Rect::new(10.0, 274.0, WIDTH, 139.0);
const BRANCH_GAP: f32 = 8.0;

const BRANCH_PICTURE: Rect = Rect::new(0.0, 0.0, 84.0, FIRST_BRANCH.height);
const BRANCH_NAME: Rect = Rect::new(94.0, 4.0, WIDTH - 102.0, 26.0);
const BRANCH_FIGURES: Rect = Rect::new(92.0, 30.0, WIDTH - 96.0, 40.0);
const BRANCH_EFFECT: Rect = Rect::new(94.0, 70.0, WIDTH - 102.0, 66.0);

pub fn draw(canvas: &mut Canvas, kinds: &Kinds, shown: &[Kind]) {
    for (place, &kind) in shown.iter().enumerate() {
        let card = FIRST_CARD.beside(place, GAP);
        style::draw_card(canvas, card, THEME.surface, PICTURE);
        for (rank, grade) in kinds.towers[&kind].grades() {
            let model = Model { kind, rank };
            let at = match rank {
                Rank::Level(level) => {
                    card.part(PICTURE).centre() + Vec2::X * LEVEL_PITCH * (level as f32 - 1.0)
                }
                Rank::Branch(branch) => {
                    let row = card.part(FIRST_BRANCH).below(branch, BRANCH_GAP);
                    style::draw_card(canvas, row, WELL, BRANCH_PICTURE);
                    let rooms = [BRANCH_NAME, BRANCH_FIGURES, BRANCH_EFFECT];
                    describe(canvas, kinds, (model, grade), rooms.map(|it| row.part(it)));
                    row.part(BRANCH_PICTURE).centre()
                }
            };
            if rank == Rank::FIRST {
                let rooms = [NAME, FIGURES, EFFECT].map(|it| card.part(it));
                describe(canvas, kinds, (model, grade), rooms);
            }
            let look = TowerLook::of(kinds, model);
            scene::draw_tower(canvas, &look, at + scene::TO_CENTRE_TOWER, Pose::AT_REST);
        }
    }
}

fn describe(
    canvas: &mut Canvas,
    kinds: &Kinds,
    (model, grade): (Model, Grade),
    [name, figures, effect]: [Rect; 3],
) {
    const PRICE: Vec2 = vec2(68.0, 21.0);
    let title = wording::branch(kinds, model).unwrap_or_else(|| wording::tower(kinds, model.kind));
    let title = THEME.write(canvas, title, name.at_left(0.0), BODY + 3.0);
    (title.bold().colour(GOLD).align(Align::Left)).fit(name.width - PRICE.x);
    let price = Rect::around(name.at_right(PRICE.x / 2.0), PRICE);
    style::draw_stat(canvas, "gold", grade.price.0.to_string(), price);
    cards::tower::draw_figures(canvas, figures, grade, None);
    let words = wording::effect(kinds, model, grade);
    let words = THEME.write(canvas, words, effect.at_left(0.0), SMALL + 1.0);
    words.align(Align::Left).within(effect.size());
}
