//! One number of the world that a slider or a switch sets.

use igroteka_sdk::prelude::*;

use super::run::Run;
use crate::rules::{Figure, KindId};
use crate::wording;

/// The values at which a slider stops, as far as they are in its figure's range.
const SMALL_STOPS: [u32; 13] = [0, 1, 2, 3, 4, 5, 6, 7, 8, 10, 12, 15, 20];
const WIDE_STOPS: [u32; 23] = [
    0, 1, 2, 3, 4, 5, 6, 8, 10, 12, 15, 20, 25, 30, 40, 50, 60, 80, 100, 150, 200, 500, 1000,
];
const LIMIT_STOPS: [u32; 11] = [
    500, 1000, 2000, 5000, 10_000, 20_000, 50_000, 100_000, 200_000, 500_000, 1_000_000,
];
const NUMBER_STOPS: [u32; 24] = [
    0, 1, 2, 4, 6, 8, 10, 15, 20, 25, 30, 40, 50, 60, 80, 100, 150, 200, 300, 400, 500, 1000, 2000,
    5000,
];

#[derive(Clone, Copy)]
pub enum Dial {
    Limit,
    /// A setting, by its index in the rulebook.
    Setting(usize),
    Figure(KindId, Figure),
    /// How many of the kind the next run starts with.
    StartingNumber(KindId),
}

impl Dial {
    pub fn id(self, run: &Run) -> String {
        match self {
            Self::Limit => "limit".to_owned(),
            Self::Setting(index) => format!("rule-{}", run.world.book.settings[index].name),
            Self::Figure(_, figure) => format!("figure-{}", figure.name()),
            Self::StartingNumber(_) => "starting-number".to_owned(),
        }
    }

    pub fn label(self, run: &Run) -> Words {
        match self {
            Self::Setting(index) => {
                let setting = &run.world.book.settings[index];
                setting.owner.label("setting", &setting.name)
            }
            _ => tr(self.id(run)),
        }
    }

    /// What the number does. An add-on's setting has only its label.
    pub fn hint(self, run: &Run) -> Option<Words> {
        match self {
            Self::Setting(index) if run.world.book.settings[index].owner.addon().is_some() => None,
            _ => Some(tr(format!("{}-hint", self.id(run)))),
        }
    }

    pub fn is_switch(self, run: &Run) -> bool {
        matches!(self, Self::Setting(index) if run.world.book.settings[index].most == 1)
    }

    pub fn value(self, run: &Run) -> u32 {
        let book = &run.world.book;
        match self {
            Self::Limit => run.world.limit as u32,
            Self::Setting(index) => book.settings[index].value,
            Self::Figure(kind, figure) => figure.of(book.kind(kind)),
            Self::StartingNumber(kind) => {
                let wanted = run.starting_numbers.get(&book.kind(kind).name).copied();
                wanted.unwrap_or(run.history.first_count(kind)) as u32
            }
        }
    }

    pub fn reading(self, run: &Run) -> Words {
        match (self, self.value(run)) {
            (Self::Setting(_) | Self::Figure(_, Figure::MaxHealth | Figure::Lifespan), 0) => {
                tr("reading-off")
            }
            (Self::Figure(_, figure), 0) if figure.is_off_at_zero() => tr("reading-never"),
            (_, value) => value.to_string().into(),
        }
    }

    pub fn stops(self, run: &Run) -> Vec<u32> {
        use Figure::{Fly, Litter, Swim, Walk};
        let (stops, range): (&[u32], _) = match self {
            Self::Limit => (&LIMIT_STOPS, 0..=u32::MAX),
            Self::StartingNumber(_) => (&NUMBER_STOPS, 0..=u32::MAX),
            Self::Setting(index) => (&WIDE_STOPS, 0..=run.world.book.settings[index].most),
            Self::Figure(_, figure @ (Swim | Walk | Fly | Litter)) => {
                (&SMALL_STOPS, figure.range())
            }
            Self::Figure(_, figure) => (&WIDE_STOPS, figure.range()),
        };
        (stops.iter().copied().filter(|stop| range.contains(stop))).collect()
    }

    pub fn set(self, run: &mut Run, value: u32, effects: &mut Effects) {
        match self {
            Self::Limit => run.edit().limit = value as usize,
            Self::Setting(index) => run.edit().book.settings[index].it.value = value,
            Self::StartingNumber(kind) => {
                let name = run.world.book.kind(kind).name.clone();
                run.starting_numbers.insert(name, value as usize);
            }
            Self::Figure(kind, figure) => {
                if let Err(objection) = run.edit().tune(kind, figure, value) {
                    let cause = wording::objection(&run.world.book, &objection);
                    effects.notice(tr("tune-refused").with("cause", cause));
                    return effects.sound("refuse");
                }
            }
        }
        effects.sound("notch");
    }
}
