//! The trial that reads every asset, and looks for each that the game names in play.

use igroteka_sdk::canvas::Figure;
use igroteka_sdk::wire::{self, Draw, Effect};
use igroteka_sdk::{Words, tr};

use super::subject::{Appearance, Subject};
use crate::Result;
use crate::assets::Pack;
use crate::language::Language;

const MOST_LISTED: usize = 8;

/// A pack remembers what it was asked for and lacks.
pub fn ask_for(effects: &[Effect], appearance: Option<&Appearance>, pack: &Pack) {
    effects
        .iter()
        .for_each(|effect| ask_for_effect(effect, pack));
    if let Some(appearance) = appearance {
        ask_for_picture(&appearance.picture, pack);
        appearance
            .summary
            .iter()
            .for_each(|it| ask_for_words(it, pack));
    }
}

pub fn verdict(subject: &Subject) -> Result<()> {
    subject.plugin.pack.parse_everything();
    let mut complaints = subject.environment.plugins.pack.complaints();
    complaints.append(&mut subject.plugin.pack.complaints());
    let listed = Vec::from_iter(complaints.iter().take(MOST_LISTED).map(String::as_str));
    match complaints.len() - listed.len() {
        _ if listed.is_empty() => Ok(()),
        0 => Err(listed.join("; ").into()),
        more => Err(tr("and-more")
            .with("list", listed.join("; "))
            .with("count", more)),
    }
}

fn ask_for_effect(effect: &Effect, pack: &Pack) {
    match effect {
        Effect::Sound { name, .. } => _ = pack.sound(name),
        Effect::Notice(words) => ask_for_words(words, pack),
        _ => {}
    }
}

fn ask_for_picture(picture: &[Draw], pack: &Pack) {
    for draw in picture {
        match draw {
            Draw::Figure(_, Figure::Sprite(sprite)) => _ = pack.sprite(&sprite.name),
            Draw::Figure(_, Figure::Text(text)) => ask_for_words(&text.words, pack),
            Draw::Figure(_, Figure::Layer(it)) => ask_for_picture(&wire::decode(&it.content), pack),
            Draw::Widget { label, .. } => ask_for_words(label, pack),
            _ => {}
        }
    }
}

/// Every language falls back on English, so a message must be there.
fn ask_for_words(words: &Words, pack: &Pack) {
    pack.say(words, Language::En);
}
