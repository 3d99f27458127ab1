//! Opening each of a library's files, used or not, so that `check` reports every fault in them.

use igroteka_sdk::LevelFile;

use super::kind::has_ending;
use super::search::File;
use super::{Kind, Pack, Track};
use crate::audio::{Layers, Stream};
use crate::files::NOT_TEXT;
use crate::language::Language;

/// At most this many chunks of a sound file are decoded: ten minutes. A score is checked whole when
/// it is opened.
const RECORDED_CHUNKS: usize = 6000;
/// The endings of licences and notes, which are allowed in any asset folder.
const NOTES: [&str; 2] = ["txt", "md"];

impl Pack {
    /// Complains of whatever is wrong with one of this library's own files.
    pub fn inspect(&self, path: &str) {
        let Some(file) = self.files_under(path).next() else {
            return;
        };
        if path.starts_with("levels/") && has_ending(path, "toml") {
            file.or_complain(LevelFile::decode(path, file.bytes).ok_or(NOT_TEXT.to_owned()));
        }
        let Some(kind) = Kind::ALL
            .into_iter()
            .find(|it| path.starts_with(it.folder()))
        else {
            let names = self
                .recipes()
                .names()
                .filter(|_| path.eq_ignore_ascii_case("sounds.toml"));
            return names.for_each(|name| _ = self.sound(name));
        };
        let verdict = match kind.name_in(path) {
            Some(name) => self.open(kind, name, file),
            None if self.has_other_use(path) => Ok(()),
            None => {
                let name = &path[kind.folder().len()..];
                let (name, _) = name.rsplit_once('.').unwrap_or_default();
                Err(format!(
                    "nothing can read it; make it {}, or remove it",
                    kind.place_for(name)
                ))
            }
        };
        file.or_complain(verdict);
    }

    fn open(&self, kind: Kind, name: &str, file: File) -> Result<(), String> {
        if let Some(other) = self.own(kind, name).filter(|it| it.path != file.path) {
            return Err(format!(
                "{} has the same name, and hides it; remove one",
                other.path
            ));
        }
        match kind {
            Kind::Sprite => _ = self.sprite(name),
            Kind::Font => _ = self.font(name),
            Kind::Sound | Kind::Music => {
                return Track::of(file).map_or(Ok(()), |it| play_through(&it));
            }
            Kind::Message => {
                let language = Language::ALL.into_iter().find(|it| it.code() == name);
                let codes = Language::ALL.map(Language::code).join(" and ");
                let unknown = || format!("nothing can read it; the languages are {codes}");
                for fault in self.translations().faults(language.ok_or_else(unknown)?) {
                    file.or_complain::<()>(Err(fault));
                }
            }
        }
        Ok(())
    }

    /// Whether the file is a note, or a picture that an SVG file refers to.
    fn has_other_use(&self, path: &str) -> bool {
        let (_, name) = path.rsplit_once('/').unwrap_or_default();
        let mut drawings =
            (self.files_under(Kind::Sprite.folder())).filter(|it| has_ending(it.path, "svg"));
        !name.contains('.')
            || NOTES.iter().any(|ending| has_ending(name, ending))
            || drawings.any(|it| String::from_utf8_lossy(it.bytes).contains(name))
    }
}

fn play_through(track: &Track) -> Result<(), String> {
    let source = track.source(false);
    let mut stream = Stream::open(&source)?;
    let chunks = if has_ending(&track.path, "toml") {
        0
    } else {
        RECORDED_CHUNKS
    };
    let all = std::iter::from_fn(|| stream.next(&Layers::new()).transpose());
    all.take(chunks).try_for_each(|chunk| chunk.map(drop))
}
