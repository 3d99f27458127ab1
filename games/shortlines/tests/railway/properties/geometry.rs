//! Trains and track as shapes on the ground, which is not how the rules reckon with them.

use igroteka_sdk::Vec2;
use shortlines::rules::{Cell, Colour, Rail, Railway, Train};

/// For rounding. Every length here is in cells.
pub const SLACK: f32 = 0.002;
/// Along the rails from each bogie to the next, whether of the same vehicle or its neighbour.
pub const BOGIE_GAP: f32 = 1.0 / 3.0;
/// Along the rails from a train's end to its first bogie.
pub const OVERHANG: f32 = BOGIE_GAP / 2.0;
/// The least share of a length so short that is left of it as the chord of a curve.
pub const CHORD: f32 = 0.98;

/// From the locomotive's nose to the last wagon's end.
pub fn bogies(train: &Train) -> Vec<Vec2> {
    train.vehicles().flat_map(|it| it.bogies).collect()
}

/// From a point to the nearest bogie of these trains.
pub fn distance_to<'a>(point: Vec2, trains: impl IntoIterator<Item = &'a Train>) -> f32 {
    let bogies = trains.into_iter().flat_map(bogies);
    let distances = bogies.map(|bogie| bogie.distance(point));
    distances.fold(f32::INFINITY, f32::min)
}

pub fn is_on_rails(railway: &Railway, point: Vec2) -> bool {
    let cell = Cell::containing(point);
    let mut pieces = railway.track().pieces(cell);
    pieces.any(|piece| distance_from_rail(cell.rail(piece), point) < SLACK)
}

/// The station behind whose door the point lies, straight in.
pub fn shed_of(railway: &Railway, point: Vec2) -> Option<Colour> {
    let station = railway.stations().iter().find(|station| {
        let door = railway.site(station).mouth();
        let (inward, offset) = (door.side.outward(), point - door.point());
        offset.dot(inward) > -SLACK && offset.perp_dot(inward).abs() < SLACK
    });
    station.map(|station| station.colour)
}

/// A straight runs through its cell's centre, and an arc half a cell from one of its corners.
fn distance_from_rail(rail: Rail, point: Vec2) -> f32 {
    let [first, second] = rail.piece.sides().map(|side| side.outward());
    let offset = point - rail.cell.centre();
    if first == -second {
        offset.perp_dot(first).abs()
    } else {
        (offset.distance((first + second) / 2.0) - 0.5).abs()
    }
}
