//! The game as the player meets it: a battle, and the pages around it.

mod cards;
mod common;
mod help;
mod keys;
mod looks;
mod map_choice;
mod menu;
mod perks;
mod play;
mod progress;
mod scene;
mod style;
mod upgrade;
mod wording;

use igroteka_sdk::prelude::*;
use igroteka_sdk::shell;
pub use play::Play;

type Go = shell::Go<Play>;
type Listed = shell::Listed<Play>;
type Lobby = shell::Lobby<Play>;

const INFO: Info = Info::new("tower-defence", "Tower Defence")
    .assets(crate::ASSETS)
    .theme(style::THEME)
    .controls(keys::CONTROLS)
    .milestones(progress::milestones)
    .state_version(3)
    .unnamed_layout(include_str!("../../state-1.json"));

const PAGES: &[&dyn shell::Page<Play>] = &[
    &menu::Menu,
    &map_choice::MapChoice,
    &perks::PerkShop,
    &help::Help,
];
