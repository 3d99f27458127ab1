//! The sound of each event, and the music and the rolling that go with a round.

use igroteka_sdk::prelude::*;

use crate::rules::{BALL_DIAMETER, Event, Outcome, Round};

/// The levels take these in turn.
const PIECES: [&str; 2] = ["pond", "temple"];
/// Each step of a combination sounds a whole tone higher.
const WHOLE_TONE: f32 = 1.122;
/// The drums come in, and reach their full level, this many seconds before the chain would arrive.
const DRUMS: (f32, f32) = (24.0, 8.0);
/// The rolling is at its full level with this many balls, and at its own pitch at this speed.
const LONG_CHAIN: f32 = 50.0;
const USUAL_SPEED: f32 = 48.0;

pub fn play(event: &Event, round: &Round, effects: &mut Effects) {
    let frog = round.frog().at;
    match event {
        Event::Shot => effects.at(frog).sound("shoot"),
        Event::Cycled => effects.at(frog).sound("cycle"),
        Event::Replaced => effects.at(frog).sound("replace"),
        Event::Recharged => effects.at(frog).sound("recharged"),
        Event::Stuck(at) => effects.at(*at).sound("stick"),
        Event::Cleared { step, places, .. } => {
            let at = middle(places.iter().copied());
            effects.at(at).sound("burst");
            if let 2.. = step {
                let pitch = (2..*step).fold(1.0, |pitch, _| pitch * WHOLE_TONE);
                effects.at(at).sound_at_pitch("combination", pitch);
            }
        }
        Event::Ended(Outcome::Won { .. }) => effects.sound("win"),
        Event::Ended(Outcome::Lost) => effects.sound("lose"),
    }
}

/// `index` is the level's place in the list. A round that is over leaves the air to its sting.
pub fn declare(round: &Round, index: usize, sounds: &mut Soundscape) {
    if round.outcome().is_some() {
        return;
    }
    sounds.music(PIECES[index % PIECES.len()]);
    let nearness = f32::inverse_lerp(DRUMS.0, DRUMS.1, round.seconds_left());
    sounds.layer("danger", nearness.clamp(0.0, 1.0));

    let (level, balls) = (round.level(), round.balls());
    let rolling = balls.iter().filter(|ball| ball.along > -BALL_DIAMETER);
    let count = rolling.clone().count() as f32;
    if let Some(at) = middle(rolling.map(|ball| ball.position(&level.track))) {
        let rumble = sounds.ambience("rolling", (count / LONG_CHAIN).min(1.0).sqrt());
        rumble.pitch((level.speed / USUAL_SPEED).sqrt()).at(at);
    }
}

fn middle(points: impl Iterator<Item = Vec2>) -> Option<Vec2> {
    let (sum, count) = points.fold((Vec2::ZERO, 0.0), |(sum, count), it| {
        (sum + it, count + 1.0)
    });
    (count > 0.0).then(|| sum / count)
}
