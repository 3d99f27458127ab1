//! The two things that a script prints: the state, and the time that frames take.

use std::time::Duration;

use igroteka_sdk::wire::Draw;
use igroteka_sdk::{Rect, Words};
use serde_json::{Map, Value, json};

use crate::Result;
use crate::app::App;
use crate::plugins::GameInstance;
use crate::render::Frame;
use crate::session::Session;

pub fn state(app: &mut App, sounds: Vec<String>) -> Result<Value> {
    app.catch_up_rewind();
    let frame = app.frame();
    let (widgets, soundtrack) = (widgets(&frame), app.soundtrack(&frame));
    let percent = |volume: f32| (100.0 * volume).round() as u8;
    let view = app.view();
    let say = |words: &Words| view.pack.say(words, view.language);
    let instance = app.instance();
    let snapshot = instance.map(GameInstance::snapshot).transpose()?;
    Ok(json!({
        "screen": app.screen_name(),
        "playing": instance.map(|instance| instance.game().id),
        "tick": instance.map_or(0, GameInstance::ticks),
        "hash": snapshot.map(|snapshot| format!("{:016x}", snapshot.hash())),
        "sounds": sounds,
        "music": soundtrack.music.map(|it| it.name),
        "widgets": widgets,
        "game": instance.map(GameInstance::report).transpose()?.unwrap_or(json!({})),
        "history": view.session.map_or(0, Session::depth),
        "rewound": view.session.is_some_and(|session| session.run().rewound),
        "player": view.roster.current().name,
        "notices": Vec::from_iter(app.notices()),
        "refused": Vec::from_iter(view.catalog.refusals().map(|words| say(&words))),
        "settings": {
            "volume": percent(view.settings.volume),
            "music_volume": percent(view.settings.music_volume()),
            "muted": view.settings.muted,
            "full_screen": view.settings.full_screen,
        },
        "error": app.message().map(say),
    }))
}

fn widgets(frame: &Frame) -> Map<String, Value> {
    let entries = frame.steps().filter_map(|(pack, draw)| {
        let Draw::Widget {
            id,
            rect,
            label,
            enabled,
        } = draw
        else {
            return None;
        };
        let Rect {
            x,
            y,
            width,
            height,
        } = *rect;
        let rect = [x, y, width, height].map(|figure| figure.round() as i64);
        let label = pack.say(label, frame.language);
        Some((
            id.clone(),
            json!({ "rect": rect, "label": label, "enabled": enabled }),
        ))
    });
    entries.collect()
}

/// `times` must not be empty. `sprites` is the most that one frame had.
pub fn frames(mut times: Vec<Duration>, sprites: usize) -> Value {
    times.sort_unstable();
    let percentile = |percent: usize| {
        let rank = (times.len() * percent).div_ceil(100);
        times[rank - 1].as_micros() as f64 / 1000.0
    };
    json!({
        "median_ms": percentile(50),
        "p99_ms": percentile(99),
        "max_ms": percentile(100),
        "sprites": sprites,
    })
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn frame_times_are_summed_up_by_rank() {
        let times = (1..=200).rev().map(Duration::from_millis).collect();
        assert_eq!(
            frames(times, 7),
            json!({ "median_ms": 100.0, "p99_ms": 198.0, "max_ms": 200.0, "sprites": 7 })
        );
    }
}
