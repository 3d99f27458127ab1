//! A library's sounds and music: short ones in memory, and the others as files to stream.

use std::sync::Arc;

use serde::{Deserialize, Serialize};
use serde_bytes::Bytes;

use super::kind::has_ending;
use super::search::File;
use super::studio::Job;
use super::{Kind, Pack};
use crate::audio::{AudioFile, Format, Recipes, Sound, Source, Stream};

#[derive(Clone, Serialize, Deserialize)]
pub enum Clip {
    Short(Sound),
    /// Synthesised from the `sounds.toml` of the pack with this owner.
    Recipe {
        sound: Sound,
        owner: String,
    },
    /// A score or a long audio file, which is played as a [`Track`].
    Streamed,
}

/// A file to stream. Finding a track decodes nothing, so it is safe in the host for any pack.
#[derive(Clone)]
pub struct Track {
    /// The pack that has the file.
    pub pack: Arc<Pack>,
    pub path: String,
    format: Format,
}

impl PartialEq for Track {
    fn eq(&self, other: &Self) -> bool {
        (self.pack.serial, &self.path, &self.format)
            == (other.pack.serial, &other.path, &other.format)
    }
}

impl Track {
    pub(super) fn of(file: File) -> Option<Self> {
        Some(Self {
            pack: file.pack.shared.upgrade()?,
            path: file.path.to_owned(),
            format: match has_ending(file.path, "toml") {
                true => Format::Score,
                false => Format::AudioFile,
            },
        })
    }

    /// The files to decode. A recorded piece's layers are the files in a folder with the piece's
    /// name.
    pub fn source(&self, repeats: bool) -> Source<&Bytes> {
        let folder = Kind::Music
            .name_in(&self.path)
            .filter(|_| self.format == Format::AudioFile);
        let folder = folder.map(|name| format!("{}{name}/", Kind::Music.folder()));
        let stems = folder
            .iter()
            .flat_map(|folder| self.pack.files_under(folder));
        let stems = stems.filter_map(|file| {
            let (_, layer) = Kind::Music.name_in(file.path)?.rsplit_once('/')?;
            Some((layer.to_owned(), Bytes::new(file.bytes)))
        });
        Source {
            format: self.format.clone(),
            file: Bytes::new(self.pack.file(&self.path).unwrap_or_default()),
            stems: stems.collect(),
            repeats,
        }
    }

    pub fn complain(&self, error: &str) {
        self.pack.complain(format!("{}: {error}", self.path));
    }

    /// Complains unless a layer that the game has named is one of the track's.
    pub fn expect_layer(&self, layer: &str, known: &[String]) {
        match known {
            _ if known.iter().any(|it| it == layer) => {}
            [] => self.complain(&format!("it has no layer {layer}")),
            _ => self.complain(&format!(
                "it has no layer {layer}, only {}",
                known.join(", ")
            )),
        }
    }

    /// The names of the track's layers. This decodes the file, so for a foreign pack it may be
    /// called only in the studio.
    pub fn layers(&self) -> Option<Vec<String>> {
        assert!(
            !self.pack.is_foreign,
            "a foreign track was parsed in the host"
        );
        self.pack.recall(&self.pack.layers, &self.path, || {
            let source = self.source(true);
            let stream = Stream::open(&source).map_err(|it| self.complain(&it));
            Some(stream.ok()?.layers().to_vec())
        })
    }
}

impl Pack {
    pub fn sound(&self, name: &str) -> Option<Clip> {
        self.recall(&self.clips, name, || match self.is_foreign {
            true => self.in_studio(Job::Sound(name.to_owned()))?,
            false => self.search(Kind::Sound, name, |pack, name| {
                match pack.own(Kind::Sound, name) {
                    Some(file) => Some(clip(file)),
                    None => Some(Some(Clip::Recipe {
                        sound: pack.recipes().perform(name)?,
                        owner: pack.owner.clone(),
                    })),
                }
            })?,
        })
    }

    pub fn music(&self, name: &str) -> Option<Track> {
        Track::of(self.find(Kind::Music, name)?)
    }

    /// A sound, to stream: the file or recipe that [`sound`](Self::sound) would play.
    pub fn sound_track(&self, name: &str) -> Option<Track> {
        let (packs, own_name) = self.places_for(name);
        // A recipe in an earlier pack would hide a file. Where none can, nothing need be decoded.
        let first_with_recipes = packs.iter().position(|it| it.recipes_file().is_some());
        let unhidden = first_with_recipes.map_or(&packs[..], |last| &packs[..=last]);
        if let Some(file) = unhidden.iter().find_map(|it| it.own(Kind::Sound, own_name)) {
            return Track::of(file);
        }
        let Clip::Recipe { owner, .. } = self.sound(name)? else {
            return Track::of(self.find(Kind::Sound, name)?);
        };
        let mut owners = packs.iter().filter(|pack| pack.owner == owner);
        let recipes = owners.find_map(|pack| pack.recipes_file())?;
        Some(Track {
            format: Format::Recipe(own_name.to_owned()),
            ..Track::of(recipes)?
        })
    }

    pub(super) fn recipes(&self) -> &Recipes {
        self.recipes.get_or_init(|| {
            let parse = |file: File| file.or_complain(Recipes::parse(file.bytes));
            self.recipes_file().and_then(parse).unwrap_or_default()
        })
    }

    fn recipes_file(&self) -> Option<File<'_>> {
        self.file_named("sounds", &["toml"])
    }
}

fn clip(file: File) -> Option<Clip> {
    if has_ending(file.path, "toml") {
        return Some(Clip::Streamed);
    }
    let sound = file.or_complain(AudioFile::open(file.bytes).and_then(AudioFile::into_sound))?;
    Some(sound.map_or(Clip::Streamed, Clip::Short))
}
