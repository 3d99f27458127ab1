//! Reading what a plugin answers, within limits. An error here is the plugin's fault.

use igroteka_sdk::wire::{self, Draw, Effect, Excess};
use igroteka_sdk::{Words, tr};
use serde::de::DeserializeOwned;

use crate::Result;

/// The most that one answer may hold.
#[derive(Clone, Copy)]
pub struct Limit {
    pub bytes: usize,
    messages: usize,
}

pub const PICTURE: Limit = Limit {
    bytes: 64 << 20,
    messages: 250_000,
};
pub const EFFECTS: Limit = Limit {
    bytes: 64 << 20,
    messages: 50_000,
};
pub const REPORT: Limit = Limit {
    bytes: 16 << 20,
    messages: 1,
};
pub const MILESTONES: Limit = Limit {
    bytes: 256 << 10,
    messages: 4096,
};
/// For a summary, an error, and whatever concerns the pause screen.
pub const SHORT: Limit = Limit {
    bytes: 256 << 10,
    messages: 256,
};

/// In bytes: the longest name of a sound, a record's board or holder, or a progress entry.
const LONGEST_NAME: usize = 1024;
const LONGEST_PANIC: usize = 2000;

pub fn list<T: DeserializeOwned>(bytes: &[u8], limit: Limit) -> Result<Vec<T>> {
    wire::decode_at_most(bytes, limit.messages).map_err(|it| explain(it, limit))
}

pub fn picture(bytes: &[u8]) -> Result<Vec<Draw>> {
    wire::decode_picture(bytes, PICTURE.messages).map_err(|it| explain(it, PICTURE))
}

pub fn effects(bytes: &[u8]) -> Result<Vec<Effect>> {
    let effects = list(bytes, EFFECTS)?;
    let longest_name = |effect: &Effect| match effect {
        Effect::Sound { name, .. } | Effect::Progress { name, .. } => name.len(),
        Effect::Record { board, record } | Effect::Sign { board, record } => {
            board.len().max(record.holder.len())
        }
        _ => 0,
    };
    match effects.iter().any(|it| longest_name(it) > LONGEST_NAME) {
        true => Err(tr("answer-long-name").with("limit", LONGEST_NAME)),
        false => Ok(effects),
    }
}

pub fn report(bytes: &[u8]) -> Result<serde_json::Value> {
    serde_json::from_slice(bytes).map_err(|error| error.to_string().into())
}

/// A panic's message, as one line.
pub fn panic(message: &str) -> Words {
    let start = String::from_iter(message.chars().take(LONGEST_PANIC));
    Vec::from_iter(start.split_whitespace()).join(" ").into()
}

fn explain(excess: Excess, limit: Limit) -> Words {
    match excess {
        Excess::Count => tr("answer-too-many").with("limit", limit.messages),
        Excess::Depth => tr("answer-too-deep"),
    }
}
