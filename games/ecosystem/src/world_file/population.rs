//! A world file's `[population]` and `scatter_addons`: what is scattered at the start.

use igroteka_sdk::level::{Result, Table};

use super::kinds;
use crate::rules::{Figure, KindId, Objection, Rulebook, Scatter, World};

/// Each part keeps the offset of the line to blame if it does not fit.
#[derive(Default)]
pub struct Population {
    stocks: Vec<Stock>,
    /// The add-ons' kinds that have no stock come at their own abundance.
    addons: Option<usize>,
    pub is_inherited: bool,
}

struct Stock {
    kind: KindId,
    count: usize,
    offset: usize,
}

impl Population {
    pub fn read(&mut self, top: &Table, book: &Rulebook) -> Result<()> {
        if let Some(population) = top.get("population") {
            *self = Self::default();
            for (name, node) in population.table()?.entries {
                self.stocks.push(Stock {
                    kind: kinds::named(&name, node, book)?,
                    count: node.number(0..=Figure::MOST as usize)?,
                    offset: node.offset(),
                });
            }
            // So that the order of the lines does not change the world.
            self.stocks.sort_by_key(|stock| stock.kind);
        }
        if let Some(switch) = top.get("scatter_addons") {
            self.addons = switch.flag()?.then_some(switch.offset());
        }
        Ok(())
    }

    /// Makes a base's population that of the file which names the base at this offset.
    pub fn inherit_at(&mut self, offset: usize) {
        self.stocks
            .iter_mut()
            .for_each(|stock| stock.offset = offset);
        (self.addons, self.is_inherited) = (self.addons.and(Some(offset)), true);
    }

    pub fn scatter(&self, world: &mut World) -> Result<(), (usize, Objection)> {
        let is_guest = |kind: &KindId| {
            world.book.kind(*kind).owner.addon().is_some()
                && self.stocks.iter().all(|stock| stock.kind != *kind)
        };
        let guests = Vec::from_iter(world.book.ids().filter(is_guest));
        let mut scatter = Scatter::over(world);
        for &Stock {
            kind,
            count,
            offset,
        } in &self.stocks
        {
            scatter.scatter(kind, count).map_err(|why| (offset, why))?;
        }
        let Some(offset) = self.addons else {
            return Ok(());
        };
        let others = self.stocks.iter().map(|stock| stock.count).sum();
        guests.into_iter().try_for_each(|kind| {
            let count = scatter.abundance(kind, others);
            scatter.scatter(kind, count).map_err(|why| (offset, why))
        })
    }
}
