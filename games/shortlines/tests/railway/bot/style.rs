//! The ways in which a bot can play.

use shortlines::rules::{SECOND, Steps};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Style {
    pub building: Building,
    pub dispatching: Dispatching,
    /// The time between two looks at the trains.
    pub glance: Steps,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Building {
    /// One automatic drag between each two stations, fifteen in all.
    Drags,
    /// A track for each direction wherever there is room, with signals along it.
    DoubleTrack,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Dispatching {
    /// The bot builds nothing, and gives no command.
    Idle,
    /// A train is sent only onto an empty railway.
    OneAtATime,
    /// A train keeps off the routes of all those that left before it.
    InTurn,
    /// A train is cleared a few cells at a time, and others may use the rest of its route meanwhile.
    ByBlocks,
}

impl Style {
    pub const IDLE: Self = Self {
        dispatching: Dispatching::Idle,
        ..Self::DRAGS
    };
    pub const ONE_AT_A_TIME: Self = Self {
        dispatching: Dispatching::OneAtATime,
        ..Self::DRAGS
    };
    pub const DRAGS: Self = Self {
        building: Building::Drags,
        dispatching: Dispatching::InTurn,
        glance: SECOND / 5,
    };
    pub const LOOPS: Self = Self {
        building: Building::DoubleTrack,
        dispatching: Dispatching::ByBlocks,
        ..Self::DRAGS
    };
}
