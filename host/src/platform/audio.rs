//! Feeds the mixer to SDL's audio device.

use sdl2::Sdl;
use sdl2::audio::{AudioCallback, AudioDevice, AudioSpecDesired};

use crate::audio::{self, Mixer};

/// 23 ms. Below 512 samples, some systems crackle.
const BUFFER_SAMPLES: u16 = 1024;

impl AudioCallback for Mixer {
    type Channel = i16;

    fn callback(&mut self, stereo: &mut [i16]) {
        self.mix(stereo);
    }
}

pub fn open(sdl: &Sdl) -> Result<AudioDevice<Mixer>, String> {
    let wanted = AudioSpecDesired {
        freq: Some(audio::RATE as i32),
        channels: Some(2),
        samples: Some(BUFFER_SAMPLES),
    };
    let device = sdl
        .audio()?
        .open_playback(None, &wanted, |_| Mixer::default())?;
    device.resume();
    Ok(device)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_device_gets_a_buffer_that_does_not_crackle() {
        sdl2::hint::set_with_priority("SDL_AUDIODRIVER", "dummy", &sdl2::hint::Hint::Override);
        let device = open(&sdl2::init().unwrap()).unwrap();
        assert!(device.spec().samples >= 512);
    }
}
