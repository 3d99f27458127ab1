//! A folder of files compiled into a plugin.

use include_dir::{Dir, DirEntry};

use crate::LevelFile;
use crate::level::file::FOLDER;

/// A game's sprites, sounds, music, fonts, translations and levels. Make one with [`assets!`](crate::assets!).
///
/// | Path | Content |
/// | --- | --- |
/// | `sprites/NAME.svg` or `.png` | a sprite; `cover` is the launcher's picture, 640×360 |
/// | `sounds.toml` | recipes for synthesised sounds |
/// | `sounds/NAME.wav`, `.ogg`, `.flac`, `.mp3` or `.toml` | a sound, recorded or as a score |
/// | `music/NAME`, with the same endings | a piece for the [`Soundscape`](crate::Soundscape) |
/// | `fonts/NAME.ttf` or `.otf` | a font; `regular` and `bold` take the place of the host's |
/// | `words/en.ftl`, `words/ru.ftl` | Fluent translations; `title`, `tagline` and `milestones` go on the launcher |
/// | `levels/NAME.toml` | a level, for [`Setup::levels`](crate::Setup::levels) |
#[derive(Clone, Copy, Debug)]
pub struct Assets(#[doc(hidden)] pub &'static Dir<'static>);

impl Assets {
    pub(crate) const NONE: Self = Self(&Dir::new("", &[]));

    /// Every file's path and content, in the order of the paths. Hidden files, such as `.DS_Store`,
    /// are left out.
    pub fn files(self) -> Vec<(&'static str, &'static [u8])> {
        let files_of = |entry: &'static DirEntry| match entry {
            DirEntry::Dir(folder) => Self(folder).files(),
            DirEntry::File(file) => {
                Vec::from_iter(file.path().to_str().map(|path| (path, file.contents())))
            }
        };
        let is_hidden = |entry: &DirEntry| {
            let name = entry.path().file_name().unwrap_or_default();
            name.as_encoded_bytes().starts_with(b".")
        };
        let entries = self.0.entries().iter().filter(|entry| !is_hidden(entry));
        entries.flat_map(files_of).collect()
    }

    /// The `.toml` files in `levels/`, without any that the player has added or replaced.
    pub fn levels(self) -> Vec<LevelFile> {
        let files = self.files().into_iter();
        let levels = files.filter(|(path, _)| {
            path.starts_with(FOLDER) && path.to_ascii_lowercase().ends_with(".toml")
        });
        // `igroteka check` reports a level that cannot be decoded.
        let levels = levels.map(|(path, bytes)| {
            let decoded = LevelFile::decode(path, bytes);
            decoded.unwrap_or_else(|| LevelFile::new(path, String::from_utf8_lossy(bytes)))
        });
        levels.collect()
    }
}

/// Compiles a folder into the library, as in `assets!("$CARGO_MANIFEST_DIR/assets")`.
///
/// Cargo notices edits to the files. For it to notice new ones too, give the crate a `build.rs`
/// that prints `cargo::rerun-if-changed=assets`.
#[macro_export]
macro_rules! assets {
    ($folder:tt) => {{
        use $crate::export::include_dir;
        static FOLDER: include_dir::Dir<'static> = include_dir::include_dir!($folder);
        $crate::Assets(&FOLDER)
    }};
}
