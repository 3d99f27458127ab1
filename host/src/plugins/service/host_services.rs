//! The host as a plugin sees it: its add-ons, translation, and the files and pictures of a console command.

use std::sync::{Arc, Mutex, OnceLock};

use abi_stable::sabi_trait::TD_CanDowncast;
use abi_stable::std_types::{ROption, RResult, RStr, RString, RVec};
use igroteka_abi::extension::{
    Addon, Addons, CommandFailure, Extension, Files, Pictures, Speech, Table,
};
use igroteka_abi::{HostBox, Messages, PluginRef};
use igroteka_sdk::{Words, vec2, wire};

use crate::assets::Pack;
use crate::background::locked;
use crate::language::Language;
use crate::plugins::protocol::{FromCommand, Objection};
use crate::render::Rasteriser;
use crate::worker::{self, Inside, Role};

struct HostServices {
    game: PluginRef,
    addons: Vec<PluginRef>,
    /// Built on first use, since most workers never translate or draw anything.
    pack: OnceLock<Arc<Pack>>,
    language: Language,
    inside: Arc<Mutex<Inside>>,
}

pub fn host(
    game: PluginRef,
    addons: &[PluginRef],
    language: Language,
    inside: &Arc<Mutex<Inside>>,
) -> HostBox {
    let host_services = HostServices {
        game,
        addons: addons.to_vec(),
        pack: OnceLock::new(),
        language,
        inside: Arc::clone(inside),
    };
    HostBox::from_value(host_services, TD_CanDowncast)
}

pub fn handle(addon: PluginRef) -> Addon {
    Addon {
        id: addon.describe()().id,
        extension: addon.extension(),
    }
}

impl igroteka_abi::Host for HostServices {
    fn extension(&self, name: RStr<'_>) -> ROption<Extension> {
        ROption::RSome(match name.as_str() {
            Addons::NAME => Extension::new(&Addons { list }),
            Speech::NAME => Extension::new(&Speech { say }),
            Pictures::NAME => Extension::new(&Pictures { png }),
            Files::NAME if locked(&self.inside).role == Role::Command => {
                Extension::new(&Files { open, create })
            }
            _ => return ROption::RNone,
        })
    }
}

impl HostServices {
    fn of(host: &HostBox) -> &Self {
        host.obj.downcast_as().expect("a worker has one host")
    }

    fn pack(&self) -> &Pack {
        self.pack.get_or_init(|| {
            let host = Pack::of_host();
            let pack_of = |root: &PluginRef| {
                let files = root.assets()().into_iter();
                let files = files.map(|it| (it.path.as_str(), it.bytes.as_slice()));
                Pack::new(&root.describe()().id, files, Some(Arc::clone(&host)))
            };
            pack_of(&self.game).joined_by(self.addons.iter().map(pack_of).collect())
        })
    }

    fn say(&self, words: &Words) -> RString {
        self.pack().say(words, self.language).into()
    }

    fn ask_for_file(&self, request: &FromCommand) -> Result<Option<usize>, CommandFailure> {
        let mut inside = locked(&self.inside);
        inside.send(request);
        match inside.receive::<Result<bool, Objection>>() {
            Ok(exists) => Ok(exists.then(|| worker::hand_over(inside.take_file()))),
            Err(objection) => Err(CommandFailure {
                wrong_call: objection.is_wrong_call,
                message: self.say(&objection.words),
            }),
        }
    }
}

extern "C" fn list(host: &HostBox) -> RVec<Addon> {
    HostServices::of(host)
        .addons
        .iter()
        .copied()
        .map(handle)
        .collect()
}

extern "C" fn say(host: &HostBox, words: &Messages) -> RString {
    HostServices::of(host).say(&wire::decode(words).pop().unwrap_or_default())
}

extern "C" fn png(
    host: &HostBox,
    list: &Messages,
    width: f32,
    height: f32,
    scale: f32,
) -> RVec<u8> {
    let host_services = HostServices::of(host);
    let rasteriser = Rasteriser {
        pack: host_services.pack(),
        language: host_services.language,
    };
    let png = rasteriser.png(&wire::decode(list), vec2(width, height), scale);
    png.unwrap_or_default().into()
}

extern "C" fn open(host: &HostBox, path: RStr<'_>) -> RResult<ROption<usize>, CommandFailure> {
    let file = HostServices::of(host).ask_for_file(&FromCommand::Open(path.into()));
    file.map(ROption::from).into()
}

extern "C" fn create(host: &HostBox, path: RStr<'_>) -> RResult<usize, CommandFailure> {
    let file = HostServices::of(host).ask_for_file(&FromCommand::Create(path.into()));
    file.map(|it| it.expect("a file that was created exists"))
        .into()
}
