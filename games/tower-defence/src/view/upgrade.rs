//! Brings the states of earlier versions up to date.

use igroteka_sdk::prelude::*;
use igroteka_sdk::state::Tree;

/// Turns a state of this version into one of the next.
pub fn from(version: u32, state: &mut Tree) -> Result<()> {
    match version {
        1 => from_version_1(state),
        _ => from_version_2(state),
    }
}

/// Version 1 had screens of its own.
fn from_version_1(state: &mut Tree) -> Result<()> {
    const CARDS_TO_A_PAGE: usize = 3;
    let (menu, help) = (json!({ "name": "menu" }), json!({ "name": "help" }));
    let pages = match state.variant("screen")? {
        "Play" => json!([]),
        "Help" if state.get("screen.Help.from_play")? => json!([help]),
        "Help" => json!([menu, help]),
        "Maps" => {
            let page = state.get::<usize>("screen.Maps.first")? / CARDS_TO_A_PAGE;
            json!([menu, { "name": "maps", "pager": page }])
        }
        _ => json!([menu]),
    };
    state.set("pages", pages)?;
    state.set("lobby", json!({ "common": null }))?;
    if state.has("play") {
        state.set("play.map", map_tag(state)?)?;
    }
    Ok(())
}

fn map_tag(state: &Tree) -> Result<Json> {
    let name: String = state.get("play.name.text")?;
    let id = name.to_lowercase();
    Ok(match state.get("play.name.is_built_in")? {
        true => json!({ "title": tr(format!("map-{name}")), "id": id }),
        false => json!({ "title": Words::from(name), "id": format!("own/{id}") }),
    })
}

/// Version 2 had one road and no spells, and its towers' attacks were fixed in the code. An
/// upgraded battle keeps its own figures, and so has no branches.
fn from_version_2(state: &mut Tree) -> Result<()> {
    state.set("lobby.common", json!({ "seed": 0 }))?;
    if !state.has("play") {
        return Ok(());
    }
    state.for_each("play.sparks", |spark| match spark.variant("what")? {
        "Hit" => spark.set(
            "what.Hit",
            format!("hit-{}", spark.get::<String>("what.Hit")?),
        ),
        _ => Ok(()),
    })?;
    let mut battle: Tree = state.get("play.battle")?;
    upgrade_units(&mut battle)?;
    upgrade_towers(&mut battle)?;
    upgrade_map(&mut battle)?;
    state.set("play.battle", battle)
}

fn upgrade_units(battle: &mut Tree) -> Result<()> {
    let road: Vec<(f32, Vec2)> = battle.get("map.road")?;
    let length = road.last().map_or(0.0, |&(along, _)| along);
    let wave = battle.get::<usize>("wave")?.saturating_sub(1);
    battle.for_each("units", |unit| {
        unit.set("wave", wave)?;
        unit.set("to_go", length - unit.get::<f32>("along")?)
    })
}

fn upgrade_towers(battle: &mut Tree) -> Result<()> {
    let kinds: Tree = battle.get("map.towers")?;
    let has_met_wave = battle.get::<usize>("wave")? > 0;
    battle.for_each("towers", |tower| {
        let (kind, level): (String, usize) = (tower.take("kind")?, tower.take("level")?);
        let grade: Tree = kinds.get(&format!("{kind}.levels.{level}"))?;
        let price = |level| kinds.get::<u32>(&format!("{kind}.levels.{level}.price"));
        let prices = Result::<Vec<_>>::from_iter((0..=level).map(price))?;
        tower.set("paid", prices.into_iter().fold(0, u32::saturating_add))?;
        tower.set("model", json!({ "kind": kind, "rank": { "Level": level } }))?;
        tower.set("grade", grade)?;
        tower.set("has_met_wave", has_met_wave)
    })?;
    battle.for_each("missiles", |missile| {
        let kind: String = missile.take("kind")?;
        let speed: u32 = kinds.get(&format!("{kind}.missile_speed"))?;
        // No tower has the id 0, and a missile of any level looks the same.
        let model = json!({ "kind": kind, "rank": { "Level": 0 } });
        missile.set("shot", json!({ "tower": 0, "model": model }))?;
        missile.rename("grade", "shot.grade")?;
        missile.set("speed", speed)
    })
}

fn upgrade_map(battle: &mut Tree) -> Result<()> {
    const ATTACKS: [(&str, &str, &str, &[&str]); 6] = [
        ("archer", "aimed", "arrow", &[]),
        ("poison", "homing", "arrow", &["slow"]),
        ("paralysis", "homing", "arrow", &["hold"]),
        ("ice", "homing", "magic", &["freeze"]),
        ("lightning", "everywhere", "magic", &[]),
        ("fire", "homing", "magic", &[]),
    ];
    for (kind, delivery, harm, effects) in ATTACKS {
        battle.set(&format!("map.towers.{kind}.delivery"), delivery)?;
        battle.set(&format!("map.towers.{kind}.harm"), harm)?;
        battle.set(&format!("map.towers.{kind}.effects"), effects)?;
    }
    battle.set("map.kinds", json!({}))?;
    battle.rename("map.towers", "map.kinds.towers")?;
    battle.rename("map.units", "map.kinds.units")?;
    let road: Tree = battle.take("map.road")?;
    battle.set("map.roads", [road])?;
    // These figures are fixed, so that tuning the game does not change how an old save opens.
    battle.set("map.figures.early", 25)?;
    let spells = json!({
        "meteor": { "cooldown": 2700, "radius": 88, "damage": 40 },
        "haste": { "cooldown": 3000, "radius": 104, "lasts": 420 },
    });
    battle.set("map.spells", spells)
}
