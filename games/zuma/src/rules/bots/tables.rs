//! The full tables of difficulty, as Markdown, with every target checked on them.

use super::results::Sample;
use super::skill::Skill;
use super::style::Style;
use super::targets::*;
use crate::rules::{Level, Mode, Outcome, STAGES, STAGES_PER_LAND};

const SEEDS: u64 = 50;
const NEARLY_ALWAYS: usize = 45;
const SKILLS: [Skill; 3] = [Skill::WEAK, Skill::MIDDLING, Skill::BEST];
/// Cheats so mild that they hardly differ from clean play, and so can match its score.
const MILD_CHEATS: [Style; 3] = [
    Style::PadPairs(8),
    Style::Stall(0.1),
    Style::StallEarly(0.45),
];
/// No cheat may gain more over clean play than this, which is about the noise of a sample.
const MOST_MILD_GAIN: f32 = 1.03;

/// The targets that were missed, so that all the tables are printed before the test fails.
#[derive(Default)]
struct Misses(Vec<String>);

impl Misses {
    fn expect(&mut self, is_met: bool, place: &str, target: &str) {
        if !is_met {
            self.0.push(format!("{place}: {target}"));
        }
    }
}

#[test]
#[ignore = "takes several minutes"]
fn difficulty() {
    let mut misses = Misses::default();
    classic(&mut misses);
    adventure(&mut misses);
    cheats(&mut misses);
    endless(&mut misses);
    assert!(misses.0.is_empty(), "missed: {:#?}", misses.0);
}

fn clean(level: &Level, mode: Mode, skill: Skill) -> Sample {
    Sample::new(level, mode, skill, Style::Clean, 0..SEEDS)
}

fn print_head(title: &str, note: &str, columns: &str) {
    println!("\n## {title}\n\n{note}\n\n| {columns} |");
    println!("|{}", " --- |".repeat(columns.split('|').count()));
}

fn figures(level: &Level) -> String {
    format!(
        "{} | {} | {}",
        level.supply,
        level.colours.len(),
        level.speed
    )
}

fn classic(misses: &mut Misses) {
    print_head(
        "Classic levels",
        &format!(
            "Wins of {SEEDS}. The simple bot fires one exact shot a second. A good score is above two thirds of a bot's wins."
        ),
        "Level | Balls | Colours | Speed | Weak | Middling | Best | Simple | Middling's good score | \
         Best's median score | Bound on 1.0's clean record | Five balls or fewer, for the best",
    );
    let levels = classic_levels();
    let mut simple_wins_all = 1.0;
    for (index, level) in levels.iter().enumerate() {
        let name = format!("level {}", index + 1);
        let [weak, middling, best] = SKILLS.map(|skill| clean(level, Mode::Classic, skill));
        let simple = clean(level, Mode::Classic, Skill::SIMPLE);
        let (good, median) = (middling.winning_score(2.0 / 3.0), best.winning_score(0.5));
        let record = old_record(index);
        println!(
            "| {} | {} | {} | {} | {} | {} | {} | {} | {record} | {:.1}% |",
            index + 1,
            figures(level),
            weak.wins(),
            middling.wins(),
            best.wins(),
            simple.wins(),
            good.map_or("no win".into(), |it| it.to_string()),
            median.unwrap_or(0),
            100.0 * best.bare_share(),
        );
        simple_wins_all *= simple.wins() as f32 / SEEDS as f32;
        let beats_record = good.is_none_or(|it| it > record) && median > Some(record);
        misses.expect(beats_record, &name, "good play beats the old record");
        if index == 0 {
            misses.expect(weak.wins() >= NEARLY_ALWAYS, &name, "the weak bot wins");
            misses.expect(best.bare_share() < MOST_BARE, &name, "it is seldom bare");
        }
        if index == levels.len() - 1 {
            misses.expect(
                (20..=40).contains(&best.wins()),
                &name,
                "the best bot often loses",
            );
        }
    }
    misses.expect(
        simple_wins_all < 0.25,
        "classic",
        "the simple bot seldom wins all nine",
    );
}

