//! The save slots of the running game.

use std::sync::Arc;

use igroteka_sdk::canvas::Align;
use igroteka_sdk::ui::Widget;
use igroteka_sdk::{Canvas, Input, Key, Rect, Words, tr};

use super::dialogs::Confirm;
use super::layout::{BACK, CARD_COLOUR, CARD_RADIUS, Page, QUIET, SMALL_SIZE, round_off};
use super::slot_view::{SlotView, age};
use super::{BACKGROUND, Go, Screen, THEME};
use crate::Result;
use crate::app::Host;
use crate::plugins::Plugin;
use crate::render::Frame;
use crate::storage::Slot;

const PAGE: Page = Page::sized(1200.0, 680.0);
const COLUMNS: usize = 4;
const CARD_GAP: f32 = 16.0;
const CARD: Rect = PAGE.first(272.0, 270.0);
const NAME_SIZE: f32 = 18.0;

// The parts of a card.
const PICTURE: Rect = Rect::new(8.0, 8.0, 256.0, 144.0);
const NAME: Rect = Rect::new(12.0, 158.0, 248.0, 28.0);
const CAPTION: Rect = Rect::new(12.0, 186.0, 248.0, 24.0);
const TOOL: Rect = Rect::new(8.0, 218.0, 44.0, 44.0);
const TOOL_GAP: f32 = 6.0;

pub struct Saves {
    game: Arc<Plugin>,
    slots: Vec<(Slot, Option<SlotView>)>,
}

impl Saves {
    pub fn new(host: &Host) -> Result<Self> {
        let mut saves = Self {
            game: Arc::clone(host.running()?.game()),
            slots: Vec::new(),
        };
        saves.refresh(host);
        Ok(saves)
    }

    fn save(&mut self, slot: Slot, occupied: bool, host: &mut Host) -> Result<Go> {
        if occupied {
            let overwrite = move |host: &mut Host| host.save_to(slot).map(|()| Go::Back);
            return Ok(Confirm::ask("overwrite", slot.words(), overwrite));
        }
        host.save_to(slot)?;
        self.refresh(host);
        Ok(Go::Stay)
    }

    fn load(slot: Slot, host: &mut Host) -> Result<Go> {
        if host.session()?.has_unsaved_play() {
            return Ok(Confirm::ask("load-over", slot.words(), move |host| {
                super::load(host, slot)
            }));
        }
        super::load(host, slot)
    }

    fn delete(&self, slot: Slot, host: &Host) -> Go {
        let file = host.slot(&self.game, slot);
        Confirm::ask("delete-save", slot.words(), move |_| {
            Ok(file.delete().map(|()| Go::Back)?)
        })
    }
}

fn card(index: usize) -> Rect {
    CARD.cell(index, COLUMNS, CARD_GAP)
}

/// What a slot is for, if only the host writes to it.
fn automatic_purpose(slot: Slot) -> Option<Words> {
    match slot {
        Slot::Auto => Some(tr("autosave-only")),
        Slot::Earlier => Some(tr("earlier-only")),
        Slot::Quick | Slot::Numbered(_) => None,
    }
}

/// An empty slot offers only Save. A full one offers Load, with Save and Delete beside it.
fn slot_widgets(card: Rect, slot: Slot, view: Option<&SlotView>) -> Vec<Widget> {
    let button = |verb: &str, rect| {
        let button = Widget::button(format!("{verb}-{}", slot.id()), card.part(rect), tr(verb));
        button.icon(&format!("icon-{verb}"))
    };
    let refusal = match view {
        Some(SlotView { fault: Some(_), .. }) => Some(tr("slot-unreadable")),
        _ => automatic_purpose(slot),
    };
    let key = match slot {
        Slot::Numbered(number) => Key::for_item(number as usize - 1),
        Slot::Auto | Slot::Earlier | Slot::Quick => None,
    };
    let save = |rect| button("save", rect).key(key).refused(refusal);
    if view.is_none() {
        let only = save(Rect {
            width: PICTURE.width,
            ..TOOL
        });
        return Vec::from_iter(only.enabled().then_some(only));
    }
    let load = Rect {
        width: PICTURE.width - 2.0 * (TOOL.width + TOOL_GAP),
        ..TOOL
    };
    let tool = Rect {
        x: load.right() + TOOL_GAP,
        ..TOOL
    };
    vec![
        button("load", load),
        save(tool),
        button("delete", tool.beside(1, TOOL_GAP)),
    ]
}

