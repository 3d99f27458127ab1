//! Finding the plugins and levels that a recording names among those that are installed or kept.

use std::cell::LazyCell;
use std::collections::hash_map::{Entry, HashMap};
use std::sync::Arc;

use igroteka_sdk::{LevelFile, Words, tr};

use super::entry::PluginVersion;
use super::recording::LevelSet;
use super::{Recording, Segment};
use crate::Result;
use crate::home::Home;
use crate::language::Language;
use crate::library_hash::LibraryHash;
use crate::plugins::{self, Catalog, GameEnvironment, GameWithAddons, Plugin};
use crate::storage::LevelName;

#[derive(Clone, Copy)]
pub struct Installed<'a> {
    pub home: &'a Home,
    pub catalog: &'a Catalog,
    pub language: Language,
}

/// What a recording's segments are played in.
pub struct Environments {
    /// One for each segment.
    pub list: Vec<GameEnvironment>,
    /// Names a level that was not found. Play that did not use the level replays without it.
    pub missing_level: Option<Words>,
    /// Every library is the very one that made the recording.
    pub is_exact: bool,
    /// The id of a plugin whose kept library is played, since another is installed now.
    pub superseded: Option<&'static str>,
}

impl Installed<'_> {
    /// The game, add-ons and levels that each segment had, whatever else is installed now.
    pub fn environments(self, recording: &Recording) -> Result<Environments> {
        let (mut list, mut missing_level) = (Vec::new(), None);
        // A kept library is loaded once, and segments that come to the same libraries share a worker.
        let mut by_name = HashMap::<_, GameWithAddons>::new();
        let mut found = HashMap::<_, GameWithAddons>::new();
        let alike = recording.segments.chunk_by(|a, b| {
            (&a.plugins, &a.libraries, a.level_set) == (&b.plugins, &b.libraries, b.level_set)
                && Arc::ptr_eq(&a.attachments, &b.attachments)
        });
        for segments in alike {
            let first = &segments[0];
            let plugins = match by_name.entry((&first.plugins, &first.libraries)) {
                Entry::Occupied(known) => known.get().clone(),
                Entry::Vacant(unknown) => {
                    let plugins = self.plugins(first)?;
                    let hashes = Vec::from_iter(plugins.plugins().map(|it| it.library.hash()));
                    unknown
                        .insert(found.entry(hashes).or_insert(plugins).clone())
                        .clone()
                }
            };
            let levels = match &recording.level_sets[first.level_set] {
                LevelSet::Embedded(levels) => Arc::from(&levels[..]),
                LevelSet::Named(names) => {
                    let found = self.levels(plugins.game.id, names).zip(names);
                    let found = found.filter_map(|(level, name)| {
                        let needs = || tr("replay-needs-level").with("path", name.path.as_str());
                        level.ok_or_else(|| missing_level = Some(needs())).ok()
                    });
                    found.collect()
                }
            };
            let attachments = Arc::clone(&first.attachments);
            let environment = GameEnvironment {
                plugins,
                levels,
                attachments,
            };
            list.extend(std::iter::repeat_n(environment, segments.len()));
        }
        let is_exact = recording
            .segments
            .iter()
            .zip(&list)
            .all(|(segment, environment)| {
                (environment.plugins.plugins().map(|it| it.library.hash()))
                    .eq(segment.libraries.clone())
            });
        let is_kept = |it: &&Arc<Plugin>| self.catalog.plugins().all(|now| !Arc::ptr_eq(now, it));
        let superseded = found
            .values()
            .flat_map(GameWithAddons::plugins)
            .filter(is_kept);
        Ok(Environments {
            superseded: superseded.map(|it| it.id).min(),
            is_exact,
            list,
            missing_level,
        })
    }

    /// Names a plugin whose installed version is not the recorded one, if there is any.
    pub fn other_version(self, recording: &Recording) -> Option<Words> {
        let lists = recording.segments.iter().map(|segment| &segment.plugins);
        let mut recorded = lists.flat_map(|list| [&list.game].into_iter().chain(&list.addons));
        recorded.find_map(|PluginVersion { id, version }| {
            let now = &self
                .catalog
                .plugins()
                .find(|plugin| plugin.id == id)?
                .version;
            let words = tr("replay-other-version").with("id", id.as_str());
            (now != version).then(|| {
                words
                    .with("then", version.as_str())
                    .with("now", now.as_str())
            })
        })
    }

    /// Looks each level up in the store, and else among the player's own levels.
    pub(super) fn levels(
        self,
        game: &str,
        names: &[LevelName],
    ) -> impl Iterator<Item = Option<LevelFile>> {
        let (store, own) = (
            self.home.store(),
            LazyCell::new(move || self.home.levels(game)),
        );
        names.iter().map(move |name| {
            let from_own = || own.iter().flatten().find_map(|it| name.with_text(&it.text));
            store.stored_level(name).or_else(from_own)
        })
    }

    fn plugins(self, segment: &Segment) -> Result<GameWithAddons> {
        let mut hashes = segment.libraries.iter().copied();
        let game = self.plugin(&segment.plugins.game.id, None, hashes.next())?;
        let addons = segment.plugins.addons.iter();
        let addons = addons.map(|it| self.plugin(&it.id, Some(game.id), hashes.next()));
        let addons = addons.collect::<Result<_>>()?;
        Ok(GameWithAddons::new(game, addons, self.language))
    }

    /// The library with this hash if it is installed or kept, and else the installed one with this id.
    fn plugin(
        self,
        id: &str,
        extends: Option<&str>,
        hash: Option<LibraryHash>,
    ) -> Result<Arc<Plugin>> {
        let fits = |plugin: &Arc<Plugin>| plugin.id == id && plugin.extends == extends;
        let is_exact = |plugin: &Arc<Plugin>| Some(plugin.library.hash()) == hash;
        let kept = || {
            let path = self.home.store().library_path(hash?);
            let plugin = plugins::admit(&path, self.catalog.host_pack()).ok();
            plugin.map(Arc::new).filter(fits).filter(is_exact)
        };
        let installed = self.catalog.plugins().find(|it| fits(it)).cloned();
        let best = installed
            .clone()
            .filter(is_exact)
            .or_else(kept)
            .or(installed);
        best.ok_or_else(|| tr("replay-needs").with("id", id))
    }
}
