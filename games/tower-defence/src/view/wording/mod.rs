//! The player's words for the things in the rules. Every number in them is taken from the rules.

mod creatures;
mod towers;

pub use creatures::{abilities, unit};
use igroteka_sdk::Record;
use igroteka_sdk::prelude::*;
pub use towers::{branch, effect, model, tower};

use super::looks;
use crate::rules::{Battle, Difficulty, Kind, Kinds, Mode, Refusal, SECOND, Scene, Spell, Steps};

pub fn refusal(refusal: Refusal) -> Words {
    match refusal {
        Refusal::BattleOver => tr("refused-battle-over"),
        Refusal::OffTheMap => tr("refused-off-the-map"),
        Refusal::Road => tr("refused-road"),
        Refusal::Water => tr("refused-water"),
        Refusal::Obstacle => tr("refused-obstacle"),
        Refusal::Occupied => tr("refused-occupied"),
        Refusal::Short(gold) => tr("refused-short").with("gold", gold),
        Refusal::NoSuchKind => tr("refused-no-such-kind"),
        Refusal::NoTower => tr("refused-no-tower"),
        Refusal::TopLevel => tr("refused-top-level"),
        Refusal::NoBranch => tr("refused-no-branch"),
        Refusal::StrikesAll => tr("refused-strikes-all"),
        Refusal::WaveUnderWay => tr("refused-wave-under-way"),
        Refusal::NoMoreWaves => tr("refused-no-more-waves"),
        Refusal::NoWave => tr("refused-no-wave"),
        Refusal::Cooling(left) => tr("refused-cooling").with("seconds", left.div_ceil(SECOND)),
        Refusal::NoTowerNear => tr("refused-no-tower-near"),
    }
}

/// The same, for an order on the field. In the ash, the water is lava.
pub fn refusal_on(scene: Scene, reason: Refusal) -> Words {
    match (scene, reason) {
        (Scene::Ash, Refusal::Water) => tr("refused-lava"),
        _ => refusal(reason),
    }
}

/// The endless mode's name, with the map's record if it has one.
pub fn endless(record: Option<&Record>) -> Words {
    record.map_or(tr("endless"), |it| {
        tr("endless-record").with("waves", it.score)
    })
}

pub fn difficulty(difficulty: Difficulty) -> Words {
    tr(format!("difficulty-{}", difficulty.name()))
}

pub fn spell(spell: Spell) -> Words {
    tr(format!("spell-{}", spell.name()))
}

/// `message` for a siege, which has `$wave` and `$waves`, or `message-endless`, which has `$wave`.
pub fn waves(message: &str, battle: &Battle) -> Words {
    let words = match battle.mode() {
        Mode::Siege => tr(message).with("waves", battle.map().waves.len()),
        Mode::Endless => tr(format!("{message}-endless")),
    };
    words.with("wave", battle.wave())
}

/// A duration in seconds, to two decimals at most, with the language's decimal mark.
pub fn seconds(steps: Steps) -> Words {
    let hundredths = (100 * steps + SECOND / 2) / SECOND;
    let fraction = format!("{:02}", hundredths % 100);
    match fraction.trim_end_matches('0') {
        "" => tr("seconds").with("whole", hundredths / 100),
        fraction => {
            (tr("seconds-and-fraction").with("whole", hundredths / 100)).with("fraction", fraction)
        }
    }
}

/// The message `topic-kind` of the game or of the kind's add-on. A map's own kind has no messages.
fn message(kinds: &Kinds, topic: &str, kind: Kind) -> Option<Words> {
    let has_words = kinds.owner(kind).is_some() || Kinds::built_in().has(kind);
    has_words.then(|| {
        tr(format!(
            "{}{topic}-{kind}",
            looks::asset_prefix(kinds, kind)
        ))
    })
}

/// `ice-golem` is "Ice golem".
fn spelt_out(kind: Kind) -> Words {
    let mut name = kind.name().replace('-', " ");
    name[..1].make_ascii_uppercase();
    name.into()
}

pub fn sentences(all: impl IntoIterator<Item = Words>) -> Words {
    let join = |first, second| (tr("joined").with("first", first)).with("second", second);
    all.into_iter().reduce(join).unwrap_or_default()
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_time_has_no_more_digits_than_it_needs() {
        let written = [120, 24, 3, 10].map(|steps| seconds(steps).to_string());
        let fraction = |digits| format!("seconds-and-fraction(whole: 0, fraction: {digits})");
        assert_eq!(written[0], "seconds(whole: 2)");
        assert_eq!(written[1..], ["4", "05", "17"].map(fraction));
    }
}
