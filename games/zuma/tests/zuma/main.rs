//! Zuma 17 as a player meets it: only input goes in, and only reports, effects and pictures come out.

mod adventure;
mod bot;
mod damage;
mod editor;
mod editor_keys;
mod endings;
mod levels;
mod music;
mod properties;
mod round;
mod screens;
mod tips;

use igroteka_sdk::canvas::{Figure, Placement};
use igroteka_sdk::prelude::*;
use igroteka_sdk::wire::{Draw, Effect, Opening};
use igroteka_sdk::{Argument, LevelFile};

type Table = igroteka_sdk::testing::Harness<zuma::Zuma>;

#[derive(Debug, Deserialize)]
struct Report {
    phase: String,
    score: u32,
    supply: usize,
    ball_diameter: f32,
    track_length: f32,
    frog: Frog,
    balls: Vec<Ball>,
    shots: Vec<Json>,
}

#[derive(Debug, Deserialize)]
struct Frog {
    x: f32,
    y: f32,
    aim: f32,
    queue: [String; 3],
}

#[derive(Debug, Deserialize)]
struct Ball {
    id: u32,
    colour: String,
    along: f32,
    x: f32,
    y: f32,
    sheltered: bool,
}

fn report(table: &Table) -> Report {
    Report::deserialize(table.report()).unwrap()
}

fn phase(table: &Table) -> String {
    table.report()["phase"].as_str().unwrap().to_owned()
}

/// Two red balls straight above the frog, on a track that they take a minute to cross.
fn tiny_level(path: &str) -> LevelFile {
    let text = "scene = 'meadow'\nfrog = [220, 500]\nspeed = 10\nsupply = 2\nlead = 2\n\
                colours = ['red']\nrepeat = 0\ntrack.lanes = [[[200, 200], [500, 200], [841, 200]]]";
    LevelFile {
        path: path.into(),
        text: text.into(),
    }
}

/// A game whose first two levels are won with one shot.
fn easy_game() -> Table {
    let levels = ["meadow.toml", "spiral.toml"].map(|path| Opening::ExtraLevel(tiny_level(path)));
    let opening = levels.into_iter().chain([Opening::PlayLevel("1".into())]);
    Table::open(opening.collect()).unwrap()
}

fn win(table: &mut Table) {
    table.click(Button::Left, vec2(220.0, 200.0));
    table.tick(15);
    assert_eq!(phase(table), "won");
}

/// Where each sprite whose name starts like this is drawn.
fn sprites(picture: &[Draw], prefix: &str) -> Vec<Placement> {
    let placed = picture.iter().filter_map(|draw| match draw {
        Draw::Figure(placement, Figure::Sprite(sprite)) if sprite.name.starts_with(prefix) => {
            Some(*placement)
        }
        _ => None,
    });
    placed.collect()
}

/// Each text and its place. A message is spelt as its id and then its arguments.
fn texts(picture: &[Draw]) -> Vec<(String, Vec2)> {
    fn spell(words: &Words) -> String {
        match words {
            Words::Literal(text) => text.clone(),
            Words::Message { id, arguments } => {
                arguments
                    .iter()
                    .fold(id.clone(), |all, (_, value)| match value {
                        Argument::Number(number) => format!("{all} {number}"),
                        Argument::Words(words) => format!("{all} {}", spell(words)),
                    })
            }
        }
    }
    let placed = picture.iter().filter_map(|draw| match draw {
        Draw::Figure(placement, Figure::Text(text)) => Some((spell(&text.words), placement.at)),
        _ => None,
    });
    placed.collect()
}

fn shows(table: &Table, text: &str) -> bool {
    texts(&table.draw()).iter().any(|(shown, _)| shown == text)
}

/// Stores in the profile what the game has asked the host to, and returns all that it has asked.
fn keep(table: &mut Table) -> Vec<Effect> {
    let effects = table.effects();
    table.change_profile(|profile| {
        for effect in effects.iter().cloned() {
            match effect {
                Effect::Progress { name, value } => _ = profile.progress.insert(name, value),
                Effect::Record { board, record } | Effect::Sign { board, record } => {
                    profile.records.insert(board, record);
                }
                _ => {}
            }
        }
    });
    effects
}
