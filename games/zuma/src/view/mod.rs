//! The game as the player meets it: a round, and the pages around it.

mod campaign;
mod censer;
mod hall;
mod help;
mod level_choice;
mod menu;
mod play;
mod playground;
mod scenery;
mod style;
mod upgrade;

use igroteka_sdk::prelude::*;
use igroteka_sdk::shell;
pub use play::Play;
use playground::Playground;

type Go = shell::Go<Play>;
type Listed = shell::Listed<Play>;
type Lobby = shell::Lobby<Play>;

const INFO: Info = Info::new("zuma", "Zuma 17")
    .assets(assets!("$CARGO_MANIFEST_DIR/../../assets/zuma"))
    .theme(style::THEME)
    .controls(play::CONTROLS)
    .state_version(2)
    .unnamed_layout(include_str!("../../state-1.json"));

const PAGES: &[&dyn shell::Page<Play>] = &[
    &menu::Menu,
    &level_choice::LevelChoice,
    &hall::Hall,
    &help::Help,
];

/// What outlasts a round.
#[derive(Serialize, Deserialize)]
pub struct Common {
    rng: Rng,
    playground: Playground,
    /// The level that the player has come to the hall from winning.
    just_won: Option<usize>,
}

impl shell::Common for Common {
    fn new(setup: &Setup) -> Result<Self> {
        let mut rng = setup.rng();
        Ok(Self {
            playground: Playground::new(&mut rng),
            rng,
            just_won: None,
        })
    }
}
