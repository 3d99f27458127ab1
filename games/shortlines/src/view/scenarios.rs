//! The choice of a lesson or a puzzle, each with a picture of its railway.

use igroteka_sdk::prelude::*;
use igroteka_sdk::shell::Page;

use super::style::{self, BODY, FADED_CREAM, SMALL, THEME, TITLE};
use super::{Go, Play, campaign, practice, thumbnail, wording};
use crate::Shortlines;
use crate::rules::{LESSONS, SCENARIOS};

const PANEL: Rect = Rect::around(SCREEN.centre(), vec2(1120.0, 684.0));
const TITLE_AT: Vec2 = PANEL.at_top(38.0);
const FIRST_LESSON: Rect = PANEL.part(Rect::new(32.0, 100.0, 201.0, 146.0));
const FIRST_PUZZLE: Rect = PANEL.part(Rect::new(32.0, 290.0, 201.0, 146.0));
const COLUMNS: usize = 5;
const GAP: f32 = 12.5;
const BACK_BUTTON: Rect = PANEL.part(Rect::new(32.0, 614.0, 201.0, 50.0));

pub struct Scenarios;

impl Page<Play> for Scenarios {
    fn name(&self) -> &'static str {
        "scenarios"
    }

    fn widgets(&self, _: &Shortlines, profile: &Profile) -> Vec<Widget> {
        let is_unsolved = |name: &&str| campaign::best_stars(name, profile).is_none();
        let next = SCENARIOS.into_iter().find(is_unsolved);
        let cards = SCENARIOS.into_iter().enumerate().map(|(index, name)| {
            let rect = match index.checked_sub(LESSONS) {
                None => FIRST_LESSON.cell(index, COLUMNS, GAP),
                Some(puzzle) => FIRST_PUZZLE.cell(puzzle, COLUMNS, GAP),
            };
            let card = Widget::button(name, rect, wording::scenario(index, "title"));
            if next == Some(name) {
                card.primary()
            } else {
                card
            }
        });
        cards.chain([Widget::back(BACK_BUTTON)]).collect()
    }

    fn tick(&self, game: &mut Shortlines, input: &Input, _: &mut Effects) -> Option<Go> {
        let index = SCENARIOS
            .iter()
            .position(|&it| input.pressed() == Some(it))?;
        Some(Go::Start(
            campaign::start_scenario(index, &mut game.lobby).map(Play::new),
        ))
    }

    fn draw(&self, _: &Shortlines, canvas: &mut Canvas) {
        /// From the first card's upper left corner.
        const ICON: Vec2 = vec2(14.0, -19.0);
        const HEADING: Vec2 = vec2(34.0, -19.0);
        THEME.draw_sign(canvas, PANEL);
        THEME.write(canvas, tr("scenarios"), TITLE_AT, TITLE).bold();
        for (first, icon, words) in [
            (FIRST_LESSON, "icon-lesson", tr("lessons-note")),
            (FIRST_PUZZLE, "icon-puzzle", tr("puzzles-note")),
        ] {
            canvas
                .sprite(icon, first.corner() + ICON)
                .tint(style::BRASS);
            let heading = THEME.write(canvas, words, first.corner() + HEADING, BODY);
            heading.align(Align::Left).colour(FADED_CREAM);
        }
    }

    fn draw_widget(&self, _: &Shortlines, canvas: &mut Canvas, widget: &Widget, feel: Feel) {
        const PICTURE_HEIGHT: f32 = 98.0;
        const RIM: f32 = 4.0;
        const CAPTION_HEIGHT: f32 = 40.0;
        let Some(index) = SCENARIOS.iter().position(|&it| it == widget.id) else {
            return THEME.draw_bold_button(canvas, widget, feel);
        };
        THEME.draw_button_with(canvas, widget, feel, |canvas, ink| {
            let picture = Rect {
                height: PICTURE_HEIGHT,
                ..widget.rect.inset(RIM)
            };
            thumbnail::draw(index, picture, canvas);
            let number = index.checked_sub(LESSONS).unwrap_or(index) + 1;
            practice::draw_number(number.to_string(), picture, canvas);
            campaign::draw_result(&widget.id, picture, canvas);
            let at = widget.rect.at_bottom(CAPTION_HEIGHT / 2.0 + RIM / 2.0);
            let caption = THEME.write(canvas, widget.label.clone(), at, SMALL + 2.0);
            (caption.colour(ink)).within(vec2(picture.width, CAPTION_HEIGHT));
        });
    }
}
