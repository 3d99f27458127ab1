//! What happened in a turn.

use serde::{Deserialize, Serialize};

use super::{Body, Cell, KindId, Medium, Rulebook, World};

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub struct Event {
    pub what: What,
    pub who: Who,
    pub other: Other,
    /// The health that was gained or lost, or an add-on's own number.
    pub amount: Option<i32>,
    /// The cause, if the event is a death.
    #[serde(default)]
    pub cause: Option<Cause>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub enum Cause {
    Eat,
    Nurse,
    Hunger,
    Tire,
    Age,
    /// The add-on's rule at this place in the rulebook.
    Deed(u16),
}

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub enum What {
    Move {
        mode: Mode,
        from: Cell,
    },
    Eat,
    /// The prey got away.
    Miss,
    Mate,
    /// The young have consecutive ids.
    Birth {
        first: u64,
        count: u32,
    },
    Nurse,
    Grow,
    Hunger,
    Sprout,
    Die,
    /// A deed of the add-on's rule at this place in the rulebook.
    Deed(u16),
    /// An animal loses health for its speed.
    Tire,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub enum Mode {
    Swim,
    Walk,
    Fly,
}

/// An object as it was at the time, since it may be gone by the end of the turn.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub struct Who {
    pub id: u64,
    pub kind: KindId,
    pub at: Cell,
}

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub enum Other {
    Nobody,
    Source(Who),
    Target(Who),
}

impl Event {
    pub fn new(what: What, who: &Body) -> Self {
        Self {
            what,
            who: who.into(),
            other: Other::Nobody,
            amount: None,
            cause: None,
        }
    }

    pub fn target(self, target: &Body) -> Self {
        Self {
            other: Other::Target(target.into()),
            ..self
        }
    }

    pub fn amount(self, amount: i32) -> Self {
        Self {
            amount: Some(amount),
            ..self
        }
    }

    pub fn death(who: &Body, cause: Cause) -> Self {
        Self {
            cause: Some(cause),
            ..Self::new(What::Die, who)
        }
    }

    /// The event's subject, and the other party if it has one.
    pub fn parties(&self) -> impl Iterator<Item = Who> + use<> {
        std::iter::once(self.who).chain(self.other.who())
    }

    /// The kind that is eaten, or that gets away.
    pub fn meal(&self) -> Option<KindId> {
        let other = self.other.who().map(|other| other.kind);
        other.filter(|_| matches!(self.what, What::Eat | What::Miss))
    }

    pub fn involves(&self, id: u64) -> bool {
        self.parties().any(|who| who.id == id)
    }

    /// Whether the world has every kind, cell and rule that the event refers to.
    pub fn fits(&self, World { book, terrain, .. }: &World) -> bool {
        self.parties()
            .all(|who| book.ids().contains(&who.kind) && terrain.contains(who.at))
            && !matches!(self.what, What::Deed(rule) if usize::from(rule) >= book.rules.len())
    }
}

impl Cause {
    /// Its name in the logs: that of the event which took the last health, or `age`.
    pub fn name(self, book: &Rulebook) -> &str {
        match self {
            Self::Eat => What::Eat.name(book),
            Self::Nurse => What::Nurse.name(book),
            Self::Hunger => What::Hunger.name(book),
            Self::Tire => What::Tire.name(book),
            Self::Age => "age",
            Self::Deed(rule) => What::Deed(rule).name(book),
        }
    }
}

impl What {
    /// The names that no add-on's rule may take: the built-in events', and `object` for the rows of a CSV.
    pub const RESERVED: [&str; 11] = [
        "move", "eat", "miss", "mate", "birth", "nurse", "grow", "hunger", "sprout", "die",
        "object",
    ];

    /// Its name in the logs.
    pub fn name(self, book: &Rulebook) -> &str {
        match self {
            Self::Move { .. } => "move",
            Self::Eat => "eat",
            Self::Miss => "miss",
            Self::Mate => "mate",
            Self::Birth { .. } => "birth",
            Self::Nurse => "nurse",
            Self::Grow => "grow",
            Self::Hunger => "hunger",
            Self::Sprout => "sprout",
            Self::Die => "die",
            Self::Tire => "tire",
            Self::Deed(rule) => &book.rules[usize::from(rule)].name,
        }
    }

    /// Whether it happens to whole kinds at a time, and so is not worth pointing out.
    pub fn is_routine(self) -> bool {
        matches!(
            self,
            Self::Move { .. } | Self::Grow | Self::Hunger | Self::Tire
        )
    }

    /// The ids of those who were born in it.
    pub fn young(self) -> std::ops::Range<u64> {
        match self {
            Self::Birth { first, count } => first..first.saturating_add(count.into()),
            _ => 0..0,
        }
    }
}

impl Mode {
    /// The way of moving that belongs to a medium.
    pub fn through(medium: Medium) -> Self {
        match medium {
            Medium::Land => Self::Walk,
            Medium::Water => Self::Swim,
        }
    }

    pub fn name(self) -> &'static str {
        match self {
            Self::Swim => "swim",
            Self::Walk => "walk",
            Self::Fly => "fly",
        }
    }
}

impl Other {
    pub fn who(self) -> Option<Who> {
        match self {
            Self::Nobody => None,
            Self::Source(who) | Self::Target(who) => Some(who),
        }
    }
}

impl From<&Body> for Who {
    fn from(body: &Body) -> Self {
        Self {
            id: body.id,
            kind: body.kind,
            at: body.at,
        }
    }
}

/// An event for each of these objects that is present, sorted by kind.
pub fn events_by_kind<'a>(what: What, bodies: impl Iterator<Item = &'a Body>) -> Vec<Event> {
    let present = bodies.filter(|body| body.is_present());
    let mut events = Vec::from_iter(present.map(|body| Event::new(what, body)));
    events.sort_by_key(|event| event.who.kind);
    events
}
