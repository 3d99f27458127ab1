//! Watching a recording, with pause, speed and seeking.

use std::path::{Path, PathBuf};
use std::sync::Arc;

use igroteka_sdk::canvas::Align;
use igroteka_sdk::ui::{Feel, Widget};
use igroteka_sdk::wire::{Draw, Effect};
use igroteka_sdk::{Canvas, Input, Key, Rect, SCREEN, TICKS_PER_SECOND, Vec2, ease, tr, vec2};

use super::dialogs::Naming;
use super::kept_replays::KeptReplays;
use super::layout::{self, BACK, QUIET, clock_time};
use super::{Action, ErrorScreen, Screen, THEME, View};
use crate::Result;
use crate::feedback::Feedback;
use crate::files::about;
use crate::plugins::GameInstance;
use crate::render::Frame;
use crate::replay::{Installed, Recording, ReplayPlayer, SegmentCause};

const PLAY: &str = "play-pause";
const EARLIER: &str = "skip-back";
const LATER: &str = "skip-on";
const SEEK: &str = "seek";
const KEEP: &str = "keep";
const KEPT: &str = "replays";

/// Each is a widget's id, its label, and the speed in half game ticks per host tick.
const SPEEDS: [(&str, &str, u64); 5] = [
    ("speed-half", "×½", 1),
    ("speed-1", "×1", 2),
    ("speed-2", "×2", 4),
    ("speed-4", "×4", 8),
    ("speed-8", "×8", 16),
];
const NORMAL: u64 = 2;
/// Above this speed the sounds are muted, since they would only be noise.
const FASTEST_HEARD: u64 = 4;
const SKIP: u64 = 5 * TICKS_PER_SECOND as u64;

/// The control bar. Its lower corners are off the canvas, so that no sliver of a game's own bar
/// shows under it.
const BAR: Rect = Rect::around(SCREEN.at_bottom(42.0), vec2(1140.0, 124.0));
const RAIL: Rect = BAR.part(Rect::new(16.0, 10.0, BAR.width - 32.0, 28.0));
/// The standard slider keeps its knob this far inside its ends.
const KNOB: f32 = 11.0;
const FIRST_BUTTON: Rect = BAR.part(Rect::new(24.0, 46.0, 46.0, 46.0));
const FIRST_TOOL: Rect = BAR.part(Rect::new(
    BAR.width - 24.0 - 2.0 * 46.0 - GAP,
    46.0,
    46.0,
    46.0,
));
const FIRST_SPEED: Rect = Rect::new(
    FIRST_TOOL.x - 5.0 * 64.0 - 7.0 * GAP,
    FIRST_TOOL.y,
    64.0,
    46.0,
);
const GAP: f32 = 8.0;

/// The bar fades once a replay has been left to play for this long.
const IDLE_TICKS_BEFORE_FADING: u32 = 150;
const FADE: u32 = 15;

pub struct Replay {
    player: ReplayPlayer,
    path: PathBuf,
    /// The replay's name, if the player has kept it.
    name: Option<String>,
    /// The game's picture. It is drawn during the tick, where a panic can open the error screen.
    picture: Vec<Draw>,
    is_playing: bool,
    speed: u64,
    /// The half tick that is left over at half speed.
    spare: u64,
    /// Ticks since the viewer last did anything.
    untouched: u32,
    /// What closing the screen does.
    exit: Option<Action>,
}

impl Replay {
    pub const NAME: &str = "replay";

    pub fn open(
        path: &Path,
        installed: Installed,
        exit: Action,
        feedback: &mut Feedback,
    ) -> Result<Self> {
        let recording = Recording::read(path)?;
        let (is_whole, name) = (recording.is_whole, recording.name.clone());
        let player = ReplayPlayer::new(recording, installed);
        let player = player.map_err(|cause| about(path.display(), cause))?;
        if !is_whole {
            feedback.notice(tr("replay-partial"));
        }
        if let Some(missing) = player.missing_level() {
            feedback.notice(missing.clone());
        }
        Ok(Self {
            picture: player.instance().draw_without_widgets()?,
            player,
            path: path.to_owned(),
            name,
            is_playing: true,
            speed: NORMAL,
            spare: 0,
            untouched: 0,
            exit: Some(exit),
        })
    }

