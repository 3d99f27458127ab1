//! The line under the field: what is under the pointer, or else what most needs doing.

use igroteka_sdk::prelude::*;

use super::bar::{BOTTOM, CORNER, Mode};
use super::outlook::Outlook;
use super::target::Target;
use super::{Play, goals, timetable};
use crate::rules::{Aspect, Command, Kind, Railway, Threat};
use crate::view::style::{BODY, BRASS, CREAM, FADED_CREAM, INK, THEME};
use crate::view::wording;

const MARGIN: f32 = 18.0;
/// Where advice goes while the timetable or an alarm takes up the lower strip. It fits between the
/// stations.
pub const OVER_STRIP: Rect = Rect::around(BOTTOM.at_top(-MARGIN), vec2(900.0, MARGIN));

pub fn draw(play: &Play, hovered: Option<Target>, outlook: Option<&Outlook>, canvas: &mut Canvas) {
    let (railway, room) = (play.railway(), line(play));
    let told = outlook.and_then(|outlook| outlook.words(railway));
    let told = told.or_else(|| caption(play, hovered?));
    if play.shows_timetable_now() {
        timetable::draw(railway, room, play.cursor.at, canvas);
        if let Some(words) = told.or_else(|| emergency(play)) {
            let words = THEME.write(canvas, words, OVER_STRIP.centre(), BODY - 1.0);
            words
                .fit(OVER_STRIP.width)
                .colour(INK)
                .plate(CREAM)
                .opacity(0.92);
        }
        return;
    }
    let (words, colour) = match (told, emergency(play), play.mode) {
        (Some(caption), ..) => (caption, CREAM),
        (None, Some(emergency), _) => (emergency, BRASS),
        (None, None, Mode::Dispatch) => match next_task(play) {
            Some(task) => (task, BRASS),
            None => (tr("advice-dispatch"), FADED_CREAM),
        },
        (None, None, Mode::Build) => match railway.pieces_left() {
            Some(left) => (tr("advice-build-few").with("left", left), BRASS),
            None => (tr("advice-build"), FADED_CREAM),
        },
        (None, None, Mode::Demolish) => (tr("advice-demolish"), FADED_CREAM),
        (None, None, Mode::Signal) => {
            let words = tr("advice-signal").with("left", railway.signals_left());
            (words, FADED_CREAM)
        }
    };
    let line = THEME.write(canvas, words, room.at_left(0.0), BODY);
    line.colour(colour).align(Align::Left).fit(room.width);
}

/// The part of the lower strip that is free for words.
pub fn line(play: &Play) -> Rect {
    let is_shared = !play.corner().is_empty();
    let width = if is_shared { CORNER.x } else { BOTTOM.width };
    Rect { width, ..BOTTOM }.inset(MARGIN)
}

/// The caption for a target that has no [`Outlook`] to describe.
fn caption(play: &Play, target: Target) -> Option<Words> {
    let railway = play.railway();
    Some(match target {
        Target::Switch(cell) => {
            let refusal = railway.check(&Command::Throw(cell)).err();
            refusal.map_or(tr("caption-switch"), wording::refusal)
        }
        Target::Signal(post) => match railway.signals().get(&post)? {
            _ if play.mode == Mode::Demolish && railway.is_placed(post) => tr("caption-own-signal"),
            Aspect::Red => tr("caption-red-signal"),
            Aspect::Green => tr("caption-green-signal"),
        },
        Target::Master(station) => {
            let words = match railway.reaches_damage(railway.station(station)?) {
                true => tr("caption-call"),
                false => tr("caption-idle"),
            };
            words.with("station", wording::station(station))
        }
        Target::Flag(..) | Target::Train(_) => return None,
    })
}

fn emergency(play: &Play) -> Option<Words> {
    if play.alarm.rescue(play.railway()).is_none() {
        return play.alarm.dangers().first().map(|_| tr("advice-no-rescue"));
    }
    let words = match play.alarm.dangers().first().map(|danger| danger.threat) {
        Some(Threat::Train(_)) => tr("advice-collision"),
        Some(Threat::Damage(_)) | None => tr("advice-danger"),
    };
    Some(words.with("key", Key::S.legend()))
}

/// The most pressing thing that a player might not know how to deal with.
fn next_task(play: &Play) -> Option<Words> {
    let railway = play.railway();
    let mut running = railway.trains().iter().map(|train| train.consist);
    let is_cut_off = |station: &&_| !railway.track().goes_on(railway.site(station).end());

    if !play.alarm.forecast().is_empty() && play.goals == goals::Card::Hidden {
        Some(tr("advice-plan"))
    } else if running.any(|it| it.kind == Kind::Special && !it.interrupted) {
        Some(tr("advice-special"))
    } else if is_standoff(railway) {
        Some(tr("advice-standoff"))
    } else if let Some(repair) = repair(railway) {
        Some(repair)
    } else if let Some(line) = play.missing_line() {
        let words = tr("advice-no-route").with("from", wording::station(line.from));
        Some(words.with("to", wording::station(line.to)))
    } else if let Some(rush) = railway.rushes().next() {
        Some(wording::rush(railway, rush))
    } else if play.pace.steps() == 0 {
        Some(tr("advice-halted").with("key", Key::SPACE.legend()))
    } else {
        let station = railway.stations().iter().find(is_cut_off)?;
        Some(tr("advice-connect").with("station", wording::station(station.colour)))
    }
}

/// The next step in mending the track.
fn repair(railway: &Railway) -> Option<Words> {
    let mut running = railway.trains().iter().map(|train| train.consist);
    let is_out = running.any(|consist| consist.kind == Kind::Repair);
    let is_ready = railway.stations().iter().any(|station| {
        (station.queue.iter()).any(|it| it.consist.kind == Kind::Repair)
            && (railway.damage().is_empty() || railway.reaches_damage(station))
    });
    Some(match railway.damage().is_empty() {
        true if is_out => tr("advice-repair-home"),
        true if is_ready => tr("advice-spare-repair"),
        true => return None,
        false if is_out => tr("advice-steer-repair"),
        false if is_ready => tr("advice-send-repair"),
        false => match railway.depot() {
            Some(depot) => tr("advice-damage").with("station", wording::station(depot.colour)),
            None => tr("advice-damage-cut-off"),
        },
    })
}

/// Whether two trains stand nose to nose, with no switch between them.
fn is_standoff(railway: &Railway) -> bool {
    let standing = || railway.trains().iter().filter(|train| train.stands());
    standing().any(|train| {
        let ahead = railway.course_ahead(train).legs.into_iter();
        let mut plain = ahead.take_while(|leg| railway.plan().section(leg.rail).is_some());
        plain.any(|leg| standing().any(|other| other.head_leg() == leg.reversed()))
    })
}
