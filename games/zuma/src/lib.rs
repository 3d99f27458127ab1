//! Zuma 17: a frog shoots coloured balls into a chain that crawls along a track.
//!
//! `rules` knows nothing of the screen. `view` shows a round, and changes it only by commands.

#![forbid(unsafe_code)]

mod rules;
mod view;

const ASSETS: igroteka_sdk::Assets = igroteka_sdk::assets!("$CARGO_MANIFEST_DIR/../../assets/zuma");

pub type Zuma = igroteka_sdk::shell::Shell<view::Play>;

igroteka_sdk::export_game!(Zuma);
