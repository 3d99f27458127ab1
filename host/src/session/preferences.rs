//! The settings in force, and the language.

use crate::files::FileError;
use crate::language::Language;
use crate::storage::{Setting, Settings, SharedDocument, Store, WriteQueue};

/// The file is read once, so that another host's F11 does not resize this window.
pub struct Preferences {
    settings: SharedDocument<Settings>,
    /// The command line may choose another language than the stored one.
    language: Language,
}

impl Preferences {
    pub fn open(
        store: &Store,
        queue: &WriteQueue,
        language: Language,
        report: impl FnOnce(FileError),
    ) -> Self {
        let mut settings = SharedDocument::settings(store, queue);
        settings.reload().map(report);
        Self { settings, language }
    }

    pub fn settings(&self) -> &Settings {
        self.settings.value()
    }

    pub fn language(&self) -> Language {
        self.language
    }

    /// The change holds until the host ends, even if it cannot be stored.
    pub fn set(&mut self, setting: Setting) {
        if let Setting::Language(language) = setting {
            self.language = language;
        }
        self.settings.change(move |settings| settings.set(setting));
    }
}
