//! The curve that the chain follows, measured by its arc length.

use std::fmt;
use std::ops::RangeInclusive;

use igroteka_sdk::{Rect, SCREEN, Vec2};
use serde::{Deserialize, Serialize, Serializer};

use super::BALL_DIAMETER;

pub const LANES: RangeInclusive<usize> = 1..=8;
pub const CORNERS: RangeInclusive<usize> = 3..=200;
pub const LENGTH: RangeInclusive<f32> = 300.0..=30_000.0;
pub const MOST_SPANS: usize = 16;
/// How far off the screen a corner may be.
pub const MARGIN: f32 = 100.0;
const REACH: Rect = SCREEN.inset(-MARGIN);
const SAMPLES_PER_CORNER: u32 = 24;

/// A stretch of the track, from one distance along it to another.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub struct Span(pub f32, pub f32);

impl Span {
    pub fn contains(self, along: f32) -> bool {
        (self.0..=self.1).contains(&along)
    }

    pub fn length(self) -> f32 {
        self.1 - self.0
    }

    /// Evenly spaced distances from end to end, at most `spacing` apart.
    pub fn steps(self, spacing: f32) -> impl Iterator<Item = f32> + Clone {
        let count = (self.length() / spacing).ceil().max(1.0) as u32;
        (0..=count).map(move |step| self.0 + self.length() * step as f32 / count as f32)
    }
}

/// A track as a level file gives it, and as a save holds it.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Plan {
    /// Each lane is a line of corners, which are rounded off. A portal joins each to the next.
    pub lanes: Vec<Vec<Vec2>>,
    #[serde(default)]
    pub tunnels: Vec<Span>,
    #[serde(default)]
    pub bridges: Vec<Span>,
}

/// Why a plan makes no track. Lanes, corners, tunnels and bridges are given by their indices.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum BadTrack {
    LaneCount,
    CornerCount {
        lane: usize,
    },
    OutOfReach {
        lane: usize,
        corner: usize,
    },
    Length(f32),
    TooManySpans,
    /// The tunnel runs backwards or leaves its lane.
    Tunnel(usize),
    Bridge(usize),
}

/// Shown only for a damaged save. A mistake in a level file gets a translated message.
impl fmt::Display for BadTrack {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        write!(out, "the track cannot be played: {self:?}")
    }
}

#[derive(Clone, Debug, Deserialize)]
#[serde(try_from = "Plan")]
pub struct Track {
    plan: Plan,
    lanes: Vec<Span>,
    /// Points with their distances along. At a portal, two in a row have the same distance.
    samples: Vec<(f32, Vec2)>,
}

impl Serialize for Track {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        self.plan.serialize(serializer)
    }
}

impl TryFrom<Plan> for Track {
    type Error = BadTrack;

    fn try_from(plan: Plan) -> Result<Self, BadTrack> {
        plan.check_size()?;
        let (mut lanes, mut samples, mut along) = (Vec::new(), Vec::new(), 0.0);
        for corners in &plan.lanes {
            let (start, mut previous) = (along, corners[0]);
            for point in round_off(corners) {
                along += point.distance(previous);
                samples.push((along, point));
                previous = point;
            }
            lanes.push(Span(start, along));
        }
        if !LENGTH.contains(&along) {
            return Err(BadTrack::Length(along));
        }
        let track = Self {
            plan,
            lanes,
            samples,
        };
        let misfit = |spans: &[Span]| spans.iter().position(|&it| !track.has_room_for(it));
        match (misfit(track.tunnels()), misfit(track.bridges())) {
            (Some(index), _) => Err(BadTrack::Tunnel(index)),
            (None, Some(index)) => Err(BadTrack::Bridge(index)),
            (None, None) => Ok(track),
        }
    }
}

impl Plan {
    fn check_size(&self) -> Result<(), BadTrack> {
        if !LANES.contains(&self.lanes.len()) {
            return Err(BadTrack::LaneCount);
        }
        for (lane, corners) in self.lanes.iter().enumerate() {
            if !CORNERS.contains(&corners.len()) {
                return Err(BadTrack::CornerCount { lane });
            }
            if let Some(corner) = corners.iter().position(|&at| !REACH.contains(at)) {
                return Err(BadTrack::OutOfReach { lane, corner });
            }
        }
        if self.tunnels.len() + self.bridges.len() > MOST_SPANS {
            return Err(BadTrack::TooManySpans);
        }
        Ok(())
    }
}

