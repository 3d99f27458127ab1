//! The built-in levels and scenarios, and which of them the player has passed.

use igroteka_sdk::prelude::*;

use super::style::draw_star;
use super::{Listed, Lobby};
use crate::rules::{CAMPAIGN, Career, Figures, GOALS, SCENARIOS, Scenario};

/// How the progress keys of passed levels and scenarios begin.
const PASSED: &str = "passed-";

/// Any level past the campaign is in the endless stage.
pub fn start_at(level: u32, lobby: &mut Lobby) -> Result<Career, Words> {
    let rng = Rng::from_rng(&mut lobby.common.rng);
    Career::at_level(level, rng, |difficulty| figures(difficulty, lobby))
}

pub fn figures(difficulty: u32, lobby: &Lobby) -> Result<Figures, Words> {
    let index = (difficulty as usize).checked_sub(1);
    let listed = index.and_then(|index| lobby.levels.get(index));
    listed.ok_or_else(|| tr("level-gone"))?.level().cloned()
}

pub fn start_scenario(index: usize, lobby: &mut Lobby) -> Result<Career, Words> {
    let figures = scenario_figures(index)?;
    let rng = Rng::from_rng(&mut lobby.common.rng);
    Ok(Career::on_scenario(index, figures, rng))
}

pub fn scenario_figures(index: usize) -> Result<Figures, Words> {
    let file = SCENARIOS
        .get(index)
        .and_then(|name| Scenario::built_in(name));
    Ok(Figures::parse(&file.ok_or_else(|| tr("level-gone"))?)?)
}

/// The player's own levels, which follow the campaign's.
pub fn own_levels(lobby: &Lobby) -> &[Listed] {
    lobby.levels.get(CAMPAIGN as usize..).unwrap_or_default()
}

/// The milestones that the launcher shows: the campaign's levels, the lessons and the puzzles.
pub fn milestones() -> Vec<Milestone> {
    let levels = (1..=CAMPAIGN).map(|level| passed_key(&level.to_string()));
    let keys = levels.chain(SCENARIOS.map(passed_key));
    keys.map(Milestone::new).collect()
}

fn passed_key(name: &str) -> String {
    format!("{PASSED}{name}")
}

/// Whether the player has yet to pass any level or scenario.
pub fn is_newcomer(profile: &Profile) -> bool {
    !(profile.progress.keys()).any(|key| key.starts_with(PASSED))
}

/// Remembers that a level or a scenario of this name is passed, and its best stars.
pub fn record_pass(name: &str, stars: u32, profile: &Profile, effects: &mut Effects) {
    effects.progress(&passed_key(name), 1);
    if best_stars(name, profile).is_none_or(|best| stars > best) {
        effects.progress(&format!("stars-{name}"), stars.into());
    }
}

/// The best stars earned on this level or scenario, or `None` if it has not been passed.
pub fn best_stars(name: &str, profile: &Profile) -> Option<u32> {
    profile.progress.get(&passed_key(name))?;
    let stars = profile.progress.get(&format!("stars-{name}"));
    Some(stars.map_or(0, |&stars| stars.clamp(0, GOALS.into()) as u32))
}

/// Draws a tick and the best stars on a card's picture, if its level has been passed.
pub fn draw_result(name: &str, picture: Rect, canvas: &mut Canvas) {
    /// From the picture's lower right corner.
    const TICK: Vec2 = vec2(-16.0, -16.0);
    const FIRST_STAR: Vec2 = vec2(-86.0, -16.0);
    const PITCH: Vec2 = vec2(22.0, 0.0);
    const STAR_SCALE: f32 = 0.45;
    let Some(stars) = best_stars(name, &canvas.profile()) else {
        return;
    };
    let corner = picture.corner() + picture.size();
    canvas.sprite("icon-passed", corner + TICK);
    for place in 0..GOALS {
        draw_star(
            canvas,
            place < stars,
            corner + FIRST_STAR + PITCH * place as f32,
            STAR_SCALE,
        );
    }
}
