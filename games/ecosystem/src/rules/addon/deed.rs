//! One deed of an add-on's rule: checked whole, and only then carried out.

use std::collections::{BTreeMap, BTreeSet};
use std::ops::Range;

use abi_stable::std_types::RString;
use ecosystem_abi::boundary::{Command, SPAWNED, Step};
use igroteka_sdk::Rng;

use super::change::Alteration;
use crate::rules::turn::Turn;
use crate::rules::{
    Body, Cause, Cell, Event, Figure, KindId, Medium, Objection, Other, Standing, What, Who, World,
};

/// The deed that is being checked. One value is reused for all of a rule's deeds, to save
/// allocations.
pub struct Deed<'a> {
    rule: u16,
    /// The places of the newborn that the deed may name.
    young: Range<u32>,
    names: &'a [RString],
    /// `None` for a quiet deed.
    event: Option<Event>,
    changes: Vec<Change<'a>>,
    reshaped: BTreeMap<Cell, Medium>,
    last_spawned: Option<KindId>,
    /// An earlier deed has removed an object that this one names.
    has_lapsed: bool,
}

#[derive(Clone, Copy)]
enum Change<'a> {
    /// The place may be [`SPAWNED`].
    To(u32, Alteration<'a>),
    Spawn(KindId, Cell),
}

impl<'a> Deed<'a> {
    pub fn new(rule: u16, young: Range<u32>, names: &'a [RString]) -> Self {
        Self {
            rule,
            young,
            names,
            event: None,
            changes: Vec::new(),
            reshaped: BTreeMap::new(),
            last_spawned: None,
            has_lapsed: false,
        }
    }

    /// Reads and checks the commands of the next deed, in place of the last one.
    pub fn check(&mut self, world: &World, commands: &[Command]) -> Result<(), Objection> {
        self.changes.clear();
        self.reshaped.clear();
        (self.last_spawned, self.has_lapsed) = (None, false);
        self.event = match commands[0].step() {
            Some(Step::Begin(who)) => {
                Some(Event::new(What::Deed(self.rule), self.body(world, who)?))
            }
            Some(Step::BeginQuiet) => None,
            _ => return Err(Objection::BadCommand(commands[0].code)),
        };
        for &command in &commands[1..] {
            self.add(world, command)?;
        }
        // An object that is carried leaves its place, so whatever else is done to it comes first.
        (self.changes).sort_by_key(|change| matches!(change, Change::To(_, Alteration::Carry(_))));
        Ok(())
    }

    fn add(&mut self, world: &World, command: Command) -> Result<(), Objection> {
        let (bad, names) = (|| Objection::BadCommand(command.code), self.names);
        let named = |name: u16| {
            names
                .get(usize::from(name))
                .map(RString::as_str)
                .ok_or_else(bad)
        };
        let figure = |name: u16| {
            let name = named(name)?;
            Figure::named(name).ok_or_else(|| Objection::NoSuchFigure(name.to_owned()))
        };
        let (place, alteration) = match command.step().ok_or_else(bad)? {
            step @ (Step::Source(place) | Step::Target(place)) => {
                let who = self.body(world, place)?.into();
                match (&mut self.event, step) {
                    (Some(event), _) if event.other != Other::Nobody => return Err(bad()),
                    (Some(event), Step::Source(_)) => event.other = Other::Source(who),
                    (Some(event), _) => event.other = Other::Target(who),
                    (None, _) => {}
                }
                return Ok(());
            }
            Step::Amount(amount) => {
                self.event = self.event.map(|event| event.amount(amount));
                return Ok(());
            }
            Step::Spawn { name, at } => return self.add_spawn(world, named(name)?, at),
            Step::Reshape(at, medium) => {
                self.reshaped.insert(at, medium);
                return world.check_cell(at);
            }
            Step::ChangeHealth(place, by) => (place, Alteration::AddHealth(by)),
            Step::Remove(place) => (place, Alteration::Remove),
            Step::Hold(place) => (place, Alteration::Stand(Standing::Held)),
            Step::Free(place) => (place, Alteration::Stand(Standing::Free)),
            Step::Carry(place, to) => (place, Alteration::Carry(to)),
            Step::Set {
                object,
                name,
                value,
            } => (object, Alteration::Set(named(name)?, value)),
            Step::SetFigure {
                object,
                name,
                value,
            } => (object, Alteration::Figure(figure(name)?, Some(value))),
            Step::ResetFigure { object, name } => (object, Alteration::Figure(figure(name)?, None)),
            Step::SexOfSpawned(sex) => (SPAWNED, Alteration::Sex(sex)),
            Step::HealthOfSpawned(health) => (SPAWNED, Alteration::Health(health)),
            Step::Begin(_) | Step::BeginQuiet => return Err(bad()),
        };
        let kind = match (place, alteration) {
            (SPAWNED, Alteration::Carry(_)) => return Err(bad()),
            (SPAWNED, _) => self.last_spawned.ok_or(Objection::NoSuchObject)?,
            _ => self.body(world, place)?.kind,
        };
        alteration.check(&world.book, kind)?;
        if let Alteration::Carry(to) = alteration {
            self.check_place(world, kind, to)?;
        }
        self.changes.push(Change::To(place, alteration));
        Ok(())
    }

