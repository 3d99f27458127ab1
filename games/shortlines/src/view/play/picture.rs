//! The order in which a level is drawn.

use igroteka_sdk::prelude::*;

use super::bar::{self, Mode};
use super::hints::{self, Hint};
use super::outlook::Outlook;
use super::target::Target;
use super::{Play, advice, alarm, ending, goals, lessons, markers, signaller, timetable};
use crate::rules::{Danger, LESSONS, Stage, Threat};
use crate::view::scene;

/// What the pointer is on, and what a click there would lead to.
#[derive(Default)]
struct Hover {
    target: Option<Target>,
    outlook: Option<Outlook>,
    dangers: Vec<Danger>,
}

impl Hover {
    fn of(play: &Play) -> Self {
        let (railway, at, popup) = (play.railway(), play.cursor.at, play.popup.as_ref());
        let target = play.hovered();
        let outlook = target.and_then(|target| Outlook::of(play, target));
        let command = target.and_then(|target| play.click_on(target));
        let command = command.or_else(|| popup?.command_at(at));
        Self {
            target,
            outlook: outlook.or_else(|| popup?.outlook(railway, at)),
            dangers: command.map_or(Vec::new(), |it| railway.dangers_from(it)),
        }
    }

    fn warning(&self, play: &Play) -> Option<Words> {
        let would_send = matches!(self.target, Some(Target::Master(_) | Target::Flag(..)));
        let is_head_on = (self.outlook.as_ref()).is_some_and(|it| it.is_head_on(play.railway()));
        let act = match self.target {
            Some(Target::Signal(_)) => tr("act-signal"),
            Some(Target::Switch(_)) => tr("act-switch"),
            Some(Target::Master(_) | Target::Flag(..)) => tr("act-send"),
            Some(Target::Train(_)) | None => tr("act-order"),
        };
        match self.dangers.first().map(|danger| danger.threat) {
            _ if would_send && is_head_on => Some(tr("warning-head-on")),
            Some(Threat::Train(_)) => Some(tr("warning-collision").with("act", act)),
            Some(Threat::Damage(_)) => Some(tr("warning-damage").with("act", act)),
            None => None,
        }
    }
}

pub fn hint(play: &Play, profile: &Profile) -> Option<Hint> {
    match play.career.stage {
        Stage::Scenario(..LESSONS) => lessons::current(play),
        _ => hints::current(play.railway(), play.mode, profile),
    }
}

pub fn draw(play: &Play, canvas: &mut Canvas) {
    let railway = play.railway();
    if railway.outcome().is_some() {
        draw_field(play, &Hover::default(), None, canvas);
        bar::draw(&play.career, canvas);
        let presence = play.entrance.presence();
        return canvas.group(Vec2::ZERO, presence, |it| ending::draw(&play.career, it));
    }
    let (hover, hint) = (Hover::of(play), hint(play, &canvas.profile()));
    draw_field(play, &hover, hint.as_ref(), canvas);
    play.alarm.draw_frame(canvas);
    bar::draw(&play.career, canvas);
    let goals = match bar::GOALS_BUTTON.contains(play.cursor.at) {
        true => 1.0,
        false => play.goals.presence(),
    };
    if goals > 0.0 {
        let offset = Vec2::Y * hint.as_ref().map_or(0.0, Hint::room_under_strip);
        canvas.group(offset, goals, |it| {
            let card = goals::draw_card(&play.career, bar::FIELD.y, it);
            // A lesson's hand would lie on the note, and already says what to click.
            if railway.figures().scenario.is_some()
                && !hint.as_ref().is_some_and(Hint::points_into_field)
            {
                goals::draw_closing_note(card, it);
            }
        });
    }
    match hint {
        Some(hint) if play.shows_timetable_now() => {
            timetable::draw(railway, advice::line(play), play.cursor.at, canvas);
            hint.draw(advice::OVER_STRIP, &play.cursor, canvas);
        }
        Some(hint) if !play.alarm.dangers().is_empty() => {
            advice::draw(play, None, None, canvas);
            hint.draw(advice::OVER_STRIP, &play.cursor, canvas);
        }
        Some(hint) => hint.draw(advice::line(play), &play.cursor, canvas),
        None => advice::draw(play, hover.target, hover.outlook.as_ref(), canvas),
    }
    if let Some(popup) = &play.popup {
        popup.draw(railway, canvas);
    }
    if let Some(warning) = hover.warning(play) {
        markers::draw_warning(warning, play.cursor.at, canvas);
    }
    play.sparks.draw_refusal(canvas);
    play.cursor.draw(canvas);
}

fn draw_field(play: &Play, hover: &Hover, hint: Option<&Hint>, canvas: &mut Canvas) {
    let (railway, animation, pointer) = (play.railway(), play.sparks.animation(), play.cursor.at);
    let mode = railway.outcome().map_or(play.mode, |_| Mode::Dispatch);
    // The brief comes first, and then the wrecks that the plan has to prevent.
    let is_briefing = matches!(play.goals, goals::Card::Opening { .. });
    let forecast = if is_briefing {
        play.alarm.dangers()
    } else {
        play.alarm.forecast()
    };
    let dangers = [forecast, &hover.dangers].concat();

    scene::draw_land(railway, canvas);
    if mode.works_track() {
        scene::draw_grid(railway, play.entrance.presence(), canvas);
        scene::draw_kept_cells(railway, play.entrance.presence(), canvas);
    }
    if let Some(outlook) = &hover.outlook {
        outlook.draw_way(railway, canvas);
    }
    alarm::draw_courses(&dangers, canvas);
    scene::draw_track(railway, canvas);
    alarm::tint_courses(&dangers, canvas);
    markers::draw_on_ground(railway, canvas);
    if let Some(outlook) = &hover.outlook {
        outlook.draw_over_track(railway, canvas);
    }
    match mode {
        _ if hover.target.is_some() => {}
        Mode::Build | Mode::Demolish => play.builder.draw(railway, mode, pointer, canvas),
        Mode::Signal => signaller::draw_ghost(railway, pointer, canvas),
        Mode::Dispatch if bar::CORNER.contains(pointer) => {
            play.missing_line().inspect(|line| line.draw(canvas));
        }
        Mode::Dispatch => {}
    }
    play.sparks.draw_on_ground(canvas);
    scene::draw_standing(railway, animation, canvas);
    if let Some(target) = hover.target {
        target.draw_halo(railway, canvas);
    }
    scene::draw_plot_names(railway, canvas);
    scene::draw_desks(railway, animation, canvas);
    markers::draw_no_entry_signs(railway, canvas);
    play.sparks.draw_overhead(railway.figures().era, canvas);
    alarm::draw_crash_marks(&dangers, canvas);
    let popup = play.popup.as_ref();
    markers::draw_overhead(railway, play.alarm.dangers(), popup, hint, canvas);
    play.sparks.draw_labels(canvas);
    if mode == Mode::Build {
        play.builder.draw_label(railway, canvas);
    }
}
