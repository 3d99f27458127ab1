//! Maps that open in turn, and the lasting upgrades that stars buy.

use super::*;

fn open_maps(player: &Player) -> Vec<usize> {
    let is_open = |map: &usize| player.widget(&format!("easy-{map}")).unwrap().enabled();
    (1..=10).filter(is_open).collect()
}

/// Stores what the game has asked the host to.
fn store_progress(player: &mut Player) {
    for effect in player.effects() {
        if let Effect::Progress { name, value } = effect {
            set_progress(player, &name, value);
        }
    }
}

#[test]
fn three_maps_are_open_and_a_win_on_any_difficulty_opens_the_next() {
    let mut player = Player::new(1);
    player.press("play");
    assert_eq!(open_maps(&player), [1, 2, 3]);
    let refusal = player.widget("endless-4").unwrap().refusal;
    assert_eq!(
        refusal,
        Some(tr("map-locked").with("map", tr("map-frostpass")))
    );
    set_progress(&mut player, "amberwood/hard", 3);
    assert_eq!(open_maps(&player), [1, 2, 3]);
    set_progress(&mut player, "frostpass/easy", 1);
    assert_eq!(open_maps(&player), [1, 2, 3, 4]);
    set_progress(&mut player, "fords/hard", 1);
    assert_eq!(open_maps(&player), [1, 2, 3, 4, 5]);
}

#[test]
fn a_players_file_in_a_maps_place_is_open_and_holds_up_no_other() {
    let file = Opening::ExtraLevel(LevelFile::new("canyon.toml", STRAIGHT));
    let mut player = Player::open(vec![file]).unwrap();
    player.press("play");
    assert_eq!(open_maps(&player), [1, 2, 3, 8, 9]);
}

#[test]
fn perks_that_cost_more_than_the_stars_earned_give_way_to_the_next_purchase() {
    let mut player = Player::new(1);
    for (key, value) in [("meadow/easy", 2), ("perk/ice", 2), ("perk/fire", 1)] {
        set_progress(&mut player, key, value);
    }
    ["play", "perks", "perk-1"]
        .into_iter()
        .for_each(|it| player.press(it));
    store_progress(&mut player);
    let report = player.report();
    let ranks = ["archer", "ice", "fire"].map(|it| report["perks"][it].clone());
    assert_eq!(
        (ranks, &report["stars"]),
        ([1, 0, 0].map(Json::from), &json!(1))
    );
}

#[test]
fn enter_starts_the_first_map_that_has_not_been_won() {
    let mut player = Player::new(1);
    set_progress(&mut player, "meadow/easy", 1);
    (0..2).for_each(|_| player.key(Key::ENTER));
    assert!(player.reads("idea-amberwood").is_some());
    assert_eq!(player.report()["difficulty"], "normal");
}

#[test]
fn enter_starts_that_map_after_a_look_at_the_upgrades_too() {
    let mut player = Player::new(1);
    for key in [Key::ENTER, Key::U, Key::ESCAPE, Key::ENTER] {
        player.key(key);
    }
    assert_eq!(player.report()["phase"], "playing");
}

#[test]
fn only_the_campaigns_stars_buy_perks_and_a_reset_gives_them_all_back() {
    let mut player = Player::new(1);
    for key in [
        "meadow/easy",
        "meadow/hard",
        "amberwood/easy",
        "own/mine/easy",
    ] {
        set_progress(&mut player, key, 3);
    }
    player.press("play");
    player.press("perks");
    let mut left = vec![player.report()["stars"].clone()];
    for _ in 0..2 {
        player.press("perk-1");
        store_progress(&mut player);
        left.push(player.report()["stars"].clone());
    }
    let refusal = player.widget("perk-1").unwrap().refusal;
    assert_eq!(refusal, Some(tr("refused-stars").with("stars", 3)));
    assert_eq!(player.report()["perks"]["archer"], 2);
    player.press("reset");
    store_progress(&mut player);
    left.push(player.report()["stars"].clone());
    assert_eq!(left, [9, 8, 4, 9]);
}

#[test]
fn a_victory_in_the_campaign_leads_to_the_upgrades_and_back_to_the_maps() {
    let mut player = Player::new(1);
    ["play", "easy-1", "speed-4"]
        .into_iter()
        .for_each(|it| player.press(it));
    let road = Vec::from_iter(list(&player, "road").iter().map(point));
    let mut sites = Vec::from_iter(list(&player, "sites").iter().map(point));
    sites.sort_by_key(|&site| road.iter().filter(|it| it.distance(site) < 150.0).count());
    for kind in ["archer", "fire", "poison"].into_iter().cycle() {
        let is_for_sale = |it: &Player| it.widget(&format!("build-{kind}")).map(|it| it.enabled());
        while is_for_sale(&player) == Some(false) {
            if player.report()["creatures_left"] == 0 {
                player.key(Key::R);
            }
            player.tick(SECOND);
        }
        match (is_for_sale(&player), sites.pop()) {
            (Some(_), Some(site)) => build(&mut player, kind, site),
            _ => break,
        }
    }
    fight(&mut player);
    store_progress(&mut player);
    assert!(player.reads("stars-to-spend").is_some());
    let phases = ["perks", "back"].map(|button| {
        player.press(button);
        player.report()["phase"].clone()
    });
    assert_eq!(phases, ["perks", "maps"]);
}

#[test]
fn a_battle_keeps_the_perks_with_which_it_began() {
    let mut player = on_file(STRAIGHT);
    set_progress(&mut player, "meadow/easy", 2);
    set_progress(&mut player, "perk/archer", 1);
    build(&mut player, "archer", POST);
    set_progress(&mut player, "perk/archer", 0);
    build(&mut player, "archer", POST + Vec2::X * 64.0);
    let towers = list(&player, "towers");
    assert_eq!([&towers[0]["range"], &towers[1]["range"]], [212; 2]);
}
