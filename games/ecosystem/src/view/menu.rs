//! The title page: the choice of a world.

use igroteka_sdk::LevelFile;
use igroteka_sdk::prelude::*;
use igroteka_sdk::shell::Page;
use igroteka_sdk::ui::Pager;

use super::style::{self, ALARM, BODY, CARD, FADED_INK, HEADING, SMALL, THEME};
use super::{Common, Go, Listed, Lobby, Play};
use crate::Ecosystem;

const TITLE: Vec2 = SCREEN.at_top(68.0);
const TITLE_SIZE: f32 = 56.0;
const PARADE: Rect = Rect::new(190.0, 104.0, 900.0, 64.0);
const PARADE_SPACING: f32 = 66.0;
/// The animals of the parade bob by this much, each some ticks behind its neighbour.
const SWAY: f32 = 2.0;
const SWAY_TICKS: u32 = 150;
const SWAY_LAG: u64 = 23;
/// The game's own worlds come first, and get a card each.
const CARDS: usize = 4;
const CARD_COLUMNS: usize = 2;
const FIRST_CARD: Rect = Rect::new(190.0, 180.0, 445.0, 142.0);
const CARD_GAP: f32 = 10.0;
const CARD_LIFT: f32 = 3.0;
const CARD_EDGE: f32 = 1.5;
const CARD_HOVER_EDGE: f32 = 3.0;
const CARD_PICTURE_X: f32 = 75.0;
const CARD_TITLE: Rect = Rect::new(164.0, 10.0, 269.0, 34.0);
const CARD_TEXT: Rect = Rect::new(164.0, 46.0, 271.0, 88.0);
const GAP: f32 = 20.0;
const OWN_PER_PAGE: usize = 4;
const FIRST_OWN: Rect = Rect::new(246.0, 482.0, 188.0, 40.0);
const OWN_GAP: f32 = 12.0;
const OWN_ARROWS: [Rect; 2] = [
    Rect::new(190.0, 482.0, 44.0, 40.0),
    Rect::new(1046.0, 482.0, 44.0, 40.0),
];
const BUTTON: Rect = Rect::around(SCREEN.at_top(556.0), vec2(240.0, 52.0));
const PROBLEM: Rect = Rect::around(SCREEN.at_top(640.0), vec2(880.0, 56.0));

const WORLD: &str = "world";
const LIST: &str = "worlds";

pub struct Menu;

