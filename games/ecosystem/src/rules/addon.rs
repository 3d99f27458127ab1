//! Runs an add-on's rule: shows it the scene, then checks each of its deeds and carries it out.

use abi_stable::sabi_trait::TD_Opaque;
use abi_stable::std_types::{ROption, RStr, RVec};
use ecosystem_abi::boundary::{
    Command, Facts, FactsRef, KindCard, ObjectTable, Places, Step, View,
};
use igroteka_sdk::Rng;

use super::index::Index;
use super::turn::Turn;
use super::{
    Body, Cell, Class, Event, Fault, KindId, Medium, Objection, Other, Owner, Standing, What, Who,
    World,
};

/// A deed that has passed its checks.
struct Deed {
    event: Event,
    changes: Vec<Change>,
}

enum Change {
    Health(u32, i32),
    Remove(u32),
    Stand(u32, Standing),
    Carry(u32, Cell),
    Spawn(KindId, Cell),
    /// With the attribute's place in the rulebook.
    Set(u32, usize, i32),
}

pub fn run(turn: &mut Turn, index: &Index, rule: u16, table: &ObjectTable) {
    let mut rng = turn.rng("spawn");
    let mut refusal = None;
    for deed in consult(turn, index, rule, table) {
        match deed {
            Ok((deed, named)) if named.iter().all(|&place| turn.body(place).is_present()) => {
                carry_out(turn, deed, &mut rng);
            }
            Ok(_) => {}
            Err(objection) => _ = refusal.get_or_insert(objection),
        }
    }
    let card = &turn.world.book.rules[usize::from(rule)];
    if let (Some(objection), Owner::Addon(addon)) = (refusal, &card.owner) {
        turn.report.faults.push(Fault {
            addon: addon.clone(),
            rule: Some(card.name.clone()),
            objection,
        });
    }
}

/// The rule's deeds, each with the objects that it names, or else what is wrong with it.
fn consult(
    turn: &Turn,
    index: &Index,
    rule: u16,
    table: &ObjectTable,
) -> Vec<Result<(Deed, Vec<u32>), Objection>> {
    let world = &*turn.world;
    let name = world.book.rules[usize::from(rule)].name.as_str();
    let cards = Vec::from_iter(world.book.kinds.iter().map(|species| KindCard {
        name: species.name.as_str().into(),
        class: species.class,
    }));
    let lookup = Lookup { world, index };
    let view = View {
        turn: world.turn,
        width: world.terrain.width(),
        height: world.terrain.height(),
        stream: turn.stream(name),
        fixed: world.objects.fixed.as_slice().into(),
        animals: world.objects.animals.as_slice().into(),
        kinds: cards.as_slice().into(),
        facts: FactsRef::from_ptr(&lookup, TD_Opaque),
    };
    match (table.act)(name.into(), &view).into_result() {
        Ok(commands) => {
            let deeds = commands.chunk_by(|_, next| !matches!(next.step(), Some(Step::Begin(_))));
            deeds.map(|commands| check(world, rule, commands)).collect()
        }
        Err(panic) => vec![Err(Objection::Panicked(panic.into()))],
    }
}

