//! A library's assets, parsed when first needed. An asset that a game lacks is looked for among the
//! host's, and one named `addon:name` among that add-on's.

mod face;
mod fluent_functions;
mod fonts;
mod inspection;
mod kind;
mod pictures;
mod search;
mod sounds;
pub mod studio;
pub mod system_fonts;
#[cfg(test)]
mod tests;
mod translations;
pub mod vector;

use std::borrow::Cow;
use std::collections::{BTreeMap, BTreeSet, HashMap};
use std::sync::atomic::{AtomicBool, AtomicU64, Ordering};
use std::sync::{Arc, Mutex, OnceLock, Weak};

pub use face::Face;
pub use fonts::Typeface;
use igroteka_sdk::{Argument, Vec2, Words, assets};
pub use kind::Kind;
pub use pictures::Picture;
pub use sounds::{Clip, Track};

use self::studio::Job;
use self::translations::{Translations, Value};
use crate::audio::Recipes;
use crate::background::locked;
use crate::language::Language;
use crate::terminal;

/// A plugin can name any number of assets that it lacks, so only so many names are remembered.
const MOST_NAMES: usize = 4096;
/// In bytes. A message that repeats an argument would otherwise double with each nesting.
const LONGEST_TRANSLATION: usize = 64 << 10;
const MOST_COMPLAINTS: usize = 256;
const LONGEST_COMPLAINT: usize = 400;

type Files = BTreeMap<Cow<'static, str>, Cow<'static, [u8]>>;

/// The assets of one library, with caches of their parsed forms. Other threads share it, such as
/// the one that draws the thumbnails of saves.
#[derive(Default)]
pub struct Pack {
    /// Tells two builds of one game apart in caches.
    pub serial: u64,
    owner: String,
    files: Files,
    fallback: Option<Arc<Pack>>,
    addons: Vec<Arc<Pack>>,
    /// Some of the assets did not ship with the host, so the pack is decoded only in the
    /// [`studio`].
    is_foreign: bool,
    translations: OnceLock<Translations>,
    recipes: OnceLock<Recipes>,
    clips: Memo<Clip>,
    sprites: Memo<Arc<Picture>>,
    fonts: Memo<Face>,
    /// The names of each track's layers, by the track's path.
    layers: Memo<Vec<String>>,
    /// Cached answers from the studio.
    fetched_sizes: Memo<Vec2>,
    fetched_messages: Memo<String>,
    /// The kinds and names of the assets that were asked for and are missing.
    misses: Mutex<BTreeSet<String>>,
    complaints: Mutex<BTreeSet<String>>,
    is_hushed: AtomicBool,
    fault: Mutex<Option<Words>>,
    /// The `Arc` that owns this pack.
    shared: Weak<Self>,
}

/// Assets by name. `None` remembers that there is no such asset.
type Memo<T> = Mutex<HashMap<String, Option<T>>>;

/// A sound that is waiting to be played.
pub struct Cue {
    pub pack: Arc<Pack>,
    pub name: String,
    pub pitch: f32,
    /// The point of the canvas that it comes from.
    pub at: Option<Vec2>,
}

impl Pack {
    pub fn new(
        owner: &str,
        files: impl IntoIterator<Item = (impl Into<Cow<'static, str>>, impl Into<Cow<'static, [u8]>>)>,
        fallback: Option<Arc<Self>>,
    ) -> Arc<Self> {
        let files = files.into_iter().map(|(path, it)| (path.into(), it.into()));
        Arc::new_cyclic(|shared| Self {
            files: files.collect(),
            fallback,
            ..Self::empty(owner, shared)
        })
    }

    /// The pack of a library that did not ship with the host.
    pub fn foreign(
        owner: &str,
        files: impl Iterator<Item = (String, Vec<u8>)>,
        host: &Arc<Self>,
    ) -> Arc<Self> {
        Arc::new_cyclic(|shared| Self {
            files: files.map(|(path, it)| (path.into(), it.into())).collect(),
            fallback: Some(Arc::clone(host)),
            is_foreign: true,
            ..Self::empty(owner, shared)
        })
    }

    /// A game's pack, with those of its add-ons beside it.
    pub fn joined_by(self: &Arc<Self>, addons: Vec<Arc<Self>>) -> Arc<Self> {
        if addons.is_empty() {
            return Arc::clone(self);
        }
        Arc::new_cyclic(|shared| Self {
            fallback: Some(Arc::clone(self)),
            is_foreign: self.is_foreign || addons.iter().any(|it| it.is_foreign),
            addons,
            ..Self::empty(&self.owner, shared)
        })
    }

    fn empty(owner: &str, shared: &Weak<Self>) -> Self {
        static SERIALS: AtomicU64 = AtomicU64::new(0);
        Self {
            serial: SERIALS.fetch_add(1, Ordering::Relaxed),
            owner: owner.to_owned(),
            shared: Weak::clone(shared),
            ..Self::default()
        }
    }

