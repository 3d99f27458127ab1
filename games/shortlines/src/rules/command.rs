//! What a player can ask of a railway.

use super::{Cell, Colour, Gate, Order, Post, Rail, TrainId};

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
    /// Removes a signal that the player has placed.
    RemoveSignal(Post),
    /// Stops a train that is on course for a wreck: by Stop, or else by a red signal ahead of it.
    Avert(TrainId),
    /// Sends the train that has waited longest at this station.
    Send(Colour),
    /// Sends this station's oldest train for one destination (`None` for the repair train).
    SendFlagged(Colour, Option<Colour>),
    CallRepair(Colour),
    Order(TrainId, Order),
}
