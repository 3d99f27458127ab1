//! The pages that a shell has unless the game [lists its own](Play::PAGES), in the game's theme.

use glam::{Vec2, vec2};

use super::{Go, Page, Play, Shell};
use crate::ui::{KeyColumn, Pager, Widget};
use crate::{Canvas, Effects, Input, Key, Profile, Rect, SCREEN, Words, tr};

const GAP: f32 = 14.0;
const BACK_BUTTON: Rect = Rect::new(100.0, 48.0, 170.0, 52.0);

/// The page `menu`. It shows the game's messages `title` and `tagline`.
#[derive(Debug)]
pub struct Menu;

/// The page `levels`, with the buttons `level-1`, `level-2` and so on.
#[derive(Debug)]
pub struct LevelChoice;

/// The page `help`. It shows the game's message `help-text`, and its [controls](crate::Info::controls).
#[derive(Debug)]
pub struct Help;

impl<P: Play> Page<P> for Menu {
    fn name(&self) -> &'static str {
        "menu"
    }

    fn widgets(&self, shell: &Shell<P>, _: &Profile) -> Vec<Widget> {
        const FIRST_BUTTON: Rect = Rect::around(SCREEN.at_top(320.0), vec2(320.0, 58.0));
        let items = [
            ("play", Key::P),
            ("saves", Key::S),
            ("help", Key::H),
            ("leave-game", Key::Q),
        ];
        Widget::menu(&shell.menu_items(&items), FIRST_BUTTON, GAP)
    }

    fn draw(&self, _: &Shell<P>, canvas: &mut Canvas) {
        const WIDTH: f32 = 1000.0;
        let theme = P::INFO.theme;
        let title = theme.write(canvas, tr("title"), SCREEN.at_top(140.0), 80.0);
        title.bold().colour(theme.accent).fit(WIDTH);
        (theme.write(canvas, tr("tagline"), SCREEN.at_top(218.0), 24.0)).fit(WIDTH);
    }
}

impl LevelChoice {
    const LEVEL: &str = "level";
    const LIST: &str = "levels";
    const FIRST_CARD: Rect = Rect::new(100.0, 140.0, 350.0, 112.0);
    const COLUMNS: usize = 3;
    const PER_PAGE: usize = 4 * Self::COLUMNS;
    const PREVIOUS: Rect = Rect::new(1060.0, BACK_BUTTON.y, 52.0, 52.0);

    fn pages<P: Play>(shell: &Shell<P>) -> usize {
        shell.lobby.levels.len().div_ceil(Self::PER_PAGE)
    }
}

impl<P: Play> Page<P> for LevelChoice {
    fn name(&self) -> &'static str {
        "levels"
    }

    fn widgets(&self, shell: &Shell<P>, _: &Profile) -> Vec<Widget> {
        let levels = &shell.lobby.levels;
        let shown = &levels[shell.pager().shown(levels.len(), Self::PER_PAGE)];
        let cards = shown.iter().enumerate().map(|(cell, listed)| {
            let rect = Self::FIRST_CARD.cell(cell, Self::COLUMNS, GAP);
            let card = Widget::item(Self::LEVEL, listed.index, rect, listed.title());
            card.key(Key::for_item(cell)).refused(listed.level().err())
        });
        let arrows = [Self::PREVIOUS, Self::PREVIOUS.beside(1, GAP)];
        let arrows = Pager::widgets(Self::LIST, Self::pages(shell), arrows).into_iter();
        let arrows = (arrows.zip([Key::PAGE_UP, Key::PAGE_DOWN])).map(|(it, key)| it.key(key));
        let back = Widget::back(BACK_BUTTON);
        cards.chain(arrows).chain([back]).collect()
    }

    fn draw(&self, _: &Shell<P>, canvas: &mut Canvas) {
        draw_heading::<P>(canvas, tr("choose-level"));
    }

    fn tick(&self, shell: &mut Shell<P>, input: &Input, _: &mut Effects) -> Option<Go<P>> {
        let pages = Self::pages(shell);
        shell.change_pager(|pager| pager.tick(Self::LIST, pages, input));
        let index = input.pressed_item(Self::LEVEL)?;
        Some(Go::Start(shell.lobby.start(index)))
    }
}

impl<P: Play> Page<P> for Help {
    fn name(&self) -> &'static str {
        "help"
    }

    fn widgets(&self, _: &Shell<P>, _: &Profile) -> Vec<Widget> {
        vec![Widget::back(BACK_BUTTON).primary()]
    }

    fn draw(&self, _: &Shell<P>, canvas: &mut Canvas) {
        const TEXT: Rect = Rect::new(200.0, 130.0, 880.0, 200.0);
        const KEYS_TOP: f32 = 380.0;
        const ROW_PITCH: f32 = 38.0;
        const ROWS: usize = 8;
        const COLUMN_WIDTH: f32 = 500.0;
        /// The offset from a column's middle to where its keycaps end.
        const SEAM: f32 = -50.0;
        let (theme, controls) = (P::INFO.theme, P::INFO.controls);
        draw_heading::<P>(canvas, tr("help"));
        (theme.write(canvas, tr("help-text"), TEXT.centre(), 24.0)).within(TEXT.size());

        let count = if controls.len() > ROWS { 2 } else { 1 };
        let left = SCREEN.centre().x - (count - 1) as f32 * COLUMN_WIDTH / 2.0;
        let places = [left, left + COLUMN_WIDTH].map(|it| (it + SEAM, COLUMN_WIDTH / 2.0 - SEAM));
        let columns = KeyColumn::fill(controls, controls.len().div_ceil(count), &places);
        theme.draw_keys(canvas, &columns, KEYS_TOP, ROW_PITCH);
    }
}

fn draw_heading<P: Play>(canvas: &mut Canvas, words: Words) {
    const AT: Vec2 = vec2(SCREEN.centre().x, BACK_BUTTON.centre().y);
    const WIDTH: f32 = 700.0;
    P::INFO
        .theme
        .write(canvas, words, AT, 40.0)
        .bold()
        .fit(WIDTH);
}
