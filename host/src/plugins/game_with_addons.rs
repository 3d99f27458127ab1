//! A game with the add-ons that are installed for it, and the worker that they share.

use std::sync::{Arc, Mutex};

use igroteka_sdk::wire::Opening;
use igroteka_sdk::{Words, tr};

use super::connection::{Connection, SharedWorker};
use super::refusal::Refusal;
use super::{Plugin, admission};
use crate::Result;
use crate::assets::Pack;
use crate::background::locked;
use crate::language::Language;
use crate::worker::{Role, Worker, WorkerFault};

/// Clones share one worker, which ends when the last clone and the last instance are dropped.
#[derive(Clone)]
pub struct GameWithAddons {
    pub game: Arc<Plugin>,
    /// The game's assets, and each add-on's under its id.
    pub pack: Arc<Pack>,
    addons: Vec<Arc<Plugin>>,
    /// The language of what the game prints, and of its reason for refusing to start.
    language: Language,
    /// Started when it is first needed, and again after a fault.
    worker: Arc<Mutex<Option<SharedWorker>>>,
}

impl GameWithAddons {
    pub fn new(game: Arc<Plugin>, mut addons: Vec<Arc<Plugin>>, language: Language) -> Self {
        addons.sort_by_key(|addon| addon.id);
        let packs = addons.iter().map(|addon| Arc::clone(&addon.pack));
        Self {
            pack: game.pack.joined_by(packs.collect()),
            game,
            addons,
            language,
            worker: Arc::default(),
        }
    }

    /// A copy with a worker of its own, so that neither can delay or crash the other.
    pub fn apart(&self) -> Self {
        Self {
            worker: Arc::default(),
            ..self.clone()
        }
    }

    pub fn language(&self) -> Language {
        self.language
    }

    pub fn addons(&self) -> &[Arc<Plugin>] {
        &self.addons
    }

    /// The game, and then its add-ons.
    pub fn plugins(&self) -> impl Iterator<Item = &Arc<Plugin>> {
        [&self.game].into_iter().chain(&self.addons)
    }

    /// A copy in which `plugin` replaces the one with its id, or joins as a new add-on. `None` if
    /// it is neither this game nor an add-on for it.
    pub fn with(&self, plugin: &Arc<Plugin>) -> Option<Self> {
        let (mut game, mut addons) = (Arc::clone(&self.game), self.addons.clone());
        match plugin.extends {
            None if plugin.id == game.id => game = Arc::clone(plugin),
            Some(id) if id == game.id => {
                addons.retain(|addon| addon.id != plugin.id);
                addons.push(Arc::clone(plugin));
            }
            _ => return None,
        }
        Some(Self::new(game, addons, self.language))
    }

    /// Fails with the name of an add-on that a saved run needs, and that is not installed.
    pub fn require(&self, ids: &[String]) -> Result<()> {
        let missing = ids
            .iter()
            .find(|id| self.addons.iter().all(|addon| addon.id != *id));
        missing.map_or(
            Ok(()),
            |id| Err(tr("addon-missing").with("id", id.as_str())),
        )
    }

    /// How the worker was lost, until another is started.
    pub fn fault(&self) -> Option<WorkerFault> {
        locked(locked(&self.worker).as_ref()?).fault().cloned()
    }

    /// Names the game in front of the cause of its failure.
    pub(super) fn failure(&self, cause: Words) -> Words {
        tr("game-failed")
            .with("game", self.game.id)
            .with("cause", cause)
    }

    pub(super) fn create(&self, opening: &[Opening]) -> Result<Connection> {
        let worker = self.worker().map_err(|refusal| refusal.words());
        let created = worker.and_then(|worker| Connection::create(worker, opening));
        Ok(created.map_err(|cause| self.failure(cause))??)
    }

    /// A failure is not reported here, since the next use of the worker tries again.
    pub(super) fn start_worker(&self) {
        let _ = self.worker();
    }

    pub(super) fn has_live_worker(&self) -> bool {
        let worker = locked(&self.worker);
        worker.as_ref().is_some_and(|it| locked(it).is_alive())
    }

    fn worker(&self) -> Result<SharedWorker, Refusal> {
        let mut slot = locked(&self.worker);
        if let Some(worker) = slot.as_ref().filter(|it| locked(it).fault().is_none()) {
            return Ok(Arc::clone(worker));
        }
        let mut worker = Worker::start(Role::Game, self.game.id, &self.game.title)?;
        self.load_into(&mut worker)?;
        Ok(Arc::clone(slot.insert(Arc::new(Mutex::new(worker)))))
    }

    pub(super) fn load_into(&self, worker: &mut Worker) -> Result<(), Refusal> {
        let libraries = Vec::from_iter(self.plugins().map(|it| &it.library));
        admission::begin_loading(worker, &libraries, self.language)?;
        admission::finish_loading(worker, &self.game.library)
    }
}
