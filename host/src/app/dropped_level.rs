//! Opening a level file that was dropped on the window, in whichever game it is for.

use std::cmp::Reverse;
use std::collections::HashSet;
use std::path::Path;
use std::sync::Arc;

use igroteka_sdk::tr;
use igroteka_sdk::wire::Opening;

use super::{App, Switch};
use crate::files::{self, about};
use crate::plugins::Plugin;
use crate::{Result, home};

impl App {
    /// Plays the level in the running game, or else in the first game that can read it. If none can,
    /// the error is that of the game whose own levels are most like it, or else the running game's.
    pub(super) fn play_dropped_level(&mut self, path: &Path) -> Result<()> {
        let level = home::read_level(path)?;
        let running = self.services.running_game().ok();
        let is_running = |game: &Plugin| running.as_ref().is_some_and(|it| it.id == game.id);
        let others = self.services.catalog.games().filter(|it| !is_running(it));
        let games: Vec<Arc<Plugin>> = running.iter().chain(others).cloned().collect();
        let mut objections = Vec::new();
        for game in games {
            match self
                .services
                .build_new(&game, Some(Opening::PlayFile(level.clone())))
            {
                Ok(session) => {
                    self.switch(Switch::ToSession(Box::new(session)));
                    return Ok(());
                }
                Err(objection) => objections.push((game, objection)),
            }
        }
        let likeliest = (objections.into_iter())
            .map(|(game, objection)| (shared_keys(&level.text, &game), game, objection))
            .filter(|(shared, game, _)| *shared > 0 || is_running(game))
            .min_by_key(|(shared, ..)| Reverse(*shared));
        Err(match likeliest {
            Some((.., objection)) => objection,
            None => about(files::name_of(path), tr("drop-no-game")),
        })
    }
}

/// How many of the level's keys also stand in the game's built-in levels.
fn shared_keys(level: &str, game: &Plugin) -> usize {
    let paths = game.pack.paths().filter(|path| path.starts_with("levels/"));
    let texts = paths.filter_map(|path| str::from_utf8(game.pack.file(path)?).ok());
    let known: HashSet<_> = texts.flat_map(keys_in).collect();
    let own: HashSet<_> = keys_in(level).collect();
    own.intersection(&known).count()
}

/// The name of each table, and each word before an `=`. The text need not be valid TOML.
fn keys_in(text: &str) -> impl Iterator<Item = &str> {
    text.lines()
        .map(str::trim)
        .filter_map(|line| match line.strip_prefix('[') {
            Some(table) => Some(table.trim_matches(['[', ']'])),
            None => Some(line.split_once('=')?.0.trim_end()),
        })
}
