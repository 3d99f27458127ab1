//! Branches, spells and early calls.

use super::*;

#[test]
fn past_its_third_level_a_tower_takes_one_branch_with_its_own_picture() {
    for (button, key, branch) in [
        ("branch-1", Key::B, "marksman"),
        ("branch-2", Key::N, "volley"),
    ] {
        let mut player = on_file(STRAIGHT);
        build(&mut player, "archer", POST);
        player.click(Button::Left, POST);
        for _ in 0..2 {
            assert!(player.widget(button).is_none());
            player.press("upgrade");
        }
        assert_eq!(list(&player, "towers")[0]["branch"], Json::Null);
        player.point(player.widget(button).unwrap().rect.centre());
        assert!(player.reads("tower-in-branch").is_some());
        player.key(key);
        assert_eq!(list(&player, "towers")[0]["branch"], branch);
        assert_eq!(player.report()["gold"], 10_000 - 500);
        assert_eq!(player.sprites(&format!("tower-archer-{branch}")), [POST]);
        assert!(player.widget("branch-1").is_none() && player.widget("branch-2").is_none());
    }
}

#[test]
fn a_meteor_falls_where_the_player_clicks_and_its_button_then_waits() {
    let mut player = against("orc");
    let refusal = |player: &Player| player.widget("spell-1").unwrap().refusal;
    let before = refusal(&player).unwrap().to_string();
    assert!(
        before.contains("spell-meteor-does(damage: 100)") && before.contains("refused-no-wave")
    );
    player.press("ready");
    player.tick(2 * SECOND);
    player.press("spell-1");
    player.click(Button::Left, point(&list(&player, "units")[0]));
    assert_eq!(
        refusal(&player),
        Some(tr("refused-cooling").with("seconds", 4))
    );
    assert_eq!(
        player.reads("unit-orc").filter(|at| at.y < 640.0),
        None,
        "no card hides it"
    );
    assert!(ever_shows(&mut player, "blast") && player.hears("blast"));
    assert_eq!(list(&player, "units")[0]["health"], 900);
    player.tick(3 * SECOND);
    assert_eq!(refusal(&player), None);
}

#[test]
fn haste_stays_in_hand_until_it_finds_a_tower() {
    let mut player = against("orc");
    build(&mut player, "fire", POST);
    player.press("ready");
    player.key(Key::W);
    player.click(Button::Left, POST + Vec2::X * 400.0);
    assert_eq!(player.report()["remark"], "refused-no-tower-near");
    player.click(Button::Left, POST);
    assert_eq!(player.sprites("state-hastened"), [POST]);
    assert!(player.widget("sell").is_none() && !player.game().pausing().takes_escape);
}

#[test]
fn ready_comes_back_with_its_bonus_once_the_wave_has_left_the_cave() {
    let mut player = on_file(STRAIGHT);
    player.press("ready");
    assert!(!player.widget("ready").unwrap().enabled());
    player.tick(5 * SECOND);
    assert!(player.reads("ready-early").is_some() && player.reads("next-wave").is_some());
    player.press("ready");
    // Half the price of ten goblins.
    assert_eq!(player.report()["gold"], 10_025);
    assert!(player.hears("early") && player.report()["wave"] == 2);
}
