//! How a tower is built up, and when it fires.

use igroteka_sdk::property::Change;
use tower_defence::rules::{Command, Event, Rank};

use super::driver;

#[test]
fn a_tower_rises_a_level_at_a_time_and_then_takes_one_branch_for_good() {
    let occasions = ["an upgrade", "the first branch", "the second branch"];
    driver().always(&occasions, |(), moment| {
        for before in moment.before.towers() {
            let Some(after) = moment.after.tower(before.cell) else {
                assert_eq!(moment.command(), Some(&Command::Sell(before.cell)));
                continue;
            };
            let expected = match moment.change {
                Change::Accepted(&Command::Upgrade(cell)) if cell == before.cell => {
                    assert!(before.model.rank < Rank::TOP_LEVEL);
                    moment.note("an upgrade");
                    Rank::Level(before.model.rank.number())
                }
                Change::Accepted(&Command::Branch(cell, branch)) if cell == before.cell => {
                    assert_eq!(before.model.rank, Rank::TOP_LEVEL);
                    moment.note(["the first branch", "the second branch"][branch]);
                    Rank::Branch(branch)
                }
                _ => before.model.rank,
            };
            assert_eq!(after.model, before.model.at(expected));
        }
    });
}

#[test]
fn a_tower_fires_only_when_it_has_loaded_and_is_not_silenced() {
    driver().always(
        &["a branch fires", "a hastened tower fires", "silence"],
        |(), moment| {
            for event in moment.events {
                let Event::Fired(model, cell) = *event else {
                    continue;
                };
                let tower = moment.before.tower(cell).unwrap();
                let loading = if tower.hastened > 0 { 2 } else { 1 };
                assert!(tower.rested + loading >= tower.grade.reload.0, "{tower:?}");
                assert_eq!(tower.silenced, 0, "{tower:?}");
                moment.note_if(model.rank > Rank::TOP_LEVEL, "a branch fires");
                moment.note_if(tower.hastened > 0, "a hastened tower fires");
            }
            let is_silence = moment.before.towers().iter().any(|it| it.silenced > 0);
            moment.note_if(is_silence, "silence");
        },
    );
}
