//! The trial that reads every asset, and looks for each that the game names in play.

use igroteka_sdk::canvas::{Figure, Sprite};
use igroteka_sdk::tr;
use igroteka_sdk::wire::Effect;

use super::tested_game::{Appearance, TestedGame};
use crate::Result;
use crate::assets::studio::{Job, Survey};
use crate::assets::{Kind, Pack};
use crate::language::Language;
use crate::render::Rasteriser;

const MOST_LISTED: usize = 8;

/// Has the pack look up each asset in the effects and the picture. The pack notes the missing ones
/// for [`verdict`].
pub fn ask_for(effects: &[Effect], appearance: Option<&Appearance>, pack: &Pack) -> Result<()> {
    if effects.is_empty() && appearance.is_none() {
        return Ok(());
    }
    let mut survey = Survey::default();
    for effect in effects {
        match effect {
            Effect::Sound { name, .. } => survey.sounds.push(name.clone()),
            Effect::Notice(words) => survey.words.push(words.clone()),
            _ => {}
        }
    }
    if let Some(appearance) = appearance {
        survey.picture.clone_from(&appearance.picture);
        survey.words.extend(appearance.summary.clone());
    }
    pack.in_studio::<()>(Job::Survey(survey));
    pack.take_fault().map_or(Ok(()), Err)
}

pub fn verdict(tested: &TestedGame) -> Result<()> {
    let (pack, language) = (&*tested.plugin.pack, Language::En);
    for path in pack.paths() {
        pack.in_studio::<()>(Job::Inspect(path.to_owned()));
        if let Some(name) = Kind::Sprite.name_in(path) {
            Rasteriser { pack, language }.stamp(&Figure::Sprite(Sprite::new(name)), 1.0);
        }
    }
    pack.take_fault().map_or(Ok(()), Err)?;
    let mut complaints = tested.environment.plugins.pack.take_complaints();
    complaints.append(&mut pack.take_complaints());
    let listed = Vec::from_iter(complaints.iter().take(MOST_LISTED).map(String::as_str));
    match complaints.len() - listed.len() {
        _ if listed.is_empty() => Ok(()),
        0 => Err(listed.join("; ").into()),
        more => Err(tr("and-more")
            .with("list", listed.join("; "))
            .with("count", more)),
    }
}
