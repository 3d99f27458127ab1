//! The ways between the pages and the play.

use igroteka_sdk::prelude::*;
use igroteka_sdk::wire::{Effect, Event, Opening};
use igroteka_sdk::{Game as _, Restart};

use crate::{Game, own, phase};

fn at_second_level() -> Game {
    Game::at_level("2", 1)
}

#[test]
fn the_menu_leads_through_the_levels_to_a_new_run() {
    let mut game = Game::new(1);
    assert_eq!(phase(&game), "menu");
    game.press("play");
    assert_eq!(phase(&game), "levels");
    assert!(!game.effects().contains(&Effect::NewRun));
    game.press("level-2");
    assert_eq!(game.report()["id"], "spiral");
    assert!(game.effects().contains(&Effect::NewRun));
}

#[test]
fn escape_backspace_and_back_close_a_page_but_never_the_menu() {
    let mut game = Game::new(1);
    let ways: [fn(&mut Game); 3] = [
        |it| it.key(Key::ESCAPE),
        |it| it.key(Key::BACKSPACE),
        |it| it.press("back"),
    ];
    for close in ways {
        game.press("help");
        assert!(game.game().pausing().takes_escape);
        close(&mut game);
        assert_eq!(phase(&game), "menu");
    }
    assert!(!game.game().pausing().takes_escape);
    game.key(Key::BACKSPACE);
    assert_eq!(phase(&game), "menu");
}

#[test]
fn a_play_stands_still_behind_a_page_and_back_or_continue_returns_to_it() {
    for (there, back) in [("help", "back"), ("menu", "continue")] {
        let mut game = at_second_level();
        game.press(there);
        game.tick(100);
        let mut game = game.reloaded();
        assert_eq!(phase(&game), there);
        game.press(back);
        assert_eq!(game.report()["ticks"], 3, "those of the first press");
    }
}

#[test]
fn another_level_starts_with_no_question_and_the_host_is_told_to_keep_the_old_run() {
    let mut game = at_second_level();
    ["menu", "play", "level-1"]
        .into_iter()
        .for_each(|id| game.press(id));
    assert_eq!(game.report()["id"], "meadow");
    assert!(game.effects().contains(&Effect::NewRun));
}

#[test]
fn only_the_play_has_a_pause_button() {
    let mut game = at_second_level();
    assert!(game.widget(Widget::PAUSE).is_some());
    for page in ["menu", "help", "back", "play"] {
        game.press(page);
        assert!(game.widget(Widget::PAUSE).is_none(), "{page}");
    }
}

#[test]
fn continue_is_offered_only_while_the_host_has_a_run_and_asks_it_for_that() {
    assert!(Game::new(1).widget("continue").is_none());
    let mut game = Game::open(vec![Opening::HasSavedRun]).unwrap();
    game.press("continue");
    assert!(game.effects().contains(&Effect::ContinueSavedRun));
    game.send(&[Event::SavedRun(false)]);
    assert!(game.widget("continue").is_none());
}

#[test]
fn a_play_that_is_over_is_dropped_and_the_way_back_ends_at_the_menu() {
    let mut game = Game::at_level("1", 1);
    game.click(Button::Right, SCREEN.centre());
    assert_eq!(phase(&game), "levels");
    assert!(game.effects().contains(&Effect::LookForSavedRun));
    game.press("back");
    assert_eq!(phase(&game), "menu");
    assert!(game.widget("continue").is_none());
}

#[test]
fn restart_begins_a_new_run_of_the_same_level_and_an_advance_does_not() {
    assert_eq!(Game::new(1).game().pausing().restart, Restart::NothingBegun);
    let mut game = at_second_level();
    game.click(Button::Right, SCREEN.centre());
    assert_eq!(game.game().pausing().restart, Restart::ByGame);
    game.send(&[Event::Pressed(Restart::PRESSED.into())]);
    assert_eq!(game.report(), at_second_level().report());
    assert_eq!(game.effects(), [Effect::NewRun]);

    let mut game = Game::at_level("1", 1);
    game.key(Key::N);
    assert_eq!(game.report()["id"], "spiral");
    assert_eq!(game.effects(), []);
}

#[test]
fn a_restart_that_cannot_be_made_says_why_and_leaves_the_play_as_it_is() {
    let opening = vec![own("cave", "clicks = 5"), Opening::PlayLevel("cave".into())];
    let mut game = Game::open(opening).unwrap().reloaded();
    game.send(&[Event::Pressed(Restart::PRESSED.into())]);
    assert_eq!(game.report()["left"], 5);
    let effects = game.effects();
    assert!(
        effects.contains(&Effect::Notice(tr("level-gone"))) && !effects.contains(&Effect::NewRun)
    );
}

#[test]
fn a_page_fades_in() {
    let mut game = Game::new(1);
    game.press("help");
    assert_eq!(game.reads("help-text"), None);
    game.tick(1);
    assert!(game.reads("help-text").is_some());
}
