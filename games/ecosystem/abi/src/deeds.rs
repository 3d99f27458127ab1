//! The changes that a rule asks the ecosystem to make.

use crate::boundary::{Reply, SPAWNED, Step};
use crate::{Cell, Medium, Object, Sex};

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

    /// Begins a deed that has no line in the log. A death that it causes still has one.
    pub fn quiet(&mut self) -> Deed<'_> {
        Deed(&mut self.0).then(Step::BeginQuiet)
    }
}

impl Deed<'_> {
    /// Names the object that caused the deed, for the log. A deed has a source or a target, not
    /// both.
    pub fn source(self, source: Object) -> Self {
        self.then(Step::Source(source.place))
    }

    /// Names the object that the deed was done to, for the log.
    pub fn target(self, target: Object) -> Self {
        self.then(Step::Target(target.place))
    }

    /// Sets the number that the log shows as the deed's `amount`.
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

    /// Makes a new object, which acts from the next turn. It becomes the deed's target, unless the
    /// deed has a source or a target already.
    pub fn spawn(mut self, kind: &str, at: Cell) -> Self {
        let name = self.name(kind);
        self.then(Step::Spawn { name, at })
    }

    /// Makes the animal that was just [spawned](Self::spawn) female or male.
    pub fn with_sex(self, sex: Sex) -> Self {
        self.then(Step::SexOfSpawned(sex))
    }

    /// Gives the creature that was just spawned this health.
    pub fn with_health(self, health: i32) -> Self {
        self.then(Step::HealthOfSpawned(health))
    }

    /// [Stores](Self::set) a number on the object that was just spawned.
    pub fn with(self, attribute: &str, value: i32) -> Self {
        self.set_at(SPAWNED, attribute, value)
    }

    /// Gives the creature that was just spawned a [figure of its own](Self::set_figure).
    pub fn with_figure(self, figure: &str, value: u32) -> Self {
        self.set_figure_at(SPAWNED, figure, value)
    }

    /// Stores a number on an object, under one of the declared attributes.
    pub fn set(self, object: Object, attribute: &str, value: i32) -> Self {
        self.set_at(object.place, attribute, value)
    }

    /// Gives one creature its own value of a figure, by the name that a world file has for it.
    pub fn set_figure(self, creature: Object, figure: &str, value: u32) -> Self {
        self.set_figure_at(creature.place, figure, value)
    }

    /// Removes a creature's own value of a figure, so that its kind's value applies again.
    pub fn reset_figure(mut self, creature: Object, figure: &str) -> Self {
        let (object, name) = (creature.place, self.name(figure));
        self.then(Step::ResetFigure { object, name })
    }

    /// Floods or drains a cell. Whatever cannot be there is removed after the rule's last deed.
    pub fn reshape(self, cell: Cell, medium: Medium) -> Self {
        self.then(Step::Reshape(cell, medium))
    }

    fn set_at(mut self, object: u32, attribute: &str, value: i32) -> Self {
        let name = self.name(attribute);
        self.then(Step::Set {
            object,
            name,
            value,
        })
    }

    fn set_figure_at(mut self, object: u32, figure: &str, value: u32) -> Self {
        let name = self.name(figure);
        self.then(Step::SetFigure {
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
