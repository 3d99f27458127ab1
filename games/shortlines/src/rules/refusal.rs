//! Why a railway may refuse a command.

use serde::{Deserialize, Serialize};

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Refusal {
    LevelOver,

    Wood,
    Pond,
    StationGround,
    Reserved,
    Outside,
    Stub,
    Damaged,
    CellFull,
    AlreadyLaid,
    AlreadyJoined,
    NoWayThrough,

    NoTrack,
    UnderTrain,
    AheadOfTrain,
    NothingToUndo,

    NoSwitch,
    SwitchLocked,
    NoSignal,

    NoStation,
    NoTrainReady,
    StubOccupied,
    CannotAfford,

    NoTrain,
    StillMoving,
    NoDamageHere,
    AlreadyHeld,
    Mending,

    Water,
    Rock,
    Houses,
    Crops,
    OnlyStraight,
    NoPiecesLeft,

    NoSignalsLeft,
    SignalThere,
    SignalInTunnel,
    NotOwnSignal,

    NoDanger,
    CannotAvert,
}
