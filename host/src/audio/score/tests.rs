use super::*;

/// A bar takes two seconds.
fn score(head: &str, lines: &str) -> Result<Score> {
    let text = format!("tempo = 120\n{head}\n[parts.tune]\ninstrument = 'harp'\n{lines}");
    Score::parse(text.as_bytes())
}

/// Each note's start and length in seconds, and its key.
fn notes(head: &str, lines: &str) -> Vec<(f32, f32, i32)> {
    let notes = score(head, lines).unwrap().notes.into_iter();
    let key = |hertz: f32| (69.0 + 12.0 * (hertz / 440.0).log2()).round() as i32;
    let plain = |it: Note| {
        (
            it.start as f32 / RATE as f32,
            it.tone.seconds,
            key(it.tone.hertz),
        )
    };
    notes.map(plain).collect()
}

fn keys(head: &str, lines: &str) -> Vec<i32> {
    notes(head, lines).iter().map(|note| note.2).collect()
}

#[test]
fn a_bar_is_shared_evenly_and_a_note_is_held_across_bars() {
    assert_eq!(
        notes("", "play.all = 'c4 . f#4+bb4 - | - a4'"),
        [
            (0.0, 0.5, 60),
            (1.0, 2.0, 66),
            (1.0, 2.0, 70),
            (3.0, 1.0, 69)
        ]
    );
}

#[test]
fn degrees_follow_the_chords_from_the_lowest_note_up() {
    let chords = "chords.all = 'C Am7 | Gsus4'";
    assert_eq!(
        keys(chords, "lowest = 'g3'\nplay.all = '1 3 5 7'"),
        [60, 64, 64, 67, 55, 60, 62, 67]
    );
    assert_eq!(
        keys(chords, "lowest = 'e4'\nplay.all = '*'"),
        [72, 64, 67, 67, 72, 74]
    );
    assert_eq!(
        keys("chords.all = 'Dm'", "octave = -1\nplay.all = '8 10 12'"),
        [62, 65, 69]
    );
}

#[test]
fn a_section_takes_the_closest_line_and_a_short_line_repeats() {
    let head = "form = 'A1 A2 B'\nphrases.turn = 'e4 | f4'\nchords.B = 'C | C'";
    let lines = "play.all = 'c4'\nplay.A = 'd4'\nplay.A2 = 'turn'";
    assert_eq!(keys(head, lines), [62, 64, 65, 60, 60]);
    assert_eq!(score(head, lines).unwrap().length, 10 * u64::from(RATE));
}

#[test]
fn swing_delays_the_second_half_of_a_beat() {
    let swung = notes("swing = 0.7\nbeats = 1", "play.all = 'c4 c4'");
    assert_eq!(swung, [(0.0, 0.35, 60), (0.35, 0.15, 60)]);
}

#[test]
fn marks_and_the_beat_set_a_notes_strength() {
    let score = score("", "pan = 1\nplay.all = 'c4 c4 c4 . . . . . | c4! | c4?'").unwrap();
    let gains = Vec::from_iter(score.notes.iter().map(|it| it.tone.gain));
    let percent = |gain: &Frame| (100.0 * gain.right / gains[0].right).round();
    assert_eq!(
        Vec::from_iter(gains.iter().map(percent)),
        [100.0, 78.0, 90.0, 135.0, 50.0]
    );
    assert_eq!(gains[0].left, 0.0);
}

#[test]
fn a_score_reads_the_same_as_people_save_it() {
    let clean =
        "form = 'A'\nchords.A = 'Bb|F'\n[parts.x]\ninstrument = 'harp'\nplay.A = 'bb4 1|c#5'";
    let messy = "\u{feff}form = ' a '\r\n\r\nchords.a = '| bb | f |'\r\n[parts.x]\r\n\
                 instrument = 'Harp'\r\nplay.A = \'\'\'\r\nB♭4\t1\r\n\r\nC♯5 |\r\n\'\'\'\r\n";
    let [clean, messy] = [clean, messy].map(|it| Score::parse(it.as_bytes()).unwrap().notes);
    assert_eq!(clean, messy);
}

#[test]
fn a_mistake_is_named_with_its_place() {
    for (head, lines, message) in [
        (
            "",
            "play.all = 'c4 | h4'",
            r#"section "all", part "tune": bar 2: "h4" is not a note"#,
        ),
        ("", "play.all = '1'", r#""1" needs the section's chords"#),
        (
            "chords.all = 'C'",
            "play.all = '2'",
            r#""2" is none of 1, 3"#,
        ),
        (
            "chords.all = 'Cx'",
            "play.all = '1'",
            r#"chords: "cx" is not a chord"#,
        ),
        (
            "chords.all = 'C|F|G'",
            "play.all = '1|1'",
            "its 2 bars do not go evenly into the section's 3",
        ),
        (
            "form = 'A'",
            "play.B = 'c4'",
            r#"parts.tune.play: the form has no section "b""#,
        ),
        (
            "form = 'A B'",
            "play.A = 'c4'",
            r#"section "b", no part plays in it"#,
        ),
        (
            "form = 'A'",
            "play.A = 'c4'\nplay.a = 'd4'",
            "is there twice",
        ),
        ("", "play.all = '.'", "has no notes"),
        ("", "play.all = ''", "the line is empty"),
        (
            "beats = nan",
            "play.all = 'c4'",
            "beats must be from 1 to 16",
        ),
        (
            "tempi = 1",
            "play.all = 'c4'",
            r#"line 2: unknown key "tempi"; the nearest is "tempo""#,
        ),
    ] {
        let error = score(head, lines).err().unwrap();
        assert!(error.contains(message), "{error}");
    }
}

#[test]
fn a_short_file_cannot_ask_for_endless_work() {
    let form = format!("form = '{}'", "a ".repeat(20_000));
    for (step, message) in [("c4 ", "a score 100000"), (". ", "over 4 MiB")] {
        let error = score(&form, &format!("play.a = '{}'", step.repeat(20_000)));
        assert!(error.err().unwrap().contains(message));
    }
}
