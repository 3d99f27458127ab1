//! The error that a game returns.

/// Any error. `?` and `"text".into()` both make one; the player sees its message. One made
/// from [`Words`](crate::Words) is translated.
pub type Error = Box<dyn std::error::Error + Send + Sync>;

/// A value or an [`Error`].
pub type Result<T, E = Error> = std::result::Result<T, E>;
