//! Copies of a recording: one under the player's name for it, and one of a single run.

use std::mem::discriminant;
use std::path::Path;

use super::SegmentCause;
use super::entry::{self, Entry, PluginList, SIZE_LIMIT};
use crate::files::{self, Fault, FileError};
use crate::snapshot::Keyframe;
use crate::storage::Run;

pub const LONGEST_NAME: usize = 40;
/// Room for the file's header and the longest name.
const NAME_WITHIN: usize = 512;

pub fn named_copy(path: &Path, name: &str) -> Result<Vec<u8>, FileError> {
    let file = files::read(path, SIZE_LIMIT)?;
    let entries = entry::read(&file).map_err(|fault| fault.at(path))?;
    let unnamed = entries.filter(|entry| !matches!(entry, Entry::Name(_)));
    Ok(entry::write(
        [Entry::Name(name.to_owned())].into_iter().chain(unnamed),
    ))
}

/// The name of a kept replay, without reading all of it.
pub fn name_of(path: &Path) -> Option<String> {
    let start = files::read_start(path, NAME_WITHIN).ok()?;
    match entry::read(&start).ok()?.next()? {
        Entry::Name(name) => Some(name),
        _ => None,
    }
}

/// Cuts the play that led to `run` out of a home recording that is still being written. The result
/// is a complete recording, which begins at the last keyframe before that play.
pub fn copy_of_run(file: &[u8], run: &Run) -> Result<Vec<u8>, Fault> {
    // `context` is the levels, libraries and attachments in force where the copy begins.
    let (mut context, mut play) = (Vec::new(), Vec::new());
    let (mut last_plugins, mut has_begun) = (None, false);
    for entry in entry::read(file)? {
        match entry {
            entry if has_begun => play.push(entry),
            Entry::Segment { plugins, first, .. } => {
                play = vec![first_segment(last_plugins.insert(plugins), first)];
            }
            Entry::Keyframe(first) => {
                play = vec![first_segment(
                    last_plugins.as_ref().ok_or(Fault::Damaged)?,
                    first,
                )];
            }
            Entry::Run(noted) => has_begun = run.descends_from(&noted),
            Entry::Ticks { .. } | Entry::Checkpoint(_) => play.push(entry),
            entry => {
                context.retain(|earlier| discriminant(earlier) != discriminant(&entry));
                context.push(entry);
            }
        }
    }
    Ok(entry::write(
        context.into_iter().chain(play).chain([Entry::End]),
    ))
}

fn first_segment(plugins: &PluginList, first: Keyframe) -> Entry {
    Entry::Segment {
        cause: SegmentCause::Start,
        plugins: plugins.clone(),
        first,
    }
}
