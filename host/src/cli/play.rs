//! `igroteka play` and `igroteka replay`: the commands that run the app.

use std::path::{Path, PathBuf};

use clap::Args;
use igroteka_sdk::console::Failure;
use igroteka_sdk::tr;
use igroteka_sdk::wire::Opening;

use crate::app::{App, Host, Options};
use crate::home::{self, Home};
use crate::language::Language;
use crate::screens::{ErrorScreen, Go, Replay};
use crate::script::Script;
use crate::{Result, desktop};

#[derive(Args, Default)]
pub struct Play {
    /// The game's id, as `list` shows it
    game: Option<String>,
    /// Skip the game's menu, and play this level
    #[arg(long, requires = "game", value_name = "NAME|NUMBER|FILE")]
    level: Option<String>,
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
    let may_change_player = call.player.is_none() && call.game.is_none();
    let options = Options {
        language,
        seed: call.seed,
        player: call.player,
    };
    let mut host = Host::new(home, options).map_err(Failure::WrongCall)?;
    let game = call.game.map(|id| {
        host.catalog.game(&id.to_lowercase()).ok_or_else(|| {
            let ids = Vec::from_iter(host.catalog.games().map(|game| game.id)).join(", ");
            Failure::WrongCall(tr("no-such-game").with("id", id).with("ids", ids))
        })
    });
    let (game, level) = (
        game.transpose()?,
        call.level.map(level_opening).transpose()?,
    );
    let starts_at_once = level.is_some();
    let rescued = script
        .is_none()
        .then(|| host.rescue(may_change_player))
        .flatten();
    if let Some(game) = game {
        host.start(game, level)?;
    }
    if let Some(path) = &call.record {
        host.record_to(path)?;
    }

    let mut app = App::new(host);
    match rescued {
        Some(game) if starts_at_once => {
            let notice = tr("rescued-aside").with("title", game.title(language));
            app.host.notices.show(notice);
        }
        Some(game) => app.go(ErrorScreen::rescued(game, &app.host).open()),
        None => {}
    }
    let played = match script {
        Some(script) => script.run(&mut app, call.window),
        // A window that fails leaves its run to be rescued.
        None => Ok(desktop::run(&mut app)?),
    };
    Ok(played.and(app.finish())?)
}

pub fn watch(home: Home, recording: &Path, language: Language) -> Result<()> {
    let options = Options {
        language,
        seed: None,
        player: None,
    };
    let mut app = App::new(Host::new(home, options)?);
    let replay = Replay::open(recording, &mut app.host, || Go::Quit)?;
    app.go(replay);
    desktop::run(&mut app)
}

/// A bare word is a level's name, so that a stray file called `1` cannot shadow the first level.
fn level_opening(level: String) -> Result<Opening> {
    let path = Path::new(&level);
    if path.extension().is_some() || path.components().count() > 1 {
        return Ok(Opening::PlayFile(home::read_level(path)?));
    }
    Ok(Opening::PlayLevel(level))
}
