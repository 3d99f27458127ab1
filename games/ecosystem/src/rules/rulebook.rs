//! All that a world's game, add-ons and file have declared: kinds, settings, rules and attributes.

use std::collections::BTreeSet;
use std::ops::Deref;

use ecosystem_abi::boundary::{HookPoint, RuleCard};
use ecosystem_abi::{Setting, Tally};
use serde::{Deserialize, Serialize};

use super::{Body, Kind, Species};

/// An index in [`Rulebook::kinds`].
pub type KindId = u16;

/// The lists only ever grow, so an index in one stays valid.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Rulebook {
    /// The ids of the add-ons that have been admitted, in order.
    pub addons: Vec<String>,
    pub kinds: Vec<Species>,
    pub settings: Vec<Declared<Setting>>,
    /// The add-ons' rules, and a card for each of their hooks.
    pub rules: Vec<Declared<RuleCard>>,
    pub attributes: Vec<Declared<String>>,
    #[serde(default)]
    pub hooks: Vec<Hooking>,
    #[serde(default)]
    pub tallies: Vec<Declared<Tally>>,
    /// The ids of the add-ons that are no longer installed.
    #[serde(skip)]
    pub(super) missing: BTreeSet<String>,
}

/// When a hook is asked.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Hooking {
    /// The index of the hook's card in [`Rulebook::rules`].
    pub rule: u16,
    pub point: HookPoint,
    pub kind: Option<String>,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub enum Owner {
    Game,
    /// An add-on with no assets has its kinds shown as a world file's are.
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

    pub fn has_assets(&self) -> bool {
        match self {
            Self::Game => true,
            Self::Addon { has_assets, .. } => *has_assets,
            Self::WorldFile => false,
        }
    }
}

impl Rulebook {
    /// So that a kind's id fits a byte.
    pub const MOST_KINDS: usize = 256;

    pub fn has_addon(&self, id: &str) -> bool {
        self.addons.iter().any(|known| known == id)
    }

    /// False for an add-on that a saved run never used, and that has been removed since.
    pub fn is_installed(&self, owner: &Owner) -> bool {
        owner.addon().is_none_or(|id| !self.missing.contains(id))
    }

    /// Whether an add-on decides who may enter a cell that has this kind on it.
    pub fn has_entry_hook(&self, kind: KindId) -> bool {
        let mut entries = self.hooks.iter().filter(|it| it.point == HookPoint::Entry);
        entries.any(|hook| hook.kind.as_ref() == Some(&self.kind(kind).name))
    }

    /// The kinds that can be put into the world.
    pub fn installed_kinds(&self) -> impl Iterator<Item = KindId> + Clone {
        (self.ids()).filter(|&kind| self.is_installed(&self.kind(kind).owner))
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

    pub fn lettered(&self, letter: char) -> Option<KindId> {
        self.ids().find(|&id| self.kind(id).letter == letter)
    }

    pub fn is_valid(&self) -> bool {
        (1..=Self::MOST_KINDS).contains(&self.kinds.len())
            && self.kinds.iter().all(|species| {
                let mut eaters = species.eaten_by.iter().flatten();
                species.is_valid() && eaters.all(|id| self.ids().contains(id))
            })
            && self.settings.iter().all(|it| it.value <= it.most)
            && (self.hooks.iter()).all(|hook| usize::from(hook.rule) < self.rules.len())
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

    /// A setting's value, or 0 if nobody has declared it.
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

/// A value for each kind, in an array that is quick to index in a loop over every object.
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
