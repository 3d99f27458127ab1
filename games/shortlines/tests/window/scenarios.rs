//! The five lessons and the seven puzzles: their files, their solutions, and ways that must fail.

use std::fs;

use igroteka_sdk::wire::{Draw, Event};
use shortlines::rules::{
    Colour, Command, Duty, Figures, LESSONS, Order, Outcome, Railway, SCENARIOS, Scenario,
};

use super::*;

fn read(path: &str) -> String {
    fs::read_to_string(format!("{}/{path}", env!("CARGO_MANIFEST_DIR"))).unwrap()
}

fn figures(name: &str) -> Figures {
    Figures::parse(&Scenario::built_in(name).unwrap()).unwrap()
}

fn railway(name: &str) -> Railway {
    let figures = figures(name);
    let points = figures.points.start.into();
    Railway::new(figures, points, Rng::seed_from_u64(1))
}

impl Player {
    pub(crate) fn in_scenario(name: &str) -> Self {
        Self(Harness::at_level(name, 1))
    }

    /// One line of a host's script.
    fn obey(&mut self, line: &str) {
        let at = |x: &str, y: &str| vec2(x.parse().unwrap(), y.parse().unwrap());
        match Vec::from_iter(line.split_whitespace())[..] {
            [] | ["#", ..] | ["state"] => {}
            ["tick", ticks] => self.tick(ticks.parse().unwrap()),
            ["press", widget] => self.press(widget),
            ["click", "left", x, y] => self.click(Button::Left, at(x, y)),
            ["click", "right", x, y] => self.click(Button::Right, at(x, y)),
            ["drag", x, y, to_x, to_y] => self.drag(Button::Left, at(x, y), at(to_x, to_y)),
            _ => panic!("unknown command: {line}"),
        }
    }

    /// The tip of the hint's hand, and the way that it points.
    fn hand(&self) -> (Vec2, Vec2) {
        let hand = self.draw().into_iter().find_map(|draw| match draw {
            Draw::Figure(place, figure) if figure.sprite()?.name == "hand" => Some(place),
            _ => None,
        });
        let hand = hand.expect("the hint has a hand");
        (hand.at, Vec2::from_angle(hand.angle).rotate(Vec2::NEG_Y))
    }

    fn click_under_hand(&mut self, button: Button) {
        const REACH: f32 = 17.0;
        let (tip, way) = self.hand();
        self.click(button, tip + way * REACH);
    }

    /// A dragging hand rests at each end, and then jumps back.
    fn drag_with_hand(&mut self) {
        const TICKS_A_LOOK: u32 = 10;
        let places = Vec::from_iter((0..20).map(|_| {
            self.tick(TICKS_A_LOOK);
            self.hand().0
        }));
        let length = |pair: &&[Vec2]| pair[0].distance(pair[1]) as u32;
        let jump = places.windows(2).max_by_key(length).unwrap();
        self.drag(Button::Left, jump[1], jump[0]);
    }

    /// Does what the lower strip says, and nothing else.
    fn follow_hint(&mut self) {
        let report = self.report();
        let choice = match report["hint"].as_str() {
            Some(
                "hint-running" | "hint-next" | "hint-pass" | "hint-to-buffer" | "hint-mending",
            ) => {
                return;
            }
            Some("hint-drag" | "hint-drag-branch" | "hint-drag-loop") => {
                return self.drag_with_hand();
            }
            Some("hint-stop") => return self.press("emergency-stop"),
            // A train that was told to stop is braking.
            None if self.list("trains").iter().any(|it| it["speed"] != 0.0) => {
                return assert_eq!(report["dangers"], json!([]));
            }
            None => panic!("there is no hint: {report}"),
            Some("hint-back" | "hint-repair-back") => "order-back",
            Some("hint-forward" | "hint-repair-forward") => "order-forward",
            Some("hint-call") => "call-repair",
            Some(_) => return self.click_under_hand(Button::Left),
        };
        self.click_under_hand(Button::Right);
        self.press(choice);
    }
}

