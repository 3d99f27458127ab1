//! What a rule answers with.

use crate::boundary::{Reply, Step};
use crate::{Cell, Object};

/// A rule's deeds in one turn. The ecosystem carries them out in order, after the rule returns.
///
/// A deed is one event in the log, and happens whole or not at all. It lapses if an earlier one
/// removed an object that it names. If it cannot be done, it is refused and reported.
#[derive(Default)]
pub struct Deeds(pub(crate) Reply);

/// One deed, to which changes are being added.
pub struct Deed<'a>(&'a mut Reply);

impl Deeds {
    /// Begins a deed that `who` does or suffers. The log gives `who` as its `id`.
    pub fn of(&mut self, who: Object) -> Deed<'_> {
        Deed(&mut self.0).then(Step::Begin(who.place))
    }
}

impl Deed<'_> {
    /// Names what did it to them, for the log. A deed has a source or a target, not both.
    pub fn source(self, source: Object) -> Self {
        self.then(Step::Source(source.place))
    }

    /// Names what they did it to, for the log.
    pub fn target(self, target: Object) -> Self {
        self.then(Step::Target(target.place))
    }

    /// Gives the log a figure.
    pub fn amount(self, amount: i32) -> Self {
        self.then(Step::Amount(amount))
    }

    /// Adds to a creature's health, or takes from it. At 0 or below it dies.
    pub fn change_health(self, creature: Object, by: i32) -> Self {
        self.then(Step::ChangeHealth(creature.place, by))
    }

    /// Takes an object out of the world. For a creature, that is its death.
    pub fn remove(self, object: Object) -> Self {
        self.then(Step::Remove(object.place))
    }

    /// Stops an animal from moving, until it is [freed](Self::free).
    pub fn hold(self, animal: Object) -> Self {
        self.then(Step::Hold(animal.place))
    }

    /// Lets an animal move again.
    pub fn free(self, animal: Object) -> Self {
        self.then(Step::Free(animal.place))
    }

    /// Puts an object on another cell where it can be. It takes no further part in this turn.
    pub fn carry(self, object: Object, to: Cell) -> Self {
        self.then(Step::Carry(object.place, to))
    }

    /// Makes a new object, which acts from the next turn. It is the deed's target, if that has
    /// no other and no source.
    pub fn spawn(mut self, kind: &str, at: Cell) -> Self {
        let name = self.name(kind);
        self.then(Step::Spawn { name, at })
    }

    /// Stores a number on an object, under one of the declared attributes.
    pub fn set(mut self, object: Object, attribute: &str, value: i32) -> Self {
        let (object, name) = (object.place, self.name(attribute));
        self.then(Step::Set {
            object,
            name,
            value,
        })
    }

    fn name(&mut self, name: &str) -> u16 {
        let names = &mut self.0.names;
        let index = names
            .iter()
            .position(|known| known.as_str() == name)
            .unwrap_or_else(|| {
                names.push(name.into());
                names.len() - 1
            });
        u16::try_from(index).expect("a rule names fewer kinds and attributes than that")
    }

    fn then(self, step: Step) -> Self {
        self.0.commands.push(step.into());
        self
    }
}
