//! Fuzzes a game's level files. The input is the file.

use igroteka_sdk::testing::Harness;
use igroteka_sdk::wire::Opening;
use igroteka_sdk::{Game, LevelFile};

use crate::{monkey, seeds};

/// The game's own levels, and those that earlier releases read.
pub fn seeds(game: &str) -> Vec<Vec<u8>> {
    let of_game = |folder| {
        seeds::files(folder, |path| {
            path.iter().any(|it| it == game)
                && seeds::is_in(path, &["levels", "adventure", "scenarios"])
        })
    };
    ["assets", "host/tests/fixtures"].map(of_game).concat()
}

pub fn file(input: &[u8]) -> LevelFile {
    LevelFile::new("own.toml", String::from_utf8_lossy(input))
}

/// A level that starts must also play, and its save must open.
pub fn run<G: Game>(input: &[u8]) {
    if let Ok(mut game) = Harness::<G>::open(vec![Opening::PlayFile(file(input))]) {
        monkey::play(&mut game, input.len() as u64, 3);
        monkey::look(&game.reloaded());
    }
}

/// The whole of a target, for a game's type and id.
#[macro_export]
macro_rules! fuzz_levels {
    ($game:ty, $id:literal) => {
        libfuzzer_sys::fuzz_target!(
            init: $crate::seeds::write(|| $crate::level::seeds($id)),
            |input: &[u8]| $crate::level::run::<$game>(input)
        );
    };
}
