//! The track editor: turns clicks and drags into changes of a draft, and lets the player test it.

mod cursor;
mod draft;
mod figures;
mod handles;
mod picture;
mod room;
mod shaping;
mod toolbar;

use std::sync::LazyLock;

use cursor::{Cursor, Pointing};
use draft::Draft;
use handles::Handle;
use igroteka_sdk::LevelFile;
use igroteka_sdk::prelude::*;
use igroteka_sdk::ui::Control;
use shaping::Cover;
use toolbar::Tool;

use super::attempt::{Attempt, Exit};
use super::chosen_level::ChosenLevel;
use super::{Common, Listed, style};
use crate::rules::Level;

pub static NEW_TRACK: LazyLock<Level> = LazyLock::new(|| {
    let file = LevelFile::new("new-track.toml", include_str!("new-track.toml"));
    Level::parse(&file).expect("the editor's first draft is tested")
});

#[derive(Serialize, Deserialize)]
pub struct Editor {
    draft: Draft,
    tool: Tool,
    drag: Option<Drag>,
    /// What points in place of the mouse, while the player edits by keyboard.
    cursor: Option<Cursor>,
    shows_figures: bool,
    /// Whether saving is the last thing that the player did.
    #[serde(default)]
    has_just_saved: bool,
    /// Why the player's last action was refused.
    refusal: Option<Words>,
    /// The round in which the draft is being tested, if there is one.
    pub test_play: Option<Attempt>,
}

#[derive(Serialize, Deserialize)]
enum Drag {
    /// `start` is the level before the drag. Tunnels and bridges are placed relative to it.
    Handle { handle: Handle, start: Box<Level> },
    /// A tunnel or a bridge being drawn along the track with this index, between two distances.
    Cover {
        cover: Cover,
        track: usize,
        from: f32,
        to: f32,
    },
}

impl Editor {
    /// `listed` is the level's entry in the list, if it has one.
    pub fn new(level: Level, listed: Option<&Listed>) -> Self {
        Self::of(Draft::new(level, listed))
    }

    fn of(draft: Draft) -> Self {
        Self {
            draft,
            tool: Tool::Corner,
            drag: None,
            cursor: None,
            shows_figures: false,
            has_just_saved: false,
            refusal: None,
            test_play: None,
        }
    }

    /// The editor after a restart: a test play begins again, and the draft is kept.
    pub fn restarted(&self, common: &mut Common) -> Self {
        Self {
            test_play: self
                .test_play
                .as_ref()
                .map(|test_play| test_play.again(common)),
            ..Self::of(self.draft.clone())
        }
    }

    /// Whether editing could have left it like this. Each level is checked as it is read.
    pub fn is_valid(&self) -> bool {
        let is_drag_valid = match &self.drag {
            Some(Drag::Handle { handle, start }) => {
                Handle::all(start).iter().any(|(it, _)| it == handle)
            }
            Some(Drag::Cover {
                track, from, to, ..
            }) => *track < self.draft.level.tracks().count() && from.is_finite() && to.is_finite(),
            None => true,
        };
        is_drag_valid
            && self.cursor.as_ref().is_none_or(Cursor::is_valid)
            && self.test_play.as_ref().is_none_or(Attempt::is_valid)
    }

    pub fn takes_escape(&self) -> bool {
        self.shows_figures || self.cursor.is_some() || self.test_play.is_some()
    }

    pub fn tick(&mut self, common: &mut Common, input: &Input, effects: &mut Effects) {
        if let Some(file) = input.stored_level() {
            self.draft.note_stored(file);
            self.has_just_saved = true;
        }
        if let Some(test_play) = &mut self.test_play {
            match test_play.tick(common, input, effects) {
                Some(Exit::Again) => *test_play = test_play.again(common),
                Some(_) => self.test_play = None,
                None => _ = self.test_play.take_if(|_| input.key(Key::ESCAPE)),
            }
            return;
        }
        if let Some(id) = input.pressed() {
            self.begin_action();
            self.press(id, common, effects);
        }
        if self.shows_figures {
            figures::tick(&mut self.draft, input);
            return;
        }
        let pointing = self.pointing(input);
        if let Err(refusal) = self.follow(&pointing) {
            if self.refusal.is_none() {
                effects.sound("refuse");
            }
            self.refusal = Some(refusal);
        }
    }

    /// Ends the player's previous action, and whatever was said about it.
    fn begin_action(&mut self) {
        (self.drag, self.refusal, self.has_just_saved) = (None, None, false);
    }

