//! The policy against a model, in which play is a list of marks that are never made twice.

use std::collections::BTreeSet;

use igroteka_sdk::prelude::*;

use super::*;
use crate::storage::SittingId;

type Policy = fn(&Disk, &Run, Status) -> Plan;

#[derive(Clone)]
struct Moment {
    run: Run,
    marks: Vec<u64>,
}

#[derive(Default)]
struct Model {
    /// Newest first.
    autosaves: Vec<Moment>,
    ended: Vec<Run>,
    slots: Vec<Moment>,
    hosts: [Option<Moment>; 2],
    /// Moments that a rescue may come to store, however much later and however often.
    recorded: Vec<Moment>,
    /// The marks that some host has left or autosaved, and nobody has given up.
    owed: BTreeSet<u64>,
    given_up: BTreeSet<u64>,
    last_number: u64,
}

impl Model {
    fn fresh_number(&mut self) -> u64 {
        self.last_number += 1;
        self.last_number
    }

    fn disk(&self) -> Disk {
        Disk {
            autosaves: self.autosaves.iter().map(|it| it.run.clone()).collect(),
            ended: self.ended.clone(),
        }
    }

    fn give_up(&mut self, marks: &[u64]) {
        self.given_up.extend(marks);
        self.owed.retain(|mark| !marks.contains(mark));
    }

    fn store(&mut self, policy: Policy, mut moment: Moment, status: Status) {
        match status {
            Status::UnderWay => self
                .owed
                .extend(moment.marks.iter().filter(|it| !self.given_up.contains(it))),
            Status::Over => self.give_up(&moment.marks),
        }
        match policy(&self.disk(), &moment.run, status) {
            Plan::Nothing => {}
            Plan::Replace(own) => {
                moment.run.id = self.autosaves[own[0]].run.id;
                own.iter()
                    .rev()
                    .for_each(|&it| _ = self.autosaves.remove(it));
                self.autosaves.insert(0, moment);
            }
            Plan::Add(id) => {
                moment.run.id = id;
                self.autosaves.insert(0, moment);
            }
            Plan::End(own) => {
                own.iter()
                    .rev()
                    .for_each(|&it| _ = self.autosaves.remove(it));
                self.ended.push(moment.run);
            }
        }
    }

    fn load(&mut self, policy: Policy, host: usize, save: Moment) {
        let playing = self.hosts[host].take();
        if let Some(mut now) = playing
            .clone()
            .filter(|it| it.run.sitting() == save.run.sitting())
        {
            self.give_up(&Vec::from_iter(
                now.marks.into_iter().filter(|it| !save.marks.contains(it)),
            ));
            now.run.advance(1);
            self.hosts[host] = Some(Moment {
                run: now.run,
                ..save
            });
            return;
        }
        let mut run = save.run.continued(self.fresh_number().into());
        let standing = self
            .disk()
            .standing(&save.run, playing.as_ref().map(|it| &it.run));
        run.advance((standing != Standing::Autosaved).into());
        playing
            .into_iter()
            .for_each(|it| self.store(policy, it, Status::UnderWay));
        self.hosts[host] = Some(Moment { run, ..save });
    }

    fn step(&mut self, policy: Policy, rng: &mut Rng) {
        let (host, number) = (rng.random_range(0..2), self.fresh_number());
        match (rng.random_range(0..16), self.hosts[host].clone()) {
            (0..2, _) => {
                let autosave = self.autosaves.choose(rng).cloned();
                autosave
                    .into_iter()
                    .for_each(|it| self.load(policy, host, it));
            }
            (2, _) => {
                let slot = self.slots.choose(rng).cloned();
                slot.into_iter().for_each(|it| self.load(policy, host, it));
            }
            (3, _) => {
                let moment = self.recorded.choose(rng).cloned();
                moment
                    .into_iter()
                    .for_each(|it| self.store(policy, it, Status::UnderWay));
            }
            (4, _) if !self.autosaves.is_empty() && rng.random() => {
                let deleted = self
                    .autosaves
                    .remove(rng.random_range(0..self.autosaves.len()));
                self.give_up(&deleted.marks);
                self.ended.push(deleted.run);
            }
            (_, None) => {
                let (run, marks) = (Run::new(number.into(), 0), Vec::new());
                self.hosts[host] = Some(Moment { run, marks });
            }
            (4..10, Some(mut now)) => {
                now.marks.push(number);
                now.run.advance(1);
                self.hosts[host] = Some(now);
            }
            (10, Some(now)) => self.slots.push(now),
            (11, Some(now)) => self.store(policy, now, Status::UnderWay),
            (12 | 13, Some(now)) => {
                self.store(policy, now, Status::UnderWay);
                self.hosts[host] = None;
            }
            (14, Some(mut now)) => {
                now.run.advance(1);
                self.store(policy, now, Status::Over);
                self.hosts[host] = None;
            }
            (_, Some(now)) => {
                self.recorded.push(now);
                self.hosts[host] = None;
            }
        }
    }

    fn fault(&self) -> Option<&'static str> {
        let is_stored = |mark: &u64| self.autosaves.iter().any(|it| it.marks.contains(mark));
        let pairs = || (0..self.autosaves.len()).flat_map(|a| (0..a).map(move |b| (a, b)));
        let runs = Vec::from_iter(self.autosaves.iter().map(|it| &it.run));
        if !self.owed.iter().all(is_stored) {
            Some("play is lost")
        } else if pairs().any(|(a, b)| runs[a].sitting() == runs[b].sitting()) {
            Some("one sitting has two autosaves")
        } else {
            None
        }
    }
}

