//! A loaded plugin.

use std::sync::Arc;

use igroteka_abi::PluginRef;
use igroteka_abi::extension::{
    Command, Needs, PauseDressing, PauseFacts, StateView, Summary, Table, Thumbnail,
};

use super::refusal::Refusal;
use crate::assets::Pack;
use crate::files;
use crate::language::Language;
use crate::snapshot::SaveFormat;

pub const LONGEST_ID: usize = 32;

pub struct Plugin {
    /// Safe to use as a file's name.
    pub id: &'static str,
    pub version: &'static str,
    pub state_version: u32,
    /// The game that it adds to, if it is an add-on.
    pub extends: Option<&'static str>,
    pub pack: Arc<Pack>,
    pub state_view: Option<&'static StateView>,
    pub summary: Option<&'static Summary>,
    pub thumbnail: Option<&'static Thumbnail>,
    pub pause_dressing: Option<&'static PauseDressing>,
    pub pause_facts: Option<&'static PauseFacts>,
    pub needs: Option<&'static Needs>,
    pub command: Option<&'static Command>,
    title: &'static str,
    pub(super) root: PluginRef,
}

impl Plugin {
    pub(super) fn new(root: PluginRef, host: &Arc<Pack>) -> Result<Self, Refusal> {
        let description = root.describe()();
        let id = description.id.as_str();
        if !is_valid_id(id) {
            return Err(Refusal::BadId(
                id.escape_debug().take(2 * LONGEST_ID).collect(),
            ));
        }
        let files = root.assets()().into_iter();
        let files = files.map(|asset| (asset.path.as_str(), asset.bytes.as_slice()));
        Ok(Self {
            id,
            version: description.version.as_str(),
            state_version: description.state_version,
            extends: description.extends.into_option().map(|id| id.as_str()),
            pack: Pack::new(id, files, Some(Arc::clone(host))),
            state_view: extension(root),
            summary: extension(root),
            thumbnail: extension(root),
            pause_dressing: extension(root),
            pause_facts: extension(root),
            needs: extension(root),
            command: extension(root),
            title: description.title.as_str(),
            root,
        })
    }

    pub fn title(&self, language: Language) -> String {
        self.pack
            .own_message("title", language)
            .unwrap_or_else(|| self.title.to_owned())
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

fn extension<T: Table>(root: PluginRef) -> Option<&'static T> {
    root.extension()(T::NAME.into()).into_option()?.table()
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
