//! Reading level files: what is accepted, and what is said of the rest.

use std::collections::BTreeMap;

use igroteka_sdk::level::Document;
use igroteka_sdk::{LevelFile, Result, Vec2, Within, Words, about, tr};
use serde::Deserialize;
use toml::Spanned;

#[derive(Debug, PartialEq, Deserialize)]
struct Level {
    supply: Within<1, 2000>,
    scene: Scene,
    dark: bool,
    start: Vec2,
    waves: Vec<BTreeMap<Scene, u8>>,
    boss: Boss,
}

#[derive(Debug, PartialEq, Eq, PartialOrd, Ord, Deserialize)]
#[serde(rename_all = "lowercase")]
enum Scene {
    Meadow,
    Cave,
}

#[derive(Debug, PartialEq, Deserialize)]
struct Boss {
    name: String,
    ability: Ability,
}

#[derive(Debug, PartialEq, Deserialize)]
#[serde(rename_all = "lowercase")]
enum Ability {
    Dash { speed: f32 },
    Shield(u8),
}

const DEFAULTS: &str = "supply = 9\nscene = 'cave'\ndark = false\nstart = [0, 0]\nwaves = []\n\
    boss = { name = 'Orc', ability.dash.speed = 2 }";

fn read(text: &str) -> Result<Level> {
    let file = LevelFile::new("f", text);
    Ok(Document::parse_over(&file, DEFAULTS)?.root().read()?)
}

#[track_caller]
fn assert_errors(cases: &[(&str, &str)]) {
    for (text, expected) in cases {
        let error = read(text).unwrap_err().to_string();
        assert!(error.contains(expected), "{text:?} gave: {error}");
    }
}

#[test]
fn a_wrong_value_is_named_with_its_line_its_key_and_what_is_allowed() {
    const RANGE: &str = "f:2: `supply` must be a whole number from 1 to 2000";
    assert_errors(&[
        ("\nsupply = 0", RANGE),
        ("\nsupply = 1.5", RANGE),
        ("\nsupply = 2026-01-01", RANGE),
        (
            "\nsupply = 9999999999999999999999999999999999999999999",
            RANGE,
        ),
        ("supply = '18'", "to 2000; write it without quotes"),
        ("dark = 1", "f:1: `dark` must be true or false"),
        ("scene = 3", "f:1: `scene` must be one of: meadow, cave"),
        ("start = [1]", "f:1: `start` needs a list of 2 values"),
        ("start = [1,\n'x']", "f:2: `start` needs a number"),
        ("waves = 1", "f:1: `waves` must be a list"),
        ("[waves]", "write [[waves]] above each"),
        ("waves = [1]", "f:1: `waves` must be a table"),
        (
            "waves = [\n{ cave = 256 }]",
            "f:2: `cave` must be a whole number from 0 to 255",
        ),
        ("boss = 1", "f:1: `boss` must be a table"),
        ("[boss]\nname = 1", "f:2: `name` must be text in quotes"),
        ("title = 1", "f:1: `title` must be text in quotes"),
    ]);
}

