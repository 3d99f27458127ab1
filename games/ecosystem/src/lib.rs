//! The ecosystem: a turn-based world of animals, plants and things, whose kinds can be plugins.
//!
//! `rules` is the simulation, and `world_file` makes a world from a file and a file from a world.
//! `console` and `view` are the two ways to watch one, and share their `wording` and their
//! `graph`s. `trial` puts an add-on to work for `igroteka check`.

#![forbid(unsafe_code)]

mod console;
mod graph;
mod rules;
mod trial;
mod view;
mod wording;
mod world_file;

pub type Ecosystem = igroteka_sdk::shell::Shell<view::Play>;

const ASSETS: igroteka_sdk::Assets =
    igroteka_sdk::assets!("$CARGO_MANIFEST_DIR/../../assets/ecosystem");

igroteka_sdk::export_game!(Ecosystem);
