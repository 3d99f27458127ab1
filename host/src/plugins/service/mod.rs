//! A worker's side of the protocol: it loads a game with its add-ons, and calls them for the host.

mod host_services;
mod loader;

use std::collections::HashMap;
use std::sync::{Arc, Mutex};

use abi_stable::std_types::{RString, RVec};
use igroteka_abi::extension::{
    Addon, Command, Milestones, Needs, PauseDressing, PauseFacts, StateView, Summary, Table,
    Thumbnail,
};
use igroteka_abi::{HostBox, InstanceBox, PluginRef};
use igroteka_sdk::wire::{self, Effect};
use serde::Serialize;
use serde_bytes::ByteBuf;

use super::Library;
use super::protocol::{
    Answer, Description, FromCommand, InstanceId, Load, NotLoaded, Objection, Played, Question,
    Request, Ticks,
};
use crate::background::locked;
use crate::worker::{self, Inside};

struct Service {
    inside: Arc<Mutex<Inside>>,
    game: PluginRef,
    abilities: Abilities,
    host: HostBox,
    instances: HashMap<InstanceId, InstanceBox>,
}

/// The game's extensions. Taking one checks its layout, which is slow, so that is done once.
struct Abilities {
    state_view: Option<&'static StateView>,
    summary: Option<&'static Summary>,
    thumbnail: Option<&'static Thumbnail>,
    pause_dressing: Option<&'static PauseDressing>,
    pause_facts: Option<&'static PauseFacts>,
    needs: Option<&'static Needs>,
    command: Option<&'static Command>,
}

pub fn serve(mut inside: Inside) -> ! {
    let request: Load = inside.receive();
    let loaded = match request.must_be_confined && !inside.is_confined {
        true => Err(NotLoaded::Unconfined),
        false => {
            Result::from_iter((0..request.libraries).map(|_| loader::open(inside.take_file())))
        }
    };
    inside.send(&loaded.as_ref().map(drop));
    let libraries: Vec<_> = loaded.unwrap_or_else(|_| std::process::exit(1));
    let (&game, addons) = libraries.split_first().expect("the host sends a game");
    let inside = Arc::new(Mutex::new(inside));
    let mut service = Service {
        host: host_services::host(game, addons, request.language, &inside),
        abilities: Abilities::of(game),
        instances: HashMap::new(),
        inside,
        game,
    };
    loop {
        let request = locked(&service.inside).receive();
        service.answer(request);
    }
}

/// Loads an add-on into this very process, for the benchmark that compares that with a worker.
pub fn load_unconfined(library: &Library) -> Option<Addon> {
    let root = loader::open(worker::LibraryCopy::of(library.bytes()).ok()?.file);
    root.ok().map(host_services::handle)
}

impl Service {
    fn answer(&mut self, request: Request) {
        match request {
            Request::Describe => self.send(&self.describe()),
            Request::Create { id, opening } => {
                let created = self.game.create()(&self.host, &opening.into_vec().into());
                let kept = plain(created).map(|it| _ = self.instances.insert(id, it));
                self.send(&kept);
            }
            Request::Drop(id) => _ = self.instances.remove(&id),
            Request::Play(id, ticks) => {
                let played = self.play(id, ticks);
                self.send(&played);
            }
            Request::Ask(id, question) => {
                let answer = self.abilities.ask(&self.instances[&id], question);
                self.send(&answer.map(|it| plain(it).map(bytes)).transpose());
            }
            Request::Save(id) => self.send(&self.save(&self.instances[&id])),
            Request::Run { arguments, opening } => {
                self.send(&FromCommand::Ended(self.run(arguments, opening)));
            }
        }
    }

    fn send(&self, answer: &impl Serialize) {
        locked(&self.inside).send(answer);
    }

