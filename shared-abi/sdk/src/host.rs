//! The services that the host offers to a plugin. An older host may lack any of them.

use std::fs::File;
use std::path::Path;

use igroteka_abi::HostBox;
use igroteka_abi::extension::{Addon, Addons, Files, Pictures, Speech, Table};

use crate::canvas::draw::Draw;
use crate::failure::Failure;
use crate::{Error, Vec2, Words, codec};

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
            Some(speech) => (speech.say)(self.handle, &codec::encode([words]).into()).into(),
            None => words.to_string(),
        }
    }

    /// Puts an error into the player's language.
    pub fn explain(self, error: Error) -> Error {
        self.say(&error.into()).into()
    }

    pub fn open(self, path: &Path) -> Result<Option<File>, Failure> {
        let opened = (self.files()?.open)(self.handle, (*path.to_string_lossy()).into());
        Ok(opened.into_result()?.into_option().map(file_from_raw))
    }

    pub fn create(self, path: &Path) -> Result<File, Failure> {
        let created = (self.files()?.create)(self.handle, (*path.to_string_lossy()).into());
        Ok(file_from_raw(created.into_result()?))
    }

    pub fn png(self, picture: &[Draw], size: Vec2, scale: f32) -> Option<Vec<u8>> {
        let render = table::<Pictures>(self.handle)?.png;
        let png = render(
            self.handle,
            &codec::encode(picture).into(),
            size.x,
            size.y,
            scale,
        );
        Some(png.into_vec()).filter(|png| !png.is_empty())
    }

    fn files(self) -> Result<&'static Files, Words> {
        table(self.handle).ok_or_else(|| "this Igroteka is too old to give a game files".into())
    }
}

#[allow(unsafe_code)]
fn file_from_raw(number: usize) -> File {
    #[cfg(unix)]
    // SAFETY: `Files` returns an open file that nothing else owns.
    return unsafe { std::os::fd::FromRawFd::from_raw_fd(number as _) };
    #[cfg(windows)]
    // SAFETY: as above.
    return unsafe { std::os::windows::io::FromRawHandle::from_raw_handle(number as _) };
}

fn table<T: Table>(host: &HostBox) -> Option<&'static T> {
    host.extension(T::NAME.into()).into_option()?.table()
}
