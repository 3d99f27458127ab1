//! What the driver needs to know of a game in order to play it.

use std::convert::Infallible;
use std::fmt::Debug;

use crate::testing::Harness;
use crate::{Game, wire};

/// How to play a game's rules. The state is an associated type, so that a test outside the game's
/// crate can implement this trait for a marker type of its own.
pub trait Rules {
    /// The rules' whole state.
    type State;
    /// What a player means to do. It is generated before the play, so it cannot depend on the state.
    type Action: Debug + 'static;
    /// A command to the rules.
    type Command;
    /// Why the rules may refuse a command.
    type Refusal: Debug + PartialEq;
    /// What the rules report after a command or a step.
    type Event: Debug + PartialEq;

    /// Turns an action into a command for this state. `None` if the action has nothing to act on.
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
