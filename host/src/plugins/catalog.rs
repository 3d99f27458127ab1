//! Every library that was found, kept up to date with the games folder.

use std::collections::{HashMap, VecDeque};
use std::path::{Path, PathBuf};
use std::sync::Arc;
use std::time::SystemTime;

use igroteka_sdk::{TICKS_PER_SECOND, Words, about, tr};

use super::admission::Admission;
use super::refusal::Refusal;
use super::{GameWithAddons, Library, Plugin, Trust};
use crate::assets::Pack;
use crate::files;
use crate::home::Home;
use crate::language::Language;
use crate::library_hash::LibraryHash;

/// Each library that is embedded in the executable, with the id of the game that it is or extends.
const BUNDLED: &[(&str, &[u8])] = include!(concat!(env!("OUT_DIR"), "/bundled.rs"));

const TICKS_BETWEEN_LOOKS: u32 = TICKS_PER_SECOND / 4;
/// So many libraries are loaded at once, each in a worker.
const MOST_AT_ONCE: usize = 8;

#[derive(Clone)]
pub struct Catalog {
    home: Home,
    /// A library named on the command line. It is watched in place, and wins over others with its
    /// id.
    chosen: Option<PathBuf>,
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

    /// The library's hash, if it would run once the player agreed to its running unconfined.
    pub fn awaiting_consent(&self) -> Option<LibraryHash> {
        match self.refusal {
            Some(Refusal::Unconfined(hash)) => Some(hash),
            _ => None,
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
    pub fn open(home: &Home, host_pack: Arc<Pack>) -> Self {
        Self::open_for(home, host_pack, |_| true)
    }

    /// Opens sooner, by leaving out the bundled games that are not wanted, and their add-ons.
    pub fn open_for(home: &Home, host_pack: Arc<Pack>, is_wanted: impl Fn(&str) -> bool) -> Self {
        let mut catalog = Self {
            home: home.clone(),
            chosen: None,
            host_pack,
            bundled: Vec::new(),
            seen: Vec::new(),
            entries: Vec::new(),
            last_look: Vec::new(),
            ticks_since_look: 0,
        };
        let wanted = BUNDLED.iter().filter(|(game, _)| is_wanted(game));
        let admitted = catalog.admit_all(wanted.map(|(_, it)| Ok(Library::shipped(it))));
        let entries = admitted
            .into_iter()
            .map(|it| Entry::new(Source::Bundled, it));
        catalog.bundled = entries.collect();
        catalog.rescan();
        catalog.resolve_duplicates();
        catalog
    }

    /// Adds a library from anywhere, and returns its entry.
    pub fn choose(&mut self, library: &Path) -> Entry {
        self.chosen = Some(library.to_owned());
        self.seen.retain(|((path, _), _)| path != library);
        self.rescan();
        self.entries[self.bundled.len()].clone()
    }

    /// Looks at the folder again.
    pub fn rescan(&mut self) {
        self.load_changed(self.libraries());
    }

    /// Tries a library again, now that the player has agreed to it.
    pub fn reconsider(&mut self, hash: LibraryHash) {
        self.seen
            .retain(|(_, entry)| entry.awaiting_consent() != Some(hash));
        self.rescan();
    }

    pub fn host_pack(&self) -> &Arc<Pack> {
        &self.host_pack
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

    /// The library files: the chosen one first, then folder by folder and by name within each.
    fn libraries(&self) -> Vec<LibraryFile> {
        let folders = self.home.library_folders().into_iter();
        let found = folders.flat_map(|it| files::list(&it));
        let found =
            found.filter(|it| Library::has_library_ending(it) && Some(it) != self.chosen.as_ref());
        let paths = self.chosen.clone().into_iter().chain(found);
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
        let new = libraries.iter().filter(|file| !before.contains_key(file));
        let arrivals = Vec::from_iter(new.map(|(path, _)| path.clone()));
        let mut admitted = self
            .admit_all(arrivals.iter().map(|it| self.read(it)))
            .into_iter();
        for file in libraries {
            let new_entry = || Some(Entry::new(Source::File(file.0.clone()), admitted.next()?));
            let entry = before.remove(&file).or_else(new_entry);
            self.seen.extend(entry.map(|entry| (file, entry)));
        }
        self.resolve_duplicates();
        let has_arrived = |entry: &&Entry| arrivals.contains(&entry.source.path());
        Some(self.entries.iter().filter(has_arrived).cloned().collect())
    }

    fn read(&self, path: &Path) -> Result<Library, Refusal> {
        let mut library = Library::read(path, Trust::Stranger)?;
        let is_chosen = || {
            self.chosen.as_deref() == Some(path) || self.home.store().has_consent(|| library.hash())
        };
        if library.trust == Trust::Stranger && is_chosen() {
            library.trust = Trust::Chosen;
        }
        Ok(library)
    }

    fn admit_all(
        &self,
        libraries: impl Iterator<Item = Result<Library, Refusal>>,
    ) -> Vec<Result<Plugin, Refusal>> {
        let mut admissions = libraries.map(|library| library.and_then(Admission::begin));
        let mut under_way = VecDeque::from_iter(admissions.by_ref().take(MOST_AT_ONCE));
        let mut admitted = Vec::new();
        while let Some(admission) = under_way.pop_front() {
            admitted.push(admission.and_then(|it| it.finish(&self.host_pack)));
            under_way.extend(admissions.next());
        }
        admitted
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
