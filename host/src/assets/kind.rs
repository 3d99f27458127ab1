//! The kinds of asset, and where each is kept.

use std::fmt;

#[derive(Clone, Copy, PartialEq)]
pub enum Kind {
    Sprite,
    Sound,
    Music,
    Font,
    /// A translated message. Each file is named for a language, and holds many messages.
    Message,
}

impl Kind {
    pub const ALL: [Self; 5] = [
        Self::Sprite,
        Self::Sound,
        Self::Music,
        Self::Font,
        Self::Message,
    ];

    pub fn folder(self) -> &'static str {
        match self {
            Self::Sprite => "sprites/",
            Self::Sound => "sounds/",
            Self::Music => "music/",
            Self::Font => "fonts/",
            Self::Message => "words/",
        }
    }

    /// Of two files with one name, the earlier ending is used.
    pub fn endings(self) -> &'static [&'static str] {
        match self {
            Self::Sprite => &["svg", "png"],
            Self::Sound | Self::Music => &["wav", "ogg", "flac", "mp3", "toml"],
            Self::Font => &["ttf", "otf"],
            Self::Message => &["ftl"],
        }
    }

    /// The name of the asset in this file, if it is one of this kind.
    pub fn name_in(self, path: &str) -> Option<&str> {
        let (name, _) = path.strip_prefix(self.folder())?.rsplit_once('.')?;
        let mut endings = self.endings().iter();
        endings.any(|it| has_ending(path, it)).then_some(name)
    }

    /// Where a file must be, to be the asset with this name.
    pub fn place_for(self, name: &str) -> String {
        format!("{}{name}.{}", self.folder(), self.endings().join(" or ."))
    }
}

/// Whether the path has this extension, in any letter case.
pub fn has_ending(path: &str, ending: &str) -> bool {
    let own = path.rsplit_once('.');
    own.is_some_and(|(_, own)| own.eq_ignore_ascii_case(ending))
}

impl fmt::Display for Kind {
    fn fmt(&self, formatter: &mut fmt::Formatter) -> fmt::Result {
        formatter.write_str(match self {
            Self::Sprite => "sprite",
            Self::Sound => "sound",
            Self::Music => "music",
            Self::Font => "font",
            Self::Message => "message",
        })
    }
}
