//! Turning a library into a plugin: a worker loads the library, and sends back its description.

use std::path::Path;
use std::sync::Arc;
use std::time::Duration;

use igroteka_sdk::wire;

use super::answers::SHORT;
use super::protocol::{Load, NotLoaded, Request};
use super::refusal::Refusal;
use super::{Library, Plugin, Trust};
use crate::assets::Pack;
use crate::language::Language;
use crate::worker::{Deadline, Role, Worker, WorkerFault};

const LOADING: Deadline = Deadline::Fixed(Duration::from_secs(3));

/// A library that a worker is loading. Several can be under way at once.
pub struct Admission {
    library: Library,
    worker: Worker,
}

/// Admits a library that the user has named, or has run before.
pub fn admit(path: &Path, host: &Arc<Pack>) -> Result<Plugin, Refusal> {
    Admission::begin(Library::read(path, Trust::Chosen)?)?.finish(host)
}

impl Admission {
    pub fn begin(library: Library) -> Result<Self, Refusal> {
        let mut worker = Worker::start(Role::Game, "loading", "Igroteka")?;
        begin_loading(&mut worker, &[&library], Language::En)?;
        Ok(Self { library, worker })
    }

    pub fn finish(mut self, host: &Arc<Pack>) -> Result<Plugin, Refusal> {
        finish_loading(&mut self.worker, &self.library)?;
        let description = (self.worker).call(&Request::Describe, wire::SIZE_LIMIT, LOADING)?;
        Plugin::new(description, self.library, host)
    }
}

/// Sends libraries to a worker to load. The first is the game's, and the rest are add-ons.
pub fn begin_loading(
    worker: &mut Worker,
    libraries: &[&Library],
    language: Language,
) -> Result<(), WorkerFault> {
    libraries
        .iter()
        .try_for_each(|it| worker.send_library(it.bytes()))?;
    worker.send(&Load {
        libraries: libraries.len(),
        must_be_confined: libraries.iter().any(|it| it.trust == Trust::Stranger),
        language,
    })
}

pub fn finish_loading(worker: &mut Worker, game: &Library) -> Result<(), Refusal> {
    let loaded: Result<(), NotLoaded> = worker.receive(SHORT.bytes, LOADING)?;
    loaded.map_err(|reason| match reason {
        // A library that forges this gains nothing: one that the player trusts is still confined.
        NotLoaded::Unconfined => Refusal::Unconfined(game.hash()),
        NotLoaded::NotAPlugin => Refusal::NotAPlugin,
        NotLoaded::OtherBoundary => Refusal::OtherBoundary,
        NotLoaded::System(cause) => Refusal::WouldNotLoad(cause),
    })
}
