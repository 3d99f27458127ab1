//! The waves of an endless battle.
//!
//! The map's own waves come first. Sieges of ten waves follow, which cycle through every kind of
//! creature and end in a mixed wave with a boss.

use super::wave::CREATURES;
use super::{Kind, Map, SECOND, Steps, Wave};

const WAVES_OF_A_SIEGE: usize = 10;
/// A wave has as many creatures as leave the cave in this time, plus one for every two waves before it.
const SPAWN_TIME: Steps = 14 * SECOND;
/// Among the map's own waves, one in this many is replaced by an add-on's creatures, if there are any.
const ADDONS_TURN: usize = 3;
const KINDS_OF_AN_ESCORT: usize = 4;
/// The number of creatures that come with a boss, in equal shares of each kind.
const ESCORT: usize = 28;

/// The wave with this index, counted from 0.
pub(super) fn wave(map: &Map, index: usize) -> Wave {
    let (bosses, mut troops) = map.kinds.bosses_and_troops();
    let Some(beyond) = index.checked_sub(map.waves.len()) else {
        troops.retain(|&kind| map.kinds.owner(kind).is_some());
        let is_addons = (index + 1).is_multiple_of(ADDONS_TURN) && index + 1 < map.waves.len();
        let kind = in_turn(&troops, index / ADDONS_TURN).filter(|_| is_addons);
        return kind.map_or_else(|| map.waves[index].clone(), |it| column_of(map, it, index));
    };
    // A map may make a boss of every kind.
    if troops.is_empty() {
        troops.clone_from(&bosses);
    }
    let siege = beyond / WAVES_OF_A_SIEGE;
    match in_turn(&troops, beyond - siege) {
        Some(kind) if !(beyond + 1).is_multiple_of(WAVES_OF_A_SIEGE) => column_of(map, kind, index),
        _ => {
            let kinds = troops.len().min(KINDS_OF_AN_ESCORT);
            let escorts = (0..kinds).filter_map(|it| in_turn(&troops, siege * kinds + it));
            let boss = in_turn(&bosses, siege).map(|boss| (boss, 1));
            Wave::from_iter(
                escorts
                    .map(|kind| (kind, (ESCORT / kinds) as u16))
                    .chain(boss),
            )
        }
    }
}

fn in_turn(kinds: &[Kind], turn: usize) -> Option<Kind> {
    Some(kinds[turn.checked_rem(kinds.len())?])
}

fn column_of(map: &Map, kind: Kind, index: usize) -> Wave {
    let breed = &map.kinds.units[&kind];
    let bodies = 1 + breed.ability.split.map_or(0, |it| it.into.0);
    let count = (SPAWN_TIME / breed.gap.0).saturating_add(index as u32 / 2);
    let count = count.min(CREATURES.end() / bodies).max(*CREATURES.start());
    Wave::from_iter([(kind, count as u16)])
}
