//! Every kind of tower and creature that a battle knows: the game's, its map's and the add-ons'.

use std::collections::BTreeMap;
use std::sync::LazyLock;

use igroteka_sdk::level::{self, Document, Node};
use igroteka_sdk::{LevelFile, Words, tr};
use serde::de::DeserializeOwned;
use serde::{Deserialize, Serialize};

use super::{Armament, Breed, Delivery, Effect, Kind, Rank};

/// The built-in figures, which a map's file overrides.
pub(super) const BUILT_IN: &str = concat!(
    include_str!("../../../../assets/tower-defence/figures.toml"),
    include_str!("../../../../assets/tower-defence/towers.toml"),
    include_str!("../../../../assets/tower-defence/units.toml"),
);
/// The most kinds of tower, and the most kinds of creature, in one file.
const MOST_KINDS: usize = 64;

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Kinds {
    pub towers: BTreeMap<Kind, Armament>,
    pub units: BTreeMap<Kind, Breed>,
    /// The id of the add-on that a kind comes from.
    #[serde(default)]
    owners: BTreeMap<Kind, String>,
}

/// Who has written a file of kinds.
#[derive(Clone, Copy, PartialEq)]
pub(super) enum Author {
    /// The game, whose kinds have pictures of their own.
    Game,
    /// A map, whose new kinds borrow the game's pictures.
    Map,
    Addon,
}

impl Kinds {
    /// The game's own kinds, before a map changes them.
    pub fn built_in() -> &'static Self {
        static PARSED: LazyLock<Kinds> = LazyLock::new(|| {
            let file = LevelFile::new("common", BUILT_IN);
            let document = Document::parse(&file).expect("the game's figures are TOML");
            let kinds = Kinds::read(document.root(), Author::Game, &Kinds::default());
            kinds.expect("the game's figures fit together")
        });
        &PARSED
    }

    /// Reads `[towers]` and `[units]`. The file may refer to its own kinds and to `built_in`.
    pub(super) fn read(root: Node, author: Author, built_in: &Self) -> level::Result<Self> {
        let kinds = Self {
            towers: read_table(root, "towers", author, &built_in.towers)?,
            units: read_table(root, "units", author, &built_in.units)?,
            owners: BTreeMap::new(),
        };
        for (&kind, tower) in &kinds.towers {
            let node = root.child("towers").child(kind.name());
            if built_in.units.contains_key(&kind) {
                return Err(node.error(taken(kind)));
            }
            check_ranges(tower, node)?;
            check_custom(tower.has(Effect::Custom), author, node.child("effects"))?;
            check_named(
                tower.looks_like,
                [&built_in.towers],
                node.child("looks_like"),
            )?;
        }
        for (&kind, breed) in &kinds.units {
            let node = root.child("units").child(kind.name());
            let (ability, summoned) = (node.child("ability"), breed.ability.summon);
            if kinds.towers.contains_key(&kind) || built_in.towers.contains_key(&kind) {
                return Err(node.error(taken(kind)));
            }
            check_custom(breed.ability.custom.is_some(), author, ability)?;
            check_named(
                breed.looks_like,
                [&built_in.units],
                node.child("looks_like"),
            )?;
            let (units, towers) = (
                [&kinds.units, &built_in.units],
                [&kinds.towers, &built_in.towers],
            );
            check_named(summoned.map(|it| it.kind), units, ability.child("summon"))?;
            check_named(breed.weakness, towers, node.child("weakness"))?;
        }
        Ok(kinds)
    }

    /// The game's towers in their usual order, and then the others.
    pub fn shop(&self) -> impl Iterator<Item = Kind> {
        let own = Kind::TOWERS.into_iter();
        let others = self.towers.keys().filter(|it| !Kind::TOWERS.contains(it));
        own.filter(|it| self.towers.contains_key(it))
            .chain(others.copied())
    }

    /// The bosses, and then the other creatures.
    pub fn bosses_and_troops(&self) -> (Vec<Kind>, Vec<Kind>) {
        self.units.keys().partition(|kind| self.units[kind].boss)
    }

    pub fn has(&self, kind: Kind) -> bool {
        self.towers.contains_key(&kind) || self.units.contains_key(&kind)
    }

    pub fn owner(&self, kind: Kind) -> Option<&str> {
        self.owners.get(&kind).map(String::as_str)
    }

    /// Adds an add-on's kinds, or none of them if any has a name that is taken.
    pub(super) fn admit(&mut self, owner: &str, new: Self) -> Result<(), Words> {
        let names = Vec::from_iter(new.towers.keys().chain(new.units.keys()).copied());
        if let Some(&kind) = names.iter().find(|&&kind| self.has(kind)) {
            return Err(taken(kind));
        }
        (self.owners).extend(names.into_iter().map(|kind| (kind, owner.to_owned())));
        self.towers.extend(new.towers);
        self.units.extend(new.units);
        Ok(())
    }

    /// Adds the kinds of each add-on in `installed`, skipping an add-on whose names clash with ours.
    pub(super) fn join(&mut self, installed: &Self) {
        let mut welcome = installed.clone();
        let clashes = self.clashes(installed);
        welcome.keep_addons(|owner| clashes.iter().all(|(it, _)| *it != owner));
        let is_owned = |kind: &Kind| welcome.owners.contains_key(kind);
        (self.towers).extend(welcome.towers.into_iter().filter(|it| is_owned(&it.0)));
        (self.units).extend(welcome.units.into_iter().filter(|it| is_owned(&it.0)));
        self.owners.extend(welcome.owners);
    }

    /// The add-ons in `installed` that want a name which another kind has here, each with the cause.
    pub(super) fn clashes<'a>(&self, installed: &'a Self) -> Vec<(&'a str, Words)> {
        let owners = installed
            .owners
            .iter()
            .map(|(&kind, it)| (kind, it.as_str()));
        let clashing = owners.filter(|&(kind, it)| self.has(kind) && self.owner(kind) != Some(it));
        clashing.map(|(kind, owner)| (owner, taken(kind))).collect()
    }

    pub(super) fn keep_addons(&mut self, is_kept: impl Fn(&str) -> bool) {
        for (kind, _) in self.owners.extract_if(.., |_, owner| !is_kept(owner)) {
            self.towers.remove(&kind);
            self.units.remove(&kind);
        }
    }
}