/// A quadratic B-spline: each corner becomes a curve between the middles of its two edges.
fn round_off(corners: &[Vec2]) -> impl Iterator<Item = Vec2> {
    let last = corners.len() - 3;
    let curves =
        corners
            .array_windows()
            .enumerate()
            .flat_map(move |(index, &[before, corner, after])| {
                let from = if index == 0 {
                    before
                } else {
                    before.midpoint(corner)
                };
                let to = if index == last {
                    after
                } else {
                    corner.midpoint(after)
                };
                (1..=SAMPLES_PER_CORNER).map(move |step| {
                    let share = step as f32 / SAMPLES_PER_CORNER as f32;
                    from.lerp(corner, share).lerp(corner.lerp(to, share), share)
                })
            });
    std::iter::once(corners[0]).chain(curves)
}

impl Track {
    pub fn length(&self) -> f32 {
        self.lanes.last().map_or(0.0, |lane| lane.1)
    }

    pub fn plan(&self) -> &Plan {
        &self.plan
    }

    /// Whether a tunnel or a bridge here would run forwards, and stay within one lane.
    pub fn has_room_for(&self, span: Span) -> bool {
        let holds = |lane: &Span| lane.contains(span.0) && lane.contains(span.1);
        span.length() > 0.0 && self.lanes.iter().any(holds)
    }

    /// Where the monster is.
    pub fn end(&self) -> Vec2 {
        self.point(self.length())
    }

    /// The distance along, and the point there, about every `spacing` from the start to the end.
    pub fn points(&self, spacing: f32) -> impl Iterator<Item = (f32, Vec2)> {
        let steps = Span(0.0, self.length()).steps(spacing);
        steps.map(|along| (along, self.point(along)))
    }

    /// The distance from a point to the track's centre line, to within a few pixels.
    pub fn distance_to(&self, point: Vec2) -> f32 {
        let distances = self.points(BALL_DIAMETER / 3.0);
        distances.fold(f32::MAX, |least, (_, it)| least.min(it.distance(point)))
    }

    pub fn lanes(&self) -> &[Span] {
        &self.lanes
    }

    pub fn tunnels(&self) -> &[Span] {
        &self.plan.tunnels
    }

    pub fn bridges(&self) -> &[Span] {
        &self.plan.bridges
    }

    /// The point at a distance along, or the nearer end. At a portal it is the far side.
    pub fn point(&self, along: f32) -> Vec2 {
        let [(start, from), (end, to)] = self.chord(along);
        if along >= end {
            to
        } else {
            from.lerp(to, ((along - start) / (end - start)).max(0.0))
        }
    }

    /// The direction of travel.
    pub fn heading(&self, along: f32) -> Vec2 {
        let [(_, from), (_, to)] = self.chord(along);
        (to - from).normalize_or(Vec2::X)
    }

    fn chord(&self, along: f32) -> [(f32, Vec2); 2] {
        let next = self.next_sample(along);
        [self.samples[next - 1], self.samples[next]]
    }

    fn next_sample(&self, along: f32) -> usize {
        let next = self
            .samples
            .partition_point(|(reached, _)| *reached <= along);
        next.clamp(1, self.samples.len() - 1)
    }

    /// Maps a distance along this track to the same spot on `other`, which has the same corners in
    /// other places. `None` if the numbers of corners differ.
    pub fn carry_to(&self, other: &Self, along: f32) -> Option<f32> {
        let [ours, theirs] = [self, other].map(|it| it.plan.lanes.iter().map(Vec::len));
        let next = self.next_sample(along);
        ours.eq(theirs).then(|| {
            let [from, to] =
                [self, other].map(|it| Span(it.samples[next - 1].0, it.samples[next].0));
            to.0 + to.length() * (along - from.0) / from.length().max(f32::EPSILON)
        })
    }

    /// Whether any part of a ball here is on a bridge.
    pub fn is_raised(&self, along: f32) -> bool {
        let with_ramps = |bridge: &Span| Span(bridge.0 - BALL_DIAMETER, bridge.1 + BALL_DIAMETER);
        self.bridges()
            .iter()
            .any(|bridge| with_ramps(bridge).contains(along))
    }

    /// Whether a ball here is before the start, in a tunnel or under a bridge, where no shot hits it.
    pub fn is_sheltered(&self, along: f32) -> bool {
        let under = |bridge: &Span| {
            let here = self.point(along);
            let mut deck = bridge
                .steps(BALL_DIAMETER / 2.0)
                .map(|along| self.point(along));
            deck.any(|point| point.distance(here) < BALL_DIAMETER)
        };
        along < 0.0
            || self.tunnels().iter().any(|tunnel| tunnel.contains(along))
            || (!self.is_raised(along) && self.bridges().iter().any(under))
    }
}

