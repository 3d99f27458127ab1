//! The launcher: every installed game, and every library that was refused.

mod caption;
mod card;
mod footer;
mod grid;

use std::sync::Arc;

use card::Card;
use footer::Footer;
use grid::{Grid, Place};
use igroteka_sdk::canvas::Align;
use igroteka_sdk::ui::{Feel, Pager, Widget};
use igroteka_sdk::wire::Draw;
use igroteka_sdk::{HostScreen, Input, Key, Rect, SCREEN, Vec2, tr};

use super::about::About;
use super::layout::{self, GAP, MARGIN, QUIET, SQUARE, TITLE_SIZE};
use super::{Action, FileAction, Screen};
use crate::Result;
use crate::feedback::Feedback;
use crate::render::Frame;
use crate::screens::View;

const HEADER: Rect = Rect::new(MARGIN, 0.0, SCREEN.width - 2.0 * MARGIN, 84.0);
const LOGO_WIDTH: f32 = 48.0;
const PLAYER_WIDTH: f32 = 240.0;

pub struct Launcher {
    cards: Vec<Card>,
    footer: Footer,
    pager: Pager,
}

impl Launcher {
    pub const NAME: &str = "launcher";

    pub fn new(view: &View) -> Self {
        let mut launcher = Self {
            cards: Vec::new(),
            footer: Footer::default(),
            pager: Pager::default(),
        };
        launcher.refresh(view);
        launcher
    }

    fn pages(&self) -> usize {
        self.cards.len().div_ceil(Grid::CAPACITY)
    }

    fn grid_area(&self) -> Rect {
        Rect {
            y: HEADER.bottom(),
            height: self.footer.top() - HEADER.bottom(),
            ..HEADER
        }
    }

    fn placed_cards(&self) -> impl Iterator<Item = (&Card, Place)> {
        let cards = &self.cards[self.pager.shown(self.cards.len(), Grid::CAPACITY)];
        let has_strips = cards.iter().any(Card::has_past);
        let grid = Grid::arrange(cards.len(), self.grid_area(), has_strips);
        cards
            .iter()
            .enumerate()
            .map(move |(index, card)| (card, grid.place(index)))
    }
}

impl Screen for Launcher {
    fn name(&self) -> Option<&'static str> {
        Some(Self::NAME)
    }

    fn widgets(&self, view: &View) -> Vec<Widget> {
        let quit = Rect::around(HEADER.at_right(SQUARE.x / 2.0), SQUARE);
        let settings = quit.shifted(Vec2::NEG_X * (SQUARE.x + GAP));
        let about = settings.shifted(Vec2::NEG_X * (SQUARE.x + GAP));
        let player = Rect {
            x: about.x - GAP - PLAYER_WIDTH,
            width: PLAYER_WIDTH,
            ..quit
        };
        let header = [
            Widget::button("players", player, view.roster.current().name.as_str())
                .icon("icon-player")
                .hint(tr("players"))
                .key(Key::P),
            Widget::button("about", about, tr("about-igroteka"))
                .icon("icon-about")
                .key(Key::F1),
            Widget::button("settings", settings, tr("settings"))
                .icon("icon-settings")
                .key(Key::O),
            Widget::button("quit", quit, tr("quit")).icon("icon-exit"),
        ];
        let cards = self.placed_cards().enumerate();
        let games = cards.flat_map(|(index, (card, place))| card.widgets(place, index, view));
        let pager = layout::page_buttons(self.pages(), player.at_left(-2.0 * GAP));
        games
            .chain(self.footer.widgets())
            .chain(pager)
            .chain(header)
            .collect()
    }

    fn tick(&mut self, input: &Input, view: &View, _: &mut Feedback) -> Option<Action> {
        let pages = self.pages();
        layout::turn_pages(&mut self.pager, pages, input);
        self.footer.tick(input);
        match input.pressed()? {
            "players" => Some(Action::OpenHostScreen(HostScreen::Players)),
            "settings" => Some(Action::OpenHostScreen(HostScreen::Settings)),
            "about" => Some(Action::open(About::default())),
            "quit" => Some(Action::Quit),
            footer::SHOW_GAMES => Some(Action::Files(FileAction::ShowGames)),
            footer::SHOW_LEVELS => Some(Action::Files(FileAction::ShowLevels)),
            id => Some(
                self.cards
                    .iter()
                    .find(|card| card.owns(id))?
                    .press(id, view),
            ),
        }
    }

    fn draw(&self, view: &View, frame: &mut Frame) {
        frame.draw(view.pack, |canvas| {
            canvas.sprite("logo", HEADER.at_left(LOGO_WIDTH / 2.0));
            let name = canvas.text(tr("igroteka"), HEADER.at_left(LOGO_WIDTH + GAP));
            name.align(Align::Left).size(TITLE_SIZE).bold();
            if self.cards.is_empty() {
                canvas
                    .text(tr("no-games"), self.grid_area().centre())
                    .colour(QUIET);
            }
            self.footer.draw(canvas, view.games_folder);
        });
    }

    fn draw_widget(
        &self,
        widget: &Widget,
        feel: Feel,
        view: &View,
        frame: &mut Frame,
    ) -> Result<()> {
        match self.placed_cards().find(|(card, _)| card.owns(&widget.id)) {
            Some((card, place)) => card.draw(place, widget, feel, view, frame),
            None => layout::draw_standard(widget, feel, view, frame),
        }
        Ok(())
    }

    fn tooltip_anchor(&self, widget: &Widget) -> Rect {
        let sign = self
            .placed_cards()
            .find_map(|(card, place)| card.play_sign(&widget.id, place));
        sign.unwrap_or(widget.rect)
    }

    fn readouts(&self, view: &View) -> Vec<Draw> {
        let cards = self.placed_cards();
        Vec::from_iter(cards.filter_map(|(card, place)| card.readout(place, view)))
    }

    fn refresh(&mut self, view: &View) {
        self.cards = view
            .catalog
            .games()
            .map(|game| Card::new(Arc::clone(game), view))
            .collect();
        self.footer = Footer::new(view.catalog);
    }
}
