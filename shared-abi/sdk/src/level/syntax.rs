//! Parsing TOML, and saying what is wrong with text that is not TOML.

use toml::Spanned;
use toml::de::{self, DeTable};
use toml_parser::Source;
use toml_parser::lexer::TokenKind;

use super::character::{character, is_curly_quote, quoted};
use super::excerpt::Excerpt;
use super::{Error, Result};
use crate::{LevelFile, Words, tr};

const BYTE_ORDER_MARK: char = '\u{feff}';

/// The parser's messages are only in English. Each pair is a part of such a message, and the id of
/// its translation.
const CAUSES: [(&str, &str); 16] = [
    ("must be quoted", "toml-quotes"),
    ("opening quote", "toml-quotes"),
    ("basic string", "toml-quotes"),
    ("literal string", "toml-quotes"),
    ("invalid boolean", "toml-quotes"),
    ("escaped value", "toml-backslash"),
    ("unicode value", "toml-backslash"),
    ("duplicate key", "toml-repeat"),
    ("unclosed", "toml-bracket"),
    ("comma", "toml-comma"),
    ("extra assignment", "toml-comma"),
    ("no value", "toml-assignment"),
    ("assignment", "toml-assignment"),
    ("number", "toml-number"),
    ("float", "toml-number"),
    ("leading zero", "toml-number"),
];

/// What people write in place of `true` and `false`.
const FLAG_WORDS: [&str; 6] = ["yes", "no", "on", "off", "да", "нет"];

pub(super) fn parse<'a>(path: &str, text: &'a str) -> Result<DeTable<'a>> {
    table_of(text).map_err(|error| {
        let offset = error.span().unwrap_or_default().start;
        explain(&LevelFile::new(path, text), offset, &error)
    })
}

/// Parses an excerpt. The table's spans are offsets in the excerpt, not in the file.
pub(super) fn parse_excerpt<'a>(excerpt: &'a Excerpt) -> Result<DeTable<'a>> {
    table_of(&excerpt.text).map_err(|error| {
        let offset = error.span().unwrap_or_default().start;
        explain(excerpt.file, excerpt.in_file(offset), &error)
    })
}

fn table_of(text: &str) -> Result<DeTable<'_>, de::Error> {
    let is_capitalised_flag = |error: &de::Error| {
        let word = error.span().and_then(|span| text.get(span));
        let word = word.unwrap_or_default().to_lowercase();
        error.message().starts_with("invalid boolean") && matches!(&*word, "true" | "false")
    };
    let parsed = match DeTable::parse(text) {
        // The parser objects to `True` and `FALSE`, but when it recovers it reads them as meant.
        Err(error) if is_capitalised_flag(&error) => {
            let (table, errors) = DeTable::parse_recoverable(text);
            let other = errors.into_iter().find(|it| !is_capitalised_flag(it));
            other.map_or(Ok(table), Err)
        }
        parsed => parsed,
    };
    parsed.map(Spanned::into_inner)
}

fn explain(file: &LevelFile, offset: usize, error: &de::Error) -> Error {
    // An error at the very end belongs to the last line that has anything on it.
    let text = file.text.trim_ascii_end();
    let offset = text.floor_char_boundary(offset);
    let line = Line::around(text, offset);
    let (offset, cause) = match line.stray_character() {
        Some(symbol) => {
            let cause = tr("toml-character").with("character", character(symbol));
            (offset, cause)
        }
        // The parser notices only at the next item, which may be lines further down.
        None if error.message().starts_with("missing comma") => {
            (end_of_last_value(&text[..offset]), tr("toml-comma"))
        }
        None => (offset, translate(error.message(), &line)),
    };
    let message = tr("not-toml").with("line", quoted(Line::around(text, offset).text()));
    file.error_at(offset, message.with("cause", cause))
}

/// Where the text ends, not counting the blank lines and comments at its end.
fn end_of_last_value(text: &str) -> usize {
    use TokenKind::{Comment, Eof, Newline, Whitespace};
    let tokens = Source::new(text).lex();
    let written = tokens.filter(|it| !matches!(it.kind(), Whitespace | Newline | Comment | Eof));
    written.last().map_or(0, |token| token.span().end())
}