fn taken(kind: Kind) -> Words {
    tr("mistake-name-taken").with("name", kind.name())
}

pub(super) fn read_name(typed: &str, node: Node) -> level::Result<Kind> {
    let cause = || tr("mistake-name").with("name", level::quoted(typed));
    Kind::parse(typed).ok_or_else(|| node.error(cause()))
}

fn read_table<T: DeserializeOwned>(
    root: Node,
    key: &str,
    author: Author,
    built_in: &BTreeMap<Kind, T>,
) -> level::Result<BTreeMap<Kind, T>> {
    let entries = root.table()?.entries_of(key)?;
    if entries.len() > MOST_KINDS {
        let cause = tr("mistake-kinds").with("most", MOST_KINDS);
        return Err(root.child(key).must(cause));
    }
    let known = Vec::from_iter(built_in.keys().map(Kind::name));
    let read = |(typed, node): (String, Node)| {
        // A map's new kind must set `looks_like`. That distinguishes it from a misspelt known kind.
        let is_new = author == Author::Map && !known.contains(&typed.as_str());
        if is_new && node.table()?.get("looks_like").is_none() {
            return Err(node.unknown(tr("mistake-new-kind"), &typed, &known));
        }
        Ok((read_name(&typed, node)?, node.read()?))
    };
    entries.into_iter().map(read).collect()
}

fn check_ranges(tower: &Armament, node: Node) -> level::Result<()> {
    let has_none = tower.delivery == Delivery::Everywhere;
    let misfit = (tower.grades()).find(|(_, grade)| grade.range.is_none() != has_none);
    let culprit = match misfit {
        None => return Ok(()),
        Some((Rank::Level(level), _)) => node.child("levels").item(level),
        Some((Rank::Branch(branch), _)) => node.child("branches").item(branch),
    };
    Err(culprit.error(tr("mistake-range")))
}

fn check_custom(is_custom: bool, author: Author, node: Node) -> level::Result<()> {
    match is_custom && author != Author::Addon {
        true => Err(node.error(tr("mistake-custom"))),
        false => Ok(()),
    }
}

fn check_named<T, const N: usize>(
    named: Option<Kind>,
    among: [&BTreeMap<Kind, T>; N],
    node: Node,
) -> level::Result<()> {
    let known = Vec::from_iter(among.into_iter().flat_map(|it| it.keys().map(Kind::name)));
    match named.filter(|kind| !known.contains(&kind.name())) {
        Some(kind) => Err(node.unknown(tr("mistake-no-such-kind"), kind.name(), &known)),
        None => Ok(()),
    }
}
