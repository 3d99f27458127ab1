//! What a damaged save may hold, and no play can.

use ecosystem_abi::boundary::HookPoint;

use super::scene;
use crate::rules::rulebook::{Hooking, Rulebook};

#[test]
fn a_rulebook_that_is_past_a_limit_or_names_what_it_lacks_is_not_valid() {
    let damages: [fn(&mut Rulebook); 4] = [
        |book| book.kinds.clear(),
        |book| book.kinds[0].eaten_by = Some(vec![book.kinds.len() as u16]),
        |book| book.settings[0].it.value = book.settings[0].most + 1,
        |book| {
            book.hooks.push(Hooking {
                rule: book.rules.len() as u16,
                point: HookPoint::Meal,
                kind: None,
            })
        },
    ];
    let sound = scene("..").start(1).world.book;
    assert!(sound.is_valid());
    for (number, damage) in damages.into_iter().enumerate() {
        let mut book = sound.clone();
        damage(&mut book);
        assert!(!book.is_valid(), "damage {number}");
    }
}
