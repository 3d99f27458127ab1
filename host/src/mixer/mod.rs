//! Mixes the effects with the music and the ambient loops, for a device to play.

mod feeder;
mod limiter;
mod output;
mod soundtrack;
mod streaming_sound;
#[cfg(test)]
mod tests;

use std::sync::{Arc, Mutex};
use std::time::Duration;

use feeder::Feeders;
pub use feeder::serve;
use kira::sound::PlaybackState;
use kira::sound::static_sound::{StaticSoundData, StaticSoundHandle, StaticSoundSettings};
use kira::track::{TrackBuilder, TrackHandle};
use kira::{AudioManager, Decibels, Frame, Tween};
use limiter::Limiter;
use output::NoDeviceBackend;
pub use output::Output;
use rand::RngExt;
pub use soundtrack::Soundtrack;
use soundtrack::{MOST_LOOPS, Playback};
use streaming_sound::StreamingSound;

use crate::assets::{Clip, Cue, Track};
use crate::audio::{Layers, Sound};
use crate::background::locked;

const MOST_VOICES: usize = 24;
const MOST_OF_ONE_SOUND: usize = 4;
const MOST_LONG_SOUNDS: usize = 4;
/// The music and the loops, with as many again that are fading out.
const MOST_STREAMS: usize = 2 * (1 + MOST_LOOPS);
/// A short sound is detuned at random by up to this share, so that repeats do not sound mechanical.
const DETUNE: f32 = 0.03;
/// Each bus's gain, and its ceiling. Together the ceilings are under 1, so nothing clips. The music's
/// gain puts a recording of the usual loudness under the effects.
const EFFECTS: (f32, f32) = (0.9, 0.72);
const MUSIC: (f32, f32) = (0.25, 0.26);
const VOLUME_GLIDE: Duration = Duration::from_millis(40);

pub struct Mixer {
    effects: Bus,
    music: Bus,
    /// The short sounds that may still be playing.
    voices: Vec<(Arc<[Frame]>, StaticSoundHandle)>,
    streams: Vec<Streaming>,
    /// Dropping the manager would stop the buses.
    _manager: AudioManager<NoDeviceBackend>,
}

struct Bus {
    track: TrackHandle,
    feeders: Feeders,
    volume: f32,
}

/// A piece or a loop that has been started. One that has failed stays, so that it is not tried again.
struct Streaming {
    track: Track,
    handle: streaming_sound::Handle,
    layers: Arc<Mutex<Layers>>,
}

impl Mixer {
    /// The mixer is silent until [`set_volumes`](Self::set_volumes) is called.
    pub fn new() -> (Self, Output) {
        let (mut manager, output) = Output::with_manager();
        let mut bus = |(gain, ceiling), feeders| {
            let limiter = Box::new(Limiter::new(gain, ceiling));
            let track = TrackBuilder::new()
                .volume(Decibels::SILENCE)
                .with_built_effect(limiter);
            Bus {
                track: manager.add_sub_track(track).expect("a new mixer has room"),
                feeders: Feeders::at_most(feeders),
                volume: 0.0,
            }
        };
        let mixer = Self {
            effects: bus(EFFECTS, MOST_LONG_SOUNDS),
            music: bus(MUSIC, MOST_STREAMS),
            voices: Vec::new(),
            streams: Vec::new(),
            _manager: manager,
        };
        (mixer, output)
    }

    /// Takes the sliders' positions, from 0 to 1.
    pub fn set_volumes(&mut self, effects: f32, music: f32) {
        self.effects.set_volume(effects);
        self.music.set_volume(music);
    }

    /// Starts a sound, unless too many are playing: cutting another short would click.
    pub fn play(&mut self, cue: &Cue) {
        let playback = Playback::new(1.0, cue.pitch, cue.at);
        match cue.pack.sound(&cue.name) {
            Some(Clip::Short(sound) | Clip::Recipe { sound, .. }) => {
                self.play_short(sound, playback)
            }
            Some(Clip::Streamed) => {
                let (track, feeders) = (cue.pack.sound_track(&cue.name), &self.effects.feeders);
                if let Some(chunks) =
                    track.and_then(|it| feeders.start(&it, false, &Arc::default()))
                {
                    // A track that is full drops the sound.
                    let _ = self
                        .effects
                        .track
                        .play(StreamingSound::once(chunks, playback));
                }
            }
            None => {}
        }
    }

    fn play_short(&mut self, Sound { frames, rate }: Sound, playback: Playback) {
        (self.voices).retain(|(_, voice)| voice.state() != PlaybackState::Stopped);
        let same = self
            .voices
            .iter()
            .filter(|(it, _)| Arc::ptr_eq(it, &frames));
        if self.voices.len() >= MOST_VOICES
            || same.count() >= MOST_OF_ONE_SOUND
            || frames.is_empty()
        {
            return;
        }
        let pitch = playback.pitch * (1.0 + rand::rng().random_range(-DETUNE..DETUNE));
        let settings = StaticSoundSettings::new().playback_rate(f64::from(pitch));
        let voice = self.effects.track.play(StaticSoundData {
            sample_rate: rate,
            frames: Arc::clone(&frames),
            settings: settings.panning(playback.pan),
            slice: None,
        });
        self.voices.extend(voice.ok().map(|voice| (frames, voice)));
    }

    /// Fades to a soundtrack. A track that is already playing is not restarted.
    pub fn follow(&mut self, soundtrack: &Soundtrack) {
        let no_layers = Layers::new();
        let music = soundtrack
            .music
            .iter()
            .map(|it| (&it.track, it.playback, &it.layers));
        let loops = soundtrack
            .loops
            .iter()
            .map(|(track, it)| (track, *it, &no_layers));
        let mut before = std::mem::take(&mut self.streams);
        for (track, mut playback, layers) in music.chain(loops) {
            if self.music.volume == 0.0 {
                playback.level = 0.0;
            }
            match before.iter().position(|it| it.track == *track) {
                Some(place) => {
                    let stream = self.streams.push_mut(before.remove(place));
                    stream.handle.set(playback);
                    locked(&stream.layers).clone_from(layers);
                }
                None if playback.level > 0.0 => {
                    let started = self.music.start(track, playback, layers);
                    self.streams.extend(started);
                }
                None => {}
            }
        }
    }
}

impl Bus {
    /// Loudness is heard on a curve, so the gain is the square of the slider's position.
    fn set_volume(&mut self, volume: f32) {
        let volume = if volume > 0.0 { volume.min(1.0) } else { 0.0 };
        if std::mem::replace(&mut self.volume, volume) != volume {
            let gain = Decibels((40.0 * volume.log10()).max(Decibels::SILENCE.0));
            let glide = Tween {
                duration: VOLUME_GLIDE,
                ..Tween::default()
            };
            self.track.set_volume(gain, glide);
        }
    }

    fn start(&mut self, track: &Track, playback: Playback, layers: &Layers) -> Option<Streaming> {
        let layers = Arc::new(Mutex::new(layers.clone()));
        let (streaming_sound, handle) =
            StreamingSound::steered(self.feeders.start(track, true, &layers)?, playback);
        self.track.play(streaming_sound).ok()?;
        Some(Streaming {
            track: track.clone(),
            handle,
            layers,
        })
    }
}
