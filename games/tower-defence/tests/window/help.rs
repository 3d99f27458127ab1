//! The pages of "How to play".

use tower_defence::rules::Kinds;

use super::*;

/// The items of `wanted` that no page of the help has, among its words or its sprites.
pub fn missing_from_help(player: &mut Player, mut wanted: Vec<String>) -> Vec<String> {
    player.press("help");
    player.tick(SECOND);
    for _ in 0..12 {
        wanted.retain(|it| player.reads(it).is_none() && player.sprites(it).is_empty());
        player.press("help-next");
    }
    wanted
}

#[test]
fn every_tower_branch_and_creature_is_named_and_shown_on_some_page() {
    let (kinds, mut wanted) = (Kinds::built_in(), Vec::new());
    for (kind, tower) in &kinds.towers {
        wanted.extend([format!("effect-{kind}"), format!("tower-{kind}-3")]);
        for id in tower.branches.unwrap().map(|it| it.id) {
            wanted.extend([format!("branch-{kind}-{id}"), format!("tower-{kind}-{id}")]);
        }
    }
    for (kind, breed) in &kinds.units {
        wanted.extend([format!("unit-{kind}"), format!("{kind}-")]);
        wanted.extend(breed.ability.names().map(|it| format!("ability-{it}")));
    }
    assert_eq!(missing_from_help(&mut Player::new(1), wanted), [""; 0]);
}

#[test]
fn a_tab_opens_the_first_page_of_its_topic() {
    let mut player = Player::new(1);
    player.press("help");
    player.tick(SECOND);
    let firsts = [
        "basics-defend",
        "effect-archer",
        "unit-boar",
        "unit-dragon",
        "keys-spells",
    ];
    for (tab, first) in firsts.into_iter().enumerate().rev() {
        assert_eq!(player.reads(first), None, "{first}");
        player.press(&format!("topic-{}", tab + 1));
        assert!(player.reads(first).is_some(), "{first}");
    }
}
