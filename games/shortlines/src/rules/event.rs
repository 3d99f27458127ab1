//! What a railway reports after a command or a step.

use igroteka_sdk::Vec2;

use super::{Cell, Colour, Entry, Goal, Kind, Order, Post, Rail, Rush, Train, TrainId};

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
    /// The train as it was when it crashed, and the point of the crash.
    Wrecked(Train, Vec2),
    /// Points were gained or lost, at this point on the ground if at any.
    Scored(Entry, Option<Vec2>),
    YearBegan,
    Ended,
}
