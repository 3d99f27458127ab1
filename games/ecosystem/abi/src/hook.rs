//! Hooks, by which an add-on changes the built-in meals, matings, moves and births.

use igroteka_sdk::Rng;

use crate::boundary::question;
use crate::{Cell, Deeds, Medium, Object, Scene};

/// A question that a built-in rule puts to an add-on as it runs.
///
/// The scene is the world at that very moment. Hooks are asked in the order of their add-ons' ids,
/// and the first answer that is not the usual one counts.
#[derive(Clone, Copy)]
pub struct Hook {
    pub(crate) name: &'static str,
    pub(crate) function: Function,
    pub(crate) kind: Option<&'static str>,
    pub(crate) mark: Option<&'static str>,
    pub(crate) sound: Option<&'static str>,
}

type Allows = fn(&Scene, Object, Object, &mut Rng) -> bool;
type Steers = fn(&Scene, Object, &mut Rng) -> Option<Cell>;
type Admits = fn(&Scene, Object, Cell, &mut Rng) -> Entry;
type Attends = fn(&Scene, &Birth, &mut Deeds, &mut Rng);

#[derive(Clone, Copy)]
pub(crate) enum Function {
    Meal(Allows),
    Mating(Allows),
    Move(Steers),
    Entry(Admits),
    Birth(Attends),
}

/// How a cell affects an animal that moves onto it.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Entry {
    /// The cell is what the map says.
    Usual,
    /// A walk or a swim ends before the cell. A flight does not.
    Fenced,
    /// Every move ends before the cell.
    Closed,
    /// Land or water whatever the map says, as a bridge is land to a walker.
    As(Medium),
}

/// A litter that has just been born.
#[non_exhaustive]
pub struct Birth<'a> {
    /// The mother, who has not nursed the young yet.
    pub mother: Object<'a>,
    /// The father, or `None` if the mother was already pregnant in the world's file.
    pub father: Option<Father<'a>>,
    /// The young. Deeds can name them, though the scene does not list them.
    pub young: Vec<Object<'a>>,
}

/// A father as he was at the mating. He may have died since.
#[derive(Clone, Copy)]
pub struct Father<'a> {
    scene: &'a Scene<'a>,
    id: u64,
    mother: u64,
}

impl Hook {
    /// Whether an eater may eat a meal. If not, it tries another on its cell, up to 16 in all.
    pub const fn meal(name: &'static str, allows: Allows) -> Self {
        Self::new(name, Function::Meal(allows))
    }

    /// Whether a female may mate with a male. If not, she tries another on her cell, up to 16 in all.
    pub const fn mating(name: &'static str, allows: Allows) -> Self {
        Self::new(name, Function::Mating(allows))
    }

    /// The cell that an animal heads for, or `None` for a move at random. It goes its fastest way
    /// until it arrives or is stopped, and then eats and mates as usual. These animals move after
    /// all others, so the scene shows where their prey has gone.
    pub const fn moving(name: &'static str, steers: Steers) -> Self {
        Self::new(name, Function::Move(steers))
    }

    /// How a cell affects an animal. The hook is asked about each cell of a move, including the
    /// starting cell, which the animal can always leave.
    pub const fn entry(name: &'static str, admits: Admits) -> Self {
        Self::new(name, Function::Entry(admits))
    }

    /// Answers a birth with deeds, which the log shows under `name`.
    pub const fn birth(name: &'static str, attends: Attends) -> Self {
        Self::new(name, Function::Birth(attends))
    }

    const fn new(name: &'static str, function: Function) -> Self {
        Self {
            name,
            function,
            kind: None,
            mark: None,
            sound: None,
        }
    }

    /// Asks only about this kind, which is far quicker. It is the kind of the meal, of the animals
    /// that mate, move or are born, or of an object on the cell that is entered.
    pub const fn of(self, kind: &'static str) -> Self {
        Self {
            kind: Some(kind),
            ..self
        }
    }

    /// The 24×24 sprite that the window shows for each deed at a birth.
    pub const fn mark(self, sprite: &'static str) -> Self {
        Self {
            mark: Some(sprite),
            ..self
        }
    }

    /// The sound that the window plays for such a deed in view.
    pub const fn sound(self, sound: &'static str) -> Self {
        Self {
            sound: Some(sound),
            ..self
        }
    }
}

impl<'a> Father<'a> {
    pub(crate) fn of_litter(scene: &'a Scene<'a>, mother: Object) -> Option<Self> {
        let mother = mother.id();
        let id = scene.ask(question::FATHER, mother, "")?;
        Some(Self { scene, id, mother })
    }

    /// His id in the log.
    pub fn id(&self) -> u64 {
        self.id
    }

    /// As [`Object::attribute`].
    pub fn attribute(&self, name: &str) -> Option<i32> {
        self.scene
            .ask(question::FATHERS_ATTRIBUTE, self.mother, name)
    }

    /// The father's own value of a figure. `None` if he had his kind's value.
    pub fn own_figure(&self, name: &str) -> Option<u32> {
        self.scene.ask(question::FATHERS_FIGURE, self.mother, name)
    }
}
