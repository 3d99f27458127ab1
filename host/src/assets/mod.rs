//! A library's assets, parsed when first needed. What a game lacks is looked for in the host's,
//! and a name of the form `addon:name` in that add-on's.

pub mod studio;
mod translations;

use std::borrow::Cow;
use std::collections::{BTreeSet, HashMap};
use std::sync::atomic::{AtomicBool, AtomicU64, Ordering};
use std::sync::{Arc, Mutex, OnceLock};

use igroteka_sdk::{Argument, Vec2, Words, assets, vec2};
use resvg::usvg;

use self::studio::Job;
use self::translations::{Translations, Value};
use crate::audio::{self, Sound};
use crate::background::locked;
use crate::language::Language;
use crate::terminal;

/// A plugin can name any number of assets that it lacks, so only so many names are remembered.
const MOST_NAMES: usize = 4096;
/// In bytes. A message that repeats an argument would otherwise double with each nesting.
const LONGEST_TRANSLATION: usize = 64 << 10;
const MOST_COMPLAINTS: usize = 256;
const LONGEST_COMPLAINT: usize = 400;

type Files = HashMap<Cow<'static, str>, Cow<'static, [u8]>>;

/// Shared with the thread that draws the thumbnails of saves.
#[derive(Default)]
pub struct Pack {
    /// Tells two builds of one game apart in caches.
    pub serial: u64,
    owner: String,
    files: Files,
    fallback: Option<Arc<Pack>>,
    addons: Vec<Arc<Pack>>,
    /// Some of it did not ship with the host, so it is decoded only in the [`studio`].
    is_foreign: bool,
    translations: OnceLock<Translations>,
    sounds: OnceLock<HashMap<String, Sound>>,
    sprites: Memo<Arc<usvg::Tree>>,
    /// What the studio has answered before.
    fetched_sizes: Memo<Vec2>,
    fetched_sounds: Memo<Sound>,
    fetched_messages: Memo<String>,
    complaints: Mutex<BTreeSet<String>>,
    is_hushed: AtomicBool,
    fault: Mutex<Option<Words>>,
    /// A studio holds this weakly, to tell when the pack has gone.
    life: Arc<()>,
}

/// Assets by name. `None` remembers that there is no such asset.
type Memo<T> = Mutex<HashMap<String, Option<T>>>;

/// A sound that is waiting to be played.
pub struct Cue {
    pub pack: Arc<Pack>,
    pub name: String,
    pub pitch: f32,
}

impl Pack {
    pub fn new(
        owner: &str,
        files: impl IntoIterator<Item = (impl Into<Cow<'static, str>>, impl Into<Cow<'static, [u8]>>)>,
        fallback: Option<Arc<Self>>,
    ) -> Arc<Self> {
        let files = files.into_iter().map(|(path, it)| (path.into(), it.into()));
        Arc::new(Self {
            files: files.collect(),
            fallback,
            ..Self::empty(owner)
        })
    }

    /// The pack of a library that did not ship with the host.
    pub fn foreign(
        owner: &str,
        files: impl Iterator<Item = (String, Vec<u8>)>,
        host: &Arc<Self>,
    ) -> Arc<Self> {
        Arc::new(Self {
            files: files.map(|(path, it)| (path.into(), it.into())).collect(),
            fallback: Some(Arc::clone(host)),
            is_foreign: true,
            ..Self::empty(owner)
        })
    }

    /// A game's pack, with those of its add-ons beside it.
    pub fn joined_by(self: &Arc<Self>, addons: Vec<Arc<Self>>) -> Arc<Self> {
        if addons.is_empty() {
            return Arc::clone(self);
        }
        Arc::new(Self {
            fallback: Some(Arc::clone(self)),
            is_foreign: self.is_foreign || addons.iter().any(|it| it.is_foreign),
            addons,
            ..Self::empty(&self.owner)
        })
    }

