//! Writing a level as the file that a person would have typed.

use igroteka_sdk::Vec2;
use igroteka_sdk::prelude::Json;

use super::{Level, Span, Stand, Track};

const CORNERS_PER_LINE: usize = 6;

impl Level {
    pub fn to_text(&self, title: &str) -> String {
        // A JSON string is also a TOML string, once control characters are removed.
        let title = Json::from(title.replace(char::is_control, " ").trim());
        let colours = self.colours.iter().map(|it| format!("\"{}\"", it.name()));
        let lines = [
            (title != "").then(|| format!("title = {title}")),
            (self.is_adventure).then(|| "mode = \"adventure\"".to_owned()),
            Some(format!("scene = \"{}\"", self.scene.name())),
            Some(format!("frog = {}", self.frog)),
            match self.stand {
                Stand::Fixed => None,
                Stand::Seat(at) => Some(format!("seat = {at}")),
                Stand::Rail(at) => Some(format!("rail = {at}")),
            },
            Some(format!("speed = {}", self.speed)),
            Some(format!("supply = {}", self.supply)),
            Some(format!("lead = {}", self.lead)),
            Some(format!("colours = [{}]", joined(colours))),
            Some(format!("repeat = {}", self.repeat)),
            (self.ice > 0.0).then(|| format!("ice = {}", self.ice)),
            self.eruptions.map(|it| format!("eruptions = {it}")),
            self.stars.map(|it| format!("stars = {it:?}")),
            Some(table_of("track", &self.track)),
            self.twin.as_ref().map(|twin| table_of("twin", twin)),
            self.king.as_ref().map(|king| {
                let (from, to, hearts) = (king.from, king.to, king.hearts);
                format!("\n[king]\nfrom = {from}\nto = {to}\nhearts = {hearts}")
            }),
        ];
        lines.into_iter().flatten().map(|it| it + "\n").collect()
    }
}

fn table_of(key: &str, track: &Track) -> String {
    let mut text = format!("\n[{key}]\nlanes = [\n");
    for lane in &track.plan().lanes {
        text += "    [\n";
        for corners in lane.chunks(CORNERS_PER_LINE) {
            text += &format!("        {},\n", joined(corners.iter().map(Vec2::to_string)));
        }
        text += "    ],\n";
    }
    text += "]";
    for (key, spans) in [("tunnels", track.tunnels()), ("bridges", track.bridges())] {
        if !spans.is_empty() {
            let spans = spans.iter().map(|Span(from, to)| format!("[{from}, {to}]"));
            text += &format!("\n{key} = [{}]", joined(spans));
        }
    }
    text
}

fn joined(items: impl Iterator<Item = String>) -> String {
    Vec::from_iter(items).join(", ")
}
