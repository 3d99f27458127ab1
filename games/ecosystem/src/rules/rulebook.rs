//! All that a world's game, add-ons and file have declared: kinds, settings, rules and attributes.

use std::ops::Deref;

use ecosystem_abi::boundary::{Declaration, ObjectTable, RuleCard};
use ecosystem_abi::{Setting, order};
use igroteka_sdk::addon::Addon;
use igroteka_sdk::wire;
use serde::{Deserialize, Serialize};

use super::{Body, Fault, Kind, Objection, Species, What, natives};

/// A place in [`Rulebook::kinds`].
pub type KindId = u16;

const LONGEST_NAME: usize = 32;
/// The columns of a summary that come before the kinds' own.
const COLUMNS: [&str; 2] = ["seed", "turn"];

/// Its lists only ever grow, so a place in one stays good.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Rulebook {
    /// The ids of the add-ons that have been admitted, in order.
    pub addons: Vec<String>,
    pub kinds: Vec<Species>,
    pub settings: Vec<Declared<Setting>>,
    /// The add-ons' rules.
    pub rules: Vec<Declared<RuleCard>>,
    pub attributes: Vec<Declared<String>>,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub enum Owner {
    Game,
    /// One with no assets is shown as a world file's kinds are.
    Addon {
        id: String,
        has_assets: bool,
    },
    WorldFile,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Declared<T> {
    pub owner: Owner,
    pub it: T,
}

impl Owner {
    pub fn addon(&self) -> Option<&str> {
        match self {
            Self::Addon { id, .. } => Some(id),
            Self::Game | Self::WorldFile => None,
        }
    }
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
    pub fn admit<'a>(&mut self, addons: impl IntoIterator<Item = &'a Addon>) -> Vec<Fault> {
        let faults = addons.into_iter().filter_map(|addon| {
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
        let (id, declarations) = (addon.id.as_str(), wire::decode(&declared));
        let owner = Owner::Addon {
            id: id.to_owned(),
            has_assets: !declarations.contains(&Declaration::Bare),
        };
        let mut draft = self.clone();
        for declaration in declarations {
            if self.owner_of(&declaration, &owner).and_then(Owner::addon) != Some(id) {
                draft.declare(&owner, declaration)?;
            }
        }
        if !draft.has_addon(id) {
            draft.addons.push(id.to_owned());
        }
        *self = draft;
        Ok(())
    }

    pub fn has_addon(&self, id: &str) -> bool {
        self.addons.iter().any(|known| known == id)
    }

    pub fn declare(&mut self, owner: &Owner, declaration: Declaration) -> Result<(), Objection> {
        let (name, reserved) = match &declaration {
            Declaration::Kind(kind) => (kind.name.clone(), &COLUMNS[..]),
            Declaration::Rule(card) => (card.name.clone(), &What::RESERVED[..]),
            Declaration::Setting(Setting { name, .. }) | Declaration::Attribute(name) => {
                (name.clone(), &[][..])
            }
            Declaration::Bare => return Ok(()),
        };
        if !is_plain(&name) {
            return Err(Objection::BadName(name));
        }
        if reserved.contains(&name.as_str()) || self.owner_of(&declaration, owner).is_some() {
            return Err(Objection::NameTaken(name));
        }
        let owner = owner.clone();
        match declaration {
            Declaration::Kind(_) if self.kinds.len() == Self::MOST_KINDS => {
                return Err(Objection::TooManyKinds);
            }
            Declaration::Kind(mut kind) => {
                kind.letter = self.free_letter(&kind);
                let species = Some(Species::new(owner, kind)).filter(Species::is_valid);
                self.kinds.push(species.ok_or(Objection::Unsound(name))?);
            }
            Declaration::Setting(it) if it.value <= it.most => {
                self.settings.push(Declared { owner, it })
            }
            Declaration::Rule(it) if it.order > order::MOVEMENT => {
                self.rules.push(Declared { owner, it })
            }
            Declaration::Attribute(it) => self.attributes.push(Declared { owner, it }),
            _ => return Err(Objection::Unsound(name)),
        }
        Ok(())
    }

    /// Who has declared something that this would clash with. Two add-ons may both have a rule of
    /// one name, as it is only what the log calls their deeds.
    fn owner_of(&self, declaration: &Declaration, declarer: &Owner) -> Option<&Owner> {
        Some(match declaration {
            Declaration::Kind(kind) => &self.kind(self.find(&kind.name)?).owner,
            Declaration::Rule(new) => {
                let mut own = self
                    .rules
                    .iter()
                    .filter(|it| it.owner.addon() == declarer.addon());
                &own.find(|it| it.name == new.name)?.owner
            }
            Declaration::Setting(new) => {
                &self.settings.iter().find(|it| it.name == new.name)?.owner
            }
            Declaration::Attribute(name) => &self.attribute(name)?.owner,
            Declaration::Bare => return None,
        })
    }

    /// The letter that a kind asks for, else one from its name, else any that no other kind has.
    pub fn free_letter(&self, kind: &Kind) -> char {
        const LATIN_TO_ITS_EXTENSIONS: std::ops::RangeInclusive<char> = 'A'..='ɏ';
        let own = std::iter::once(kind.letter).chain(kind.name.chars());
        let in_both_cases =
            own.flat_map(|letter| std::iter::once(letter).chain(letter.to_uppercase()));
        let mut letters = in_both_cases.chain(LATIN_TO_ITS_EXTENSIONS);
        let free = letters.find(|&it| it.is_alphabetic() && self.lettered(it).is_none());
        free.expect("there are more letters than kinds")
    }

    fn lettered(&self, letter: char) -> Option<KindId> {
        self.ids().find(|&id| self.kind(id).letter == letter)
    }

    pub fn is_valid(&self) -> bool {
        (1..=Self::MOST_KINDS).contains(&self.kinds.len())
            && self.kinds.iter().all(|species| {
                let mut eaters = species.eaten_by.iter().flatten();
                species.is_valid() && eaters.all(|id| self.ids().contains(id))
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
