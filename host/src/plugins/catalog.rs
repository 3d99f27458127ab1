//! Every library that was found, kept up to date with the games folder.

use std::collections::HashMap;
use std::path::PathBuf;
use std::sync::Arc;
use std::time::SystemTime;

use igroteka_sdk::{TICKS_PER_SECOND, Words, about, tr};

use super::refusal::Refusal;
use super::{GameWithAddons, Plugin, admission};
use crate::assets::Pack;
use crate::files;
use crate::language::Language;

const BUNDLED: &[&[u8]] = include!(concat!(env!("OUT_DIR"), "/bundled.rs"));

/// Another system's libraries are looked at too, to tell the player why they do not appear.
const LIBRARY_ENDINGS: [&str; 3] = ["so", "dylib", "dll"];

const TICKS_BETWEEN_LOOKS: u32 = TICKS_PER_SECOND / 4;

#[derive(Clone)]
pub struct Catalog {
    folders: Vec<PathBuf>,
    host_pack: Arc<Pack>,
    bundled: Vec<Entry>,
    /// The entry for each file, so that only new and changed ones are loaded.
    seen: Vec<(LibraryFile, Entry)>,
    entries: Vec<Entry>,
    /// The libraries that `watch` last found in the folder.
    last_look: Vec<LibraryFile>,
    ticks_since_look: u32,
}

#[derive(Clone)]
pub struct Entry {
    pub source: Source,
    /// A duplicate has both a plugin and a refusal.
    pub plugin: Option<Arc<Plugin>>,
    pub refusal: Option<Refusal>,
}

#[derive(Clone)]
pub enum Source {
    Bundled,
    File(PathBuf),
}

/// A path, with the length and time of change that tell one file there from the next.
type LibraryFile = (PathBuf, Option<(u64, Option<SystemTime>)>);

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
            plugin: admitted.ok().map(Arc::new),
            refusal,
        }
    }

    pub fn refusal_line(&self) -> Option<Words> {
        Some(about(self.name(), self.refusal.as_ref()?.words()))
    }

    pub fn name(&self) -> Words {
        match (&self.source, &self.plugin) {
            (Source::File(path), _) => files::name_of(path).into(),
            (Source::Bundled, Some(plugin)) => tr("bundled-game").with("id", plugin.id),
            (Source::Bundled, None) => tr("bundled"),
        }
    }
}

impl Catalog {
    pub fn open(folders: Vec<PathBuf>, host_pack: Arc<Pack>) -> Self {
        let admit = |bytes: &&[u8]| admission::admit_bundled(bytes, &host_pack);
        let bundled = BUNDLED
            .iter()
            .map(|bytes| Entry::new(Source::Bundled, admit(bytes)));
        let bundled = bundled.collect();
        let mut catalog = Self {
            folders,
            host_pack,
            bundled,
            seen: Vec::new(),
            entries: Vec::new(),
            last_look: Vec::new(),
            ticks_since_look: 0,
        };
        catalog.rescan();
        catalog.resolve_duplicates();
        catalog
    }

    /// Adds a library as if it were bundled. A unit test's executable cannot probe one.
    #[cfg(test)]
    pub fn with_unprobed(mut self, library: &[u8]) -> Self {
        let admitted = admission::admit_bundled(library, &self.host_pack);
        self.bundled.push(Entry::new(Source::Bundled, admitted));
        self.resolve_duplicates();
        self
    }

    /// Looks at the folder again.
    pub fn rescan(&mut self) {
        self.load_changed(self.libraries());
    }

    /// Follows the folder, if called every tick. When it has changed, this returns the entries of
    /// the new and changed files. A change must last for two looks, so that a library is not
    /// refused, or missed, while it is being replaced.
    pub fn watch(&mut self) -> Option<Vec<Entry>> {
        self.ticks_since_look += 1;
        if self.ticks_since_look < TICKS_BETWEEN_LOOKS {
            return None;
        }
        let libraries = self.libraries();
        self.ticks_since_look = 0;
        let before = std::mem::replace(&mut self.last_look, libraries);
        (before == self.last_look).then(|| self.load_changed(before))?
    }

    /// Folder by folder, and by name within each.
    fn libraries(&self) -> Vec<LibraryFile> {
        let is_library = |path: &PathBuf| {
            LIBRARY_ENDINGS
                .iter()
                .any(|ending| files::has_ending(path, ending))
        };
        let paths = self
            .folders
            .iter()
            .flat_map(|it| files::list(it))
            .filter(is_library);
        let files = paths.map(|path| {
            let stamp = path.metadata().map(|it| (it.len(), it.modified().ok()));
            (path, stamp.ok())
        });
        files.collect()
    }

    fn load_changed(&mut self, libraries: Vec<LibraryFile>) -> Option<Vec<Entry>> {
        if self.seen.iter().map(|(file, _)| file).eq(&libraries) {
            return None;
        }
        let mut before: HashMap<_, _> = self.seen.drain(..).collect();
        let mut arrivals = Vec::new();
        for file in libraries {
            let entry = before.remove(&file).unwrap_or_else(|| {
                let (path, _) = &file;
                arrivals.push(path.clone());
                Entry::new(
                    Source::File(path.clone()),
                    admission::admit(path, &self.host_pack),
                )
            });
            self.seen.push((file, entry));
        }
        self.resolve_duplicates();
        let has_arrived = |entry: &&Entry| arrivals.contains(&entry.source.path());
        Some(self.entries.iter().filter(has_arrived).cloned().collect())
    }

    /// Settles who has each id: the first file by name, and a bundled game only if no file has it.
    fn resolve_duplicates(&mut self) {
        let mut found = Vec::from_iter(self.seen.iter().map(|(_, entry)| entry.clone()));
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

    /// Like `refusals`, without the libraries that are only duplicates.
    pub fn faults(&self) -> impl Iterator<Item = Words> {
        let unloaded = self.entries.iter().filter(|entry| entry.plugin.is_none());
        unloaded.filter_map(Entry::refusal_line)
    }

    /// Every game and add-on that was not refused.
    pub fn plugins(&self) -> impl Iterator<Item = &Arc<Plugin>> {
        let accepted = self.entries.iter().filter(|entry| entry.refusal.is_none());
        accepted.filter_map(|entry| entry.plugin.as_ref())
    }

    pub fn games(&self) -> impl Iterator<Item = &Arc<Plugin>> {
        self.plugins().filter(|plugin| plugin.extends.is_none())
    }

    pub fn addons(&self, game: &Plugin) -> impl Iterator<Item = &Arc<Plugin>> {
        self.plugins()
            .filter(|plugin| plugin.extends == Some(game.id))
    }

    /// The game with every add-on that is installed for it.
    pub fn with_addons(&self, game: &Arc<Plugin>, language: Language) -> GameWithAddons {
        GameWithAddons::new(
            Arc::clone(game),
            self.addons(game).cloned().collect(),
            language,
        )
    }

    pub fn game(&self, id: &str) -> Option<Arc<Plugin>> {
        self.games().find(|plugin| plugin.id == id).cloned()
    }
}
