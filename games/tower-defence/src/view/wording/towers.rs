//! The names of towers and of their branches, and what their hits do.

use igroteka_sdk::prelude::*;

use super::{message, seconds, sentences, spelt_out};
use crate::rules::{Armament, Delivery, Effect, Grade, Harm, Kind, Kinds, Model, Rank};
use crate::view::looks;

pub fn tower(kinds: &Kinds, kind: Kind) -> Words {
    message(kinds, "tower", kind).unwrap_or_else(|| spelt_out(kind))
}

/// The name of the model's branch, or `None` if it is not a branch.
pub fn branch(kinds: &Kinds, Model { kind, rank }: Model) -> Option<Words> {
    let id_in = |table: &Kinds| Some(table.towers.get(&kind)?.branch(rank)?.id);
    let id = id_in(kinds)?;
    let has_words = kinds.owner(kind).is_some() || id_in(Kinds::built_in()) == Some(id);
    Some(match has_words {
        true => tr(format!(
            "{}branch-{kind}-{id}",
            looks::asset_prefix(kinds, kind)
        )),
        false => spelt_out(id),
    })
}

pub fn model(kinds: &Kinds, model: Model) -> Words {
    let words = match branch(kinds, model) {
        Some(branch) => tr("tower-in-branch").with("branch", branch),
        None => tr("tower-at-level").with("level", model.rank.number()),
    };
    words.with("tower", tower(kinds, model.kind))
}

/// What a tower's hit does. What is special about a branch comes first.
pub fn effect(kinds: &Kinds, model: Model, grade: Grade) -> Words {
    let armament = &kinds.towers[&model.kind];
    let is_summed_up = matches!(model.rank, Rank::Level(_)) || armament.has(Effect::Custom);
    let summary = is_summed_up.then(|| summary(kinds, model.kind, armament));
    let all = (summary.into_iter().chain(specialities(grade))).chain(afflictions(armament, grade));
    sentences(all)
}

/// The kind's own description, or a generic one if it has none or a map has changed its attack.
fn summary(kinds: &Kinds, kind: Kind, armament: &Armament) -> Words {
    let way = |it: &Armament| (it.delivery, it.harm);
    let is_changed =
        (Kinds::built_in().towers.get(&kind)).is_some_and(|own| way(own) != way(armament));
    let delivery = match armament.delivery {
        Delivery::Aimed => tr("delivery-aimed"),
        Delivery::Homing => tr("delivery-homing"),
        Delivery::Everywhere => tr("delivery-everywhere"),
    };
    let harm = match armament.harm {
        Harm::Arrow => tr("harm-arrow"),
        Harm::Magic => tr("harm-magic"),
    };
    let own = message(kinds, "effect", kind).filter(|_| !is_changed);
    own.unwrap_or_else(|| sentences([harm, delivery]))
}

fn specialities(grade: Grade) -> impl Iterator<Item = Words> {
    let figure = |words: Words, figure: u32| (figure > 0).then(|| words.with("figure", figure));
    let lasting = |words: Words| words.with("lasts", seconds(grade.lasts.0));
    let all = [
        figure(tr("hit-targets"), grade.targets.0).filter(|_| grade.targets.0 > 1),
        (grade.splash.0 > 0).then(|| tr("hit-splash")),
        figure(tr("hit-pierces"), grade.pierces.0),
        figure(lasting(tr("hit-exposes")), grade.exposes.0),
        figure(lasting(tr("hit-burns")), grade.burns.0),
        figure(tr("hit-rends"), grade.rends.0),
        figure(tr("hit-per-creature"), grade.per_creature.0),
    ];
    all.into_iter().flatten()
}

fn afflictions(armament: &Armament, grade: Grade) -> impl Iterator<Item = Words> {
    let lasts = seconds(grade.lasts.0);
    let slow = tr("hit-slows").with("figure", grade.slows.0);
    let all = [
        (Effect::Slow, slow.with("lasts", lasts.clone())),
        (Effect::Fester, tr("hit-festers")),
        (Effect::Hold, tr("hit-holds").with("lasts", lasts)),
        (Effect::Freeze, tr("hit-freezes")),
    ];
    (all.into_iter()).filter_map(|(effect, words)| armament.has(effect).then_some(words))
}
