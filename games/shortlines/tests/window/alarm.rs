//! Fairness at any speed: the warnings, the alarm, and the drop to ×1.

use igroteka_sdk::state::Tree;
use igroteka_sdk::wire::{Effect, Event};
use shortlines::rules::{Cause, Kind, Land};

use super::*;

/// Both stations have a train ready, and the first one's has just left. Gives the other's master.
fn facing() -> (Player, Vec2) {
    let mut player = Player::on_file("trains_a_year = 60\nmix.special = 0\npoints.start = 999");
    player = player.seasoned().with_line();
    player.wait_for(|report| (0..2).all(|it| report["stations"][it]["flags"] != json!([])));
    let [one, other] = [0, 1].map(|it| point(&player.list("stations")[it]["master"]));
    player.click(Button::Left, one);
    (player, other)
}

fn red_ways(player: &Player) -> usize {
    let is_red = |(_, figure): &(Vec2, Figure)| matches!(figure, Figure::Sprite(it) if it.name.starts_with("way-") && it.tint == Some(Rgba::hex(0xc8372d)));
    player.figures().iter().filter(|it| is_red(it)).count()
}

#[test]
fn a_head_on_departure_is_marked_on_the_master_and_shown_in_red_before_the_click() {
    let (mut player, master) = facing();
    player.point(SCREEN.at_top(1.0));
    assert!(
        player
            .sprites("head-on")
            .iter()
            .any(|it| it.distance(master) < 40.0)
    );
    assert_eq!((red_ways(&player), player.sprites("crash")), (0, vec![]));
    player.point(master);
    assert!(player.reads("warning-head-on").is_some() && player.reads("way-head-on").is_some());
    assert!(red_ways(&player) as i64 >= player.number("pieces"));
    assert!(!player.sprites("crash").is_empty() && !player.hears("alarm"));
}

#[test]
fn a_train_that_waits_for_an_order_is_not_said_to_be_coming() {
    let (mut player, master) = facing();
    let signal = point(&player.list("signals")[0]);
    player.click(Button::Left, signal);
    player.wait_for(|report| report["trains"][0]["waits"] == "waits-at-signal");
    player.open_orders();
    player.press("order-stop");
    player.point(master);
    assert_eq!(
        (player.reads("warning-"), player.sprites("head-on")),
        (None, vec![])
    );
    assert!(player.reads("way-train").is_some());
}

#[test]
fn pointing_at_a_signal_that_keeps_two_trains_apart_warns_of_the_wreck() {
    let (mut player, master) = facing();
    let signal = point(&player.list("signals")[0]);
    player.click(Button::Left, signal);
    player.click(Button::Left, master);
    assert_eq!(player.report()["dangers"], json!([]));
    player.point(signal);
    assert!(player.reads("warning-collision").is_some());
    player.point(SCREEN.at_top(1.0));
    player.tick(30 * SECOND);
    assert!(player.reads("advice-standoff").is_some());
}

#[test]
fn a_coming_wreck_raises_the_alarm_and_drops_the_speed_at_once_and_again_when_it_is_near() {
    let (mut player, master) = facing();
    player.press("speed-4");
    player.send(&[Event::Pointer(master), Event::ButtonDown(Button::Left)]);
    assert_eq!(
        (player.number("speed"), player.list("dangers").len()),
        (1, 2)
    );
    player.send(&[
        Event::Pointer(SCREEN.at_top(1.0)),
        Event::ButtonUp(Button::Left),
    ]);
    assert!(player.hears("alarm") && red_ways(&player) > 20);
    assert!(!player.widget("skip").unwrap().enabled());

    player.press("speed-4");
    player.wait_for(|report| report["speed"] == 1);
    let left = player.list("dangers")[0]["seconds"].as_f64().unwrap();
    assert!((4.9..=5.0).contains(&left), "{left}");
    player.key(Key::S);
    player.tick(30 * SECOND);
    assert_eq!((player.list("trains").len(), red_ways(&player)), (2, 0));
}

#[test]
fn a_special_and_new_damage_drop_the_speed_unless_the_setting_is_off() {
    let special = "mix = { freight = 1, passenger = 0, special = 100 }";
    for (level, list) in [
        (special, "trains"),
        ("damage_a_level = 200\nmix.special = 0", "damage"),
    ] {
        for (is_off, speed) in [(false, 1), (true, 4)] {
            let mut player = Player::on_file(level).with_line();
            if is_off {
                player.press("slow-down");
                let (name, value) = ("keeps-speed".to_owned(), 1);
                assert!(player.effects().contains(&Effect::Progress {
                    name: name.clone(),
                    value
                }));
                player.change_profile(|profile| _ = profile.progress.insert(name, value));
            }
            player.press("speed-4");
            player.wait_for(|report| report[list] != json!([]));
            assert_eq!(player.number("speed"), speed, "{list}");
        }
    }
}

/// Plays at ×4, and sees nothing coming by itself. It makes any click that the game does not warn
/// of, and answers an alarm only after a second and a half.
struct Hasty {
    player: Player,
    rng: Rng,
    alarms: usize,
}

impl Hasty {
    const REACTION: u32 = 3 * SECOND / 2;
    /// Between two presses of the same key.
    const REPEAT: u32 = SECOND / 4;

