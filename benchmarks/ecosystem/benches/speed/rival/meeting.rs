//! What the animals on one cell do in the second phase: eating, mating and birth.

use krabmaga::engine::location::Int2D;
use krabmaga::rand::Rng;
use krabmaga::rand::seq::SliceRandom;

use super::animal::Life;
use super::state::Ecosystem;
use crate::kind::{Edible, Kind};
use crate::run::Sex;

/// An animal's id, and the cell on which its move ended.
#[derive(Clone, Copy)]
pub struct Visitor {
    pub id: usize,
    pub at: Int2D,
}

impl Ecosystem {
    /// No cell affects another, so each can go through all the stages before the next starts.
    pub fn meet(&mut self, company: &mut [Visitor]) {
        company.shuffle(&mut self.rng);
        for &eater in &*company {
            self.eat(eater, company);
        }
        for &animal in &*company {
            self.breed(animal, company);
        }
    }

    fn eat(&mut self, eater: Visitor, company: &[Visitor]) {
        let life = self.lives[eater.id];
        if !life.is_alive() {
            return;
        }
        let mut prey = company.iter().filter(|other| {
            let other = &self.lives[other.id];
            other.kind != life.kind && other.is_alive() && other.kind.edible().is_some()
        });
        let plant = self.ground.plant(eater.at);
        let choice = match prey.clone().count() + usize::from(plant.is_some()) {
            0 => return,
            1 => 0,
            dishes => self.rng.random_range(0..dishes),
        };
        if let Some(victim) = prey.nth(choice) {
            let victim = &mut self.lives[victim.id];
            self.lives[eater.id].health += take_helping(victim.kind, &mut victim.health);
        } else if let Some(mut plant) = plant {
            self.lives[eater.id].health += take_helping(plant.kind, &mut plant.health);
            self.ground.set_plant(eater.at, plant);
        }
    }

    /// A female either carries on or conceives, so a new counter first falls on the next turn.
    fn breed(&mut self, animal: Visitor, company: &[Visitor]) {
        let life = self.lives[animal.id];
        if life.sex == Sex::Male || !life.is_alive() {
            return;
        }
        let is_mate = |other: &Visitor| {
            let other = &self.lives[other.id];
            other.sex == Sex::Male && other.kind == life.kind && other.is_alive()
        };
        let species = || life.kind.species().expect("an animal has a species");
        if life.pregnancy > 0 {
            self.lives[animal.id].pregnancy -= 1;
            if life.pregnancy == 1 {
                for _ in 0..self.rng.random_range(1..=species().litter) {
                    self.bear(life.kind, animal.at);
                }
            }
        } else if company.iter().any(is_mate) {
            self.lives[animal.id].pregnancy = species().gestation;
        }
    }

    fn bear(&mut self, kind: Kind, at: Int2D) {
        let sex = if self.rng.random() {
            Sex::Female
        } else {
            Sex::Male
        };
        let life = Life {
            kind,
            sex,
            health: kind.health().expect("an animal has health"),
            pregnancy: 0,
        };
        self.add_animal(life, at);
    }
}

/// Takes what one meal does from the food's health, and returns it.
fn take_helping(food: Kind, health: &mut i32) -> i32 {
    let amount = match food.edible() {
        Some(Edible::Partly { bite }) => bite,
        Some(Edible::Wholly) => *health,
        None => 0,
    };
    *health -= amount;
    amount
}
