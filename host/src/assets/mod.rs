//! A library's assets, parsed when first needed. What a game lacks is looked for in the host's,
//! and a name of the form `addon:name` in that add-on's.

mod translations;

use std::collections::{BTreeSet, HashMap};
use std::sync::atomic::{AtomicU64, Ordering};
use std::sync::{Arc, Mutex, OnceLock};

use igroteka_sdk::{Argument, Words, assets};
use resvg::usvg;

use self::translations::{Translations, Value};
use crate::audio::{self, Sound};
use crate::background::locked;
use crate::language::Language;
use crate::terminal;

/// Shared with the thread that draws the thumbnails of saves.
pub struct Pack {
    /// Tells two builds of one game apart in caches.
    pub serial: u64,
    owner: &'static str,
    files: HashMap<&'static str, &'static [u8]>,
    fallback: Option<Arc<Pack>>,
    addons: Vec<Arc<Pack>>,
    translations: OnceLock<Translations>,
    sounds: OnceLock<HashMap<String, Sound>>,
    sprites: Mutex<HashMap<String, Option<Arc<usvg::Tree>>>>,
    complaints: Mutex<BTreeSet<String>>,
}

/// A sound that is waiting to be played.
pub struct Cue {
    pub pack: Arc<Pack>,
    pub name: String,
    pub pitch: f32,
}

impl Pack {
    pub fn new(
        owner: &'static str,
        files: impl IntoIterator<Item = (&'static str, &'static [u8])>,
        fallback: Option<Arc<Self>>,
    ) -> Arc<Self> {
        Arc::new(Self {
            files: files.into_iter().collect(),
            fallback,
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
            addons,
            ..Self::empty(self.owner)
        })
    }

    fn empty(owner: &'static str) -> Self {
        static SERIALS: AtomicU64 = AtomicU64::new(0);
        Self {
            serial: SERIALS.fetch_add(1, Ordering::Relaxed),
            owner,
            files: HashMap::new(),
            fallback: None,
            addons: Vec::new(),
            translations: OnceLock::new(),
            sounds: OnceLock::new(),
            sprites: Mutex::default(),
            complaints: Mutex::default(),
        }
    }

    pub fn of_host() -> Arc<Self> {
        Self::new(
            "igroteka",
            assets!("$CARGO_MANIFEST_DIR/../assets/host").files(),
            None,
        )
    }

    /// One of this library's own files.
    pub fn file(&self, path: &str) -> Option<&'static [u8]> {
        self.files.get(path).copied()
    }

    pub fn paths(&self) -> impl Iterator<Item = &'static str> {
        self.files.keys().copied()
    }

    /// Parses all its files now, so that every fault shows in the [complaints](Self::complaints).
    pub fn parse_everything(&self) {
        let sprites = self
            .paths()
            .filter_map(|path| path.strip_prefix("sprites/")?.strip_suffix(".svg"));
        sprites.for_each(|name| _ = self.sprite(name));
        self.own_sounds();
        self.translations();
    }

    /// The assets that were asked for and are missing, and the files that do not parse.
    pub fn complaints(&self) -> BTreeSet<String> {
        locked(&self.complaints).clone()
    }

    pub fn sprite(&self, name: &str) -> Option<Arc<usvg::Tree>> {
        if let Some(parsed) = locked(&self.sprites).get(name) {
            return parsed.clone();
        }
        let parse = || {
            let svg = self.search("sprite", name, |pack, name| {
                pack.file(&format!("sprites/{name}.svg"))
            })?;
            let tree =
                usvg::Tree::from_data(svg, &usvg::Options::default(), &usvg::Resolvers::default());
            tree.map_err(|error| self.complain(format!("the sprite {name}: {error}")))
                .ok()
                .map(Arc::new)
        };
        // Parsing is slow, so the other thread is not kept waiting for it.
        let parsed = parse();
        locked(&self.sprites).insert(name.to_owned(), parsed.clone());
        parsed
    }

    pub fn sound(&self, name: &str) -> Option<Sound> {
        self.search("sound", name, |pack, name| {
            pack.own_sounds().get(name).cloned()
        })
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
        let values = Vec::from_iter(arguments.iter().map(|(name, argument)| match argument {
            Argument::Number(number) => (name.as_str(), Value::from(number)),
            Argument::Words(words) => (name.as_str(), Value::from(self.say(words, language))),
        }));
        let translate = |pack: &Self, id: &str| pack.translations().format(id, &values, language);
        self.search("message", id, translate)
            .unwrap_or_else(|| id.clone())
    }

    /// A message that the library may well not have, such as its `tagline`.
    pub fn own_message(&self, id: &str, language: Language) -> Option<String> {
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
        if locked(&self.complaints).insert(complaint.clone()) {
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
    fn typed_text_is_never_read_as_a_message() {
        let words = tr("hello").with("name", "{ pause }");
        assert_eq!(game().say(&words, Language::En), "Hello, { pause }");
    }
}
