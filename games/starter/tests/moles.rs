//! A game is tested through the SDK's harness, with no host and no window.

use igroteka_sdk::canvas::Figure;
use igroteka_sdk::prelude::*;
use igroteka_sdk::testing::Harness;
use igroteka_sdk::wire::{Draw, Effect};
use starter::Moles;

/// Waits for the first mole to climb out, and returns where it is.
fn first_mole(moles: &mut Harness<Moles>) -> Vec2 {
    while moles.sounds().is_empty() {
        moles.tick(1);
    }
    moles.tick(10);
    let mut heads = moles.draw().into_iter().filter_map(|draw| match draw {
        Draw::Figure(place, Figure::Sprite(sprite)) if sprite.name == "mole" => Some(place.at),
        _ => None,
    });
    // Those that are hiding are drawn below their holes, which are 170 apart.
    heads.find(|head| head.y % 170.0 == 65.0).unwrap()
}

#[test]
fn a_mole_counts_once_and_the_score_is_offered_as_a_record_after_thirty_seconds() {
    let mut moles = Harness::<Moles>::new(1);
    let mole = first_mole(&mut moles);
    for sound in ["bonk", "miss"] {
        moles.click(Button::Left, mole);
        assert!(moles.sounds().contains(&sound.to_owned()));
    }
    assert!(moles.widget("again").is_none());

    moles.tick(30 * 60);
    let scores = moles
        .effects()
        .into_iter()
        .filter_map(|effect| match effect {
            Effect::Record { record, .. } => Some(record.score),
            _ => None,
        });
    assert_eq!(Vec::from_iter(scores), [1]);
    assert_eq!(moles.game().summary(), None);
    moles.press("again");
    assert!(moles.effects().contains(&Effect::NewRun));
    assert!(moles.widget("again").is_none() && moles.game().summary().is_some());
}
