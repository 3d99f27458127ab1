//! Every picture, sound and message that the shipped code names exists, in both languages.

use std::collections::BTreeSet;
use std::fs;
use std::path::Path;

use crate::support::{Desktop, Home, Outcome};

/// Each package's sources, and its assets.
const PACKAGES: [(&str, &str); 13] = [
    ("host/src", "assets/host"),
    ("shared-abi/sdk/src/level", "assets/host"),
    ("shared-abi/sdk/src/ui", "assets/host"),
    ("games/zuma/src", "assets/zuma"),
    ("games/tower-defence/src", "assets/tower-defence"),
    ("games/shortlines/src", "assets/shortlines"),
    ("games/ecosystem/src", "assets/ecosystem"),
    (
        "games/ecosystem/objects/burrow/src",
        "games/ecosystem/objects/burrow/assets",
    ),
    (
        "games/ecosystem/objects/thorn/src",
        "games/ecosystem/objects/thorn/assets",
    ),
    (
        "games/ecosystem/objects/trap/src",
        "games/ecosystem/objects/trap/assets",
    ),
    (
        "games/tower-defence/addons/windmill/src",
        "games/tower-defence/addons/windmill/assets",
    ),
    ("games/zuma/addons/dye/src", "games/zuma/addons/dye/assets"),
    ("games/starter/src", "games/starter/assets"),
];

/// All the text in a file or under a folder of the repository, without tests and doc comments.
fn text(path: impl AsRef<Path>) -> String {
    let path = Path::new(env!("CARGO_MANIFEST_DIR")).join("..").join(path);
    match fs::read_dir(&path) {
        Ok(entries) => entries
            .map(|entry| entry.unwrap().path())
            .filter(|path| {
                path.file_stem()
                    .is_some_and(|name| name != "tests" && name != "tones")
            })
            .map(text)
            .collect(),
        Err(_) => {
            let all = fs::read_to_string(path).unwrap();
            let code = all.split("#[cfg(test)]").next().unwrap().lines();
            code.filter(|line| !line.trim_start().starts_with("//"))
                .flat_map(|line| [line, "\n"])
                .collect()
        }
    }
}

/// The names that a Fluent or TOML file defines.
fn defined(path: &str) -> BTreeSet<String> {
    let text = text(path);
    let entries = text
        .lines()
        .filter(|line| line.starts_with(char::is_alphabetic));
    entries
        .map(|line| line.split(' ').next().unwrap().to_owned())
        .collect()
}

/// The string literals that the code passes first to a function.
fn named<'a>(code: &'a str, function: &str) -> Vec<&'a str> {
    let call = format!("{function}(\"");
    let starts = code
        .match_indices(&call)
        .filter(|(at, _)| !code[..*at].ends_with(char::is_alphanumeric));
    starts
        .map(|(at, _)| code[at + call.len()..].split('"').next().unwrap())
        .collect()
}

#[test]
fn english_and_russian_have_the_same_messages() {
    for (_, assets) in PACKAGES {
        assert_eq!(
            defined(&format!("{assets}/words/en.ftl")),
            defined(&format!("{assets}/words/ru.ftl"))
        );
    }
}

#[test]
fn every_message_and_sound_that_the_code_spells_out_exists() {
    let mut checked = 0;
    for (sources, assets) in PACKAGES {
        let code = text(sources);
        for (function, file) in [
            ("tr", "words/en.ftl"),
            ("sound", "sounds.toml"),
            ("sound_at_pitch", "sounds.toml"),
            ("cue", "sounds.toml"),
        ] {
            let known =
                &defined(&format!("{assets}/{file}")) | &defined(&format!("assets/host/{file}"));
            let score = |name| {
                Path::new(env!("CARGO_MANIFEST_DIR"))
                    .join(format!("../{assets}/sounds/{name}.toml"))
            };
            for name in named(&code, function) {
                assert!(
                    known.contains(name) || (function != "tr" && score(name).exists()),
                    "{sources} names {name}, which is not in {file}"
                );
                checked += 1;
            }
        }
    }
    assert!(checked > 100);
}

/// The host complains on standard error of any asset that is missing or does not parse.
#[test]
#[cfg_attr(not(target_os = "linux"), ignore = "needs X")]
fn every_screen_draws_and_sounds_in_both_languages_without_complaint() {
    let tour = "press settings;!press back;press players;press rename-1;!press cancel;press delete-1;!press cancel;!press back;\
        press game-starter;tick 200;click left 5 700;!tick 1700;!key Escape;press leave;!\
        press game-zuma;!press help;!press back;press play;!press level-1;click middle 9 700;click middle 9 700;!click left 220 200;\
        tick 12;!tick 60;!press submit;!press escape;press level-2;tick 3300;!key F5;key Escape;!press saves;!press save-quick;!\
        press cancel;press delete-quick;!press cancel;press back;press controls;!press back;press censer;!\
        press continue;tick 3000;!state";
    for language in ["en", "ru"] {
        let home = Home::with("starter");
        home.make_first_level_easy();
        let desktop = Desktop::new(&home);
        let mut command = desktop.command(&[
            "play", "--script", "-", "--window", "--seed", "1", "--lang", language,
        ]);
        let script = tour.replace('!', "tick 60;").replace(';', "\n");
        let outcome = Outcome::of(command.env("SDL_AUDIODRIVER", "dummy"), &script);
        assert_eq!((outcome.status, outcome.stderr.as_str()), (Some(0), ""));
        let [end] = outcome.answers();
        assert_eq!(end["game"]["phase"], "lost");
    }
}

#[test]
fn the_hosts_question_about_a_new_game_says_neither_that_the_old_one_is_kept_nor_that_it_is_lost() {
    // Its words serve every plugin, and only some keep the old run with `new_run`.
    let words = text("assets/host/words/en.ftl");
    let detail = words.lines().find(|it| it.starts_with("abandon-detail"));
    assert!(
        detail
            .unwrap()
            .contains("= You will leave the game that is under way. ")
    );
}
