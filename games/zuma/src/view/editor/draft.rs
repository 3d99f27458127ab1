//! The level that is being edited, the history of its changes, and the file that it is saved to.

use std::path::Path;

use igroteka_sdk::LevelFile;
use igroteka_sdk::prelude::*;

use crate::rules::{Frog, Level};
use crate::view::Listed;

const MOST_UNDOS: usize = 100;

#[derive(Clone, Serialize, Deserialize)]
pub struct Draft {
    pub level: Level,
    pub title: String,
    pub undo_stack: Vec<Level>,
    pub redo_stack: Vec<Level>,
    /// The slider or handle that made the last change. Further changes by it join the same undo step.
    changing: Option<String>,
    /// The player's file that the draft was opened from or last saved to.
    stored: Option<Stored>,
}

#[derive(Clone, Serialize, Deserialize)]
struct Stored {
    /// The file's name, which need not match the title.
    file_name: String,
    title: String,
    text: String,
}

impl Draft {
    /// A player's level keeps its title and its file. A copy of a built-in level starts with neither.
    pub fn new(level: Level, listed: Option<&Listed>) -> Self {
        let own = listed.filter(|it| !it.file.is_built_in());
        let mut draft = Self {
            level: Level {
                // A stage's star scores suit only that stage, and the editor cannot change them.
                stars: level.stars.filter(|_| own.is_some()),
                ..level
            },
            title: match own.map(Listed::title) {
                Some(Words::Literal(title)) => title,
                _ => String::new(),
            },
            redo_stack: Vec::new(),
            undo_stack: Vec::new(),
            changing: None,
            stored: None,
        };
        own.into_iter().for_each(|it| draft.note_stored(&it.file));
        draft
    }

    /// Replaces the level, and records an undo step. `by` names the slider or drag that is making a
    /// series of changes, which share one step.
    pub fn change(&mut self, mut level: Level, by: Option<&str>) {
        level.lead = level.lead.min(level.room_for_lead());
        if level.to_text("") == self.level.to_text("") {
            return;
        }
        // A painted scene fits only the level that it was made for.
        level.scene = level.scene.land().scene();
        let before = std::mem::replace(&mut self.level, level);
        if by.is_none() || by != self.changing.as_deref() {
            self.undo_stack.push(before);
            self.undo_stack
                .drain(..self.undo_stack.len().saturating_sub(MOST_UNDOS));
        }
        self.changing = by.map(str::to_owned);
        self.redo_stack.clear();
    }

    /// Makes the next change start a new undo step.
    pub fn end_step(&mut self) {
        self.changing = None;
    }

    pub fn undo(&mut self) {
        let earlier = self.undo_stack.pop();
        self.redo_stack
            .extend(earlier.map(|it| std::mem::replace(&mut self.level, it)));
        self.changing = None;
    }

    pub fn redo(&mut self) {
        let undone = self.redo_stack.pop();
        self.undo_stack
            .extend(undone.map(|it| std::mem::replace(&mut self.level, it)));
        self.changing = None;
    }

    pub fn text(&self) -> String {
        self.level.to_text(&self.title)
    }

    pub fn is_stored(&self) -> bool {
        (self.stored.as_ref()).is_some_and(|it| it.text == self.text())
    }

    pub fn has_unsaved_work(&self) -> bool {
        match self.stored {
            Some(_) => !self.is_stored(),
            None => !self.undo_stack.is_empty() || !self.title.is_empty(),
        }
    }

    pub fn note_stored(&mut self, file: &LevelFile) {
        let file_name = Path::new(&file.path).file_name().unwrap_or_default();
        self.stored = Some(Stored {
            file_name: file_name.to_string_lossy().into_owned(),
            title: self.title.clone(),
            text: self.text(),
        });
    }

    /// Saves the level to the file that it came from, or to a new file if its title has changed.
    pub fn store(&self, effects: &mut Effects) {
        let home = self.stored.as_ref().filter(|it| it.title == self.title);
        effects.store_level(
            home.map_or(self.title.trim(), |it| &it.file_name),
            self.text(),
        );
    }

    /// Why the level cannot be played. The editor prevents every other mistake.
    pub fn mistake(&self) -> Option<Words> {
        self.level
            .has_frog_within(Frog::REACH)
            .then(|| tr("editor-frog-on-track"))
    }

    pub fn shown_title(&self) -> Words {
        match self.title.trim() {
            "" => tr("new-track"),
            title => title.into(),
        }
    }
}
