//! One row of the controls, with a cap for each key as the player has it now.

use igroteka_sdk::ui::Theme;
use igroteka_sdk::{Key, Rect, Vec2, Words, vec2};

use crate::keys;
use crate::screens::View;

/// The room for a row's caps, and for its words.
pub const GAME_COLUMN: Vec2 = vec2(170.0, 270.0);
pub const HOST_COLUMN: Vec2 = vec2(80.0, 220.0);

/// A row, laid out on the page.
pub struct Row {
    /// The game's id, or `None` for a row of the host's keys.
    pub game: Option<&'static str>,
    pub words: Words,
    pub seam: Vec2,
    pub caps: Vec<Cap>,
}

pub struct Cap {
    /// The name of the key that is now bound.
    pub name: String,
    pub rect: Rect,
    /// The keys that the cap stands for, to the game or the host. Empty if it cannot be rebound.
    pub meanings: Vec<Key>,
}

impl Row {
    pub fn new(
        game: Option<&'static str>,
        caps: &[impl AsRef<str>],
        words: Words,
        seam: Vec2,
        view: &View,
    ) -> Self {
        let key_for =
            |meaning| game.map_or(meaning, |it| view.settings.keys_of(it).key_for(meaning));
        let is_fixed =
            |key: &Key| *key == Key::ESCAPE || (game.is_some() && keys::OF_HOST.contains(key));
        let mut named = Vec::new();
        for cap in caps.iter().map(AsRef::as_ref) {
            let mut meanings = Key::on_cap(cap);
            meanings.retain(|key| !is_fixed(key));
            // A cap for a range of keys is split only once one of them is rebound.
            match meanings.iter().all(|&it| key_for(it) == it) {
                true => named.push((cap, meanings)),
                false => named.extend(meanings.iter().map(|&it| (cap_of(key_for(it)), vec![it]))),
            }
        }
        // `App::name_keys` later applies the host's bindings, so measure the names that it will
        // show.
        let shown = named.iter().map(|&(name, _)| match Key::on_cap(name)[..] {
            [key] => cap_of(view.settings.host_keys.key_for(key)),
            _ => name,
        });
        let rects = Theme::place_keycaps(&Vec::from_iter(shown), seam);
        let room = game.map_or(HOST_COLUMN.x, |_| GAME_COLUMN.x);
        let squeeze = rects
            .first()
            .map_or(1.0, |first| (room / (seam.x - first.x)).min(1.0));
        let caps = named
            .into_iter()
            .zip(rects)
            .map(|((name, meanings), rect)| Cap {
                name: name.to_owned(),
                rect: Rect {
                    x: seam.x - (seam.x - rect.x) * squeeze,
                    width: rect.width * squeeze,
                    ..rect
                },
                meanings,
            });
        Self {
            game,
            words,
            seam,
            caps: caps.collect(),
        }
    }
}

impl Cap {
    /// The widget's id, such as `key-f5` or `key-space`, from the default key.
    pub fn id(&self) -> Option<String> {
        Some(format!(
            "key-{}",
            self.meanings.first()?.cap()?.to_lowercase()
        ))
    }
}

fn cap_of(key: Key) -> &'static str {
    match key {
        Key::LEFT => "←",
        Key::UP => "↑",
        Key::DOWN => "↓",
        Key::RIGHT => "→",
        _ => key.cap().unwrap_or_default(),
    }
}
