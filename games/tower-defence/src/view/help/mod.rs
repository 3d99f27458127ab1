//! "How to play": pages of pictures, under a tab for each topic.

mod basics;
mod towers;

use igroteka_sdk::prelude::*;
use igroteka_sdk::shell::Page;
use igroteka_sdk::ui::{KeyColumn, Pager};

use super::cards::creature::{self, CreatureCard};
use super::style::{
    BACK_BUTTON, BODY, CARD_RADIUS, FADED_CREAM, SMALL, THEME, TITLE, TITLE_AT, WOOD,
};
use super::{Go, Play, keys};
use crate::TowerDefence;
use crate::rules::{Kind, Kinds};

const HELP: &str = "help";
const TOPIC: &str = "topic";

const FIRST_TAB: Rect = Rect::new(28.0, 76.0, 236.8, 44.0);
const BODY_OF_PAGE: Rect = Rect::new(28.0, 134.0, 1224.0, 570.0);
const PAGE_BUTTONS: [Rect; 2] = [
    Rect::new(1062.0, BACK_BUTTON.y, 56.0, BACK_BUTTON.height),
    Rect::new(1196.0, BACK_BUTTON.y, 56.0, BACK_BUTTON.height),
];
const GAP: f32 = 10.0;
const CREATURE_COLUMNS: usize = 2;
const CREATURES_TO_A_PAGE: usize = 4 * CREATURE_COLUMNS;

#[derive(Clone, Copy, PartialEq)]
enum Topic {
    Basics,
    Towers,
    Creatures,
    Bosses,
    Keys,
}

const TOPICS: [(Topic, &str); 5] = [
    (Topic::Basics, "help-basics"),
    (Topic::Towers, "help-towers"),
    (Topic::Creatures, "help-creatures"),
    (Topic::Bosses, "help-bosses"),
    (Topic::Keys, "help-keys"),
];

/// One page: its topic, and the kinds that it shows.
type HelpPage = (Topic, Vec<Kind>);

pub struct Help;

impl Page<Play> for Help {
    fn name(&self) -> &'static str {
        HELP
    }

    fn widgets(&self, game: &TowerDefence, _: &Profile) -> Vec<Widget> {
        let help_pages = help_pages(kinds(game));
        let (shown, _) = help_pages[game.pager().page(help_pages.len())];
        let tabs = TOPICS
            .into_iter()
            .enumerate()
            .map(|(place, (topic, name))| {
                let tab = Widget::item(TOPIC, place, FIRST_TAB.beside(place, GAP), tr(name));
                let is_empty = help_pages.iter().all(|it| it.0 != topic);
                (tab.key(Key::for_item(place)).chosen(topic == shown))
                    .refused(is_empty.then(|| tr("help-none")))
            });
        let page_buttons = Pager::widgets(HELP, help_pages.len(), PAGE_BUTTONS).into_iter();
        let page_buttons = page_buttons.zip([Key::PAGE_UP, Key::PAGE_DOWN]);
        (tabs.chain(page_buttons.map(|(button, key)| button.key(key))))
            .chain([Widget::back(BACK_BUTTON).primary()])
            .collect()
    }

    fn tick(&self, game: &mut TowerDefence, input: &Input, _: &mut Effects) -> Option<Go> {
        let help_pages = help_pages(kinds(game));
        let topic = input.pressed_item(TOPIC).and_then(|it| TOPICS.get(it));
        let first = topic.and_then(|topic| help_pages.iter().position(|it| it.0 == topic.0));
        game.change_pager(|pager| {
            pager.tick(HELP, help_pages.len(), input);
            pager.scroll(BODY_OF_PAGE, help_pages.len(), input);
            *pager = first.map_or(*pager, Pager::at);
        });
        None
    }

    fn draw(&self, game: &TowerDefence, canvas: &mut Canvas) {
        let (kinds, help_pages) = (kinds(game), help_pages(kinds(game)));
        let page = game.pager().page(help_pages.len());
        canvas.rect(SCREEN).fill(WOOD);
        THEME.write(canvas, tr(HELP), TITLE_AT, TITLE).bold();
        let at = PAGE_BUTTONS[0].centre().midpoint(PAGE_BUTTONS[1].centre());
        let number = format!("{} / {}", page + 1, help_pages.len());
        (THEME.write(canvas, number, at, BODY + 2.0)).colour(FADED_CREAM);
        match &help_pages[page] {
            (Topic::Basics, _) => basics::draw(canvas),
            (Topic::Towers, shown) => towers::draw(canvas, kinds, shown),
            (Topic::Creatures | Topic::Bosses, shown) => draw_creatures(canvas, kinds, shown),
            (Topic::Keys, _) => draw_keys(canvas),
        }
    }
}

/// The kinds to describe: those of the paused battle if there is one, since a map may have its own.
fn kinds(game: &TowerDefence) -> &Kinds {
    let of_battle = game.play().map(|play| play.battle.kinds());
    of_battle.unwrap_or(&game.lobby.common.addons.kinds)
}

fn help_pages(kinds: &Kinds) -> Vec<HelpPage> {
    let (bosses, troops) = kinds.bosses_and_troops();
    // A topic's pages are equally full, so that its last has more than a card or two.
    let split = |topic, all: Vec<Kind>, most: usize| {
        let pages = all.len().div_ceil(most).max(1);
        let chunks = all.chunks(all.len().div_ceil(pages).max(1));
        Vec::from_iter(chunks.map(|chunk| (topic, chunk.to_vec())))
    };
    let topics = [
        vec![(Topic::Basics, Vec::new())],
        split(Topic::Towers, kinds.shop().collect(), towers::TO_A_PAGE),
        split(Topic::Creatures, troops, CREATURES_TO_A_PAGE),
        split(Topic::Bosses, bosses, CREATURES_TO_A_PAGE),
        vec![(Topic::Keys, Vec::new())],
    ];
    topics.concat()
}

fn draw_creatures(canvas: &mut Canvas, kinds: &Kinds, shown: &[Kind]) {
    const FIRST: Rect = BODY_OF_PAGE.part(Rect::new(0.0, 0.0, 607.0, creature::SIZE.y));
    const NOTE: Rect = Rect::new(196.0, BACK_BUTTON.y, 290.0, BACK_BUTTON.height);
    let note = THEME.write(canvas, tr("help-health"), NOTE.centre(), SMALL);
    note.colour(FADED_CREAM).within(NOTE.size());
    for (place, &kind) in shown.iter().enumerate() {
        let card = FIRST.cell(place, CREATURE_COLUMNS, GAP);
        canvas.rounded(card, CARD_RADIUS).fill(THEME.surface);
        CreatureCard::of(kind, kinds.units[&kind]).draw(canvas, kinds, card);
    }
}

fn draw_keys(canvas: &mut Canvas) {
    const ROWS: usize = 8;
    const PITCH: f32 = 64.0;
    const FIRST_ROW_Y: f32 = BODY_OF_PAGE.y + 60.0;
    /// For each column, the x between its keys and its words, and the width for the words.
    const COLUMNS: [(f32, f32); 2] = [(250.0, 380.0), (900.0, 320.0)];
    canvas
        .rounded(BODY_OF_PAGE, CARD_RADIUS)
        .fill(THEME.surface);
    let columns = KeyColumn::fill(keys::CONTROLS, ROWS, &COLUMNS);
    THEME.draw_keys(canvas, &columns, FIRST_ROW_Y, PITCH);
}
