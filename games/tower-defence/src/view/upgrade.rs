//! Brings the states of earlier versions up to date.

use igroteka_sdk::prelude::*;
use igroteka_sdk::state::Tree;

/// Version 1 had screens of its own.
pub fn from_version_1(state: &mut Tree) -> Result<()> {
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
