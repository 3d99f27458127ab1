//! How a game's state is stored: as MessagePack, with the names of its fields and variants.
//!
//! | The change to the state's type | What old saves need |
//! | --- | --- |
//! | a field is dropped, or fields or variants are reordered | nothing |
//! | a variant is added | nothing |
//! | a field is added | `#[serde(default)]` on it |
//! | a field is renamed | `#[serde(alias = "old")]` on it |
//! | a value gets another shape or meaning | a higher [state version](crate::Info::state_version), and an [`upgrade`](crate::Game::upgrade) |
//!
//! The format cannot tell `Some(None)` or `Some(())` from `None`. Saving a state that holds one
//! therefore fails, and the error names the field. Use an enum in its place.

mod layout;
mod lossless;
mod packed;
mod tree;

pub use packed::Packed;
use serde::de::{DeserializeOwned, IgnoredAny};
use serde::{Deserialize, Deserializer, Serialize};
pub use tree::Tree;

use crate::{Error, Result, tr};

/// The prefix of a state that has names. It tells such a state from bincode, which has none.
const MARK: &[u8] = b"\xffnamed\r\n";

/// Encodes a value as a save holds it. [`wire::from_bytes`](crate::wire::from_bytes) decodes it.
pub fn to_bytes(value: &impl Serialize) -> Result<Vec<u8>> {
    let mut bytes = MARK.to_vec();
    rmp_serde::encode::write_named(&mut bytes, &lossless::checked(value))?;
    Ok(bytes)
}

/// The MessagePack in what [`to_bytes`] made, or `None` for any other bytes.
pub(crate) fn unmarked(bytes: &[u8]) -> Option<&[u8]> {
    bytes.strip_prefix(MARK)
}

/// Decodes MessagePack. An error names the field that does not fit.
pub(crate) fn decode<T: DeserializeOwned>(bytes: &[u8]) -> Result<T> {
    decode_part("", bytes)
}

/// Decodes the part of a state that is at `path`.
fn decode_part<T: DeserializeOwned>(path: &str, mut bytes: &[u8]) -> Result<T> {
    let value = serde_path_to_error::deserialize(&mut rmp_serde::Deserializer::new(&mut bytes));
    match value {
        Ok(value) if bytes.is_empty() => Ok(value),
        Ok(_) => Err(tr("state-damaged").into()),
        Err(error) => {
            let whole_path = format!("{path}.{}", error.path());
            Err(misfit(whole_path.trim_matches('.'), error.inner()))
        }
    }
}

/// The error for a value that does not fit its type. `path` is dotted, and is empty for the state
/// as a whole.
fn misfit(path: &str, cause: impl ToString) -> Error {
    let words = match path {
        "" => tr("state-misfit"),
        _ => tr("state-misfit-at").with("field", path),
    };
    words.with("cause", cause.to_string()).into()
}

/// For a field that is only cosmetic. With
/// `#[serde(default, deserialize_with = "state::or_default")]`, a saved value that no longer fits
/// is replaced by the default, and the save still opens.
pub fn or_default<'de, T, D>(source: D) -> Result<T, D::Error>
where
    T: Deserialize<'de> + Default,
    D: Deserializer<'de>,
{
    #[derive(Deserialize)]
    #[serde(untagged)]
    enum Saved<T> {
        Fit(T),
        Unfit(IgnoredAny),
    }
    Ok(match Saved::deserialize(source)? {
        Saved::Fit(value) => value,
        Saved::Unfit(_) => T::default(),
    })
}
