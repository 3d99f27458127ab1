//! Speeds, saves and the end of a level.

use igroteka_sdk::wire::{Effect, Event};

use super::*;

const SHORT: &str = "years = 4\nyear_seconds = 10";

#[test]
fn each_speed_runs_that_many_steps_a_tick_and_space_stops_and_starts_time() {
    let mut player = Player::at_level(1);
    let mut pace = |act: &dyn Fn(&mut Player)| {
        act(&mut player);
        let before = player.number("clock");
        player.tick(10);
        (player.number("clock") - before) / 10
    };
    for speed in [0, 1, 2, 4] {
        assert_eq!(
            pace(&|player| player.press(&format!("speed-{speed}"))),
            speed
        );
    }
    assert_eq!(
        [(); 2].map(|()| pace(&|player| player.key(Key::SPACE))),
        [0, 4]
    );
}

#[test]
fn while_time_stands_the_player_builds_and_gives_orders() {
    let mut player = Player::at_level(1);
    let master = point(&player.await_flag()["master"]);
    player.press("speed-0");
    let clock = player.number("clock");
    player = player.with_line();
    player.click(Button::Left, master);
    player.open_orders();
    player.press("order-stop");
    assert_eq!(player.list("trains")[0]["waits"], "waits-for-order");
    assert_eq!(player.number("clock"), clock);
}

/// Random building, demolition and clicking, with time stopped.
fn meddle(player: &mut Player, rng: &mut Rng) {
    let anywhere = |rng: &mut Rng| SCREEN.size() * vec2(rng.random(), rng.random_range(0.1..0.93));
    let mut any = |list: Vec<Json>| list.choose(rng).cloned();
    let (station, signal, switch, train) = (
        any(player.list("stations")).unwrap(),
        any(player.list("signals")),
        any(player.list("switches")),
        any(player.list("trains")),
    );
    let stations = player.list("stations").len();
    match rng.random_range(0..12) {
        0..=1 => player.link(rng.random_range(..stations), rng.random_range(..stations)),
        2 => {
            player.key([Key::T, Key::X][rng.random_range(..2_usize)]);
            player.drag(Button::Left, anywhere(rng), anywhere(rng));
            player.key(Key::D);
        }
        3 => player.clear_signals(),
        4..=6 => {
            (signal.iter().chain(&switch)).for_each(|it| player.click(Button::Left, point(it)))
        }
        7 => {
            player.click(
                Button::Right,
                point(train.as_ref().unwrap_or(&station["master"])),
            );
            player.key([Key::F, Key::S, Key::B, Key::R][rng.random_range(..4_usize)]);
        }
        _ => player.click(Button::Left, point(&station["master"])),
    }
}

#[test]
fn four_times_the_speed_gives_the_same_railway_whatever_the_player_does() {
    const BUSY: &str = "years = 100\nyear_seconds = 20\ntrains_a_year = 6\ndamage_a_level = 40\n\
        points = { start = 9000 }";
    let mut heard = Vec::new();
    for seed in 0..4 {
        let [slow, fast] = [(Key::DIGIT_1, 1), (Key::DIGIT_4, 4)].map(|(key, speed)| {
            let (mut player, mut rng) = (Player::on_file(BUSY), Rng::seed_from_u64(seed));
            player.change_profile(|it| _ = it.progress.insert("keeps-speed".to_owned(), 1));
            player.key(Key::SPACE);
            for _ in 0..120 {
                meddle(&mut player, &mut rng);
                player.send(&[Event::KeyDown(key)]);
                player.tick(120 / speed - 1);
                player.send(&[Event::KeyDown(Key::SPACE)]);
                // An open row of buttons trails its train by the tick, and would take clicks.
                player.click(Button::Right, SCREEN.at_bottom(1.0));
            }
            heard.extend(player.sounds());
            player
        });
        assert_eq!(
            slow.game().play().unwrap().railway(),
            fast.game().play().unwrap().railway()
        );
    }
    for sound in ["deliver", "wreck", "switch", "demolish", "damage"] {
        assert!(heard.iter().any(|it| it == sound), "no {sound}");
    }
}

#[test]
fn a_save_with_a_train_under_way_and_its_buttons_open_continues_exactly() {
    let mut player = Player::at_level(10).with_line();
    player.send_next();
    player.tick(4 * SECOND);
    player.open_orders();
    let mut loaded = Player(player.reloaded());
    assert_eq!(loaded.draw(), player.draw());
    for game in [&mut player, &mut loaded] {
        game.tick(100 * SECOND);
    }
    assert_eq!(loaded.save(), player.save());
}

#[test]
fn each_new_year_and_a_passed_level_are_autosaved() {
    let mut player = Player::on_file(SHORT);
    let mut saved_in = Vec::new();
    while player.report()["phase"] == "playing" {
        player.tick(1);
        if player.effects().contains(&Effect::Autosave) {
            saved_in.push(player.number("clock") / i64::from(SECOND));
        }
    }
    assert_eq!(saved_in, [10, 20, 30, 40]);
}

#[test]
fn a_passed_level_waits_for_the_player_is_remembered_and_leads_on_with_its_points() {
    let level = Opening::ExtraLevel(LevelFile::new("rush.toml", SHORT));
    let opening = vec![level, Opening::PlayLevel("10".to_owned())];
    let mut player = Player(Harness::open(opening).unwrap());
    player.tick(50 * SECOND);
    assert_eq!(
        (&player.report()["phase"], player.number("score")),
        (&json!("won"), 70)
    );
    let (name, value) = ("passed-10".to_owned(), 1);
    assert!(player.effects().contains(&Effect::Progress { name, value }));
    player.key(Key::ENTER);
    assert_eq!(
        [
            player.number("level"),
            player.number("year"),
            player.number("score")
        ],
        [11, 1, 70]
    );
    assert!((4..=10).contains(&player.number("difficulty")));
}

#[test]
fn a_lost_game_is_not_worth_a_save_and_can_be_tried_again() {
    let mut player = Player::on_file("delay_seconds = 5\npoints = { start = 2 }");
    player.wait_for(|report| report["phase"] == "lost");
    assert!(player.hears("lost"));
    assert_eq!(player.game().summary(), None);
    assert_eq!(player.widget("again"), None, "the field is seen first");
    player.tick(2 * SECOND);
    player.press("again");
    assert_eq!(
        (&player.report()["phase"], player.number("score")),
        (&json!("playing"), 2)
    );
}

#[test]
fn a_loss_gives_the_tip_for_what_cost_the_most() {
    let mut idle = Player::on_file("delay_seconds = 5\npoints = { start = 2 }");
    idle.wait_for(|report| report["phase"] == "lost");
    idle.tick(3 * SECOND);
    assert!(idle.reads("tip-delay").is_some() && idle.reads("tip-wreck").is_none());

    let mut astray = Player::on_file("points = { start = 2 }");
    astray.send_next();
    astray.wait_for(|report| report["trains"][0]["waits"] == "waits-at-dead-end");
    astray.open_orders();
    astray.press("order-back");
    astray.wait_for(|report| report["phase"] == "lost");
    astray.tick(3 * SECOND);
    assert!(astray.reads("tip-wrong-station").is_some() && astray.reads("tip-delay").is_none());
}
