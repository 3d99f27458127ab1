//! Brings the states of earlier versions up to date.

use igroteka_sdk::prelude::*;
use igroteka_sdk::state::Tree;

use crate::rules::{Cause, Ledger};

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
    state.rename("diorama", "lobby.common.diorama")?;
    count_specials(state, "lobby.common.diorama")?;
    if state.has("play.career") {
        count_specials(state, "play.career.railway")?;
        count_feats(state)?;
    }
    Ok(())
}

/// In version 1 at most one special train was due.
fn count_specials(state: &mut Tree, railway: &str) -> Result<()> {
    let is_due: bool = state.take(&format!("{railway}.timetable.special_due"))?;
    state.set(
        &format!("{railway}.timetable.specials_due"),
        u32::from(is_due),
    )
}

/// Version 1 had no goals. What its ledger tells of the level so far counts towards them.
fn count_feats(state: &mut Tree) -> Result<()> {
    let ledger: Ledger = state.get("play.career.railway.ledger")?;
    let times = |cause| ledger.tally(cause).times;
    let trains = times(Cause::Delivery).saturating_add(times(Cause::Forfeit));
    let late = times(Cause::Delay).saturating_add(times(Cause::WrongStation));
    let streak = if late == 0 && times(Cause::Wreck) == 0 {
        trains
    } else {
        0
    };
    let counts =
        json!({ "Trains": trains, "OnTime": trains.saturating_sub(late), "Streak": streak });
    let feats = json!({ "counts": counts, "streak": streak, "this_year": 0 });
    state.set("play.career.railway.feats", feats)
}
