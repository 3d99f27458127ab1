//! A battle as scripts and bots see it. Every point is one on the canvas.

use igroteka_sdk::prelude::*;

use super::{FIELD, Play, hints};
use crate::rules::{Outcome, TowerKind};

pub fn of(play: &Play, profile: &Profile) -> Json {
    let (battle, map) = (&play.battle, play.battle.map());
    let on_canvas = |point: Vec2| FIELD.corner() + point;
    let towers = battle.towers().iter().map(|tower| {
        let (Vec2 { x, y }, grade) = (on_canvas(tower.cell.centre()), battle.grade(tower));
        json!({
            "id": tower.id, "kind": tower.kind, "x": x, "y": y,
            // Lightning has none. The canvas's diagonal reaches as far, and is a number.
            "range": grade.range.map_or(SCREEN.size().length().ceil() as u32, |it| it.0),
            "level": tower.level + 1, "aim": tower.aim.name(),
            "damage": grade.damage, "reload_ticks": grade.reload,
        })
    });
    let units = battle.units().iter().map(|unit| {
        let Vec2 { x, y } = on_canvas(unit.at);
        json!({
            "id": unit.id, "kind": unit.kind, "x": x, "y": y, "health": unit.health,
            "speed": unit.speed(map.figures.minimum_speed.0), "price": unit.breed.price,
            "along": unit.along, "shield": unit.shield(),
            "poisoned": unit.poison.is_some(), "held": unit.is_held(), "frozen": unit.frozen,
        })
    });
    let prices = TowerKind::ALL.map(|kind| (kind.name(), json!(map.grades(kind)[0].price)));
    json!({
        "phase": match battle.outcome() {
            None => "playing",
            Some(Outcome::Won { .. }) => "won",
            Some(Outcome::Lost) => "lost",
        },
        "difficulty": battle.difficulty().name(),
        "gold": battle.gold(),
        "lives": battle.lives(),
        "kills": battle.tally().kills,
        "wave": battle.wave(),
        "waves": map.waves.len(),
        "creatures_left": battle.creatures_left(),
        "next_wave": battle.next_wave(),
        "speed": play.pace.steps(),
        "prices": Json::from_iter(prices),
        "road": Vec::from_iter(map.road.points().map(on_canvas)),
        "sites": Vec::from_iter(battle.sites().map(|cell| on_canvas(cell.centre()))),
        "towers": Json::from_iter(towers),
        "units": Json::from_iter(units),
        "remark": play.sparks.remark().map(Words::to_string),
        "hint": hints::current(play, profile).map(|hint| hint.id),
    })
}
