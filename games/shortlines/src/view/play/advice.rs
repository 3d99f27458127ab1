//! The line under the field: what is under the pointer, or else what most needs doing.

use igroteka_sdk::prelude::*;

use super::Play;
use super::bar::{self, BOTTOM, CORNER, Mode};
use super::outlook::Outlook;
use super::target::Target;
use crate::rules::{Aspect, Command, Kind, Railway};
use crate::view::style::{BODY, BRASS, CREAM, FADED_CREAM, THEME};
use crate::view::wording;

const MARGIN: f32 = 18.0;

pub fn draw(play: &Play, hovered: Option<Target>, outlook: Option<&Outlook>, canvas: &mut Canvas) {
    let railway = play.railway();
    let told = outlook.and_then(|outlook| outlook.words(railway));
    let (words, colour) = match (told.or_else(|| caption(railway, hovered?)), play.mode) {
        (Some(caption), _) => (caption, CREAM),
        (None, Mode::Build) => (tr("advice-build"), FADED_CREAM),
        (None, Mode::Demolish) => (tr("advice-demolish"), FADED_CREAM),
        (None, Mode::Dispatch) => match duty(railway) {
            Some(duty) => (duty, BRASS),
            None if play.pace.steps() == 0 => {
                (tr("advice-halted").with("key", Key::SPACE.legend()), BRASS)
            }
            None => (tr("advice-dispatch"), FADED_CREAM),
        },
    };
    let room = line(play);
    let line = THEME.write(canvas, words, room.at_left(0.0), BODY);
    line.colour(colour).align(Align::Left).fit(room.width);
}

/// The part of the lower strip that is free for words.
pub fn line(play: &Play) -> Rect {
    let is_shared = play.mode == Mode::Build || bar::emergency_stop(play.railway()).is_some();
    let width = if is_shared { CORNER.x } else { BOTTOM.width };
    Rect { width, ..BOTTOM }.inset(MARGIN)
}

/// For what has no outlook to tell of.
fn caption(railway: &Railway, target: Target) -> Option<Words> {
    Some(match target {
        Target::Switch(cell) => {
            let refusal = railway.check(&Command::Throw(cell)).err();
            refusal.map_or(tr("caption-switch"), wording::refusal)
        }
        Target::Signal(post) => match railway.signals().get(&post)? {
            Aspect::Red => tr("caption-red-signal"),
            Aspect::Green => tr("caption-green-signal"),
        },
        Target::Master(station) => {
            let is_needed = !railway.damage().is_empty();
            let words = if is_needed {
                tr("caption-call")
            } else {
                tr("caption-idle")
            };
            words.with("station", wording::station(station))
        }
        Target::Flag(..) | Target::Train(_) => return None,
    })
}

/// The most pressing thing that a player might not know how to deal with.
fn duty(railway: &Railway) -> Option<Words> {
    let running = railway.trains().iter().map(|train| train.consist);
    let mut waiting = railway.stations().iter().flat_map(|station| &station.queue);
    let is_running = |kind| running.clone().any(|consist| consist.kind == kind);
    let is_damaged = !railway.damage().is_empty();
    let is_cut_off = |station: &&_| !railway.track().goes_on(railway.site(station).end());

    if bar::emergency_stop(railway).is_some() {
        Some(tr("advice-danger").with("key", Key::S.legend()))
    } else if running
        .clone()
        .any(|it| it.kind == Kind::Special && !it.interrupted)
    {
        Some(tr("advice-special"))
    } else if is_running(Kind::Repair) {
        Some(tr(if is_damaged {
            "advice-steer-repair"
        } else {
            "advice-repair-home"
        }))
    } else if waiting.any(|it| it.consist.kind == Kind::Repair) {
        Some(tr("advice-send-repair"))
    } else if is_damaged {
        Some(tr("advice-damage"))
    } else {
        let station = railway.stations().iter().find(is_cut_off)?;
        Some(tr("advice-connect").with("station", wording::station(station.colour)))
    }
}
