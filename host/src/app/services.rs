//! The services under the app, each of which owns its own state, and the view that screens get of them.

use std::path::{Path, PathBuf};
use std::sync::Arc;

use igroteka_sdk::wire::Opening;
use igroteka_sdk::{about, tr};

use super::Driver;
use crate::Result;
use crate::assets::Pack;
use crate::feedback::Feedback;
use crate::home::Home;
use crate::language::Language;
use crate::plugins::{Catalog, GameWithAddons, Plugin};
use crate::replay::Installed;
use crate::screens::{SaveBrowser, View};
use crate::session::{Choice, Play, Preferences, Recovery, Roster, Session};
use crate::storage::{GameFolder, Player, Save, Store, WriteQueue};

/// What the command line asks for. None of it is remembered for the next launch.
pub struct Options {
    pub driver: Driver,
    pub language: Language,
    pub seed: Option<u64>,
    pub player: Option<String>,
}

pub struct Services {
    pub home: Home,
    pub pack: Arc<Pack>,
    pub catalog: Catalog,
    pub store: Store,
    pub queue: WriteQueue,
    pub preferences: Preferences,
    pub roster: Roster,
    pub play: Play,
    pub recovery: Option<Recovery>,
    games_folder: PathBuf,
}

impl Services {
    /// Returns the services, and feedback that holds whatever went wrong in opening them.
    pub fn open(home: Home, options: Options) -> Result<(Self, Feedback)> {
        let name = options.player.as_deref();
        if let Some(objection) = name.and_then(|name| Player::objection_to(name, [].iter())) {
            return Err(about("--player", objection));
        }
        // The launcher points the player to this folder. In a read-only home it cannot be made.
        let _ = std::fs::create_dir_all(home.games());
        let (pack, store, queue) = (Pack::of_host(), home.store(), WriteQueue::default());
        let mut feedback = Feedback::new(&pack);
        let preferences = Preferences::open(&store, &queue, options.language, |it| {
            feedback.warn_once(it.into())
        });
        let store = store.for_the_window();
        let services = Self {
            roster: open_roster(&store, name, &pack, &preferences, &mut feedback),
            catalog: Catalog::open(&home, Arc::clone(&pack)),
            play: Play::new(home.clone(), &queue, options.seed),
            recovery: None,
            games_folder: home.games(),
            home,
            pack,
            store,
            queue,
            preferences,
        };
        Ok((services, feedback))
    }

    pub fn view(&self) -> View<'_> {
        let language = self.preferences.language();
        View {
            pack: &self.pack,
            language,
            settings: self.preferences.settings(),
            roster: &self.roster,
            catalog: &self.catalog,
            games_folder: &self.games_folder,
            saves: SaveBrowser::new(&self.store, self.roster.current(), language),
            session: self.play.session(),
            recovery: self.recovery.as_ref(),
        }
    }

    pub fn installed(&self) -> Installed<'_> {
        Installed {
            home: &self.home,
            catalog: &self.catalog,
            language: self.preferences.language(),
        }
    }

    /// The current player's files for a game.
    pub fn folder(&self, game: &Plugin) -> GameFolder {
        (self.store).game_folder(self.roster.current(), game.save_format())
    }

    pub fn running_game(&self) -> Result<Arc<Plugin>> {
        Ok(Arc::clone(self.play.running()?.instance().game()))
    }

    /// A game that is running keeps its add-ons, even if their files have since been damaged.
    pub fn with_addons(&self, game: &Arc<Plugin>) -> GameWithAddons {
        match self.play.session().map(Session::instance) {
            Some(running) if running.game().id == game.id => running.environment().plugins.clone(),
            _ => self.catalog.with_addons(game, self.preferences.language()),
        }
    }

    pub fn build_new(&mut self, game: &Arc<Plugin>, level: Option<Opening>) -> Result<Session> {
        (self.play).build_new(self.roster.current(), self.with_addons(game), level)
    }

    pub fn build_from(&mut self, game: &Arc<Plugin>, save: Save, path: &Path) -> Result<Session> {
        (self.play).build_from(self.roster.current(), self.with_addons(game), save, path)
    }
}

/// Chooses the player with this name, or else the one who was last selected.
pub fn open_roster(
    store: &Store,
    name: Option<&str>,
    pack: &Pack,
    preferences: &Preferences,
    feedback: &mut Feedback,
) -> Roster {
    let choice = Choice {
        name,
        last: preferences.settings().player.as_deref(),
        default_name: &pack.say(&tr("default-player"), preferences.language()),
    };
    Roster::open(store.clone(), choice, |error| {
        feedback.warn_once(error.into())
    })
}