/// The line on which the parser stopped.
struct Line<'a> {
    whole: &'a str,
    /// Where in the line it stopped.
    column: usize,
}

impl<'a> Line<'a> {
    fn around(text: &'a str, offset: usize) -> Self {
        let start = match text[..offset].rfind('\n') {
            Some(line_break) => line_break + 1,
            None if text.starts_with(BYTE_ORDER_MARK) => BYTE_ORDER_MARK.len_utf8().min(offset),
            None => 0,
        };
        let whole = text[start..].lines().next().unwrap_or_default();
        let column = (offset - start).min(whole.len());
        Self { whole, column }
    }

    fn text(&self) -> &'a str {
        self.whole.trim_ascii()
    }

    /// The rest of the line from the value in which the parser stopped, if that follows an `=`.
    fn value(&self) -> Option<&'a str> {
        let sign = self.whole[..self.column].rfind('=')?;
        Some(self.whole[sign + 1..].trim_ascii())
    }

    /// Whether the parser stopped at two numbers with only space between them.
    fn has_adjacent_numbers(&self) -> bool {
        let item = self.whole[self.column..].split([',', ']', '#']).next();
        let words = Vec::from_iter(item.unwrap_or_default().split_whitespace());
        words.len() > 1 && words.iter().all(|word| word.parse::<f64>().is_ok())
    }

    /// A character that is hard to see, or to tell from the one that was meant.
    fn stray_character(&self) -> Option<char> {
        let (before, after) = self.whole.split_at(self.column);
        // In a value, non-ASCII letters only lack their quotes. In a key they may look like Latin
        // ones.
        let is_in_key = !before.contains('=');
        let is_stray = |&symbol: &char| match symbol {
            '\t' => false,
            _ if symbol.is_ascii() => symbol.is_control(),
            _ => is_in_key || !symbol.is_alphabetic(),
        };
        // A control character is refused even in a string or a comment.
        let control = after.chars().next().filter(char::is_ascii).filter(is_stray);
        control.or_else(|| bare_characters(self.whole).find(is_stray))
    }
}

/// The characters of a line that are neither in a string nor in the comment. A string that is not
/// closed is taken to end at its last curly quote.
fn bare_characters(line: &str) -> impl Iterator<Item = char> {
    let mut rest = line.chars();
    std::iter::from_fn(move || match rest.next()? {
        '#' => None,
        quote @ ('"' | '\'') => {
            let text = rest.as_str();
            let end = text.find(quote).map(|index| index + 1);
            rest = text[end.or_else(|| text.rfind(is_curly_quote))?..].chars();
            Some(quote)
        }
        symbol => Some(symbol),
    })
}

fn translate(message: &str, line: &Line) -> Words {
    let value = line.value();
    let digits = value.map(|it| it.trim_start_matches(['+', '-', '.']));
    let is_number = digits.is_some_and(|it| it.starts_with(|first: char| first.is_ascii_digit()));
    let word = value.and_then(|it| it.split(|symbol: char| !symbol.is_alphabetic()).next());
    let is_flag = word.is_some_and(|it| FLAG_WORDS.contains(&it.to_lowercase().as_str()));
    match CAUSES.iter().find(|(part, _)| message.contains(part)) {
        Some((_, id @ ("toml-repeat" | "toml-bracket" | "toml-comma"))) => tr(*id),
        // To the parser, `0,5` and `1 000` are a number and then something else.
        _ if is_number => tr("toml-number"),
        _ if is_flag => tr("toml-flag"),
        // To the parser, a bare word that begins like `nan` or `inf` is a faulty number.
        Some((_, "toml-number")) if word.is_some_and(|it| !it.is_empty()) => tr("toml-quotes"),
        _ if line.has_adjacent_numbers() => tr("toml-comma"),
        _ if value == Some("") => tr("toml-assignment"),
        Some((_, id)) => tr(*id),
        None => tr("toml-other").with("detail", message),
    }
}
