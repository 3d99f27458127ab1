//! Gold, lives and creatures are all accounted for.

use std::collections::{BTreeMap, BTreeSet};

use tower_defence::rules::{Cell, Event, Outcome, UnitId, Wave};

use super::{departed, driver};

#[derive(Default)]
struct Ledger {
    earned: u32,
    spent: u32,
    /// What each standing tower has cost.
    invested: BTreeMap<Cell, u32>,
}

#[test]
fn gold_is_the_start_with_bounties_and_sales_less_spending() {
    let occasions = ["a kill", "an upgrade", "a sale"];
    driver().always(&occasions, |ledger: &mut Ledger, moment| {
        let (battle, map) = (moment.after, moment.after.map());
        for event in moment.events {
            match *event {
                Event::Built(cell, price) | Event::Upgraded(cell, price) => {
                    let tower = battle.tower(cell).unwrap();
                    assert_eq!(price, map.grades(tower.kind)[tower.level].price.0);
                    *ledger.invested.entry(cell).or_default() += price;
                    ledger.spent += price;
                    moment.note_if(tower.level > 0, "an upgrade");
                }
                Event::Sold(cell, refund) => {
                    let invested = ledger.invested.remove(&cell).unwrap();
                    assert_eq!(refund, invested * map.figures.refund.0 / 100);
                    ledger.earned += refund;
                    moment.note("a sale");
                }
                Event::Killed(ref unit) => {
                    let listed = map.breed(unit.kind, 0, battle.difficulty()).price;
                    assert_eq!(unit.breed.price, listed);
                    ledger.earned += listed.0;
                    moment.note("a kill");
                }
                _ => {}
            }
        }
        let income = map.figures.gold.0 + ledger.earned;
        assert_eq!(battle.gold() + ledger.spent, income);
    });
}

#[test]
fn a_life_is_lost_for_each_arrival_and_the_battle_with_the_last() {
    let occasions = ["an arrival", "a defeat"];
    driver().always(&occasions, |arrivals: &mut u32, moment| {
        let (battle, map) = (moment.after, moment.after.map());
        for event in moment.events {
            if let Event::Arrived(unit) = event {
                assert!(unit.along >= map.road.length() && unit.health > 0);
                *arrivals += 1;
                moment.note("an arrival");
            }
        }
        assert_eq!(battle.lives() + *arrivals, map.figures.lives.0);
        let is_lost = battle.outcome() == Some(Outcome::Lost);
        assert_eq!(is_lost, battle.lives() == 0);
        moment.note_if(is_lost, "a defeat");
    });
}

#[test]
fn every_creature_is_killed_or_arrives_exactly_once() {
    let occasions = ["a kill", "an arrival", "a victory"];
    driver().always(&occasions, |gone: &mut BTreeSet<UnitId>, moment| {
        let battle = moment.after;
        for unit in departed(moment) {
            assert!(gone.insert(unit.id), "{unit:?} went twice");
            moment.note_if(unit.health == 0, "a kill");
            moment.note_if(unit.health > 0, "an arrival");
        }
        assert!(battle.units().iter().all(|unit| !gone.contains(&unit.id)));
        let begun = &battle.map().waves[..battle.wave()];
        let called: u32 = begun.iter().map(Wave::size).sum();
        assert_eq!(gone.len() + battle.creatures_left(), called as usize);
        if let Some(Outcome::Won { .. }) = battle.outcome() {
            assert_eq!((battle.next_wave(), battle.creatures_left()), (None, 0));
            moment.note("a victory");
        }
    });
}
