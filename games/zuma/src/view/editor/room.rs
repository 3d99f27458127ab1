//! Finds open ground for a new seat, twin track or king.

use igroteka_sdk::prelude::*;

use super::handles::AREA;
use crate::rules::{BALL_DIAMETER, King, Level, Plan, Track};

/// The spacing of the points that are tried.
const GRID: f32 = 20.0;
/// How far each thing reaches from its middle.
const TRACK_RADIUS: f32 = 28.0;
const MONSTER_RADIUS: f32 = 50.0;
const SEAT_RADIUS: f32 = 84.0;

/// How far from the frog a second seat lies, if there is room.
const TO_SEAT: f32 = 220.0;
const SHORTEST_TWIN: f32 = 8.0 * BALL_DIAMETER;
/// The least and the greatest length of a new king's path.
const KINGS_PATH: (f32, f32) = (80.0, 480.0);
const KINGS_HEARTS: u32 = 8;

/// The rows of a grid over the screen: each point, with the radius of the open ground around it.
struct Ground(Vec<Vec<(Vec2, f32)>>);

impl Ground {
    fn of(level: &Level) -> Self {
        let tracks = level.tracks().flat_map(|it| it.points(GRID));
        let tracks = tracks.map(|(_, at)| (at, TRACK_RADIUS));
        let monsters = level.tracks().map(|it| (it.end(), MONSTER_RADIUS));
        let kings = level.king.iter().flat_map(|king| {
            let steps = (king.from.distance(king.to) / GRID).ceil().max(1.0);
            (0..=steps as u32)
                .map(move |it| (king.from.lerp(king.to, it as f32 / steps), King::RADIUS))
        });
        let obstacles = Vec::from_iter(tracks.chain(monsters).chain(kings));
        let room = |at: Vec2| {
            let to_edge = (at - AREA.corner()).min(AREA.corner() + AREA.size() - at);
            let to_frog = level.distance_to_frog(at) - SEAT_RADIUS;
            let to_others = obstacles
                .iter()
                .map(|(it, radius)| it.distance(at) - radius);
            to_others.fold(to_edge.min_element().min(to_frog), f32::min)
        };
        let steps = |length: f32| (0..=(length / GRID) as u32).map(|it| it as f32 * GRID);
        let row = |y| Vec::from_iter(steps(SCREEN.width).map(|x| (vec2(x, y), room(vec2(x, y)))));
        Self(steps(SCREEN.height).map(row).collect())
    }

    /// The ends of the longest level or upright line that has this much room all along it.
    fn longest_line(&self, room: f32) -> Option<[Vec2; 2]> {
        let column = |x| Vec::from_iter(self.0.iter().map(|row: &Vec<_>| row[x]));
        let columns = Vec::from_iter((0..self.0[0].len()).map(column));
        let lines = columns.iter().chain(&self.0);
        let runs = lines.flat_map(|line| line.split(|(_, it)| *it < room));
        let longest = runs.max_by_key(|run| run.len())?;
        Some([longest.first()?.0, longest.last()?.0])
    }

    /// A line of at least this length for something of this radius. On a crowded level, it is the
    /// one that overlaps least.
    fn line(&self, radius: f32, length: f32) -> Option<[Vec2; 2]> {
        const CONCESSION: f32 = 6.0;
        let rooms = std::iter::successors(Some(radius), |it| Some(it - CONCESSION));
        rooms
            .take_while(|&room| room > -SEAT_RADIUS)
            .filter_map(|room| self.longest_line(room))
            .find(|[from, to]| from.distance(*to) >= length)
    }
}

/// The roomiest place for a seat. Of several, it is the one nearest to its usual place by the frog.
pub fn for_seat(level: &Level) -> Vec2 {
    let inwards = (SCREEN.centre().x - level.frog.x).signum();
    let usual = level.frog + Vec2::X * inwards * TO_SEAT;
    let points = Ground::of(level).0.into_iter().flatten();
    let best = points.max_by(|(a, room_a), (b, room_b)| {
        let by_room = room_a.min(SEAT_RADIUS).total_cmp(&room_b.min(SEAT_RADIUS));
        by_room.then(b.distance(usual).total_cmp(&a.distance(usual)))
    });
    best.map_or(usual, |(at, _)| at)
}

pub fn for_twin(level: &Level) -> Option<Track> {
    let [from, to] = Ground::of(level).line(MONSTER_RADIUS, SHORTEST_TWIN)?;
    let plan = Plan {
        lanes: vec![vec![from, from.midpoint(to), to]],
        tunnels: Vec::new(),
        bridges: Vec::new(),
    };
    Track::try_from(plan).ok()
}

pub fn for_king(level: &Level) -> Option<King> {
    let [from, to] = Ground::of(level).line(King::RADIUS, KINGS_PATH.0)?;
    let (middle, half) = (
        from.midpoint(to),
        (to - from).clamp_length_max(KINGS_PATH.1) / 2.0,
    );
    Some(King::new(
        (middle - half).round(),
        (middle + half).round(),
        KINGS_HEARTS,
    ))
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::rules::{Frog, STAGES, STAGES_PER_LAND};
    use crate::view::editor::NEW_TRACK;

    #[test]
    fn a_new_seat_twin_and_king_keep_off_the_track_in_each_land() {
        let stages = STAGES.iter().step_by(STAGES_PER_LAND).map(|it| &it.level);
        for level in stages.chain([&*NEW_TRACK]) {
            let is_clear = |at, radius| level.track.distance_to(at) >= radius + TRACK_RADIUS / 2.0;
            let (twin, king) = (for_twin(level).unwrap(), for_king(level).unwrap());
            assert!(twin.points(GRID).all(|(_, at)| is_clear(at, TRACK_RADIUS)));
            assert!(
                [king.from, king.at(), king.to]
                    .into_iter()
                    .all(|at| is_clear(at, King::RADIUS))
            );
            assert!(is_clear(for_seat(level), Frog::REACH));
        }
    }
}
