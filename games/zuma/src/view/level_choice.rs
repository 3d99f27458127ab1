//! The pages of cards on which a level is chosen: to play, to play without end, or to edit.

use igroteka_sdk::prelude::*;
use igroteka_sdk::shell::Page;

use super::campaign::{self, CAMPAIGN};
use super::cards::{self, Card};
use super::editor::{self, Editor};
use super::venue::Venue;
use super::{Go, Listed, Lobby, Play, style};
use crate::Zuma;
use crate::rules::{Level, Mode, STAGES};

const LEVEL: &str = "level";
const MORE: &str = "more-levels";

const FIRST_CARD: Rect = Rect::new(138.0, 106.0, cards::SIZE.x, cards::SIZE.y);
const CARD_GAP: f32 = 22.0;
const COLUMNS: usize = 3;
const MORE_BUTTON: Rect = Rect::around(vec2(1085.0, 50.0), style::SMALL_BUTTON);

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
    fn venues(&self, lobby: &Lobby, profile: &Profile) -> Vec<Venue> {
        let levels = &lobby.levels;
        let is_open = |it: &&Listed| campaign::is_open(levels, it.index, profile);
        let stages = (0..STAGES.len()).filter(|&it| campaign::is_stage_open(it, profile));
        let classics = levels.iter().take(CAMPAIGN).filter(is_open).map(Venue::of);
        let ours = stages.map(Venue::Stage).chain(classics);
        let own = levels.iter().skip(CAMPAIGN).map(Venue::of);
        match self {
            Self::Classic => levels.iter().map(Venue::of).collect(),
            Self::Endless => ours.chain(own).collect(),
            Self::Editor => [Venue::Draft(tr("new-track"))]
                .into_iter()
                .chain(own)
                .chain(ours)
                .collect(),
        }
    }

    fn card(
        &self,
        venue: &Venue,
        index: usize,
        rect: Rect,
        lobby: &Lobby,
        profile: &Profile,
    ) -> Widget {
        let (title, hint) = match (self, venue.record(Mode::Endless, profile)) {
            (Self::Classic, _) => (venue.numbered_title(), tr("play")),
            (Self::Endless, Some(record)) => {
                let hint = tr("record").with("holder", record.holder);
                (venue.title(), hint.with("points", record.score))
            }
            (Self::Endless, None) => (venue.title(), tr("play")),
            (Self::Editor, _) => (venue.title(), tr("edit")),
        };
        let is_locked = *self == Self::Classic && !campaign::is_open(&lobby.levels, index, profile);
        let locked = is_locked.then(|| tr("locked").with("number", index));
        let refusal = level_at(venue, lobby).err().or(locked);
        Widget::item(LEVEL, index, rect, title)
            .hint(hint)
            .refused(refusal)
    }
}

fn level_at<'a>(venue: &Venue, lobby: &'a Lobby) -> Result<&'a Level, Words> {
    match venue {
        Venue::Draft(_) => Ok(&editor::NEW_TRACK),
        _ => venue.level(lobby),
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
        let (lobby, venues) = (&zuma.lobby, self.venues(&zuma.lobby, profile));
        let is_unwon = |it: &Listed| campaign::best(&it.tag(), profile).is_none();
        let next_up = match self {
            Self::Classic => lobby.levels.iter().take(CAMPAIGN).position(is_unwon),
            Self::Endless | Self::Editor => Some(0),
        };
        let shown = zuma.pager().shown(venues.len(), CAMPAIGN);
        let cards = shown.enumerate().map(|(cell, index)| {
            let rect = FIRST_CARD.cell(cell, COLUMNS, CARD_GAP);
            let card = self.card(&venues[index], index, rect, lobby, profile);
            let card = card.key(Key::for_item(cell));
            if next_up == Some(index) {
                card.primary()
            } else {
                card
            }
        });
        let more = Widget::button(MORE, MORE_BUTTON, tr(MORE)).key(Key::PAGE_DOWN);
        let more = (venues.len() > CAMPAIGN).then_some(more);
        cards.chain(more).chain([style::back_button()]).collect()
    }

    fn tick(&self, zuma: &mut Zuma, input: &Input, _: &mut Effects) -> Option<Go> {
        let pressed = input.pressed()?;
        let venues = self.venues(&zuma.lobby, input.profile());
        if pressed == MORE {
            zuma.change_pager(|pager| pager.turn(venues.len().div_ceil(CAMPAIGN), 1));
        }
        let index = input.pressed_item(LEVEL)?;
        let venue = venues.into_iter().nth(index)?;
        Some(Go::Start(match self {
            Self::Classic => zuma.lobby.start(index),
            Self::Endless => Play::at(venue, Mode::Endless, &mut zuma.lobby),
            Self::Editor => level_at(&venue, &zuma.lobby).map(|level| {
                let listed = venue.listed(&zuma.lobby).ok();
                Play::Editor(Box::new(Editor::new(level.clone(), listed)))
            }),
        }))
    }

    fn draw(&self, _: &Zuma, canvas: &mut Canvas) {
        let title = match self {
            Self::Classic => tr("choose-level"),
            Self::Endless => tr("choose-endless"),
            Self::Editor => tr("choose-to-edit"),
        };
        style::draw_title(canvas, title);
    }

    fn draw_widget(&self, zuma: &Zuma, canvas: &mut Canvas, widget: &Widget, feel: Feel) {
        let Some(index) = widget.index_in(LEVEL) else {
            return style::draw_button(canvas, widget, feel);
        };
        let profile = canvas.profile();
        let venue = &self.venues(&zuma.lobby, &profile)[index];
        let result = match self {
            Self::Classic => (venue.progress(Mode::Classic, &profile)).map(|it| (it, "tick")),
            Self::Endless => (venue.record(Mode::Endless, &profile)).map(|it| (it.score, "crown")),
            Self::Editor => None,
        };
        let level = level_at(venue, &zuma.lobby).ok();
        cards::draw(&Card { level, result }, canvas, widget, feel);
    }
}
