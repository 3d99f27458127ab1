//! What the player is told in passing: notices that fade, sounds, and lines for the terminal.

use std::collections::VecDeque;
use std::sync::Arc;

use igroteka_sdk::wire::Effect;
use igroteka_sdk::{TICKS_PER_SECOND, Words};

use crate::assets::{Cue, Pack};
use crate::language::Language;
use crate::terminal;

const MOST_NOTICES: usize = 2;

pub struct Feedback {
    host_pack: Arc<Pack>,
    /// The newest first.
    notices: VecDeque<Notice>,
    sounds: Vec<Cue>,
    unprinted: Vec<Words>,
    /// The problems that [`warn_once`](Self::warn_once) has already reported.
    reported: Vec<Words>,
}

pub struct Notice {
    /// The assets that translate the words.
    pack: Arc<Pack>,
    words: Words,
    /// Ticks since it appeared.
    pub age: u32,
    /// How many ticks it stays.
    pub life: u32,
}

impl Notice {
    const LIFE: u32 = 4 * TICKS_PER_SECOND;
    const BRIEF_LIFE: u32 = 3 * TICKS_PER_SECOND / 2;

    pub fn text(&self, language: Language) -> String {
        self.pack.say(&self.words, language)
    }
}

impl Feedback {
    pub fn new(host_pack: &Arc<Pack>) -> Self {
        Self {
            host_pack: Arc::clone(host_pack),
            notices: VecDeque::new(),
            sounds: Vec::new(),
            unprinted: Vec::new(),
            reported: Vec::new(),
        }
    }

    /// Shows one of the host's own messages.
    pub fn notice(&mut self, words: Words) {
        self.notice_from(&Arc::clone(&self.host_pack), words);
    }

    /// Confirms what the player has just done. The notice goes sooner, since it covers the game.
    pub fn confirm(&mut self, words: Words) {
        self.notice(words);
        self.notices[0].life = Notice::BRIEF_LIFE;
    }

    pub fn notice_from(&mut self, pack: &Arc<Pack>, words: Words) {
        self.notices.retain(|notice| notice.words != words);
        let pack = Arc::clone(pack);
        self.notices.push_front(Notice {
            pack,
            words,
            age: 0,
            life: Notice::LIFE,
        });
        self.notices.truncate(MOST_NOTICES);
    }

    /// Tells the player and the terminal of a problem that does not stop play.
    pub fn warn(&mut self, problem: Words) {
        self.log(problem.clone());
        self.notice(problem);
    }

    /// Warns of a problem only the first time that it is met.
    pub fn warn_once(&mut self, problem: Words) {
        if !self.reported.contains(&problem) {
            self.reported.push(problem.clone());
            self.warn(problem);
        }
    }

    /// Queues a line for the terminal, with no notice on screen.
    pub fn log(&mut self, problem: Words) {
        self.unprinted.push(problem);
    }

    /// Plays one of the host's own sounds.
    pub fn sound(&mut self, name: &str) {
        self.sound_at_pitch(name, 1.0);
    }

    pub fn sound_at_pitch(&mut self, name: &str, pitch: f32) {
        let (pack, name) = (Arc::clone(&self.host_pack), name.to_owned());
        self.sounds.push(Cue {
            pack,
            name,
            pitch,
            at: None,
        });
    }

    /// Plays the sounds among a game's effects.
    pub fn sounds_from(&mut self, pack: &Arc<Pack>, effects: &[Effect]) {
        let mut source = None;
        for effect in effects {
            match effect {
                Effect::SoundFrom(point) => source = Some(*point),
                Effect::Sound { name, pitch } => self.sounds.push(Cue {
                    pack: Arc::clone(pack),
                    name: name.clone(),
                    pitch: *pitch,
                    at: source.take(),
                }),
                _ => {}
            }
        }
    }

    pub fn notices(&self) -> impl Iterator<Item = &Notice> {
        self.notices.iter()
    }

    pub fn clear_notices(&mut self) {
        self.notices.clear();
    }

    pub fn age_notices(&mut self) {
        self.notices.iter_mut().for_each(|notice| notice.age += 1);
        self.notices.retain(|notice| notice.age < notice.life);
    }

    pub fn take_sounds(&mut self) -> Vec<Cue> {
        std::mem::take(&mut self.sounds)
    }

    pub fn print_log(&mut self, language: Language) {
        for problem in self.unprinted.drain(..) {
            terminal::complain(self.host_pack.say(&problem, language));
        }
    }
}
