//! A world file's `[population]` and `scatter_addons`: what is scattered at the start.

use std::collections::BTreeMap;

use igroteka_sdk::level::{Result, Table};

use super::reading::Layer;
use super::{Origin, kinds};
use crate::rules::{Figure, KindId, Objection, Rulebook, Scatter, World};

#[derive(Clone, Default)]
pub struct Population {
    /// How many of each kind to scatter. They are ordered by kind, so that the order of the file's
    /// lines does not change the world.
    stocks: BTreeMap<KindId, (usize, Origin)>,
    /// Set by `scatter_addons`: an add-on's kind with no entry in `stocks` is scattered at its own
    /// abundance.
    addons: Option<Origin>,
    pub is_inherited: bool,
}

impl Population {
    /// A file's `[population]` replaces its base's. An override changes only the kind that it names.
    pub(super) fn read(&mut self, top: &Table, layer: &Layer, book: &Rulebook) -> Result<()> {
        if top.get("population").is_some() && layer.typed.is_none() {
            *self = Self::default();
        }
        for (name, node) in top.entries_of("population")? {
            let kind = kinds::named(&name, node, book)?;
            let count = node.number(0..=Figure::MOST as usize)?;
            self.set(kind, count, layer.origin(node));
        }
        if let Some(switch) = top.get("scatter_addons") {
            self.addons = switch.flag()?.then(|| layer.origin(switch));
        }
        Ok(())
    }

    pub fn stock(&self, kind: KindId) -> Option<usize> {
        self.stocks.get(&kind).map(|(count, _)| *count)
    }

    pub(super) fn set(&mut self, kind: KindId, count: usize, origin: Origin) {
        self.stocks.insert(kind, (count, origin));
    }

    /// Marks the population as inherited from a base, so that its errors point at the line that
    /// names the base.
    pub(super) fn inherit_at(&mut self, base: &Origin) {
        let stocks = self.stocks.values_mut().map(|(_, origin)| origin);
        (stocks.chain(&mut self.addons)).for_each(|origin| origin.clone_from(base));
        self.is_inherited = true;
    }

    pub(super) fn scatter(&self, world: &mut World) -> Result<(), (Origin, Objection)> {
        let is_from_addon = |kind: &KindId| {
            world.book.kind(*kind).owner.addon().is_some() && !self.stocks.contains_key(kind)
        };
        let addon_kinds = Vec::from_iter(world.book.ids().filter(is_from_addon));
        let mut scatter = Scatter::over(world);
        for (&kind, (count, origin)) in &self.stocks {
            (scatter.scatter(kind, *count)).map_err(|why| (origin.clone(), why))?;
        }
        let Some(origin) = &self.addons else {
            return Ok(());
        };
        let others = self.stocks.values().map(|(count, _)| count).sum();
        addon_kinds.into_iter().try_for_each(|kind| {
            let count = scatter.abundance(kind, others);
            (scatter.scatter(kind, count)).map_err(|why| (origin.clone(), why))
        })
    }
}
