//! Finding the plugins and levels that a recording names among those that are installed.

use std::cell::LazyCell;
use std::sync::Arc;

use igroteka_sdk::{LevelFile, Words, tr};

use super::Recording;
use super::entry::{PluginList, PluginVersion};
use super::recording::LevelSet;
use crate::Result;
use crate::home::Home;
use crate::language::Language;
use crate::plugins::{Catalog, GameEnvironment, GameWithAddons};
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
}

impl Installed<'_> {
    /// The game, add-ons and levels that each segment had, whatever else is installed now.
    pub fn environments(self, recording: &Recording) -> Result<Environments> {
        let (mut list, mut missing_level) = (Vec::new(), None);
        let alike = (recording.segments)
            .chunk_by(|a, b| a.plugins == b.plugins && a.level_set == b.level_set);
        for segments in alike {
            let plugins = self.plugins(&segments[0].plugins)?;
            let levels = match &recording.level_sets[segments[0].level_set] {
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
            list.extend(std::iter::repeat_n(
                GameEnvironment { plugins, levels },
                segments.len(),
            ));
        }
        Ok(Environments {
            list,
            missing_level,
        })
    }

    /// Names a plugin whose installed version is not the recorded one, if there is any.
    pub fn other_version(self, recording: &Recording) -> Option<Words> {
        let lists = recording.segments.iter().map(|segment| &segment.plugins);
        let mut recorded = lists.flat_map(|list| [&list.game].into_iter().chain(&list.addons));
        recorded.find_map(|PluginVersion { id, version }| {
            let now = self
                .catalog
                .plugins()
                .find(|plugin| plugin.id == id)?
                .version;
            let words = tr("replay-other-version").with("id", id.as_str());
            (now != version).then(|| words.with("then", version.as_str()).with("now", now))
        })
    }

    /// Each level from the store. One that never got there may still be among the player's own.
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

    fn plugins(self, PluginList { game, addons }: &PluginList) -> Result<GameWithAddons> {
        let missing = |plugin: &PluginVersion| tr("replay-needs").with("id", plugin.id.as_str());
        let game = self.catalog.game(&game.id).ok_or_else(|| missing(game))?;
        let addons = addons.iter().map(|recorded| {
            let addon = self.catalog.addons(&game).find(|it| it.id == recorded.id);
            addon.cloned().ok_or_else(|| missing(recorded))
        });
        let addons = addons.collect::<Result<_>>()?;
        Ok(GameWithAddons::new(game, addons, self.language))
    }
}
