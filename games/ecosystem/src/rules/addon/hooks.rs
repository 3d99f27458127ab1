//! Puts the built-in rules' questions to the add-ons.

use std::ops::Range;

use ecosystem_abi::boundary::{Case, HookPoint, HookTable, Ruling, Verdict, View};
use igroteka_sdk::addon::Addon;
use igroteka_sdk::prelude::*;

use super::{carry_out_deeds, lookup, rng_of};
use crate::rules::index::Index;
use crate::rules::turn::Turn;
use crate::rules::{KindId, Objection, Rulebook, World};

/// An animal gives up after this many forbidden meals or mates, so that a crowd takes linear time.
pub const MOST_TRIES: usize = 16;

#[derive(Clone, Copy)]
pub struct Hook {
    /// The index of the hook's card in `Rulebook::rules`.
    rule: u16,
    point: HookPoint,
    kind: Option<KindId>,
    table: &'static HookTable,
}

/// The hooks that may be asked in one turn. One that has failed has no generator, and is not asked again.
pub struct Hooks(Vec<(Hook, Option<Rng>)>);

impl Hook {
    /// The add-ons' hooks, without any for a kind that this world lacks.
    pub fn all(book: &Rulebook, addons: &[Addon]) -> Vec<Self> {
        let of_addon = |addon: &Addon| {
            let own = book
                .hooks
                .iter()
                .filter(|hook| book.rules[usize::from(hook.rule)].owner.addon() == Some(&addon.id));
            Vec::from_iter(own.filter_map(|hook| {
                Some(Self {
                    rule: hook.rule,
                    point: hook.point,
                    kind: match &hook.kind {
                        Some(name) => Some(book.find(name)?),
                        None => None,
                    },
                    table: addon.table()?,
                })
            }))
        };
        addons.iter().flat_map(of_addon).collect()
    }

    fn covers(&self, point: HookPoint, kind: KindId) -> bool {
        self.point == point && self.kind.is_none_or(|own| own == kind)
    }
}

impl Hooks {
    pub fn for_turn(hooks: &[Hook], world: &World) -> Self {
        let census = world.objects.census();
        let is_wanted = |it: &&Hook| it.kind.is_none_or(|kind| census[usize::from(kind)] > 0);
        let wanted = hooks.iter().filter(is_wanted);
        Self(Vec::from_iter(
            wanted.map(|&hook| (hook, Some(rng_of(hook.rule, world)))),
        ))
    }

    #[inline]
    pub fn cover(&self, point: HookPoint, kind: KindId) -> bool {
        self.0.iter().any(|(hook, _)| hook.covers(point, kind))
    }

    /// The number of each hook at this point, and the kind that it is asked about.
    pub fn at(&self, point: HookPoint) -> impl Iterator<Item = (usize, Option<KindId>)> {
        let all = self.0.iter().map(|(hook, _)| hook).enumerate();
        all.filter_map(move |(number, hook)| (hook.point == point).then_some((number, hook.kind)))
    }
}

impl Turn<'_> {
    /// Whether no add-on forbids the subject this meal or mate.
    #[inline]
    pub fn allows(&mut self, index: &Index, point: HookPoint, subject: u32, other: u32) -> bool {
        let kind = self.body(other).kind;
        !self.hooks.cover(point, kind) || {
            let case = Case {
                subject,
                other,
                ..Case::default()
            };
            self.ask_all(index, point, kind, &case) != Verdict::Forbidden
        }
    }

    /// The first answer about this kind that is not the usual one.
    pub fn ask_all(
        &mut self,
        index: &Index,
        point: HookPoint,
        kind: KindId,
        case: &Case,
    ) -> Verdict {
        let verdicts = (0..self.hooks.0.len()).filter_map(|number| {
            let covers = self.hooks.0[number].0.covers(point, kind);
            covers.then(|| self.ask(index, number, case))
        });
        let mut unusual = verdicts.filter(|&verdict| verdict != Verdict::Usual);
        unusual.next().unwrap_or(Verdict::Usual)
    }

    pub fn ask(&mut self, index: &Index, number: usize, case: &Case) -> Verdict {
        let rule = self.hooks.0[number].0.rule;
        let Some(ruling) = self.consult(index, number, case) else {
            return Verdict::Usual;
        };
        match ruling.verdict() {
            Some(Verdict::Usual) => {}
            Some(verdict) => {
                self.report.acted.insert(rule);
                return verdict;
            }
            None => self.blame(rule, Objection::BadCommand(ruling.code)),
        }
        Verdict::Usual
    }

    /// Shows a litter to the hooks that want it, and carries out their deeds.
    pub fn announce_birth(&mut self, index: &Index, mother: u32, young: Range<u32>) {
        let kind = self.body(mother).kind;
        for number in 0..self.hooks.0.len() {
            let hook = self.hooks.0[number].0;
            if !hook.covers(HookPoint::Birth, kind) || !self.body(mother).is_present() {
                continue;
            }
            let bodies = Vec::from_iter(young.clone().map(|place| *self.body(place)));
            let case = Case {
                subject: mother,
                other: young.start,
                young: bodies.as_slice().into(),
                ..Case::default()
            };
            if let Some(ruling) = self.consult(index, number, &case)
                && let Some(rng) = &mut self.hooks.0[number].1
            {
                let rng = &mut Rng::from_rng(rng);
                carry_out_deeds(self, index, (hook.rule, young.clone()), &ruling.reply, rng);
            }
        }
    }

    fn consult(&mut self, index: &Index, number: usize, case: &Case) -> Option<Ruling> {
        let (Hook { rule, table, .. }, rng) = &mut self.hooks.0[number];
        let (rule, stream) = (*rule, rng.as_mut()?.random());
        let name = self.world.book.rules[usize::from(rule)].name.as_str();
        let consult = |view: &View| (table.consult)(name.into(), view, case);
        let ruling = lookup::with_view((self.world, index), stream, consult);
        let fail = |objection| {
            self.hooks.0[number].1 = None;
            self.blame(rule, objection);
        };
        ruling.map_err(fail).ok()
    }
}
