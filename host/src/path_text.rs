//! Paths as text, which is how games and recordings hold them.
//!
//! On Unix a path is any bytes. Each byte that is not UTF-8 maps to a private-use character.

use std::ffi::OsStr;
use std::path::PathBuf;

#[cfg(unix)]
const PRIVATE: u32 = 0x10_ff00;

#[cfg(unix)]
pub fn encode(path: impl AsRef<OsStr>) -> String {
    let mut text = String::new();
    for chunk in path.as_ref().as_encoded_bytes().utf8_chunks() {
        let odd = chunk.invalid().iter();
        text += chunk.valid();
        text.extend(odd.filter_map(|&byte| char::from_u32(PRIVATE + u32::from(byte))));
    }
    text
}

#[cfg(unix)]
pub fn decode(text: &str) -> PathBuf {
    use std::os::unix::ffi::OsStringExt;
    let bytes = text
        .chars()
        .flat_map(|it| match u32::from(it).checked_sub(PRIVATE) {
            // Only non-ASCII bytes are decoded, so a private-use character cannot become a slash or
            // a dot.
            Some(byte @ 0x80..) => vec![byte as u8],
            _ => it.to_string().into_bytes(),
        });
    std::ffi::OsString::from_vec(bytes.collect()).into()
}

#[cfg(not(unix))]
pub fn encode(path: impl AsRef<OsStr>) -> String {
    path.as_ref().to_string_lossy().into_owned()
}

#[cfg(not(unix))]
pub fn decode(text: &str) -> PathBuf {
    text.into()
}

/// With `/` between its parts on every system, so that a game on any other finds the same names in it.
pub fn encode_portably(path: impl AsRef<OsStr>) -> String {
    encode(path).replace(std::path::MAIN_SEPARATOR, "/")
}
