//! Measures `igroteka ecosystem` against krABMaga and its own targets; status 1 if one is missed.

mod batch;
mod figures;
mod igroteka;
mod kind;
mod map;
mod pairs;
mod reading;
mod report;
mod rival;
mod run;
mod trial;
mod world;

use std::process::ExitCode;

use anyhow::Result;

use crate::figures::Figures;
use crate::igroteka::Igroteka;

fn main() -> Result<ExitCode> {
    let figures = Figures::measure(&Igroteka::new()?)?;
    Ok(if report::print(&figures) {
        ExitCode::SUCCESS
    } else {
        ExitCode::FAILURE
    })
}
