//! The whole search, and the manual's table of its results.

use igroteka_sdk::LevelFile;
use tower_defence::ASSETS;
use tower_defence::rules::Difficulty::{Easy, Hard, Normal};
use tower_defence::rules::{Difficulty, Kind, Map};

use crate::bot::Bot;
use crate::maps;
use crate::search::{Found, Score, Search, sets};

const WHOLE: Search = Search {
    random: 100,
    varied: 200,
};

/// What the search finds on one map.
struct Survey {
    /// The best of all singles and pairs.
    best_pair: Found,
    /// In the order of [`sets`].
    triples: Vec<Found>,
    /// The search for a victory with every life, and with all six kinds.
    six: Found,
    battles: usize,
}

impl Survey {
    fn of(map: &Map) -> Self {
        let few = sets(1).chain(sets(2));
        let mut pairs = Vec::from_iter(few.map(|it| WHOLE.flawless(map, &it)));
        // Those battles were given up at the first arrival, and their builds may yet win.
        for found in &mut pairs {
            found.score = Score::of(&found.bot.play_map(map, Hard), 1);
        }
        pairs.extend(sets(2).map(|it| WHOLE.most_lives(map, &it)));
        let triples = Vec::from_iter(sets(3).map(|it| WHOLE.victory(map, &it)));
        let six = WHOLE.most_lives(map, &Kind::TOWERS);
        let all = pairs.iter().chain(&triples).chain([&six]);
        Self {
            battles: all.map(|it| it.tried).sum(),
            best_pair: pairs.into_iter().max_by_key(|it| it.score).unwrap(),
            triples,
            six,
        }
    }
}

#[test]
#[ignore = "takes many minutes, and prints the manual's table"]
fn no_pair_keeps_all_lives_and_no_triple_wins_every_map_in_the_whole_search() {
    let surveys = Vec::from_iter(maps().iter().map(Survey::of));
    print_table(&surveys);
    for (Survey { best_pair, six, .. }, map) in surveys.iter().zip(maps()) {
        assert!(
            best_pair.score.lives < map.figures.lives.0,
            "{best_pair:#?}"
        );
        assert_eq!(six.score.lives, map.figures.lives.0, "{six:#?}");
        assert!(Bot::reader().play_map(map, Hard).lives() > 0);
    }
    for (index, kinds) in sets(3).enumerate() {
        let wins_all = surveys.iter().all(|it| it.triples[index].has_won());
        assert!(!wins_all, "{kinds:?}");
    }
}

fn print_table(surveys: &[Survey]) {
    let headings = [
        "Map",
        "Best pair",
        "Its lives",
        "Triples that win",
        "Reader",
        "Careless, easy",
        "Careless, normal",
    ];
    let without = Kind::TOWERS.map(|kind| format!("No {kind}"));
    let headings = Vec::from_iter(headings.map(String::from).into_iter().chain(without));
    println!("| {} |", headings.join(" | "));
    println!("|{}", " --- |".repeat(headings.len()));
    for ((file, map), survey) in ASSETS.levels().iter().zip(maps()).zip(surveys) {
        println!("| {} |", row(file, map, survey).join(" | "));
    }
    let battles: usize = surveys.iter().map(|it| it.battles).sum();
    println!("\nThe search fought {battles} battles.");
}

fn row(file: &LevelFile, map: &Map, survey: &Survey) -> Vec<String> {
    let play =
        |bot: Bot, difficulty: Difficulty| result(Score::of(&bot.play_map(map, difficulty), 1));
    let pair = &survey.best_pair;
    let kinds = Vec::from_iter(pair.bot.lines.iter().map(|line| line.kind.name()));
    let winners = survey.triples.iter().filter(|it| it.has_won()).count();
    let name = file.path.rsplit('/').next().unwrap();
    let mut cells = vec![
        name.trim_end_matches(".toml").to_owned(),
        kinds.join(" + "),
        result(pair.score),
        format!("{winners} of {}", survey.triples.len()),
        play(Bot::reader(), Hard),
        play(Bot::careless(), Easy),
        play(Bot::careless(), Normal),
    ];
    cells.extend(Kind::TOWERS.map(|kind| play(Bot::reader().without(kind), Hard)));
    cells
}

fn result(score: Score) -> String {
    match score.lives {
        0 => format!("lost in wave {}", score.wave),
        lives => lives.to_string(),
    }
}
