//! Prints the add-ons' faults to standard error, once for each rule.

use std::collections::BTreeSet;

use igroteka_sdk::console::Console;

use crate::rules::{Fault, Rulebook};
use crate::wording;

pub struct FaultPrinter<'a> {
    console: &'a Console<'a>,
    book: &'a Rulebook,
    told: BTreeSet<(String, Option<String>)>,
}

impl<'a> FaultPrinter<'a> {
    pub fn new(console: &'a Console, book: &'a Rulebook) -> Self {
        Self {
            console,
            book,
            told: BTreeSet::new(),
        }
    }

    pub fn print(&mut self, faults: &[Fault]) {
        for fault in faults {
            if self.told.insert((fault.addon.clone(), fault.rule.clone())) {
                eprintln!(
                    "igroteka: {}",
                    self.console.say(&wording::fault(self.book, fault))
                );
            }
        }
    }
}
