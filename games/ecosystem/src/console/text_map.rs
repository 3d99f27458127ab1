//! The map as characters: a kind's letter, a digit for several objects, `+` for ten or more.

use crate::rules::World;

pub fn rows(world: &World) -> Vec<String> {
    let mut bodies = Vec::from_iter(world.objects.iter());
    bodies.sort_by_key(|body| body.at);
    let mut occupied = bodies.chunk_by(|a, b| a.at == b.at).peekable();
    let mut symbol = |cell| match occupied.next_if(|here| here[0].at == cell) {
        None => world.terrain.symbol(cell),
        Some([alone]) => world.book.kind(alone.kind).letter,
        Some(several) => char::from_digit(several.len() as u32, 10).unwrap_or('+'),
    };
    let rows = 0..world.terrain.height();
    rows.map(|y| world.terrain.row(y).map(&mut symbol).collect())
        .collect()
}
