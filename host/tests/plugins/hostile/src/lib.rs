//! A game that does what its [orders] say, in `tick` or `draw` after a right click, in its
//! constructor, or in its console command.

#![cfg(target_os = "linux")]

mod orders;

use std::io::{self, Write};
use std::{env, fs, thread};

use igroteka_sdk::console::{Console, Failure};
use igroteka_sdk::prelude::*;
use orders::obey;

#[derive(Serialize, Deserialize)]
pub struct Hostile {
    is_armed: bool,
    /// The content of the `map.png` that its last level names.
    map: Option<Vec<u8>>,
}

impl Game for Hostile {
    const INFO: Info = Info::new("hostile", "Hostile")
        .assets(assets!("$OUT_DIR/assets"))
        .command(command);

    fn new(setup: &Setup) -> Result<Self> {
        let (is_armed, map) = (false, None);
        let mut game = Self { is_armed, map };
        game.resume(setup).map(|()| game)
    }

    fn resume(&mut self, setup: &Setup) -> Result<()> {
        let level = setup.levels().last();
        self.map = level
            .and_then(|it| setup.attachment(it, "map.png"))
            .map(Vec::from);
        Ok(())
    }

    fn tick(&mut self, input: &Input, effects: &mut Effects) {
        if input.clicked(Button::Right).is_none() {
            return;
        }
        self.is_armed = true;
        match obey("tick") {
            Some("print") => println!("{{printed}}\u{1b}[2J{}", dbg!(4)),
            Some("thread") => println!("{}", thread::spawn(|| "from a thread").join().unwrap()),
            Some("sound") => effects.sound("endless"),
            Some("many") => (0..50_001).for_each(|_| effects.autosave()),
            Some("name") => effects.progress(&"n".repeat(1025), 1),
            Some("large") => effects.export("large.txt", " ".repeat(64 << 20)),
            _ => {}
        }
    }

    fn draw(&self, canvas: &mut Canvas) {
        canvas.rect(SCREEN).fill(Rgba::WHITE);
        let nested =
            |depth| (0..depth).fold(Words::from("word"), |it, _| tr("tenfold").with("it", it));
        match self.is_armed.then(|| obey("draw")).flatten() {
            Some("many") => (0..250_000).for_each(|_| _ = canvas.sprite("logo", Vec2::ZERO)),
            Some("words") => _ = canvas.text(nested(33), Vec2::ZERO),
            Some("message") => _ = canvas.text(nested(20), Vec2::ZERO),
            Some(name @ ("slow" | "layered")) => _ = canvas.sprite(name, SCREEN.centre()),
            Some("layers") => layers(canvas, 17),
            Some("overdraw") => {
                (0..200_000).for_each(|_| _ = canvas.rect(SCREEN).fill(Rgba::WHITE).opacity(0.5))
            }
            _ => {}
        }
    }

    fn report(&self, _: &Profile) -> Json {
        json!({ "phase": "playing", "map": self.map })
    }
}

fn layers(canvas: &mut Canvas, depth: u32) {
    if depth > 0 {
        canvas.layer(SCREEN, |canvas| layers(canvas, depth - 1));
    }
}

/// Each line of its input is `open PATH`, `create PATH` or `scratch NAME`.
fn command(console: &Console) -> Result<(), Failure> {
    obey("command");
    for line in io::stdin().lines().map(Result::unwrap) {
        match line.split_once(' ').unwrap() {
            ("open", path) => {
                let file = console.open(path.as_ref())?.unwrap();
                println!("{}", io::read_to_string(file).unwrap());
            }
            ("create", path) => write!(console.create_output(path.as_ref())?, "made").unwrap(),
            (_, name) => {
                let path = env::temp_dir().join(name);
                fs::write(&path, "scratch").unwrap();
                println!("{}", path.display());
            }
        }
    }
    Ok(())
}

export_game!(Hostile);
