//! Finding an asset by its name, and telling its author what is wrong when there is none.

use std::ops::Bound;

use super::kind::has_ending;
use super::{Kind, Pack};

/// A longer name gets no hint, since comparing it with every other would be slow.
const LONGEST_HINTED: usize = 80;

/// A file of a pack.
#[derive(Clone, Copy)]
pub struct File<'a> {
    pub pack: &'a Pack,
    pub path: &'a str,
    pub bytes: &'a [u8],
}

impl File<'_> {
    /// The value, or else a complaint that names the file.
    pub fn or_complain<T>(self, outcome: Result<T, String>) -> Option<T> {
        let complain = |error| self.pack.complain(format!("{}: {error}", self.path));
        outcome.map_err(complain).ok()
    }
}

impl Pack {
    /// This library's own files whose paths begin with `start`.
    pub fn files_under<'a>(&'a self, start: &str) -> impl Iterator<Item = File<'a>> {
        let onwards = (self.files).range::<str, _>((Bound::Included(start), Bound::Unbounded));
        let under = onwards.take_while(move |(path, _)| path.starts_with(start));
        under.map(|(path, bytes)| File {
            pack: self,
            path,
            bytes,
        })
    }

    /// This library's own file with this path and one of these endings, in any letter case.
    pub(super) fn file_named(&self, stem: &str, endings: &[&str]) -> Option<File<'_>> {
        let start = format!("{stem}.");
        endings.iter().find_map(|ending| {
            let mut files = self.files_under(&start);
            files.find(|it| {
                it.path.len() == start.len() + ending.len() && has_ending(it.path, ending)
            })
        })
    }

    /// This library's own file for an asset.
    pub fn own(&self, kind: Kind, name: &str) -> Option<File<'_>> {
        self.file_named(&format!("{}{name}", kind.folder()), kind.endings())
    }

    /// The file for an asset, in whichever pack has it.
    pub(super) fn find(&self, kind: Kind, name: &str) -> Option<File<'_>> {
        self.search(kind, name, |pack, name| pack.own(kind, name))
    }

    /// Gives `look` each pack that may have the asset, with its name there. Complains if none has.
    pub(super) fn search<'a, T>(
        &'a self,
        kind: Kind,
        name: &str,
        look: impl Fn(&'a Self, &str) -> Option<T>,
    ) -> Option<T> {
        let (packs, own_name) = self.places_for(name);
        let found = packs.iter().find_map(|pack| look(pack, own_name));
        if found.is_none() && self.is_first_miss(kind, name) {
            let hint = hint(&packs, kind, own_name).map(|hint| format!(" ({hint})"));
            let hint = hint.unwrap_or_default();
            self.complain(format!("the {kind} {name} is missing{hint}"));
        }
        found
    }

    /// This pack, and then the packs that it falls back on.
    pub(super) fn chain(&self) -> impl Iterator<Item = &Self> {
        std::iter::successors(Some(self), |pack| pack.fallback.as_deref())
    }

    /// The packs in which to look for a name, and the name without any `addon:` prefix.
    pub(super) fn places_for<'n>(&self, name: &'n str) -> (Vec<&Self>, &'n str) {
        match name.split_once(':') {
            Some((owner, name)) => {
                let addons = self.addons.iter().map(AsRef::as_ref);
                (addons.filter(|it| it.owner == owner).collect(), name)
            }
            None => (self.chain().collect(), name),
        }
    }

    /// The names of this library's own assets of a kind.
    fn names(&self, kind: Kind) -> Vec<&str> {
        let files = self.files_under(kind.folder());
        let of_files = files.filter_map(|file| kind.name_in(file.path));
        match kind {
            Kind::Message => self.translations().ids().collect(),
            Kind::Sound => of_files.chain(self.recipes().names()).collect(),
            _ => of_files.collect(),
        }
    }
}

/// A file that was probably meant but cannot be used, or else the nearest name.
fn hint(packs: &[&Pack], kind: Kind, name: &str) -> Option<String> {
    if name.len() > LONGEST_HINTED {
        return None;
    }
    let is_stray = |path: &&str| {
        let stem = path.rsplit(['/']).next().and_then(|it| it.rsplit_once('.'));
        let is_used =
            path.starts_with("levels/") || Kind::ALL.iter().any(|it| it.name_in(path).is_some());
        kind != Kind::Message && stem.is_some_and(|(stem, _)| stem == name) && !is_used
    };
    if let Some(path) = packs.iter().flat_map(|pack| pack.paths()).find(is_stray) {
        return Some(format!("{path} must become {}", kind.place_for(name)));
    }
    let wanted = name.to_lowercase();
    let known = packs.iter().flat_map(|pack| pack.names(kind));
    let known = known.filter(|it| it.len() <= 2 * LONGEST_HINTED);
    let nearest = known.min_by_key(|it| strsim::osa_distance(&wanted, &it.to_lowercase()))?;
    Some(format!("the nearest is {nearest}"))
}