impl Page<Play> for Menu {
    fn name(&self) -> &'static str {
        "menu"
    }

    fn widgets(&self, game: &Ecosystem, _: &Profile) -> Vec<Widget> {
        let worlds = &game.lobby.levels;
        let world = |index: usize, rect| {
            Widget::item(WORLD, index, rect, worlds[index].title()).key(Key::for_item(index))
        };
        let cards = (0..CARDS.min(worlds.len()))
            .map(|index| world(index, FIRST_CARD.cell(index, CARD_COLUMNS, CARD_GAP)));
        let own = game
            .pager()
            .shown(worlds.len().saturating_sub(CARDS), OWN_PER_PAGE);
        let indent = (OWN_PER_PAGE - own.len()) as f32 * (FIRST_OWN.width + OWN_GAP) / 2.0;
        let own = own.enumerate().map(|(column, index)| {
            world(
                CARDS + index,
                FIRST_OWN.shifted(Vec2::X * indent).beside(column, OWN_GAP),
            )
            .icon("icon-menu")
        });

        let items = game.menu_items(&[("help", Key::H), ("leave", Key::Q)]);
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
        let arrows = Pager::widgets(LIST, own_pages(worlds), OWN_ARROWS);
        cards.chain(own).chain(arrows).chain(buttons).collect()
    }

    /// A mistake in a world's file stays on the page, to be read while the file is mended.
    fn tick(&self, game: &mut Ecosystem, input: &Input, effects: &mut Effects) -> Option<Go> {
        let pages = own_pages(&game.lobby.levels);
        game.change_pager(|pager| pager.tick(LIST, pages, input));
        let Lobby { levels, common, .. } = &mut game.lobby;
        let opened = if let Some(edited) = input.edited_level() {
            let listed = levels.iter().find(|it| it.file.path == edited.file.path)?;
            Play::open(listed.title(), edited.clone(), common)
        } else {
            input.pressed()?;
            common.problem = None;
            let listed = levels.get(input.pressed_item(WORLD)?)?;
            let opened = Play::open(listed.title(), listed.source(), common);
            opened.inspect_err(|_| effects.reread_level(&listed.source()))
        };
        common.problem = opened.as_ref().err().cloned();
        if opened.is_ok() {
            return Some(Go::Start(opened));
        }
        effects.sound("refuse");
        None
    }

    fn draw(&self, game: &Ecosystem, canvas: &mut Canvas) {
        let Common {
            installed, problem, ..
        } = &game.lobby.common;
        THEME.write(canvas, tr("title"), TITLE, TITLE_SIZE).bold();
        let count = installed.kinds.len() as f32;
        let spacing = PARADE_SPACING.min(PARADE.width / count);
        for (index, species) in installed.kinds.iter().enumerate() {
            let sway = f32::from(species.is_animal())
                * ease::wave(canvas.ticks() + SWAY_LAG * index as u64, SWAY_TICKS);
            let offset = vec2((index as f32 - (count - 1.0) / 2.0) * spacing, SWAY * sway);
            style::portrait(canvas, species, PARADE.centre() + offset, 1.0);
        }
        if let Some(problem) = problem {
            let text = canvas.text(problem.clone(), PROBLEM.centre()).size(BODY);
            text.within(PROBLEM.size()).plate(ALARM);
        }
    }

    fn draw_widget(&self, game: &Ecosystem, canvas: &mut Canvas, widget: &Widget, feel: Feel) {
        match widget.index_in(WORLD).filter(|&index| index < CARDS) {
            Some(index) => draw_card(&game.lobby.levels[index].file, canvas, widget, feel),
            None => THEME.draw_widget(canvas, widget, feel),
        }
    }
}

fn own_pages(worlds: &[Listed]) -> usize {
    worlds.len().saturating_sub(CARDS).div_ceil(OWN_PER_PAGE)
}

fn draw_card(file: &LevelFile, canvas: &mut Canvas, widget: &Widget, feel: Feel) {
    let card = widget
        .rect
        .shifted(Vec2::Y * (f32::from(feel.held) - CARD_LIFT * feel.hover));
    canvas.rounded(card, THEME.radius).fill(CARD);
    let (picture, about) = match file.is_built_in() {
        true => (
            format!("world-{}", file.name()),
            tr(format!("about-{}", file.name())),
        ),
        false => ("tool-land".to_owned(), tr("about-own")),
    };
    canvas.sprite(picture, card.at_left(CARD_PICTURE_X));
    canvas
        .rounded(card, THEME.radius)
        .outline(CARD_EDGE, THEME.edge);
    canvas
        .rounded(card, THEME.radius)
        .outline(CARD_HOVER_EDGE, THEME.accent)
        .opacity(feel.hover);
    THEME.draw_focus(canvas, card, feel);
    let (title, radius) = (card.part(CARD_TITLE), CARD_TITLE.height / 2.0);
    let name = style::write_left(canvas, widget.label.clone(), title.at_left(0.0), HEADING);
    name.bold().fit(title.width - 3.0 * radius);
    canvas
        .circle(title.at_right(radius), radius)
        .fill(THEME.accent);
    canvas.sprite("icon-run", title.at_right(radius));

    let text = style::write_left(canvas, about, card.part(CARD_TEXT).at_left(0.0), SMALL);
    text.colour(FADED_INK).within(CARD_TEXT.size());
}
