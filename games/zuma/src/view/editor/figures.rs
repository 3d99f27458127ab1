//! The editor's panel of settings: the title, the land, the rules, and a slider for each number.

use igroteka_sdk::prelude::*;

use super::{Draft, room};
use crate::rules::{Colour, Land, Level, Stand};
use crate::view::style::{self, FADED_INK, INK, SMALL_BUTTON, THEME};

pub const DONE: &str = "done";
pub const SAVE: &str = "save-titled";
const TITLE: &str = "title";
const LONGEST_TITLE: usize = 32;

const PANEL: Rect = Rect::around(vec2(640.0, 378.0), vec2(860.0, 560.0));
const TITLE_FIELD: Rect = PANEL.part(Rect::new(32.0, 56.0, 370.0, 52.0));
const FIRST_SWITCH: Rect = PANEL.part(Rect::new(32.0, 136.0, 370.0, 50.0));
const SWITCH_GAP: f32 = 14.0;
const FIRST_SLIDER: Rect = PANEL.part(Rect::new(446.0, 50.0, 382.0, 28.0));
const SLIDER_GAP: f32 = 32.0;
const TO_CAPTION: Vec2 = vec2(2.0, -14.0);
const TO_TITLE_CAPTION: Vec2 = vec2(0.0, -6.0);
const CAPTION_SIZE: f32 = 18.0;
const DIMMING: f32 = 0.3;
const SAVE_BUTTON: Rect =
    Rect::around(PANEL.at_bottom(52.0), SMALL_BUTTON).shifted(vec2(-125.0, 0.0));

/// With a new twin, the balls at the start cover at most a track's length divided by this.
const LEAD_DIVISOR: u32 = 4;

/// A slider for one of the level's numbers. It runs from `least` in `steps` steps of `step`.
struct Slider {
    id: &'static str,
    least: u32,
    step: u32,
    steps: u32,
    get: fn(&Level) -> u32,
    set: fn(&mut Level, u32),
}

const SLIDERS: [Slider; 7] = [
    Slider {
        id: "speed",
        least: 10,
        step: 2,
        steps: 70,
        get: |it| it.speed as u32,
        set: |it, to| it.speed = to as f32,
    },
    Slider {
        id: "supply",
        least: 10,
        step: 10,
        steps: 49,
        get: |it| it.supply,
        set: |it, to| it.supply = to,
    },
    Slider {
        id: "lead",
        least: 0,
        step: 1,
        steps: 60,
        get: |it| it.lead,
        set: |it, to| it.lead = to,
    },
    Slider {
        id: "colours",
        least: 1,
        step: 1,
        steps: 5,
        get: |it| it.colours.len() as u32,
        set: |it, to| it.colours = Colour::ALL[..to as usize].to_vec(),
    },
    Slider {
        id: "repeat",
        least: 0,
        step: 5,
        steps: 18,
        get: |it| percent(it.repeat),
        set: |it, to| it.repeat = to as f32 / 100.0,
    },
    Slider {
        id: "ice",
        least: 0,
        step: 5,
        steps: 12,
        get: |it| percent(it.ice),
        set: |it, to| it.ice = to as f32 / 100.0,
    },
    Slider {
        id: "eruptions",
        least: 0,
        step: 5,
        steps: 12,
        get: |it| it.eruptions.unwrap_or(0),
        set: |it, to| it.eruptions = (to > 0).then_some(to),
    },
];

/// A button that cycles through a few choices.
struct Switch {
    id: &'static str,
    /// The id of the message for the current choice.
    chosen: fn(&Level) -> String,
    turn: fn(&mut Level),
}

const SWITCHES: [Switch; 5] = [
    Switch {
        id: "land",
        chosen: |it| format!("land-{}", it.scene.land().name()),
        turn: next_land,
    },
    Switch {
        id: "rules",
        chosen: |it| it.mode().name().into(),
        turn: |it| it.is_adventure = !it.is_adventure,
    },
    Switch {
        id: "stand",
        chosen: stand_name,
        turn: next_stand,
    },
    Switch {
        id: "twin",
        chosen: |it| yes_or_no(it.twin.is_some()),
        turn: toggle_twin,
    },
    Switch {
        id: "king",
        chosen: |it| yes_or_no(it.king.is_some()),
        turn: toggle_king,
    },
];