fn adventure(misses: &mut Misses) {
    print_head(
        "Adventure",
        &format!(
            "Wins of {SEEDS}, on normal unless named. Minutes, reach (the most of its track that the chain \
             covered) and rescues (wins from within six seconds of the end) are for the wins of the \
             weak bot in land 1, the middling in lands 2 to 4, and the best after that."
        ),
        "Stage | Balls | Colours | Speed | Weak | Middling | Best | Middling, easy | Best, hard | \
         Minutes | Reach | Rescues | Stars at | Best's three-star wins",
    );
    let king = clean(finale(), NORMAL, Skill::BEST);
    for (index, stage) in STAGES.iter().enumerate() {
        let (name, level, land) = (&stage.name, &stage.level, index / STAGES_PER_LAND);
        let [weak, middling, best] = SKILLS.map(|skill| clean(level, NORMAL, skill));
        let easy = clean(level, EASY, Skill::MIDDLING).wins();
        let hard = clean(level, HARD, Skill::BEST).wins();
        let intended = match land {
            0 => &weak,
            1..=3 => &middling,
            _ => &best,
        };
        let minutes = intended.mean_of_wins(|it| it.seconds) / MINUTE;
        let three_stars = best.won().filter(|it| it.stars == 3).count();
        let [second, third] = level.star_scores();
        println!(
            "| {} {name} | {} | {} | {} | {} | {easy} | {hard} | {minutes:.1} | {:.0}% | {} | \
             {second}, {third} | {three_stars} |",
            index + 1,
            figures(level),
            weak.wins(),
            middling.wins(),
            best.wins(),
            100.0 * intended.mean_of_wins(|it| it.reach),
            intended.rescues(),
        );
        misses.expect(
            land > 0 || weak.wins() >= NEARLY_ALWAYS,
            name,
            "the weak bot wins",
        );
        match land {
            0 | 1 => misses.expect(
                middling.wins() >= NEARLY_ALWAYS,
                name,
                "the middling bot wins",
            ),
            _ => misses.expect(
                middling.wins() < NEARLY_ALWAYS,
                name,
                "the middling bot retries",
            ),
        }
        misses.expect(
            best.wins() >= king.wins(),
            name,
            "it is no harder than the finale",
        );
        misses.expect(easy >= 5, name, "the middling bot wins on easy");
        misses.expect(hard >= 1, name, "the best bot can win on hard");
        misses.expect(
            (1.5..=4.0).contains(&minutes),
            name,
            "it lasts 1.5 to 4 minutes",
        );
        let share = three_stars as f32 / best.wins() as f32;
        misses.expect(
            (0.15..=0.55).contains(&share),
            name,
            "a third of the wins get three stars",
        );
    }
    let open = king.open_king_hits();
    println!(
        "\nOf the best bot's hits on the king, {:.0}% pass the head of the chain and not a gap.",
        100.0 * open
    );
    misses.expect(
        (19..=31).contains(&king.wins()),
        "finale",
        "the best bot wins about half",
    );
    misses.expect(
        open < MOST_OPEN_KING_HITS,
        "finale",
        "hits on the king need gaps",
    );
}

fn cheats(misses: &mut Misses) {
    let levels = classic_levels();
    let places = [
        ("Classic", Mode::Classic, Vec::from_iter(&levels), 12),
        (
            "Adventure",
            NORMAL,
            STAGES.iter().map(|it| &it.level).collect(),
            4,
        ),
        (
            "Endless",
            Mode::Endless,
            STAGES
                .iter()
                .step_by(STAGES_PER_LAND)
                .map(|it| &it.level)
                .collect(),
            // An endless score varies much more than a level's.
            30,
        ),
    ];
    let scores = |style| {
        places.each_ref().map(|(_, mode, levels, seeds)| {
            let score =
                |level| Sample::new(level, *mode, Skill::BEST, style, 0..*seeds).mean_score();
            levels.iter().copied().map(score).sum::<f32>() / levels.len() as f32
        })
    };
    print_head(
        "Cheats",
        "The best bot's mean score over all classic levels, all stages on normal, and Endless on the \
         first track of each land.",
        "Style | Classic | Adventure | Endless",
    );
    let clean = scores(Style::Clean);
    println!(
        "| Clean | {:.0} | {:.0} | {:.0} |",
        clean[0], clean[1], clean[2]
    );
    for style in CHEATS.into_iter().chain(MILD_CHEATS) {
        print!("| {style:?} |");
        for ((score, clean), (place, mode, ..)) in scores(style).into_iter().zip(clean).zip(&places)
        {
            // These styles depend on the end of the supply, which Endless does not have.
            if *mode == Mode::Endless && matches!(style, Style::SpareLast(_) | Style::StallEarly(_))
            {
                print!(" n/a |");
                continue;
            }
            print!(" {score:.0} ({:.0}%) |", 100.0 * score / clean);
            let limit = if MILD_CHEATS.contains(&style) {
                MOST_MILD_GAIN
            } else {
                1.0
            };
            misses.expect(
                score < limit * clean,
                place,
                &format!("{style:?} does not pay"),
            );
        }
        println!();
    }
}

fn endless(misses: &mut Misses) {
    print_head(
        "Endless",
        "Minutes survived: the mean of four rounds, and for the exact bot one round in each style.",
        "Track | Weak | Middling | Best | Exact | Exact, padding | Exact, stalling",
    );
    let levels = classic_levels();
    let classic =
        (levels.iter().zip(1..)).map(|(level, number)| (format!("level {number}"), level));
    for (name, level) in classic.chain(STAGES.iter().map(|it| (it.name.clone(), &it.level))) {
        let sample =
            |skill, style, seeds| Sample::new(level, Mode::Endless, skill, style, 0..seeds);
        let minutes = |sample: &Sample| sample.mean(|it| it.seconds) / MINUTE;
        let people = SKILLS.map(|skill| sample(skill, Style::Clean, 4));
        let styles = [Style::Clean, Style::PadPairs(8), Style::Stall(0.3)];
        let exact = styles.map(|style| sample(Skill::EXACT, style, 1));
        let cells = people
            .iter()
            .chain(&exact)
            .map(|it| format!("{:.1}", minutes(it)));
        println!("| {name} | {} |", Vec::from_iter(cells).join(" | "));
        let all_lose = exact
            .iter()
            .all(|it| it.0[0].outcome == Some(Outcome::Lost));
        misses.expect(all_lose, &name, "the exact bot loses within half an hour");
        misses.expect(
            (2.0..8.0).contains(&minutes(&people[0])),
            &name,
            "the weak bot lasts a few minutes",
        );
    }
}
