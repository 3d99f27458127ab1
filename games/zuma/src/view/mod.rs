//! The game as the player meets it: a round, the editor, and the pages around them.

mod attempt;
mod campaign;
mod cards;
mod censer;
mod chosen_level;
mod editor;
mod finale;
mod hall;
mod help;
mod level_choice;
mod map;
mod menu;
mod play;
mod playground;
mod scenery;
mod style;
mod upgrade;

use igroteka_sdk::addon::Addon;
use igroteka_sdk::prelude::*;
use igroteka_sdk::shell;
use level_choice::LevelChoice;
pub use play::Play;
use playground::Playground;

type Go = shell::Go<Play>;
type Listed = shell::Listed<Play>;
type Lobby = shell::Lobby<Play>;

const INFO: Info = Info::new("zuma", "Zuma 17")
    .assets(crate::ASSETS)
    .theme(style::THEME)
    .controls(attempt::CONTROLS)
    .milestones(campaign::milestones)
    .state_version(3)
    .unnamed_layout(include_str!("../../state-1.json"));

const PAGES: &[&dyn shell::Page<Play>] = &[
    &menu::Menu,
    &map::Map,
    &LevelChoice::Classic,
    &LevelChoice::Endless,
    &LevelChoice::Editor,
    &hall::Hall,
    &help::Help,
    &finale::Finale,
];

/// The state that is kept between rounds.
#[derive(Serialize, Deserialize)]
pub struct Common {
    rng: Rng,
    playground: Playground,
    /// The index of the level that was just won, which the hall of fame highlights.
    just_won: Option<usize>,
    /// A player's name, and the nickname that they last typed.
    #[serde(default)]
    nickname: Option<(String, String)>,
    /// The add-ons installed now, which may differ from those that a save began with.
    #[serde(skip)]
    addons: Vec<Addon>,
}

impl shell::Common for Common {
    fn new(setup: &Setup) -> Result<Self> {
        let mut rng = setup.rng();
        Ok(Self {
            playground: Playground::new(&mut rng),
            rng,
            just_won: None,
            nickname: None,
            addons: setup.addons().to_vec(),
        })
    }

    fn resume(&mut self, setup: &Setup) -> Result<()> {
        self.addons = setup.addons().to_vec();
        Ok(())
    }
}
