//! What a deed can do to one object.

use crate::rules::turn::Turn;
use crate::rules::{Cause, Cell, Class, Figure, KindId, Objection, Rulebook, Sex, Standing};

#[derive(Clone, Copy)]
pub enum Alteration<'a> {
    AddHealth(i32),
    Remove,
    Stand(Standing),
    Carry(Cell),
    Set(&'a str, i32),
    /// Sets the creature's own value of a figure. With `None`, its kind's value applies again.
    Figure(Figure, Option<u32>),
    Sex(Sex),
    Health(i32),
}

impl Alteration<'_> {
    /// Whether it can be done to an object of this kind, wherever that is.
    pub fn check(self, book: &Rulebook, kind: KindId) -> Result<(), Objection> {
        let unsound = |name: &str| Err(Objection::Unsound(name.to_owned()));
        match (self, book.kind(kind).class) {
            (Self::AddHealth(_) | Self::Health(_), Class::Thing) => Err(Objection::NotAlive(kind)),
            (Self::Stand(_) | Self::Sex(_), Class::Plant | Class::Thing) => {
                Err(Objection::NotAnAnimal(kind))
            }
            (Self::Set(name, _), _) if book.attribute(name).is_none() => {
                Err(Objection::NoSuchAttribute(name.to_owned()))
            }
            // Whether a kind is food depends on the world, which a rule need not know.
            (Self::Figure(figure, _), _) if !figure.applies_to(book.kind(kind), true) => {
                Err(Objection::NoSuchFigure(figure.name().to_owned()))
            }
            (Self::Figure(figure, Some(value)), _) if !figure.range().contains(&value) => {
                unsound(figure.name())
            }
            (Self::Sex(Sex::None), _) => unsound("sex"),
            (Self::Health(..=0), _) => unsound("health"),
            _ => Ok(()),
        }
    }

    pub fn make(self, turn: &mut Turn, place: u32, cause: Cause) {
        let id = turn.body(place).id;
        let particulars = &mut turn.world.objects.particulars;
        match self {
            Self::AddHealth(by) => turn.change_health(place, by, cause),
            Self::Remove => turn.kill(place, cause),
            Self::Stand(standing) => turn.body_mut(place).standing = standing,
            Self::Carry(to) => turn.world.objects.carry(place, to),
            Self::Set(name, value) => particulars.set_attribute(id, name, value),
            Self::Figure(figure, value) => particulars.set_figure(id, figure, value),
            Self::Sex(sex) => turn.body_mut(place).sex = sex,
            Self::Health(health) => turn.body_mut(place).health = health,
        }
    }
}
