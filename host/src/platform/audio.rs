//! Feeds the mixer to SDL's audio device.

use std::time::{Duration, Instant};

use sdl2::audio::{AudioCallback, AudioDevice, AudioSpecDesired, AudioStatus};
use sdl2::{AudioSubsystem, Sdl};

use crate::audio;
use crate::mixer::{Mixer, Output};

/// 23 ms. Below 512 samples, some systems crackle.
const BUFFER_SAMPLES: u16 = 1024;
const FIRST_RETRY: Duration = Duration::from_millis(250);
const LONGEST_RETRY: Duration = Duration::from_secs(16);

impl AudioCallback for Output {
    type Channel = i16;

    fn callback(&mut self, stereo: &mut [i16]) {
        self.fill(stereo);
    }
}

/// The audio device, which is opened again when it has gone and may have come back.
pub struct Speaker {
    /// While this lives, SDL tells of new devices.
    subsystem: Option<AudioSubsystem>,
    device: Option<(AudioDevice<Output>, Mixer)>,
    /// After a loss: when the last try was, and how long to wait for the next.
    retry: Option<(Instant, Duration)>,
}

impl Speaker {
    pub fn new(sdl: &Sdl) -> Self {
        let mut speaker = Self {
            subsystem: None,
            device: None,
            retry: None,
        };
        speaker.look_for_device(sdl);
        speaker
    }

    pub fn look_for_device(&mut self, sdl: &Sdl) {
        if self.device.is_none() {
            // A new start also reaches a sound server that has itself been restarted.
            self.subsystem = None;
            self.subsystem = sdl.audio().ok();
            self.device = self.subsystem.as_ref().and_then(|it| open(it).ok());
        }
    }

    /// Takes the news of a new device, which SDL also gives for those that it finds as it starts.
    pub fn try_new_device(&mut self) {
        if self.device.is_none() {
            self.device = self.subsystem.as_ref().and_then(|it| open(it).ok());
        }
    }

    /// `None` while there is no device. A loss is followed by tries at ever longer intervals.
    pub fn mixer(&mut self, sdl: &Sdl) -> Option<&mut Mixer> {
        if (self
            .device
            .take_if(|(it, _)| it.status() == AudioStatus::Stopped))
        .is_some()
        {
            self.retry = Some((Instant::now(), FIRST_RETRY));
        }
        if let Some((_, wait)) = self.retry.take_if(|(last, wait)| last.elapsed() > *wait) {
            self.look_for_device(sdl);
            let next = (Instant::now(), LONGEST_RETRY.min(2 * wait));
            self.retry = self.device.is_none().then_some(next);
        }
        self.device.as_mut().map(|(_, mixer)| mixer)
    }
}

fn open(audio: &AudioSubsystem) -> Result<(AudioDevice<Output>, Mixer), String> {
    let wanted = AudioSpecDesired {
        freq: Some(audio::RATE as i32),
        channels: Some(2),
        samples: Some(BUFFER_SAMPLES),
    };
    let (mixer, output) = Mixer::new();
    let device = audio.open_playback(None, &wanted, |_| output)?;
    device.resume();
    Ok((device, mixer))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_device_gets_a_buffer_that_does_not_crackle() {
        crate::platform::with_sdl(|sdl| {
            let (device, _) = open(&sdl.audio().unwrap()).unwrap();
            assert!(device.spec().samples >= 512);
        });
    }
}
