//! Brings the states of earlier versions up to date.

use igroteka_sdk::prelude::*;
use igroteka_sdk::state::Tree;

/// Version 1 had screens of its own.
pub fn from_version_1(state: &mut Tree) -> Result<()> {
    const OWN_LEVELS_TO_A_PAGE: usize = 4;
    let (menu, help) = (json!({ "name": "menu" }), json!({ "name": "help" }));
    let pages = match state.variant("screen")? {
        "Play" => json!([]),
        "Help" if state.get("screen.Help.from_play")? => json!([help]),
        "Help" => json!([menu, help]),
        "Practice" => {
            let page = state.get::<usize>("screen.Practice.first_own")? / OWN_LEVELS_TO_A_PAGE;
            json!([menu, { "name": "practice", "pager": page }])
        }
        _ => json!([menu]),
    };
    state.set("pages", pages)?;
    state.set("lobby", json!({ "common": {} }))?;
    state.rename("rng", "lobby.common.rng")?;
    state.rename("diorama", "lobby.common.diorama")
}
