//! All that a world's game, add-ons and file have declared: kinds, settings, rules and attributes.

use std::ops::Deref;

use ecosystem_abi::Setting;
use ecosystem_abi::boundary::{Declaration, ObjectTable, RuleCard};
use igroteka_sdk::addon::Addon;
use igroteka_sdk::wire;
use serde::{Deserialize, Serialize};

use super::{
    Body, Class, Edible, Fault, Figure, Habitat, Kind, Medium, Mode, Objection, What, natives,
};

/// A place in [`Rulebook::kinds`].
pub type KindId = u16;

const LONGEST_NAME: usize = 32;
/// What the logs call their own fields, so that no kind or attribute can pass for one.
const FIELDS: [&str; 10] = [
    "seed",
    "turn",
    "id",
    "kind",
    "x",
    "y",
    "health",
    "sex",
    "pregnancy",
    "held",
];

/// Its lists only ever grow, so a place in one stays good.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Rulebook {
    pub kinds: Vec<Species>,
    pub settings: Vec<Declared<Setting>>,
    /// The add-ons' rules.
    pub rules: Vec<Declared<RuleCard>>,
    pub attributes: Vec<Declared<String>>,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub enum Owner {
    Game,
    Addon(String),
    WorldFile,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Declared<T> {
    pub owner: Owner,
    pub it: T,
}

/// A kind, as one world has it.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Species {
    pub owner: Owner,
    pub kind: Kind,
    /// `None` lets every animal eat it.
    pub eaten_by: Option<Vec<KindId>>,
    /// The ways of moving that it has pictures for, whatever its speeds have been changed to.
    pub drawn: Vec<Mode>,
}

impl Rulebook {
    /// A kind fits a byte.
    pub const MOST_KINDS: usize = 256;

    /// The game's own declarations, and those of each add-on that has no fault in them.
    pub fn with(addons: &[Addon]) -> (Self, Vec<Fault>) {
        let mut book = Self::default();
        let kinds = natives::kinds().map(Declaration::Kind);
        let settings = natives::SETTINGS.map(|setting| Declaration::Setting(setting.owned()));
        for declaration in kinds.into_iter().chain(settings) {
            let declared = book.declare(&Owner::Game, declaration);
            declared.expect("the game's own declarations are sound");
        }
        let faults = book.admit(addons);
        (book, faults)
    }

    /// Adds whatever the add-ons declare that the book does not have from them yet.
    pub fn admit(&mut self, addons: &[Addon]) -> Vec<Fault> {
        let faults = addons.iter().filter_map(|addon| {
            Some(Fault {
                objection: self.admit_whole(addon).err()?,
                addon: addon.id.to_string(),
                rule: None,
            })
        });
        faults.collect()
    }

    fn admit_whole(&mut self, addon: &Addon) -> Result<(), Objection> {
        let table = addon.table::<ObjectTable>().ok_or(Objection::Mute)?;
        let declared = (table.declare)().into_result();
        let declared = declared.map_err(|panic| Objection::Panicked(panic.into()))?;
        let (owner, mut draft) = (Owner::Addon(addon.id.to_string()), self.clone());
        for declaration in wire::decode(&declared) {
            if self.owner_of(&declaration) != Some(&owner) {
                draft.declare(&owner, declaration)?;
            }
        }
        *self = draft;
        Ok(())
    }

    pub fn declare(&mut self, owner: &Owner, declaration: Declaration) -> Result<(), Objection> {
        let (name, reserved) = match &declaration {
            Declaration::Kind(Kind { name, .. }) | Declaration::Attribute(name) => {
                (name, &FIELDS[..])
            }
            Declaration::Rule(card) => (&card.name, &What::RESERVED[..]),
            Declaration::Setting(setting) => (&setting.name, &[][..]),
        };
        if !is_plain(name) {
            return Err(Objection::BadName(name.clone()));
        }
        if reserved.contains(&name.as_str()) || self.owner_of(&declaration).is_some() {
            return Err(Objection::NameTaken(name.clone()));
        }
        let owner = owner.clone();
        match declaration {
            Declaration::Kind(_) if self.kinds.len() == Self::MOST_KINDS => {
                return Err(Objection::TooManyKinds);
            }
            Declaration::Kind(kind) if !is_sound(&kind) => {
                return Err(Objection::Unsound(kind.name));
            }
            Declaration::Kind(mut kind) => {
                kind.letter = self.free_letter(&kind);
                let speeds = [
                    (Mode::Swim, kind.figures.swim),
                    (Mode::Walk, kind.figures.walk),
                    (Mode::Fly, kind.figures.fly),
                ];
                let drawn = speeds
                    .into_iter()
                    .filter(|&(_, speed)| kind.animated && speed > 0);
                let drawn = drawn.map(|(mode, _)| mode).collect();
                self.kinds.push(Species {
                    owner,
                    kind,
                    eaten_by: None,
                    drawn,
                });
            }
            Declaration::Setting(it) if it.value > it.most => {
                return Err(Objection::Unsound(it.name));
            }
            Declaration::Setting(it) => self.settings.push(Declared { owner, it }),
            Declaration::Rule(it) => self.rules.push(Declared { owner, it }),
            Declaration::Attribute(it) => self.attributes.push(Declared { owner, it }),
        }
        Ok(())
    }