    fn describe(&self) -> Description {
        let description = self.game.describe()();
        let assets = self.game.assets()().into_iter();
        let assets = assets.map(|it| (it.path.to_string(), it.bytes.to_vec().into()));
        let milestones = extension::<Milestones>(self.game).map(|it| plain((it.list)()));
        Description {
            id: description.id.into(),
            title: description.title.into(),
            version: description.version.into(),
            state_version: description.state_version,
            extends: description.extends.into_option().map(String::from),
            has_command: self.abilities.command.is_some(),
            milestones: milestones.unwrap_or(Ok(RVec::new())).map(bytes),
            assets: assets.collect(),
        }
    }

    fn play(&mut self, id: InstanceId, ticks: Ticks) -> Played {
        let instance = self.instances.get_mut(&id).expect("the host made it");
        let (mut inputs, mut all) = (ticks.inputs.into_iter().peekable(), ByteBuf::new());
        let (mut count, mut has_news) = (0, false);
        while count < ticks.count && !has_news {
            let input = inputs.next_if(|(number, _)| *number == count);
            count += 1;
            locked(&self.inside).begin_step(count);
            match plain(instance.tick(&input.map_or(RVec::new(), |(_, it)| it.into_vec().into()))) {
                Ok(effects) if ticks.is_live => {
                    let is_sound = |effect: &Effect| {
                        matches!(effect, Effect::Sound { .. } | Effect::SoundFrom(_))
                    };
                    has_news = count < ticks.count && !wire::decode(&effects).iter().all(is_sound);
                    all.extend_from_slice(&effects);
                }
                Ok(_) => {}
                Err(panic) => {
                    return Played {
                        count,
                        effects: Err(panic),
                    };
                }
            }
        }
        Played {
            count,
            effects: Ok(all),
        }
    }

    fn save(&self, instance: &InstanceBox) -> Answer<(ByteBuf, ByteBuf)> {
        let state = plain(instance.save())?;
        let needs = self.abilities.needs.map(|it| plain((it.addons)(instance)));
        Ok((bytes(state), bytes(needs.transpose()?.unwrap_or_default())))
    }

    fn run(&self, arguments: Vec<String>, opening: ByteBuf) -> Result<(), Objection> {
        let command = self
            .abilities
            .command
            .expect("the game said that it has one");
        let arguments = RVec::from_iter(arguments.into_iter().map(RString::from));
        let outcome = (command.run)(
            &self.host,
            arguments.as_rslice(),
            &opening.into_vec().into(),
        );
        outcome.into_result().map_err(|failure| Objection {
            is_wrong_call: failure.wrong_call,
            words: failure.message.as_str().into(),
        })
    }
}

impl Abilities {
    fn of(game: PluginRef) -> Self {
        Self {
            state_view: extension(game),
            summary: extension(game),
            thumbnail: extension(game),
            pause_dressing: extension(game),
            pause_facts: extension(game),
            needs: extension(game),
            command: extension(game),
        }
    }

    fn ask(
        &self,
        instance: &InstanceBox,
        question: Question,
    ) -> Option<igroteka_abi::Answer<RVec<u8>>> {
        Some(match question {
            Question::Picture => instance.draw(),
            Question::Thumbnail => (self.thumbnail?.draw)(instance),
            Question::Report => (self.state_view?.json)(instance).map(RString::into_bytes),
            Question::Summary => (self.summary?.words)(instance),
            Question::PauseFacts => (self.pause_facts?.list)(instance),
            Question::PauseWidgets => (self.pause_dressing?.widgets)(instance),
            Question::PausePicture { moment } => {
                (self.pause_dressing?.draw)(instance, &moment.into_vec().into())
            }
        })
    }
}

fn extension<T: Table>(root: PluginRef) -> Option<&'static T> {
    root.extension()(T::NAME.into()).into_option()?.table()
}

fn plain<T>(answer: igroteka_abi::Answer<T>) -> Answer<T> {
    answer.into_result().map_err(String::from)
}

fn bytes(messages: RVec<u8>) -> ByteBuf {
    messages.as_slice().to_vec().into()
}
