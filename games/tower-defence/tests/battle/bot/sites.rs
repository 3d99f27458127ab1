//! Where a bot puts a tower.

use igroteka_sdk::Vec2;
use tower_defence::rules::{Battle, Cell, Ground, Kind, Map, Model};

/// A road is measured in pieces of this length.
const PIECE: f32 = 32.0;
/// The range by which a site is judged for a tower that has none, or for no tower in particular.
const USUAL_RANGE: f32 = 160.0;
/// At this distance from the middle of a cluster, the road is worth half as much.
const CLUSTER_RADIUS: f32 = 200.0;
/// A place for a cluster is judged by this many of its best sites.
const CLUSTER_SITES: usize = 8;

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Siting {
    /// Where it covers most road.
    Widest,
    /// Where it covers two thirds of what the best site would.
    Mediocre,
    /// It prefers the road near the cave.
    Front,
    /// It prefers the road near the castle.
    Rear,
    /// It prefers the road near the cave that other towers cover.
    Together,
    /// With the other towers, round the point at this percentage of the first road.
    Cluster(u32),
    /// Like `Cluster`, round the point that has the best sites.
    BestCluster,
}

/// A piece of road.
struct Piece {
    at: Vec2,
    worth: f32,
}

impl Siting {
    pub(super) fn choose(self, battle: &Battle, kind: Kind) -> Option<Cell> {
        let range = battle.grade(Model::new(kind))?.range.map(|it| it.0 as f32);
        let pieces = self.pieces(battle);
        let merit = |site| (coverage(&pieces, site, range.unwrap_or(USUAL_RANGE)), site);
        let merits = Vec::from_iter(battle.sites().map(merit));
        let best = merits.iter().map(|&(merit, _)| merit).fold(0.0, f32::max);
        let wanted = match (range, self) {
            // A whole-map tower strikes as well from anywhere, so it leaves the good sites to others.
            (None, _) => 0.0,
            (_, Self::Mediocre) => best * 2.0 / 3.0,
            _ => best,
        };
        let miss = |&(merit, _): &(f32, Cell)| (merit - wanted).abs();
        let nearest = merits.iter().min_by(|a, b| miss(a).total_cmp(&miss(b)));
        nearest.map(|&(_, site)| site)
    }

    fn pieces(self, battle: &Battle) -> Vec<Piece> {
        let map = battle.map();
        match self {
            Self::Widest | Self::Mediocre => pieces(map, |_, _| 1.0),
            Self::Front => pieces(map, |_, walked| 1.2 - walked),
            Self::Rear => pieces(map, |_, walked| 0.2 + walked),
            Self::Together => pieces(map, |at, walked| (1.3 - walked) * support(battle, at)),
            Self::Cluster(percent) => {
                let middle = point_at(map, percent);
                pieces(map, |at, _| nearness(middle, at) * support(battle, at))
            }
            Self::BestCluster => Self::Cluster(best_cluster(map)).pieces(battle),
        }
    }
}

/// The pieces of every road. `worth` is given a piece's place, and the part of its road that lies
/// before it.
fn pieces(map: &Map, worth: impl Fn(Vec2, f32) -> f32) -> Vec<Piece> {
    let stops = map.roads.iter().flat_map(|road| {
        let stops = road.every(PIECE);
        stops.map(|(along, at)| (at, along / road.length()))
    });
    let piece = |(at, walked)| Piece {
        at,
        worth: worth(at, walked),
    };
    stops.map(piece).collect()
}

/// The worth of the road that is in `range` of a site.
fn coverage(pieces: &[Piece], site: Cell, range: f32) -> f32 {
    let centre = site.centre();
    let is_covered = |piece: &&Piece| centre.distance_squared(piece.at) <= range * range;
    pieces.iter().filter(is_covered).map(|it| it.worth).sum()
}

/// One, and one more for each tower that has a range with this point in it.
fn support(battle: &Battle, point: Vec2) -> f32 {
    let ranged = battle.towers().iter().filter(|it| it.grade.range.is_some());
    1.0 + ranged.filter(|it| it.grade.reaches(it.cell, point)).count() as f32
}

/// From 1 in the middle of a cluster to 0 far from it.
fn nearness(middle: Vec2, point: Vec2) -> f32 {
    1.0 / (1.0 + middle.distance_squared(point) / (CLUSTER_RADIUS * CLUSTER_RADIUS))
}

fn point_at(map: &Map, percent: u32) -> Vec2 {
    let road = &map.roads[0];
    road.point(road.length() * percent as f32 / 100.0)
}

/// The best place for a cluster, as a percentage of the first road. Of two that are about equal,
/// the earlier wins.
fn best_cluster(map: &Map) -> u32 {
    let merit = |percent: u32| {
        let middle = point_at(map, percent);
        let pieces = pieces(map, |at, walked| nearness(middle, at) * (3.0 - walked));
        let is_near = |site: &Cell| site.centre().distance(middle) <= USUAL_RANGE;
        let sites = map.land.all(Ground::Free).filter(is_near);
        let mut merits = Vec::from_iter(sites.map(|site| coverage(&pieces, site, USUAL_RANGE)));
        merits.sort_by(|a, b| b.total_cmp(a));
        (merits.iter().take(CLUSTER_SITES).sum::<f32>(), percent)
    };
    let merits = (10..=90).step_by(10).map(merit);
    merits.max_by(|a, b| a.0.total_cmp(&b.0)).unwrap().1
}
