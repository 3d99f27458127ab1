//! A library that has been admitted, and what it says of itself.

use std::collections::BTreeSet;
use std::sync::{Arc, Mutex};

use super::milestones::{MilestoneCount, Milestones};
use super::protocol::Description;
use super::refusal::Refusal;
use super::{Library, Trust};
use crate::assets::Pack;
use crate::background::locked;
use crate::files;
use crate::language::Language;
use crate::snapshot::SaveFormat;

pub const LONGEST_ID: usize = 32;
/// Of a title, a version or a count of milestones, in characters.
const LONGEST_LABEL: usize = 64;

pub struct Plugin {
    /// Safe to use as a file's name.
    pub id: &'static str,
    pub version: String,
    pub state_version: u32,
    /// The game that it adds to, if it is an add-on.
    pub extends: Option<&'static str>,
    pub pack: Arc<Pack>,
    pub has_command: bool,
    pub milestones: Option<Milestones>,
    pub library: Library,
    /// Untranslated.
    pub(super) title: String,
}

impl Plugin {
    pub fn new(
        description: Description,
        library: Library,
        host: &Arc<Pack>,
    ) -> Result<Self, Refusal> {
        let id = lasting_id(&description.id)?;
        let files = description.assets.into_iter();
        let files = files.map(|(path, bytes)| (path, bytes.into_vec()));
        let pack = match library.trust {
            Trust::Shipped => Pack::new(id, files, Some(Arc::clone(host))),
            Trust::Chosen | Trust::Stranger => Pack::foreign(id, files, host),
        };
        // The game plays without them, so this is for its author, like a missing asset.
        let milestones = Milestones::read(description.milestones).unwrap_or_else(|cause| {
            let cause = host.say(&cause, Language::En);
            pack.complain(format!("the milestones are ignored: {cause}"));
            None
        });
        Ok(Self {
            id,
            version: label(&description.version),
            state_version: description.state_version,
            extends: description.extends.as_deref().map(lasting_id).transpose()?,
            pack,
            milestones,
            has_command: description.has_command,
            title: label(&description.title),
            library,
        })
    }

    pub fn title(&self, language: Language) -> String {
        self.pack
            .own_message("title", language)
            .unwrap_or_else(|| self.title.clone())
    }

    /// As in "7 of 24 levels".
    pub fn say_count(&self, count: MilestoneCount, language: Language) -> String {
        label(&self.pack.say(&count.words(), language))
    }

    pub fn save_format(&self) -> SaveFormat {
        SaveFormat {
            game: self.id,
            state_version: self.state_version,
        }
    }

    /// Its kind, as `list` names it.
    pub fn kind(&self) -> &'static str {
        self.extends.map_or("game", |_| "addon")
    }
}

fn label(text: &str) -> String {
    let printable = text.chars().filter(|it| !it.is_control());
    printable.take(LONGEST_LABEL).collect()
}

/// Each id is stored once and for good, so that it can be copied freely.
fn lasting_id(id: &str) -> Result<&'static str, Refusal> {
    static IDS: Mutex<BTreeSet<&'static str>> = Mutex::new(BTreeSet::new());
    if !is_valid_id(id) {
        return Err(Refusal::BadId(
            id.escape_debug().take(2 * LONGEST_ID).collect(),
        ));
    }
    let mut ids = locked(&IDS);
    let lasting = ids.get(id).copied().unwrap_or_else(|| id.to_owned().leak());
    ids.insert(lasting);
    Ok(lasting)
}

fn is_valid_id(id: &str) -> bool {
    let allowed = |byte: u8| matches!(byte, b'a'..=b'z' | b'0'..=b'9' | b'-');
    (1..=LONGEST_ID).contains(&id.len()) && id.bytes().all(allowed) && !files::is_device(id)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn an_id_that_could_leave_its_folder_is_invalid() {
        assert!(is_valid_id("tower-defence-2"));
        for id in [
            "",
            "..",
            "../zuma",
            "a/b",
            "Zuma",
            "con",
            "lpt1",
            "зума",
            &"a".repeat(33),
        ] {
            assert!(!is_valid_id(id), "{id}");
        }
    }
}
