//! What the driver needs to know of a game in order to play it.

use std::convert::Infallible;
use std::fmt::Debug;

use crate::testing::Harness;
use crate::{Game, wire};

/// How to play a game's rules. The state is a type apart, so that a test outside the game's crate
/// can implement this for a type of its own.
pub trait Rules {
    /// All that the rules keep.
    type State;
    /// What a player means to do. It is generated before the play, so it cannot depend on the state.
    type Action: Debug + 'static;
    /// What the rules are told.
    type Command;
    /// Why they may refuse it.
    type Refusal: Debug + PartialEq;
    /// What they report.
    type Event: Debug + PartialEq;

    /// The command that an action comes to in this state. `None` if it has nothing to act on.
    fn choose(state: &Self::State, action: &Self::Action) -> Option<Self::Command>;

    /// Carries a command out, or refuses it.
    fn execute(
        state: &mut Self::State,
        command: &Self::Command,
    ) -> Result<Vec<Self::Event>, Self::Refusal>;

    /// Lets one step of time pass.
    fn step(state: &mut Self::State) -> Vec<Self::Event>;

    /// Once the game is over no more steps pass, but commands are still tried.
    fn is_over(_: &Self::State) -> bool {
        false
    }
}

/// A whole game: a command is one tick's input, and a step is a tick without any.
impl<G: Game> Rules for Harness<G> {
    type State = Self;
    type Action = Vec<wire::Event>;
    type Command = Vec<wire::Event>;
    type Refusal = Infallible;
    type Event = wire::Effect;

    fn choose(_: &Self, input: &Self::Action) -> Option<Self::Command> {
        Some(input.clone())
    }

    fn execute(game: &mut Self, input: &Self::Command) -> Result<Vec<wire::Effect>, Infallible> {
        game.send(input);
        Ok(game.effects())
    }

    fn step(game: &mut Self) -> Vec<wire::Effect> {
        game.tick(1);
        game.effects()
    }
}
