//! The music and loops for a frame: the game's own, or else the launcher's music.

use igroteka_sdk::wire::Audio;

use super::App;
use crate::mixer::Soundtrack;
use crate::render::Frame;
use crate::screens::SettingsScreen;

const LAUNCHERS_MUSIC: &str = "launcher";

impl App {
    pub fn soundtrack(&self, frame: &Frame) -> Soundtrack {
        let Some(pack) = self.instance().map(|it| it.pack()) else {
            let music = Audio::Music(LAUNCHERS_MUSIC.to_owned());
            return Soundtrack::of(&self.services.pack, &[&music]);
        };
        let mut soundtrack = Soundtrack::of(pack, &frame.audio(pack));
        let is_paused = !self.is_playing() && !self.stack.is_playing();
        if is_paused || self.hold.is_some() {
            soundtrack.silence_loops();
        }
        // The settings screen keeps the music at full level, so that the player can judge its
        // volume.
        if is_paused && self.screen_name() != SettingsScreen::NAME {
            soundtrack.lower_music();
        }
        soundtrack
    }
}
