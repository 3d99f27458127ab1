//! How a bot builds up one kind of tower.

use tower_defence::rules::{Aim, Battle, Command, Kind, Model, Rank, Tower};

use super::{Siting, attempt};

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Line {
    pub kind: Kind,
    /// Its part of the gold, against the shares of the bot's other lines.
    pub share: u32,
    /// The share that this line gains when the next wave is weak to its tower.
    pub answer: u32,
    /// Its `share` counts once this many waves have begun, which sets the order of the kinds.
    pub joins: usize,
    /// It builds this many towers before it upgrades any.
    pub spread: usize,
    /// Its towers take these branches in turn.
    pub branches: [usize; 2],
    pub siting: Siting,
    pub aim: Aim,
}

impl Line {
    /// The gold that its towers have cost.
    pub fn invested(&self, battle: &Battle) -> u32 {
        self.towers(battle).map(|tower| tower.paid).sum()
    }

    /// The price of its next purchase.
    pub fn price(&self, battle: &Battle) -> u32 {
        let rank = self.promotion(battle).map_or(Rank::FIRST, |(_, rank)| rank);
        let grade = battle.grade(Model::new(self.kind).at(rank));
        grade.expect("the game's towers have every rank").price.0
    }

    /// Makes its next purchase. Returns whether there was the gold, and a site.
    pub fn buy(&self, battle: &mut Battle) -> bool {
        match self.promotion(battle) {
            Some((tower, Rank::Level(_))) => attempt(battle, Command::Upgrade(tower.cell)),
            Some((tower, Rank::Branch(it))) => attempt(battle, Command::Branch(tower.cell, it)),
            None => self.build(battle),
        }
    }

    fn build(&self, battle: &mut Battle) -> bool {
        // The price comes first, since the search for a site is slow.
        if battle.check_price(Model::new(self.kind)).is_err() {
            return false;
        }
        let Some(cell) = self.siting.choose(battle, self.kind) else {
            return false;
        };
        let is_built = attempt(battle, Command::Build(self.kind, cell));
        attempt(battle, Command::Aim(cell, self.aim));
        is_built
    }

    /// Its lowest tower and that tower's next rank. `None` if a new tower comes first.
    fn promotion<'a>(&self, battle: &'a Battle) -> Option<(&'a Tower, Rank)> {
        if self.towers(battle).count() < self.spread && battle.sites().next().is_some() {
            return None;
        }
        let towers = self.towers(battle).enumerate();
        let (index, lowest) = towers.min_by_key(|(_, tower)| tower.model.rank)?;
        match lowest.model.rank {
            Rank::TOP_LEVEL => Some((lowest, Rank::Branch(self.branches[index % 2]))),
            Rank::Level(level) => Some((lowest, Rank::Level(level + 1))),
            Rank::Branch(_) => None,
        }
    }

    fn towers<'a>(&self, battle: &'a Battle) -> impl Iterator<Item = &'a Tower> + use<'a> {
        let kind = self.kind;
        (battle.towers().iter()).filter(move |tower| tower.model.kind == kind)
    }
}
