//! Damage, repair, wrecks and special trains, from the player's seat.

use super::*;

/// The one line is damaged within a few seconds of being laid, and no more for a while.
fn damaged() -> Player {
    let mut player =
        Player::on_file("damage_a_level = 20\ndelay_seconds = 3600\nmix = { special = 0 }");
    player = player.with_line();
    player.wait_for(|report| report["damage"] != json!([]));
    player
}

#[test]
fn damage_is_heard_and_marked_and_the_repair_train_is_called_at_its_price_and_mends_it() {
    let mut player = damaged();
    let damage = point(&player.list("damage")[0]);
    assert!(player.hears("damage") && player.sprites("warning")[0].distance(damage) < 40.0);

    let master = point(&player.list("stations")[0]["master"]);
    let among_the_houses = master - Vec2::Y * 60.0;
    player.click(Button::Right, among_the_houses);
    let call = player.widget("call-repair").unwrap();
    assert_eq!(call.label.to_string(), "call-repair(price: 3)");
    assert_eq!(player.number("score"), 20);
    player.press("call-repair");
    assert_eq!(player.number("score"), 17);

    let station = player.list("stations").remove(0);
    let black = station["flags"]
        .as_array()
        .unwrap()
        .iter()
        .position(|it| it == "black");
    player.click(Button::Left, point(&station["flag_points"][black.unwrap()]));
    assert_eq!(player.list("trains")[0]["kind"], "repair");
    player.wait_for(|report| report["damage"] == json!([]));
    assert!(
        player
            .sounds()
            .ends_with(&["mend".to_owned(), "repaired".to_owned()])
    );
    assert_eq!(player.list("trains")[0]["waits"], "waits-for-order");
    player.open_orders();
    player.key(Key::F);
    player.wait_for(|report| report["trains"] == json!([]));
    assert_eq!(player.number("score"), 17);
}

#[test]
fn a_call_is_dropped_by_a_click_elsewhere_and_refused_with_the_last_points() {
    let mut player = Player::on_file("points = { start = 3 }");
    let master = point(&player.list("stations")[0]["master"]);
    player.click(Button::Right, master);
    let refusal = player.widget("call-repair").unwrap().refusal;
    assert_eq!(refusal, Some(tr("refused-cannot-afford")));
    player.click(Button::Left, SCREEN.centre());
    assert_eq!(player.widget("call-repair"), None);
}

#[test]
fn a_train_bound_for_damage_is_warned_of_and_stop_saves_it() {
    let mut player = damaged();
    player.send_next();
    assert!(player.reads("danger-").is_some());
    player.open_orders();
    while !player.widget("order-stop").unwrap().enabled() {
        player.tick(1);
    }
    assert!(player.hears("danger") && player.reads("danger-stop").is_some());
    player.press("emergency-stop");
    assert_eq!(player.widget("emergency-stop"), None);
    player.tick(30 * SECOND);
    assert_eq!(player.list("trains")[0]["waits"], "waits-for-order");
}

#[test]
fn a_wreck_is_heard_shown_with_its_cost_and_cleared() {
    let mut player = damaged();
    let wagons = player.send_next()["wagons"].as_i64().unwrap();
    player.wait_for(|report| report["trains"] == json!([]));
    player.tick(10);
    assert!(player.hears("wreck") && player.sprites("fire-").len() == 1);
    assert!(player.number("score") <= 20 - 2 * wagons);
    assert!(player.reads("second: cause-wreck").is_some());
    player.tick(5 * SECOND);
    assert_eq!(player.sprites("fire-"), []);
}

#[test]
fn a_special_sounds_its_horn_and_its_locomotive_flashes() {
    let mut player =
        Player::on_file("mix = { freight = 1, passenger = 0, special = 100 }").with_line();
    player.wait_for(|report| report["trains"][0]["kind"] == "special");
    assert!(player.hears("special"));
    player.tick(2 * SECOND);
    let lamps = player.list("signals").len();
    let lit = (0..SECOND).filter(|_| {
        player.tick(1);
        player.sprites("glow").len() > lamps
    });
    assert!((20..=40).contains(&lit.count()));
}
