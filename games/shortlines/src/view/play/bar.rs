//! The strips above and below the field: the calendar, the score, the modes and the speeds.

use igroteka_sdk::prelude::*;
use igroteka_sdk::ui::Pace;

use crate::rules::{Career, Command, Order, Railway};
use crate::view::style::{BRASS, ENAMEL, FADED_CREAM, SMALL, THEME};
use crate::view::wording;

pub const MENU: &str = "menu";
pub const HELP: &str = "help";
pub const UNDO: &str = "undo";
pub const EMERGENCY: &str = "emergency-stop";

const TOP: Rect = Rect::new(0.0, 0.0, SCREEN.width, 64.0);
pub const BOTTOM: Rect = Rect::new(0.0, 676.0, SCREEN.width, 44.0);
pub const FIELD: Rect = Rect::new(0.0, TOP.bottom(), SCREEN.width, BOTTOM.y - TOP.bottom());

/// The part of the lower strip that has the pieces, or the emergency stop.
pub const CORNER: Rect = BOTTOM.part(Rect::new(934.0, 4.0, 332.0, 36.0));

const MENU_BUTTON: Rect = Rect::new(16.0, 13.0, 40.0, 40.0);
const LEVEL: Rect = Rect::new(70.0, 8.0, 216.0, 26.0);
const YEAR: Rect = Rect::new(70.0, 36.0, 92.0, 18.0);
const YEARS: Rect = Rect::new(166.0, 41.0, 120.0, 8.0);
const COIN: Vec2 = vec2(318.0, 33.0);
const SCORE: Rect = Rect::new(336.0, 13.0, 74.0, 40.0);
/// Wider than the other modes' buttons, for its Russian name.
const DISPATCH_BUTTON: Rect = Rect::new(412.0, 13.0, 164.0, 40.0);
const BUILD_BUTTON: Rect = Rect::new(580.0, 13.0, 146.0, 40.0);
const UNDO_BUTTON: Rect = Rect::new(880.0, 13.0, 44.0, 40.0);
const FIRST_SPEED: Rect = Rect::new(950.0, 13.0, 44.0, 40.0);
const HELP_BUTTON: Rect = Rect::new(1164.0, 13.0, 40.0, 40.0);
const GAP: f32 = 4.0;

#[derive(Clone, Copy, PartialEq, Serialize, Deserialize)]
pub enum Mode {
    Dispatch,
    Build,
    Demolish,
}

const MODES: [(Mode, Key); 3] = [
    (Mode::Dispatch, Key::D),
    (Mode::Build, Key::T),
    (Mode::Demolish, Key::X),
];
const SPEED_KEYS: [Key; 4] = [Key::SPACE, Key::DIGIT_1, Key::DIGIT_2, Key::DIGIT_4];

impl Mode {
    pub fn name(self) -> &'static str {
        match self {
            Self::Dispatch => "dispatch",
            Self::Build => "build",
            Self::Demolish => "demolish",
        }
    }

    pub fn chosen(input: &Input) -> Option<Self> {
        let name = input.pressed()?.strip_prefix("mode-")?;
        let mut modes = MODES.into_iter().map(|(mode, _)| mode);
        modes.find(|mode| mode.name() == name)
    }

    pub fn button(self) -> Rect {
        match self {
            Self::Dispatch => DISPATCH_BUTTON,
            Self::Build => BUILD_BUTTON,
            Self::Demolish => BUILD_BUTTON.beside(1, GAP),
        }
    }
}

pub fn widgets(railway: &Railway, mode: Mode, pace: Pace) -> Vec<Widget> {
    let modes = MODES.into_iter().map(|(option, key)| {
        let (name, rect) = (option.name(), option.button());
        let button = Widget::button(format!("mode-{name}"), rect, tr(format!("mode-{name}")));
        let button = button.icon(&format!("icon-{name}")).key(key);
        button.chosen(option == mode)
    });
    let speeds = pace.widgets(FIRST_SPEED, GAP, SPEED_KEYS);
    let undo_refusal = railway.check(&Command::Undo).err().map(wording::refusal);
    let others = [
        Widget::icon_button(MENU, MENU_BUTTON).key(Key::M),
        (Widget::icon_button(UNDO, UNDO_BUTTON).key(Key::Z)).refused(undo_refusal),
        Widget::icon_button(HELP, HELP_BUTTON).key(Key::F1),
    ];
    modes.chain(speeds).chain(others).collect()
}

/// The order that would save a train from the damage in its section.
pub fn emergency_stop(railway: &Railway) -> Option<Command> {
    let train = railway
        .trains()
        .iter()
        .find(|it| railway.is_in_danger(it))?;
    Some(Command::Order(train.id(), Order::Stop))
}

/// There may be only a second or two, which is too little to open a train's own buttons.
pub fn emergency_button() -> Widget {
    let button = Widget::button(EMERGENCY, CORNER, tr("danger-stop"));
    button.key(Key::S).dangerous()
}

/// Where words about a point go: over it, but clear of the strips.
pub fn above(point: Vec2) -> Vec2 {
    const RISE: f32 = 44.0;
    FIELD.inset(RISE / 2.0).nearest_to(point - Vec2::Y * RISE)
}

pub fn draw(career: &Career, canvas: &mut Canvas) {
    const TRIM: f32 = 2.0;
    const LOW_SCORE: i64 = 5;
    const LOW: Rgba = Rgba::hex(0xff8f80);
    let railway = &career.railway;
    for (strip, trim) in [(TOP, TOP.bottom()), (BOTTOM, BOTTOM.y - TRIM)] {
        canvas.rect(strip).fill(ENAMEL);
        canvas
            .rect(Rect::new(0.0, trim, strip.width, TRIM))
            .fill(BRASS);
    }
    let level = THEME.write(canvas, wording::level(career), LEVEL.at_left(0.0), 20.0);
    level.align(Align::Left).bold().fit(LEVEL.width);
    let year = THEME.write(canvas, wording::year(railway), YEAR.at_left(0.0), SMALL);
    year.align(Align::Left).colour(FADED_CREAM).fit(YEAR.width);
    let passed = railway.clock() as f32 / railway.figures().level() as f32;
    let passed = Rect {
        width: (YEARS.width * passed).round().max(YEARS.height),
        ..YEARS
    };
    for (rect, colour) in [(YEARS, THEME.edge), (passed, BRASS)] {
        canvas.rounded(rect, YEARS.height / 2.0).fill(colour);
    }

    let colour = if railway.score() <= LOW_SCORE {
        LOW
    } else {
        BRASS
    };
    canvas.sprite("icon-points", COIN).tint(colour);
    let score = THEME.write(
        canvas,
        wording::number(railway.score()),
        SCORE.at_left(0.0),
        28.0,
    );
    (score.align(Align::Left).bold().colour(colour)).fit(SCORE.width);
}
