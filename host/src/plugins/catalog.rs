//! Every library that was found, kept up to date with the games folder.

use std::collections::HashMap;
use std::path::{Path, PathBuf};
use std::rc::Rc;
use std::time::SystemTime;

use igroteka_sdk::{Words, about, tr};

use super::refusal::Refusal;
use super::{Lineup, Plugin, admission};
use crate::files;
use crate::language::Language;
use crate::pack::Pack;

const BUNDLED: &[&[u8]] = include!(concat!(env!("OUT_DIR"), "/bundled.rs"));

/// Another system's libraries are looked at too, to tell the player why they do not appear.
const LIBRARY_ENDINGS: [&str; 3] = ["so", "dylib", "dll"];

pub struct Catalog {
    folder: PathBuf,
    host_pack: Rc<Pack>,
    bundled: Vec<Entry>,
    /// What became of each file, so that only new and changed ones are loaded.
    seen: HashMap<(PathBuf, Fingerprint), Entry>,
    entries: Vec<Entry>,
}

#[derive(Clone)]
pub struct Entry {
    pub source: Source,
    /// A duplicate has both a plugin and a refusal.
    pub plugin: Option<Rc<Plugin>>,
    pub refusal: Option<Refusal>,
}

#[derive(Clone)]
pub enum Source {
    Bundled,
    File(PathBuf),
}

/// A file's length and time of change.
type Fingerprint = Option<(u64, Option<SystemTime>)>;

impl Source {
    /// The library's file, or the executable that carries it.
    pub fn path(&self) -> PathBuf {
        match self {
            Self::Bundled => std::env::current_exe().unwrap_or_default(),
            Self::File(path) => path.clone(),
        }
    }

    pub fn words(&self) -> Words {
        match self {
            Self::Bundled => tr("bundled"),
            Self::File(path) => path.display().to_string().into(),
        }
    }
}

impl Entry {
    fn new(source: Source, admitted: Result<Plugin, Refusal>) -> Self {
        let refusal = admitted.as_ref().err().cloned();
        Self {
            source,
            plugin: admitted.ok().map(Rc::new),
            refusal,
        }
    }

    fn refusal_line(&self) -> Option<Words> {
        Some(about(self.name(), self.refusal.as_ref()?.words()))
    }

    fn name(&self) -> Words {
        match (&self.source, &self.plugin) {
            (Source::File(path), _) => files::name_of(path).into(),
            (Source::Bundled, Some(plugin)) => tr("bundled-game").with("id", plugin.id),
            (Source::Bundled, None) => tr("bundled"),
        }
    }
}

impl Catalog {
    pub fn open(folder: PathBuf, host_pack: Rc<Pack>) -> Self {
        let admit = |bytes: &&[u8]| admission::admit_bundled(bytes, &host_pack);
        let bundled = BUNDLED
            .iter()
            .map(|bytes| Entry::new(Source::Bundled, admit(bytes)));
        let bundled = bundled.collect();
        let mut catalog = Self {
            folder,
            host_pack,
            bundled,
            seen: HashMap::new(),
            entries: Vec::new(),
        };
        catalog.rescan();
        catalog.rank();
        catalog
    }

    /// Looks at the folder again, and returns whether anything in it has changed.
    pub fn rescan(&mut self) -> bool {
        let is_library = |path: &PathBuf| {
            LIBRARY_ENDINGS
                .iter()
                .any(|ending| files::has_ending(path, ending))
        };
        let mut before = std::mem::take(&mut self.seen);
        let mut changed = false;
        for path in files::list(&self.folder).into_iter().filter(is_library) {
            let key = (path.clone(), fingerprint(&path));
            let entry = before.remove(&key).unwrap_or_else(|| {
                changed = true;
                let admitted = admission::admit(&path, &self.host_pack);
                Entry::new(Source::File(path), admitted)
            });
            self.seen.insert(key, entry);
        }
        changed |= !before.is_empty();
        if changed {
            self.rank();
        }
        changed
    }

    /// Settles who has each id: the first file by name, and a bundled game only if no file has it.
    fn rank(&mut self) {
        let mut found = Vec::from_iter(self.seen.values().cloned());
        found.sort_by_key(|entry| entry.source.path());
        let mut bundled = self.bundled.clone();
        let mut owners = HashMap::new();
        for entry in found.iter_mut().chain(&mut bundled) {
            let Some(plugin) = &entry.plugin else {
                continue;
            };
            let path = entry.source.path();
            let owner = owners.entry(plugin.id).or_insert_with(|| path.clone());
            if *owner != path {
                entry.refusal = Some(Refusal::Duplicate(files::name_of(owner)));
            }
        }
        self.entries = [bundled, found].concat();
    }

    pub fn entries(&self) -> &[Entry] {
        &self.entries
    }

    /// A line for each library that was refused: its name, and why.
    pub fn refusals(&self) -> impl Iterator<Item = Words> {
        self.entries.iter().filter_map(Entry::refusal_line)
    }

    /// The same, without the sound libraries that another with their id stands in for.
    pub fn faults(&self) -> impl Iterator<Item = Words> {
        let unloaded = self.entries.iter().filter(|entry| entry.plugin.is_none());
        unloaded.filter_map(Entry::refusal_line)
    }

    /// Every game and add-on that was not refused.
    pub fn plugins(&self) -> impl Iterator<Item = &Rc<Plugin>> {
        let accepted = self.entries.iter().filter(|entry| entry.refusal.is_none());
        accepted.filter_map(|entry| entry.plugin.as_ref())
    }

    pub fn games(&self) -> impl Iterator<Item = &Rc<Plugin>> {
        self.plugins().filter(|plugin| plugin.extends.is_none())
    }

    /// The game with every add-on that is installed for it.
    pub fn lineup(&self, game: &Rc<Plugin>, language: Language) -> Lineup {
        let addons = self
            .plugins()
            .filter(|plugin| plugin.extends == Some(game.id));
        Lineup::new(Rc::clone(game), addons.cloned().collect(), language)
    }

    pub fn game(&self, id: &str) -> Option<Rc<Plugin>> {
        self.games().find(|plugin| plugin.id == id).cloned()
    }
}

fn fingerprint(path: &Path) -> Fingerprint {
    let metadata = path.metadata().ok()?;
    Some((metadata.len(), metadata.modified().ok()))
}