#[test]
fn each_lasts_three_to_ten_minutes_and_has_its_words() {
    for name in SCENARIOS {
        let minutes = figures(name).scenario.unwrap().time() / (60 * SECOND);
        assert!((3..=10).contains(&minutes), "{name}");
        for language in ["en", "ru"] {
            let words = read(&format!("../../assets/shortlines/words/{language}.ftl"));
            for (part, longest) in [("title", 22), ("brief", 230)] {
                let start = format!("{name}-{part} = ");
                let text = words.lines().find_map(|line| line.strip_prefix(&start));
                let fits = text.is_some_and(|it| it.chars().count() <= longest);
                assert!(fits, "{name}-{part} in {language}");
            }
        }
    }
}

#[test]
fn each_script_wins_three_stars() {
    for name in SCENARIOS {
        let mut player = Player::in_scenario(name);
        for line in read(&format!("tests/solutions/{name}.txt")).lines() {
            player.obey(line);
        }
        assert_eq!(player.report()["stars"], 3, "{name}: {}", player.report());
    }
}

#[test]
fn following_the_hints_wins_each_lesson_at_any_pace() {
    const MOST_LOOKS: u32 = 1000;
    for name in &SCENARIOS[..LESSONS] {
        for ticks_a_look in [SECOND / 2, 5 * SECOND] {
            let mut player = Player::in_scenario(name);
            for _ in 0..MOST_LOOKS {
                if player.report()["phase"] != "playing" {
                    break;
                }
                player.follow_hint();
                let report = player.report();
                assert!(report["refusal"].is_null(), "{name}: {report}");
                player.tick(ticks_a_look);
            }
            assert_eq!(player.report()["stars"], 3, "{name}: {}", player.report());
        }
    }
}

#[test]
fn a_lesson_still_asks_for_the_line_after_its_train_was_sent_without_one() {
    for seconds in [1, 10] {
        let mut player = Player::in_scenario("lesson-1");
        player.send_next();
        player.press("speed-1");
        player.tick(seconds * SECOND);
        for hint in ["hint-build", "hint-drag", "hint-dispatch", "hint-signal"] {
            assert_eq!(player.report()["hint"], hint);
            player.follow_hint();
        }
    }
}

#[test]
fn a_player_who_never_throws_a_switch_is_told_of_each_stray_train_and_in_the_end_of_switches() {
    let (mut player, mut warnings) = (Player::in_scenario("lesson-1"), 0);
    while player.report()["phase"] == "playing" {
        match player.report()["hint"].as_str() {
            Some("hint-astray") => warnings += 1,
            Some("hint-switch") if player.list("trains").is_empty() => _ = player.send_next(),
            Some("hint-switch") => {}
            _ => player.follow_hint(),
        }
        player.tick(SECOND);
    }
    player.tick(5 * SECOND);
    assert!(warnings > 0);
    assert!(
        player.reads("tip-wrong-station").is_some(),
        "{}",
        player.report()
    );
}

#[test]
fn an_idle_player_loses_each() {
    for name in SCENARIOS {
        let mut railway = railway(name);
        while railway.outcome().is_none() {
            railway.step();
        }
        assert_eq!(railway.outcome(), Some(Outcome::Lost), "{name}");
    }
}

/// Lays the line that a drag between two stations asks for, if there are pieces for it.
fn join(railway: &mut Railway, from: Colour, to: Colour) {
    let [from, to] = [from, to].map(|colour| railway.station(colour).unwrap());
    if let Ok(line) = railway.survey_between(from, to) {
        _ = railway.command(Command::Lay(railway.missing(&line)));
    }
}

