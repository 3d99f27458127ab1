//! A round as scripts and bots see it.

use igroteka_sdk::prelude::*;

use crate::rules::{BALL_DIAMETER, Outcome, Round};

pub fn of(round: &Round, index: usize) -> Json {
    let (track, frog) = (&round.level().track, round.frog());
    let balls = round.balls().iter().map(|ball| {
        let Vec2 { x, y } = ball.position(track);
        let sheltered = track.is_sheltered(ball.along);
        json!({ "id": ball.id, "colour": ball.colour, "along": ball.along, "x": x, "y": y, "sheltered": sheltered })
    });
    let shots = round
        .shots()
        .iter()
        .map(|shot| json!({ "x": shot.at.x, "y": shot.at.y, "colour": shot.colour }));
    json!({
        "phase": match round.outcome() {
            None => "playing",
            Some(Outcome::Won { .. }) => "won",
            Some(Outcome::Lost) => "lost",
        },
        "level": index + 1,
        "score": round.score(),
        "supply": round.supply_left(),
        "ball_diameter": BALL_DIAMETER,
        "track_length": track.length(),
        "recharge_ticks": frog.recharge,
        "frog": { "x": frog.at.x, "y": frog.at.y, "aim": frog.aim.to_angle(), "queue": frog.queue },
        "balls": Json::from_iter(balls),
        "shots": Json::from_iter(shots),
    })
}
