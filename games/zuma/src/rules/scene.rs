//! A level's background: a picture painted for its track, or a generic land that suits any track.

use serde::{Deserialize, Serialize};

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Scene {
    Meadow,
    Spiral,
    Serpentine,
    Portal,
    Tunnel,
    Crossing,
    Butterfly,
    Slalom,
    Volcano,
    Marsh,
    Dunes,
    Shore,
    Glacier,
    Caves,
    Crater,
    Space,
}

/// A generic scene, whose props are placed automatically around the track.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Land(Scene);

impl Scene {
    pub fn name(self) -> String {
        format!("{self:?}").to_lowercase()
    }

    /// This scene if it is a land, or else the land that is most like it.
    pub fn land(self) -> Land {
        Land(match self {
            Self::Marsh | Self::Meadow | Self::Crossing | Self::Butterfly => Self::Marsh,
            Self::Dunes | Self::Serpentine => Self::Dunes,
            Self::Shore | Self::Spiral => Self::Shore,
            Self::Glacier | Self::Slalom => Self::Glacier,
            Self::Caves | Self::Tunnel => Self::Caves,
            Self::Crater | Self::Volcano => Self::Crater,
            Self::Space | Self::Portal => Self::Space,
        })
    }

    /// Whether it is one whole picture, made for the classic level of its name.
    pub fn is_painted(self) -> bool {
        self != self.land().scene()
    }
}

impl Land {
    /// The adventure crosses the first six in this order.
    pub const ALL: [Self; 7] = [
        Self(Scene::Marsh),
        Self(Scene::Dunes),
        Self(Scene::Shore),
        Self(Scene::Glacier),
        Self(Scene::Caves),
        Self(Scene::Crater),
        Self(Scene::Space),
    ];

    pub fn scene(self) -> Scene {
        self.0
    }

    pub fn name(self) -> String {
        self.0.name()
    }
}
