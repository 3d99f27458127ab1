//! The mixer's output, from which the audio device's thread pulls samples.

use std::convert::Infallible;

use kira::backend::{Backend, Renderer};
use kira::{AudioManager, AudioManagerSettings};

use crate::audio::RATE;

pub struct Output {
    renderer: Renderer,
    samples: Vec<f32>,
}

/// A back end for `kira` that opens no device, and only hands the renderer over.
pub(super) struct NoDeviceBackend(Option<Renderer>);

impl Output {
    pub(super) fn with_manager() -> (AudioManager<NoDeviceBackend>, Self) {
        let Ok(mut manager) = AudioManager::<NoDeviceBackend>::new(AudioManagerSettings::default());
        let renderer = manager.backend_mut().0.take();
        let output = Self {
            renderer: renderer.expect("a new manager has started its back end"),
            samples: Vec::new(),
        };
        (manager, output)
    }

    /// Fills a buffer of left and right samples.
    pub fn fill(&mut self, stereo: &mut [i16]) {
        self.samples.resize(stereo.len(), 0.0);
        self.renderer.on_start_processing();
        self.renderer.process(&mut self.samples, 2);
        for (whole, sample) in stereo.iter_mut().zip(&self.samples) {
            *whole = (sample * f32::from(i16::MAX)) as i16;
        }
    }
}

impl Backend for NoDeviceBackend {
    type Settings = ();
    type Error = Infallible;

    fn setup((): (), _: usize) -> Result<(Self, u32), Infallible> {
        Ok((Self(None), RATE))
    }

    fn start(&mut self, renderer: Renderer) -> Result<(), Infallible> {
        self.0 = Some(renderer);
        Ok(())
    }
}
