//! The page on which stars buy lasting upgrades, and can be taken back.

use igroteka_sdk::prelude::*;
use igroteka_sdk::shell::Page;

use super::looks::TowerLook;
use super::style::{
    self, BACK_BUTTON, BODY, GOLD, Price, SMALL, THEME, TITLE, TITLE_AT, WELL, WOOD,
};
use super::{Go, Play, progress, scene};
use crate::TowerDefence;
use crate::rules::{Kind, Kinds, Model, Perk, Perks, Rank};

const BUY: &str = "perk";
const RESET: &str = "reset";

const RESET_BUTTON: Rect = Rect::new(1022.0, BACK_BUTTON.y, 230.0, BACK_BUTTON.height);
const STARS: Vec2 = SCREEN.at_top(92.0);
const FIRST_CARD: Rect = Rect::new(28.0, 124.0, 297.0, 282.0);
const COLUMNS: usize = 4;
const GAP: f32 = 12.0;

const PICTURE: Rect = Rect::new(0.0, 0.0, FIRST_CARD.width, 104.0);
const NAME: Rect = Rect::new(10.0, 110.0, FIRST_CARD.width - 20.0, 28.0);
const TEXT: Rect = Rect::new(38.0, 138.0, FIRST_CARD.width - 76.0, 54.0);
const FIRST_RANK: Rect = Rect::new(12.0, 200.0, 87.0, 12.0);
const RANK_GAP: f32 = 6.0;
const BUY_BUTTON: Rect = Rect::new(12.0, 224.0, FIRST_CARD.width - 24.0, 46.0);

pub struct PerkShop;

impl Page<Play> for PerkShop {
    fn name(&self) -> &'static str {
        "perks"
    }

    fn widgets(&self, _: &TowerDefence, profile: &Profile) -> Vec<Widget> {
        let stars = progress::stars_to_spend(profile);
        let buy = |perk: Perk| {
            let (label, refusal) = match price(perk, profile) {
                None => (tr("top-level"), Some(tr("refused-top-level"))),
                Some(price) if price > stars => (
                    tr("buy"),
                    Some(tr("refused-stars").with("stars", price - stars)),
                ),
                Some(_) => (tr("buy"), None),
            };
            let rect = card(perk).part(BUY_BUTTON);
            Widget::item(BUY, perk as usize, rect, label).refused(refusal)
        };
        let is_empty = progress::perks(profile).cost() == 0;
        let reset = Widget::button(RESET, RESET_BUTTON, tr("reset-perks")).key(Key::R);
        let reset = reset.refused(is_empty.then(|| tr("refused-no-perks")));
        let others = [reset, Widget::back(BACK_BUTTON).primary()];
        Perk::ALL.map(buy).into_iter().chain(others).collect()
    }

    fn tick(&self, _: &mut TowerDefence, input: &Input, effects: &mut Effects) -> Option<Go> {
        let (profile, bought) = (input.profile(), input.pressed_item(BUY));
        if input.pressed() == Some(RESET) {
            progress::store_perks(Perks::default(), profile, effects);
        } else if let Some(&bought) = bought.and_then(|index| Perk::ALL.get(index)) {
            let old = progress::perks(profile);
            let new = Perks::new(|perk| old.rank(perk) as i64 + i64::from(perk == bought));
            progress::store_perks(new, profile, effects);
            effects.sound("perk");
        }
        None
    }

    fn draw(&self, _: &TowerDefence, canvas: &mut Canvas) {
        let profile = canvas.profile();
        canvas.rect(SCREEN).fill(WOOD);
        THEME.write(canvas, tr("perks"), TITLE_AT, TITLE).bold();
        let stars = tr("perks-stars")
            .with("left", progress::stars_to_spend(&profile))
            .with("earned", progress::stars_earned(&profile));
        (THEME.write(canvas, stars, STARS, BODY + 2.0)).fit(SCREEN.width - 2.0 * FIRST_CARD.x);
        for perk in Perk::ALL {
            draw_card(canvas, perk, progress::perks(&profile).rank(perk));
        }
    }

    fn draw_widget(&self, _: &TowerDefence, canvas: &mut Canvas, widget: &Widget, feel: Feel) {
        let perk = widget.index_in(BUY).and_then(|it| Perk::ALL.get(it));
        match perk.and_then(|&perk| price(perk, &canvas.profile())) {
            Some(stars) => THEME.draw_button_with(canvas, widget, feel, |canvas, ink| {
                style::draw_priced(canvas, widget, ink, Price::Stars(stars))
            }),
            None => THEME.draw_bold_button(canvas, widget, feel),
        }
    }

    fn report(&self, _: &TowerDefence, profile: &Profile) -> Json {
        let perks = progress::perks(profile);
        json!({
            "phase": self.name(),
            "stars": progress::stars_to_spend(profile),
            "perks": Json::from_iter(Perk::ALL.map(|it| (it.name(), perks.rank(it)))),
        })
    }
}

fn card(perk: Perk) -> Rect {
    FIRST_CARD.cell(perk as usize, COLUMNS, GAP)
}

/// The price in stars of the perk's next rank, if there is one.
fn price(perk: Perk, profile: &Profile) -> Option<u32> {
    let rank = progress::perks(profile).rank(perk);
    Perk::PRICES.get(rank).copied()
}

fn draw_card(canvas: &mut Canvas, perk: Perk, rank: usize) {
    let card = card(perk);
    style::draw_card(canvas, card, WELL, PICTURE);
    draw_picture(canvas, perk, card.part(PICTURE).centre());
    let name = tr(format!("perk-{}", perk.name()));
    let name = THEME.write(canvas, name, card.part(NAME).centre(), BODY + 3.0);
    name.bold().colour(GOLD).fit(NAME.width);
    let text = tr(format!("perk-{}-does", perk.name())).with("percent", perk.percent());
    (THEME.write(canvas, text, card.part(TEXT).centre(), SMALL + 1.0)).within(TEXT.size());
    for place in 0..Perk::PRICES.len() {
        let pip = canvas.rounded(
            card.part(FIRST_RANK).beside(place, RANK_GAP),
            FIRST_RANK.height / 2.0,
        );
        let colour = if place < rank { GOLD } else { WOOD };
        pip.fill(colour).outline(THEME.edge_width, THEME.edge);
    }
}

fn draw_picture(canvas: &mut Canvas, perk: Perk, at: Vec2) {
    const TO_SPELL: Vec2 = vec2(36.0, 0.0);
    const SPELL_SCALE: f32 = 1.3;
    const MASONS_SCALE: f32 = 2.4;
    match perk {
        Perk::Spells => {
            canvas
                .sprite("spell-meteor", at - TO_SPELL)
                .scale(SPELL_SCALE);
            canvas
                .sprite("spell-haste", at + TO_SPELL)
                .scale(SPELL_SCALE);
        }
        Perk::Masons => _ = canvas.sprite("icon-masons", at).scale(MASONS_SCALE),
        tower => {
            let model = Model::new(Kind::named(tower.name())).at(Rank::TOP_LEVEL);
            let look = TowerLook::of(Kinds::built_in(), model);
            scene::draw_tower(
                canvas,
                &look,
                at + scene::TO_CENTRE_TOWER,
                scene::Pose::AT_REST,
            );
        }
    }
}
