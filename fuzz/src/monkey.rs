//! Plays a game at random for a moment, and asks it all that the host would.

use igroteka_sdk::Profile;
use igroteka_sdk::prelude::*;
use igroteka_sdk::testing::Harness;
use igroteka_sdk::wire::Draw;

pub fn play<G: Game>(game: &mut Harness<G>, seed: u64, acts: u32) {
    let mut rng = Rng::seed_from_u64(seed);
    for _ in 0..acts {
        act(game, &mut rng);
        game.tick(rng.random_range(0..8));
    }
}

pub fn look<G: Game>(game: &Harness<G>) {
    let state = game.game();
    state.draw_thumbnail(&mut Canvas::default());
    state.report(&Profile::default());
    state.summary();
    state.needs();
    game.draw();
    game.save();
}

fn act<G: Game>(game: &mut Harness<G>, rng: &mut Rng) {
    let mut point = || vec2(SCREEN.width, SCREEN.height) * vec2(rng.random(), rng.random());
    let (here, there) = (point(), point());
    match rng.random_range(0..8) {
        0 | 1 => game.click(Button::Left, here),
        2 => game.click(Button::Right, here),
        3 => game.drag(Button::Left, here, there),
        4 | 5 => game.key(*Key::NAMED.choose(rng).unwrap()),
        _ => game.click(Button::Left, *controls(game).choose(rng).unwrap_or(&here)),
    }
}

fn controls<G: Game>(game: &Harness<G>) -> Vec<Vec2> {
    let centre = |draw| match draw {
        Draw::Widget { rect, .. } => Some(rect.centre()),
        _ => None,
    };
    game.draw().into_iter().filter_map(centre).collect()
}
