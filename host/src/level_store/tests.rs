//! The names that stored levels get, the files that they leave alone, and the limits.

use std::fs;

use tempfile::TempDir;

use super::*;

fn level(title: &str, text: &str) -> NewLevel {
    NewLevel::new(title.into(), text.into()).unwrap()
}

/// A folder in which each of these files holds its own name, for a game with one built-in level.
fn folder_with(files: &[&str]) -> (TempDir, LevelFolder) {
    let root = tempfile::tempdir().unwrap();
    for name in files {
        fs::write(root.path().join(name), name).unwrap();
    }
    let assets = ["levels/1-Meadow.toml", "sprites/cave.svg"];
    let folder = LevelFolder::new(root.path().into(), assets.into_iter());
    (root, folder)
}

fn add(folder: &LevelFolder, title: &str) -> String {
    files::name_of(&folder.add(&level(title, "new")).unwrap())
}

#[test]
fn any_title_gives_one_plain_name() {
    for (title, name) in [
        ("Deep  Cave!", "deep-cave"),
        ("Тёмный ЛЕС", "тёмный-лес"),
        ("洞窟", "洞窟"),
        ("../../saves/x.dat", "saves-x-dat"),
        ("C:\\a\\b", "c-a-b"),
        (".hidden.", "hidden"),
        ("a\0\u{1b}\u{202e}b", "ab"),
        ("", "level"),
        (" .. ", "level"),
        ("NUL", "nul-2"),
        ("com²", "com²-2"),
        ("2 towers", "2_towers"),
        ("2_towers", "2_towers"),
        (&"𐐀".repeat(300), &"𐐨".repeat(48)),
    ] {
        let (root, folder) = folder_with(&[]);
        let path = folder.add(&level(title, "text")).unwrap();
        assert_eq!(path, root.path().join(format!("{name}.toml")));
        assert_eq!(names::listed_as(&path), name);
        assert_eq!(fs::read_to_string(path).unwrap(), "text");
    }
}

#[test]
fn a_title_that_is_a_number_never_becomes_an_order() {
    let (_root, folder) = folder_with(&[]);
    let names = ["1984", "1984"].map(|title| add(&folder, title));
    assert_eq!(names, ["1984.toml", "1984_2.toml"]);
}

#[test]
fn a_namesake_in_any_case_or_order_is_found_and_left_alone() {
    for file in ["cave.toml", "CAVE.TOML", "3-Cave.toml"] {
        let (root, folder) = folder_with(&[file, "cave-2.toml", "cavern.toml"]);
        let path = root.path().join(file);
        let found = folder.look_for(&level("Cave", "new"));
        assert_eq!(found, Existing::Different(path.clone()));
        assert_eq!(add(&folder, "Cave"), "cave-3.toml");
        assert_eq!(fs::read_to_string(path).unwrap(), file);
    }
}

#[test]
fn a_files_whole_name_means_that_very_file() {
    let files = ["1-cave.toml", "2-cave.toml", "My Cave.TOML", "meadow.toml"];
    let (root, folder) = folder_with(&files);
    for file in files {
        let found = ["new", file].map(|text| folder.look_for(&level(file, text)));
        let path = root.path().join(file);
        assert_eq!(
            found,
            [Existing::Different(path.clone()), Existing::Identical(path)]
        );
    }
    assert_eq!(add(&folder, "gone.toml"), "gone.toml");
}

#[test]
fn a_built_in_levels_name_is_passed_over_even_if_a_file_has_it() {
    for files in [&[][..], &["1-meadow.toml"]] {
        let (_root, folder) = folder_with(files);
        assert_eq!(folder.look_for(&level("MEADOW", "new")), Existing::Nothing);
        assert_eq!(add(&folder, "MEADOW"), "meadow-2.toml");
    }
}

#[test]
fn identical_text_is_found_only_under_the_titles_own_names() {
    let (root, folder) = folder_with(&["cave.toml", "cave-3.toml"]);
    for file in ["cave.toml", "cave-3.toml"] {
        let found = folder.look_for(&level("Cave", file));
        assert_eq!(found, Existing::Identical(root.path().join(file)));
        assert_eq!(folder.look_for(&level("Hill", file)), Existing::Nothing);
    }
}

#[test]
fn a_file_that_appears_at_the_last_moment_is_not_replaced() {
    let (root, _) = folder_with(&["cave.toml"]);
    let path = root.path().join("cave.toml");
    assert!(storage::write_new(&path, b"new").is_err());
    assert_eq!(fs::read_to_string(path).unwrap(), "cave.toml");
    assert_eq!(fs::read_dir(root.path()).unwrap().count(), 1);
}

#[test]
fn no_level_is_pushed_off_a_full_list() {
    let names = Vec::from_iter((0..255).map(|number| format!("z{number}.toml")));
    let (_root, folder) = folder_with(&Vec::from_iter(names.iter().map(String::as_str)));
    assert_eq!(add(&folder, "a"), "a.toml");
    assert!(folder.add(&level("b", "")).is_err());
}

#[test]
fn text_past_a_mebibyte_is_refused() {
    let is_taken = |size| NewLevel::new(String::new(), " ".repeat(size)).is_ok();
    assert_eq!([1 << 20, (1 << 20) + 1].map(is_taken), [true, false]);
}

#[test]
fn the_allowance_ends_at_128_small_levels_or_8_mebibytes() {
    for (size, levels) in [(0, 128), (1 << 20, 8)] {
        let mut allowance = Allowance::default();
        assert!(allowance.spend::<()>(size, || Err("full".into())).is_err());
        let granted = (0..200).filter(|_| allowance.spend(size, || Ok(())).is_ok());
        assert_eq!(granted.count(), levels);
    }
}

#[test]
fn a_game_that_keeps_asking_is_refused_until_it_has_rested_for_a_second() {
    let mut throttle = Throttle::default();
    let mut ask_after = |ticks| {
        throttle.note_ticks(ticks);
        throttle.admit().is_ok()
    };
    for (gap, granted) in [(1, 0), (2, 7), (59, 7), (60, 100)] {
        assert!(ask_after(60));
        assert_eq!((0..100).filter(|_| ask_after(gap)).count(), granted);
    }
}