    fn empty(owner: &str) -> Self {
        static SERIALS: AtomicU64 = AtomicU64::new(0);
        Self {
            serial: SERIALS.fetch_add(1, Ordering::Relaxed),
            owner: owner.to_owned(),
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

    /// The names of this library's own sprites.
    pub fn sprite_names(&self) -> impl Iterator<Item = &str> {
        (self.paths()).filter_map(|path| path.strip_prefix("sprites/")?.strip_suffix(".svg"))
    }

    /// Parses its sounds and messages now, so that every fault in them is complained of.
    pub fn parse_sounds_and_messages(&self) {
        self.own_sounds();
        self.translations();
    }

    /// Keeps its complaints off the terminal.
    pub fn hush(&self) {
        self.is_hushed.store(true, Ordering::Relaxed);
    }

    /// The assets that were asked for and are missing, and the files that do not parse.
    pub fn take_complaints(&self) -> BTreeSet<String> {
        std::mem::take(&mut locked(&self.complaints))
    }

    /// Notes why the pack cannot be drawn or played. Nothing of it is, until the fault is taken.
    pub fn fail(&self, fault: Words) {
        locked(&self.fault).get_or_insert(fault);
    }

    pub fn has_fault(&self) -> bool {
        locked(&self.fault).is_some()
    }

    pub fn take_fault(&self) -> Option<Words> {
        locked(&self.fault).take()
    }

    /// A foreign pack has sprites only in the studio.
    pub fn sprite(&self, name: &str) -> Option<Arc<usvg::Tree>> {
        assert!(!self.is_foreign, "a foreign sprite was parsed in the host");
        self.recall(&self.sprites, name, || {
            let (options, resolvers) = (usvg::Options::default(), usvg::Resolvers::default());
            let tree = self.search("sprite", name, |pack, name| {
                let svg = pack.file(&format!("sprites/{name}.svg"))?;
                Some(usvg::Tree::from_data(svg, &options, &resolvers))
            })?;
            let tree = tree.map_err(|error| self.complain(format!("the sprite {name}: {error}")));
            tree.ok().map(Arc::new)
        })
    }

    pub fn sprite_size(&self, name: &str) -> Option<Vec2> {
        if self.is_foreign {
            let fetch = || self.in_studio(Job::SpriteSize(name.to_owned()))?;
            return self.recall(&self.fetched_sizes, name, fetch);
        }
        let size = self.sprite(name)?.size();
        Some(vec2(size.width(), size.height()))
    }

    pub fn sound(&self, name: &str) -> Option<Sound> {
        if self.is_foreign {
            let fetch = || self.in_studio(Job::Sound(name.to_owned()))?;
            return self.recall(&self.fetched_sounds, name, fetch);
        }
        self.search("sound", name, |pack, name| {
            pack.own_sounds().get(name).cloned()
        })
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
        // Finding is slow, so the other thread is not kept waiting for it.
        let found = find();
        let mut memo = locked(memo);
        let has_room = memo.len() < MOST_NAMES && name.len() < LONGEST_COMPLAINT;
        if found.is_some() || (has_room && !self.has_fault()) {
            memo.insert(name.to_owned(), found.clone());
        }
        found
    }

    fn own_sounds(&self) -> &HashMap<String, Sound> {
        self.sounds.get_or_init(|| {
            let mut sounds = HashMap::new();
            for (path, bytes) in &self.files {
                match audio::from_file(path, bytes) {
                    Ok(found) => sounds.extend(found),
                    Err(error) => self.complain(format!("{path}: {error}")),
                }
            }
            sounds
        })
    }

    /// Puts words into a language. A message that nobody has shows as its id.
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
        let translate = |pack: &Self, id: &str| pack.translations().format(id, &values, language);
        let mut text = self
            .search("message", id, translate)
            .unwrap_or_else(|| id.clone());
        text.truncate(text.floor_char_boundary(LONGEST_TRANSLATION));
        text
    }

    /// A message that the library may well not have, such as its `tagline`.
    pub fn own_message(&self, id: &str, language: Language) -> Option<String> {
        if self.is_foreign {
            let fetch = || self.in_studio(Job::OwnMessage(id.to_owned(), language))?;
            let key = format!("{}/{id}", language.code());
            return self.recall(&self.fetched_messages, &key, fetch);
        }
        self.translations().format(id, &[], language)
    }

    fn translations(&self) -> &Translations {
        self.translations.get_or_init(|| {
            Translations::parse(|path| self.file(path), |complaint| self.complain(complaint))
        })
    }

    fn search<T>(
        &self,
        what: &str,
        name: &str,
        look: impl Fn(&Self, &str) -> Option<T>,
    ) -> Option<T> {
        let found = match name.split_once(':') {
            Some((owner, name)) => {
                let addon = self.addons.iter().find(|addon| addon.owner == owner);
                addon.and_then(|addon| look(addon, name))
            }
            None => std::iter::successors(Some(self), |pack| pack.fallback.as_deref())
                .find_map(|pack| look(pack, name)),
        };
        if found.is_none() {
            self.complain(format!("the {what} {name} is missing"));
        }
        found
    }

    /// Tells the plugin's author, once. Play goes on without the asset.
    fn complain(&self, complaint: String) {
        let complaint = String::from_iter(complaint.chars().take(LONGEST_COMPLAINT));
        let mut complaints = locked(&self.complaints);
        let is_new = complaints.len() < MOST_COMPLAINTS && complaints.insert(complaint.clone());
        if is_new && !self.is_hushed.load(Ordering::Relaxed) {
            terminal::complain(format_args!("{}: {complaint}", self.owner));
        }
    }
}

#[cfg(test)]
mod tests {
    use igroteka_sdk::tr;

