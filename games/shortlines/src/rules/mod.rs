//! The rules. A [`Railway`] is one level: it takes [`Command`]s, steps, and tells what happened.

mod career;
mod colour;
mod command;
mod event;
mod field;
mod figures;
mod generator;
mod goal;
mod grid;
mod land;
mod ledger;
mod passing_loop;
mod plan;
mod railway;
mod refusal;
mod rush;
mod scenario;
mod station;
mod survey;
mod timetable;
mod track;
mod train;

pub use career::{CAMPAIGN, Career, Stage, Totals};
pub use colour::Colour;
pub use command::Command;
pub use event::Event;
pub use field::{Bank, Field, Ground, Site};
pub use figures::{Era, Figures};
pub use goal::{Feat, GOALS, Goal, Progress};
pub use grid::{CELL, Cell, Distance, Gate, Leg, Piece, Rail, Side};
pub use land::Land;
pub use ledger::{Cause, Entry, Ledger};
pub use passing_loop::LoopTrack;
pub use plan::{Aspect, Plan, Post, Section};
pub use railway::{Course, Danger, Next, Obstacle, Outcome, Railway, Threat};
pub use refusal::Refusal;
pub use rush::{Rush, RushKind};
pub use scenario::{Booking, LESSONS, SCENARIOS, Scenario, Start};
pub use station::{Station, Waiting};
pub use survey::Anchor;
pub use track::{Junction, Track};
pub use train::{Consist, Duty, Kind, MOST_WAGONS, Order, Train, TrainId, Vehicle};

/// A span of the railway's own time. At ×1 a step is a tick.
pub type Steps = u32;

pub const SECOND: Steps = igroteka_sdk::TICKS_PER_SECOND;
