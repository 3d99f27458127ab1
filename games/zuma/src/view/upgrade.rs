//! Brings the states of earlier versions up to date.

use igroteka_sdk::prelude::*;
use igroteka_sdk::state::Tree;

use super::campaign::CAMPAIGN;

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

fn level_tag(state: &Tree) -> Result<Json> {
    let index: usize = state.get("play.index")?;
    let name: String = state.get(&format!("shelf.{index}.name"))?;
    let id = name.to_lowercase();
    Ok(
        match index < CAMPAIGN && state.get(&format!("shelf.{index}.built_in"))? {
            true => json!({ "title": tr(format!("level-{id}")), "id": id }),
            false => json!({ "title": Words::from(name), "id": format!("own/{id}") }),
        },
    )
}
