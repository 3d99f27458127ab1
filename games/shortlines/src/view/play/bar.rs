//! The strips above and below the field: the calendar, the score, the modes and the speeds.

use igroteka_sdk::prelude::*;
use igroteka_sdk::ui::Pace;

use super::goals;
use crate::rules::{Career, Command, Railway};
use crate::view::style::{BRASS, ENAMEL, FADED_CREAM, SMALL, THEME};
use crate::view::wording;

pub const MENU: &str = "menu";
pub const HELP: &str = "help";
pub const UNDO: &str = "undo";
pub const GOALS: &str = "goals";
pub const TIMETABLE: &str = "timetable";
pub const SKIP: &str = "skip";
pub const SLOW_DOWN: &str = "slow-down";
/// The red button's id is `EMERGENCY` when it gives the order Stop, and otherwise `AVERT`.
pub const EMERGENCY: &str = "emergency-stop";
pub const AVERT: &str = "avert";
pub const LAY_MISSING: &str = "lay-missing";

const TOP: Rect = Rect::new(0.0, 0.0, SCREEN.width, 64.0);
pub const BOTTOM: Rect = Rect::new(0.0, 676.0, SCREEN.width, 44.0);
pub const FIELD: Rect = Rect::new(0.0, TOP.bottom(), SCREEN.width, BOTTOM.y - TOP.bottom());

/// The part of the lower strip that holds the palette of pieces, or the one button needed now.
pub const CORNER: Rect = BOTTOM.part(Rect::new(934.0, 4.0, 332.0, 36.0));

const MENU_BUTTON: Rect = Rect::new(12.0, 13.0, 40.0, 40.0);
const LEVEL: Rect = Rect::new(62.0, 8.0, 172.0, 26.0);
const YEAR: Rect = Rect::new(62.0, 36.0, 88.0, 18.0);
const YEARS: Rect = Rect::new(154.0, 41.0, 78.0, 8.0);
const COIN: Vec2 = vec2(254.0, 33.0);
const SCORE: Rect = Rect::new(270.0, 13.0, 62.0, 40.0);
pub const GOALS_BUTTON: Rect = Rect::new(334.0, 9.0, 98.0, 48.0);
const FIRST_MODE: Rect = Rect::new(440.0, 9.0, 95.0, 48.0);
/// The small buttons stand in one row from here, with the four speeds at this place in it.
const FIRST_SMALL: Rect = Rect::new(837.0, 13.0, 38.0, 40.0);
const SPEEDS_PLACE: usize = 3;
const GAP: f32 = 3.0;

#[derive(Clone, Copy, PartialEq, Serialize, Deserialize)]
pub enum Mode {
    Dispatch,
    Signal,
    Build,
    Demolish,
}

const MODES: [(Mode, Key); 4] = [
    (Mode::Dispatch, Key::D),
    (Mode::Signal, Key::G),
    (Mode::Build, Key::T),
    (Mode::Demolish, Key::X),
];
const SPEED_KEYS: [Key; 4] = [Key::SPACE, Key::DIGIT_1, Key::DIGIT_2, Key::DIGIT_4];

/// What the upper strip's buttons show.
pub struct Buttons {
    pub mode: Mode,
    pub pace: Pace,
    pub shows_timetable: bool,
    pub is_skipping: bool,
    pub skip_refusal: Option<Words>,
    pub slows_down: bool,
}

impl Mode {
    pub fn name(self) -> &'static str {
        match self {
            Self::Dispatch => "dispatch",
            Self::Build => "build",
            Self::Demolish => "demolish",
            Self::Signal => "signal",
        }
    }

    fn of_button(id: &str) -> Option<Self> {
        let name = id.strip_prefix("mode-")?;
        let mut modes = MODES.into_iter().map(|(mode, _)| mode);
        modes.find(|mode| mode.name() == name)
    }

    pub fn chosen(input: &Input) -> Option<Self> {
        Self::of_button(input.pressed()?)
    }

    pub fn button(self) -> Rect {
        FIRST_MODE.beside(self as usize, GAP)
    }

    /// Whether a drag in this mode changes the track.
    pub fn works_track(self) -> bool {
        matches!(self, Self::Build | Self::Demolish)
    }
}