fn check(world: &World, rule: u16, commands: &[Command]) -> Result<(Deed, Vec<u32>), Objection> {
    let mut named = Vec::new();
    let mut body = |place: u32| -> Result<&Body, Objection> {
        named.push(place);
        let body = world
            .objects
            .places()
            .contains(&place)
            .then(|| world.objects.body(place));
        body.ok_or(Objection::NoSuchObject)
    };
    let class = |body: &Body| world.book.kind(body.kind).class;
    let Some(Step::Begin(who)) = commands[0].step() else {
        return Err(Objection::BadCommand(commands[0].code));
    };
    let (mut event, mut changes) = (Event::new(What::Deed(rule), body(who)?), Vec::new());
    for command in &commands[1..] {
        let alone = event.other == Other::Nobody;
        match command.step() {
            Some(Step::Source(place)) if alone => event.other = Other::Source(body(place)?.into()),
            Some(Step::Target(place)) if alone => event.other = Other::Target(body(place)?.into()),
            Some(Step::Amount(amount)) => event.amount = Some(amount),
            Some(Step::ChangeHealth(place, by)) => match body(place)? {
                thing if class(thing) == Class::Thing => {
                    return Err(Objection::NotAlive(thing.kind));
                }
                _ => changes.push(Change::Health(place, by)),
            },
            Some(Step::Remove(place)) => changes.push(body(place).map(|_| Change::Remove(place))?),
            Some(step @ (Step::Hold(place) | Step::Free(place))) => match (body(place)?, step) {
                (other, _) if class(other) != Class::Animal => {
                    return Err(Objection::NotAnAnimal(other.kind));
                }
                (_, Step::Hold(_)) => changes.push(Change::Stand(place, Standing::Held)),
                _ => changes.push(Change::Stand(place, Standing::Free)),
            },
            Some(Step::Carry(place, to)) => {
                world.check_place(body(place)?.kind, to)?;
                changes.push(Change::Carry(place, to));
            }
            Some(Step::Spawn(name, at)) => {
                let kind = world.book.find(name);
                let kind = kind.ok_or_else(|| Objection::NoSuchKind(name.to_owned()))?;
                world.check_place(kind, at)?;
                changes.push(Change::Spawn(kind, at));
            }
            Some(Step::Set(place, name, value)) => {
                body(place)?;
                let attribute = world
                    .book
                    .attributes
                    .iter()
                    .position(|known| known.it == name);
                let attribute =
                    attribute.ok_or_else(|| Objection::NoSuchAttribute(name.to_owned()))?;
                changes.push(Change::Set(place, attribute, value));
            }
            Some(Step::Begin(_) | Step::Source(_) | Step::Target(_)) | None => {
                return Err(Objection::BadCommand(command.code));
            }
        }
    }
    // An object that is carried leaves its place, so whatever else is done to it comes first.
    changes.sort_by_key(|change| matches!(change, Change::Carry(..)));
    Ok((Deed { event, changes }, named))
}

fn carry_out(turn: &mut Turn, Deed { mut event, changes }: Deed, rng: &mut Rng) {
    let mut spawns = changes.iter().filter_map(|change| match *change {
        Change::Spawn(kind, at) => Some((kind, at)),
        _ => None,
    });
    if !turn.claim_room(spawns.clone().count()) {
        return;
    }
    if let (Other::Nobody, Some((kind, at))) = (event.other, spawns.next()) {
        let id = turn.world.objects.next_id();
        event.other = Other::Target(Who { id, kind, at });
    }
    turn.tell(|_| event);
    for change in changes {
        match change {
            // An earlier change in this very deed has removed it.
            Change::Health(place, _)
            | Change::Remove(place)
            | Change::Stand(place, _)
            | Change::Carry(place, _)
            | Change::Set(place, ..)
                if !turn.body(place).is_present() => {}
            Change::Health(place, by) => turn.change_health(place, by),
            Change::Remove(place) => match turn.species(place).class {
                Class::Thing => turn.world.objects.remove(place),
                Class::Animal | Class::Plant => turn.kill(place),
            },
            Change::Stand(place, standing) => turn.body_mut(place).standing = standing,
            Change::Carry(place, to) => turn.world.objects.carry(place, to),
            Change::Spawn(kind, at) => _ = turn.world.objects.add(&turn.world.book, kind, at, rng),
            Change::Set(place, attribute, value) => {
                let (id, name) = (turn.body(place).id, &turn.world.book.attributes[attribute]);
                turn.world.objects.set_attribute(id, name, value);
            }
        }
    }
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
        let [fixed, animals] =
            [self.index.fixed_at(objects, cell), animals].map(|places| [places.start, places.end]);
        Places { fixed, animals }
    }

    fn medium(&self, cell: Cell) -> ROption<Medium> {
        let terrain = &self.world.terrain;
        terrain.contains(cell).then(|| terrain.medium(cell)).into()
    }

    fn setting(&self, name: RStr<'_>) -> u32 {
        self.world.book.setting(&name)
    }

    fn attribute(&self, id: u64, name: RStr<'_>) -> ROption<i32> {
        self.world.objects.attribute(id, &name).into()
    }
}