    fn presence(&self) -> f32 {
        1.0 - ease::progress(
            self.untouched.saturating_sub(IDLE_TICKS_BEFORE_FADING),
            FADE,
        )
    }

    /// Carries out a press, and returns the position that the viewer wants to jump to, if any.
    fn wanted_position(&mut self, input: &Input) -> Option<u64> {
        let (position, length) = (self.player.position(), self.player.length());
        if let Some(share) = input.slid(SEEK) {
            return Some((f64::from(share) * length as f64).round() as u64);
        }
        match input.pressed()? {
            EARLIER => Some(position.saturating_sub(SKIP)),
            LATER => Some(position + SKIP),
            PLAY => {
                self.is_playing ^= true;
                (position == length).then_some(0)
            }
            id => {
                self.speed = SPEEDS.iter().find(|speed| speed.0 == id)?.2;
                None
            }
        }
    }

    fn play_on(&mut self, feedback: &mut Feedback) -> Result<()> {
        let halves = self.spare + self.speed;
        self.spare = halves % NORMAL;
        for _ in 0..halves / NORMAL {
            let position = self.player.position();
            for (_, cause) in self.player.jumps().filter(|(at, _)| *at == position) {
                feedback.notice(tr(jump_message(cause)));
            }
            let effects = self.player.seek(position + 1)?;
            let pack = self.player.instance().pack();
            if self.speed <= FASTEST_HEARD {
                feedback.sounds_from(pack, &effects);
            }
            for effect in effects {
                if let Effect::Notice(words) = effect {
                    feedback.notice_from(pack, words);
                }
            }
        }
        Ok(())
    }

    fn advance(&mut self, jump: Option<u64>, feedback: &mut Feedback) -> Result<()> {
        match jump {
            Some(position) => _ = self.player.seek(position)?,
            None if self.is_playing => self.play_on(feedback)?,
            None => return Ok(()),
        }
        if self.player.take_divergence() {
            feedback.notice(tr("replay-diverged"));
        }
        self.is_playing &= self.player.position() < self.player.length();
        self.picture = self.player.instance().draw_without_widgets()?;
        Ok(())
    }

    fn share(&self, position: u64) -> f32 {
        position as f32 / self.player.length().max(1) as f32
    }

    fn draw_bar(&self, canvas: &mut Canvas) {
        THEME.draw_panel(canvas, BAR);
        for (position, _) in self.player.jumps() {
            let at = (RAIL.at_left(KNOB)).lerp(RAIL.at_right(KNOB), self.share(position));
            canvas
                .rounded(Rect::around(at, vec2(3.0, 22.0)), 1.5)
                .fill(QUIET);
        }
        let [position, length] = [self.player.position(), self.player.length()].map(clock_time);
        let at = FIRST_BUTTON.beside(4, GAP).at_left(4.0 * GAP);
        let time = canvas.text(format!("{position} / {length}"), at);
        time.align(Align::Left).bold();
        let player = self.player.instance().profile().player.as_str();
        let title = self
            .name
            .as_deref()
            .map_or(tr("replay-of").with("player", player), Into::into);
        let title = canvas.text(title, FIRST_SPEED.at_left(-3.0 * GAP));
        title
            .align(Align::Right)
            .size(17.0)
            .colour(QUIET)
            .fit(200.0);
    }
}

fn jump_message(cause: SegmentCause) -> &'static str {
    match cause {
        SegmentCause::Start => "jump-start",
        SegmentCause::Load => "jump-load",
        SegmentCause::Rewind => "jump-rewind",
        SegmentCause::Reload => "jump-reload",
        SegmentCause::Gap => "jump-gap",
        SegmentCause::LevelStored => "jump-level",
    }
}

