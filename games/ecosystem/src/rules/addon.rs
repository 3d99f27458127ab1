//! Runs an add-on's rule: shows it the world, and has each of its deeds checked and carried out.

use std::ops::Range;

use abi_stable::sabi_trait::TD_Opaque;
use abi_stable::std_types::{ROption, RStr, RVec};
use ecosystem_abi::boundary::{
    Facts, FactsRef, KindCard, ObjectTable, Places, Reply, Step, View, question,
};
use igroteka_sdk::prelude::*;

use super::deed::Deed;
use super::index::Index;
use super::turn::Turn;
use super::{Cell, Edible, Fault, Figure, Medium, Objection, World};

/// `rule` is its place in the rulebook.
pub fn run(turn: &mut Turn, index: &Index, rule: u16, table: &ObjectTable) {
    let card = &turn.world.book.rules[usize::from(rule)];
    let (addon, name) = (
        card.owner.addon().unwrap_or_default().to_owned(),
        card.name.clone(),
    );
    let mut rng = turn.rng(&format!("{addon}:{name}"));
    let reply = consult(turn.world, index, table, &name, rng.random());
    if let Err(objection) = reply.and_then(|reply| obey(turn, rule, &reply, &mut rng)) {
        turn.report.faults.push(Fault {
            addon,
            rule: Some(name),
            objection,
        });
    }
}

fn consult(
    world: &World,
    index: &Index,
    table: &ObjectTable,
    rule: &str,
    stream: u64,
) -> Result<Reply, Objection> {
    let cards = Vec::from_iter(world.book.kinds.iter().map(|species| KindCard {
        name: species.name.as_str().into(),
        class: species.class,
    }));
    let lookup = Lookup { world, index };
    let view = View {
        turn: world.turn,
        width: world.terrain.width(),
        height: world.terrain.height(),
        stream,
        fixed: world.objects.fixed.as_slice().into(),
        animals: world.objects.animals.as_slice().into(),
        kinds: cards.as_slice().into(),
        facts: FactsRef::from_ptr(&lookup, TD_Opaque),
    };
    let reply = (table.act)(rule.into(), &view).into_result();
    reply.map_err(|panic| Objection::Panicked(panic.into()))
}

/// Carries out every deed that can be, and fails with what was wrong with the first that could not.
fn obey(turn: &mut Turn, rule: u16, reply: &Reply, rng: &mut Rng) -> Result<(), Objection> {
    let (mut outcome, mut room) = (Ok(()), Vec::new());
    for commands in reply
        .commands
        .chunk_by(|_, next| !matches!(next.step(), Some(Step::Begin(_))))
    {
        let checked = Deed::check(turn.world, rule, commands, &reply.names, &mut room);
        outcome = outcome.and(checked.map(|deed| deed.carry_out(turn, rng)));
    }
    outcome
}

struct Lookup<'a> {
    world: &'a World,
    index: &'a Index,
}

impl Facts for Lookup<'_> {
    fn members(&self, kind: u16) -> RVec<u32> {
        self.index.members(kind).into()
    }

    fn at(&self, cell: Cell) -> Places {
        let World {
            terrain, objects, ..
        } = self.world;
        if !terrain.contains(cell) {
            return Places::default();
        }
        let animals = self.index.animals_in(objects, cell.y, cell.x..=cell.x);
        places(self.index.fixed_at(objects, cell), animals)
    }

    fn around(&self, place: u32) -> Places {
        let objects = &self.world.objects;
        let cell = |place: u32| {
            objects
                .places()
                .contains(&place)
                .then(|| objects.body(place).at)
        };
        let Some(at) = cell(place) else {
            return Places::default();
        };
        let is_shared = [place.wrapping_sub(1), place + 1]
            .map(cell)
            .contains(&Some(at));
        if is_shared || objects.body(place).is_animal() {
            return self.at(at);
        }
        // The usual case, of a plant or thing with none beside it, needs only one search.
        places(
            place..place + 1,
            self.index.animals_in(objects, at.y, at.x..=at.x),
        )
    }

    fn medium(&self, cell: Cell) -> ROption<Medium> {
        let terrain = &self.world.terrain;
        terrain.contains(cell).then(|| terrain.medium(cell)).into()
    }

    fn ask(&self, question: u32, subject: u64, name: RStr<'_>) -> ROption<i64> {
        self.answer(question, subject, &name).into()
    }
}

fn places(fixed: Range<u32>, animals: Range<u32>) -> Places {
    Places {
        fixed: [fixed.start, fixed.end],
        animals: [animals.start, animals.end],
    }
}

impl Lookup<'_> {
    fn answer(&self, question: u32, subject: u64, name: &str) -> Option<i64> {
        let World { book, objects, .. } = self.world;
        let species = || book.kinds.get(usize::try_from(subject).ok()?);
        Some(match (question, name) {
            (question::SETTING, _) => book
                .settings
                .iter()
                .find(|it| it.name == name)?
                .value
                .into(),
            (question::ATTRIBUTE, _) => objects.attribute(subject, name)?.into(),
            (question::FIGURE, _) => {
                let figure = Figure::all_of(species()?).find(|figure| figure.name() == name)?;
                figure.of(species()?).into()
            }
            (question::TRAIT, "obstacle") => species()?.obstacle.into(),
            (question::TRAIT, "edible") => (species()?.edible != Edible::No).into(),
            (question::TRAIT, "land") => species()?.can_be_in(Medium::Land).into(),
            (question::TRAIT, "water") => species()?.can_be_in(Medium::Water).into(),
            _ => return None,
        })
    }
}
