//! The ecosystem in the window: a world, and the pages around it.

mod help;
mod menu;
mod play;
mod progress;
mod style;
mod upgrade;

use igroteka_sdk::addon::Addon;
use igroteka_sdk::prelude::*;
use igroteka_sdk::shell;
use igroteka_sdk::ui::KeyRow;
pub use play::Play;

use crate::rules::Rulebook;

type Go = shell::Go<Play>;
type Listed = shell::Listed<Play>;
type Lobby = shell::Lobby<Play>;

const INFO: Info = Info::new("ecosystem", "Ecosystem")
    .assets(crate::ASSETS)
    .theme(style::THEME)
    .command(crate::console::run)
    .controls(CONTROLS)
    .milestones(progress::milestones)
    .state_version(2)
    .unnamed_layout(upgrade::LAYOUT_1);

const PAGES: &[&dyn shell::Page<Play>] = &[&menu::Menu, &help::Help];

const CONTROLS: &[KeyRow] = &[
    (&["Space"], "keys-run"),
    (&["N"], "keys-step"),
    (&["PgUp", "PgDn"], "keys-faster"),
    (&["mouse-wheel", "-", "="], "keys-zoom"),
    (&["0"], "keys-fit"),
    (&["C", "V", "B"], "keys-tabs"),
    (&["M"], "keys-menu"),
    (&["Q"], "keys-look"),
    (&["T", "G", "E"], "keys-ground"),
    (&["1–9"], "keys-kind"),
    (&["W", "A", "S", "D"], "keys-cursor"),
    (&["mouse-left", "F"], "keys-use"),
    (&["R"], "keys-seed"),
    (&["X"], "keys-export"),
];

/// What outlasts a world.
#[derive(Default, Serialize, Deserialize)]
pub struct Common {
    /// The seed of every world that is opened from the menu.
    seed: u64,
    /// What is installed now, which may not be what a save began with.
    #[serde(skip)]
    addons: Vec<Addon>,
    /// What the game and the installed add-ons declare.
    #[serde(skip)]
    installed: Rulebook,
    /// Why the last world would not open.
    #[serde(skip)]
    problem: Option<Words>,
}

impl shell::Common for Common {
    fn new(setup: &Setup) -> Result<Self> {
        let mut common = Self {
            seed: setup.seed(),
            ..Self::default()
        };
        common.resume(setup)?;
        Ok(common)
    }

    fn resume(&mut self, setup: &Setup) -> Result<()> {
        self.addons = setup.addons().to_vec();
        self.installed = Rulebook::with(&self.addons).0;
        Ok(())
    }
}