    fn add_spawn(&mut self, world: &World, name: &str, at: Cell) -> Result<(), Objection> {
        let book = &world.book;
        let kind = book
            .find(name)
            .filter(|&it| book.is_installed(&book.kind(it).owner));
        let kind = kind.ok_or_else(|| Objection::NoSuchKind(name.to_owned()))?;
        self.last_spawned = Some(kind);
        self.changes.push(Change::Spawn(kind, at));
        self.check_place(world, kind, at)
    }

    fn check_place(&self, world: &World, kind: KindId, at: Cell) -> Result<(), Objection> {
        match self.reshaped.get(&at) {
            Some(&medium) => world.check_medium(kind, medium),
            None => world.check_place(kind, at),
        }
    }

    fn body<'w>(&mut self, world: &'w World, place: u32) -> Result<&'w Body, Objection> {
        if !world.objects.places().contains(&place) && !self.young.contains(&place) {
            return Err(Objection::NoSuchObject);
        }
        let body = world.objects.body(place);
        self.has_lapsed |= !body.is_present();
        Ok(body)
    }

    /// Returns whether the deed happened. The cells that it floods or drains are added to
    /// `reshaped`.
    pub fn carry_out(&self, turn: &mut Turn, reshaped: &mut BTreeSet<Cell>, rng: &mut Rng) -> bool {
        let mut spawns = self.changes.iter().filter_map(|change| match *change {
            Change::Spawn(kind, at) => Some((kind, at)),
            Change::To(..) => None,
        });
        if self.has_lapsed || !turn.claim_room(spawns.clone().count()) {
            return false;
        }
        if let Some(mut event) = self.event {
            if let (Other::Nobody, Some((kind, at))) = (event.other, spawns.next()) {
                let id = turn.world.objects.next_id();
                event.other = Other::Target(Who { id, kind, at });
            }
            turn.log_event(|_| event);
        }
        for (&at, &medium) in &self.reshaped {
            turn.world.terrain.set_medium(at, medium);
            reshaped.insert(at);
        }
        let mut spawned = SPAWNED;
        for &change in &self.changes {
            match change {
                Change::Spawn(kind, at) => {
                    spawned = turn.world.objects.new_places().end;
                    (turn.world.objects).add(&turn.world.book, (kind, at), &[], rng);
                }
                Change::To(place, alteration) => {
                    let place = if place == SPAWNED { spawned } else { place };
                    // An earlier change in this very deed may have removed it.
                    if turn.body(place).is_present() {
                        alteration.make(turn, place, Cause::Deed(self.rule));
                    }
                }
            }
        }
        true
    }
}