impl Screen for Replay {
    fn name(&self) -> Option<&'static str> {
        Some(Self::NAME)
    }

    fn is_playing(&self) -> bool {
        self.is_playing
    }

    fn widgets(&self, _: &View) -> Vec<Widget> {
        let (label, icon) = match self.is_playing {
            true => ("pause", "icon-pause"),
            false => ("play", "icon-play"),
        };
        let place = |index| FIRST_BUTTON.beside(index, GAP).shifted(Vec2::X * 2.0 * GAP);
        let transport = [
            Widget::icon_button(BACK, FIRST_BUTTON).key(Key::ESCAPE),
            Widget::icon_button(EARLIER, place(1)).key(Key::LEFT),
            Widget::button(PLAY, place(2), tr(label))
                .icon(icon)
                .key(Key::SPACE),
            Widget::icon_button(LATER, place(3)).key(Key::RIGHT),
            Widget::slider(SEEK, RAIL, tr(SEEK), self.share(self.player.position()))
                .steps(RAIL.width as u32),
        ];
        let speeds = SPEEDS
            .iter()
            .enumerate()
            .map(|(index, &(id, label, speed))| {
                let button = Widget::button(id, FIRST_SPEED.beside(index, GAP), label);
                let button = button.hint(tr("replay-speed")).key(Key::for_item(index));
                if speed == self.speed {
                    button.primary()
                } else {
                    button
                }
            });
        let keep = Widget::button(KEEP, FIRST_TOOL, tr("keep-replay")).icon("icon-save");
        let kept = Widget::button(KEPT, FIRST_TOOL.beside(1, GAP), tr(KEPT)).icon("icon-folder");
        let tools = [
            keep.key(Key::K)
                .refused(self.name.as_ref().map(|_| tr("replay-is-kept"))),
            kept.key(Key::L),
        ];
        let widgets = transport.into_iter().chain(speeds).chain(tools);
        widgets.map(Widget::unfocusable).collect()
    }

    fn tick(&mut self, input: &Input, view: &View, feedback: &mut Feedback) -> Option<Action> {
        let game = Arc::clone(self.player.instance().game());
        match input.pressed() {
            Some(BACK) => return self.exit.take(),
            Some(KEEP) => return Some(Naming::ask_for_replay(game, self.path.clone(), view)),
            Some(KEPT) => return Some(Action::open(KeptReplays::new(game, view))),
            _ => {}
        }
        let is_touched = input.pointer_moved() || input.pressed().is_some();
        self.untouched = match is_touched || !self.is_playing || BAR.contains(input.pointer()) {
            true => 0,
            false => self.untouched.saturating_add(1),
        };
        let jump = self.wanted_position(input);
        let advanced = self.advance(jump, feedback);
        self.is_playing &= advanced.is_ok();
        advanced
            .err()
            .map(|problem| Action::open(ErrorScreen::new(problem)))
    }

    fn draw(&self, view: &View, frame: &mut Frame) {
        frame.add(self.player.instance().pack(), self.picture.clone());
        frame.draw(view.pack, |canvas| {
            if let Some(at) = self.player.pointer() {
                canvas.sprite("pointer", at);
            }
            canvas.group(Vec2::ZERO, self.presence(), |canvas| self.draw_bar(canvas));
        });
    }

    fn draw_widget(
        &self,
        widget: &Widget,
        feel: Feel,
        view: &View,
        frame: &mut Frame,
    ) -> Result<()> {
        let mut control = Frame::new(view.language);
        layout::draw_standard(widget, feel, view, &mut control);
        frame.overlay(control, Vec2::ZERO, self.presence());
        Ok(())
    }

    fn instance(&self) -> Option<&GameInstance> {
        Some(self.player.instance())
    }
}
