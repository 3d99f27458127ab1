//! Taking a large file apart, since a parsed document needs some 70 times the memory of its text.

use std::ops::Range;

use toml_parser::Source;
use toml_parser::lexer::{Token, TokenKind};

use super::{Document, Result};
use crate::{LevelFile, tr};

/// The most TOML tokens that are parsed at once, not counting whitespace.
const MOST_TOKENS: usize = 250_000;
/// A batch of a list's items ends with the item that brings it to this many tokens.
const BATCH_TOKENS: usize = 4000;

/// A part of a file in which one top-level list of tables may be very long. Reading the file as
/// excerpts takes little memory beyond its text, and errors still name the file's own lines.
#[derive(Clone)]
pub struct Excerpt<'a> {
    pub(super) file: &'a LevelFile,
    /// The excerpt's TOML, without comments and blank lines.
    pub(super) text: String,
    /// Where each unbroken stretch of text begins: its offset in the excerpt, and in the file.
    starts: Vec<(usize, usize)>,
    tokens: usize,
}

/// A token, and its role in the file.
struct Piece {
    token: Token,
    /// Whether the token belongs to the top-level key that is being looked for.
    is_of_key: bool,
    role: Role,
}

#[derive(Clone, Copy, PartialEq)]
enum Role {
    Plain,
    /// The start of a `[[key]]` header.
    ItemHeader,
    /// The `[` of `key = [`.
    ListStart,
    /// A comma between the items of that list.
    ItemComma,
}

impl<'a> Excerpt<'a> {
    /// The whole file except the list under this top-level key.
    pub fn without(file: &'a LevelFile, list: &str) -> Result<Self> {
        Self::of(file, pieces(&file.text, list).filter(|it| !it.is_of_key))
    }

    /// Only what is under this top-level key.
    pub(crate) fn only(file: &'a LevelFile, key: &str) -> Result<Self> {
        Self::of(file, pieces(&file.text, key).filter(|it| it.is_of_key))
    }

    fn empty(file: &'a LevelFile) -> Self {
        Self {
            file,
            text: String::new(),
            starts: Vec::new(),
            tokens: 0,
        }
    }

    fn of(file: &'a LevelFile, mut pieces: impl Iterator<Item = Piece>) -> Result<Self> {
        let mut excerpt = Self::empty(file);
        pieces.try_for_each(|piece| excerpt.push(piece.token))?;
        Ok(excerpt)
    }

    /// Splits the list under this top-level key into excerpts, each with the next batch of its
    /// items.
    pub fn batches(file: &'a LevelFile, key: &'a str) -> impl Iterator<Item = Result<Self>> {
        let mut pieces = pieces(&file.text, key).filter(|it| it.is_of_key).peekable();
        let mut list_start = Self::empty(file);
        std::iter::from_fn(move || {
            pieces.peek()?;
            let mut batch = list_start.clone();
            let is_full = |batch: &Self| batch.tokens >= BATCH_TOKENS;
            while let Some(piece) =
                pieces.next_if(|it| it.role != Role::ItemHeader || !is_full(&batch))
            {
                if let Err(error) = batch.push(piece.token) {
                    return Some(Err(error));
                }
                match piece.role {
                    Role::ListStart => list_start = batch.clone(),
                    Role::ItemComma if is_full(&batch) => {
                        batch.text.push(']');
                        break;
                    }
                    _ => {}
                }
            }
            Some(Ok(batch))
        })
    }

    /// Parses it as TOML.
    pub fn parse(&self) -> Result<Document<'_>> {
        Document::of_excerpt(self)
    }

    fn push(&mut self, token: Token) -> Result<()> {
        let span = token.span().start()..token.span().end();
        if token.kind() != TokenKind::Whitespace {
            self.tokens += 1;
        }
        if self.tokens > MOST_TOKENS {
            let cause = tr("toml-too-much").with("limit", MOST_TOKENS);
            return Err(self.file.error_at(span.start, cause));
        }
        if self.starts.is_empty() || self.in_file(self.text.len()) != span.start {
            self.starts.push((self.text.len(), span.start));
        }
        self.text += &self.file.text[span];
        Ok(())
    }

    /// Where in the file an offset in the excerpt is.
    pub(super) fn in_file(&self, offset: usize) -> usize {
        let begun = self.starts.partition_point(|&(own, _)| own <= offset);
        let (own, in_file) = self.starts[..begun].last().unwrap_or(&(0, 0));
        in_file + offset - own
    }

    pub(super) fn span_in_file(&self, span: Range<usize>) -> Range<usize> {
        let start = self.in_file(span.start);
        let end = self.in_file(span.end.max(1) - 1) + 1;
        let within = |offset| self.file.text.floor_char_boundary(offset);
        within(start)..within(end.max(start))
    }
}

fn pieces<'a>(text: &'a str, key: &'a str) -> impl Iterator<Item = Piece> {
    use TokenKind::*;
    let (mut depth, mut is_line_empty) = (0_usize, true);
    let (mut is_top_level, mut is_of_key) = (true, false);
    Source::new(text).lex().filter_map(move |token| {
        let mut role = Role::Plain;
        match token.kind() {
            Comment | Eof => return None,
            Whitespace | Newline if is_line_empty => return None,
            kind if is_line_empty && depth == 0 => {
                let line = &text[token.span().start()..];
                let is_header = kind == LeftSquareBracket;
                is_top_level &= !is_header;
                if is_header || is_top_level {
                    let after = after_key(line, key);
                    is_of_key = after.is_some();
                    if line.starts_with("[[") && after == Some(']') {
                        role = Role::ItemHeader;
                    }
                }
            }
            LeftSquareBracket if is_top_level && depth == 0 => role = Role::ListStart,
            Comma if is_top_level && depth == 1 => role = Role::ItemComma,
            _ => {}
        }
        match token.kind() {
            LeftSquareBracket | LeftCurlyBracket => depth += 1,
            RightSquareBracket | RightCurlyBracket => depth = depth.saturating_sub(1),
            _ => {}
        }
        is_line_empty = token.kind() == Newline;
        Some(Piece {
            token,
            is_of_key,
            role,
        })
    })
}

/// If the line's header or dotted key begins with `key`, the `=`, `.` or `]` that follows.
fn after_key(line: &str, key: &str) -> Option<char> {
    const AROUND: [char; 4] = [' ', '\t', '"', '\''];
    let start = line.trim_start_matches('[').trim_start_matches(AROUND);
    let (typed, rest) = start.split_at_checked(key.len())?;
    let sign = rest.trim_start_matches(AROUND).chars().next()?;
    (typed.eq_ignore_ascii_case(key) && matches!(sign, '=' | '.' | ']')).then_some(sign)
}
