//! Fuzzes a `sounds.toml`, and makes its first sound. The input is the file.

#![no_main]

use igroteka::internals::Recipes;
use igroteka_fuzz::seeds;

libfuzzer_sys::fuzz_target!(init: seeds::write(make_seeds), |input: &[u8]| {
    if let Ok(recipes) = Recipes::parse(input) {
        recipes.names().next().and_then(|it| recipes.perform(it));
    }
});

/// Each shipped recipe, as a file of its own.
fn make_seeds() -> Vec<Vec<u8>> {
    let mut recipes = Vec::<Vec<u8>>::new();
    let files = seeds::files("assets", |path| path.ends_with("sounds.toml")).concat();
    for line in files.split_inclusive(|&byte| byte == b'\n') {
        match recipes.last_mut() {
            Some(recipe) if !line[0].is_ascii_alphabetic() => recipe.extend(line),
            _ => recipes.push(line.to_vec()),
        }
    }
    recipes
}
