//! An animal's diet: a switch for each other creature that occurs.

use igroteka_sdk::prelude::*;
use igroteka_sdk::ui::Pager;

use super::panel::PAGE;
use super::run::Run;
use crate::rules::{KindId, Rulebook};
use crate::view::style::{self, SMALL};
use crate::wording;

const CAPTION: Rect = PAGE.part(Rect::new(0.0, 40.0, PAGE.width, 28.0));
const ARROWS: [Rect; 2] = [
    CAPTION.part(Rect::new(PAGE.width - 84.0, 0.0, 40.0, 28.0)),
    CAPTION.part(Rect::new(PAGE.width - 40.0, 0.0, 40.0, 28.0)),
];
const FIRST_ROW: Rect = PAGE.part(Rect::new(0.0, 70.0, PAGE.width, 38.0));
const PER_PAGE: usize = 9;
const LIST: &str = "diet";

fn meals(eater: KindId, run: &Run) -> Vec<KindId> {
    let book = &run.world.book;
    let others = book
        .ids()
        .filter(|&it| it != eater && book.kind(it).is_creature());
    others.filter(|&kind| run.has_had(kind)).collect()
}

pub fn meal_of(id: &str, book: &Rulebook) -> Option<KindId> {
    book.find(id.strip_prefix("eats-")?)
}

pub fn widgets(eater: KindId, pager: Pager, run: &Run) -> Vec<Widget> {
    let (book, meals) = (&run.world.book, meals(eater, run));
    let shown = meals[pager.shown(meals.len(), PER_PAGE)].iter().enumerate();
    let switches = shown.map(|(row, &meal)| {
        let id = format!("eats-{}", book.kind(meal).name);
        let switch = Widget::button(id, FIRST_ROW.below(row, 0.0), wording::kind(book, meal));
        switch.chosen(book.may_eat(eater, meal))
    });
    let arrows = Pager::widgets(LIST, meals.len().div_ceil(PER_PAGE), ARROWS);
    switches.chain(arrows).collect()
}

pub fn tick(eater: KindId, pager: &mut Pager, run: &mut Run, input: &Input, effects: &mut Effects) {
    pager.tick(LIST, meals(eater, run).len().div_ceil(PER_PAGE), input);
    if let Some(meal) = input.pressed().and_then(|id| meal_of(id, &run.world.book)) {
        run.edit().book.toggle_diet(eater, meal);
        effects.sound("notch");
    }
}

pub fn draw(canvas: &mut Canvas) {
    let caption = style::write_left(canvas, tr("diet"), CAPTION.at_left(4.0), SMALL);
    caption.bold().fit(ARROWS[0].x - CAPTION.x);
}
