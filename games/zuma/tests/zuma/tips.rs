//! The tips in the top bar.

use crate::{Table, bot, keep, phase, texts};

#[test]
fn a_tip_leaves_the_score_and_the_supply_in_sight() {
    let mut table = Table::at_level("1", 1);
    table.tick(60);
    let [tip, score, supply] = ["first-hint", "score", "supply"].map(|it| table.reads(it).unwrap());
    assert!(tip.x < score.x && score.x < supply.x);
}

#[test]
fn the_second_and_third_levels_teach_the_other_two_buttons() {
    for (number, tip) in [(2, "tip-cycle"), (3, "tip-replace")] {
        for level in [number.to_string(), format!("adventure-{number}")] {
            let mut table = Table::at_level(&level, 1);
            table.tick(60);
            assert!(table.reads(tip).is_some(), "{level}");
        }
    }
}

#[test]
fn a_tip_begins_only_while_its_subject_is_on_the_field() {
    let mut checked = 0;
    for seed in 1..=3 {
        let (mut table, mut begun) = (Table::at_level("adventure-1", seed), Vec::new());
        while phase(&table) == "playing" {
            let before = table.report().to_string();
            bot::take_turn(&mut table);
            keep(&mut table);
            let field = before + &table.report().to_string();
            for (text, _) in texts(&table.draw()) {
                let id = text.split(' ').next().unwrap().to_owned();
                let subject = match id.split('-').collect::<Vec<_>>()[..] {
                    ["tip", "coin"] => "\"coin\":".to_owned(),
                    ["power", power, "help"] => format!("\"power\":\"{power}\""),
                    _ => continue,
                };
                if !begun.contains(&id) {
                    assert!(field.contains(&subject), "{id}, with seed {seed}");
                    begun.push(id);
                    checked += 1;
                }
            }
        }
    }
    assert!(checked >= 6);
}

#[test]
fn every_tip_is_short_enough_for_one_line() {
    const MOST_LETTERS: usize = 52;
    let files = [
        include_str!("../../../../assets/zuma/words/en.ftl"),
        include_str!("../../../../assets/zuma/words/ru.ftl"),
    ];
    let messages = files.into_iter().flat_map(str::lines);
    for (id, text) in messages.filter_map(|it| it.split_once(" = ")) {
        let is_tip = id == "first-hint" || id.starts_with("tip-") || id.ends_with("-help");
        let letters = text.replace("{ $key }", "Пробел").chars().count();
        assert!(!is_tip || letters <= MOST_LETTERS, "{text}");
    }
}