/// Sets the shortest route for the first train, or with none on the line sends another.
fn run_one_train(railway: &mut Railway) -> Option<()> {
    let Some(train) = railway.trains().first().cloned() else {
        let station = railway.stations().iter().find(|it| !it.queue.is_empty())?;
        return railway
            .command(Command::Send(station.colour))
            .ok()
            .map(drop);
    };
    let shed = railway.site(railway.station(train.consist.to?)?).shed;
    for leg in railway.track().route(train.head_leg().onward(), shed)? {
        if railway.track().is_set_against(leg.rail) {
            _ = railway.command(Command::Throw(leg.cell()));
        }
        if let Some(post) = railway.red_signal(leg.entry()) {
            _ = railway.command(Command::ChangeSignal(post));
        }
    }
    let order = Command::Order(train.id(), Order::Forward);
    (train.duty == Duty::Held).then(|| _ = railway.command(order))
}

#[test]
fn a_drag_for_each_pair_and_one_train_at_a_time_loses_each_puzzle() {
    for name in &SCENARIOS[LESSONS..] {
        let mut railway = railway(name);
        for booking in figures(name).scenario.unwrap().bookings {
            join(&mut railway, booking.from, booking.to);
        }
        while railway.outcome().is_none() {
            run_one_train(&mut railway);
            (0..SECOND).for_each(|_| _ = railway.step());
        }
        assert_eq!(railway.outcome(), Some(Outcome::Lost), "{name}");
    }
}

#[test]
fn no_scenario_raises_the_alarm_before_time_has_run() {
    for name in SCENARIOS {
        let mut player = Player::in_scenario(name);
        player.tick(1);
        assert!(
            !player.hears("alarm") && player.widget("avert").is_none(),
            "{name}"
        );
        assert_eq!(player.sprites("crash"), [], "{name}");
    }
}

#[test]
fn a_wreck_in_the_plan_is_shown_after_the_brief_and_raises_the_alarm_once_time_runs() {
    let mut player = Player::in_scenario("puzzle-5");
    player.press("mode-dispatch");
    assert!(player.reads("advice-plan").is_some() && !player.sprites("crash").is_empty());
    assert!(!player.hears("alarm"));
    player.press("speed-1");
    player.tick(1);
    assert!(player.hears("alarm") && player.widget("avert").is_some());
}

#[test]
fn the_hints_name_the_keys_for_a_player_without_a_mouse() {
    let mut player = Player::in_scenario("lesson-1");
    assert!(player.reads("hint-build").is_some());
    assert_eq!(
        player.reads("hint-build"),
        player.reads(&Key::T.legend().to_string())
    );
    player.key(Key::T);
    assert_eq!(player.reads("hint-drag-keys"), None);
    player.key(Key::RIGHT);
    assert!(player.reads("hint-drag-keys").is_some());
}

#[test]
fn the_note_under_a_brief_gives_way_to_a_hand_on_the_field() {
    let has_note = |name| Player::in_scenario(name).reads("goals-close").is_some();
    assert_eq!(["lesson-1", "lesson-4"].map(has_note), [true, false]);
}

#[test]
fn the_label_of_a_line_in_hand_is_drawn_over_the_trees() {
    let (open_ground, wood) = (vec2(640.0, 370.0), vec2(320.0, 170.0));
    for (to, label) in [(open_ground, "pieces-needed"), (wood, "refused-")] {
        let mut player = Player::in_scenario("puzzle-1");
        player.press("mode-build");
        let from = player.stub(0);
        player.send(&[Event::Pointer(from), Event::ButtonDown(Button::Left)]);
        player.point(to);
        let figures = Vec::from_iter(player.figures().into_iter().map(|(_, it)| it));
        let is_tree = |it: &Figure| it.sprite().is_some_and(|it| it.name.starts_with("tree-"));
        let is_label = |it: &Figure| {
            it.text()
                .is_some_and(|it| it.words.to_string().contains(label))
        };
        assert!(
            figures.iter().position(is_label) > figures.iter().rposition(is_tree),
            "{label}"
        );
    }
}
