//! A worker that loads a game ahead of need, so that the next load of a save does not wait for one.

use std::sync::Arc;
use std::thread::JoinHandle;

use super::GameWithAddons;
use crate::background;

pub struct SpareWorker {
    plugins: GameWithAddons,
    loading: Option<JoinHandle<()>>,
}

impl SpareWorker {
    pub fn start(like: &GameWithAddons) -> Self {
        let plugins = like.apart();
        let shared = plugins.clone();
        Self {
            plugins,
            loading: Some(background::spawn("spare", move || shared.start_worker())),
        }
    }

    /// Whether it has loaded these very libraries, for the same language.
    pub fn is_for(&self, wanted: &GameWithAddons) -> bool {
        let libraries = |it: &GameWithAddons| Vec::from_iter(it.plugins().map(Arc::as_ptr));
        libraries(&self.plugins) == libraries(wanted)
            && self.plugins.language() == wanted.language()
    }

    /// The game in this worker. `None` if the worker did not start, or has been killed since.
    pub fn take(mut self) -> Option<GameWithAddons> {
        self.wait();
        self.plugins.has_live_worker().then(|| self.plugins.clone())
    }

    fn wait(&mut self) {
        self.loading.take().map(JoinHandle::join);
    }
}

impl Drop for SpareWorker {
    /// The worker ends only once the thread has let go of it too.
    fn drop(&mut self) {
        self.wait();
    }
}
