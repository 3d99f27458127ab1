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
