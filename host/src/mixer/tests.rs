//! What comes out of the mixer, with no device.

use igroteka_sdk::wire::{Ambience, Audio};
use igroteka_sdk::{Vec2, vec2};

use super::*;
use crate::assets::Pack;
use crate::audio::RATE;
use crate::background::wait_for;

/// A recording at 8 kHz, with every sample at one level.
fn steady(level: f32, frames: usize) -> Vec<u8> {
    crate::audio::wav(3, [1, 32], &level.to_le_bytes().repeat(frames))
}

fn files() -> Vec<(String, Vec<u8>)> {
    let loud = (0..100).map(|it| (format!("sounds/loud-{it}.wav"), steady(1.0, 2000)));
    let others = [
        ("sounds/soft.wav", steady(0.01, 2000)),
        ("sounds/long.wav", steady(0.5, 88_000)),
        ("music/high.wav", steady(0.8, 1000)),
        ("music/low.wav", steady(-0.8, 1000)),
        ("music/spoilt.ogg", b"OggS".to_vec()),
    ];
    loud.chain(others.map(|(path, it)| (path.to_owned(), it)))
        .collect()
}

struct Rig {
    mixer: Mixer,
    output: Output,
    pack: Arc<Pack>,
    /// All that has come out.
    heard: Vec<[i16; 2]>,
}

impl Rig {
    fn new(effects: f32, music: f32) -> Self {
        Self::with(Pack::new("game", files(), None), effects, music)
    }

    fn with(pack: Arc<Pack>, effects: f32, music: f32) -> Self {
        let (mut mixer, output) = Mixer::new();
        mixer.set_volumes(effects, music);
        pack.hush();
        let heard = Vec::new();
        let mut rig = Self {
            mixer,
            output,
            pack,
            heard,
        };
        rig.listen(0.1);
        rig
    }

    fn play(&mut self, name: &str, pitch: f32, at: Option<Vec2>) {
        let (pack, name) = (Arc::clone(&self.pack), name.to_owned());
        self.mixer.play(&Cue {
            pack,
            name,
            pitch,
            at,
        });
    }

    fn declare(&mut self, audio: &[Audio]) {
        self.mixer
            .follow(&Soundtrack::of(&self.pack, &Vec::from_iter(audio)));
    }

    fn listen(&mut self, seconds: f32) -> &[[i16; 2]] {
        let start = self.heard.len();
        self.heard
            .resize(start + (seconds * RATE as f32) as usize, [0; 2]);
        self.output.fill(self.heard[start..].as_flattened_mut());
        &self.heard[start..]
    }

    /// Listens until a frame comes out with these percentages of the full scale.
    #[track_caller]
    fn await_level(&mut self, wanted: [i32; 2]) {
        let rig = Mutex::new(self);
        let is_there = || {
            let last = *locked(&rig).listen(0.005).last().unwrap();
            last.map(|it| (f32::from(it) / 327.67).round() as i32) == wanted
        };
        assert!(
            wait_for(Duration::from_secs(30), is_there),
            "{:?}",
            locked(&rig).heard.last()
        );
    }

    /// The greatest step from one sample to the next.
    fn steepest(&self) -> u16 {
        let steps = self.heard.windows(2).map(|it| (it[0][0], it[1][0]));
        steps.map(|(from, to)| from.abs_diff(to)).max().unwrap()
    }
}

fn music(name: &str) -> Audio {
    Audio::Music(name.to_owned())
}

fn peak(frames: &[[i16; 2]]) -> u16 {
    frames
        .as_flattened()
        .iter()
        .map(|it| it.unsigned_abs())
        .max()
        .unwrap()
}

#[test]
fn a_hundred_loud_sounds_over_loud_loops_and_music_do_not_clip() {
    let mut rig = Rig::new(1.0, 1.0);
    let looped = |number| Ambience {
        name: format!("loud-{number}"),
        level: 9.0,
        pitch: 1.0,
        at: None,
    };
    let loops = (0..100).map(|number| Audio::Ambience(looped(number)));
    rig.declare(&Vec::from_iter(loops.chain([music("high")])));
    rig.await_level([26, 26]);
    assert_eq!(rig.mixer.streams.len(), 9);
    (0..100).for_each(|it| rig.play(&format!("loud-{it}"), 1.0, None));
    assert!((31_000..32_200).contains(&peak(rig.listen(0.2))));
}

#[test]
fn one_sound_piles_up_only_four_times() {
    let level = |times| {
        let mut rig = Rig::new(1.0, 1.0);
        (0..times).for_each(|_| rig.play("soft", 1.0, None));
        rig.listen(0.1)[2000][0]
    };
    assert_eq!([3, 4, 50].map(level), [884, 1179, 1179]);
}

