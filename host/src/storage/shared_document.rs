//! A document in use: a change holds at once in memory, and reaches the disk in the background.

use std::sync::{Arc, Mutex};

use super::document::Content;
use super::{
    Document, GameFolder, Player, Progress, Records, Settings, Store, Subject, WriteQueue,
};
use crate::background::locked;
use crate::files::FileError;

/// A change is applied to the value in memory, and again to whatever the file holds when it is
/// written. Other hosts' changes are thus kept.
type Change<T> = Arc<dyn Fn(&mut T) + Send + Sync>;

/// Its value is the default until [`reload`](Self::reload).
pub struct SharedDocument<T> {
    document: Document<T>,
    store: Store,
    /// The player in whose folder the document is, if any.
    owner: Option<Player>,
    value: T,
    /// The changes that are not yet on disk, oldest first.
    unwritten: Arc<Mutex<Vec<Change<T>>>>,
    queue: WriteQueue,
    subject: Subject,
}

impl SharedDocument<Settings> {
    pub fn settings(store: &Store, queue: &WriteQueue) -> Self {
        Self::new(store.settings(), store, None, queue)
    }
}

impl SharedDocument<Records> {
    pub fn records(folder: &GameFolder, queue: &WriteQueue) -> Self {
        Self::new(folder.records(), folder.store(), None, queue)
    }
}

impl SharedDocument<Progress> {
    pub fn progress(folder: &GameFolder, queue: &WriteQueue) -> Self {
        let owner = Some(folder.player());
        Self::new(folder.progress(), folder.store(), owner, queue)
    }
}

impl<T: Content + Send + 'static> SharedDocument<T> {
    fn new(
        document: Document<T>,
        store: &Store,
        owner: Option<&Player>,
        queue: &WriteQueue,
    ) -> Self {
        Self {
            subject: Subject::Document {
                id: rand::random(),
                owner: owner.map(|player| player.id),
            },
            document,
            store: store.clone(),
            owner: owner.cloned(),
            value: T::default(),
            unwritten: Arc::default(),
            queue: queue.clone(),
        }
    }

    pub fn value(&self) -> &T {
        &self.value
    }

    /// Takes in what other hosts have stored. Returns the file's fault, if it has one.
    pub fn reload(&mut self) -> Option<FileError> {
        // Copied before the read, so that a change being written now is in one or the other.
        let unwritten = locked(&self.unwritten).clone();
        let (mut value, error) = self.document.read();
        unwritten.iter().for_each(|change| change(&mut value));
        self.value = value;
        error
    }

    /// Applying `change` twice must give the same as applying it once.
    pub fn change(&mut self, change: impl Fn(&mut T) + Send + Sync + 'static) {
        change(&mut self.value);
        locked(&self.unwritten).push(Arc::new(change));
        let (document, unwritten) = (self.document.clone(), Arc::clone(&self.unwritten));
        let (store, owner) = (self.store.clone(), self.owner.clone());
        self.queue.submit(self.subject, move || {
            let changes = locked(&unwritten).clone();
            let lock = match &owner {
                Some(player) => store.lock_for(player)?,
                None => store.lock()?,
            };
            document.update(&lock, |value| {
                changes.iter().for_each(|change| change(value))
            })?;
            locked(&unwritten).drain(..changes.len());
            Ok(None)
        });
    }
}