#[cfg(test)]
pub mod tests {
    use igroteka_sdk::vec2;

    use super::*;

    pub fn plan(lanes: &[&[(f32, f32)]]) -> Plan {
        let lanes = lanes
            .iter()
            .map(|lane| lane.iter().copied().map(Vec2::from).collect());
        Plan {
            lanes: lanes.collect(),
            tunnels: Vec::new(),
            bridges: Vec::new(),
        }
    }

    /// From left to right at `y` = 100, so that `along` equals `x`.
    pub const STRAIGHT: &[(f32, f32)] = &[(0.0, 100.0), (600.0, 100.0), (1200.0, 100.0)];

    #[test]
    fn distance_is_measured_along_the_curve_however_the_corners_are_spaced() {
        let bent = plan(&[&[
            (0.0, 0.0),
            (50.0, 0.0),
            (900.0, 0.0),
            (900.0, 600.0),
            (100.0, 600.0),
        ]]);
        let track = Track::try_from(bent).unwrap();
        for step in 1..(track.length() / 10.0) as u32 {
            let along = step as f32 * 10.0;
            let stride = track.point(along).distance(track.point(along - 10.0));
            assert!((stride - 10.0).abs() < 0.05, "{stride} at {along}");
        }
        assert_eq!(track.point(track.length()), vec2(100.0, 600.0));
    }

    #[test]
    fn a_span_is_cut_into_even_steps() {
        assert!(Span(10.0, 40.0).steps(12.0).eq([10.0, 20.0, 30.0, 40.0]));
    }

    #[test]
    fn the_heading_follows_the_track() {
        let track =
            Track::try_from(plan(&[&[(900.0, 0.0), (900.0, 600.0), (100.0, 600.0)]])).unwrap();
        assert!(track.heading(0.0).abs_diff_eq(Vec2::Y, 0.05));
        assert!(track.heading(track.length()).abs_diff_eq(Vec2::NEG_X, 0.05));
    }

    #[test]
    fn a_portal_joins_two_lanes_and_has_no_length() {
        let second: &[_] = &[(0.0, 500.0), (100.0, 500.0), (200.0, 500.0)];
        let track = Track::try_from(plan(&[STRAIGHT, second])).unwrap();
        assert!((track.length() - 1400.0).abs() < 0.01);
        assert!(track.point(1199.0).abs_diff_eq(vec2(1199.0, 100.0), 0.01));
        assert!(track.point(1201.0).abs_diff_eq(vec2(1.0, 500.0), 0.01));
    }

    #[test]
    fn where_the_track_crosses_itself_only_the_lower_pass_is_sheltered() {
        let across: &[_] = &[(600.0, 0.0), (600.0, 300.0), (600.0, 600.0)];
        let plan = Plan {
            bridges: vec![Span(1220.0, 1400.0)],
            ..plan(&[STRAIGHT, across])
        };
        let track = Track::try_from(plan).unwrap();
        let sheltered = [540.0, 600.0, 660.0, 1300.0].map(|along| track.is_sheltered(along));
        assert_eq!(sheltered, [false, true, false, false]);
        let raised = [1170.0, 1190.0, 1430.0, 1450.0].map(|along| track.is_raised(along));
        assert_eq!(raised, [false, true, true, false]);
    }

    #[test]
    fn a_track_that_cannot_be_played_is_refused_with_the_cause() {
        let refusal = |plan| Track::try_from(plan).unwrap_err();
        assert_eq!(refusal(plan(&[])), BadTrack::LaneCount);
        assert_eq!(
            refusal(plan(&[&STRAIGHT[..2]])),
            BadTrack::CornerCount { lane: 0 }
        );
        assert_eq!(refusal(plan(&[&[(8.0, 8.0); 3]])), BadTrack::Length(0.0));
        assert_eq!(
            refusal(plan(&[&[(0.0, 9e9); 3]])),
            BadTrack::OutOfReach { lane: 0, corner: 0 }
        );
        let (tunnels, bridges) = (vec![Span(1.0, 2.0); 9], vec![Span(1.0, 2.0); 8]);
        assert_eq!(
            refusal(Plan {
                tunnels,
                bridges,
                ..plan(&[STRAIGHT])
            }),
            BadTrack::TooManySpans
        );
        for span in [Span(400.0, 400.0), Span(500.0, 400.0), Span(1100.0, 1300.0)] {
            let plan = Plan {
                tunnels: vec![span],
                ..plan(&[STRAIGHT])
            };
            assert_eq!(refusal(plan), BadTrack::Tunnel(0));
        }
    }
}