/// The first fault in 2,000 sequences of 80 steps.
fn first_fault(policy: Policy) -> Option<&'static str> {
    (0..2000).find_map(|seed| {
        let (mut model, mut rng) = (Model::default(), Rng::seed_from_u64(seed));
        (0..80).find_map(|_| {
            model.step(policy, &mut rng);
            model.fault()
        })
    })
}

#[test]
fn no_sequence_of_two_hosts_loses_play_that_nobody_gave_up() {
    assert_eq!(first_fault(Disk::plan), None);
}

#[test]
fn the_model_catches_a_policy_that_is_broken_on_purpose() {
    fn same_id(disk: &Disk, run: &Run) -> Option<usize> {
        disk.autosaves.iter().position(|it| it.id == run.id)
    }
    let replaces_by_id: Policy = |disk, run, status| match disk.plan(run, status) {
        Plan::Add(id) => same_id(disk, run).map_or(Plan::Add(id), |it| Plan::Replace(vec![it])),
        plan => plan,
    };
    let removes_by_id: Policy = |disk, run, status| match disk.plan(run, status) {
        Plan::End(_) => Plan::End(Vec::from_iter(same_id(disk, run))),
        plan => plan,
    };
    let keeps_only_two: Policy = |disk, run, status| match disk.plan(run, status) {
        Plan::Add(_) if disk.autosaves.len() == 2 => Plan::Replace(vec![1]),
        plan => plan,
    };
    let never_replaces: Policy = |disk, run, status| match disk.plan(run, status) {
        Plan::Replace(_) => Plan::Add(run.id),
        plan => plan,
    };
    assert_eq!(
        [replaces_by_id, removes_by_id, keeps_only_two].map(first_fault),
        [Some("play is lost"); 3]
    );
    assert_eq!(
        first_fault(never_replaces),
        Some("one sitting has two autosaves")
    );
}

/// A run that began in sitting 1, at this step of it.
fn first_sitting(step: u64) -> Run {
    let mut run = Run::new(SittingId::from(1), 0);
    run.advance(step);
    run
}

fn continued(from: &Run, sitting: u64, steps: u64) -> Run {
    let mut run = from.continued(sitting.into());
    run.advance(steps);
    run
}

fn disk(autosaves: &[&Run], ended: &[&Run]) -> Disk {
    let [autosaves, ended] = [autosaves, ended].map(|runs| runs.iter().copied().cloned().collect());
    Disk { autosaves, ended }
}

#[test]
fn play_from_an_earlier_save_of_a_run_becomes_a_run_of_its_own() {
    let (early, late) = (first_sitting(10), first_sitting(20));
    let plan = |from| disk(&[&late], &[]).plan(&continued(from, 2, 5), Status::UnderWay);
    assert_eq!(plan(&late), Plan::Replace(vec![0]));
    assert_eq!(plan(&early), Plan::Add(SittingId::from(2).into()));
    assert_eq!(
        disk(&[], &[]).plan(&continued(&early, 2, 5), Status::UnderWay),
        Plan::Add(early.id)
    );
}

#[test]
fn nothing_is_written_for_play_that_the_disk_already_has_or_that_has_since_ended() {
    let saved = first_sitting(20);
    let later = continued(&saved, 2, 5);
    for disk in [
        disk(&[&saved], &[]),
        disk(&[&later], &[]),
        disk(&[], &[&later]),
    ] {
        for run in [first_sitting(15), saved.clone(), continued(&saved, 3, 0)] {
            assert_eq!(disk.plan(&run, Status::UnderWay), Plan::Nothing);
        }
    }
}

#[test]
fn a_save_is_behind_only_if_its_run_has_been_played_further() {
    let (early, save, late) = (first_sitting(10), first_sitting(20), first_sitting(30));
    let (other_way, stranger) = (continued(&early, 2, 50), Run::new(9.into(), 0));
    for (disk, expected) in [
        (disk(&[&save], &[]), Standing::Autosaved),
        (disk(&[&early], &[]), Standing::Furthest),
        (disk(&[&stranger], &[]), Standing::Furthest),
        (disk(&[], &[&save]), Standing::Furthest),
        (disk(&[&late], &[]), Standing::Behind),
        (disk(&[], &[&late]), Standing::Behind),
        (disk(&[&other_way], &[]), Standing::Behind),
    ] {
        assert_eq!(disk.standing(&save, None), expected, "{disk:?}");
    }
    let standing = |steps| disk(&[&save], &[]).standing(&save, Some(&continued(&save, 2, steps)));
    assert_eq!(
        [0, 1].map(standing),
        [Standing::Autosaved, Standing::Behind]
    );
}

#[test]
fn the_oldest_ended_runs_are_forgotten_but_not_one_that_a_save_in_a_slot_belongs_to() {
    let save = first_sitting(20);
    let went_another_way = continued(&first_sitting(10), 2, 50);
    let mut became_a_run_apart = continued(&save, 3, 5);
    became_a_run_apart.id = SittingId::from(3).into();
    let [old, newer, newest] = [7, 8, 9].map(|number| Run::new(number.into(), 0));
    for own in [first_sitting(30), went_another_way, became_a_run_apart] {
        let mut ended = vec![own.clone(), old.clone(), newer.clone(), newest.clone()];
        forget_oldest(&mut ended, 3, &[&save]);
        assert_eq!(ended, [own, newer.clone(), newest.clone()]);
        let ended = Vec::from_iter(&ended);
        assert_eq!(disk(&[], &ended).standing(&save, None), Standing::Behind);
    }
}
