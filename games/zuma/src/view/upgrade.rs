//! Brings the states of earlier versions up to date.

use igroteka_sdk::prelude::*;
use igroteka_sdk::state::Tree;

use super::chosen_level::CLASSIC_LEVELS;

/// Version 1 had screens of its own, and saved its list of levels.
pub fn from_version_1(state: &mut Tree) -> Result<()> {
    let menu = json!({ "name": "menu" });
    let just_won = state.get::<usize>("screen.Hall.just_won").ok();
    let pages = match state.variant("screen")? {
        "Play" => json!([]),
        "Menu" => json!([menu]),
        "Help" => json!([menu, { "name": "help" }]),
        "Hall" if just_won.is_some() => json!([menu, { "name": "levels" }, { "name": "hall" }]),
        "Hall" => json!([menu, { "name": "hall" }]),
        _ => {
            json!([menu, { "name": "levels", "pager": state.get::<usize>("screen.Levels.page")? }])
        }
    };
    state.set("pages", pages)?;
    state.set("lobby", json!({ "common": { "just_won": just_won } }))?;
    state.rename("rng", "lobby.common.rng")?;
    state.rename("playground", "lobby.common.playground")?;
    if state.has("play") {
        state.set("play.level", level_tag(state)?)?;
        state.for_each("play.sparks", |spark| spark.rename("kind", "what"))?;
    }
    Ok(())
}

/// Version 2 had only classic rounds, on one track, and one number for the score.
pub fn from_version_2(state: &mut Tree) -> Result<()> {
    if !state.has("play") {
        return Ok(());
    }
    let mut attempt: Tree = state.take("play")?;
    attempt.set("chosen", json!({ "Listed": {} }))?;
    attempt.rename("level", "chosen.Listed.tag")?;
    attempt.rename("index", "chosen.Listed.index")?;

    attempt.set("round.conveyors", json!([{}]))?;
    attempt.rename("round.chain", "round.conveyors.0.chain")?;
    attempt.rename("round.supply", "round.conveyors.0.supply")?;

    let time_bonus = attempt.get::<u32>("round.outcome.Won.time_bonus").ok();
    if time_bonus.is_some() {
        attempt.set("round.outcome", "Won")?;
    }
    let (total, time) = (attempt.get::<u32>("round.score")?, time_bonus.unwrap_or(0));
    let score = json!({ "balls": total.saturating_sub(time), "time": time });
    attempt.set("round.score", score)?;

    state.set("play", json!({}))?;
    state.set("play.Attempt", attempt)
}

fn level_tag(state: &Tree) -> Result<Json> {
    let index: usize = state.get("play.index")?;
    let name: String = state.get(&format!("shelf.{index}.name"))?;
    let id = name.to_lowercase();
    Ok(
        match index < CLASSIC_LEVELS && state.get(&format!("shelf.{index}.built_in"))? {
            true => json!({ "title": tr(format!("level-{id}")), "id": id }),
            false => json!({ "title": Words::from(name), "id": format!("own/{id}") }),
        },
    )
}
