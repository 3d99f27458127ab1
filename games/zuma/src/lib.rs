//! Zuma 17: a frog shoots coloured balls into a chain that crawls along a track.
//!
//! `rules` knows nothing of the screen. `view` shows a round, and changes it only by commands.

#![forbid(unsafe_code)]

mod rules;
mod view;

pub type Zuma = igroteka_sdk::shell::Shell<view::Play>;

igroteka_sdk::export_game!(Zuma);
