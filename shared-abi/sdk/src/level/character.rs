//! Showing what a player typed, including the characters that they cannot see or tell apart.

use crate::{Words, tr};

/// Someone else's text, made short and kept to one line, for a message. An invisible character
/// shows as its code: `\u{a0}`.
pub fn quoted(text: &str) -> String {
    const LONGEST: usize = 40;
    let mut shown = String::new();
    for (count, symbol) in text.chars().enumerate() {
        match symbol {
            _ if count == LONGEST => return shown + "…",
            '\t' => shown.push(' '),
            _ if is_invisible(symbol) => shown.extend(symbol.escape_debug()),
            _ => shown.push(symbol),
        }
    }
    shown
}

/// A character's name: `"x"`, or `a no-break space (U+00A0)` for one that is not plain ASCII.
pub fn character(symbol: char) -> Words {
    let id = match symbol {
        ' '..='~' => "character-plain",
        '\t' => "character-tab",
        '\r' => "character-return",
        '\u{a0}' | '\u{2007}' | '\u{202f}' => "character-no-break-space",
        _ if is_curly_quote(symbol) => "character-curly-quote",
        '‐'..='―' | '−' => "character-dash",
        'Ѐ'..='ӿ' => "character-cyrillic",
        _ if is_invisible(symbol) => "character-invisible",
        _ => "character-other",
    };
    let code = format!("U+{:04X}", u32::from(symbol));
    let name = tr(id).with("symbol", symbol.escape_debug().to_string());
    name.with("code", code)
}

/// Whether it is a control character, a space other than the plain one, or a mark with no width.
pub(super) fn is_invisible(symbol: char) -> bool {
    !symbol.is_ascii_graphic() && symbol.escape_debug().len() > 1
}

pub(super) fn is_curly_quote(symbol: char) -> bool {
    matches!(symbol, '‘'..='‟' | '«' | '»' | '′' | '″')
}
