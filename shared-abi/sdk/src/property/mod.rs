//! Property tests: what holds whatever the player does. Needs the cargo feature `proptest`.
//!
//! A [`Driver`] plays generated [`Turn`]s from generated openings, and shows a check every
//! [`Moment`] of the play. The cases are the same in every run. It drives a whole game through a
//! [`Harness`](crate::testing::Harness), or a game's rules alone through [`Rules`].
//!
//! ```
//! use igroteka_sdk::prelude::*;
//! use igroteka_sdk::property::{Driver, Turn};
//! use igroteka_sdk::proptest::prelude::{any, prop, Strategy};
//! use igroteka_sdk::testing::Harness;
//! use igroteka_sdk::wire::Event;
//! # #[derive(Serialize, Deserialize)]
//! # struct Clicker { score: u32 }
//! # impl Game for Clicker {
//! #     const INFO: Info = Info::new("clicker", "Clicker");
//! #     fn new(_: &Setup) -> Result<Self> { Ok(Self { score: 0 }) }
//! #     fn tick(&mut self, input: &Input, _: &mut Effects) {
//! #         self.score += u32::from(input.clicked(Button::Left).is_some());
//! #     }
//! #     fn draw(&self, _: &mut Canvas) {}
//! # }
//!
//! let events = prop::sample::select(vec![Event::ButtonDown(Button::Left), Event::LetGo]);
//! let turn = (events, 0..5_u32).prop_map(|(event, pause)| Turn::new(vec![event], pause));
//! let turns = prop::collection::vec(turn, 20);
//! let driver = Driver::<Harness<Clicker>, u64>::new(8, any::<u64>(), Harness::new, turns);
//! driver.always(&["a point"], |(), moment| {
//!     let (before, after) = (moment.before.game(), moment.after.game());
//!     assert!(after.score >= before.score);
//!     moment.note_if(after.score > before.score, "a point");
//! });
//! ```

mod driver;
mod moment;
mod rules;
mod saving;

pub use driver::{Driver, Turn};
pub use moment::{Change, Moment};
pub use rules::Rules;
pub use saving::{reloaded, saved};
