//! The state that is kept between battles: the add-ons that are installed.

use igroteka_sdk::prelude::*;
use igroteka_sdk::shell;

use crate::rules::Addons;

#[derive(Serialize, Deserialize)]
pub struct Common {
    /// The seed of the add-ons' random numbers.
    seed: u64,
    /// The add-ons installed now, which may differ from those that a save began with.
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
