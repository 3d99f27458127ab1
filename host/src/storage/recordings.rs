//! The files of the home's own recordings: the last of each game, and those not yet closed.
//!
//! A host locks the recording that it is writing, so an unlocked one was interrupted.

use std::fs::{self, File};
use std::io::Write;
use std::path::{Path, PathBuf};

use super::envelope::Envelope;
use super::{GameFolder, Order, Store, atomic, lock};
use crate::files::{self, Fault, FileError};

const ENDING: &str = "replay";
const LAST: &str = "last.replay";
const RUNNING_PREFIX: &str = "running-";
/// Release 1.0 gave this name to an interrupted recording while it rescued it.
const SET_ASIDE_BY_1_0: &str = "rescuing.replay";

const ENVELOPE: Envelope = Envelope {
    magic: *b"IGROPLAY",
    version: 2,
};
const ORDER_FRAME: usize = Envelope::OVERHEAD + size_of::<u64>();

/// The start of a recording's file: an empty frame, then a frame with the recording's order.
pub fn recording_header(order: Order) -> Vec<u8> {
    [
        ENVELOPE.seal(&[]),
        ENVELOPE.seal(&order.major.to_le_bytes()),
    ]
    .concat()
}

/// Takes the header off a recording's file, and returns the order and the entries' bytes.
pub fn split_recording(file: &[u8]) -> Result<(Order, &[u8]), Fault> {
    let (first, rest) = file.split_at(Envelope::OVERHEAD.min(file.len()));
    match ENVELOPE.open(first) {
        Ok((..=1, _)) => Ok((Order::default(), rest)),
        Ok(_) => {
            let (second, rest) = rest.split_at_checked(ORDER_FRAME).ok_or(Fault::Damaged)?;
            let body = ENVELOPE
                .open(second)
                .ok()
                .and_then(|(_, it)| it.try_into().ok());
            let major = u64::from_le_bytes(body.ok_or(Fault::Damaged)?);
            Ok((Order { major, minor: 0 }, rest))
        }
        Err(Fault::Unrecognised) => Err(Fault::NotARecording),
        Err(fault) => Err(fault),
    }
}

fn order_of(path: &Path) -> Option<Order> {
    let start = files::read_start(path, Envelope::OVERHEAD + ORDER_FRAME).ok()?;
    split_recording(&start).ok().map(|(order, _)| order)
}

fn recordings_in(folder: &Path) -> impl Iterator<Item = PathBuf> + use<> {
    let paths = files::list(folder).into_iter();
    paths.filter(|path| files::has_ending(path, ENDING))
}

impl Store {
    /// The recordings of every player and game.
    pub fn recordings(&self) -> Vec<PathBuf> {
        let players = files::list(&self.root).into_iter();
        let games = players.flat_map(|player| files::list(&player));
        games.flat_map(|game| recordings_in(&game)).collect()
    }
}

impl GameFolder {
    pub fn last_recording(&self) -> Option<PathBuf> {
        Some(self.path.join(LAST)).filter(|path| path.exists())
    }

    /// A new, locked recording that holds only its header.
    pub fn begin_recording(&self) -> Result<(PathBuf, File), FileError> {
        if !self.store.has_player(self.player.id) {
            self.store.lock_for(&self.player)?;
        }
        let name = format!("{RUNNING_PREFIX}{:016x}.{ENDING}", rand::random::<u64>());
        let path = self.path.join(name);
        // The file is named only once it is locked, or another host could take it for interrupted.
        let create = || {
            atomic::create_folder(&self.path)?;
            let file = atomic::temporary_in(&self.path)?;
            file.as_file()
                .write_all(&recording_header(self.next_order()))?;
            atomic::give_name(file, &path)
        };
        let file = create().map_err(files::naming(&self.path))?;
        Ok((path, file))
    }

    pub fn keep_as_last_recording(&self, path: &Path) -> Result<(), FileError> {
        files::patiently_moving(|| fs::rename(path, self.path.join(LAST)))
            .map_err(files::naming(path))
    }

    /// The recordings whose hosts have died, in the order in which they were begun.
    pub fn interrupted_recordings(&self) -> Vec<InterruptedRecording> {
        let is_open = |name: String| name.starts_with(RUNNING_PREFIX) || name == SET_ASIDE_BY_1_0;
        let paths = recordings_in(&self.path).filter(|path| is_open(files::name_of(path)));
        let mut paths = Vec::from_iter(paths.filter(|path| lock::claim(path).is_some()));
        paths.sort_by_cached_key(|path| order_of(path));
        let recordings = paths.into_iter().map(|path| InterruptedRecording {
            folder: self.clone(),
            path,
        });
        recordings.collect()
    }

    pub(super) fn recording_orders(&self) -> impl Iterator<Item = Order> {
        recordings_in(&self.path).filter_map(|path| order_of(&path))
    }
}

/// A recording that stays where it is until its play has been rescued, or the player discards it.
#[derive(Clone)]
pub struct InterruptedRecording {
    pub folder: GameFolder,
    pub path: PathBuf,
}

impl InterruptedRecording {
    /// Keeps other hosts from rescuing it while the returned file is open. `None` if another host
    /// is rescuing it already, or has done so.
    pub fn claim(&self) -> Option<File> {
        lock::claim(&self.path)
    }

    /// Makes this the game's last recording, or deletes it if the last recording is of later play.
    pub fn keep_unless_older(&self) -> Result<(), FileError> {
        // Only recordings of format version 1 have equal orders.
        let age = |path: &Path| (order_of(path), files::changed_at(path));
        if age(&self.path) < age(&self.folder.path.join(LAST)) {
            return self.discard();
        }
        self.folder.keep_as_last_recording(&self.path)
    }

    pub fn discard(&self) -> Result<(), FileError> {
        atomic::remove(&self.path)
    }
}
