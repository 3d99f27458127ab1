//! What outlasts a battle: the add-ons that are installed.

use igroteka_sdk::prelude::*;
use igroteka_sdk::shell;

use crate::rules::Addons;

#[derive(Serialize, Deserialize)]
pub struct Common {
    /// The add-ons' chance follows from it.
    seed: u64,
    /// What is installed now, which may not be what a save began with.
    #[serde(skip)]
    pub addons: Addons,
}

impl shell::Common for Common {
    fn new(setup: &Setup) -> Result<Self> {
        Ok(Self {
            seed: setup.seed(),
            addons: Addons::new(setup.addons(), setup.seed()),
        })
    }

    fn resume(&mut self, setup: &Setup) -> Result<()> {
        self.addons = Addons::new(setup.addons(), self.seed);
        Ok(())
    }
}