#[test]
fn an_unknown_name_gets_the_nearest_or_else_all() {
    assert_errors(&[
        (
            "suply = 1",
            r#"f:1: unknown key "suply"; the nearest is "supply""#,
        ),
        ("titel = ''", r#"the nearest is "title""#),
        (
            "[boss]\nhealth = 1",
            r#"f:2: unknown key "health"; the known ones are: name, ability"#,
        ),
        ("[boss]\nsupply = 1", "that belongs above the first [table]"),
        ("[boss]\ntitle = ''", "that belongs above the first [table]"),
        ("boss.ability.dash.sped = 1", r#"the nearest is "speed""#),
        (
            "waves = [{ cove = 1 }]",
            r#"unknown key "cove"; the nearest is "cave""#,
        ),
        (
            "scene = 'medow'",
            r#"f:1: `scene` cannot be "medow"; it is one of: meadow, cave; the nearest is "meadow""#,
        ),
        (
            "boss.ability.shield = 1",
            r#"`ability` cannot be "shield"; it is one of: dash"#,
        ),
        ("dark = true\nDark = true", "f:2: `Dark` is given twice"),
    ]);
}

#[test]
fn a_character_that_is_invisible_or_looks_like_another_is_named() {
    assert_errors(&[
        (
            "\nsupply =\u{a0}18",
            r"f:2: `supply =\u{a0}18` is not valid TOML: it has a no-break",
        ),
        ("supply\u{a0}= 18", "a no-break space (U+00A0)"),
        ("supply = 18\u{a0}\n", "a no-break space (U+00A0)"),
        (
            "\u{a0}\nsupply = 18",
            "f:1: `\\u{a0}` is not valid TOML: it has a no-break",
        ),
        ("\u{feff}scene = “cave”", "the curly quote “ (U+201C)"),
        ("scene = \"cave”\ndark = true", "the curly quote ” (U+201D)"),
        ("scene = «cave»", "the curly quote « (U+00AB)"),
        ("start = [−1, 0]", "the dash − (U+2212)"),
        ("sup\u{200b}ply = 1", "an invisible character (U+200B)"),
        (
            "s\u{441}ene = 'cave'",
            "the Cyrillic letter \"\u{441}\" (U+0441)",
        ),
        ("scene = '\u{441}ave'", "but this has the Cyrillic letter"),
        ("scene = 'cave\u{a0}'", "but this has a no-break space"),
        ("supply = 1\rdark = true", "a carriage return (U+000D)"),
        (
            "# \u{1b}[2J",
            r"`# \u{1b}[2J` is not valid TOML: it has an invisible character",
        ),
        (r#""\u001b[2J" = 1"#, r#"unknown key "\u{1b}[2j""#),
    ]);
}

#[test]
fn text_that_is_not_toml_is_explained() {
    assert_errors(&[
        (
            "scene = cave",
            "f:1: `scene = cave` is not valid TOML: text goes between",
        ),
        ("title = Лес # «тёмный»", "text goes between"),
        ("title = 'Лес — тьма", "text goes between"),
        (
            "scene = 'cave\n\n",
            "f:1: `scene = 'cave` is not valid TOML: text goes between",
        ),
        (
            r#"title = "a\b\c""#,
            "a backslash in quotes is written twice",
        ),
        (
            "supply = 1\nsupply = 2",
            "f:2: `supply = 2` is not valid TOML: this key is given twice",
        ),
        ("supply = 0,5", "a number is written as 1200 or 0.5"),
        ("supply = .05", "a number is written as 1200 or 0.5"),
        ("supply = no", "a switch is written as true or false"),
        (
            "supply = Yes # sure",
            "a switch is written as true or false",
        ),
        ("supply = night", "text goes between two straight quotes"),
        ("supply = 1 000", "a number is written as 1200 or 0.5"),
        ("supply: 18", "a line is written as key = value"),
        ("supply =", "a line is written as key = value"),
        ("start = [1, 2", "a bracket is not closed"),
        ("waves = [\n{}\n{}\n]", "a comma is missing"),
        ("dark = True\nscene = cave", "f:2: "),
    ]);
}

#[test]
fn a_missing_comma_is_reported_on_the_line_that_lacks_it() {
    for (text, place) in [
        (
            "waves = [\n{ cave = 1 }\n{ cave = 2 },\n]",
            "f:2: `{ cave = 1 }`",
        ),
        (
            "waves = [\r\n{} # one, two\r\n\r\n# three\r\n{}]",
            "f:2: `{} # one, two`",
        ),
        ("start = [1\n2]", "f:1: `start = [1`"),
        ("names = [\n'a#'\n'b']", "f:2: `'a#'`"),
        ("boss = {\nage = 1\nname = 'Orc' }", "f:2: `age = 1`"),
        ("waves = [\n{ cave = 1 meadow = 2 }]", "f:2: "),
        ("waves = [\n{ cave = 1 } { cave = 2 }]", "f:2: "),
        ("\nstart = [1 -2.5]", "f:2: "),
    ] {
        assert_errors(&[(text, place), (text, "a comma is missing")]);
    }
}

#[test]
fn a_number_is_not_blamed_for_another_mistake_on_its_line() {
    assert_errors(&[
        ("waves = [\n{ cave = 1, name = orc }]", "text goes between"),
        ("waves = [\n{ cave = 1 },,\n]", "there is one too many"),
        (
            "[boss]\nability.dash = { speed = 0,5 }",
            "a number is written as",
        ),
        ("my supply = 1", "a line is written as key = value"),
    ]);
}

#[test]
fn the_way_a_file_was_typed_or_saved_does_not_matter() {
    const CLEAN: &str = "scene = 'meadow'\ndark = true\nwaves = [{ cave = 1 }]\n";
    let marked = format!("\u{feff}{CLEAN}");
    let utf16 = |order: fn(u16) -> [u8; 2]| Vec::from_iter(marked.encode_utf16().flat_map(order));
    for bytes in [
        CLEAN.replace('\n', " \r\n\r\n\t").into(),
        CLEAN.to_uppercase().into(),
        format!("title = '“Луг”\u{a0}1' # — ok\n{CLEAN}").into(),
        marked.clone().into(),
        utf16(u16::to_le_bytes),
        utf16(u16::to_be_bytes),
    ] {
        let file = LevelFile::decode("f", &bytes).unwrap();
        assert_eq!(read(&file.text).unwrap(), read(CLEAN).unwrap());
    }
    assert_eq!(LevelFile::decode("f", b"# \xcb\xf3\xe3"), None);
}

#[test]
fn an_error_becomes_the_same_words_after_a_question_mark() {
    let file = LevelFile::new("f", "");
    let document = Document::parse(&file).unwrap();
    let error = document.root().read::<Boss>().unwrap_err();
    let words = about("f", tr("missing-key").with("key", "name"));
    assert_eq!(Words::from(error.clone()), words);
    assert_eq!(Words::from(igroteka_sdk::Error::from(error)), words);
}

#[test]
fn the_english_that_an_error_displays_is_the_hosts() {
    let host = include_str!("../../../assets/host/words/en.ftl");
    let (_, copy) = include_str!("../src/level/english.ftl")
        .split_once("\n\n")
        .unwrap();
    assert!(host.contains(&format!("## Mistakes in level files\n\n{copy}\n##")));
}

#[test]
fn parse_leaves_keys_to_the_type_and_takes_whatever_the_toml_crate_does() {
    #[derive(Debug, PartialEq, Deserialize)]
    struct Loose {
        title: Spanned<String>,
        made: toml::value::Datetime,
        by_number: BTreeMap<u8, Ability>,
        by_name: BTreeMap<Spanned<String>, char>,
        #[serde(flatten)]
        boss: Boss,
    }
    const TEXT: &str = "title = 'T'\nmade = 2026-01-01\nunknown = 1\nname = 'Orc'\nNAME = 2\n\
        ability.shield = 3\nby_number.7.dash.speed = 1\nby_name = { a = 'x', A = 'y' }";
    let parsed: Loose = LevelFile::new("f", TEXT).parse().unwrap();
    assert_eq!(parsed, toml::from_str(TEXT).unwrap());
    assert_eq!(parsed.title.span(), 8..11);
}

#[test]
fn defaults_fill_the_gaps_of_every_table_and_an_error_keeps_its_line() {
    type Tables = BTreeMap<String, BTreeMap<String, u8>>;
    const DEFAULTS: &str = "a = { x = 1, y = 2 }\nb = { z = 3 }";
    let read = |text| LevelFile::new("f", text).parse_over::<Tables>(DEFAULTS);
    let tables = read("[a]\ny = 9").unwrap();
    assert_eq!(
        [tables["a"]["x"], tables["a"]["y"], tables["b"]["z"]],
        [1, 9, 3]
    );
    let error = read("\n[a]\ny = 900").unwrap_err().to_string();
    assert_eq!(error, "f:3: `y` must be a whole number from 0 to 255");
}
