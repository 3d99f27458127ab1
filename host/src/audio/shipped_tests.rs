//! Our own music and effects, measured as they are played. With `IGROTEKA_AUDIO_DIR` naming a
//! folder, each is also written there as a WAV file, and a score's notes as a table, to look at.

use std::path::{Path, PathBuf};
use std::{env, fs};

use ebur128::{EbuR128, Mode};

use super::score::Score;
use super::*;

const OWNERS: [&str; 5] = ["host", "zuma", "tower-defence", "shortlines", "ecosystem"];
/// In LUFS, before the mixer. Every piece is within half the spread of it, with its layers and without.
const PIECES: f64 = -20.0;
const SPREAD: f64 = 2.0;
/// In decibels: how much more the mixer turns the music down than the effects.
const MUSIC_BUS: f64 = 11.1;

fn folder(owner: &str) -> PathBuf {
    Path::new(env!("CARGO_MANIFEST_DIR"))
        .join("../assets")
        .join(owner)
}

fn scores(owner: &str, kind: &str) -> Vec<(String, Vec<u8>)> {
    let entries = fs::read_dir(folder(owner).join(kind)).into_iter().flatten();
    let read = |path: PathBuf| {
        let name = path.file_stem().unwrap().display();
        (format!("{owner}-{name}"), fs::read(&path).unwrap())
    };
    entries.map(|entry| read(entry.unwrap().path())).collect()
}

/// A score once through and two seconds into its repeat, with every layer at a level.
fn perform(name: &str, file: &[u8], level: f32) -> Vec<Frame> {
    let score = Score::parse(file).unwrap();
    let layers = Layers::from_iter(score.layers.iter().map(|it| (it.clone(), level)));
    let source = Source {
        format: Format::Score,
        file,
        stems: Vec::new(),
        repeats: true,
    };
    let (mut stream, mut frames) = (Stream::open(&source).unwrap(), Vec::new());
    while frames.len() < score.length as usize + frames_in(2.0) {
        frames.extend(stream.next(&layers).unwrap().unwrap().frames.iter());
    }
    if let Some(folder) = env::var_os("IGROTEKA_AUDIO_DIR").map(PathBuf::from) {
        let row = |it: &score::Note| {
            let (tone, start) = (it.tone, it.start as f32 / RATE as f32);
            format!(
                "{start},{},{},{:?},{}\n",
                tone.seconds,
                tone.hertz,
                tone.instrument,
                it.layer.is_some()
            )
        };
        fs::write(
            folder.join(format!("{name}.csv")),
            String::from_iter(score.notes.iter().map(row)),
        )
        .unwrap();
        let samples = Vec::from_iter(interleaved(&frames).into_iter().flat_map(f32::to_le_bytes));
        let mut file = wav(3, [2, 32], &samples);
        file[24..32].copy_from_slice(&[RATE, 8 * RATE].map(u32::to_le_bytes).concat());
        fs::write(folder.join(format!("{name}-{level}.wav")), file).unwrap();
    }
    frames
}

fn interleaved(frames: &[Frame]) -> Vec<f32> {
    frames.iter().flat_map(|it| [it.left, it.right]).collect()
}

/// By EBU R 128.
fn loudness(frames: &[Frame]) -> f64 {
    let mut meter = EbuR128::new(2, RATE, Mode::I).unwrap();
    meter.add_frames_f32(&interleaved(frames)).unwrap();
    meter.loudness_global().unwrap()
}

/// How sharply the wave bends at most. A click is a far sharper bend than any note.
fn sharpest(frames: &[Frame]) -> f32 {
    let bends = frames
        .windows(3)
        .map(|it| (it[0].left - 2.0 * it[1].left + it[2].left).abs());
    bends.fold(0.0, f32::max)
}

#[test]
fn every_piece_lasts_a_minute_has_the_same_loudness_and_no_seam() {
    let (mut count, mut off) = (0, Vec::new());
    for (name, file) in OWNERS.into_iter().flat_map(|owner| scores(owner, "music")) {
        let score = Score::parse(&file).unwrap();
        assert!(score.length >= 60 * u64::from(RATE), "{name}");
        for level in [0.0, 1.0].into_iter().take(1 + score.layers.len()) {
            let frames = perform(&name, &file, level);
            let (lufs, seam) = (loudness(&frames), score.length as usize);
            let peak = interleaved(&frames)
                .into_iter()
                .map(f32::abs)
                .fold(0.0, f32::max);
            println!("{name}, layers at {level}: {lufs:.1} LUFS, peak {peak:.2}");
            off.extend(((lufs - PIECES).abs() > SPREAD / 2.0 || peak > 1.0).then(|| name.clone()));
            let around = &frames[seam - 1000..seam + 1000];
            assert!(
                sharpest(around) <= sharpest(&frames[..seam - 1000]),
                "{name} clicks"
            );
            assert!(sharpest(&around[990..1000]) > 0.0, "{name} has a gap");
        }
        count += 1;
    }
    assert_eq!((count, off), (1 + 5 + 3 * 3, Vec::new()));
}

#[test]
fn each_games_effects_are_at_least_6_lu_over_the_loudest_that_a_piece_may_be() {
    for owner in OWNERS {
        let recipes =
            Recipes::parse(&fs::read(folder(owner).join("sounds.toml")).unwrap()).unwrap();
        let mut frames = Vec::new();
        for name in recipes.names() {
            frames.extend(recipes.perform(name).unwrap().frames.iter());
            frames.resize(frames.len() + frames_in(0.2), Frame::ZERO);
        }
        let lead = loudness(&frames) + MUSIC_BUS - (PIECES + SPREAD / 2.0);
        println!("{owner}'s effects lead by {lead:.1} LU");
        assert!(lead >= 6.0, "{owner}: {lead}");
    }
}

#[test]
fn the_loops_lie_under_the_music_and_the_stings_over_it() {
    const LOOPS: [&str; 4] = ["rolling", "wheels", "water", "birds"];
    let mut off = Vec::new();
    for (name, file) in OWNERS.into_iter().flat_map(|owner| scores(owner, "sounds")) {
        let lufs = loudness(&perform(&name, &file, 0.0));
        println!("{name}: {lufs:.1} LUFS");
        let fits = match LOOPS.iter().any(|it| name.ends_with(it)) {
            true => (PIECES - 12.0..PIECES - 4.0).contains(&lufs),
            false => (6.0..16.0).contains(&(lufs + MUSIC_BUS - PIECES)),
        };
        off.extend((!fits).then_some(name));
    }
    assert_eq!(off, [""; 0]);
}