fn percent(share: f32) -> u32 {
    (100.0 * share).round() as u32
}

fn yes_or_no(is_there: bool) -> String {
    if is_there { "figure-yes" } else { "figure-no" }.into()
}

fn next_land(level: &mut Level) {
    let place = Land::ALL.iter().position(|&it| it == level.scene.land());
    level.scene = Land::ALL[place.map_or(0, |it| it + 1) % Land::ALL.len()].scene();
}

fn stand_name(level: &Level) -> String {
    match level.stand {
        Stand::Fixed => "stand-fixed".into(),
        Stand::Seat(_) => "stand-seats".into(),
        Stand::Rail(_) => "stand-rail".into(),
    }
}

fn next_stand(level: &mut Level) {
    level.stand = match level.stand {
        Stand::Fixed => Stand::Seat(room::for_seat(level)),
        Stand::Seat(at) => Stand::Rail(at),
        Stand::Rail(_) => Stand::Fixed,
    };
}

fn toggle_twin(level: &mut Level) {
    if level.twin.take().is_none() {
        level.twin = room::for_twin(level);
        level.lead = level.lead.min(level.room_for_lead() / LEAD_DIVISOR);
    }
}

fn toggle_king(level: &mut Level) {
    if level.king.take().is_none() {
        level.king = room::for_king(level);
    }
}

/// `is_saving` if the panel has opened to ask for a title, so that Enter then saves.
pub fn widgets(draft: &Draft, is_saving: bool) -> Vec<Widget> {
    let level = &draft.level;
    let title = Widget::field(TITLE, TITLE_FIELD, &draft.title, LONGEST_TITLE);
    let switches = SWITCHES.iter().enumerate().map(|(row, it)| {
        let label = tr(format!("figure-{}", it.id)).with("value", tr((it.chosen)(level)));
        Widget::button(it.id, FIRST_SWITCH.below(row, SWITCH_GAP), label)
    });
    let sliders = SLIDERS.iter().enumerate().map(|(row, it)| {
        let share = (it.get)(level).saturating_sub(it.least) as f32 / (it.step * it.steps) as f32;
        let rect = FIRST_SLIDER.below(row, SLIDER_GAP);
        Widget::slider(it.id, rect, caption(it, level), share.min(1.0)).steps(it.steps)
    });
    let save = Widget::button(SAVE, SAVE_BUTTON, tr("save")).refused(draft.mistake());
    let done = Widget::button(DONE, SAVE_BUTTON.beside(1, 20.0), tr(DONE));
    let buttons = match is_saving {
        true => [save.primary(), done.key(Key::ESCAPE)],
        false => [save, done.key(Key::ESCAPE).primary()],
    };
    [title]
        .into_iter()
        .chain(switches)
        .chain(sliders)
        .chain(buttons)
        .collect()
}

fn caption(slider: &Slider, level: &Level) -> Words {
    tr(format!("figure-{}", slider.id)).with("value", (slider.get)(level))
}

pub fn tick(draft: &mut Draft, input: &Input) {
    if let Some(title) = input.edited(TITLE) {
        draft.title = title.to_owned();
    }
    for switch in SWITCHES.iter().filter(|it| input.pressed() == Some(it.id)) {
        let mut level = draft.level.clone();
        (switch.turn)(&mut level);
        draft.change(level, None);
    }
    for slider in &SLIDERS {
        if let Some(share) = input.slid(slider.id) {
            let (mut level, steps) = (draft.level.clone(), (share * slider.steps as f32).round());
            (slider.set)(&mut level, slider.least + slider.step * steps as u32);
            draft.change(level, Some(slider.id));
        }
    }
}

pub fn draw(draft: &Draft, canvas: &mut Canvas) {
    canvas.rect(SCREEN).fill(INK).opacity(DIMMING);
    THEME.draw_panel(canvas, PANEL);
    let mut label = |words, rect: Rect| {
        let label = style::write(canvas, words, rect.corner() + TO_CAPTION, CAPTION_SIZE);
        label.align(Align::Left).colour(FADED_INK).fit(rect.width);
    };
    label(tr("figure-title"), TITLE_FIELD.shifted(TO_TITLE_CAPTION));
    for (row, slider) in SLIDERS.iter().enumerate() {
        label(
            caption(slider, &draft.level),
            FIRST_SLIDER.below(row, SLIDER_GAP),
        );
    }
}
