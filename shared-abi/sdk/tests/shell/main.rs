//! The shell, around a game in which a level is so many clicks.

mod levels;
mod pages;
mod storing;

use igroteka_sdk::LevelFile;
use igroteka_sdk::level::Document;
use igroteka_sdk::prelude::*;
use igroteka_sdk::shell::{Go, Listed, Lobby, Play, Shell, Tag};
use igroteka_sdk::testing::Harness;
use igroteka_sdk::wire::Opening;

type Game = Harness<Shell<Clicker>>;

#[derive(Deserialize)]
struct Level {
    clicks: u32,
}

#[derive(Serialize, Deserialize)]
struct Clicker {
    level: Tag,
    left: u32,
    ticks: u32,
}

impl Play for Clicker {
    const INFO: Info =
        Info::new("clicker", "Clicker").assets(assets!("$CARGO_MANIFEST_DIR/tests/shell/assets"));
    type Level = Level;
    type Common = ();

    fn read_level(file: &LevelFile) -> Result<Level, Words> {
        Ok(Document::parse(file)?.root().read()?)
    }

    fn start(listed: &Listed<Self>, _: &mut ()) -> Result<Self, Words> {
        Ok(Self {
            level: listed.tag(),
            left: listed.level()?.clicks,
            ticks: 0,
        })
    }

    fn restart(&self, lobby: &mut Lobby<Self>) -> Result<Self, Words> {
        lobby.start(lobby.levels.position(&self.level)?)
    }

    fn tick(
        &mut self,
        lobby: &mut Lobby<Self>,
        input: &Input,
        effects: &mut Effects,
    ) -> Option<Go<Self>> {
        self.ticks += 1;
        if input.key(Key::S) {
            effects.store_level("My level", format!("clicks = {}", self.left));
        }
        if let Some(file) = input.stored_level() {
            let index = lobby.levels.iter().position(|it| it.file == *file)?;
            return Some(Go::Advance(lobby.start(index)));
        }
        self.left -= u32::from(input.clicked(Button::Right).is_some());
        if input.key(Key::N) {
            let next = lobby.levels.after(&self.level)?.index;
            return Some(Go::Advance(lobby.start(next)));
        }
        (self.left == 0).then_some(Go::Open(&["levels"]))
    }

    fn widgets(&self, _: &Lobby<Self>) -> Vec<Widget> {
        let first = Rect::new(0.0, 0.0, 100.0, 40.0);
        Widget::menu(&[("menu", Key::M), ("help", Key::H)], first, 0.0)
    }

    fn draw(&self, _: &mut Canvas) {}

    fn summary(&self) -> Option<Words> {
        (self.left > 0).then(|| self.level.title())
    }

    fn report(&self, profile: &Profile) -> Json {
        json!({ "phase": "playing", "id": self.level.id(profile), "left": self.left, "ticks": self.ticks })
    }
}

/// A level of the player's own.
fn own(name: &str, text: &str) -> Opening {
    Opening::ExtraLevel(LevelFile::new(format!("home/{name}.toml"), text))
}

fn phase(game: &Game) -> Json {
    game.report()["phase"].clone()
}
