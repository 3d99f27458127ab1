//! Sentences that are translated once and filled in many times. A log may have millions.

use std::hash::Hash;
use std::io::{self, Write};
use std::ops::RangeInclusive;

use igroteka_sdk::Words;
use igroteka_sdk::console::Console;
use rustc_hash::FxHashMap;

use crate::wording::Filling;

/// Each blank passes through the translation as one of these characters, which Unicode never assigns.
const MARKS: RangeInclusive<char> = '\u{fdd0}'..='\u{fdef}';
/// The cache is emptied at this size, so that memory does not grow with the number of turns.
const MOST_TEMPLATES: usize = 20_000;

/// Translated sentences with blanks. `Key` must tell apart any two sentences that differ in more
/// than their blanks.
pub struct TemplateCache<'a, Key> {
    console: &'a Console<'a>,
    templates: FxHashMap<Key, Template>,
}

/// Stretches of text, each with the number of the blank that follows it.
struct Template(Vec<(String, Option<usize>)>);

impl<'a, Key: Eq + Hash> TemplateCache<'a, Key> {
    pub fn new(console: &'a Console<'a>) -> Self {
        let templates = FxHashMap::default();
        Self { console, templates }
    }

    /// Writes a sentence with its blanks filled. `words` is called only for a new key, and must
    /// have a [`mark`] in each blank.
    pub fn write(
        &mut self,
        key: Key,
        words: impl FnOnce() -> Words,
        fill: impl Fn(usize) -> Filling,
        out: &mut impl Write,
    ) -> io::Result<()> {
        if self.templates.len() == MOST_TEMPLATES {
            self.templates.clear();
        }
        let translated = || Template::of(&self.console.say(&words()));
        for (text, blank) in &self.templates.entry(key).or_insert_with(translated).0 {
            out.write_all(text.as_bytes())?;
            match blank.map(&fill) {
                Some(Filling::Id(id)) => write_number(id, out)?,
                Some(Filling::Number(number)) => write_number(number, out)?,
                Some(Filling::Cell(at)) => {
                    out.write_all(b"(")?;
                    write_number(at.x, out)?;
                    out.write_all(b", ")?;
                    write_number(at.y, out)?;
                    out.write_all(b")")?;
                }
                None => {}
            }
        }
        Ok(())
    }
}

pub fn mark(blank: usize) -> Words {
    String::from_iter(MARKS.clone().nth(blank)).into()
}

fn blank_of(mark: char) -> Option<usize> {
    MARKS.clone().position(|it| it == mark)
}

fn write_number(number: impl itoa::Integer, out: &mut impl Write) -> io::Result<()> {
    out.write_all(itoa::Buffer::new().format(number).as_bytes())
}

impl Template {
    fn of(sentence: &str) -> Self {
        let is_mark = |symbol| blank_of(symbol).is_some();
        let parts = sentence.split_inclusive(is_mark).map(|part| {
            let blank = part.chars().next_back().and_then(blank_of);
            (part.trim_end_matches(is_mark).to_owned(), blank)
        });
        Self(parts.collect())
    }
}