impl Buttons {
    pub fn widgets(self, railway: &Railway) -> Vec<Widget> {
        let modes = MODES.into_iter().map(|(mode, key)| {
            let id = format!("mode-{}", mode.name());
            let button = Widget::button(&id, mode.button(), tr(&id));
            button.key(key).chosen(mode == self.mode)
        });
        let small = |place| FIRST_SMALL.beside(place, GAP);
        let speeds = self.pace.widgets(small(SPEEDS_PLACE), GAP, SPEED_KEYS);
        let after_speeds = |place| small(SPEEDS_PLACE + SPEED_KEYS.len() + place);
        let undo_refusal = railway.check(&Command::Undo).err().map(wording::refusal);
        let slow_down = match self.slows_down {
            true => tr("slow-down-on"),
            false => tr("slow-down-off"),
        };
        let others = [
            Widget::icon_button(MENU, MENU_BUTTON).key(Key::M),
            Widget::button(GOALS, GOALS_BUTTON, tr(GOALS)).key(Key::O),
            (Widget::icon_button(UNDO, small(1)).key(Key::Z)).refused(undo_refusal),
            (Widget::icon_button(TIMETABLE, small(0)).key(Key::W)).chosen(self.shows_timetable),
            (Widget::icon_button(SKIP, after_speeds(0)).key(Key::N))
                .chosen(self.is_skipping)
                .refused(self.skip_refusal),
            (Widget::icon_button(SLOW_DOWN, small(2)).key(Key::A))
                .hint(slow_down)
                .chosen(self.slows_down),
            Widget::icon_button(HELP, after_speeds(1)).key(Key::F1),
        ];
        modes.chain(speeds).chain(others).collect()
    }
}

/// The one-click rescue. A wreck may be a second or two away: too soon to open the train's popup.
pub fn red_button(rescue: &Command) -> Widget {
    let button = match rescue {
        Command::Order(..) => Widget::button(EMERGENCY, CORNER, tr("danger-stop")),
        _ => Widget::button(AVERT, CORNER, tr(AVERT)),
    };
    button.key(Key::S).dangerous()
}

pub fn lay_missing_button() -> Widget {
    let button = Widget::button(LAY_MISSING, CORNER, tr(LAY_MISSING));
    button.icon("icon-build").key(Key::L)
}

/// Draws a mode's or the goals' button. Returns whether it was one.
pub fn draw_widget(railway: &Railway, canvas: &mut Canvas, widget: &Widget, feel: Feel) -> bool {
    const ICON_Y: f32 = 17.0;
    const LABEL_Y: f32 = 38.0;
    let (rect, mode) = (widget.rect, Mode::of_button(&widget.id));
    if mode.is_none() && widget.id != GOALS {
        return false;
    }
    THEME.draw_button_with(canvas, widget, feel, |canvas, ink| {
        let Some(mode) = mode else {
            return goals::draw_gauges(railway, rect, canvas);
        };
        let icon = canvas.sprite(format!("icon-{}", mode.name()), rect.at_top(ICON_Y));
        icon.tint(ink);
        let label = THEME.write(canvas, widget.label.clone(), rect.at_top(LABEL_Y), SMALL);
        label.bold().colour(ink).fit(rect.width - 2.0 * GAP);
    });
    true
}

/// Where words about a point go: over it, but clear of the strips.
pub fn above(point: Vec2) -> Vec2 {
    const RISE: f32 = 44.0;
    FIELD.inset(RISE / 2.0).nearest_to(point - Vec2::Y * RISE)
}

pub fn draw(career: &Career, canvas: &mut Canvas) {
    const LEVEL_SIZE: f32 = 20.0;
    const SCORE_SIZE: f32 = 28.0;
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
    let level = THEME.write(
        canvas,
        wording::level(career),
        LEVEL.at_left(0.0),
        LEVEL_SIZE,
    );
    level.align(Align::Left).bold().fit(LEVEL.width);
    let year = THEME.write(canvas, wording::calendar(railway), YEAR.at_left(0.0), SMALL);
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
        SCORE_SIZE,
    );
    (score.align(Align::Left).bold().colour(colour)).fit(SCORE.width);
}
