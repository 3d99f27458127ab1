//! Gold, lives and creatures are all accounted for.

use std::collections::{BTreeMap, BTreeSet};

use tower_defence::rules::{ActiveAbility, Cell, Event, Outcome, Rank, UnitId};

use super::{driver, unit};

#[derive(Default)]
struct Ledger {
    earned: u32,
    spent: u32,
    /// What each standing tower has cost.
    invested: BTreeMap<Cell, u32>,
}

#[test]
fn gold_is_the_start_with_bounties_bonuses_and_sales_less_spending() {
    let occasions = [
        "a kill",
        "a branch",
        "a sale",
        "a free sale",
        "an early call",
    ];
    driver().always(&occasions, |ledger: &mut Ledger, moment| {
        let (battle, figures) = (moment.after, &moment.after.map().figures);
        for event in moment.events {
            match *event {
                Event::Built(cell, price) | Event::Upgraded(cell, price) => {
                    let model = battle.tower(cell).unwrap().model;
                    assert_eq!(price, battle.grade(model).unwrap().price.0);
                    *ledger.invested.entry(cell).or_default() += price;
                    ledger.spent += price;
                    moment.note_if(model.rank > Rank::TOP_LEVEL, "a branch");
                }
                Event::Sold(cell, refund) => {
                    let is_free = !moment.before.tower(cell).unwrap().has_met_wave;
                    let percent = if is_free { 100 } else { figures.refund.0 };
                    assert_eq!(
                        refund,
                        ledger.invested.remove(&cell).unwrap() * percent / 100
                    );
                    ledger.earned += refund;
                    moment.note(if is_free { "a free sale" } else { "a sale" });
                }
                Event::Killed { id, price, .. } => {
                    // One that appears and dies within a step was never on the road before it.
                    assert!(unit(moment.before, id).is_none_or(|it| it.breed.price.0 == price));
                    ledger.earned += price;
                    moment.note("a kill");
                }
                Event::CalledEarly(bonus) => {
                    let prices: u32 = battle.units().iter().map(|it| it.breed.price.0).sum();
                    assert_eq!(bonus, prices * figures.early.0 / 100);
                    ledger.earned += bonus;
                    moment.note("an early call");
                }
                _ => {}
            }
        }
        assert_eq!(battle.gold() + ledger.spent, figures.gold.0 + ledger.earned);
    });
}

#[test]
fn a_life_is_lost_for_each_arrival_and_the_battle_with_the_last() {
    let occasions = ["an arrival", "a defeat"];
    driver().always(&occasions, |arrivals: &mut u32, moment| {
        let (battle, map) = (moment.after, moment.after.map());
        for event in moment.events {
            if let Event::Arrived { id, at } = *event {
                let road = &map.roads[unit(moment.before, id).unwrap().road];
                assert_eq!(at, road.castle());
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

#[derive(Default)]
struct Census {
    /// The creatures that have come: the waves' own, split pieces and escorts.
    come: u32,
    gone: BTreeSet<UnitId>,
}

#[test]
fn every_creature_is_killed_or_arrives_exactly_once() {
    let occasions = ["a kill", "an arrival", "a split", "a summons", "a victory"];
    driver().always(&occasions, |census: &mut Census, moment| {
        let battle = moment.after;
        let abilities = battle.kinds().units.values().map(|breed| &breed.ability);
        for event in moment.events {
            match *event {
                Event::WaveBegan => census.come += moment.before.next_wave().unwrap().size(),
                Event::Used(ActiveAbility::Split, _) => {
                    census.come += abilities.clone().find_map(|it| it.split).unwrap().into.0;
                    moment.note("a split");
                }
                Event::Used(ActiveAbility::Summon, _) => {
                    census.come += abilities.clone().find_map(|it| it.summon).unwrap().count.0;
                    moment.note("a summons");
                }
                Event::Killed { id, .. } => {
                    assert!(census.gone.insert(id), "{id:?} went twice");
                    moment.note("a kill");
                }
                Event::Arrived { id, .. } => {
                    assert!(census.gone.insert(id), "{id:?} went twice");
                    moment.note("an arrival");
                }
                _ => {}
            }
        }
        assert!(
            battle
                .units()
                .iter()
                .all(|it| !census.gone.contains(&it.id))
        );
        assert_eq!(
            census.gone.len() + battle.creatures_left(),
            census.come as usize
        );
        if let Some(Outcome::Won { .. }) = battle.outcome() {
            assert_eq!((battle.next_wave(), battle.creatures_left()), (None, 0));
            moment.note("a victory");
        }
    });
}
