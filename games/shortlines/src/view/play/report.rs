//! A level as scripts and bots see it. Every point is one on the canvas, where a click hits.

use igroteka_sdk::prelude::*;

use super::target::{self, Target};
use super::timetable::{self, TimetableEntry};
use super::{Play, alarm, ending, picture};
use crate::rules::{
    Aspect, CELL, Colour, Command, Outcome, Railway, SECOND, Scenario, Stage, Station, Threat,
    Train,
};
use crate::view::scene::{self, to_screen};
use crate::view::wording;

pub fn of(play: &Play, profile: &Profile) -> Json {
    let railway = play.railway();
    let stations = railway.stations().iter().map(|it| station(railway, it));
    let trains = railway.trains().iter().map(|it| train(railway, it));
    let signals = railway.signals().iter().map(|(&post, &aspect)| {
        let Vec2 { x, y } = scene::lamp_point(post);
        json!({ "x": x, "y": y, "red": aspect == Aspect::Red, "own": railway.is_placed(post) })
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
    let mut report = json!({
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
        "hint": picture::hint(play, profile).map(|hint| hint.id),
        "land": railway.field().land.name(),
        "era": railway.figures().era.name(),
        "scenario": match play.career.stage {
            Stage::Scenario(index) => Some(Scenario::name(index)),
            Stage::Difficulty(_) | Stage::Own(_) => None,
        },
        "goals": goals(railway),
        "dangers": dangers(play),
        "loops": loops(railway),
        "timetable": Json::from_iter(timetable::entries(railway).iter().map(|it| entry(railway, it))),
        "skipping": play.is_skipping,
        "slow_down": alarm::slows_down(profile),
        "signals_left": railway.signals_left(),
        "pieces_left": railway.pieces_left(),
    });
    if railway.outcome() == Some(Outcome::Passed) {
        report["stars"] = railway.stars().into();
    }
    if ending::is_finale(&play.career) {
        report["career"] = json!(play.career.totals());
    }
    report
}

fn seconds(steps: u32) -> f32 {
    steps as f32 / SECOND as f32
}

fn goals(railway: &Railway) -> Json {
    Json::from_iter(railway.goals().into_iter().map(|progress| {
        json!({
            "id": progress.goal.feat.name(),
            "target": progress.goal.target,
            "count": progress.count,
            "met": progress.is_met(),
        })
    }))
}

fn dangers(play: &Play) -> Json {
    Json::from_iter(play.alarm.forecast().iter().map(|danger| {
        let Vec2 { x, y } = to_screen(danger.at);
        let with = match danger.threat {
            Threat::Train(other) => Some(other.0),
            Threat::Damage(_) => None,
        };
        json!({ "train": danger.train.0, "with": with, "seconds": seconds(danger.after), "x": x, "y": y })
    }))
}

fn loops(railway: &Railway) -> Json {
    Json::from_iter(railway.plan().loops.iter().map(|track| {
        let Vec2 { x, y } = to_screen(track.middle());
        json!({ "x": x, "y": y, "wagons": track.wagons() })
    }))
}

fn entry(railway: &Railway, entry: &TimetableEntry) -> Json {
    let until = |time: u32| seconds(time.saturating_sub(railway.clock()));
    match *entry {
        TimetableEntry::Waiting { from, train, .. } => json!({
            "kind": train.consist.kind.name(),
            "from": from.name(),
            "to": train.consist.to.map(Colour::name),
            "wagons": train.consist.wagons,
            "waited": seconds(train.waited),
        }),
        TimetableEntry::Booked(booking) => json!({
            "kind": booking.kind.name(),
            "from": booking.from.name(),
            "to": booking.to.name(),
            "wagons": booking.wagons,
            "in": until(booking.at),
        }),
        TimetableEntry::Rush(rush) => json!({
            "kind": rush.kind.name(),
            "from": rush.from.map(Colour::name),
            "to": rush.to.map(Colour::name),
            "trains": rush.trains_to_come(),
            "in": until(rush.begins),
        }),
    }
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
