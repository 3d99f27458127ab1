//! The ten lands.

use serde::{Deserialize, Serialize};

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Land {
    #[default]
    Meadow,
    River,
    Pass,
    Lakes,
    Canyon,
    Market,
    Harvest,
    Coast,
    Winter,
    City,
}

impl Land {
    /// In the order of the campaign.
    pub const ALL: [Self; 10] = [
        Self::Meadow,
        Self::River,
        Self::Pass,
        Self::Lakes,
        Self::Canyon,
        Self::Market,
        Self::Harvest,
        Self::Coast,
        Self::Winter,
        Self::City,
    ];

    pub fn name(self) -> &'static str {
        match self {
            Self::Meadow => "meadow",
            Self::River => "river",
            Self::Pass => "pass",
            Self::Lakes => "lakes",
            Self::Canyon => "canyon",
            Self::Market => "market",
            Self::Harvest => "harvest",
            Self::Coast => "coast",
            Self::Winter => "winter",
            Self::City => "city",
        }
    }
}