    use super::*;

    const RUSSIAN: &str =
        "\u{feff}balls = { $n ->\r\n [one] шар\r\n [few] шара\r\n *[many] шаров\r\n}\r\n";

    fn game() -> Arc<Pack> {
        let english: &[u8] = b"hello = Hello, { $name }\nballs = balls";
        let files = [
            ("words/en.ftl", english),
            ("words/ru.ftl", RUSSIAN.as_bytes()),
        ];
        Pack::new("game", files, Some(Pack::of_host()))
    }

    #[test]
    fn russian_plurals_follow_the_number() {
        let forms = [1, 3, 11, 21].map(|n| game().say(&tr("balls").with("n", n), Language::Ru));
        assert_eq!(forms, ["шар", "шара", "шаров", "шар"]);
    }

    #[test]
    fn a_message_falls_back_to_english_then_to_the_host_then_to_its_id() {
        let say = |words| game().say(&words, Language::Ru);
        assert_eq!(say(tr("hello").with("name", tr("pause"))), "Hello, Пауза");
        assert_eq!(say(tr("nowhere")), "nowhere");
    }

    #[test]
    fn an_add_ons_message_is_found_only_under_its_id() {
        let addon = Pack::new("hat", [("words/en.ftl", b"balls = hats".as_slice())], None);
        let joined = game().joined_by(vec![addon]);
        let said = ["balls", "hat:balls", "pause", "hat:pause"]
            .map(|id| joined.say(&tr(id), Language::En));
        assert_eq!(said, ["balls", "hats", "Pause", "hat:pause"]);
    }

    #[test]
    fn a_message_that_doubles_with_each_nesting_is_cut_short() {
        let twice = |inner| tr("must-be-tables").with("key", inner);
        let words = (0..32).fold(Words::from("ё"), |inner, _| twice(inner));
        let length = Pack::of_host().say(&words, Language::Ru).len();
        assert!((65_533..=65_536).contains(&length), "{length}");
    }

    #[test]
    fn typed_text_is_never_read_as_a_message() {
        let words = tr("hello").with("name", "{ pause }");
        assert_eq!(game().say(&words, Language::En), "Hello, { pause }");
    }
}
