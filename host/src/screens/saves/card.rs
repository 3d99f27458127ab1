//! One run or slot on the Saves screen.

use igroteka_sdk::canvas::Align;
use igroteka_sdk::ui::Widget;
use igroteka_sdk::{Canvas, Key, Rect, Vec2, Words, tr, vec2};

use crate::screens::layout::{CARD_COLOUR, CARD_RADIUS, QUIET, clock_time, round_off};
use crate::screens::save_preview::{SavePreview, age};
use crate::screens::{BACKGROUND, THEME};
use crate::storage::Slot;

// The parts of a card.
const PICTURE: Rect = Rect::new(5.0, 5.0, 176.0, 99.0);
const NAME: Rect = Rect::new(10.0, 110.0, 166.0, 24.0);
const CAPTION: Rect = Rect::new(10.0, 134.0, 166.0, 42.0);
const RUN_TITLE: Rect = Rect::new(10.0, 110.0, 166.0, 66.0);
const TIMES: Rect = Rect::new(10.0, 178.0, 166.0, 22.0);
const BUTTONS: Rect = Rect::new(5.0, 207.0, 176.0, 44.0);
const SHORT_LOAD: Rect = BUTTONS.part(Rect::new(0.0, 0.0, 127.0, 44.0));
const SAVE_OVER: Rect = BUTTONS.part(Rect::new(132.0, 0.0, 44.0, 44.0));
const DELETE: Rect = Rect::new(142.0, 8.0, 36.0, 36.0);

const NAME_SIZE: f32 = 17.0;
const CAPTION_SIZE: f32 = 15.0;
const TIMES_SIZE: f32 = 14.0;
const CLOCK_WIDTH: f32 = 19.0;
const TAG_RISE: f32 = 18.0;
const PLAYING_EDGE: f32 = 2.0;

pub struct Card {
    pub rect: Rect,
    pub place: Place,
    /// `None` for an empty slot.
    pub save: Option<SavePreview>,
}

#[derive(Clone, Copy)]
pub enum Place {
    /// `index` counts from the newest run.
    Run {
        index: usize,
        is_being_played: bool,
    },
    Slot(Slot),
}

impl Place {
    /// What follows `load-`, `save-` and `delete-` in the ids of the card's buttons.
    pub fn id(self) -> String {
        match self {
            Self::Run { index: 0, .. } => "auto".to_owned(),
            Self::Run { index: 1, .. } => "earlier".to_owned(),
            Self::Run { index, .. } => format!("run-{}", index + 1),
            Self::Slot(slot) => slot.id(),
        }
    }

    fn words(self) -> Words {
        match self {
            Self::Run { index, .. } => tr("run-numbered").with("number", index + 1),
            Self::Slot(slot) => slot.words(),
        }
    }
}

impl Card {
    pub const SIZE: Vec2 = vec2(186.0, 256.0);

    /// What a question about this save calls it.
    pub fn label(&self) -> Words {
        match &self.save {
            Some(save) if save.is_readable && save.caption != Words::default() => {
                save.caption.clone()
            }
            _ => self.place.words(),
        }
    }

    /// An empty slot offers Save. A full one offers Load, Save and Delete, and a run Load and Delete.
    pub fn widgets(&self) -> Vec<Widget> {
        let button = |verb: &str, rect| {
            let id = format!("{verb}-{}", self.place.id());
            Widget::button(id, self.rect.part(rect), tr(verb))
        };
        let delete = button("delete", DELETE).icon("icon-delete");
        match (self.place, &self.save) {
            (Place::Run { .. }, _) => vec![button("load", BUTTONS), delete],
            (Place::Slot(slot), None) => vec![button("save", BUTTONS).key(key_of(slot))],
            (Place::Slot(slot), Some(save)) => {
                let refusal = (!save.is_readable).then(|| tr("slot-unreadable"));
                let save = button("save", SAVE_OVER).icon("icon-save");
                vec![
                    button("load", SHORT_LOAD),
                    save.key(key_of(slot)).refused(refusal),
                    delete,
                ]
            }
        }
    }

    pub fn draw(&self, canvas: &mut Canvas) {
        let picture = self.rect.part(PICTURE);
        canvas.rounded(self.rect, CARD_RADIUS).fill(CARD_COLOUR);
        canvas.rect(picture).fill(BACKGROUND);
        match &self.save {
            Some(save) => self.draw_save(canvas, save),
            None => {
                self.draw_title(canvas, self.place.words(), NAME);
                _ = canvas
                    .text(tr("slot-empty"), picture.centre())
                    .colour(QUIET.faded(0.6))
            }
        }
        round_off(canvas, picture, CARD_COLOUR);
        if let Place::Run {
            is_being_played: true,
            ..
        } = self.place
        {
            canvas
                .rounded(self.rect, CARD_RADIUS)
                .outline(PLAYING_EDGE, THEME.accent);
            let tag = canvas
                .text(tr("run-present"), picture.at_bottom(TAG_RISE))
                .size(TIMES_SIZE);
            tag.bold().colour(THEME.on_accent).plate(THEME.accent);
        }
    }

    fn draw_title(&self, canvas: &mut Canvas, title: Words, part: Rect) {
        let room = self.rect.part(part);
        let text = canvas.text(title, room.at_left(0.0)).align(Align::Left);
        text.size(NAME_SIZE).bold().within(room.size());
    }

    fn draw_save(&self, canvas: &mut Canvas, save: &SavePreview) {
        let [picture, caption, times] = [PICTURE, CAPTION, TIMES].map(|part| self.rect.part(part));
        save.draw_picture(canvas, picture);
        let colour = if save.is_readable {
            QUIET
        } else {
            THEME.accent
        };
        match self.place {
            // A run has no name but its summary, whose two facts get a line each.
            Place::Run { .. } if save.is_readable => {
                let title = match self.label() {
                    Words::Literal(summary) => summary.replacen(" · ", "\n", 1).into(),
                    other => other,
                };
                self.draw_title(canvas, title, RUN_TITLE);
            }
            _ => {
                self.draw_title(canvas, self.place.words(), NAME);
                let text = canvas.text(save.caption.clone(), caption.at_left(0.0));
                text.align(Align::Left)
                    .size(CAPTION_SIZE)
                    .colour(colour)
                    .within(caption.size());
            }
        }
        if let Some(ticks) = save.ticks_played {
            canvas.sprite("icon-clock", times.at_left(CLOCK_WIDTH / 2.0 - 2.0));
            let played = canvas.text(clock_time(ticks), times.at_left(CLOCK_WIDTH));
            played.align(Align::Left).size(TIMES_SIZE).colour(QUIET);
        }
        let age = canvas
            .text(age(save.written_at), times.at_right(0.0))
            .align(Align::Right);
        age.size(TIMES_SIZE).colour(QUIET).fit(0.56 * times.width);
    }
}

fn key_of(slot: Slot) -> Option<Key> {
    match slot {
        Slot::Numbered(number) => Key::for_item(number as usize - 1),
        Slot::Quick => None,
    }
}
