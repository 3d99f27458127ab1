//! Generates plays, runs them, and hands each moment to a check.

use std::fmt::Debug;

use proptest::strategy::{BoxedStrategy, Strategy};
use proptest::test_runner::{Config, RngSeed, TestRunner};

use super::moment::Noted;
use super::{Change, Moment, Rules};

const SEED: u64 = 17;
/// Few, since each try at a smaller failing case plays a whole game.
const SHRINKING_TRIES: u32 = 50;

/// What the player does, and how long they then wait.
#[derive(Clone, Debug)]
pub struct Turn<Action> {
    action: Action,
    pause: u32,
}

impl<Action> Turn<Action> {
    /// `pause` is the number of steps that pass after the action.
    pub fn new(action: Action, pause: u32) -> Self {
        Self { action, pause }
    }
}

/// Plays a game at random. An `Opening` is what a play starts from, such as a level and a seed.
pub struct Driver<R: Rules, Opening> {
    cases: u32,
    openings: BoxedStrategy<Opening>,
    open: fn(Opening) -> R::State,
    turns: BoxedStrategy<Vec<Turn<R::Action>>>,
}

impl<R: Rules, Opening: Clone + Debug> Driver<R, Opening> {
    /// A driver of `cases` plays. Each play calls `open` with one of the `openings`, and then plays
    /// one list of `turns`.
    pub fn new(
        cases: u32,
        openings: impl Strategy<Value = Opening> + 'static,
        open: fn(Opening) -> R::State,
        turns: impl Strategy<Value = Vec<Turn<R::Action>>> + 'static,
    ) -> Self {
        Self {
            cases,
            openings: openings.boxed(),
            open,
            turns: turns.boxed(),
        }
    }

    /// Checks every moment, with a fresh `Memory` for each play.
    ///
    /// Panics if the check does, or if two runs of one play report different events. It also panics
    /// unless all the `occasions` were [noted](Moment::note), so that no property holds merely
    /// because nothing happened.
    #[track_caller]
    pub fn always<Memory: Default>(
        &self,
        occasions: &[&str],
        check: impl Fn(&mut Memory, &Moment<R>),
    ) {
        let mut runner = TestRunner::new(Config {
            cases: self.cases,
            max_shrink_iters: SHRINKING_TRIES,
            rng_seed: RngSeed::Fixed(SEED),
            failure_persistence: None,
            ..Config::default()
        });
        let noted = Noted::default();
        let outcome = runner.run(&(&self.openings, &self.turns), |(opening, turns)| {
            let mut memory = Memory::default();
            self.play(opening, &turns, &noted, |moment| check(&mut memory, moment));
            Ok(())
        });
        if let Err(failure) = outcome {
            panic!("{failure}");
        }
        let noted = noted.into_inner();
        let missed = Vec::from_iter(occasions.iter().filter(|it| !noted.contains(*it)));
        assert!(missed.is_empty(), "random play never met with {missed:?}");
    }

    /// Checks that a loaded game goes on exactly as the one that was saved.
    ///
    /// At the moments that it picks, `reload` returns a copy of [`Moment::before`] that has been
    /// through a save. Until the next, the copy is played beside the original: it must give the same
    /// answers, and satisfy `is_same`. The test fails if there never was a copy.
    #[track_caller]
    pub fn saving_changes_nothing(
        &self,
        occasions: &[&str],
        reload: impl Fn(&Moment<R>) -> Option<R::State>,
        is_same: impl Fn(&R::State, &R::State) -> bool,
    ) {
        const LOADED: &str = "a loaded game";
        let occasions = [occasions, &[LOADED]].concat();
        self.always(&occasions, |loaded: &mut Option<R::State>, moment| {
            if let Some(copy) = reload(moment) {
                assert!(is_same(&copy, moment.before), "loading changed the game");
                moment.note(LOADED);
                *loaded = Some(copy);
            }
            let Some(copy) = loaded else { return };
            let answer = apply::<R>(copy, moment.command());
            let expected = match moment.change {
                Change::Refused(_, refusal) => Err(refusal),
                Change::Step | Change::Accepted(_) => Ok(moment.events),
            };
            assert_eq!(
                answer.as_deref(),
                expected,
                "a loaded game answers otherwise"
            );
            assert!(is_same(copy, moment.after), "a loaded game has drifted");
        });
    }

    /// Plays one case. `before` is a second game, kept one moment behind, so that a state need not
    /// be `Clone`.
    fn play(
        &self,
        opening: Opening,
        turns: &[Turn<R::Action>],
        noted: &Noted,
        mut check: impl FnMut(&Moment<R>),
    ) {
        let (mut state, mut before) = ((self.open)(opening.clone()), (self.open)(opening));
        let mut advance = |state: &mut R::State, command: Option<&R::Command>| {
            let answer = apply::<R>(state, command);
            check(&Moment {
                change: match (command, &answer) {
                    (None, _) => Change::Step,
                    (Some(command), Ok(_)) => Change::Accepted(command),
                    (Some(command), Err(refusal)) => Change::Refused(command, refusal),
                },
                before: &before,
                after: state,
                events: answer.as_deref().unwrap_or_default(),
                noted,
            });
            let again = apply::<R>(&mut before, command);
            assert_eq!(again, answer, "the game is not deterministic");
        };
        for turn in turns {
            if let Some(command) = R::choose(&state, &turn.action) {
                advance(&mut state, Some(&command));
            }
            for _ in 0..turn.pause {
                if R::is_over(&state) {
                    break;
                }
                advance(&mut state, None);
            }
        }
    }
}

/// Carries out the command, or lets a step pass if there is none.
fn apply<R: Rules>(
    state: &mut R::State,
    command: Option<&R::Command>,
) -> Result<Vec<R::Event>, R::Refusal> {
    match command {
        Some(command) => R::execute(state, command),
        None => Ok(R::step(state)),
    }
}
