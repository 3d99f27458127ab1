//! The two spells' buttons, with their cooldowns.

use igroteka_sdk::prelude::*;

use super::Intent;
use crate::rules::{Battle, Refusal, SECOND, Spell};
use crate::view::style::{self, BODY, GOLD, SMALL, THEME};
use crate::view::wording;

const SPELL: &str = "spell";
const KEYS: [Key; Spell::ALL.len()] = [Key::Q, Key::W];
pub const FIRST_BUTTON: Rect = Rect::new(752.0, 7.0, 88.0, 50.0);
const GAP: f32 = 5.0;

pub fn spell_of(widget: &str) -> Option<Spell> {
    let number: usize = widget.strip_prefix("spell-")?.parse().ok()?;
    Spell::ALL.get(number.checked_sub(1)?).copied()
}

pub fn widgets(battle: &Battle, intent: Intent) -> [Widget; Spell::ALL.len()] {
    Spell::ALL.map(|spell| {
        let place = spell as usize;
        let rect = FIRST_BUTTON.beside(place, GAP);
        let hint = match spell {
            Spell::Meteor => tr("spell-meteor-does").with("damage", battle.meteor_damage()),
            Spell::Haste => {
                let lasts = battle.map().spells.haste.lasts.0;
                tr("spell-haste-does").with("lasts", wording::seconds(lasts))
            }
        };
        // A disabled button shows only its refusal. Before the first wave that must also say what
        // the spell does.
        let refusal = battle
            .check_spell(spell)
            .err()
            .map(|refusal| match refusal {
                Refusal::NoWave => (tr("two-facts").with("first", hint.clone()))
                    .with("second", wording::refusal(refusal)),
                _ => wording::refusal(refusal),
            });
        Widget::item(SPELL, place, rect, wording::spell(spell))
            .key(KEYS[place])
            .hint(hint)
            .chosen(matches!(intent, Intent::Casting(it) if it == spell))
            .refused(refusal)
    })
}

/// Draws a spell's picture, and beside it the key or the seconds of cooldown left.
pub fn draw_button(
    battle: &Battle,
    spell: Spell,
    canvas: &mut Canvas,
    widget: &Widget,
    feel: Feel,
) {
    const PICTURE: Vec2 = vec2(26.0, 25.0);
    const PICTURE_SCALE: f32 = 0.9;
    const KEY: Vec2 = vec2(66.0, 25.0);
    const SECONDS: Vec2 = vec2(66.0, 21.0);
    const GAUGE: Rect = Rect::new(52.0, 36.0, 28.0, 4.0);
    let (rect, left) = (widget.rect, battle.cooldown(spell));
    THEME.draw_button_with(canvas, widget, feel, |canvas, ink| {
        let picture = canvas.sprite(format!("spell-{}", spell.name()), rect.corner() + PICTURE);
        picture.scale(PICTURE_SCALE);
        if left == 0 {
            let key = KEYS[spell as usize].legend();
            THEME
                .write(canvas, key, rect.corner() + KEY, BODY)
                .bold()
                .colour(ink);
        }
    });
    if left > 0 {
        let seconds = left.div_ceil(SECOND).to_string();
        (THEME.write(canvas, seconds, rect.corner() + SECONDS, SMALL + 2.0)).bold();
        let share = 1.0 - ease::progress(left, battle.full_cooldown(spell));
        style::draw_gauge(canvas, rect.part(GAUGE), share, GOLD);
    }
}
