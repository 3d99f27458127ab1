//! How declarations get into a rulebook: the game's, an add-on's and a world file's.

use ecosystem_abi::boundary::{Declaration, HookCard, ObjectTable, Traits};
use ecosystem_abi::{Setting, order};
use igroteka_sdk::addon::Addon;
use igroteka_sdk::wire;

use super::rulebook::{Declared, Hooking};
use super::{Fault, Figure, Objection, Owner, Rulebook, Species, What, built_in};

const LONGEST_NAME: usize = 32;
/// The columns of a summary that come before the kinds' own.
const COLUMNS: [&str; 2] = ["seed", "turn"];

impl Rulebook {
    /// A rulebook with the game's own declarations, and those of each add-on that has no fault in
    /// them.
    pub fn with(addons: &[Addon]) -> (Self, Vec<Fault>) {
        let mut book = Self::default();
        let kinds = built_in::kinds().map(Declaration::Kind);
        let settings = built_in::SETTINGS.map(|setting| Declaration::Setting(setting.owned()));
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
            let is_known = self.owner_of(&declaration, &owner).and_then(Owner::addon) == Some(id);
            match declaration {
                // A hook is code, not saved data, so a loaded run takes the installed version.
                Declaration::Hook(card) if is_known => draft.set_hook(&owner, card),
                _ if is_known => {}
                declaration => draft.declare(&owner, declaration)?,
            }
        }
        if !draft.has_addon(id) {
            draft.addons.push(id.to_owned());
        }
        *self = draft;
        Ok(())
    }

    pub fn declare(&mut self, owner: &Owner, declaration: Declaration) -> Result<(), Objection> {
        let (name, reserved) = match &declaration {
            Declaration::Kind(kind) => (kind.name.clone(), &COLUMNS[..]),
            Declaration::Rule(rule) | Declaration::Hook(HookCard { rule, .. }) => {
                (rule.name.clone(), &What::RESERVED[..])
            }
            Declaration::Setting(Setting { name, .. }) | Declaration::Attribute(name) => {
                (name.clone(), &[][..])
            }
            Declaration::Tally(tally) => (tally.attribute.clone(), &[][..]),
            Declaration::Traits(kind, traits) => return self.give_traits(owner, kind, traits),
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
            Declaration::Hook(card) => self.set_hook(&owner, card),
            Declaration::Attribute(it) => self.attributes.push(Declared { owner, it }),
            Declaration::Tally(_) if self.attribute(&name).is_none() => {
                return Err(Objection::NoSuchAttribute(name));
            }
            Declaration::Tally(it) => self.tallies.push(Declared { owner, it }),
            _ => return Err(Objection::Unsound(name)),
        }
        Ok(())
    }

    fn give_traits(&mut self, owner: &Owner, name: &str, traits: &Traits) -> Result<(), Objection> {
        let mut kinds = self.kinds.iter_mut();
        let species = kinds.find(|it| it.name == name && it.owner == *owner);
        let species = species.ok_or_else(|| Objection::NoSuchKind(name.to_owned()))?;
        let mut draft = species.clone();
        for (figure, value) in &traits.figures {
            let known = Figure::named(figure).filter(|it| it.applies_to(&draft, true));
            let known = known.ok_or_else(|| Objection::NoSuchFigure(figure.clone()))?;
            if !known.range().contains(value) {
                return Err(Objection::Unsound(name.to_owned()));
            }
            known.set(&mut draft, *value);
        }
        *species = Species {
            life: draft.life,
            eats: traits.eats.clone(),
            ..Species::new(draft.owner, draft.kind)
        };
        Ok(())
    }

    fn set_hook(&mut self, owner: &Owner, HookCard { rule, point, kind }: HookCard) {
        let place = self.rule_of(owner, &rule.name).unwrap_or_else(|| {
            let owner = owner.clone();
            self.rules.push(Declared { owner, it: rule });
            self.rules.len() - 1
        });
        let rule = place as u16;
        let hooking = Hooking { rule, point, kind };
        match self.hooks.iter_mut().find(|hook| hook.rule == rule) {
            Some(known) => *known = hooking,
            None => self.hooks.push(hooking),
        }
    }

    fn rule_of(&self, owner: &Owner, name: &str) -> Option<usize> {
        (self.rules.iter()).position(|it| it.owner.addon() == owner.addon() && it.name == name)
    }

    /// Who has declared something that this would clash with. Two add-ons may both have a rule of
    /// one name, as it is only what the log calls their deeds.
    fn owner_of(&self, declaration: &Declaration, declarer: &Owner) -> Option<&Owner> {
        Some(match declaration {
            Declaration::Kind(kind) => &self.kind(self.find(&kind.name)?).owner,
            Declaration::Traits(kind, _) => &self.kind(self.find(kind)?).owner,
            Declaration::Rule(rule) | Declaration::Hook(HookCard { rule, .. }) => {
                &self.rules[self.rule_of(declarer, &rule.name)?].owner
            }
            Declaration::Setting(new) => {
                &self.settings.iter().find(|it| it.name == new.name)?.owner
            }
            Declaration::Attribute(name) => &self.attribute(name)?.owner,
            Declaration::Tally(new) => {
                let mut tallies = self.tallies.iter();
                &tallies.find(|it| it.attribute == new.attribute)?.owner
            }
            Declaration::Bare => return None,
        })
    }
}

/// Whether a name is allowed. Names go into logs unquoted, so none may look like a spreadsheet's
/// formula.
fn is_plain(name: &str) -> bool {
    let allowed = |it: char| it.is_alphanumeric() && !it.is_uppercase() || it == '-' || it == '_';
    name.starts_with(char::is_alphabetic)
        && name.chars().count() <= LONGEST_NAME
        && name.chars().all(allowed)
}
