//! A game with the add-ons that are installed for it, and the services that it gets from the host.

use std::sync::Arc;

use abi_stable::sabi_trait::TD_CanDowncast;
use abi_stable::std_types::{ROption, RStr, RString, RVec};
use igroteka_abi::extension::{Addon, Addons, Command, Extension, Speech, Table};
use igroteka_abi::{HostBox, InstanceBox, Messages};
use igroteka_sdk::console::Failure;
use igroteka_sdk::wire::{self, Opening};
use igroteka_sdk::{Words, tr};

use super::Plugin;
use crate::Result;
use crate::assets::Pack;
use crate::language::Language;

#[derive(Clone)]
pub struct GameWithAddons {
    pub game: Arc<Plugin>,
    /// The game's assets, and each add-on's under its id.
    pub pack: Arc<Pack>,
    addons: Vec<Arc<Plugin>>,
    /// The language of what the game prints, and of its reason for refusing to start.
    language: Language,
}

impl GameWithAddons {
    pub fn new(game: Arc<Plugin>, mut addons: Vec<Arc<Plugin>>, language: Language) -> Self {
        addons.sort_by_key(|addon| addon.id);
        let packs = addons.iter().map(|addon| Arc::clone(&addon.pack));
        Self {
            pack: game.pack.joined_by(packs.collect()),
            game,
            addons,
            language,
        }
    }

    pub fn language(&self) -> Language {
        self.language
    }

    pub fn addons(&self) -> &[Arc<Plugin>] {
        &self.addons
    }

    /// The add-ons, as the game gets them.
    pub fn handles(&self) -> Vec<Addon> {
        let handles = self.addons.iter().map(|addon| Addon {
            id: addon.id.into(),
            extension: addon.root.extension(),
        });
        handles.collect()
    }

    /// A copy in which `plugin` replaces the one with its id, or joins as a new add-on. `None` if
    /// it is neither this game nor an add-on for it.
    pub fn with(&self, plugin: &Arc<Plugin>) -> Option<Self> {
        let (mut game, mut addons) = (Arc::clone(&self.game), self.addons.clone());
        match plugin.extends {
            None if plugin.id == game.id => game = Arc::clone(plugin),
            Some(id) if id == game.id => {
                addons.retain(|addon| addon.id != plugin.id);
                addons.push(Arc::clone(plugin));
            }
            _ => return None,
        }
        Some(Self::new(game, addons, self.language))
    }

    /// Fails with the name of an add-on that a saved run needs, and that is not installed.
    pub fn require(&self, ids: &[String]) -> Result<()> {
        let missing = ids
            .iter()
            .find(|id| self.addons.iter().all(|addon| addon.id != *id));
        missing.map_or(
            Ok(()),
            |id| Err(tr("addon-missing").with("id", id.as_str())),
        )
    }

    pub fn create(&self, opening: &[Opening]) -> Result<InstanceBox, String> {
        let created = self.game.root.create()(&self.services(), &wire::encode(opening).into());
        created.into_result().map_err(String::from)
    }

    pub fn run(
        &self,
        command: &Command,
        arguments: &[String],
        opening: &[Opening],
    ) -> Result<(), Failure> {
        let arguments = RVec::from_iter(arguments.iter().map(|it| RString::from(it.as_str())));
        let opening = wire::encode(opening).into();
        let outcome = (command.run)(&self.services(), arguments.as_rslice(), &opening);
        outcome.into_result().map_err(|failure| {
            let message = Words::from(failure.message.as_str());
            if failure.wrong_call {
                Failure::WrongCall(message)
            } else {
                Failure::Other(message)
            }
        })
    }

    fn services(&self) -> HostBox {
        HostBox::from_value(self.clone(), TD_CanDowncast)
    }
}

impl igroteka_abi::Host for GameWithAddons {
    fn extension(&self, name: RStr<'_>) -> ROption<Extension> {
        ROption::RSome(match name.as_str() {
            Addons::NAME => Extension::new(&Addons { list }),
            Speech::NAME => Extension::new(&Speech { say }),
            _ => return ROption::RNone,
        })
    }
}

extern "C" fn list(host: &HostBox) -> RVec<Addon> {
    caller(host)
        .map_or(Vec::new(), GameWithAddons::handles)
        .into()
}

extern "C" fn say(host: &HostBox, words: &Messages) -> RString {
    let said = caller(host).zip(wire::decode::<Words>(words).pop());
    let said = said.map(|(plugins, words)| plugins.pack.say(&words, plugins.language));
    said.unwrap_or_default().into()
}

fn caller(host: &HostBox) -> Option<&GameWithAddons> {
    host.obj.downcast_as().ok()
}
