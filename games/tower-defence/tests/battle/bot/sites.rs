//! Where a bot puts a tower.

use std::cmp::Reverse;

use tower_defence::rules::{Battle, Cell, TowerKind};

/// The road is measured in pieces of this length.
const PIECE: usize = 16;

/// The free site that covers most road, and of equals the one that meets a wave soonest.
pub fn best(battle: &Battle, kind: TowerKind) -> Option<Cell> {
    let map = battle.map();
    let distances = (0..map.road.length() as usize).step_by(PIECE);
    let pieces = Vec::from_iter(distances.map(|along| map.road.point(along as f32)));
    let merit = |kind, site| {
        let grade = map.grades(kind)[0];
        let is_covered = |&piece: &usize| grade.reaches(site, pieces[piece]);
        let mut covered = (0..pieces.len()).filter(is_covered);
        (covered.clone().count(), Reverse(covered.next()))
    };
    match kind {
        // It strikes as well from anywhere, and so leaves the good sites to the others.
        TowerKind::Lightning => (battle.sites()).min_by_key(|&it| merit(TowerKind::Archer, it)),
        _ => battle.sites().max_by_key(|&site| merit(kind, site)),
    }
}
