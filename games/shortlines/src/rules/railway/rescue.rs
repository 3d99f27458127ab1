//! Keeping wrecks avoidable: the one click that stops a train in danger, and the time to make it.

use super::{Danger, Railway};
use crate::rules::{Aspect, Command, Order, Post, Refusal, SECOND, Steps, Train, TrainId};

/// Damage and special trains wait while they would bring a wreck sooner than this.
const FAIR_WARNING: Steps = 4 * SECOND;

impl Railway {
    /// Whether this change, which is none of the player's doing, leaves time to prevent every wreck
    /// that it brings.
    pub(super) fn leaves_time(&self, change: impl FnOnce(&mut Self)) -> bool {
        let mut trial = self.clone();
        change(&mut trial);
        let known = self.dangers();
        let mut sudden = trial.dangers();
        sudden.retain(|danger| danger.after < FAIR_WARNING && !known.contains(danger));
        sudden.is_empty()
    }

    /// The command that saves a train from its wreck, and puts no other train in danger.
    pub(super) fn remedy(&self, id: TrainId) -> Result<Command, Refusal> {
        let dangers = self.dangers();
        let danger = dangers.iter().find(|danger| danger.train == id);
        let (danger, train) = danger.zip(self.train(id)).ok_or(Refusal::NoDanger)?;
        let is_shared = |other: &&Danger| other.at == danger.at && other.train != id;
        let partners = dangers.iter().filter(is_shared);
        let partners = partners.filter_map(|other| Some((other, self.train(other.train)?)));

        let parties = [(danger, train)].into_iter().chain(partners);
        let tries =
            Vec::from_iter(parties.flat_map(|(it, train)| self.ways_to_stop(train, it.way.len())));
        let outcomes = tries.into_iter().filter_map(|command| {
            let mut trial = self.clone();
            trial.execute(command.clone()).ok()?;
            let left = trial.dangers();
            let respite = |it: &Danger| it.train != id || it.after > danger.after;
            left.iter().all(respite).then_some((left, command))
        });
        // If no command is wholly safe, take the one that buys the most time. The player can ask
        // again.
        let mut best: Option<(Steps, Command)> = None;
        for (left, command) in outcomes {
            let is_new = |it: &&Danger| it.train == id || !dangers.contains(it);
            match left.iter().filter(is_new).map(|it| it.after).min() {
                None => return Ok(command),
                Some(time) if time > best.as_ref().map_or(danger.after, |it| it.0) => {
                    best = Some((time, command));
                }
                Some(_) => {}
            }
        }
        best.map(|(_, command)| command).ok_or(Refusal::CannotAvert)
    }

    /// The commands that could stop a train within this many legs, least drastic first. Outside a
    /// scenario, a signal may be placed for this even if the player has none left.
    fn ways_to_stop(&self, train: &Train, legs: usize) -> Vec<Command> {
        let ahead = self.course_ahead(train).legs;
        let mut gates = Vec::from_iter(ahead.iter().take(legs).map(|leg| leg.entry()));
        // The very next edge is tried last, since it may leave no room to brake gently.
        if !gates.is_empty() {
            gates.rotate_left(1);
        }

        let stop = Command::Order(train.id(), Order::Stop);
        let is_green = |post: &Post| self.signals.get(post) == Some(&Aspect::Green);
        let greens = gates
            .iter()
            .flat_map(|&it| Post::facing(it))
            .filter(is_green);
        let has_signal = self.figures.scenario.is_none() || self.signals_left() > 0;
        let sites = (gates.iter()).filter(|&&it| has_signal && self.check_signal_site(it).is_ok());
        (self.check(&stop).is_ok().then_some(stop).into_iter())
            .chain(greens.map(Command::ChangeSignal))
            .chain(sites.map(|&gate| Command::PlaceSignal(gate)))
            .collect()
    }
}
