//! What each way of playing earns: doing nothing earns nothing, one train at a time little, and
//! from the middle levels on the third star takes double track.

use std::ops::RangeInclusive;

use shortlines::rules::{CAMPAIGN, Feat, Figures, Outcome, Stage};

use crate::bot::{self, Style};
use crate::played::Played;
use crate::{campaign, career};

const LEVELS: RangeInclusive<u32> = 1..=CAMPAIGN;
/// The levels where one train at a time earns at most one star.
const BUSY_LEVELS: RangeInclusive<u32> = 4..=CAMPAIGN;
/// The levels where fifteen drags earn at most two stars.
const DOUBLE_TRACK_LEVELS: RangeInclusive<u32> = 5..=CAMPAIGN;
/// The most of the first level's time that may pass with no train running or ready.
const MOST_IDLE_PERCENT: f64 = 15.0;
/// The number of games for each level and each bot, in the survey.
const SEEDS: u64 = 20;

#[test]
fn an_idle_player_loses_every_level() {
    for level in LEVELS {
        let outcome = Played::fresh(Style::IDLE, level, 0).railway.outcome();
        assert_eq!(outcome, Some(Outcome::Lost), "level {level}");
    }
}

#[test]
fn an_idle_player_who_lives_on_a_large_bank_earns_no_star() {
    for level in LEVELS {
        let stars = Played::on_large_bank(Style::IDLE, level, 0).stars();
        assert_eq!(stars, 0, "level {level}");
    }
}

#[test]
fn the_first_level_forgives_one_train_at_a_time() {
    let played = Played::fresh(Style::ONE_AT_A_TIME, 1, 0);
    assert!(played.is_passed());
    assert_eq!(played.stars(), 3);
}

#[test]
fn from_the_fourth_level_one_train_at_a_time_earns_at_most_one_star() {
    for level in BUSY_LEVELS {
        let stars = Played::on_large_bank(Style::ONE_AT_A_TIME, level, 0).stars();
        assert!(stars <= 1, "level {level}");
    }
}

#[test]
fn from_the_fifth_level_fifteen_drags_pass_with_a_star_or_two() {
    for level in DOUBLE_TRACK_LEVELS {
        let played = Played::fresh(Style::DRAGS, level, 0);
        assert!(played.is_passed(), "level {level}");
        assert!((1..=2).contains(&played.stars()), "level {level}");
    }
}

#[test]
fn the_dispatcher_with_loops_passes_every_level_with_three_stars_and_no_wreck() {
    // From the last, while the tests of the traffic play from the first.
    for level in LEVELS.rev() {
        let played = Played::with_loops(level);
        assert!(played.is_passed(), "level {level}");
        assert_eq!((played.stars(), played.wrecks()), (3, 0), "level {level}");
    }
}

#[test]
fn the_dispatcher_with_loops_mends_track_and_lets_special_trains_through() {
    let railway = &Played::with_loops(CAMPAIGN).railway;
    assert!(railway.count(Feat::Repairs) > 0 && railway.count(Feat::Specials) > 0);
}

#[test]
fn the_first_level_is_seldom_without_a_train_or_a_flag() {
    for played in [&Played::fresh(Style::DRAGS, 1, 0), Played::with_loops(1)] {
        assert!(played.idle_percent() < MOST_IDLE_PERCENT);
    }
}

#[test]
fn trains_and_damage_never_grow_fewer_from_level_to_level() {
    let in_rushes = |Figures { rushes, .. }: &Figures| {
        (rushes.rush_hours.0 + rushes.convoys.0 + rushes.fairs.0) * rushes.trains.0
    };
    let levels = Vec::from_iter(LEVELS.map(|level| campaign(level).unwrap()));
    assert!(levels.is_sorted_by_key(|figures| figures.trains_a_year.0));
    assert!(levels.iter().is_sorted_by_key(in_rushes));
    assert!(levels.is_sorted_by_key(|figures| figures.damage_a_level.0));
}

#[test]
#[ignore = "takes a while"]
fn a_career_runs_from_the_first_level_into_the_endless_stage() {
    let mut career = career(1, SEEDS);
    for level in 1..=CAMPAIGN + 2 {
        assert_eq!(career.level, level);
        assert_eq!(career.stage == Stage::Difficulty(level), level <= CAMPAIGN);
        bot::play(Style::LOOPS, &mut career.railway, |_, _| {});
        let score = career.railway.score();
        assert_eq!(career.railway.outcome(), Some(Outcome::Passed), "{level}");
        career = career.next(campaign).unwrap();
        assert_eq!(career.railway.score(), score);
    }
}

