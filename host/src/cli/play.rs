//! `igroteka play` and `igroteka replay`: the commands that run the app.

use std::path::{Path, PathBuf};
use std::sync::Arc;

use clap::Args;
use igroteka_sdk::console::Failure;
use igroteka_sdk::tr;
use igroteka_sdk::wire::Opening;

use crate::app::{App, Driver, Options, RescueOffers};
use crate::home::{self, Home};
use crate::language::Language;
use crate::plugins::{Catalog, Plugin};
use crate::script::Script;
use crate::{Result, desktop};

#[derive(Args, Default)]
pub struct Play {
    /// The game's id, as `list` shows it, or a library to play where it lies
    #[arg(value_name = "GAME|LIBRARY")]
    game: Option<PathBuf>,
    /// Skip the game's menu, and play this level
    #[arg(long, requires = "game", value_name = "NAME|NUMBER|FILE")]
    level: Option<PathBuf>,
    /// Fix everything random
    #[arg(long, value_name = "N")]
    seed: Option<u64>,
    /// Play as this player, who is created if new
    #[arg(long, value_name = "NAME")]
    player: Option<String>,
    /// Record all play into this file, for `replay`
    #[arg(long, value_name = "FILE")]
    record: Option<PathBuf>,
    /// Take input from a script, with no window; `-` answers standard input line by line
    #[arg(long, value_name = "FILE|-")]
    script: Option<PathBuf>,
    /// Show the window, and play sound, while a script runs
    #[arg(long)]
    window: bool,
}

pub fn run(home: Home, call: Play, language: Language) -> Result<(), Failure> {
    let script = call.script.as_deref().map(Script::open).transpose()?;
    let offers = match (&call.level, &call.game, &call.player) {
        (Some(_), ..) => RescueOffers::None,
        (None, None, None) => RescueOffers::AnyPlayer,
        (None, ..) => RescueOffers::CurrentPlayer,
    };
    let options = Options {
        driver: script.as_ref().map_or(Driver::Person, |_| Driver::Script),
        language,
        seed: call.seed,
        player: call.player,
    };
    let mut app = App::new(home, options).map_err(Failure::WrongCall)?;
    match call.game {
        Some(id) => {
            // No id has a dot or a slash.
            let game = match is_path(&id) {
                true => app.choose_library(&id)?,
                false => find_game(app.view().catalog, id.display().to_string())?,
            };
            app.start_in_game(&game, call.level.map(level_opening).transpose()?)?;
        }
        None => app.start_on_launcher(),
    }
    let recording = call.record.map_or(Ok(()), |path| app.record_to(&path));
    let played = recording.and_then(|()| match script {
        Some(script) => script.run(&mut app, call.window),
        None => {
            app.start_recovery(offers);
            desktop::run(&mut app)
        }
    });
    Ok(app.finish(played)?)
}

pub fn watch(home: Home, recording: &Path, language: Language) -> Result<()> {
    let options = Options {
        driver: Driver::Person,
        language,
        seed: None,
        player: None,
    };
    let mut app = App::new(home, options)?;
    app.start_on_replay(recording)?;
    let watched = desktop::run(&mut app);
    app.finish(watched)
}

fn find_game(catalog: &Catalog, id: String) -> Result<Arc<Plugin>, Failure> {
    catalog.game(&id.to_lowercase()).ok_or_else(|| {
        let ids = Vec::from_iter(catalog.games().map(|game| game.id)).join(", ");
        Failure::WrongCall(tr("no-such-game").with("id", id).with("ids", ids))
    })
}

/// A bare word is a level's name, so that a stray file called `1` cannot shadow the first level.
fn level_opening(level: PathBuf) -> Result<Opening> {
    if is_path(&level) {
        return Ok(Opening::PlayFile(home::read_level(&level)?));
    }
    Ok(Opening::PlayLevel(level.display().to_string()))
}

fn is_path(path: &Path) -> bool {
    path.extension().is_some() || path.components().count() > 1
}
