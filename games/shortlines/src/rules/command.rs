//! What a player can ask of a railway, why it may refuse, and what it reports.

use igroteka_sdk::Vec2;
use serde::{Deserialize, Serialize};

use super::{Cell, Colour, Entry, Gate, Goal, Kind, Post, Rail, Rush, Train, TrainId};

#[derive(Clone, Debug, PartialEq)]
pub enum Command {
    /// All of these or none, as one step of undo.
    Lay(Vec<Rail>),
    Demolish(Vec<Rail>),
    Undo,
    Throw(Cell),
    ChangeSignal(Post),
    /// Puts a signal on this edge, as one step of undo.
    PlaceSignal(Gate),
    /// Takes away one that the player has placed.
    RemoveSignal(Post),
    /// Stops a train that is on course for a wreck: by Stop, or else by a red signal ahead of it.
    Avert(TrainId),
    /// Sends the train that has waited longest at this station.
    Send(Colour),
    /// Sends the oldest train under one flag. The repair train's has no colour.
    SendFlagged(Colour, Option<Colour>),
    CallRepair(Colour),
    Order(TrainId, Order),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Order {
    /// Go, with the locomotive leading.
    Forward,
    Stop,
    /// Go, with the last wagon leading.
    Back,
}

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

#[derive(Clone, Debug, PartialEq)]
pub enum Event {
    Laid(Vec<Rail>),
    Demolished(Vec<Rail>),
    SwitchThrown(Cell),
    SignalChanged(Post),
    SignalPlaced(Post),
    SignalRemoved(Post),
    RushAnnounced(Rush),
    GoalMet(Goal),
    StationOpened(Colour),
    Ready(Colour),
    Departed(Colour, Kind),
    Ordered(TrainId, Order),
    /// A repair train has gone into this station.
    Returned(Colour),
    Damaged(Rail),
    /// A train has begun to run at damage in its section, and will be wrecked unless it is stopped.
    Endangered(TrainId),
    MendingBegan(Rail),
    Mended(Rail),
    /// The train as it last stood, and the point of the crash.
    Wrecked(Train, Vec2),
    /// Points were gained or lost, at this point on the ground if at any.
    Scored(Entry, Option<Vec2>),
    YearBegan,
    Ended,
}
