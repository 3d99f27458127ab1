//! The sound of each event, and a round's music and the noise of its rolling balls.

use igroteka_sdk::prelude::*;

use crate::rules::{Burst, Event, Outcome, Round, Scene};

/// Each step of a combination sounds a whole tone higher, and so does each shot of a streak.
const WHOLE_TONE: f32 = 1.122;
const MOST_TONES: u32 = 6;
/// A streak gets its sound and its caption from this many shots on.
pub const SHORTEST_STREAK: u32 = 3;
/// The music's danger layer begins this many seconds before the chain would arrive, and is at full
/// volume after this share of that time.
const TENSION: (f32, f32) = (24.0, 2.0 / 3.0);
/// The rolling noise is at full volume with this many balls, and at its normal pitch at this speed.
const LONG_CHAIN: f32 = 50.0;
const USUAL_SPEED: f32 = 48.0;
const ROLLING_PITCH: (f32, f32) = (0.4, 2.0);

pub fn play(event: &Event, round: &Round, effects: &mut Effects) {
    let frog = round.frog().at;
    match event {
        Event::Shot => effects.at(frog).sound("shoot"),
        Event::Cycled => effects.at(frog).sound("cycle"),
        Event::Replaced => effects.at(frog).sound("replace"),
        Event::Recharged => effects.at(frog).sound("recharged"),
        Event::Hopped(_) => effects.at(frog).sound("hop"),
        Event::Stuck(at) => effects.at(*at).sound("stick"),
        Event::Cleared(burst) => play_burst(burst, effects),
        Event::Cracked(at) => effects.at(*at).sound("crack"),
        Event::Snapped(at) => effects.at(*at).sound("snap"),
        Event::Rushed => effects.sound("rush"),
        Event::Rumbled => effects.sound("rumble"),
        Event::Erupted => effects.sound("eruption"),
        Event::PowerAppeared(_, at) => effects.at(*at).sound("power-appears"),
        Event::PowerFired(power, at) => effects.at(*at).sound(&power.asset()),
        Event::CoinAppeared(at) => effects.at(*at).sound("coin-appears"),
        Event::CoinTaken(at) => effects.at(*at).sound("coin"),
        Event::KingHit(at) => effects.at(*at).sound("king-hit"),
        Event::Promoted(_) => effects.sound("rank"),
        Event::Ended(Outcome::Won) => effects.sound("win"),
        Event::Ended(Outcome::Lost) => effects.sound("lose"),
        Event::Painted(..) | Event::Shown(..) => {}
    }
}

fn play_burst(burst: &Burst, effects: &mut Effects) {
    let at = middle(burst.balls.iter().map(|(at, _)| *at));
    let raised = |tones: u32| (0..tones.min(MOST_TONES)).fold(1.0, |it, _| it * WHOLE_TONE);
    effects.at(at).sound("burst");
    if let Some(tones) = burst.step.checked_sub(2) {
        effects.at(at).sound_at_pitch("combination", raised(tones));
    }
    if let Some(tones) = burst.streak.checked_sub(SHORTEST_STREAK) {
        effects.at(at).sound_at_pitch("streak", raised(tones));
    }
    if burst.gaps > 0 {
        effects.at(at).sound("gap");
    }
}

/// Sets the music and the ambience. Both stop at the end, so that the closing jingle is heard.
pub fn declare(round: &Round, sounds: &mut Soundscape) {
    if round.outcome().is_some() {
        return;
    }
    sounds.music(match round.level().scene.land().scene() {
        _ if round.king().is_some() => "king",
        Scene::Marsh => "pond",
        Scene::Dunes | Scene::Caves | Scene::Space => "temple",
        Scene::Crater => "king",
        _ => "voyage",
    });
    let tension = round.nearness_within(TENSION.0) / TENSION.1;
    sounds.layer("danger", tension.min(1.0));

    let rolling = round.balls().filter(|(_, ball)| ball.along >= 0.0);
    let count = rolling.clone().count() as f32;
    if let Some(at) = middle(rolling.map(|(track, ball)| ball.position(track))) {
        let rumble = sounds.ambience("rolling", (count / LONG_CHAIN).min(1.0).sqrt());
        let pitch = (round.speed().abs() / USUAL_SPEED).sqrt();
        rumble
            .pitch(pitch.clamp(ROLLING_PITCH.0, ROLLING_PITCH.1))
            .at(at);
    }
}

fn middle(points: impl Iterator<Item = Vec2>) -> Option<Vec2> {
    let (sum, count) = points.fold((Vec2::ZERO, 0.0), |(sum, count), it| {
        (sum + it, count + 1.0)
    });
    (count > 0.0).then(|| sum / count)
}
