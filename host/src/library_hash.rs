//! The name by which recordings and the player's consent know one exact library.

use std::fmt;

use serde::{Deserialize, Serialize};
use sha2::{Digest, Sha256};

/// SHA-256, so that no library can be made to pass for another.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub struct LibraryHash([u8; 32]);

impl LibraryHash {
    pub fn of(library: &[u8]) -> Self {
        Self(Sha256::digest(library).into())
    }
}

impl fmt::Display for LibraryHash {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        self.0.iter().try_for_each(|byte| write!(out, "{byte:02x}"))
    }
}