/// One bot's games on one level, a game for each seed.
struct Games {
    played: Vec<Played>,
    /// The points that a new game starts with.
    start: u32,
}

impl Games {
    fn new(level: u32, play: impl Fn(u64) -> Played) -> Self {
        Self {
            played: (0..SEEDS).map(play).collect(),
            start: campaign(level).unwrap().points.start.0,
        }
    }

    /// The number of games that would be passed from a new game's points.
    fn passes(&self) -> u64 {
        let passed = self
            .played
            .iter()
            .filter(|it| it.is_passed_from(self.start));
        passed.count() as u64
    }

    fn most_stars(&self) -> u32 {
        self.played.iter().map(Played::stars).max().unwrap_or(0)
    }

    fn wrecks(&self) -> u32 {
        self.played.iter().map(Played::wrecks).sum()
    }

    /// The passes, and then the games that ended with no star, one, two and three.
    fn summary(&self) -> String {
        let with = |stars| self.played.iter().filter(|it| it.stars() == stars).count();
        let games = [0, 1, 2, 3].map(|stars| with(stars).to_string());
        format!("{}: {}", self.passes(), games.join("/"))
    }
}

/// The table's columns from the trains a year to the goals.
fn describe(figures: &Figures) -> String {
    let rushes = &figures.rushes;
    let (hours, convoys, fairs) = (rushes.rush_hours.0, rushes.convoys.0, rushes.fairs.0);
    let rushes = match hours + convoys + fairs {
        0 => "none".to_owned(),
        _ => format!("{hours}, {convoys}, {fairs} × {}", rushes.trains.0),
    };
    let goals = figures.goals().into_iter();
    let goals = Vec::from_iter(goals.map(|it| format!("`{}` {}", it.feat.name(), it.target)));
    let (trains, damage) = (figures.trains_a_year.0, figures.damage_a_level.0);
    format!("{trains} | {rushes} | {damage} | {}", goals.join(", "))
}

#[test]
#[ignore = "prints a table, and takes minutes"]
fn survey_of_every_bot_on_every_level() {
    println!(
        "\n| Level | Trains a year | Rush hours, convoys, fairs × trains | Damage | Goals \
         | Idle | One at a time | Drags | Loops | Wrecked trains: drags, loops |"
    );
    println!("|{}", " --- |".repeat(10));
    let (mut missed, mut idle_percent) = (Vec::new(), 0.0);
    for level in LEVELS {
        let [idle, single, drags] = [Style::IDLE, Style::ONE_AT_A_TIME, Style::DRAGS]
            .map(|style| Games::new(level, |seed| Played::on_large_bank(style, level, seed)));
        let loops = Games::new(level, |seed| Played::fresh(Style::LOOPS, level, seed));
        println!(
            "| {level} | {} | {} | {}, {} |",
            describe(&campaign(level).unwrap()),
            [&idle, &single, &drags, &loops]
                .map(Games::summary)
                .join(" | "),
            drags.wrecks(),
            loops.wrecks(),
        );
        if level == 1 {
            let played = drags.played.iter().chain(&loops.played);
            idle_percent = played.map(Played::idle_percent).fold(0.0, f64::max);
        }
        let claims = [
            ("idle", idle.passes() == 0 && idle.most_stars() == 0),
            (
                "one at a time",
                !BUSY_LEVELS.contains(&level) || single.most_stars() <= 1,
            ),
            (
                "drags",
                !DOUBLE_TRACK_LEVELS.contains(&level) || drags.most_stars() <= 2,
            ),
            ("loops", loops.passes() == SEEDS && loops.most_stars() == 3),
        ];
        missed.extend(claims.iter().filter(|it| !it.1).map(|it| (level, it.0)));
    }
    println!(
        "\nEach bot: its passes of {SEEDS} from a fresh start, then its games with 0/1/2/3 stars."
    );
    println!("Level 1 has neither a train nor a flag for at most {idle_percent:.1}% of its time.");
    assert_eq!(missed, []);
    assert!(idle_percent < MOST_IDLE_PERCENT);
}
