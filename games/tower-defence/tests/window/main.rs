//! The game as a player meets it: pointer and keys in, and the report, sounds and picture out.

mod addons;
mod building;
mod campaign;
mod choices;
mod endless;
mod frame;
mod help;
mod menus;
mod music;
mod picture;
mod results;
mod time;

use igroteka_sdk::LevelFile;
use igroteka_sdk::prelude::*;
use igroteka_sdk::testing::{Harness, point};
use igroteka_sdk::wire::{Effect, Event, Opening};
use tower_defence::TowerDefence;

type Player = Harness<TowerDefence>;

const SECOND: u32 = TICKS_PER_SECOND;
const KINDS: [&str; 6] = ["archer", "poison", "paralysis", "ice", "lightning", "fire"];
/// A straight road along y = 352, 10,000 gold, and round figures.
const STRAIGHT: &str = include_str!("../../src/rules/battle/tests/straight.toml");
/// Beside that road.
const POST: Vec2 = vec2(352.0, 288.0);

fn on_file(text: &str) -> Player {
    Player::open(vec![Opening::PlayFile(LevelFile::new("mine.toml", text))]).unwrap()
}

fn list(player: &Player, name: &str) -> Vec<Json> {
    player.report()[name].as_array().unwrap().clone()
}

fn build(player: &mut Player, kind: &str, at: Vec2) {
    player.press(&format!("build-{kind}"));
    player.click(Button::Left, at);
}

/// A tower of the third level, with its panel open.
fn build_up(player: &mut Player, kind: &str, at: Vec2) {
    build(player, kind, at);
    player.click(Button::Left, at);
    (0..2).for_each(|_| player.press("upgrade"));
}

/// The straight road, with a first wave of this creature.
fn against(unit: &str) -> Player {
    on_file(&STRAIGHT.replace("{ goblin = 10 }", &format!("{{ {unit} = 10 }}")))
}

fn ever_shows(player: &mut Player, sprite: &str) -> bool {
    (0..15 * SECOND).any(|_| {
        player.tick(1);
        !player.sprites(sprite).is_empty()
    })
}

fn set_progress(player: &mut Player, key: &str, value: i64) {
    player.change_profile(|profile| _ = profile.progress.insert(key.to_owned(), value));
}

/// Presses Ready after each wave, until the battle is decided and its result is on screen.
fn fight(player: &mut Player) {
    while player.report()["phase"] == "playing" {
        if player.report()["creatures_left"] == 0 {
            player.key(Key::R);
        }
        player.tick(SECOND);
    }
    player.tick(2 * SECOND);
}