    fn act(&mut self) {
        if !self.player.railway().dangers().is_empty() {
            self.alarms += 1;
            self.player.tick(Self::REACTION);
            while self
                .player
                .widget("avert")
                .or(self.player.widget("emergency-stop"))
                .is_some()
            {
                self.player.key(Key::S);
                self.player.tick(Self::REPEAT);
            }
        }
        if let Some(at) = self.choose() {
            self.player.point(at);
            if self.player.reads("warning-").is_none() {
                self.player.click(Button::Left, at);
            }
        } else {
            self.unblock();
        }
        if self.player.railway().dangers().is_empty() {
            self.player.key(Key::DIGIT_4);
        }
        for _ in 0..Self::REPEAT {
            if self.player.railway().dangers().is_empty() {
                self.player.tick(1);
            }
        }
    }

    /// A master, a switch or a red signal.
    fn choose(&mut self) -> Option<Vec2> {
        let report = self.player.report();
        let any = |list: &str, rng: &mut Rng| report[list].as_array()?.choose(rng).cloned();
        match self.rng.random_range(0..8) {
            0 => Some(point(&any("stations", &mut self.rng)?["master"])),
            1 => Some(point(&any("switches", &mut self.rng)?)),
            2..=4 => Some(point(
                &any("signals", &mut self.rng).filter(|it| it["red"] == true)?,
            )),
            _ => None,
        }
    }

    /// Turns a standing train round, or calls for repairs.
    fn unblock(&mut self) {
        let (railway, report) = (self.player.railway(), self.player.report());
        let mut consists =
            railway.trains().iter().map(|it| it.consist).chain(
                (railway.stations().iter()).flat_map(|it| it.queue.iter().map(|it| it.consist)),
            );
        if !railway.damage().is_empty() && !consists.any(|it| it.kind == Kind::Repair) {
            let station = report["stations"]
                .as_array()
                .unwrap()
                .choose(&mut self.rng)
                .unwrap();
            self.player.click(Button::Right, point(&station["master"]));
            return self.player.key(Key::R);
        }
        let trains = report["trains"].as_array().unwrap();
        let Some(train) = trains
            .choose(&mut self.rng)
            .filter(|it| !it["waits"].is_null())
        else {
            return;
        };
        self.player.click(Button::Right, point(train));
        let order = *["order-forward", "order-back"]
            .choose(&mut self.rng)
            .unwrap();
        if let Some(button) = self.player.widget(order) {
            self.player.point(button.rect.centre());
            match self.player.reads("warning-") {
                None => self.player.press(order),
                Some(_) => self.player.key(Key::ESCAPE),
            }
        }
    }
}

/// Gives the number of alarms, and of wrecked trains.
fn play_hastily(land: &str, seed: u64, acts: usize) -> (usize, u32) {
    let level = format!(
        "land = '{land}'\nyears = 100\nyear_seconds = 10\ntrains_a_year = 1\ndamage_a_level = 25\n\
        delay_seconds = 3600\nmix.special = 60\npoints.start = 9999"
    );
    let opening = vec![
        Opening::Seed(seed),
        Opening::PlayFile(LevelFile::new("mine.toml", level)),
    ];
    let mut player = Player(Harness::open(opening).unwrap()).seasoned();
    player.tick(40 * SECOND);
    player.key(Key::SPACE);
    for new in 1..6 {
        (0..new).for_each(|old| player.link(new, old));
    }
    let rng = Rng::seed_from_u64(seed);
    let mut hasty = Hasty {
        player,
        rng,
        alarms: 0,
    };
    (0..acts).for_each(|_| hasty.act());
    (
        hasty.alarms,
        hasty.player.railway().ledger().tally(Cause::Wreck).times,
    )
}

#[test]
fn a_player_with_human_reactions_at_four_times_the_speed_suffers_no_wreck() {
    let played = [("meadow", 1), ("river", 2), ("pass", 3)]
        .map(|(land, seed)| play_hastily(land, seed, 500));
    assert_eq!(played.map(|(_, wrecks)| wrecks), [0; 3]);
    assert!(
        played.iter().map(|(alarms, _)| alarms).sum::<usize>() >= 10,
        "{played:?}"
    );
}

#[test]
#[ignore = "takes a while"]
fn nor_does_one_in_any_land() {
    let (mut alarms, mut wrecked) = (0, Vec::new());
    for (land, seed) in Land::ALL
        .into_iter()
        .flat_map(|it| (0..5).map(move |seed| (it, seed)))
    {
        let (raised, wrecks) = play_hastily(land.name(), seed, 700);
        alarms += raised;
        wrecked.extend((wrecks > 0).then_some((land, seed)));
    }
    println!("{alarms} alarms");
    assert_eq!(wrecked, []);
}

#[test]
fn a_wreck_survives_a_save_and_a_damaged_one_is_left_out() {
    let (mut player, master) = facing();
    player.click(Button::Left, master);
    player.wait_for(|report| report["trains"] == json!([]));
    assert!(player.reloaded().draw() == player.draw());

    let sparks: Json = Tree::of(player.game())
        .unwrap()
        .get("play.sparks.sparks")
        .unwrap();
    let mut sparks = sparks.as_array().unwrap().iter();
    let wreck = sparks
        .position(|it| it["what"]["Wreck"].is_object())
        .unwrap();
    let path = format!("play.sparks.sparks.{wreck}.what.Wreck.head");
    let mended = player.reloaded_with(&path, i32::MIN).unwrap();
    assert!(mended.draw().len() < player.draw().len());
}
