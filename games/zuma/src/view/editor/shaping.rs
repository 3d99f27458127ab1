//! Changes to a level's tracks and positions. Each returns the changed level, or why it is refused.

use igroteka_sdk::prelude::*;

use super::handles::{self, AREA, Corner, Handle};
use crate::rules::{BALL_DIAMETER, BadTrack, King, Level, Plan, Span, Stand, Track};

/// A click this near to a track is on it. One this near to a line between corners adds a corner there.
const NEAR: f32 = 40.0;
/// The length of a tunnel or a bridge that is made by a click without a drag.
const USUAL_COVER: f32 = 5.0 * BALL_DIAMETER;
/// A track whose start is dragged to the screen's edge begins this far beyond it, with no portal.
const OFF_SCREEN: f32 = 30.0;

type Lanes = Vec<Vec<Vec2>>;

#[derive(Clone, Copy, PartialEq, Serialize, Deserialize)]
pub enum Cover {
    Tunnel,
    Bridge,
}

/// The distance along the track of its nearest point. Where it crosses itself, that is on the pass
/// nearer to the distance `near`.
pub fn nearest_along(track: &Track, point: Vec2, near: f32) -> f32 {
    const SPACING: f32 = 4.0;
    let cost = |&(along, at): &(f32, Vec2)| at.distance(point) + 0.05 * (along - near).abs();
    let nearest = track
        .points(SPACING)
        .min_by(|a, b| cost(a).total_cmp(&cost(b)));
    nearest.map_or(0.0, |(along, _)| along.floor())
}

/// The index of the track that a point is on, and how far along.
pub fn on_track(level: &Level, point: Vec2) -> Option<(usize, f32)> {
    let points = level.tracks().enumerate().flat_map(|(index, track)| {
        (track.points(4.0)).map(move |(along, at)| (index, along.floor(), at.distance(point)))
    });
    let (index, along, distance) = points.min_by(|a, b| a.2.total_cmp(&b.2))?;
    (distance <= NEAR).then_some((index, along))
}

fn build(plan: Plan) -> Result<Track, Words> {
    Track::try_from(plan).map_err(|flaw| match flaw {
        BadTrack::LaneCount => tr("editor-too-many-portals"),
        BadTrack::CornerCount { .. } | BadTrack::OutOfReach { .. } => tr("editor-corners"),
        BadTrack::Length(_) => tr("editor-length"),
        BadTrack::TooManySpans => tr("editor-too-many-covers"),
        BadTrack::Tunnel(_) | BadTrack::Bridge(_) => tr("editor-cover-in-portal"),
    })
}

fn with_plan(level: &Level, track: usize, plan: Plan) -> Result<Level, Words> {
    let mut level = level.clone();
    match track {
        0 => level.track = build(plan)?,
        _ => level.twin = Some(build(plan)?),
    }
    Ok(level)
}

/// Changes a track's corners. Its tunnels and bridges move with the corners beside them, or else
/// stay where they are on the screen. One that a portal would cut keeps its longer part.
pub fn reshape(
    level: &Level,
    track: usize,
    change: impl FnOnce(&mut Lanes),
) -> Result<Level, Words> {
    let old = level.track(track);
    let mut plan = Plan {
        lanes: old.plan().lanes.clone(),
        tunnels: Vec::new(),
        bridges: Vec::new(),
    };
    change(&mut plan.lanes);
    let new = build(plan.clone())?;
    let carry = |spans: &[Span]| {
        let carried = spans.iter().map(|span| {
            let [from, to] = [span.0, span.1].map(|along| match old.carry_to(&new, along) {
                Some(carried) => carried.round(),
                None => nearest_along(&new, old.point(along), along),
            });
            // An end that was at a portal may have moved just across it, so clamp the span to one lane.
            let middle = from.midpoint(to);
            let lane = new.lanes().iter().find(|lane| lane.contains(middle));
            lane.map_or(Span(from, to), |it| {
                Span(from.max(it.0.ceil()), to.min(it.1.floor()))
            })
        });
        Vec::from_iter(carried.filter(|&span| new.has_room_for(span)))
    };
    (plan.tunnels, plan.bridges) = (carry(old.tunnels()), carry(old.bridges()));
    with_plan(level, track, plan)
}

