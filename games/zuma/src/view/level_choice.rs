//! The pages of cards on which a level is chosen: to play, to play without end, or to edit.

use igroteka_sdk::prelude::*;
use igroteka_sdk::shell::Page;

use super::cards::{self, Card};
use super::chosen_level::{CLASSIC_LEVELS, ChosenLevel};
use super::editor::{self, Editor};
use super::style::{self, THEME};
use super::{Go, Listed, Lobby, Play, campaign};
use crate::Zuma;
use crate::rules::{Level, Mode, STAGES};

const LEVEL: &str = "level";
const MORE: &str = "more-levels";

const FIRST_CARD: Rect = Rect::new(138.0, 106.0, cards::SIZE.x, cards::SIZE.y);
const CARD_GAP: f32 = 22.0;
const COLUMNS: usize = 3;
const MORE_BUTTON: Rect = Rect::around(vec2(1085.0, 50.0), style::SMALL_BUTTON);
/// A note on the page, in the place of the last row of cards while that is empty.
const NOTE: Rect = Rect::around(SCREEN.at_bottom(110.0), vec2(1004.0, 100.0));
const NOTE_MARGIN: f32 = 14.0;
const NOTE_SIZE: f32 = 22.0;

#[derive(PartialEq)]
pub enum LevelChoice {
    /// The nine levels, open or not, and then the player's own.
    Classic,
    /// Every track that is open.
    Endless,
    /// A new track, and then those that are open, the player's own first.
    Editor,
}

impl LevelChoice {
    fn choices(&self, lobby: &Lobby, profile: &Profile) -> Vec<ChosenLevel> {
        let levels = &lobby.levels;
        let is_open = |it: &&Listed| campaign::is_open(levels, it.index, profile);
        let stages = (0..STAGES.len()).filter(|&it| campaign::is_stage_open(it, profile));
        let classics = levels
            .iter()
            .take(CLASSIC_LEVELS)
            .filter(is_open)
            .map(ChosenLevel::of);
        let ours = stages.map(ChosenLevel::Stage).chain(classics);
        let own = levels.iter().skip(CLASSIC_LEVELS).map(ChosenLevel::of);
        match self {
            Self::Classic => levels.iter().map(ChosenLevel::of).collect(),
            Self::Endless => ours.chain(own).collect(),
            Self::Editor => [ChosenLevel::Draft(tr("new-track"))]
                .into_iter()
                .chain(own)
                .chain(ours)
                .collect(),
        }
    }

    fn card(
        &self,
        chosen: &ChosenLevel,
        index: usize,
        rect: Rect,
        lobby: &Lobby,
        profile: &Profile,
    ) -> Widget {
        let hint = match (self, chosen.record(Mode::Endless, profile)) {
            (Self::Endless, Some(record)) => {
                let hint = tr("record").with("holder", record.holder);
                hint.with("points", record.score)
            }
            (Self::Classic | Self::Endless, _) => tr("play"),
            (Self::Editor, _) => tr("edit"),
        };
        let is_locked = *self == Self::Classic && !campaign::is_open(&lobby.levels, index, profile);
        let locked = is_locked.then(|| tr("locked").with("number", index));
        let refusal = level_at(chosen, lobby).err().or(locked);
        Widget::item(LEVEL, index, rect, chosen.title())
            .hint(hint)
            .refused(refusal)
    }
}

fn level_at<'a>(chosen: &ChosenLevel, lobby: &'a Lobby) -> Result<&'a Level, Words> {
    match chosen {
        ChosenLevel::Draft(_) => Ok(&editor::NEW_TRACK),
        _ => chosen.level(lobby),
    }
}

impl Page<Play> for LevelChoice {
    fn name(&self) -> &'static str {
        match self {
            Self::Classic => "levels",
            Self::Endless => "endless",
            Self::Editor => "editor",
        }
    }

    fn widgets(&self, zuma: &Zuma, profile: &Profile) -> Vec<Widget> {
        let (lobby, choices) = (&zuma.lobby, self.choices(&zuma.lobby, profile));
        let is_unwon = |it: &Listed| campaign::best(&it.tag(), profile).is_none();
        let next_up = match self {
            Self::Classic => lobby.levels.iter().take(CLASSIC_LEVELS).position(is_unwon),
            Self::Endless | Self::Editor => Some(0),
        };
        let shown = zuma.pager().shown(choices.len(), CLASSIC_LEVELS);
        let cards = shown.enumerate().map(|(cell, index)| {
            let rect = FIRST_CARD.cell(cell, COLUMNS, CARD_GAP);
            let card = self.card(&choices[index], index, rect, lobby, profile);
            let card = card.key(Key::for_item(cell));
            if next_up == Some(index) {
                card.primary()
            } else {
                card
            }
        });
        let more = Widget::button(MORE, MORE_BUTTON, tr(MORE)).key(Key::PAGE_DOWN);
        let more = (choices.len() > CLASSIC_LEVELS).then_some(more);
        cards.chain(more).chain([style::back_button()]).collect()
    }

    fn tick(&self, zuma: &mut Zuma, input: &Input, _: &mut Effects) -> Option<Go> {
        let pressed = input.pressed()?;
        let choices = self.choices(&zuma.lobby, input.profile());
        if pressed == MORE {
            zuma.change_pager(|pager| pager.turn(choices.len().div_ceil(CLASSIC_LEVELS), 1));
        }
        let index = input.pressed_item(LEVEL)?;
        let chosen = choices.into_iter().nth(index)?;
        Some(Go::Start(match self {
            Self::Classic => zuma.lobby.start(index),
            Self::Endless => Play::at(chosen, Mode::Endless, &mut zuma.lobby),
            Self::Editor => level_at(&chosen, &zuma.lobby).map(|level| {
                let listed = chosen.listed(&zuma.lobby).ok();
                Play::Editor(Box::new(Editor::new(level.clone(), listed)))
            }),
        }))
    }

    fn draw(&self, zuma: &Zuma, canvas: &mut Canvas) {
        let title = match self {
            Self::Classic => tr("choose-level"),
            Self::Endless => tr("choose-endless"),
            Self::Editor => tr("choose-to-edit"),
        };
        style::draw_title(canvas, title);
        if self.choices(&zuma.lobby, &canvas.profile()).len() <= CLASSIC_LEVELS - COLUMNS {
            THEME.draw_panel(canvas, NOTE);
            let note = tr(format!("about-{}", self.name()));
            let note = THEME.write(canvas, note, NOTE.centre(), NOTE_SIZE);
            note.within(NOTE.inset(NOTE_MARGIN).size());
        }
    }

    fn draw_widget(&self, zuma: &Zuma, canvas: &mut Canvas, widget: &Widget, feel: Feel) {
        let Some(index) = widget.index_in(LEVEL) else {
            return style::draw_button(canvas, widget, feel);
        };
        let profile = canvas.profile();
        let chosen = &self.choices(&zuma.lobby, &profile)[index];
        let result = match self {
            Self::Classic => (chosen.progress(Mode::Classic, &profile)).map(|it| (it, "tick")),
            Self::Endless => (chosen.record(Mode::Endless, &profile)).map(|it| (it.score, "crown")),
            Self::Editor => None,
        };
        let level = level_at(chosen, &zuma.lobby).ok();
        let title = match self {
            Self::Classic => chosen.numbered_title(),
            Self::Endless | Self::Editor => chosen.title(),
        };
        cards::draw(
            &Card {
                title,
                level,
                result,
            },
            canvas,
            widget,
            feel,
        );
    }
}
