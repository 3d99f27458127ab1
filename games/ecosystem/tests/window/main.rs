//! The window, played through its widgets, the pointer and the keys.

mod brush;
mod camera;
mod guidance;
mod laboratory;
mod menu;
mod music;
mod panel;
mod picture;
mod saving;
mod time;

use ecosystem::Ecosystem;
use igroteka_sdk::LevelFile;
use igroteka_sdk::canvas::Figure;
use igroteka_sdk::prelude::*;
use igroteka_sdk::testing::Harness;
use igroteka_sdk::wire::{Draw, Effect, Event, Opening};

type Window = Harness<Ecosystem>;

const POND: &str = "map = '''\n......~~\n......~~\n......~~\n'''\n";
const WIDE: &str = "terrain = { width = 60, height = 40, water = 0 }\n";

/// A world that has been stopped at turn 0.
fn stopped(world: &str) -> Window {
    let file = LevelFile {
        path: "w.toml".into(),
        text: world.into(),
    };
    let mut window = Window::open(vec![Opening::Seed(1), Opening::PlayFile(file)]).unwrap();
    window.press("run");
    window
}

fn number(window: &Window, path: &str) -> f64 {
    window
        .report()
        .pointer(path)
        .and_then(Json::as_f64)
        .unwrap_or_else(|| panic!("no {path}"))
}

/// The middle of a cell on the canvas.
fn cell(window: &Window, x: u16, y: u16) -> Vec2 {
    let [left, top, side] =
        ["x", "y", "cell"].map(|name| number(window, &format!("/map/{name}")) as f32);
    vec2(left, top) + (vec2(x.into(), y.into()) + 0.5) * side
}

fn paint(window: &mut Window, tool: &str, x: u16, y: u16) {
    window.press(tool);
    window.click(Button::Left, cell(window, x, y));
}

fn slide(window: &mut Window, slider: &str, share: f32) {
    let rect = window.widget(slider).unwrap().rect;
    window.click(Button::Left, rect.at_left((rect.width - 1.0) * share));
}

fn exported(window: &mut Window) -> String {
    window.press("export");
    let files = window
        .effects()
        .into_iter()
        .filter_map(|effect| match effect {
            Effect::Export { content, .. } => String::from_utf8(content).ok(),
            _ => None,
        });
    String::from_iter(files)
}

fn says(window: &Window, wanted: &str) -> bool {
    let is_it = |draw: &Draw| matches!(draw, Draw::Figure(_, Figure::Text(text)) if text.words.to_string().contains(wanted));
    window.draw().iter().any(is_it)
}

/// Where each sprite whose name begins so is drawn above the brushes and beside the panel.
fn sprites(window: &Window, name: &str) -> Vec<Vec2> {
    let places = window.draw().into_iter().filter_map(|draw| match draw {
        Draw::Figure(placement, Figure::Sprite(sprite)) if sprite.name.starts_with(name) => {
            Some(placement.at)
        }
        _ => None,
    });
    places.filter(|at| at.x < 975.0 && at.y < 650.0).collect()
}