/// Bends the line between two corners if the point is near it, or else lengthens the nearer track.
pub fn add_corner(level: &Level, at: Vec2) -> Result<(Level, Handle), Words> {
    let (at, corners) = (AREA.nearest_to(at), handles::corners(level));
    let lines = corners
        .array_windows()
        .filter(|[_, (next, _)]| next.index > 0);
    let bends = lines.map(|[(_, from), (next, to)]| {
        let share = (at - *from).dot(*to - *from) / from.distance_squared(*to).max(1.0);
        (*next, from.lerp(*to, share.clamp(0.0, 1.0)).distance(at))
    });
    let ends = level.tracks().enumerate().map(|(track, curve)| {
        let lanes = &curve.plan().lanes;
        let (lane, index) = (lanes.len() - 1, lanes[lanes.len() - 1].len());
        (
            Corner { track, lane, index },
            NEAR + curve.end().distance(at),
        )
    });
    let is_on_track = on_track(level, at).is_some();
    let choices = bends
        .filter(|(_, distance)| is_on_track || *distance <= NEAR)
        .chain(ends);
    let nearest = choices.min_by(|a, b| a.1.total_cmp(&b.1));
    let (corner, _) = nearest.ok_or(tr("editor-corners"))?;
    let level = reshape(level, corner.track, |it| {
        it[corner.lane].insert(corner.index, at)
    })?;
    Ok((level, Handle::Corner(corner)))
}

/// Cuts the lane after the nearest corner, so that a portal joins it to the next one.
pub fn add_portal(level: &Level, at: Vec2) -> Result<Level, Words> {
    let corners = handles::corners(level).into_iter();
    let nearest = corners.min_by(|a, b| a.1.distance(at).total_cmp(&b.1.distance(at)));
    let (Corner { track, lane, index }, _) = nearest.ok_or(tr("editor-corners"))?;
    if index == 0 || index + 3 > level.track(track).plan().lanes[lane].len() {
        return Err(tr("editor-portal-at-end"));
    }
    reshape(level, track, |lanes| {
        let rest = lanes[lane].split_off(index + 1);
        lanes.insert(lane + 1, rest);
        for half in lanes[lane..=lane + 1].iter_mut().filter(|it| it.len() == 2) {
            half.insert(1, half[0].midpoint(half[1]).round());
        }
    })
}

pub fn add_cover(
    level: &Level,
    cover: Cover,
    track: usize,
    [from, to]: [f32; 2],
) -> Result<Level, Words> {
    let mut plan = level.track(track).plan().clone();
    let span = match (to - from).abs() < BALL_DIAMETER {
        true => Span(from - USUAL_COVER / 2.0, from + USUAL_COVER / 2.0),
        false => Span(from.min(to), from.max(to)),
    };
    let span = Span(
        span.0.max(0.0),
        span.1.min(level.track(track).length().floor()),
    );
    match cover {
        Cover::Tunnel => plan.tunnels.push(span),
        Cover::Bridge => plan.bridges.push(span),
    }
    with_plan(level, track, plan)
}

/// Removes the portal, the corner, or the tunnel or bridge that is at a point.
pub fn erase(level: &Level, at: Vec2) -> Result<Level, Words> {
    if let Some(Handle::Corner(Corner { track, lane, index })) = Handle::at(level, at) {
        return reshape(level, track, |lanes| {
            let is_exit = index == 0 && lane > 0;
            let is_entry = index + 1 == lanes[lane].len() && lane + 1 < lanes.len();
            if is_exit || is_entry {
                let first = lane - usize::from(is_exit);
                let rest = lanes.remove(first + 1);
                lanes[first].extend(rest);
            } else {
                lanes[lane].remove(index);
            }
        });
    }
    for (index, track) in level.tracks().enumerate() {
        let is_here = |span: &Span| {
            span.steps(NEAR / 2.0)
                .any(|it| track.point(it).distance(at) <= NEAR)
        };
        let mut plan = track.plan().clone();
        plan.tunnels.retain(|it| !is_here(it));
        plan.bridges.retain(|it| !is_here(it));
        if plan != *track.plan() {
            return with_plan(level, index, plan);
        }
    }
    Err(tr("editor-nothing-to-erase"))
}

/// The level with a handle moved to the pointer.
pub fn move_handle(handle: Handle, level: &Level, pointer: Vec2) -> Result<Level, Words> {
    let (mut moved, to) = (level.clone(), AREA.nearest_to(pointer));
    match (handle, &mut moved.stand, &mut moved.king) {
        (Handle::Corner(Corner { track, lane, index }), ..) => {
            let to = if (lane, index) == (0, 0) {
                entrance(to)
            } else {
                to
            };
            return reshape(level, track, |lanes| lanes[lane][index] = to);
        }
        (Handle::Frog, ..) => moved.frog = to,
        (Handle::Stand, Stand::Seat(at) | Stand::Rail(at), _) => *at = to,
        (Handle::KingFrom, _, Some(King { from: at, .. }))
        | (Handle::KingTo, _, Some(King { to: at, .. })) => *at = to,
        _ => {}
    }
    Ok(moved)
}

/// Where a track starts if its first corner is dragged to this point.
fn entrance(at: Vec2) -> Vec2 {
    match at {
        Vec2 { x, y } if x <= AREA.x => vec2(-OFF_SCREEN, y),
        Vec2 { x, y } if x >= AREA.right() => vec2(SCREEN.width + OFF_SCREEN, y),
        Vec2 { x, y } if y >= AREA.bottom() => vec2(x, SCREEN.height + OFF_SCREEN),
        _ => at,
    }
}
