//! Turning the pages of a long list.

use std::ops::Range;

use serde::{Deserialize, Serialize};

use super::Widget;
use crate::{Input, Rect, tr};

/// Which page of a long list is on show. Its two buttons go round from the last to the first.
#[derive(Clone, Copy, Debug, Default, Serialize, Deserialize)]
pub struct Pager(usize);

impl Pager {
    /// A pager at this page, counted from 0.
    pub fn at(page: usize) -> Self {
        Self(page)
    }

    /// The page on show, limited to a list that now has `pages` pages.
    pub fn page(self, pages: usize) -> usize {
        self.0.min(pages.saturating_sub(1))
    }

    /// The indices of the items on show.
    pub fn shown(self, items: usize, per_page: usize) -> Range<usize> {
        let first = self.page(items.div_ceil(per_page)) * per_page;
        first..items.min(first + per_page)
    }

    /// The buttons `<list>-previous` and `<list>-next`, or none if there is only one page. Their
    /// sprites are `icon-previous` and `icon-next`, which a game may replace with its own.
    pub fn widgets(list: &str, pages: usize, rects: [Rect; 2]) -> Vec<Widget> {
        let ways = ["previous", "next"]
            .into_iter()
            .zip(rects)
            .filter(|_| pages > 1);
        let button = |(way, rect)| {
            Widget::button(format!("{list}-{way}"), rect, tr(format!("{way}-page")))
                .icon(&format!("icon-{way}"))
        };
        ways.map(button).collect()
    }

    /// Turns a page if one of its buttons was pressed.
    pub fn tick(&mut self, list: &str, pages: usize, input: &Input) {
        match input.pressed().and_then(|id| id.strip_prefix(list)) {
            Some("-previous") => self.turn(pages, -1),
            Some("-next") => self.turn(pages, 1),
            _ => {}
        }
    }

    /// Lets the wheel turn the pages while the pointer is over the list.
    pub fn scroll(&mut self, over: Rect, pages: usize, input: &Input) {
        if over.contains(input.pointer()) {
            self.turn(pages, -input.wheel().signum());
        }
    }

    /// Turns `by` pages forward, or back if `by` is negative, wrapping round at the ends.
    pub fn turn(&mut self, pages: usize, by: i32) {
        self.0 = (self.page(pages) as i64 + i64::from(by)).rem_euclid(pages.max(1) as i64) as usize;
    }
}
