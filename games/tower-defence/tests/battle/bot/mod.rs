//! Players of several kinds, who see what a person sees and act only by commands.

mod sites;

use tower_defence::rules::{Aim, Battle, Command, Event, Outcome, Tower, TowerKind};

use Purchase::{Build, Upgrade};
use TowerKind::{Archer, Fire, Ice, Lightning, Paralysis, Poison};

#[derive(Clone, Copy, Debug)]
pub enum Bot {
    /// Saves up for each purchase in turn, and buys nothing after the last.
    Planner(&'static [Purchase]),
    /// Between waves, builds each kind that it can afford in rotation. It never upgrades.
    Casual,
    /// Builds `spread` towers of one kind, and upgrades all that it has before it builds another.
    Specialist {
        kind: TowerKind,
        spread: usize,
        aim: Aim,
    },
}

#[derive(Clone, Copy, Debug)]
pub enum Purchase {
    Build(TowerKind),
    /// The lowest tower of this kind, and of equals the oldest.
    Upgrade(TowerKind),
}

impl Bot {
    pub const IDLE: Self = Self::Planner(&[]);

    /// One plan for every map: arrows and fire in step, then the towers that give them more time.
    pub const MIX: Self = Self::Planner(&[
        Build(Archer),
        Build(Fire),
        Build(Poison),
        Upgrade(Fire),
        Upgrade(Archer),
        Build(Ice),
        Upgrade(Poison),
        Upgrade(Fire),
        Upgrade(Archer),
        Build(Paralysis),
        Build(Lightning),
        Upgrade(Poison),
        Build(Fire),
        Upgrade(Fire),
        Upgrade(Ice),
        Upgrade(Fire),
        Upgrade(Lightning),
        Build(Archer),
        Upgrade(Archer),
        Upgrade(Archer),
        Upgrade(Paralysis),
        Upgrade(Ice),
        Upgrade(Lightning),
    ]);

    /// Plays to the end.
    pub fn play(self, battle: &mut Battle) -> Outcome {
        loop {
            match battle.outcome() {
                Some(outcome) => return outcome,
                None => self.play_wave(battle),
            }
        }
    }

    pub fn play_wave(self, battle: &mut Battle) {
        self.shop(battle);
        battle.command(Command::Ready).unwrap();
        while battle.is_under_attack() && battle.outcome().is_none() {
            let events = battle.step();
            if events.iter().any(|event| matches!(event, Event::Killed(_))) {
                self.shop(battle);
            }
        }
    }

    pub fn shop(self, battle: &mut Battle) {
        while self.wish(battle).is_some_and(|it| it.make(battle)) {}
        if let Self::Specialist { aim, .. } = self {
            aim_all(battle, aim);
        }
    }

    fn wish(self, battle: &Battle) -> Option<Purchase> {
        let towers = battle.towers();
        match self {
            Self::Planner(plan) => {
                let made: usize = towers.iter().map(|tower| tower.level + 1).sum();
                plan.get(made).copied()
            }
            Self::Casual if battle.is_under_attack() => None,
            Self::Casual => {
                let last = towers.last().map(|tower| tower.kind);
                let later = TowerKind::ALL.into_iter().filter(|&it| Some(it) > last);
                let mut rotation = later.chain(TowerKind::ALL);
                let kind = rotation.find(|&kind| battle.check_price(kind, 0).is_ok());
                kind.map(Build)
            }
            Self::Specialist { kind, spread, .. } => {
                let is_at_top = |tower: &Tower| tower.level + 1 == Tower::LEVELS;
                let builds = towers.len() < spread || towers.iter().all(is_at_top);
                Some(if builds { Build(kind) } else { Upgrade(kind) })
            }
        }
    }
}

impl Purchase {
    /// Returns whether the battle allowed it.
    pub fn make(self, battle: &mut Battle) -> bool {
        let command = self.command(battle);
        command.is_some_and(|command| battle.command(command).is_ok())
    }

    fn command(self, battle: &Battle) -> Option<Command> {
        match self {
            Build(kind) => {
                // The price comes first, since the search for a site is slow.
                battle.check_price(kind, 0).ok()?;
                Some(Command::Build(kind, sites::best(battle, kind)?))
            }
            Upgrade(kind) => {
                let towers = battle.towers().iter().filter(|tower| tower.kind == kind);
                let lowest = towers.min_by_key(|tower| tower.level)?;
                Some(Command::Upgrade(lowest.cell))
            }
        }
    }
}

/// Gives every tower that has a choice of target the same one.
fn aim_all(battle: &mut Battle, aim: Aim) {
    let towers = battle.towers().iter();
    let orders = towers.map(|tower| Command::Aim(tower.cell, aim));
    for order in Vec::from_iter(orders.filter(|&order| battle.check(order).is_ok())) {
        battle.command(order).unwrap();
    }
}
