//! Exports an add-on: its entries in the plugin's root module.

use std::marker::PhantomData;

use abi_stable::std_types::{ROption, RStr};
use igroteka_abi::extension::Extension;
use igroteka_abi::{Answer, HostBox, InstanceBox, Messages};

use super::Root;
use crate::Info;
use crate::addon::{Extends, extension};

pub struct OfAddon<A>(PhantomData<A>);

impl<A: Extends> Root for OfAddon<A> {
    const INFO: Info = A::INFO;
    const EXTENDS: Option<&'static str> = Some(A::GAME);
    const CREATE: extern "C" fn(&HostBox, &Messages) -> Answer<InstanceBox> = create;
    const EXTENSION: extern "C" fn(RStr<'_>) -> ROption<Extension> = extension::<A>;
}

extern "C" fn create(_: &HostBox, _: &Messages) -> Answer<InstanceBox> {
    Answer::RErr("an add-on cannot be played by itself".into())
}
