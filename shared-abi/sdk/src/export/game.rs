//! Exports a game: the `extern "C"` functions through which the host calls it.

use std::marker::PhantomData;
use std::panic::{self, AssertUnwindSafe};

use abi_stable::sabi_trait::TD_CanDowncast;
use abi_stable::std_types::{ROption, RResult, RSlice, RStr, RString, RVec};
use igroteka_abi::extension::{
    Command, CommandFailure, Extension, Milestones, Needs, PauseDressing, PauseFacts, StateView,
    Summary, Table, Thumbnail,
};
use igroteka_abi::{Answer, HostBox, Instance, InstanceBox, Messages};

use super::{Root, guarded};
use crate::console::{Console, Failure};
use crate::host::Host;
use crate::runner::Runner;
use crate::{Game, Info, Result, Setup, wire};

pub struct OfGame<G>(PhantomData<G>);

impl<G: Game> Root for OfGame<G> {
    const INFO: Info = G::INFO;
    const EXTENDS: Option<&'static str> = None;
    const CREATE: extern "C" fn(&HostBox, &Messages) -> Answer<InstanceBox> = create::<G>;
    const EXTENSION: extern "C" fn(RStr<'_>) -> ROption<Extension> = extension::<G>;
}

extern "C" fn create<G: Game>(host: &HostBox, opening: &Messages) -> Answer<InstanceBox> {
    guarded(|| {
        let host = Host::new(host);
        let runner = Runner::<G>::open(wire::decode(opening), host.addons());
        let runner = runner.map_err(|error| host.explain(error))?;
        Ok(InstanceBox::from_value(
            Exported(Some(runner)),
            TD_CanDowncast,
        ))
    })
}

extern "C" fn extension<G: Game>(name: RStr<'_>) -> ROption<Extension> {
    ROption::RSome(match name.as_str() {
        StateView::NAME => Extension::new(&StateView { json: report::<G> }),
        Summary::NAME => Extension::new(&Summary {
            words: summary::<G>,
        }),
        Thumbnail::NAME => Extension::new(&Thumbnail {
            draw: draw_thumbnail::<G>,
        }),
        Needs::NAME => Extension::new(&Needs { addons: needs::<G> }),
        PauseDressing::NAME => Extension::new(&PauseDressing {
            widgets: pause_widgets::<G>,
            draw: draw_pause::<G>,
        }),
        PauseFacts::NAME => Extension::new(&PauseFacts {
            list: pause_facts::<G>,
        }),
        Command::NAME if G::INFO.command.is_some() => {
            Extension::new(&Command { run: command::<G> })
        }
        Milestones::NAME if G::INFO.milestones.is_some() => Extension::new(&Milestones {
            list: milestones::<G>,
        }),
        _ => return ROption::RNone,
    })
}

extern "C" fn report<G: Game>(instance: &InstanceBox) -> Answer<RString> {
    guarded(|| Ok(runner::<G>(instance)?.report().to_string()))
}

extern "C" fn summary<G: Game>(instance: &InstanceBox) -> Answer<Messages> {
    guarded(|| Ok(wire::encode(runner::<G>(instance)?.game.summary())))
}

extern "C" fn draw_thumbnail<G: Game>(instance: &InstanceBox) -> Answer<Messages> {
    guarded(|| Ok(wire::encode(runner::<G>(instance)?.draw_thumbnail())))
}

extern "C" fn needs<G: Game>(instance: &InstanceBox) -> Answer<Messages> {
    guarded(|| Ok(wire::encode(runner::<G>(instance)?.game.needs())))
}

extern "C" fn pause_widgets<G: Game>(instance: &InstanceBox) -> Answer<Messages> {
    guarded(|| Ok(wire::encode(runner::<G>(instance)?.game.pause_widgets())))
}

extern "C" fn pause_facts<G: Game>(instance: &InstanceBox) -> Answer<Messages> {
    guarded(|| Ok(wire::encode(runner::<G>(instance)?.pause_facts())))
}

extern "C" fn draw_pause<G: Game>(instance: &InstanceBox, moment: &Messages) -> Answer<Messages> {
    guarded(|| {
        Ok(wire::encode(
            runner::<G>(instance)?.draw_pause(&wire::decode(moment)),
        ))
    })
}

extern "C" fn milestones<G: Game>() -> Answer<Messages> {
    guarded(|| {
        Ok(wire::encode(
            G::INFO.milestones.map_or(Vec::new(), |list| list()),
        ))
    })
}

extern "C" fn command<G: Game>(
    host: &HostBox,
    arguments: RSlice<'_, RString>,
    opening: &Messages,
) -> RResult<(), CommandFailure> {
    let host = Host::new(host);
    let outcome = guarded(|| {
        let run = G::INFO.command.ok_or("the game has no command")?;
        Ok(run(&Console {
            arguments: arguments.iter().map(RString::to_string).collect(),
            setup: Setup::new(G::INFO.assets, wire::decode(opening), host.addons()),
            host,
        }))
    });
    let (wrong_call, message) = match outcome {
        Answer::ROk(Ok(())) => return RResult::ROk(()),
        Answer::ROk(Err(Failure::WrongCall(words))) => (true, host.say(&words).into()),
        Answer::ROk(Err(Failure::Other(words))) => (false, host.say(&words).into()),
        Answer::RErr(panic) => (false, panic),
    };
    RResult::RErr(CommandFailure {
        wrong_call,
        message,
    })
}

fn runner<G: Game>(instance: &InstanceBox) -> Result<&Runner<G>> {
    let exported = instance.obj.downcast_as::<Exported<G>>();
    exported
        .map_err(|_| "the instance is another plugin's")?
        .runner()
}

/// Holds the runner in an `Option` so that `drop` can take it out and guard its destructor.
struct Exported<G>(Option<Runner<G>>);

const DROPPED: &str = "the game has ended";

impl<G> Exported<G> {
    fn runner(&self) -> Result<&Runner<G>> {
        Ok(self.0.as_ref().ok_or(DROPPED)?)
    }
}

impl<G: Game> Instance for Exported<G> {
    fn tick(&mut self, events: &Messages) -> Answer<Messages> {
        guarded(|| {
            Ok(wire::encode(
                self.0.as_mut().ok_or(DROPPED)?.tick(&wire::decode(events)),
            ))
        })
    }

    fn draw(&self) -> Answer<Messages> {
        guarded(|| Ok(wire::encode(self.runner()?.draw())))
    }

    fn save(&self) -> Answer<RVec<u8>> {
        guarded(|| self.runner()?.save())
    }
}

impl<G> Drop for Exported<G> {
    fn drop(&mut self) {
        // The instance is being destroyed, so there is no caller to report a panic to.
        let _ = panic::catch_unwind(AssertUnwindSafe(|| drop(self.0.take())));
    }
}
