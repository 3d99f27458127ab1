//! The words for the things that the rules speak of. Every figure in them is the rules' own.

use igroteka_sdk::prelude::*;

use crate::rules::{Ability, Difficulty, Grade, Refusal, SECOND, Steps, TowerKind, UnitKind};

pub fn refusal(refusal: Refusal) -> Words {
    match refusal {
        Refusal::BattleOver => tr("refused-battle-over"),
        Refusal::OffTheMap => tr("refused-off-the-map"),
        Refusal::Road => tr("refused-road"),
        Refusal::Water => tr("refused-water"),
        Refusal::Obstacle => tr("refused-obstacle"),
        Refusal::Occupied => tr("refused-occupied"),
        Refusal::Short(gold) => tr("refused-short").with("gold", gold),
        Refusal::NoTower => tr("refused-no-tower"),
        Refusal::TopLevel => tr("refused-top-level"),
        Refusal::StrikesAll => tr("refused-strikes-all"),
        Refusal::WaveUnderWay => tr("refused-wave-under-way"),
    }
}

pub fn difficulty(difficulty: Difficulty) -> Words {
    tr(format!("difficulty-{}", difficulty.name()))
}

pub fn tower(kind: TowerKind) -> Words {
    tr(format!("tower-{}", kind.name()))
}

pub fn unit(kind: UnitKind) -> Words {
    tr(format!("unit-{}", kind.name()))
}

/// To two decimals at most, with the language's own point.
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

/// What a tower's hit does.
pub fn effect(kind: TowerKind, grade: Grade) -> Words {
    let words = tr(format!("effect-{}", kind.name()));
    (words.with("slows", grade.slows.0)).with("lasts", seconds(grade.lasts.0))
}

pub fn ability(ability: Ability) -> Words {
    let words = tr(format!("ability-{}", ability.name()));
    match ability {
        Ability::Dash { every, .. } => words.with("every", seconds(every.0)),
        Ability::Frenzy { below, .. } => words.with("below", below.0),
        Ability::Armour { blunts } | Ability::Ward { blunts } => words.with("blunts", blunts.0),
        Ability::Regeneration { every, heals } | Ability::Healing { every, heals, .. } => {
            words.with("every", seconds(every.0)).with("heals", heals.0)
        }
        Ability::Shield { hits } => words.with("hits", hits.0),
    }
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
