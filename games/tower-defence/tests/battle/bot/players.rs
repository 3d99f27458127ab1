//! The two bots that stand for players: one who reads the waves, and one who is careless.

use tower_defence::rules::{Aim, Kind};

use super::{Bot, Line, Siting};

impl Bot {
    /// Keeps up plain damage, and adds the tower to which the coming creatures are weak.
    pub fn reader() -> Self {
        Self {
            lines: Kind::TOWERS.map(Line::sensible).into(),
            attention: 100,
            casts_at: Some(40),
            calls_before: 0,
        }
    }

    /// Spends evenly on the four cheapest kinds, on mediocre sites. It casts no spell.
    pub fn careless() -> Self {
        let line = |kind| Line {
            share: 1,
            joins: 0,
            spread: 3,
            siting: Siting::Mediocre,
            aim: Aim::First,
            ..Line::sensible(kind)
        };
        let cheapest = [Kind::ARCHER, Kind::PARALYSIS, Kind::POISON, Kind::FIRE];
        Self {
            lines: cheapest.map(line).into(),
            attention: 0,
            casts_at: None,
            calls_before: 0,
        }
    }

    #[must_use]
    pub fn without(mut self, kind: Kind) -> Self {
        self.lines.retain(|line| line.kind != kind);
        self
    }
}

impl Line {
    /// How the reader builds this kind.
    pub fn sensible(kind: Kind) -> Self {
        let (share, answer, joins, spread) = match kind {
            Kind::ARCHER => (13, 28, 0, 2),
            Kind::FIRE => (14, 28, 1, 1),
            Kind::ICE => (7, 12, 2, 3),
            Kind::POISON => (4, 14, 4, 3),
            Kind::PARALYSIS => (5, 16, 5, 2),
            _ => (4, 30, 5, 1),
        };
        Self {
            kind,
            share,
            answer,
            joins,
            spread,
            branches: [0, 1],
            siting: Siting::BestCluster,
            // The last in range is the likeliest not to be frozen yet.
            aim: match kind {
                Kind::ICE => Aim::Last,
                _ => Aim::First,
            },
        }
    }
}
