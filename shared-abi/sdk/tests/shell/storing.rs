//! A level that the game stores joins the list at once.

use igroteka_sdk::LevelFile;
use igroteka_sdk::prelude::*;
use igroteka_sdk::shell::Tag;
use igroteka_sdk::wire::{Effect, Event, Opening};

use crate::{Game, own};

fn stored(name: &str, text: &str) -> Event {
    Event::LevelStored(LevelFile::new(format!("home/{name}.toml"), text))
}

fn list(game: &Game) -> Vec<(usize, LevelFile, Tag)> {
    let levels = game.game().lobby.levels.iter();
    Vec::from_iter(levels.map(|it| (it.index, it.file.clone(), it.tag())))
}

#[test]
fn the_play_asks_and_finds_the_answer_in_the_list() {
    let mut game = Game::at_level("spiral", 1);
    game.key(Key::S);
    let (name, text) = ("My level".into(), "clicks = 2".into());
    assert_eq!(game.effects(), [Effect::StoreLevel { name, text }]);
    game.send(&[stored("my-level", "clicks = 2")]);
    assert_eq!(game.report()["id"], "own/my-level");
    assert_eq!(list(&game.reloaded()), list(&game));
}

#[test]
fn the_list_becomes_that_of_a_fresh_start() {
    let open = |mut opening: Vec<Opening>| {
        opening.push(Opening::PlayFile(LevelFile::new("b.toml", "clicks = 9")));
        Game::open(opening).unwrap()
    };
    let [old, new] = ["clicks = 1", "clicks = 5"];
    let mut game = open(vec![own("cave", old), own("spiral", old)]);
    for name in ["zoo", "cave", "attic", "hill", "zoo", "meadow", "spiral"] {
        game.send(&[stored(name, new)]);
    }
    let names = ["attic", "cave", "hill", "meadow", "spiral", "zoo"];
    let fresh = open(names.map(|name| own(name, new)).into());
    assert_eq!(list(&game), list(&fresh));
}

fn paths_of_own(game: &Game) -> Vec<String> {
    let files = list(game).into_iter().map(|(_, file, _)| file);
    Vec::from_iter(files.filter(|it| !it.is_built_in()).map(|it| it.path))
}

#[test]
fn the_file_from_the_command_line_is_listed_once_when_it_is_stored_or_installed() {
    let given = || Opening::PlayFile(LevelFile::new("elsewhere/Cave.toml", "clicks = 9"));
    let mut game = Game::open(vec![given()]).unwrap();
    game.send(&[stored("cave", "clicks = 5")]);
    assert_eq!(paths_of_own(&game), ["home/cave.toml"]);
    assert_eq!(list(&game.reloaded()), list(&game));

    let game = Game::open(vec![own("cave", "clicks = 9"), given()]).unwrap();
    assert_eq!(paths_of_own(&game), ["home/cave.toml"]);
}

#[test]
fn a_level_that_is_stored_again_takes_its_own_place_and_not_a_built_in_namesakes() {
    let built_in = Game::at_level("spiral", 1);
    let mut files = list(&built_in).into_iter().map(|(_, file, _)| file);
    let copy = own(
        "1-spiral",
        &files.find(|it| it.name() == "spiral").unwrap().text,
    );
    let mut game = Game::open(vec![copy, own("spiral", "clicks = 1")]).unwrap();
    game.send(&[stored("spiral", "clicks = 5")]);
    assert_eq!(paths_of_own(&game), ["home/spiral.toml"]);
}
