//! Reading a level's file, with errors that a player can act on: each has the file, the line, the
//! key, what is allowed and the nearest name, in the player's language.
//!
//! A [`Document`] is the parsed file. Read it into a type that derives `Deserialize`, or take it
//! apart [`Node`] by node. A rule of the game's own then blames the node that breaks it.
//!
//! ```
//! use igroteka_sdk::level::Document;
//! use igroteka_sdk::prelude::*;
//! use igroteka_sdk::{LevelFile, Within};
//!
//! #[derive(Debug, Deserialize)]
//! struct Level {
//!     holes: Within<1, 9>,
//!     moles: Within<1, 9>,
//! }
//!
//! fn read(file: &LevelFile) -> Result<Level> {
//!     let document = Document::parse(file)?;
//!     let level: Level = document.root().read()?;
//!     if level.moles.0 > level.holes.0 {
//!         return Err(document.root().child("moles").error(tr("too-many-moles")).into());
//!     }
//!     Ok(level)
//! }
//!
//! let error = read(&LevelFile::new("my.toml", "holes = 4\nmoels = 2")).unwrap_err();
//! assert_eq!(error.to_string(), r#"my.toml:2: unknown key "moels"; the nearest is "moles""#);
//! ```

mod character;
mod deserializer;
mod document;
mod error;
mod excerpt;
pub(crate) mod file;
mod hint;
mod node;
pub(crate) mod source;
mod syntax;
mod table;

pub use character::{character, quoted};
pub use document::Document;
pub use error::Error;
pub use excerpt::Excerpt;
pub use node::Node;
pub use source::LevelSource;
pub use table::Table;

/// A value or an [`Error`].
pub type Result<T, E = Error> = std::result::Result<T, E>;