#[test]
fn each_volume_is_its_own_and_none_is_silence() {
    let mut rig = Rig::new(0.0, 0.5);
    rig.play("loud-1", 1.0, None);
    assert_eq!(peak(rig.listen(0.1)), 0);
    rig.declare(&[music("high")]);
    rig.await_level([5, 5]);

    let mut rig = Rig::new(0.5, 0.0);
    rig.declare(&[music("high")]);
    rig.play("loud-1", 1.0, None);
    rig.await_level([18, 18]);
    assert!(
        rig.mixer.streams.is_empty(),
        "silent music is not even decoded"
    );
}

#[test]
fn an_octave_up_is_half_as_long_and_repeats_differ_a_little() {
    let length = |_| {
        let mut rig = Rig::new(1.0, 1.0);
        rig.play("soft", 2.0, None);
        rig.listen(0.3).iter().filter(|it| it[0] != 0).count()
    };
    let lengths = Vec::from_iter((0..20).map(length));
    assert!(
        lengths.iter().all(|it| (5340..5700).contains(it)),
        "{lengths:?}"
    );
    assert!(lengths.iter().any(|it| *it != lengths[0]));
}

#[test]
fn a_sound_comes_from_its_side_of_the_canvas_and_nonsense_from_the_middle() {
    let sides = |x, pitch| {
        let mut rig = Rig::new(1.0, 1.0);
        rig.play("soft", pitch, Some(vec2(x, 0.0)));
        rig.listen(0.05)[1000]
    };
    assert_eq!([sides(0.0, 1.0), sides(1e9, 1.0)], [[384, 161], [161, 384]]);
    assert_eq!(
        [sides(640.0, 1.0), sides(f32::NAN, f32::NAN)],
        [[294, 294]; 2]
    );
}

#[test]
fn a_long_sound_is_streamed_to_its_end() {
    let mut rig = Rig::new(1.0, 1.0);
    assert!(matches!(rig.pack.sound("long"), Some(Clip::Streamed)));
    rig.play("long", 4.0, None);
    rig.await_level([45, 45]);
    let has_ended = |rig: &Mutex<Rig>| {
        let mut rig = locked(rig);
        rig.listen(0.05);
        rig.mixer.effects.track.num_sounds() == 0
    };
    let rig = Mutex::new(rig);
    assert!(wait_for(Duration::from_secs(30), || has_ended(&rig)));
    let frames = locked(&rig).heard.iter().filter(|it| it[0] > 7000).count();
    assert!(frames.abs_diff(11 * 44_100 / 4) < 500, "{frames}");
}

#[test]
fn music_fades_in_across_and_out_with_no_click_whoever_decodes_it() {
    let host = Pack::of_host();
    for pack in [
        Pack::new("game", files(), None),
        Pack::foreign("game", files().into_iter(), &host),
    ] {
        let mut rig = Rig::with(pack, 1.0, 1.0);
        rig.declare(&[music("high")]);
        rig.await_level([20, 20]);
        rig.declare(&[music("high"), music("low")]);
        rig.await_level([-20, -20]);
        let mut paused = Soundtrack::of(&rig.pack, &[&music("low")]);
        paused.lower_music();
        rig.mixer.follow(&paused);
        rig.await_level([-7, -7]);
        rig.declare(&[]);
        rig.await_level([0, 0]);
        assert!(rig.steepest() <= 2, "{}", rig.steepest());
        rig.listen(0.4);
        assert_eq!(peak(rig.listen(0.1)), 0);
        assert!(rig.pack.take_complaints().is_empty());
    }
}

#[test]
fn a_piece_that_cannot_be_played_or_lacks_a_layer_is_complained_of() {
    let host = Pack::of_host();
    for pack in [
        Pack::new("game", files(), None),
        Pack::foreign("game", files().into_iter(), &host),
    ] {
        let mut rig = Rig::with(pack, 1.0, 1.0);
        let layer = Audio::Layer {
            name: "drums".to_owned(),
            level: 1.0,
        };
        for (piece, complaint) in [
            ("spoilt", "music/spoilt.ogg: it cannot be decoded"),
            ("low", "music/low.wav: it has no layer drums"),
        ] {
            rig.declare(&[music(piece), layer.clone()]);
            let is_told = || {
                rig.pack
                    .take_complaints()
                    .iter()
                    .any(|it| it.starts_with(complaint))
            };
            assert!(wait_for(Duration::from_secs(30), is_told), "{piece}");
        }
    }
}
