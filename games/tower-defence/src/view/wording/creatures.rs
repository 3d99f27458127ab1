//! The names of creatures, and what their abilities do.

use igroteka_sdk::prelude::*;

use super::{message, seconds, sentences, spelt_out};
use crate::rules::{Abilities, Kind, Kinds, Steps};

pub fn unit(kinds: &Kinds, kind: Kind) -> Words {
    message(kinds, "unit", kind).unwrap_or_else(|| spelt_out(kind))
}

/// One sentence for each ability. An add-on describes a `custom` one in its message `ability-KIND`.
pub fn abilities(kinds: &Kinds, kind: Kind, of: &Abilities) -> Words {
    let every = |words: Words, steps: Steps| words.with("every", seconds(steps));
    let lasting = |words: Words, steps: Steps| words.with("lasts", seconds(steps));
    let all = [
        of.dash.map(|it| every(tr("ability-dash"), it.every.0)),
        (of.frenzy).map(|it| tr("ability-frenzy").with("below", it.below.0)),
        (of.armour).map(|it| tr("ability-armour").with("blunts", it.blunts.0)),
        (of.ward).map(|it| tr("ability-ward").with("blunts", it.blunts.0)),
        (of.roll).map(|it| tr("ability-roll").with("blunts", it.blunts.0)),
        (of.molten).map(|it| tr("ability-molten").with("blunts", it.blunts.0)),
        (of.regeneration)
            .map(|it| every(tr("ability-regeneration"), it.every.0).with("heals", it.heals.0)),
        (of.healing).map(|it| every(tr("ability-healing"), it.every.0).with("heals", it.heals.0)),
        (of.shield).map(|it| tr("ability-shield").with("hits", it.hits.0)),
        of.charge.map(|_| tr("ability-charge")),
        (of.split).map(|it| tr("ability-split").with("into", it.into.0)),
        of.hex.map(|it| lasting(tr("ability-hex"), it.lasts.0)),
        of.rally.map(|it| every(tr("ability-rally"), it.every.0)),
        of.burrow.map(|_| tr("ability-burrow")),
        of.summon.map(|it| {
            let words = every(tr("ability-summon"), it.every.0).with("count", it.count.0);
            words.with("unit", unit(kinds, it.kind))
        }),
        of.howl.map(|_| tr("ability-howl")),
        of.stomp.map(|it| lasting(tr("ability-stomp"), it.lasts.0)),
        (of.rebirth).map(|it| tr("ability-rebirth").with("times", it.times.0)),
        (of.shift).map(|it| every(tr("ability-shift"), it.every.0).with("blunts", it.blunts.0)),
        (of.feast).map(|it| tr("ability-feast").with("heals", it.heals.0)),
        (of.adapt).map(|it| tr("ability-adapt").with("blunts", it.blunts.0)),
        of.custom.and_then(|_| message(kinds, "ability", kind)),
    ];
    sentences(all.into_iter().flatten())
}
