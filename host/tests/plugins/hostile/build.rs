//! Writes assets that would take a decoder minutes, or all the memory that there is.

use std::path::PathBuf;
use std::{env, fs, io};

/// With an effect in it, a sprite is painted shape by shape, which takes time but no more memory.
const BLUR: &str = r##"<filter id="blur"><feGaussianBlur stdDeviation="1"/></filter>
    <circle r="9" filter="url(#blur)"/>"##;

/// Each group is ten of the one before, so the last paints the sprite over 100,000 times.
fn layered_sprite(effect: &str) -> String {
    let groups = (0..5).map(|it| {
        let copies = format!(r##"<use href="#g{it}"/>"##).repeat(10);
        format!(r#"<g id="g{}">{copies}</g>"#, it + 1)
    });
    format!(
        r#"<svg xmlns="http://www.w3.org/2000/svg" width="900" height="900">
        <circle id="g0" r="999" fill-opacity="0.5"/>{}{effect}</svg>"#,
        String::from_iter(groups)
    )
}

fn main() -> io::Result<()> {
    let folder = PathBuf::from(env::var_os("OUT_DIR").unwrap()).join("assets");
    let notes = "{ pitch = 99, length = 10, volume = 1 },".repeat(20_000);
    let files = [
        ("sprites/layered.svg", layered_sprite("")),
        ("sprites/slow.svg", layered_sprite(BLUR)),
        ("sounds.toml", format!("endless = [{notes}]")),
        (
            "words/en.ftl",
            format!("tenfold = {}", "{ $it }".repeat(10)),
        ),
    ];
    for (name, content) in files {
        fs::create_dir_all(folder.join(name).parent().unwrap())?;
        fs::write(folder.join(name), content)?;
    }
    Ok(())
}