    pub fn of_host() -> Arc<Self> {
        Self::new(
            "igroteka",
            assets!("$CARGO_MANIFEST_DIR/../assets/host").files(),
            None,
        )
    }

    pub fn is_foreign(&self) -> bool {
        self.is_foreign
    }

    /// One of this library's own files.
    pub fn file(&self, path: &str) -> Option<&[u8]> {
        self.files.get(path).map(AsRef::as_ref)
    }

    pub fn paths(&self) -> impl Iterator<Item = &str> {
        self.files.keys().map(AsRef::as_ref)
    }

    /// Stops the pack from printing its complaints. They are still collected.
    pub fn hush(&self) {
        self.is_hushed.store(true, Ordering::Relaxed);
    }

    /// The assets that were asked for and are missing, and the files that do not parse.
    pub fn take_complaints(&self) -> BTreeSet<String> {
        std::mem::take(&mut locked(&self.complaints))
    }

    /// Notes why the pack cannot be drawn or played. The studio gets no more of its jobs until the
    /// fault is taken.
    pub fn fail(&self, fault: Words) {
        locked(&self.fault).get_or_insert(fault);
    }

    pub fn has_fault(&self) -> bool {
        locked(&self.fault).is_some()
    }

    pub fn take_fault(&self) -> Option<Words> {
        locked(&self.fault).take()
    }

    fn recall<T: Clone>(
        &self,
        memo: &Memo<T>,
        name: &str,
        find: impl FnOnce() -> Option<T>,
    ) -> Option<T> {
        if let Some(known) = locked(memo).get(name) {
            return known.clone();
        }
        // `find` is slow, so the lock is not held while it runs.
        let found = find();
        let mut memo = locked(memo);
        let has_room = memo.len() < MOST_NAMES && name.len() < LONGEST_COMPLAINT;
        if found.is_some() || (has_room && !self.has_fault()) {
            memo.insert(name.to_owned(), found.clone());
        }
        found
    }

    /// Translates words. A message that no pack has is shown as its id.
    pub fn say(&self, words: &Words, language: Language) -> String {
        let (id, arguments) = match words {
            Words::Literal(text) => return text.clone(),
            Words::Message { id, arguments } => (id, arguments),
        };
        if self.is_foreign {
            let said = self.in_studio(Job::Say(words.clone(), language));
            return said.unwrap_or_else(|| id.clone());
        }
        let values = Vec::from_iter(arguments.iter().map(|(name, argument)| match argument {
            Argument::Number(number) => (name.as_str(), Value::from(number)),
            Argument::Words(words) => (name.as_str(), Value::from(self.say(words, language))),
        }));
        let translate = |pack: &Self, id: &str| pack.format(id, &values, language);
        let mut text = self
            .search(Kind::Message, id, translate)
            .unwrap_or_else(|| id.clone());
        text.truncate(text.floor_char_boundary(LONGEST_TRANSLATION));
        text
    }

    /// An optional message of this library's own, such as `tagline`. Its absence is no complaint.
    pub fn own_message(&self, id: &str, language: Language) -> Option<String> {
        if self.is_foreign {
            let fetch = || self.in_studio(Job::OwnMessage(id.to_owned(), language))?;
            let key = format!("{}/{id}", language.code());
            return self.recall(&self.fetched_messages, &key, fetch);
        }
        self.format(id, &[], language)
    }

    fn format(&self, id: &str, values: &[(&str, Value)], language: Language) -> Option<String> {
        let (text, faults) = self.translations().format(id, values, language)?;
        faults.into_iter().for_each(|fault| self.complain(fault));
        Some(text)
    }

    fn translations(&self) -> &Translations {
        let file_for = |language: Language| self.own(Kind::Message, language.code());
        (self.translations).get_or_init(|| Translations::parse(file_for))
    }

    /// Notes that an asset is missing, unless that is known already or too many are.
    fn is_first_miss(&self, kind: Kind, name: &str) -> bool {
        let mut misses = locked(&self.misses);
        misses.len() < MOST_COMPLAINTS
            && misses.insert(format!("{kind} {name:.LONGEST_COMPLAINT$}"))
    }

    /// Tells the plugin's author, once. Play goes on without the asset.
    pub fn complain(&self, complaint: String) {
        let complaint = String::from_iter(complaint.chars().take(LONGEST_COMPLAINT));
        let mut complaints = locked(&self.complaints);
        let is_new = complaints.len() < MOST_COMPLAINTS && complaints.insert(complaint.clone());
        if is_new && !self.is_hushed.load(Ordering::Relaxed) {
            terminal::complain(format_args!("{}: {complaint}", self.owner));
        }
    }
}
