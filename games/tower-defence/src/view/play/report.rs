//! A battle as scripts and bots see it. Every point is one on the canvas.

use igroteka_sdk::prelude::*;

use super::{FIELD, Play, hints};
use crate::rules::{Mode, Model, Outcome, Road, Spell};

pub fn of(play: &Play, profile: &Profile) -> Json {
    let (battle, map) = (&play.battle, play.battle.map());
    let on_canvas = |point: Vec2| FIELD.corner() + point;
    let towers = battle.towers().iter().map(|tower| {
        let (Vec2 { x, y }, grade) = (on_canvas(tower.cell.centre()), tower.grade);
        let Model { kind, rank } = tower.model;
        json!({
            "id": tower.id, "kind": kind, "x": x, "y": y,
            // Lightning has no range, so the canvas's diagonal stands in to keep this a number.
            "range": grade.range.map_or(SCREEN.size().length().ceil() as u32, |it| it.0),
            "level": rank.number(), "branch": map.kinds.towers[&kind].branch(rank).map(|it| it.id),
            "aim": tower.aim.name(), "damage": grade.damage, "reload_ticks": grade.reload,
            "feats": tower.feats, "refund": battle.refund(tower),
            "silenced": tower.silenced > 0, "hastened": tower.hastened > 0,
        })
    });
    let units = battle.units().iter().map(|unit| {
        let Vec2 { x, y } = on_canvas(unit.at);
        json!({
            "id": unit.id, "kind": unit.kind, "x": x, "y": y, "health": unit.health,
            "speed": unit.speed(map.figures.minimum_speed.0), "price": unit.breed.price,
            "along": unit.along, "boss": unit.breed.boss, "shield": unit.shield(),
            "poisoned": unit.poison.is_some(), "held": unit.is_held(), "frozen": unit.frozen,
        })
    });
    let price = |kind| Some(battle.grade(Model::new(kind))?.price.0);
    let prices = map.kinds.shop().map(|kind| (kind, price(kind)));
    let cooldowns = Spell::ALL.map(|spell| (spell.name(), battle.cooldown(spell)));
    let line = |road: &Road| Vec::from_iter(road.points().map(on_canvas));
    let is_endless = battle.mode() == Mode::Endless;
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
        "waves": (!is_endless).then_some(map.waves.len()),
        "endless": is_endless,
        "creatures_left": battle.creatures_left(),
        "next_wave": battle.next_wave(),
        "speed": play.pace.steps(),
        "prices": Json::from_iter(prices),
        "cooldowns": Json::from_iter(cooldowns),
        "early_bonus": battle.early_bonus(),
        "road": map.roads.first().map(line),
        "roads": Vec::from_iter(map.roads.iter().map(line)),
        "sites": Vec::from_iter(battle.sites().map(|cell| on_canvas(cell.centre()))),
        "towers": Json::from_iter(towers),
        "units": Json::from_iter(units),
        "remark": play.sparks.remark().map(Words::to_string),
        "hint": hints::current(play, profile).map(|hint| hint.id),
    })
}
