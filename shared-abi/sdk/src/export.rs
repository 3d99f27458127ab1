//! The plugin's side of the boundary: what [`export_game!`](crate::export_game!) expands to.
//!
//! A panic that crossed the boundary would end the host, so every call into a game is guarded.

use std::cell::Cell;
use std::panic::{self, AssertUnwindSafe};

pub use abi_stable::library::LibHeader;
use abi_stable::library::{CheckTypeLayout, RootModuleResult};
use abi_stable::prefix_type::{PrefixRefTrait, PrefixTypeTrait};
use abi_stable::sabi_trait::TD_CanDowncast;
use abi_stable::std_types::{ROption, RStr, RString, RVec};
use igroteka_abi::extension::{Extension, PauseDressing, StateView, Summary, Table};
use igroteka_abi::{
    Answer, Asset, Description, Instance, InstanceBox, Messages, Plugin, PluginRef,
};
pub use include_dir;

use crate::runner::Runner;
use crate::{Game, Result, wire};

/// Makes the crate a plugin for this [`Game`]. The plugin's version is the crate's.
#[macro_export]
macro_rules! export_game {
    ($game:ty) => {
        const _: () = {
            struct Version;

            impl $crate::export::Versioned for Version {
                const VERSION: &'static str = env!("CARGO_PKG_VERSION");
            }

            // This is `abi_stable::library::ROOT_MODULE_LOADER_NAME`. Its `export_root_module`
            // would make every game depend on that crate by name.
            #[unsafe(export_name = "_1as_0lib_1header_0root_bmodule_bloader")]
            static HEADER: $crate::export::LibHeader = $crate::export::header::<$game, Version>();
        };
    };
}

/// Carries the plugin's version to a function that can capture nothing.
pub trait Versioned {
    const VERSION: &'static str;
}

thread_local! {
    static LAST_PANIC: Cell<String> = const { Cell::new(String::new()) };
}

#[allow(unsafe_code)]
pub const fn header<G: Game, V: Versioned>() -> LibHeader {
    extern "C" fn load<G: Game, V: Versioned>() -> RootModuleResult {
        // SAFETY: `from_constructor` asks for the type to be erased, and the host restores it
        // only after checking its layout.
        RootModuleResult::ROk(unsafe { root_module::<G, V>().to_prefix_ref().cast() })
    }
    // SAFETY: `load` erases the type of what `root_module` returns, which is a `PluginRef`.
    unsafe { LibHeader::from_constructor::<PluginRef>(load::<G, V>, CheckTypeLayout::Yes) }
}

fn root_module<G: Game, V: Versioned>() -> PluginRef {
    // A library has its own copy of std, so this hook hears only this plugin's panics.
    panic::set_hook(Box::new(|panic| {
        let message = panic.payload_as_str().unwrap_or("panic");
        LAST_PANIC.set(match panic.location() {
            Some(place) => format!("{message} ({}:{})", place.file(), place.line()),
            None => message.to_owned(),
        });
    }));
    Plugin {
        describe: describe::<G, V>,
        assets: assets::<G>,
        create: create::<G>,
        extension: extension::<G>,
    }
    .leak_into_prefix()
}

fn guarded<T, U: From<T>>(call: impl FnOnce() -> Result<T>) -> Answer<U> {
    match panic::catch_unwind(AssertUnwindSafe(|| {
        call().map_err(|error| error.to_string())
    })) {
        Ok(result) => result.map(U::from).map_err(RString::from).into(),
        Err(_) => Answer::RErr(LAST_PANIC.take().into()),
    }
}

extern "C" fn describe<G: Game, V: Versioned>() -> Description {
    Description {
        id: G::INFO.id.into(),
        title: G::INFO.title.into(),
        version: V::VERSION.into(),
        state_version: G::INFO.state_version,
    }
}

extern "C" fn assets<G: Game>() -> RVec<Asset> {
    let files = G::INFO.assets.files().into_iter();
    files
        .map(|(path, bytes)| Asset {
            path: path.into(),
            bytes: bytes.into(),
        })
        .collect()
}

extern "C" fn create<G: Game>(opening: &Messages) -> Answer<InstanceBox> {
    guarded(|| {
        let runner = Runner::<G>::open(wire::decode(opening))?;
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
        PauseDressing::NAME => Extension::new(&PauseDressing {
            widgets: pause_widgets::<G>,
            draw: draw_pause::<G>,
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

extern "C" fn pause_widgets<G: Game>(instance: &InstanceBox) -> Answer<Messages> {
    guarded(|| Ok(wire::encode(runner::<G>(instance)?.game.pause_widgets())))
}

extern "C" fn draw_pause<G: Game>(instance: &InstanceBox, moment: &Messages) -> Answer<Messages> {
    guarded(|| {
        Ok(wire::encode(
            runner::<G>(instance)?.draw_pause(&wire::decode(moment)),
        ))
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
        // The game is over either way, and there is nobody left to tell.
        let _ = panic::catch_unwind(AssertUnwindSafe(|| drop(self.0.take())));
    }
}
