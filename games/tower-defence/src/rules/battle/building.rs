//! Buying, upgrading, aiming and selling towers.

use super::Battle;
use crate::rules::{Aim, Cell, Event, Grade, Ground, Land, Refusal, Tower, TowerKind, share};

impl Battle {
    pub fn tower(&self, cell: Cell) -> Option<&Tower> {
        Some(&self.towers[self.tower_index(cell).ok()?])
    }

    pub(super) fn tower_index(&self, cell: Cell) -> Result<usize, Refusal> {
        let index = self.towers.iter().position(|tower| tower.cell == cell);
        index.ok_or(Refusal::NoTower)
    }

    pub fn grade(&self, tower: &Tower) -> Grade {
        self.map.grades(tower.kind)[tower.level]
    }

    /// The cells that are free to build on.
    pub fn sites(&self) -> impl Iterator<Item = Cell> {
        Land::cells().filter(|&cell| self.check_site(cell).is_ok())
    }

    pub fn check_site(&self, cell: Cell) -> Result<(), Refusal> {
        match self.map.land.ground(cell).ok_or(Refusal::OffTheMap)? {
            Ground::Free if self.tower(cell).is_none() => Ok(()),
            Ground::Free => Err(Refusal::Occupied),
            Ground::Road | Ground::Spawn | Ground::Castle => Err(Refusal::Road),
            Ground::Water => Err(Refusal::Water),
            Ground::Walls | Ground::Tree | Ground::Rock | Ground::House => Err(Refusal::Obstacle),
        }
    }

    /// The price of a level, which is counted from 0, if the player has that much.
    pub fn check_price(&self, kind: TowerKind, level: usize) -> Result<u32, Refusal> {
        let price = self
            .map
            .grades(kind)
            .get(level)
            .ok_or(Refusal::TopLevel)?
            .price
            .0;
        match price.saturating_sub(self.gold) {
            0 => Ok(price),
            lack => Err(Refusal::Short(lack)),
        }
    }

    /// What selling it would pay.
    pub fn refund(&self, tower: &Tower) -> u32 {
        let bought = &self.map.grades(tower.kind)[..=tower.level];
        share(
            bought.iter().map(|it| it.price.0).sum(),
            self.map.figures.refund.0,
        )
    }

    /// A new tower must load first, so that buying and selling fires no free shots.
    pub(super) fn build(&mut self, kind: TowerKind, cell: Cell) -> Result<(), Refusal> {
        let price = self.check_price(kind, 0)?;
        self.gold -= price;
        self.tally.built += 1;
        self.towers.push(Tower {
            id: self.tally.built,
            kind,
            cell,
            level: 0,
            aim: Aim::First,
            rested: 0,
            facing: None,
        });
        self.events.push(Event::Built(cell, price));
        Ok(())
    }

    /// Gives the tower's index, and the price.
    pub(super) fn check_upgrade(&self, cell: Cell) -> Result<(usize, u32), Refusal> {
        let index = self.tower_index(cell)?;
        let tower = &self.towers[index];
        Ok((index, self.check_price(tower.kind, tower.level + 1)?))
    }

    pub(super) fn upgrade(&mut self, cell: Cell) -> Result<(), Refusal> {
        let (index, price) = self.check_upgrade(cell)?;
        self.gold -= price;
        self.towers[index].level += 1;
        self.events.push(Event::Upgraded(cell, price));
        Ok(())
    }

    pub(super) fn sell(&mut self, cell: Cell) -> Result<(), Refusal> {
        let tower = self.towers.remove(self.tower_index(cell)?);
        let refund = self.refund(&tower);
        self.gold += refund;
        self.events.push(Event::Sold(cell, refund));
        Ok(())
    }

    /// Gives the tower's index.
    pub(super) fn check_aim(&self, cell: Cell) -> Result<usize, Refusal> {
        let index = self.tower_index(cell)?;
        match self.towers[index].kind {
            TowerKind::Lightning => Err(Refusal::StrikesAll),
            _ => Ok(index),
        }
    }

    pub(super) fn aim(&mut self, cell: Cell, aim: Aim) -> Result<(), Refusal> {
        let index = self.check_aim(cell)?;
        self.towers[index].aim = aim;
        Ok(())
    }
}
