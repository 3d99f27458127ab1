//! One deed of an add-on's rule: checked whole, and only then carried out.

use abi_stable::std_types::RString;
use ecosystem_abi::boundary::{Command, Step};
use igroteka_sdk::Rng;

use super::turn::Turn;
use super::{Body, Cell, Class, Event, KindId, Objection, Other, Standing, What, Who, World};

pub struct Deed<'a> {
    event: Event,
    changes: &'a [Change<'a>],
    /// An earlier deed has removed an object that this one names.
    has_lapsed: bool,
}

#[derive(Clone, Copy)]
pub enum Change<'a> {
    To(u32, Alteration<'a>),
    Spawn(KindId, Cell),
}

#[derive(Clone, Copy)]
pub enum Alteration<'a> {
    Health(i32),
    Remove,
    Stand(Standing),
    Carry(Cell),
    Set(&'a str, i32),
}

impl<'a> Deed<'a> {
    /// `changes` is room to work in, which saves an allocation for each deed.
    pub fn check<'names: 'a>(
        world: &World,
        rule: u16,
        commands: &[Command],
        names: &'names [RString],
        changes: &'a mut Vec<Change<'names>>,
    ) -> Result<Self, Objection> {
        let mut has_lapsed = false;
        let mut body = |place: u32| -> Result<&Body, Objection> {
            let body = world
                .objects
                .places()
                .contains(&place)
                .then(|| world.objects.body(place));
            has_lapsed |= body.is_some_and(|body| !body.is_present());
            body.ok_or(Objection::NoSuchObject)
        };
        let Some(Step::Begin(who)) = commands[0].step() else {
            return Err(Objection::BadCommand(commands[0].code));
        };
        let mut event = Event::new(What::Deed(rule), body(who)?);
        changes.clear();
        for command in &commands[1..] {
            let bad = Objection::BadCommand(command.code);
            let named = |name: u16| {
                names
                    .get(usize::from(name))
                    .map(RString::as_str)
                    .ok_or(bad.clone())
            };
            let (place, alteration) = match (command.step().ok_or(bad.clone())?, event.other) {
                (Step::Source(place), Other::Nobody) => {
                    event.other = Other::Source(body(place)?.into());
                    continue;
                }
                (Step::Target(place), Other::Nobody) => {
                    event.other = Other::Target(body(place)?.into());
                    continue;
                }
                (Step::Amount(amount), _) => {
                    event.amount = Some(amount);
                    continue;
                }
                (Step::Spawn { name, at }, _) => {
                    changes.push(check_spawn(world, named(name)?, at)?);
                    continue;
                }
                (Step::ChangeHealth(place, by), _) => (place, Alteration::Health(by)),
                (Step::Remove(place), _) => (place, Alteration::Remove),
                (Step::Hold(place), _) => (place, Alteration::Stand(Standing::Held)),
                (Step::Free(place), _) => (place, Alteration::Stand(Standing::Free)),
                (Step::Carry(place, to), _) => (place, Alteration::Carry(to)),
                (
                    Step::Set {
                        object,
                        name,
                        value,
                    },
                    _,
                ) => (object, Alteration::Set(named(name)?, value)),
                (Step::Begin(_) | Step::Source(_) | Step::Target(_), _) => return Err(bad),
            };
            alteration.check(world, body(place)?.kind)?;
            changes.push(Change::To(place, alteration));
        }
        // An object that is carried leaves its place, so whatever else is done to it comes first.
        changes.sort_by_key(|change| matches!(change, Change::To(_, Alteration::Carry(_))));
        Ok(Self {
            event,
            changes,
            has_lapsed,
        })
    }

    pub fn carry_out(mut self, turn: &mut Turn, rng: &mut Rng) {
        let mut spawns = self.changes.iter().filter_map(|change| match *change {
            Change::Spawn(kind, at) => Some((kind, at)),
            Change::To(..) => None,
        });
        if self.has_lapsed || !turn.claim_room(spawns.clone().count()) {
            return;
        }
        if let (Other::Nobody, Some((kind, at))) = (self.event.other, spawns.next()) {
            let id = turn.world.objects.next_id();
            self.event.other = Other::Target(Who { id, kind, at });
        }
        turn.tell(|_| self.event);
        for &change in self.changes {
            match change {
                Change::Spawn(kind, at) => {
                    _ = turn.world.objects.add(&turn.world.book, kind, at, rng)
                }
                Change::To(place, alteration) if turn.body(place).is_present() => {
                    alteration.make(turn, place)
                }
                // An earlier change in this very deed has removed it.
                Change::To(..) => {}
            }
        }
    }
}

fn check_spawn<'a>(world: &World, kind: &str, at: Cell) -> Result<Change<'a>, Objection> {
    let kind = world
        .book
        .find(kind)
        .ok_or_else(|| Objection::NoSuchKind(kind.to_owned()))?;
    world
        .check_place(kind, at)
        .map(|()| Change::Spawn(kind, at))
}

impl Alteration<'_> {
    fn check(self, world: &World, kind: KindId) -> Result<(), Objection> {
        match (self, world.book.kind(kind).class) {
            (Self::Health(_), Class::Thing) => Err(Objection::NotAlive(kind)),
            (Self::Stand(_), Class::Plant | Class::Thing) => Err(Objection::NotAnAnimal(kind)),
            (Self::Carry(to), _) => world.check_place(kind, to),
            (Self::Set(name, _), _) if world.book.attribute(name).is_none() => {
                Err(Objection::NoSuchAttribute(name.to_owned()))
            }
            _ => Ok(()),
        }
    }

    fn make(self, turn: &mut Turn, place: u32) {
        match self {
            Self::Health(by) => turn.change_health(place, by),
            Self::Remove if turn.species(place).class == Class::Thing => {
                turn.world.objects.remove(place)
            }
            Self::Remove => turn.kill(place),
            Self::Stand(standing) => turn.body_mut(place).standing = standing,
            Self::Carry(to) => turn.world.objects.carry(place, to),
            Self::Set(name, value) => {
                let id = turn.body(place).id;
                turn.world.objects.set_attribute(id, name, value);
            }
        }
    }
}
