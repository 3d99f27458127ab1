//! A level as scripts and bots see it. Every point is one on the canvas, where a click hits.

use igroteka_sdk::prelude::*;

use super::target::{self, Target};
use super::{Play, hints};
use crate::rules::{
    Aspect, CELL, Colour, Command, Outcome, Railway, SECOND, Stage, Station, Train,
};
use crate::view::scene::{self, to_screen};
use crate::view::wording;

pub fn of(play: &Play, profile: &Profile) -> Json {
    let railway = play.railway();
    let stations = railway.stations().iter().map(|it| station(railway, it));
    let trains = railway.trains().iter().map(|it| train(railway, it));
    let signals = railway.signals().iter().map(|(&post, &aspect)| {
        let Vec2 { x, y } = scene::lamp_point(post);
        json!({ "x": x, "y": y, "red": aspect == Aspect::Red })
    });
    let switches = railway.track().switches().map(|leg| {
        let Vec2 { x, y } = to_screen(leg.cell().centre());
        let locked = railway.check(&Command::Throw(leg.cell())).is_err();
        json!({ "x": x, "y": y, "set": scene::piece_name(leg.rail.piece), "locked": locked })
    });
    let damage = railway.damage().iter().map(|rail| {
        let Vec2 { x, y } = to_screen(rail.middle());
        json!({ "x": x, "y": y })
    });
    json!({
        "phase": match railway.outcome() {
            None => "playing",
            Some(Outcome::Passed) => "won",
            Some(Outcome::Lost) => "lost",
        },
        "level": play.career.level,
        "difficulty": match play.career.stage {
            Stage::Difficulty(difficulty) => Some(difficulty),
            Stage::Own(_) | Stage::Scenario(_) => None,
        },
        "year": railway.year(),
        "clock": railway.clock(),
        "score": railway.score(),
        "mode": play.mode.name(),
        "speed": play.pace.steps(),
        "stations": Json::from_iter(stations),
        "trains": Json::from_iter(trains),
        "signals": Json::from_iter(signals),
        "switches": Json::from_iter(switches),
        "damage": Json::from_iter(damage),
        "pieces": railway.track().rails().count(),
        "refusal": play.sparks.refusal().map(|it| wording::refusal(it).to_string()),
        "hint": hints::current(railway, play.mode, profile).map(|hint| hint.id),
    })
}

fn station(railway: &Railway, station: &Station) -> Json {
    let site = railway.site(station);
    let destinations = station.flags().into_iter().map(|(it, _)| it.consist.to);
    let (flags, points): (Vec<_>, Vec<_>) = destinations
        .map(|to| {
            let point = Target::Flag(station.colour, to).point(railway);
            (to.map_or("black", Colour::name), point)
        })
        .unzip();
    json!({
        "colour": station.colour.name(),
        "master": scene::master_rect(site).centre(),
        "stub": to_screen(site.end().point()),
        "flags": flags,
        "flag_points": points,
    })
}

fn train(railway: &Railway, train: &Train) -> Json {
    let Vec2 { x, y } = target::engine_point(train);
    json!({
        "id": train.id().0,
        "kind": train.consist.kind.name(),
        "wagons": train.consist.wagons,
        "to": train.consist.to.map(Colour::name),
        "speed": train.speed as f32 * SECOND as f32 / CELL as f32,
        "x": x,
        "y": y,
        "backwards": train.backwards,
        "waits": wording::wait(railway, train).map(|cause| cause.to_string()),
    })
}
