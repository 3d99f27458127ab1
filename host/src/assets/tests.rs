use igroteka_sdk::tr;

use super::*;

const RUSSIAN: &str =
    "\u{feff}balls = { $n ->\r\n [one] шар\r\n [few] шара\r\n *[many] шаров\r\n}\r\n";

fn game() -> Arc<Pack> {
    let english: &[u8] = b"hello = Hello, { $name }\nballs = balls";
    let files = [
        ("words/en.ftl", english),
        ("words/ru.ftl", RUSSIAN.as_bytes()),
    ];
    Pack::new("game", files, Some(Pack::of_host()))
}

#[test]
fn russian_plurals_follow_the_number() {
    let forms = [1, 3, 11, 21].map(|n| game().say(&tr("balls").with("n", n), Language::Ru));
    assert_eq!(forms, ["шар", "шара", "шаров", "шар"]);
}

#[test]
fn a_message_falls_back_to_english_then_to_the_host_then_to_its_id() {
    let say = |words| game().say(&words, Language::Ru);
    assert_eq!(say(tr("hello").with("name", tr("pause"))), "Hello, Пауза");
    assert_eq!(say(tr("nowhere")), "nowhere");
}

#[test]
fn an_add_ons_message_is_found_only_under_its_id() {
    let addon = Pack::new("hat", [("words/en.ftl", b"balls = hats".as_slice())], None);
    let joined = game().joined_by(vec![addon]);
    let said =
        ["balls", "hat:balls", "pause", "hat:pause"].map(|id| joined.say(&tr(id), Language::En));
    assert_eq!(said, ["balls", "hats", "Pause", "hat:pause"]);
}

#[test]
fn a_message_that_doubles_with_each_nesting_is_cut_short() {
    let twice = |inner| tr("must-be-tables").with("key", inner);
    let words = (0..32).fold(Words::from("ё"), |inner, _| twice(inner));
    let length = Pack::of_host().say(&words, Language::Ru).len();
    assert!((65_533..=65_536).contains(&length), "{length}");
}

#[test]
fn typed_text_is_never_read_as_a_message() {
    let words = tr("hello").with("name", "{ pause }");
    assert_eq!(game().say(&words, Language::En), "Hello, { pause }");
}

