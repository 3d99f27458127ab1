//! The runs that one command asks for: each combination of the varied values, with each seed.

use std::ops::{Range, RangeInclusive};

use igroteka_sdk::addon::Addon;
use igroteka_sdk::console::{Failure, printable};
use igroteka_sdk::level::quoted;
use igroteka_sdk::prelude::Json;
use igroteka_sdk::{Words, tr};

use super::options::{Options, Shard};
use super::parameter::shown;
use crate::rules::{KindId, Measure};
use crate::world_file::{Blueprint, Files};

/// The most combinations in one command, or in one shard. All are checked before any is run.
const MOST_COMBINATIONS: u128 = 20_000;

pub struct Study<'a> {
    pub options: &'a Options,
    pub title: Words,
    pub addons: Vec<Addon>,
    pub seeds: RangeInclusive<u64>,
    /// This shard's range of the runs, which are numbered by combination and then by seed.
    pub runs: Range<u128>,
    /// The kind of `--until-extinct`.
    pub watched: Option<KindId>,
    /// The combinations that `runs` need, in order. There is at least one.
    combinations: Vec<Combination<'a>>,
}

pub struct Combination<'a> {
    /// For each `--vary`, the index of its value.
    pub places: Vec<usize>,
    pub values: Vec<&'a Json>,
    pub blueprint: Blueprint,
}

impl<'a> Study<'a> {
    /// Works out the runs, and checks each combination. `files` reads the files that the options
    /// name.
    pub fn plan(
        options: &'a Options,
        (title, mut world): (Words, Blueprint),
        addons: Vec<Addon>,
        seeds: RangeInclusive<u64>,
        files: Files,
    ) -> Result<Self, Failure> {
        for set in &options.set {
            let changed = world.with(&set.set_to(&set.values[0], "--set"), files);
            world = changed.map_err(Failure::WrongCall)?;
        }
        let each = count(&seeds);
        let too_many =
            || Failure::WrongCall(tr("call-too-many").with("limit", MOST_COMBINATIONS as u64));
        let mut counts = options.vary.iter().map(|it| it.values.len() as u32);
        let all = counts
            .try_fold(1_u32, u32::checked_mul)
            .ok_or_else(too_many)?;
        let Shard { number, of } = options.shard.unwrap_or(Shard { number: 1, of: 1 });
        let boundary = |part: u32| u128::from(all) * each * u128::from(part) / u128::from(of);
        let runs = boundary(number - 1)..boundary(number);

        let first = runs.start / each;
        let needed = first..runs.end.div_ceil(each).max(first + 1);
        if needed.end - needed.start > MOST_COMBINATIONS {
            return Err(too_many());
        }
        let combinations = needed.map(|number| Combination::new(number, options, &world, files));
        let mut study = Self {
            combinations: Result::from_iter(combinations).map_err(Failure::WrongCall)?,
            watched: None,
            options,
            title,
            addons,
            seeds,
            runs,
        };
        study.check_columns().map_err(Failure::WrongCall)?;
        let watched = options
            .until_extinct
            .as_deref()
            .map(|name| study.kind(name));
        study.watched = watched.transpose().map_err(Failure::WrongCall)?;
        Ok(study)
    }

    fn check_columns(&self) -> Result<(), Words> {
        let all = |it: &Combination| Vec::from_iter(Measure::all(&it.blueprint.book));
        let columns = all(&self.combinations[0]);
        match self.combinations.iter().all(|it| all(it) == columns) {
            true => Ok(()),
            false => Err(tr("call-other-columns")),
        }
    }

    fn kind(&self, name: &str) -> Result<KindId, Words> {
        let book = &self.first().book;
        book.find(&name.to_lowercase()).ok_or_else(|| {
            let names = Vec::from_iter(book.kinds.iter().map(|it| it.name.as_str()));
            (tr("call-no-such-kind").with("name", quoted(name))).with("names", names.join(", "))
        })
    }

    /// The world of the first run. All have the same kinds.
    pub fn first(&self) -> &Blueprint {
        &self.combinations[0].blueprint
    }

    pub fn combinations(&self) -> &[Combination<'a>] {
        &self.combinations
    }

    /// A run's place among the [`combinations`](Self::combinations), and its seed.
    pub fn parts_of(&self, run: u128) -> (usize, u64) {
        let each = count(&self.seeds);
        let place = run / each - self.runs.start / each;
        (place as usize, self.seeds.start() + (run % each) as u64)
    }

    /// The values of a combination, as in `population.fox=3`.
    pub fn describe(&self, combination: &Combination) -> String {
        let pairs = self.options.vary.iter().zip(&combination.values);
        let pairs = pairs.map(|(it, value)| format!("{}={}", it.key, shown(value)));
        printable(&Vec::from_iter(pairs).join(", "))
    }
}

impl<'a> Combination<'a> {
    /// The combination with this number. The last key changes fastest.
    fn new(
        mut number: u128,
        options: &'a Options,
        world: &Blueprint,
        files: Files,
    ) -> Result<Self, Words> {
        let mut places = vec![0; options.vary.len()];
        for (place, parameter) in places.iter_mut().zip(&options.vary).rev() {
            let count = parameter.values.len() as u128;
            (*place, number) = ((number % count) as usize, number / count);
        }
        let values = Vec::from_iter(
            options
                .vary
                .iter()
                .zip(&places)
                .map(|(it, &at)| &it.values[at]),
        );
        let mut blueprint = world.clone();
        for (parameter, value) in options.vary.iter().zip(&values) {
            blueprint = blueprint.with(&parameter.set_to(value, "--vary"), files)?;
        }
        Ok(Self {
            places,
            values,
            blueprint,
        })
    }
}

fn count(seeds: &RangeInclusive<u64>) -> u128 {
    u128::from(seeds.end() - seeds.start()) + 1
}