    fn press(&mut self, id: &str, common: &mut Common, effects: &mut Effects) {
        let draft = &mut self.draft;
        match id {
            toolbar::CURSOR => {
                self.cursor = self.cursor.is_none().then(|| Cursor::new(&draft.level));
            }
            toolbar::UNDO => draft.undo(),
            toolbar::REDO => draft.redo(),
            toolbar::FIGURES | figures::DONE => self.shows_figures = !self.shows_figures,
            toolbar::TRY => {
                let (chosen, mode) = (ChosenLevel::Draft(draft.shown_title()), draft.level.mode());
                self.test_play = Some(Attempt::new(chosen, draft.level.clone(), mode, common));
            }
            toolbar::SAVE | figures::SAVE if draft.title.trim().is_empty() => {
                (self.shows_figures, self.refusal) = (true, Some(tr("editor-needs-title")));
            }
            toolbar::SAVE | figures::SAVE => {
                self.shows_figures = false;
                draft.store(effects);
            }
            _ => self.tool = Tool::named(id).unwrap_or(self.tool),
        }
    }

    /// Follows the cursor if there is one, until Esc or a click puts it away.
    fn pointing(&mut self, input: &Input) -> Pointing {
        let by_mouse = Pointing::by_mouse(input);
        if input.key(Key::ESCAPE) || by_mouse.clicked.is_some() {
            (self.cursor, self.drag) = (None, None);
        }
        match &mut self.cursor {
            Some(cursor) => cursor.follow(input, &self.draft.level, self.drag.is_some()),
            None => by_mouse,
        }
    }

    fn follow(&mut self, pointing: &Pointing) -> Result<(), Words> {
        let at = pointing.at;
        let tool = match pointing.clicked {
            Some(Button::Left) => self.tool,
            Some(_) => Tool::Erase,
            None => return self.follow_drag(pointing),
        };
        self.begin_action();
        self.draft.end_step();
        if !handles::AREA.inset(-handles::RADIUS).contains(at) {
            return Ok(());
        }
        let level = &self.draft.level;
        match (tool, Handle::at(level, at)) {
            (Tool::Erase, _) => self.draft.change(shaping::erase(level, at)?, None),
            (Tool::Corner, Some(handle)) | (_, Some(handle @ (Handle::Frog | Handle::Stand))) => {
                self.grab(handle)
            }
            (Tool::Corner, None) => {
                let (level, handle) = shaping::add_corner(level, at)?;
                self.draft.change(level, Some(handles::DRAG));
                self.grab(handle);
            }
            (Tool::Portal, _) => self.draft.change(shaping::add_portal(level, at)?, None),
            (Tool::Cover(cover), _) => {
                let (track, from) = shaping::on_track(level, at).ok_or(tr("editor-off-track"))?;
                self.drag = Some(Drag::Cover {
                    cover,
                    track,
                    from,
                    to: from,
                });
            }
        }
        Ok(())
    }

    fn grab(&mut self, handle: Handle) {
        let start = Box::new(self.draft.level.clone());
        self.drag = Some(Drag::Handle { handle, start });
    }

    fn follow_drag(&mut self, pointing: &Pointing) -> Result<(), Words> {
        let (level, at) = (&self.draft.level, pointing.at);
        let mut outcome = Ok(());
        match &mut self.drag {
            Some(Drag::Handle { handle, start }) if pointing.has_moved => {
                let moved = shaping::move_handle(*handle, start, at);
                outcome = moved.map(|it| self.draft.change(it, Some(handles::DRAG)));
                self.refusal.take_if(|_| outcome.is_ok());
            }
            Some(Drag::Cover { track, to, .. }) if pointing.has_moved => {
                *to = shaping::nearest_along(level.track(*track), at, *to);
            }
            _ => {}
        }
        let ended = self.drag.take_if(|_| pointing.lets_go);
        if let Some(Drag::Cover {
            cover,
            track,
            from,
            to,
        }) = ended
        {
            let covered = shaping::add_cover(&self.draft.level, cover, track, [from, to])?;
            self.draft.change(covered, None);
        }
        outcome
    }

    pub fn widgets(&self) -> Vec<Widget> {
        match &self.test_play {
            Some(test_play) => test_play.widgets(),
            None if self.shows_figures => figures::widgets(&self.draft, self.refusal.is_some()),
            None => toolbar::widgets(self),
        }
    }

    pub fn draw(&self, canvas: &mut Canvas) {
        match &self.test_play {
            Some(test_play) => test_play.draw(canvas),
            None => picture::draw(self, canvas),
        }
    }

    pub fn draw_widget(canvas: &mut Canvas, widget: &Widget, feel: Feel) {
        match widget.control {
            Control::Choice(_) => toolbar::draw_tool(canvas, widget, feel),
            _ => style::draw_button(canvas, widget, feel),
        }
    }

    /// `None` while there is no unsaved work, so that no autosave is made.
    pub fn summary(&self) -> Option<Words> {
        let summary = || style::two_facts(tr("editor"), self.draft.shown_title());
        self.draft.has_unsaved_work().then(summary)
    }

    pub fn report(&self) -> Json {
        match &self.test_play {
            Some(test_play) => test_play.report(),
            None => {
                json!({ "phase": "editing", "text": self.draft.text(), "saved": self.draft.is_stored() })
            }
        }
    }
}
