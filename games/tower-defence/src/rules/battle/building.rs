//! Buying, upgrading, aiming and selling towers.

use super::Battle;
use crate::rules::{
    Aim, Cell, Delivery, Event, Grade, Ground, Kind, Land, Model, Rank, Refusal, Tower, share,
};

/// A checked upgrade: a rank that the tower can have and the player can afford.
pub(super) struct Promotion {
    index: usize,
    model: Model,
    grade: Grade,
}

impl Battle {
    pub fn tower(&self, cell: Cell) -> Option<&Tower> {
        Some(&self.towers[self.tower_index(cell).ok()?])
    }

    pub(super) fn tower_index(&self, cell: Cell) -> Result<usize, Refusal> {
        let index = self.towers.iter().position(|tower| tower.cell == cell);
        index.ok_or(Refusal::NoTower)
    }

    /// A model's figures with the player's perks, or `None` if there is no such model.
    pub fn grade(&self, model: Model) -> Option<Grade> {
        let grade = self.kinds().towers.get(&model.kind)?.grade(model.rank)?;
        Some(self.perks.improve(model, grade))
    }

    /// The cells that are free to build on.
    pub fn sites(&self) -> impl Iterator<Item = Cell> {
        Land::cells().filter(|&cell| self.check_site(cell).is_ok())
    }

    pub fn check_site(&self, cell: Cell) -> Result<(), Refusal> {
        match self.map.land.ground(cell).ok_or(Refusal::OffTheMap)? {
            Ground::Free if self.tower(cell).is_none() => Ok(()),
            Ground::Free => Err(Refusal::Occupied),
            Ground::Road | Ground::Bridge | Ground::Spawn | Ground::Castle => Err(Refusal::Road),
            Ground::Water => Err(Refusal::Water),
            Ground::Walls | Ground::Tree | Ground::Rock | Ground::House => Err(Refusal::Obstacle),
        }
    }

    /// The model's figures, if the player can afford it.
    pub fn check_price(&self, model: Model) -> Result<Grade, Refusal> {
        let grade = self.grade(model).ok_or(match model.rank {
            Rank::FIRST => Refusal::NoSuchKind,
            Rank::Level(_) | Rank::Branch(_) => Refusal::TopLevel,
        })?;
        match grade.price.0.saturating_sub(self.gold) {
            0 => Ok(grade),
            lack => Err(Refusal::Short(lack)),
        }
    }

    /// What selling a tower would pay: its whole cost until a creature has come into its range.
    pub fn refund(&self, tower: &Tower) -> u32 {
        match tower.has_met_wave {
            true => share(tower.paid, self.map.figures.refund.0),
            false => tower.paid,
        }
    }

    pub(super) fn check_build(&self, kind: Kind, cell: Cell) -> Result<Grade, Refusal> {
        self.check_site(cell)?;
        self.check_price(Model::new(kind))
    }

    /// A new tower must load first, so that buying and selling fires no free shots.
    pub(super) fn build(&mut self, kind: Kind, cell: Cell) -> Result<(), Refusal> {
        let grade = self.check_build(kind, cell)?;
        self.gold -= grade.price.0;
        self.tally.built = self.tally.built.saturating_add(1);
        (self.towers).push(Tower::new(self.tally.built, Model::new(kind), grade, cell));
        self.events.push(Event::Built(cell, grade.price.0));
        Ok(())
    }

    pub(super) fn check_upgrade(&self, cell: Cell) -> Result<Promotion, Refusal> {
        let index = self.tower_index(cell)?;
        match self.towers[index].model.rank {
            Rank::Level(level) => self.check_promotion(index, Rank::Level(level + 1)),
            Rank::Branch(_) => Err(Refusal::TopLevel),
        }
    }

    pub(super) fn check_branch(&self, cell: Cell, branch: usize) -> Result<Promotion, Refusal> {
        let index = self.tower_index(cell)?;
        match self.towers[index].model.rank {
            Rank::TOP_LEVEL => self.check_promotion(index, Rank::Branch(branch)),
            Rank::Level(_) | Rank::Branch(_) => Err(Refusal::NoBranch),
        }
    }

    fn check_promotion(&self, index: usize, rank: Rank) -> Result<Promotion, Refusal> {
        let model = self.towers[index].model.at(rank);
        let grade = self.check_price(model)?;
        Ok(Promotion {
            index,
            model,
            grade,
        })
    }

    pub(super) fn promote(
        &mut self,
        Promotion {
            index,
            model,
            grade,
        }: Promotion,
    ) {
        let (tower, price) = (&mut self.towers[index], grade.price.0);
        self.gold -= price;
        (tower.model, tower.grade) = (model, grade);
        tower.paid = tower.paid.saturating_add(price);
        self.events.push(Event::Upgraded(tower.cell, price));
    }

    pub(super) fn sell(&mut self, cell: Cell) -> Result<(), Refusal> {
        let tower = self.towers.remove(self.tower_index(cell)?);
        let refund = self.refund(&tower);
        self.gold = self.gold.saturating_add(refund);
        self.events.push(Event::Sold(cell, refund));
        Ok(())
    }

    /// Returns the tower's index, if the tower can be aimed.
    pub(super) fn check_aim(&self, cell: Cell) -> Result<usize, Refusal> {
        let index = self.tower_index(cell)?;
        match self.kinds().towers[&self.towers[index].model.kind].delivery {
            Delivery::Everywhere => Err(Refusal::StrikesAll),
            Delivery::Aimed | Delivery::Homing => Ok(index),
        }
    }

    pub(super) fn aim(&mut self, cell: Cell, aim: Aim) -> Result<(), Refusal> {
        let index = self.check_aim(cell)?;
        self.towers[index].aim = aim;
        Ok(())
    }
}
