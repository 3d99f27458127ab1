//! The title page: the choice of a world.

use igroteka_sdk::LevelFile;
use igroteka_sdk::prelude::*;
use igroteka_sdk::ui::Pager;

use super::style::{self, ALARM, BODY, CARD, FADED_INK, THEME};
use crate::rules::Rulebook;
use crate::wording;

const TITLE: Vec2 = SCREEN.at_top(68.0);
const TITLE_SIZE: f32 = 56.0;
const PARADE: Rect = Rect::new(190.0, 104.0, 900.0, 64.0);
const PARADE_SPACING: f32 = 66.0;
/// The game's own worlds come first, and get a card each.
const CARDS: usize = 2;
const FIRST_CARD: Rect = Rect::new(190.0, 180.0, 440.0, 280.0);
const CARD_PICTURE_Y: f32 = 56.0;
const CARD_TITLE: Rect = Rect::new(20.0, 112.0, 400.0, 44.0);
const CARD_TEXT: Rect = Rect::new(20.0, 160.0, 400.0, 108.0);
const GAP: f32 = 20.0;
const OWN_PER_PAGE: usize = 4;
const FIRST_OWN: Rect = Rect::new(246.0, 472.0, 188.0, 44.0);
const OWN_GAP: f32 = 12.0;
const OWN_ARROWS: [Rect; 2] = [
    Rect::new(190.0, 472.0, 44.0, 44.0),
    Rect::new(1046.0, 472.0, 44.0, 44.0),
];
const BUTTON: Rect = Rect::around(SCREEN.at_top(556.0), vec2(240.0, 52.0));
const PROBLEM: Rect = Rect::around(SCREEN.at_top(640.0), vec2(880.0, 56.0));

#[derive(Default, Serialize, Deserialize)]
pub struct Menu {
    pager: Pager,
    /// The world that the player must agree to, since it would take the place of the one that waits.
    asking: Option<usize>,
    /// Why the last world would not open.
    #[serde(skip)]
    problem: Option<Words>,
}

pub enum Choice {
    World(usize),
    Continue,
    Help,
    Leave,
}

impl Menu {
    pub fn telling(problem: Words) -> Self {
        Self {
            problem: Some(problem),
            ..Self::default()
        }
    }

    pub fn widgets(&self, worlds: &[LevelFile], one_waits: bool) -> Vec<Widget> {
        if self.asking.is_some() {
            return question().widgets().into();
        }
        let world = |index: usize, rect| {
            Widget::item("world", index, rect, wording::world_name(&worlds[index]))
                .key(Key::for_item(index))
        };
        let cards =
            (0..CARDS.min(worlds.len())).map(|index| world(index, FIRST_CARD.beside(index, GAP)));
        let own = self
            .pager
            .shown(worlds.len().saturating_sub(CARDS), OWN_PER_PAGE);
        let indent = (OWN_PER_PAGE - own.len()) as f32 * (FIRST_OWN.width + OWN_GAP) / 2.0;
        let own = own.enumerate().map(|(column, index)| {
            world(
                CARDS + index,
                FIRST_OWN.shifted(Vec2::X * indent).beside(column, OWN_GAP),
            )
            .icon("icon-menu")
        });

        let items = [("continue", Key::C), ("help", Key::H), ("leave", Key::Q)];
        let items = &items[usize::from(!one_waits)..];
        let first =
            BUTTON.shifted(Vec2::NEG_X * (items.len() - 1) as f32 * (BUTTON.width + GAP) / 2.0);
        let buttons = items.iter().enumerate().map(|(column, &(id, key))| {
            let button = Widget::button(id, first.beside(column, GAP), tr(id)).key(key);
            if id == "continue" {
                button.primary()
            } else {
                button
            }
        });
        let arrows = Pager::widgets("worlds", own_pages(worlds), OWN_ARROWS);
        cards.chain(own).chain(arrows).chain(buttons).collect()
    }

    pub fn tick(&mut self, worlds: &[LevelFile], one_waits: bool, input: &Input) -> Option<Choice> {
        self.pager.tick("worlds", own_pages(worlds), input);
        match (input.pressed()?, input.pressed_item("world")) {
            (_, Some(world)) if one_waits => self.asking = Some(world),
            (_, Some(world)) => return Some(Choice::World(world)),
            (Dialog::CONFIRM, _) => {
                return self
                    .asking
                    .take()
                    .filter(|&it| it < worlds.len())
                    .map(Choice::World);
            }
            (Dialog::CANCEL, _) => self.asking = None,
            ("continue", _) => return Some(Choice::Continue),
            ("help", _) => return Some(Choice::Help),
            ("leave", _) => return Some(Choice::Leave),
            _ => {}
        }
        None
    }

    pub fn draw(&self, installed: &Rulebook, canvas: &mut Canvas) {
        THEME.write(canvas, tr("title"), TITLE, TITLE_SIZE).bold();
        let count = installed.kinds.len() as f32;
        let spacing = PARADE_SPACING.min(PARADE.width / count);
        for (index, species) in installed.kinds.iter().enumerate() {
            let sway = f32::from(species.is_animal())
                * ease::wave(canvas.ticks() + 23 * index as u64, 150);
            let offset = vec2((index as f32 - (count - 1.0) / 2.0) * spacing, 2.0 * sway);
            style::portrait(canvas, species, PARADE.centre() + offset, 1.0);
        }
        if let Some(problem) = &self.problem {
            let text = canvas.text(problem.clone(), PROBLEM.centre()).size(BODY);
            text.within(PROBLEM.size()).plate(ALARM);
        }
        if self.asking.is_some() {
            question().draw(canvas, &THEME);
        }
    }
}

fn own_pages(worlds: &[LevelFile]) -> usize {
    worlds.len().saturating_sub(CARDS).div_ceil(OWN_PER_PAGE)
}

fn question() -> Dialog {
    Dialog {
        title: tr("replace-title"),
        detail: tr("replace-detail"),
        verb: tr("replace-verb"),
    }
}

pub fn draw_widget(worlds: &[LevelFile], canvas: &mut Canvas, widget: &Widget, feel: Feel) {
    let Some(file) = widget
        .index_in("world")
        .filter(|&index| index < CARDS)
        .map(|index| &worlds[index])
    else {
        return THEME.draw_widget(canvas, widget, feel);
    };
    let card = widget
        .rect
        .shifted(Vec2::Y * (f32::from(feel.held) - 3.0 * feel.hover));
    canvas
        .rounded(card, THEME.radius)
        .fill(CARD)
        .outline(1.5, THEME.edge);
    canvas
        .rounded(card, THEME.radius)
        .outline(3.0, THEME.accent)
        .opacity(feel.hover);
    THEME.draw_focus(canvas, card, feel);
    let (title, radius) = (card.part(CARD_TITLE), CARD_TITLE.height / 2.0);
    let name = style::write_left(canvas, widget.label.clone(), title.at_left(0.0), 28.0);
    name.bold().fit(title.width - 3.0 * radius);
    canvas
        .circle(title.at_right(radius), radius)
        .fill(THEME.accent);
    canvas.sprite("icon-run", title.at_right(radius));

    let about = if file.is_built_in() {
        canvas.sprite(
            format!("world-{}", file.name()),
            card.at_top(CARD_PICTURE_Y),
        );
        tr(format!("about-{}", file.name()))
    } else {
        canvas.sprite("tool-land", card.at_top(CARD_PICTURE_Y));
        tr("about-own")
    };
    let text = style::write_left(canvas, about, card.part(CARD_TEXT).at_left(0.0), BODY + 1.0);
    text.colour(FADED_INK).within(CARD_TEXT.size());
}
