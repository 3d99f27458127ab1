//! The game as the player meets it: a level, and the pages around it.

mod campaign;
mod diorama;
mod help;
mod keys;
mod menu;
mod orders;
mod play;
mod practice;
mod scenarios;
mod scene;
mod style;
mod thumbnail;
mod upgrade;
mod vignette;
mod wording;

use diorama::Diorama;
use igroteka_sdk::prelude::*;
use igroteka_sdk::shell;
pub use play::Play;

type Go = shell::Go<Play>;
type Listed = shell::Listed<Play>;
type Lobby = shell::Lobby<Play>;

const INFO: Info = Info::new("shortlines", "Shortlines")
    .assets(crate::ASSETS)
    .theme(style::THEME)
    .controls(keys::CONTROLS)
    .milestones(campaign::milestones)
    .state_version(2)
    .unnamed_layout(include_str!("../../state-1.json"));

const PAGES: &[&dyn shell::Page<Play>] = &[
    &menu::Menu,
    &practice::Practice,
    &scenarios::Scenarios,
    &help::Help,
];

/// What outlasts a level.
#[derive(Serialize, Deserialize)]
pub struct Common {
    rng: Rng,
    diorama: Diorama,
}

impl shell::Common for Common {
    fn new(setup: &Setup) -> Result<Self> {
        let mut rng = setup.rng();
        let diorama = Diorama::new(&mut rng)?;
        Ok(Self { rng, diorama })
    }

    fn resume(&mut self, _: &Setup) -> Result<()> {
        refuse_unless_valid(self.diorama.resume())
    }

    fn idle(&mut self) {
        self.diorama.tick(&mut self.rng);
    }
}

fn refuse_unless_valid(is_valid: bool) -> Result<()> {
    Ok(is_valid.then_some(()).ok_or_else(|| tr("save-unsound"))?)
}
