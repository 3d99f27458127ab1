//! The host's side of the studio: the worker that decodes and draws the assets of plugins that did
//! not ship with the host. An asset that hangs or crashes its decoder then costs only that worker.

use std::cell::RefCell;
use std::collections::HashMap;
use std::sync::Weak;
use std::time::{Duration, Instant};

use igroteka_sdk::canvas::Figure;
use igroteka_sdk::wire::{self, Draw};
use igroteka_sdk::{Words, tr};
use serde::de::DeserializeOwned;
use serde::{Deserialize, Serialize};
use serde_bytes::{ByteBuf, Bytes};

use super::{Pack, system_fonts};
use crate::Result;
use crate::language::Language;
use crate::worker::{Deadline, Role, Worker, WorkerFault};

/// The time allowed for one job, and for one plugin's part of a frame.
pub const LONGEST_JOB: Duration = Duration::from_secs(5);
const LONGEST_TEXT: usize = 1 << 20;

#[derive(Serialize, Deserialize)]
pub enum Request {
    Learn(PackContents),
    Forget(u64),
    /// The only request that is answered, with a [`Reply`].
    Do {
        pack: u64,
        job: Job,
    },
}

/// A pack's contents, as sent to the studio. Other packs are named by their serials.
#[derive(Serialize, Deserialize)]
pub struct PackContents {
    pub serial: u64,
    pub owner: String,
    pub files: Vec<(String, ByteBuf)>,
    pub fallback: Option<u64>,
    pub addons: Vec<u64>,
}

/// Work for the studio. Most jobs are answered with what the method of the same name returns.
#[derive(Serialize, Deserialize)]
pub enum Job {
    Say(Words, Language),
    OwnMessage(String, Language),
    Sound(String),
    SpriteSize(String),
    Stamp(Figure, f32, Language),
    Thumbnail(Vec<Draw>, Language),
    /// `Survey` and `Inspect` are answered only with complaints.
    Survey(Survey),
    Inspect(String),
}

/// What `check` has the studio look for.
#[derive(Default, Serialize, Deserialize)]
pub struct Survey {
    pub picture: Vec<Draw>,
    pub words: Vec<Words>,
    pub sounds: Vec<String>,
}

#[derive(Serialize, Deserialize)]
pub enum Reply<T> {
    /// The job's result, and the complaints that it gave rise to.
    Done(Result<T>, Vec<String>),
    /// The job waits for one of the system's fonts with this character, as a [`LentFont`].
    NeedsFont(char),
}

/// A font's file, and the index of the face within that file.
pub type LentFont = Option<(ByteBuf, u32)>;

struct Studio {
    worker: Worker,
    /// The packs that the worker has been sent, by serial. A dead `Weak` marks one to forget.
    known: HashMap<u64, Weak<Pack>>,
}

thread_local! {
    /// One for each thread, so that no frame waits for a thumbnail.
    static STUDIO: RefCell<Option<Studio>> = const { RefCell::new(None) };
}

/// A guard that ends this thread's studio when dropped. The main thread must drop one before it
/// returns, since Windows kills the threads that a worker needs before it drops the main thread's
/// thread-local values.
pub struct Closing;

impl Drop for Closing {
    fn drop(&mut self) {
        STUDIO.take();
    }
}

impl Pack {
    /// Runs a job in the studio. `None` if the pack has a [fault](Self::take_fault), or if the job
    /// fails and so gives it one.
    pub fn in_studio<T: DeserializeOwned>(&self, job: Job) -> Option<T> {
        if self.has_fault() {
            return None;
        }
        let subject = job.subject();
        let failed = |cause| {
            tr("asset-failed")
                .with("asset", subject)
                .with("cause", cause)
        };
        let result = match with_studio(|studio| studio.ask(self, job)) {
            Ok((result, complaints)) => {
                complaints.into_iter().for_each(|it| self.complain(it));
                result
            }
            Err(fault) => Err(fault.words()),
        };
        result.map_err(|cause| self.fail(failed(cause))).ok()
    }
}

/// The studio is taken out of its cell during `work`, since drawing the window during the wait may
/// need a studio too.
fn with_studio<T>(
    work: impl FnOnce(&mut Studio) -> Result<T, WorkerFault>,
) -> Result<T, WorkerFault> {
    let mut studio = STUDIO.take().map_or_else(Studio::start, Ok)?;
    let answer = work(&mut studio)?;
    STUDIO.set(Some(studio));
    Ok(answer)
}

impl Studio {
    fn start() -> Result<Self, WorkerFault> {
        Ok(Self {
            worker: Worker::start(Role::Studio, "assets", "Igroteka")?,
            known: HashMap::new(),
        })
    }

    fn ask<T: DeserializeOwned>(
        &mut self,
        pack: &Pack,
        job: Job,
    ) -> Result<(Result<T>, Vec<String>), WorkerFault> {
        self.send_pack(pack)?;
        let limit = match job {
            Job::Stamp(..) | Job::Sound(_) => wire::SIZE_LIMIT,
            _ => LONGEST_TEXT,
        };
        let (pack, start) = (pack.serial, Instant::now());
        self.worker.send(&Request::Do { pack, job })?;
        while start.elapsed() < 2 * LONGEST_JOB {
            match self.worker.receive(limit, Deadline::Fixed(LONGEST_JOB))? {
                Reply::Done(result, complaints) => return Ok((result, complaints)),
                Reply::NeedsFont(letter) => {
                    let file = system_fonts::face_with(letter).map(|face| face.file);
                    let lent = file
                        .as_ref()
                        .map(|it| (Bytes::new(it.as_bytes()), it.index));
                    self.worker.send(&lent)?;
                }
            }
        }
        Err(WorkerFault::Hung {
            seconds: start.elapsed().as_secs(),
        })
    }

    fn send_pack(&mut self, pack: &Pack) -> Result<(), WorkerFault> {
        if self.known.contains_key(&pack.serial) {
            return Ok(());
        }
        for (gone, _) in self.known.extract_if(|_, life| life.strong_count() == 0) {
            self.worker.send(&Request::Forget(gone))?;
        }
        (pack.fallback.iter().chain(&pack.addons)).try_for_each(|it| self.send_pack(it))?;
        let files = pack.files.iter();
        let files = files.map(|(path, bytes)| (path.to_string(), bytes.to_vec().into()));
        self.known.insert(pack.serial, Weak::clone(&pack.shared));
        self.worker.send(&Request::Learn(PackContents {
            serial: pack.serial,
            owner: pack.owner.clone(),
            files: files.collect(),
            fallback: pack.fallback.as_ref().map(|it| it.serial),
            addons: pack.addons.iter().map(|it| it.serial).collect(),
        }))
    }
}

impl Job {
    /// What to name if the job fails.
    fn subject(&self) -> Words {
        let named = |kind, name: &str| tr(kind).with("name", name);
        match self {
            Self::Say(Words::Message { id, .. }, _) | Self::OwnMessage(id, _) => {
                named("asset-message", id)
            }
            Self::Sound(name) => named("asset-sound", name),
            Self::SpriteSize(name) => named("asset-sprite", name),
            Self::Stamp(Figure::Sprite(sprite) | Figure::StyledSprite(sprite, _), ..) => {
                named("asset-sprite", &sprite.name)
            }
            Self::Inspect(path) => path.as_str().into(),
            Self::Stamp(..) | Self::Thumbnail(..) => tr("asset-picture"),
            Self::Say(..) | Self::Survey(_) => tr("asset-any"),
        }
    }
}
