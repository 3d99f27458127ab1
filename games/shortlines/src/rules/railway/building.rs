//! Laying track, demolishing it, and undoing either.

use serde::{Deserialize, Serialize};

use super::Railway;
use crate::rules::{Aspect, Cell, Event, Ground, Plan, Post, Rail, Refusal, Train};

/// The most steps that can be undone.
const UNDO_DEPTH: usize = 200;

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub enum Work {
    Lay(Vec<Rail>),
    Lift(Vec<Rail>),
    /// One of the player's own signals.
    Place(Post),
    Remove(Post),
}

/// One step of undo: the opposite work, and the state that the original work destroyed.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Undoing {
    work: Work,
    /// The green signals that the work removed.
    greens: Vec<Post>,
    /// The demolished branches that their switches were set to.
    settings: Vec<Rail>,
    /// The player's own signals that the work removed.
    #[serde(default)]
    placed: Vec<Post>,
}

impl Railway {
    /// Whether track may be laid in this cell.
    pub fn check_ground(&self, cell: Cell) -> Result<(), Refusal> {
        let mut sites = self.field.sites.iter().enumerate();
        let is_kept = sites.any(|(index, site)| site.keeps(cell) && !self.is_open(index));
        Err(match self.field.ground(cell) {
            Ground::Meadow if is_kept => Refusal::Reserved,
            Ground::Meadow | Ground::Bridge(_) | Ground::Tunnel(_) => return Ok(()),
            Ground::Wood => Refusal::Wood,
            Ground::Pond => Refusal::Pond,
            Ground::Water => Refusal::Water,
            Ground::Rock => Refusal::Rock,
            Ground::Houses => Refusal::Houses,
            Ground::Crops => Refusal::Crops,
            Ground::Town(site) | Ground::Stub(site) if !self.is_open(site) => Refusal::Reserved,
            Ground::Town(_) => Refusal::StationGround,
            Ground::Stub(_) => Refusal::Stub,
            Ground::Outside => Refusal::Outside,
        })
    }

    /// Whether this rail may be laid in its cell now.
    pub(in crate::rules) fn check_site(&self, rail: Rail) -> Result<(), Refusal> {
        self.check_ground(rail.cell)?;
        match self.field.ground(rail.cell) {
            Ground::Bridge(piece) | Ground::Tunnel(piece) if piece != rail.piece => {
                Err(Refusal::OnlyStraight)
            }
            _ => self.check_undamaged(rail.cell),
        }
    }

    fn check_undamaged(&self, cell: Cell) -> Result<(), Refusal> {
        match self.damage.iter().any(|damaged| damaged.cell == cell) {
            true => Err(Refusal::Damaged),
            false => Ok(()),
        }
    }

    /// How many more pieces may be laid, in a scenario that limits them.
    pub fn pieces_left(&self) -> Option<usize> {
        let most = self.figures.scenario.as_ref()?.most_pieces?;
        let laid = self.track.rails().filter(|rail| !self.is_stub(rail.cell));
        Some(most.saturating_sub(laid.count()))
    }

    fn is_stub(&self, cell: Cell) -> bool {
        matches!(self.field.ground(cell), Ground::Stub(_))
    }

    pub(super) fn check_laying(&self, rails: &[Rail]) -> Result<(), Refusal> {
        if rails.is_empty() {
            return Err(Refusal::AlreadyJoined);
        }
        let mut trial = self.track.clone();
        for &rail in rails {
            self.check_site(rail)?;
            trial.lay(rail)?;
        }
        match self.pieces_left() {
            Some(left) if left < rails.len() => Err(Refusal::NoPiecesLeft),
            _ => Ok(()),
        }
    }

    pub(super) fn check_demolition(&self, rails: &[Rail]) -> Result<(), Refusal> {
        if rails.is_empty() || !rails.iter().all(|&rail| self.track.has(rail)) {
            return Err(Refusal::NoTrack);
        }
        rails.iter().try_for_each(|&rail| {
            if self.is_stub(rail.cell) {
                return Err(Refusal::Stub);
            }
            self.check_undamaged(rail.cell)?;
            if self.trains.iter().any(|train| train.is_on(rail)) {
                return Err(Refusal::UnderTrain);
            }
            if self
                .trains
                .iter()
                .any(|train| self.bears_down_on(train, rail))
            {
                return Err(Refusal::AheadOfTrain);
            }
            Ok(())
        })
    }

    /// Whether the train is moving, and the rail lies ahead of it in its section.
    fn bears_down_on(&self, train: &Train, rail: Rail) -> bool {
        !train.stands() && self.rest_of_section(train).any(|leg| leg.rail == rail)
    }

    pub(super) fn check_undo(&self) -> Result<(), Refusal> {
        match &self.undoing.last().ok_or(Refusal::NothingToUndo)?.work {
            Work::Lay(rails) => self.check_laying(rails),
            Work::Lift(rails) => self.check_demolition(rails),
            Work::Place(_) | Work::Remove(_) => Ok(()),
        }
    }

    pub(super) fn build(&mut self, work: Work) {
        if self.undoing.len() == UNDO_DEPTH {
            self.undoing.remove(0);
        }
        let signals = self.signals.iter();
        let greens = signals.filter_map(|(&post, &it)| (it == Aspect::Green).then_some(post));
        let mut greens = Vec::from_iter(greens);
        let mut settings = Vec::from_iter(self.track.switches().map(|leg| leg.rail));
        let mut placed = Vec::from_iter(self.placed.iter().copied());
        let work = self.carry_out(work);
        placed.retain(|&post| !self.is_placed(post));
        greens.retain(|post| !self.signals.contains_key(post));
        settings.retain(|&rail| !self.track.has(rail));
        self.undoing.push(Undoing {
            work,
            greens,
            settings,
            placed,
        });
    }

    pub(super) fn undo(&mut self) {
        let Some(undoing) = self.undoing.pop() else {
            return;
        };
        self.placed.extend(undoing.placed);
        self.carry_out(undoing.work);
        for post in undoing.greens {
            self.signals
                .entry(post)
                .and_modify(|it| *it = Aspect::Green);
        }
        for rail in undoing.settings {
            if self.track.is_set_against(rail) && self.check_throw(rail.cell).is_ok() {
                self.track.throw(rail.cell);
            }
        }
    }

    /// Does work that has been checked, and returns what would undo it.
    pub(super) fn carry_out(&mut self, work: Work) -> Work {
        let opposite = match work {
            Work::Lay(mut rails) => {
                rails.retain(|&rail| self.track.lay(rail).is_ok());
                self.events.push(Event::Laid(rails.clone()));
                Work::Lift(rails)
            }
            Work::Lift(mut rails) => {
                rails.sort();
                rails.dedup();
                rails.iter().for_each(|&rail| self.track.lift(rail));
                self.events.push(Event::Demolished(rails.clone()));
                Work::Lay(rails)
            }
            Work::Place(post) => {
                self.placed.insert(post);
                self.events.push(Event::SignalPlaced(post));
                Work::Remove(post)
            }
            Work::Remove(post) => {
                self.placed.remove(&post);
                self.events.push(Event::SignalRemoved(post));
                Work::Place(post)
            }
        };
        self.drop_stray_signals();
        self.plan = Plan::of(&self.track, &self.placed);
        (self.signals).retain(|post, _| self.plan.posts.contains(post));
        self.raise_signals();
        opposite
    }
}
