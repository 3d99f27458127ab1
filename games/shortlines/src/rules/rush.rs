//! The busy times of a level: rush hours, convoys and fairs, which are announced ahead.

use igroteka_sdk::prelude::*;
use igroteka_sdk::rand::seq::SliceRandom;

use super::{Colour, Figures, Kind, SECOND, Steps};

/// A rush is announced this long before its first train.
const NOTICE: Steps = 40 * SECOND;
/// Rushes are spread evenly between these percentages of a level's time: from year 5 of ten.
const PERIOD_PERCENTS: [u64; 2] = [40, 95];

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
pub enum RushKind {
    /// Trains from one station to another, close behind each other.
    Convoy,
    /// Trains from anywhere to one station.
    Fair,
    /// Trains from anywhere to anywhere.
    RushHour,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Rush {
    pub kind: RushKind,
    pub begins: Steps,
    pub is_announced: bool,
    /// The stations that its trains share, chosen when it is announced.
    pub from: Option<Colour>,
    pub to: Option<Colour>,
    /// The trains yet to come, each with its time, latest first.
    trains: Vec<(Steps, Kind)>,
}

impl RushKind {
    pub fn name(self) -> &'static str {
        match self {
            Self::Convoy => "convoy",
            Self::Fair => "fair",
            Self::RushHour => "rush-hour",
        }
    }

    /// The time between two trains of such a rush.
    fn gap(self) -> Steps {
        match self {
            Self::Convoy => 5 * SECOND,
            Self::Fair => 6 * SECOND,
            Self::RushHour => 4 * SECOND,
        }
    }
}

impl Rush {
    /// A level's rushes, the earliest first. Their trains are drawn from the level's mix, which
    /// therefore stays the same. Convoys then get the freight, and rush hours the passengers.
    pub(super) fn plan(figures: &Figures, rng: &mut Rng) -> Vec<Self> {
        let rushes = &figures.rushes;
        let counts = [
            (RushKind::Convoy, rushes.convoys),
            (RushKind::Fair, rushes.fairs),
            (RushKind::RushHour, rushes.rush_hours),
        ];
        let kinds = counts.map(|(kind, count)| vec![kind; count.0 as usize]);
        let (kinds, each) = (kinds.concat(), rushes.trains.0 as usize);
        let mut pool =
            Vec::from_iter((0..kinds.len() * each).map(|_| figures.mix.random_kind(rng)));
        put_freight_first(&mut pool);

        let mut planned = Vec::from_iter(kinds.into_iter().zip(pool.chunks(each)));
        planned.shuffle(rng);
        let [start, end] =
            PERIOD_PERCENTS.map(|it| (u64::from(figures.level()) * it / 100) as Steps);
        let slot = (end - start) / planned.len().max(1) as Steps;
        let rush = |(place, (kind, trains)): (Steps, (RushKind, &[Kind]))| {
            // Late in its slot, so that the last can come in the last year and still get through.
            let begins = start + place * slot + rng.random_range(slot / 3..=slot - slot / 6);
            let times = (0..each as Steps).map(|place| begins + place * kind.gap());
            Self {
                kind,
                begins,
                is_announced: false,
                from: None,
                to: None,
                trains: times.zip(trains.iter().copied()).rev().collect(),
            }
        };
        (0..).zip(planned).map(rush).collect()
    }

    /// How many of the rush's trains are yet to come. Special trains are kept secret.
    pub fn trains_to_come(&self) -> usize {
        let told = self.trains.iter().filter(|it| it.1 != Kind::Special);
        told.count()
    }

    pub(super) fn is_over(&self) -> bool {
        self.trains.is_empty()
    }

    pub(super) fn is_due_notice(&self, now: Steps) -> bool {
        !self.is_announced && now + NOTICE >= self.begins
    }

    /// Marks the rush as announced, and chooses its stations from the `open` ones.
    pub(super) fn announce(&mut self, open: &[Colour], rng: &mut Rng) {
        self.is_announced = true;
        let Some([from, to]) = open.sample_array(rng) else {
            return;
        };
        (self.from, self.to) = match self.kind {
            RushKind::Convoy => (Some(from), Some(to)),
            RushKind::Fair => (None, Some(to)),
            RushKind::RushHour => (None, None),
        };
    }

    pub(super) fn train_due(&mut self, now: Steps) -> Option<Kind> {
        let (_, kind) = self.trains.pop_if(|(time, _)| *time <= now)?;
        Some(kind)
    }

    pub(super) fn has_journey(&self, from: Colour, to: Colour) -> bool {
        self.from.is_none_or(|it| it == from) && self.to.is_none_or(|it| it == to)
    }
}

/// Moves freight before passenger trains. Special trains keep their places, so that they do not all
/// come in one rush.
fn put_freight_first(trains: &mut [Kind]) {
    let freight = trains.iter().filter(|&&kind| kind == Kind::Freight).count();
    let ordinary = trains.iter_mut().filter(|kind| **kind != Kind::Special);
    for (place, kind) in ordinary.enumerate() {
        *kind = match place < freight {
            true => Kind::Freight,
            false => Kind::Passenger,
        };
    }
}
