//! `igroteka new`: writes a plugin's project, with its own copy of the SDK.

use std::fs;
use std::path::Path;

use igroteka_sdk::{assets, tr};

use crate::Result;
use crate::files::{self, about};
use crate::plugins::LONGEST_ID;

/// What the templates are called, until a project gives them its own name.
const TEMPLATE_ID: &str = "my-plugin";
const TEMPLATE_TITLE: &str = "My plugin";

/// Pins the versions that the SDK is tested with. Cargo drops those that a project does not use.
const LOCK: &str = include_str!("../../Cargo.lock");
/// Names that a crate cannot have, beside those of the crates in the lock.
const TAKEN: [&str; 8] = [
    "alloc",
    "core",
    "crate",
    "proc-macro",
    "self",
    "std",
    "super",
    "test",
];

#[derive(Clone, Copy, Default, clap::ValueEnum)]
pub enum Template {
    /// A game
    #[default]
    Game,
    /// A kind of object for the ecosystem
    Object,
    /// A tower and a creature for Tower Defence
    Tower,
    /// A power-up for Zuma
    Power,
}

/// A path within the project, and the content.
type File = (String, Vec<u8>);

/// The files of a crate of the SDK's, as `sdk/<name>/`.
macro_rules! sdk_crate {
    ($name:literal, $manifest:literal, $sources:tt) => {{
        let sources = assets!($sources).files().into_iter();
        let sources = sources.map(|(path, bytes)| (format!("src/{path}"), bytes));
        let all = sources.chain([("Cargo.toml".into(), &include_bytes!($manifest)[..])]);
        Vec::from_iter(all.map(|(path, bytes)| (format!("sdk/{}/{path}", $name), bytes.to_vec())))
    }};
}

/// Returns the plugin's id, which is also its package's name.
pub fn write(folder: &Path, template: Template) -> Result<String> {
    let is_taken = folder.exists() && !fs::read_dir(folder).is_ok_and(|mut it| it.next().is_none());
    if is_taken {
        return Err(about(folder.display(), tr("new-not-empty")));
    }
    let title = files::name_of(&std::path::absolute(folder).map_err(files::naming(folder))?);
    let id = id_for(&title);
    for (path, content) in [project(template, &id, &title), sdk(template)].concat() {
        let path = folder.join(path);
        let parent = path.parent().unwrap_or(folder);
        fs::create_dir_all(parent).map_err(files::naming(parent))?;
        fs::write(&path, content).map_err(files::naming(&path))?;
    }
    Ok(id)
}

fn project(template: Template, id: &str, title: &str) -> Vec<File> {
    let (package, files) = match template {
        Template::Game => (
            "template-game",
            assets!("$CARGO_MANIFEST_DIR/templates/game"),
        ),
        Template::Object => (
            "template-object",
            assets!("$CARGO_MANIFEST_DIR/templates/object"),
        ),
        Template::Tower => (
            "template-tower",
            assets!("$CARGO_MANIFEST_DIR/templates/tower"),
        ),
        Template::Power => (
            "template-power",
            assets!("$CARGO_MANIFEST_DIR/templates/power"),
        ),
    };
    let filled = files.files().into_iter().map(|(path, bytes)| {
        let mut text = String::from_utf8_lossy(bytes)
            .replace(package, TEMPLATE_ID)
            .replace(TEMPLATE_ID, id)
            .replace(&TEMPLATE_ID.replace('-', "_"), &id.replace('-', "_"))
            // The title is replaced last and only as an escaped string literal, so it cannot become
            // code.
            .replace(&format!("{TEMPLATE_TITLE:?}"), &format!("{title:?}"));
        if path == "Cargo.toml" {
            text += include_str!("../templates/workspace.toml");
        }
        (path.to_owned(), text.into())
    });
    let beside = [("Cargo.lock", LOCK), (".gitignore", "/target/\n")];
    filled
        .chain(beside.map(|(path, text)| (path.into(), text.into())))
        .collect()
}

fn sdk(template: Template) -> Vec<File> {
    let mut files = [
        sdk_crate!(
            "igroteka-abi",
            "../../shared-abi/Cargo.toml",
            "$CARGO_MANIFEST_DIR/../shared-abi/src"
        ),
        sdk_crate!(
            "igroteka-sdk",
            "../../shared-abi/sdk/Cargo.toml",
            "$CARGO_MANIFEST_DIR/../shared-abi/sdk/src"
        ),
    ]
    .concat();
    files.push(("sdk/LICENSE".into(), include_bytes!("../../LICENSE").into()));
    files.extend(match template {
        Template::Game => Vec::new(),
        Template::Object => sdk_crate!(
            "ecosystem-abi",
            "../../games/ecosystem/abi/Cargo.toml",
            "$CARGO_MANIFEST_DIR/../games/ecosystem/abi/src"
        ),
        Template::Tower => sdk_crate!(
            "tower-defence-addon",
            "../../games/tower-defence/addon/Cargo.toml",
            "$CARGO_MANIFEST_DIR/../games/tower-defence/addon/src"
        ),
        Template::Power => sdk_crate!(
            "zuma-addon",
            "../../games/zuma/addon/Cargo.toml",
            "$CARGO_MANIFEST_DIR/../games/zuma/addon/src"
        ),
    });
    files
}

/// The nearest to a folder's name that both Cargo and the host accept.
fn id_for(name: &str) -> String {
    const PREFIX: &str = "my-";
    let name = name.to_ascii_lowercase();
    let words = name.split(|letter: char| !letter.is_ascii_alphanumeric());
    let mut id = Vec::from_iter(words.filter(|word| !word.is_empty())).join("-");
    id.truncate(LONGEST_ID - PREFIX.len());
    let id = id.trim_end_matches('-');
    let is_locked = LOCK.replace('_', "-").contains(&format!("name = \"{id}\""));
    let is_taken = is_locked || TAKEN.contains(&id) || files::is_device(id);
    match id.chars().next() {
        None => TEMPLATE_ID.to_owned(),
        Some(first) if first.is_ascii_digit() || is_taken => {
            format!("{PREFIX}{id}")
        }
        Some(_) => id.to_owned(),
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn any_folders_name_gives_an_id_that_is_free_and_valid() {
        for (name, id) in [
            ("comet", "comet"),
            ("Star_Catcher (2)", "star-catcher-2"),
            ("2048", "my-2048"),
            ("zuma", "my-zuma"),
            ("serde_json", "my-serde-json"),
            ("test", "my-test"),
            ("CON", "my-con"),
            ("Моя игра", "my-plugin"),
            (
                "a-very-long-name-for-a-small-game",
                "a-very-long-name-for-a-small",
            ),
        ] {
            assert_eq!(id_for(name), id);
        }
    }
}
