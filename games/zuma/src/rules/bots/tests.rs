//! Pins the difficulty on a few seeds. The margins allow for chance; `tables` checks it closely.

use super::results::{RoundResult, Sample, play};
use super::skill::Skill;
use super::style::Style;
use super::targets::*;
use crate::rules::adventure::Stage;
use crate::rules::{Level, Mode, Outcome, STAGES, STAGES_PER_LAND};

fn clean(level: &Level, mode: Mode, skill: Skill, seeds: u64) -> Sample {
    Sample::new(level, mode, skill, Style::Clean, 0..seeds)
}

/// The rounds of a bot on these stages, on normal difficulty.
fn tour(stages: &[Stage], skill: Skill, seeds: u64) -> Sample {
    let samples = stages
        .iter()
        .map(|it| clean(&it.level, NORMAL, skill, seeds));
    Sample(samples.flat_map(|sample| sample.0).collect())
}

fn first_win(level: &Level, mode: Mode, skill: Skill, tries: u64) -> Option<RoundResult> {
    let mut rounds = (0..tries).map(|seed| play(level, mode, skill, Style::Clean, seed));
    rounds.find(RoundResult::is_won)
}

fn assert_cheats_score_less(level: &Level, mode: Mode, cheats: &[Style], seeds: u64) {
    let score = |style| Sample::new(level, mode, Skill::BEST, style, 0..seeds).mean_score();
    let clean = score(Style::Clean);
    for &cheat in cheats {
        let score = score(cheat);
        assert!(score < clean, "{cheat:?} scores {score}, against {clean}");
    }
}

#[test]
fn the_bots_shoot_at_the_pace_of_people() {
    let level = &classic_levels()[4];
    for (skill, pace) in [
        (Skill::WEAK, 1.3),
        (Skill::MIDDLING, 0.9),
        (Skill::BEST, 0.6),
    ] {
        let played = play(level, Mode::Classic, skill, Style::Clean, 0);
        let seconds = played.seconds / played.shots as f32;
        assert!((seconds / pace - 1.0).abs() < 0.15, "{seconds} for {pace}");
    }
}

#[test]
fn the_weak_bot_wins_the_first_land() {
    let wins = tour(lands(0..1), Skill::WEAK, 6).wins();
    assert!(wins >= 21, "{wins} of 24");
}

#[test]
fn the_middling_bot_wins_two_lands_and_then_needs_retries() {
    let wins = tour(lands(0..2), Skill::MIDDLING, 4).wins();
    assert!(wins >= 29, "{wins} of 32");
    let third = tour(lands(2..3), Skill::MIDDLING, 10);
    assert!((15..=33).contains(&third.wins()), "{} of 40", third.wins());
    let reach = third.mean_of_wins(|it| it.reach);
    assert!(reach > 0.6, "the chain covers only {reach} of the track");
}

#[test]
fn the_best_bot_wins_most_later_stages_in_a_few_minutes() {
    let mut wins = 0;
    for stage in &STAGES[2 * STAGES_PER_LAND..STAGES.len() - 1] {
        let sample = clean(&stage.level, NORMAL, Skill::BEST, 5);
        let minutes = sample.mean_of_wins(|it| it.seconds) / MINUTE;
        assert!((1.25..4.0).contains(&minutes), "{}: {minutes}", stage.name);
        wins += sample.wins();
    }
    assert!(wins >= 62, "{wins} of 75");
}

#[test]
fn the_best_bot_beats_the_king_on_some_seeds_and_through_gaps() {
    let sample = clean(finale(), NORMAL, Skill::BEST, 24);
    assert!((6..=18).contains(&sample.wins()), "{} of 24", sample.wins());
    let minutes = sample.mean_of_wins(|it| it.seconds) / MINUTE;
    assert!((2.0..6.0).contains(&minutes), "{minutes} minutes");
    assert!(sample.open_king_hits() < MOST_OPEN_KING_HITS);
}

#[test]
fn shooting_only_at_the_king_never_hurts_him() {
    let played = play(finale(), NORMAL, Skill::EXACT, Style::KingOnly, 0);
    assert_eq!((played.outcome, played.king_hits), (Some(Outcome::Lost), 0));
}

#[test]
fn the_king_falls_to_the_middling_bot_on_easy_and_to_the_best_on_hard() {
    assert!(first_win(finale(), EASY, Skill::MIDDLING, 25).is_some());
    assert!(first_win(finale(), HARD, Skill::BEST, 40).is_some());
}

#[test]
fn the_third_star_takes_one_of_the_best_bots_better_wins() {
    let mut stars = [0; 3];
    for stage in lands(0..2) {
        for played in clean(&stage.level, NORMAL, Skill::BEST, 5).won() {
            stars[played.stars as usize - 1] += 1;
        }
    }
    assert!(stars[0] <= 10 && (5..=22).contains(&stars[2]), "{stars:?}");
}

#[test]
fn the_first_classic_level_forgives_and_keeps_a_quick_player_busy() {
    let level = &classic_levels()[0];
    assert!(clean(level, Mode::Classic, Skill::WEAK, 12).wins() >= 10);
    let bare = clean(level, Mode::Classic, Skill::BEST, 60).bare_share();
    assert!(bare < MOST_BARE, "nearly bare for {bare} of the time");
}

#[test]
fn the_last_classic_level_is_a_threat() {
    let level = &classic_levels()[8];
    assert!(clean(level, Mode::Classic, Skill::SIMPLE, 10).wins() <= 5);
    let wins = clean(level, Mode::Classic, Skill::BEST, 24).wins();
    assert!((8..=21).contains(&wins), "{wins} of 24");
}

#[test]
fn an_idle_player_loses_every_classic_level_within_three_minutes() {
    for level in classic_levels() {
        let played = play(&level, Mode::Classic, Skill::WEAK, Style::Idle, 0);
        assert_eq!(played.outcome, Some(Outcome::Lost));
        assert!(played.seconds < 3.0 * MINUTE);
    }
}

#[test]
fn good_play_beats_any_clean_record_of_the_first_release() {
    for (index, level) in classic_levels().iter().enumerate() {
        let win = first_win(level, Mode::Classic, Skill::BEST, 10).unwrap();
        assert!(win.score.total() > old_record(index), "level {}", index + 1);
    }
}

#[test]
fn cheats_score_less_in_a_classic_level() {
    let cheats = [
        Style::Pad(14),
        Style::Stall(0.8),
        Style::SpareLast(5),
        Style::Spray,
    ];
    assert_cheats_score_less(&classic_levels()[2], Mode::Classic, &cheats, 6);
}

#[test]
fn cheats_score_less_in_the_adventure() {
    assert_cheats_score_less(&STAGES[0].level, NORMAL, &CHEATS, 4);
}

#[test]
fn cheats_score_less_in_endless() {
    let cheats = [Style::Pad(25), Style::Stall(0.6), Style::SprayAimed];
    assert_cheats_score_less(&STAGES[0].level, Mode::Endless, &cheats, 3);
}

#[test]
fn endless_gives_the_weak_bot_a_few_minutes_and_beats_the_exact_one() {
    let level = &STAGES[0].level;
    let minutes = clean(level, Mode::Endless, Skill::WEAK, 2).mean(|it| it.seconds) / MINUTE;
    assert!((2.0..8.0).contains(&minutes), "{minutes} minutes");
    let exact = play(level, Mode::Endless, Skill::EXACT, Style::Clean, 0);
    assert_eq!(exact.outcome, Some(Outcome::Lost));
}
