//! A game's own command for the console: `igroteka GAME ARGUMENTS`.
//!
//! It has the standard streams, threads and a [scratch folder](std::env::temp_dir). Other files come
//! from [`Console::open`] and [`Console::create_output`].

use std::fs::File;
use std::path::Path;

use crate::canvas::draw::Draw;
pub use crate::failure::Failure;
use crate::host::Host;
use crate::{Setup, Vec2, Words};

/// The function that [`Info::command`](crate::Info::command) takes.
pub type Command = fn(&Console) -> Result<(), Failure>;

/// One run of the command: its arguments, and the host's services.
pub struct Console<'a> {
    /// What follows the game's id, without the host's own options.
    pub arguments: Vec<String>,
    /// A fresh seed, the levels and the add-ons.
    pub setup: Setup,
    pub(crate) host: Host<'a>,
}

impl Console<'_> {
    /// Puts words into the user's language, and makes them [`printable`].
    pub fn say(&self, words: &Words) -> String {
        printable(&self.host.say(words))
    }

    /// Opens a file that is named in the arguments, or a `.toml` or `.png` that an opened file
    /// names within its own folder. `None` if there is no such file.
    pub fn open(&self, path: &Path) -> Result<Option<File>, Failure> {
        self.host.open(path)
    }

    /// Creates or empties a file that is named in the arguments, unless it is a save, a recording,
    /// a level or a file that the command has opened.
    pub fn create_output(&self, path: &Path) -> Result<File, Failure> {
        self.host.create(path)
    }

    /// A PNG of what was [drawn](crate::Canvas::finish) on a canvas of this size, at `scale` pixels to
    /// its unit. `None` if a side would be over 8,192 pixels.
    pub fn png(&self, picture: &[Draw], size: Vec2, scale: f32) -> Option<Vec<u8>> {
        self.host.png(picture, size, scale)
    }
}

/// Escapes the characters that could take over a terminal, for text from a file or a file's name.
/// Line breaks and tabs stay. Any other control character is spelt as in JSON, `\u001b`, so JSON
/// stays valid.
pub fn printable(text: &str) -> String {
    let mut printable = String::with_capacity(text.len());
    for symbol in text.chars() {
        let reverses_text = matches!(symbol, '\u{202a}'..='\u{202e}' | '\u{2066}'..='\u{2069}');
        if reverses_text || (symbol.is_control() && !matches!(symbol, '\n' | '\t')) {
            printable += &format!("\\u{:04x}", u32::from(symbol));
        } else {
            printable.push(symbol);
        }
    }
    printable
}