fn pack(files: &[(&'static str, &[u8])]) -> Arc<Pack> {
    let pack = Pack::new(
        "game",
        files.iter().map(|(path, it)| (*path, it.to_vec())),
        None,
    );
    pack.hush();
    pack
}

fn complaints(pack: &Pack) -> Vec<String> {
    pack.take_complaints().into_iter().collect()
}

/// What `check` finds in these files.
fn inspected(files: &[(&'static str, &[u8])]) -> Vec<String> {
    let pack = pack(files);
    pack.paths().for_each(|path| pack.inspect(path));
    complaints(&pack)
}

fn png(side: u32) -> Vec<u8> {
    let pixmap = resvg::tiny_skia::Pixmap::new(side, 1);
    pixmap.unwrap().encode_png().unwrap()
}

fn svg(content: &str) -> Vec<u8> {
    format!(r#"<svg xmlns="http://www.w3.org/2000/svg" width="9" height="9">{content}</svg>"#)
        .into()
}

#[test]
fn the_built_in_functions_write_numbers_and_moments_for_each_language() {
    const LEAP_DAY: i64 = 1_709_210_096_000;
    for (call, n, english, russian) in [
        ("$n", 1_234_567, "1234567", "1234567"),
        (
            "NUMBER($n)",
            -1_234_567,
            "-1,234,567",
            "-1\u{a0}234\u{a0}567",
        ),
        (
            r#"NUMBER($n, useGrouping: "false", minimumFractionDigits: 2)"#,
            1234,
            "1234.00",
            "1234,00",
        ),
        ("NUMBER($n, minimumIntegerDigits: 2)", 7, "07", "07"),
        ("NUMBER($n, maximumSignificantDigits: 2)", 867, "870", "870"),
        (
            "NUMBER(2.718, maximumFractionDigits: 1, minimumFractionDigits: 0)",
            0,
            "2.7",
            "2,7",
        ),
        (r#"NUMBER($n, style: "percent")"#, 2, "200%", "200%"),
        (
            "NUMBER($n, type: \"ordinal\") ->\n [two] nd\n *[other] th\n",
            22,
            "nd",
            "th",
        ),
        ("DATETIME($n)", LEAP_DAY, "2024-02-29", "29.02.2024"),
        (
            r#"DATETIME($n, second: "numeric")"#,
            LEAP_DAY,
            "12:34:56",
            "12:34:56",
        ),
        (
            r#"DATETIME($n, day: "numeric", hour: "numeric")"#,
            -1,
            "1969-12-31 23:59",
            "31.12.1969 23:59",
        ),
    ] {
        let text = format!("it = {{ {call} }}");
        let pack = pack(&[
            ("words/en.ftl", text.as_bytes()),
            ("words/ru.FTL", text.as_bytes()),
        ]);
        let said = Language::ALL.map(|language| pack.say(&tr("it").with("n", n), language));
        assert_eq!(said, [english, russian], "{call}");
        assert_eq!(complaints(&pack), [""; 0]);
    }
}

#[test]
fn a_variable_that_the_game_does_not_give_is_complained_of_unless_it_only_chooses() {
    let pack = pack(&[(
        "words/en.ftl",
        b"score = { $pionts }\nfox = { $case ->\n *[one] fox\n}",
    )]);
    assert_eq!(pack.say(&tr("fox"), Language::En), "fox");
    pack.say(&tr("score").with("points", 1), Language::Ru);
    assert_eq!(
        complaints(&pack),
        ["words/en.ftl: the message score: Unknown variable: $pionts"]
    );
}

#[test]
fn a_missing_asset_is_told_of_once_with_the_nearest_name_or_the_file_that_was_meant() {
    let pack = pack(&[
        ("sprites/frog.SVG", &svg("")),
        ("sprites/fly.Png", &png(3)),
        ("sprites/hero.jpg", b""),
        ("theme.ogg", b""),
        ("sounds.toml", b"chime = []"),
        ("words/en.ftl", b"score = 1"),
    ]);
    assert_eq!(pack.sprite_size("fly"), Some(Vec2::new(3.0, 1.0)));
    for _ in 0..2 {
        assert!(pack.sprite("frog").is_some());
        assert!(pack.sprite("Frgo").is_none() && pack.sprite("hero").is_none());
        assert!(pack.sound("chine").is_none() && pack.music("theme").is_none());
        pack.say(&tr("scores"), Language::En);
    }
    assert_eq!(
        complaints(&pack),
        [
            "the message scores is missing (the nearest is score)",
            "the music theme is missing (theme.ogg must become music/theme.wav or .ogg or .flac or .mp3 or .toml)",
            "the sound chine is missing (the nearest is chime)",
            "the sprite Frgo is missing (the nearest is frog)",
            "the sprite hero is missing (sprites/hero.jpg must become sprites/hero.svg or .png)",
        ]
    );
}

#[test]
fn inspection_names_each_file_that_is_spoilt_hidden_or_of_no_use() {
    let linking = svg(r#"<image href="/etc/hostname" width="9" height="9"/>"#);
    let embedding = svg(r#"<image href="data:image/png;base64,AAAA" width="9" height="9"/>"#);
    let cases: [(&str, &[u8], &str); _] = [
        (
            "sprites/a.jpg",
            b"",
            "sprites/a.jpg: nothing can read it; make it sprites/a.svg or .png",
        ),
        (
            "sprites/a.png",
            b"GIF89a",
            "the sprite a: it is not a PNG file",
        ),
        ("sprites/a.png", &png(8193), "at most 8192 pixels"),
        (
            "sprites/twin.png",
            &png(1),
            "sprites/twin.svg has the same name, and hides it",
        ),
        (
            "sprites/a.svg",
            &linking,
            "the picture /etc/hostname: embed it, or put it beside",
        ),
        (
            "sprites/a.svg",
            &embedding,
            "an embedded picture: it is not a PNG file",
        ),
        (
            "sounds/a.OGG",
            b"OggS",
            "sounds/a.OGG: it cannot be decoded",
        ),
        ("music/a.mid", b"", "make it music/a.wav or .ogg"),
        ("music/a.toml", b"\ntempo = 'fast'", "music/a.toml: line 2"),
        (
            "fonts/a.ttf",
            b"wOFF",
            "fonts/a.ttf: it is no TrueType or OpenType font",
        ),
        (
            "words/ru.ftl",
            b"a = \xc4\xe0",
            "words/ru.ftl: it is not UTF-8",
        ),
        (
            "levels/a.toml",
            b"title = '\xc4\xe0'",
            "levels/a.toml: it is not UTF-8",
        ),
        (
            "music/a.toml",
            b"# \xc4\xe0",
            "music/a.toml: it is not UTF-8",
        ),
        ("words/de.ftl", b"", "the languages are en and ru"),
        ("words/en.ftl", b"a = 1\nb = {", "words/en.ftl: line 2"),
        (
            "words/en.ftl",
            b"a = { SUM($x) }",
            "the message a: Unknown function: SUM()",
        ),
        (
            "words/ru.ftl",
            b"a = { $n ->\n [few] { -gone }\n *[many] b\n}",
            "Unknown term: -gone",
        ),
    ];
    for (path, content, message) in cases {
        let found = inspected(&[(path, content), ("sprites/twin.svg", &svg(""))]);
        assert!(
            found.len() == 1 && found[0].contains(message),
            "{path}: {found:?}"
        );
    }
}

#[test]
fn words_and_sounds_may_be_saved_as_utf_16() {
    let utf_16 = |text: &str| {
        let marked = format!("\u{feff}{text}\r\n");
        Vec::from_iter(marked.encode_utf16().flat_map(u16::to_le_bytes))
    };
    let files = [
        ("words/ru.ftl", utf_16("a = Да")),
        (
            "sounds.toml",
            utf_16("title = [{ pitch = 9, length = 0.1, volume = 1 }]"),
        ),
    ];
    let pack = Pack::new("game", files, None);
    assert_eq!(pack.own_message("a", Language::Ru).as_deref(), Some("Да"));
    assert!(pack.sound("title").is_some());
}

#[test]
fn inspection_passes_licences_a_games_own_data_and_a_picture_that_an_svg_shows() {
    let found = inspected(&[
        ("fonts/OFL.txt", b""),
        ("music/LICENSE", b""),
        ("tables/prices.csv", b""),
        (
            "sprites/a.svg",
            &svg(r#"<image href="./photo.jpeg" width="9" height="9"/>"#),
        ),
        ("sprites/photo.jpeg", &png(1)),
    ]);
    assert_eq!(found, [""; 0]);
}

#[test]
fn a_looped_sound_comes_from_the_first_pack_that_has_its_file_or_its_recipe() {
    let files = [
        ("sounds.toml", &b"click = []\nwind = []"[..]),
        ("sounds/hum.toml", b""),
    ];
    let host = Pack::new("host", files, None);
    let game = Pack::new(
        "game",
        [("sounds.toml", &b"wind = []\nhum = []"[..])],
        Some(host),
    );
    let owner = |name| game.sound_track(name).unwrap().pack.owner.clone();
    assert_eq!(
        ["click", "wind", "hum"].map(owner),
        ["host", "game", "game"]
    );
}