fn draw_slot(canvas: &mut Canvas, card: Rect, slot: Slot, view: Option<&SlotView>) {
    let (picture, name, caption) = (card.part(PICTURE), card.part(NAME), card.part(CAPTION));
    canvas.rounded(card, CARD_RADIUS).fill(CARD_COLOUR);
    canvas.rect(picture).fill(BACKGROUND);
    let half = name.width / 2.0;
    canvas
        .text(slot.words(), name.at_left(0.0))
        .align(Align::Left)
        .size(NAME_SIZE)
        .bold()
        .fit(half);
    if let Some(view) = view {
        view.draw_picture(canvas, picture);
        let age = canvas
            .text(age(view.written_at), name.at_right(0.0))
            .align(Align::Right);
        age.size(SMALL_SIZE).colour(QUIET).fit(half - TOOL_GAP);
        let colour = if view.fault.is_some() {
            THEME.accent
        } else {
            QUIET
        };
        let text = canvas
            .text(view.caption.clone(), caption.at_left(0.0))
            .align(Align::Left);
        text.size(SMALL_SIZE).colour(colour).fit(caption.width);
    } else {
        canvas
            .text(tr("slot-empty"), picture.centre())
            .colour(QUIET.faded(0.6));
        if let Some(purpose) = automatic_purpose(slot) {
            let room = Rect {
                height: card.bottom() - caption.y - CARD_GAP,
                ..caption
            };
            let purpose = canvas.text(purpose, room.at_left(0.0)).align(Align::Left);
            purpose.size(SMALL_SIZE).colour(QUIET).within(room.size());
        }
    }
    round_off(canvas, picture, CARD_COLOUR);
}

impl Screen for Saves {
    fn name(&self) -> Option<&'static str> {
        Some("saves")
    }

    fn widgets(&self, _: &Host) -> Vec<Widget> {
        let slots = self.slots.iter().enumerate();
        let buttons =
            slots.flat_map(|(index, (slot, view))| slot_widgets(card(index), *slot, view.as_ref()));
        buttons.chain([PAGE.back()]).collect()
    }

    fn tick(&mut self, input: &Input, host: &mut Host) -> Result<Go> {
        if input.pressed() == Some(BACK) {
            return Ok(Go::Back);
        }
        let chosen = input.pressed().and_then(|id| {
            let (verb, name) = id.split_once('-')?;
            let (slot, view) = self.slots.iter().find(|(slot, _)| slot.id() == name)?;
            Some((verb, *slot, view.is_some()))
        });
        match chosen {
            Some(("save", slot, occupied)) => self.save(slot, occupied, host),
            Some(("load", slot, _)) => Self::load(slot, host),
            Some(("delete", slot, _)) => Ok(self.delete(slot, host)),
            _ => Ok(Go::Stay),
        }
    }

    fn draw(&self, host: &Host, frame: &mut Frame) {
        frame.draw(&host.pack, |canvas| {
            PAGE.draw(canvas, tr("saves"));
            let owner = format!(
                "{} · {}",
                self.game.title(host.language),
                host.player().name
            );
            let owner = canvas
                .text(owner, PAGE.header().at_right(0.0))
                .align(Align::Right);
            owner.colour(QUIET).fit(PAGE.inner_width() / 2.0);
            for (index, (slot, view)) in self.slots.iter().enumerate() {
                draw_slot(canvas, card(index), *slot, view.as_ref());
            }
        });
    }

    fn refresh(&mut self, host: &Host) {
        self.slots = Slot::all()
            .map(|slot| (slot, SlotView::read(host, &self.game, slot)))
            .collect();
    }
}
