//! What the shell runs: an attempt at a level, or the editor.

use igroteka_sdk::LevelFile;
use igroteka_sdk::prelude::*;
use igroteka_sdk::shell::{self, Page};
use igroteka_sdk::state::Tree;

use super::attempt::{Attempt, Exit};
use super::chosen_level::ChosenLevel;
use super::editor::Editor;
use super::{Common, Go, Listed, Lobby, censer, finale, style, upgrade};
use crate::Zuma;
use crate::rules::{Difficulty, Level, Mode, Round, STAGES};

#[derive(Serialize, Deserialize)]
pub enum Play {
    Attempt(Box<Attempt>),
    Editor(Box<Editor>),
}

impl Play {
    pub(super) fn at(chosen: ChosenLevel, mode: Mode, lobby: &mut Lobby) -> Result<Self, Words> {
        let level = chosen.level(lobby)?.clone();
        Ok(Attempt::new(chosen, level, mode, &mut lobby.common).into())
    }

    /// The round on show, which in the editor is its test play.
    fn attempt(&self) -> Option<&Attempt> {
        match self {
            Self::Attempt(attempt) => Some(attempt),
            Self::Editor(editor) => editor.test_play.as_ref(),
        }
    }
}

impl From<Attempt> for Play {
    fn from(attempt: Attempt) -> Self {
        Self::Attempt(Box::new(attempt))
    }
}

fn follow(exit: Exit, attempt: &Attempt, lobby: &mut Lobby) -> Go {
    match (exit, attempt.chosen()) {
        (Exit::Next, ChosenLevel::Listed { index, .. }) => Go::Start(lobby.start(index + 1)),
        (Exit::Next, ChosenLevel::Stage(index)) if index + 1 < STAGES.len() => {
            let mode = attempt.round().mode();
            Go::Start(Play::at(ChosenLevel::Stage(index + 1), mode, lobby))
        }
        (Exit::Next, _) => Go::Open(&["adventure", finale::NAME]),
        (Exit::Again, _) => Go::Start(Ok(attempt.again(&mut lobby.common).into())),
        (Exit::Hall(index), _) => {
            lobby.common.just_won = Some(index);
            Go::Open(&["levels", "hall"])
        }
        (Exit::List, _) if attempt.round().mode() == Mode::Endless => Go::Open(&["endless"]),
        (Exit::List, ChosenLevel::Stage(_)) => Go::Open(&["adventure"]),
        (Exit::List, _) => Go::Open(&["levels"]),
    }
}

impl shell::Play for Play {
    const INFO: Info = super::INFO;
    const PAGES: &[&dyn Page<Self>] = super::PAGES;
    const LINKS: &[(&str, &str)] = &[("play", "levels"), (censer::ID, "menu")];
    const MENU_MUSIC: Option<&str> = Some("menu");
    type Level = Level;
    type Common = Common;

    fn read_level(file: &LevelFile) -> Result<Level, Words> {
        Ok(Level::parse(file)?)
    }

    fn level_title(name: &str) -> Words {
        tr(format!("level-{name}"))
    }

    fn start(listed: &Listed, common: &mut Common) -> Result<Self, Words> {
        let level = listed.level()?;
        Ok(Attempt::new(ChosenLevel::of(listed), level.clone(), level.mode(), common).into())
    }

    fn start_mode(name: &str, lobby: &mut Lobby) -> Option<Result<Self, Words>> {
        if name == Mode::Endless.name() {
            return Some(Self::at(ChosenLevel::Stage(0), Mode::Endless, lobby));
        }
        let number: usize = name.strip_prefix("adventure-")?.parse().ok()?;
        if !(1..=STAGES.len()).contains(&number) {
            return Some(Err(tr("no-such-stage").with("last", STAGES.len())));
        }
        let mode = Mode::Adventure(Difficulty::Normal);
        Some(Self::at(ChosenLevel::Stage(number - 1), mode, lobby))
    }

    fn try_addons(common: &mut Common) -> Result<Option<Self>, Words> {
        let round = Round::trial(&common.addons, &mut common.rng)?;
        Ok(Some(
            Attempt::of(ChosenLevel::Draft(tr("title")), round).into(),
        ))
    }

    fn restart(&self, lobby: &mut Lobby) -> Result<Self, Words> {
        Ok(match self {
            Self::Attempt(attempt) => attempt.again(&mut lobby.common).into(),
            Self::Editor(editor) => Self::Editor(Box::new(editor.restarted(&mut lobby.common))),
        })
    }

    fn resume(&mut self, setup: &Setup) -> Result<()> {
        let (is_valid, attempt) = match self {
            Self::Attempt(attempt) => (attempt.is_valid(), Some(&mut **attempt)),
            Self::Editor(editor) => (editor.is_valid(), editor.test_play.as_mut()),
        };
        if !is_valid {
            return Err(tr("save-unsound").into());
        }
        attempt.into_iter().for_each(|it| it.resume(setup.addons()));
        Ok(())
    }

    fn needs(&self) -> Vec<String> {
        self.attempt().map_or(Vec::new(), |it| it.round().needs())
    }

    fn tick(&mut self, lobby: &mut Lobby, input: &Input, effects: &mut Effects) -> Option<Go> {
        if input.pressed() == Some(censer::ID) {
            return None;
        }
        match self {
            Self::Attempt(attempt) => {
                let exit = attempt.tick(&mut lobby.common, input, effects)?;
                Some(follow(exit, attempt, lobby))
            }
            Self::Editor(editor) => {
                editor.tick(&mut lobby.common, input, effects);
                None
            }
        }
    }

    fn takes_escape(&self) -> bool {
        matches!(self, Self::Editor(editor) if editor.takes_escape())
    }

    fn soundscape(&self, sounds: &mut Soundscape) {
        match self.attempt() {
            Some(attempt) => attempt.soundscape(sounds),
            None => sounds.music("menu"),
        }
    }

    fn widgets(&self, _: &Lobby) -> Vec<Widget> {
        match self {
            Self::Attempt(attempt) => attempt.widgets(),
            Self::Editor(editor) => editor.widgets(),
        }
    }

    fn pause_widgets() -> Vec<Widget> {
        vec![censer::widget()]
    }

    fn draw(&self, canvas: &mut Canvas) {
        match self {
            Self::Attempt(attempt) => attempt.draw(canvas),
            Self::Editor(editor) => editor.draw(canvas),
        }
    }

    fn draw_widget(&self, canvas: &mut Canvas, widget: &Widget, feel: Feel) {
        match self.attempt() {
            Some(attempt) => attempt.draw_widget(canvas, widget, feel),
            None => Editor::draw_widget(canvas, widget, feel),
        }
    }

    fn draw_button(canvas: &mut Canvas, widget: &Widget, feel: Feel) {
        match widget.id.as_str() {
            censer::ID => censer::draw(canvas, widget, feel),
            _ => style::draw_button(canvas, widget, feel),
        }
    }

    fn draw_backdrop(_: &Zuma, canvas: &mut Canvas) {
        style::draw_backdrop(canvas);
    }

    fn summary(&self) -> Option<Words> {
        match self {
            Self::Attempt(attempt) => attempt.summary(),
            Self::Editor(editor) => editor.summary(),
        }
    }

    fn report(&self, _: &Profile) -> Json {
        match self {
            Self::Attempt(attempt) => attempt.report(),
            Self::Editor(editor) => editor.report(),
        }
    }

    fn upgrade(version: u32, state: &mut Tree) -> Result<()> {
        match version {
            1 => upgrade::from_version_1(state),
            _ => upgrade::from_version_2(state),
        }
    }
}
