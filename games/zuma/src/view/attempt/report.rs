//! A round as scripts and bots see it.

use igroteka_sdk::prelude::*;

use crate::rules::{BALL_DIAMETER, Ball, Mode, Outcome, Rank, Round, Stand, Track};
use crate::view::chosen_level::ChosenLevel;

pub fn of(round: &Round, chosen: &ChosenLevel) -> Json {
    let (level, frog) = (round.level(), round.frog());
    let balls = round
        .chains()
        .enumerate()
        .flat_map(|(index, (track, balls))| {
            balls.iter().map(move |ball| of_ball(ball, index, track))
        });
    let shots = round
        .shots()
        .iter()
        .map(|shot| json!({ "x": shot.at.x, "y": shot.at.y, "colour": shot.colour }));
    let mut report = json!({
        "phase": match round.outcome() {
            None => "playing",
            Some(Outcome::Won) => "won",
            Some(Outcome::Lost) => "lost",
        },
        "mode": round.mode().name(),
        "level": chosen.number(),
        "score": round.score().total(),
        "streak": round.score().streak,
        "stars": round.stars(),
        "supply": round.supply_left(),
        "speed": round.speed(),
        "ball_diameter": BALL_DIAMETER,
        "track_length": level.track.length(),
        "recharge_ticks": frog.recharge,
        "frog": { "x": frog.at.x, "y": frog.at.y, "aim": frog.aim.to_angle(), "queue": frog.queue },
        "balls": Json::from_iter(balls),
        "shots": Json::from_iter(shots),
    });
    match round.mode() {
        Mode::Classic => {}
        Mode::Adventure(difficulty) => report["difficulty"] = difficulty.name().into(),
        Mode::Endless => report["rank"] = (Rank::after(round.ticks()).0 + 1).into(),
    }
    match level.stand {
        Stand::Fixed => {}
        Stand::Seat(seat) => report["seats"] = json!([point(level.frog), point(seat)]),
        Stand::Rail(end) => report["rail"] = json!([point(level.frog), point(end)]),
    }
    if let Some(twin) = &level.twin {
        report["twin_length"] = twin.length().into();
    }
    if let Some(coin) = round.coin() {
        report["coin"] = point(coin.at);
    }
    if let Some(king) = round.king() {
        report["king"] = point(king.at());
        report["king"]["hearts"] = king.hearts.saturating_sub(king.hits).into();
        report["king"]["dazed"] = (king.dazed > 0).into();
    }
    report
}

fn point(at: Vec2) -> Json {
    json!({ "x": at.x, "y": at.y })
}

fn of_ball(ball: &Ball, track_index: usize, track: &Track) -> Json {
    let Vec2 { x, y } = ball.position(track);
    let sheltered = track.is_sheltered(ball.along);
    let mut report = json!({ "id": ball.id, "colour": ball.colour, "along": ball.along, "x": x, "y": y, "sheltered": sheltered });
    if let Some(power) = &ball.power {
        report["power"] = power.id.0.as_str().into();
    }
    if ball.is_iced {
        report["iced"] = true.into();
    }
    if track_index > 0 {
        report["twin"] = true.into();
    }
    report
}