    /// Who has declared something of this sort and name.
    fn owner_of(&self, declaration: &Declaration) -> Option<&Owner> {
        Some(match declaration {
            Declaration::Kind(kind) => &self.kind(self.find(&kind.name)?).owner,
            Declaration::Rule(card) => &self.rules.iter().find(|it| it.name == card.name)?.owner,
            Declaration::Setting(new) => {
                &self.settings.iter().find(|it| it.name == new.name)?.owner
            }
            Declaration::Attribute(name) => &self.attribute(name)?.owner,
        })
    }

    /// The letter that a kind asks for, else one from its name, else any that no other kind has.
    fn free_letter(&self, kind: &Kind) -> char {
        const LATIN_TO_ITS_EXTENSIONS: std::ops::RangeInclusive<char> = 'A'..='ɏ';
        let own = std::iter::once(kind.letter).chain(kind.name.chars());
        let in_both_cases =
            own.flat_map(|letter| std::iter::once(letter).chain(letter.to_uppercase()));
        let mut letters = in_both_cases.chain(LATIN_TO_ITS_EXTENSIONS);
        let free = letters.find(|&it| it.is_alphabetic() && self.lettered(it).is_none());
        free.expect("there are more letters than kinds")
    }

    pub fn lettered(&self, letter: char) -> Option<KindId> {
        self.ids().find(|&id| self.kind(id).letter == letter)
    }

    pub fn is_sound(&self) -> bool {
        (1..=Self::MOST_KINDS).contains(&self.kinds.len())
            && self.kinds.iter().all(|species| {
                let mut eaters = species.eaten_by.iter().flatten();
                is_sound(species) && eaters.all(|id| self.ids().contains(id))
            })
            && self.settings.iter().all(|it| it.value <= it.most)
    }

    pub(super) fn table<T: Copy + Default>(&self, of: impl Fn(&Species) -> T) -> PerKind<T> {
        let mut table = [T::default(); Self::MOST_KINDS];
        table
            .iter_mut()
            .zip(&self.kinds)
            .for_each(|(entry, species)| *entry = of(species));
        PerKind(table)
    }

    pub fn ids(&self) -> std::ops::Range<KindId> {
        0..self.kinds.len() as KindId
    }

    pub fn kind(&self, id: KindId) -> &Species {
        &self.kinds[usize::from(id)]
    }

    pub fn find(&self, name: &str) -> Option<KindId> {
        self.ids().find(|&id| self.kind(id).name == name)
    }

    /// 0 if nobody has declared it.
    pub fn setting(&self, name: &str) -> u32 {
        let setting = self.settings.iter().find(|setting| setting.name == name);
        setting.map_or(0, |setting| setting.value)
    }

    pub fn attribute(&self, name: &str) -> Option<&Declared<String>> {
        self.attributes
            .iter()
            .find(|attribute| attribute.it == name)
    }
}

/// Something of each kind, laid out for a loop over every object.
pub(super) struct PerKind<T>([T; Rulebook::MOST_KINDS]);

impl<T: Copy> PerKind<T> {
    pub fn of(&self, body: &Body) -> T {
        // The remainder changes nothing, and spares a check of the bounds.
        self.0[usize::from(body.kind) % Rulebook::MOST_KINDS]
    }
}

impl Species {
    pub fn is_animal(&self) -> bool {
        self.class == Class::Animal
    }

    /// Whether it belongs in the medium, or can walk or swim there.
    pub fn settles_in(&self, medium: Medium) -> bool {
        let (habitat, speed) = match medium {
            Medium::Land => (Habitat::Land, self.figures.walk),
            Medium::Water => (Habitat::Water, self.figures.swim),
        };
        self.habitat == habitat
            || self.habitat == Habitat::Anywhere
            || self.is_animal() && speed > 0
    }

    /// A flight may end over anything.
    pub fn can_be_in(&self, medium: Medium) -> bool {
        self.settles_in(medium) || self.is_animal() && self.figures.fly > 0
    }
}

impl Deref for Species {
    type Target = Kind;

    fn deref(&self) -> &Kind {
        &self.kind
    }
}

impl<T> Deref for Declared<T> {
    type Target = T;

    fn deref(&self) -> &T {
        &self.it
    }
}

/// A name goes into logs as it is, so it cannot be anything that a spreadsheet would work out.
fn is_plain(name: &str) -> bool {
    let allowed = |it: char| it.is_alphanumeric() && !it.is_uppercase() || it == '-' || it == '_';
    name.starts_with(char::is_alphabetic)
        && name.chars().count() <= LONGEST_NAME
        && name.chars().all(allowed)
}

fn is_sound(kind: &Kind) -> bool {
    Figure::all_of(kind).all(|figure| figure.range().contains(&figure.of(kind)))
        && (kind.class != Class::Thing || kind.edible == Edible::No)
}
