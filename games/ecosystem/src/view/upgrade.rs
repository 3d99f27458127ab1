//! Brings the states of earlier versions up to date.

use igroteka_sdk::prelude::*;
use igroteka_sdk::state::Tree;
use igroteka_sdk::{LevelFile, LevelSource};

use crate::rules::{Cause, Event, What};
use crate::wording;

pub const LAYOUT_1: &str = include_str!("../../state-1.json");

/// Version 1 had screens of its own, kept a mark's place as a cell, and gave no cause of a death.
pub fn from_version_1(state: &mut Tree) -> Result<()> {
    let help = json!({ "name": "help" });
    let pages = match state.variant("screen")? {
        "Play" => json!([]),
        "Help" if state.get("screen.Help.from_play")? => json!([help]),
        "Help" => json!([{ "name": "menu" }, help]),
        _ => json!([{ "name": "menu", "pager": state.get::<usize>("screen.Menu.pager")? }]),
    };
    state.set("pages", pages)?;
    state.set("lobby", json!({ "common": {} }))?;
    state.rename("seed", "lobby.common.seed")?;
    if state.has("play") {
        state.set("play.title", wording::world_name(&state.get("play.file")?))?;
        let file: LevelFile = state.take("play.file")?;
        state.set("play.source", LevelSource::from(file))?;
        state.unpack("play.run.events", LAYOUT_1, "Event")?;
        let events = with_causes(state.get("play.run.events")?);
        state.set("play.run.events", events)?;
        let objects = "play.run.world.objects";
        state.set(&format!("{objects}.particulars"), json!({}))?;
        state.rename(
            &format!("{objects}.attributes"),
            &format!("{objects}.particulars.attributes"),
        )?;
        state.for_each("play.map.marks", |mark| {
            let cell = vec2(mark.get("at.x")?, mark.get("at.y")?);
            mark.set("at", cell + 0.5)?;
            mark.set("what", json!({}))?;
            mark.rename("sprite", "what.sprite")?;
            mark.rename("gain", "what.gain")
        })?;
    }
    Ok(())
}

/// In version 1 a death came straight after its cause, or after other deaths of that cause.
fn with_causes(mut events: Vec<Event>) -> Vec<Event> {
    let mut cause = None;
    for event in &mut events {
        match event.what {
            What::Die => event.cause = cause,
            What::Eat => cause = Some(Cause::Eat),
            What::Nurse => cause = Some(Cause::Nurse),
            What::Hunger => cause = Some(Cause::Hunger),
            What::Deed(rule) => cause = Some(Cause::Deed(rule)),
            _ => {}
        }
    }
    events
}
