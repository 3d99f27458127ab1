//! The services that the host offers to a plugin. An older host may lack any of them.

use igroteka_abi::HostBox;
use igroteka_abi::extension::{Addon, Addons, Speech, Table};

use crate::{Error, Words, wire};

#[derive(Clone, Copy)]
pub(crate) struct Host<'a> {
    handle: &'a HostBox,
    speech: Option<&'static Speech>,
}

impl<'a> Host<'a> {
    pub fn new(handle: &'a HostBox) -> Self {
        Self {
            handle,
            speech: table(handle),
        }
    }

    pub fn addons(self) -> Vec<Addon> {
        table::<Addons>(self.handle).map_or(Vec::new(), |addons| (addons.list)(self.handle).into())
    }

    pub fn say(self, words: &Words) -> String {
        match self.speech {
            Some(speech) => (speech.say)(self.handle, &wire::encode([words]).into()).into(),
            None => words.to_string(),
        }
    }

    /// Puts an error into the player's language.
    pub fn explain(self, error: Error) -> Error {
        self.say(&error.into()).into()
    }
}

fn table<T: Table>(host: &HostBox) -> Option<&'static T> {
    host.extension(T::NAME.into()).into_option()?.table()
}
