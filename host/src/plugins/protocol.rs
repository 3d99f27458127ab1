//! What the host and a plugin's worker say to each other. The host trusts none of the answers.

use igroteka_sdk::Words;
use serde::{Deserialize, Serialize};
use serde_bytes::ByteBuf;

use crate::language::Language;

/// What a plugin returns: the value, or the error or panic that prevented it.
pub type Answer<T> = Result<T, String>;

/// Tells the instances in one worker apart.
pub type InstanceId = u64;

/// A worker's first request. The libraries have been sent as files, the game's first.
#[derive(Serialize, Deserialize)]
pub struct Load {
    pub libraries: usize,
    pub must_be_confined: bool,
    pub language: Language,
}

/// The answer to [`Load`] is `Result<(), NotLoaded>`.
#[derive(Serialize, Deserialize)]
pub enum NotLoaded {
    Unconfined,
    NotAPlugin,
    OtherBoundary,
    /// The system's loader said no, in these words.
    System(String),
}

#[derive(Serialize, Deserialize)]
pub enum Request {
    /// Answered with a [`Description`] of the first library.
    Describe,
    /// Answered with `Answer<()>`.
    Create { id: InstanceId, opening: ByteBuf },
    /// Not answered.
    Drop(InstanceId),
    /// Answered with [`Played`].
    Play(InstanceId, Ticks),
    /// Answered with `Answer<Option<ByteBuf>>`, where `None` means that the game lacks the ability.
    Ask(InstanceId, Question),
    /// Answered with `Answer<(ByteBuf, ByteBuf)>`: the state, and the add-ons that it needs.
    Save(InstanceId),
    /// Runs the console command. Answered with [`FromCommand`], until that is `Ended`.
    Run {
        arguments: Vec<String>,
        opening: ByteBuf,
    },
}

#[derive(Serialize, Deserialize)]
pub struct Description {
    pub id: String,
    pub title: String,
    pub version: String,
    pub state_version: u32,
    pub extends: Option<String>,
    pub has_command: bool,
    /// `Milestone` messages.
    pub milestones: Answer<ByteBuf>,
    pub assets: Vec<(String, ByteBuf)>,
}

#[derive(Serialize, Deserialize)]
pub struct Ticks {
    pub count: u32,
    /// The input of each tick that has any, in order, by its number from 0.
    pub inputs: Vec<(u32, ByteBuf)>,
    /// The host wants the effects. Play then stops after a tick with any effect other than a sound.
    pub is_live: bool,
}

#[derive(Serialize, Deserialize)]
pub struct Played {
    /// The ticks that were begun, including one that failed.
    pub count: u32,
    pub effects: Answer<ByteBuf>,
}

#[derive(Serialize, Deserialize)]
pub enum Question {
    Picture,
    Thumbnail,
    Report,
    Summary,
    PauseFacts,
    PauseWidgets,
    PausePicture { moment: ByteBuf },
}

#[derive(Serialize, Deserialize)]
pub enum FromCommand {
    /// Answered with `Result<bool, Objection>`. The file is sent first, if there is one.
    Open(String),
    /// Answered like `Open`.
    Create(String),
    Ended(Result<(), Objection>),
}

#[derive(Serialize, Deserialize)]
pub struct Objection {
    pub is_wrong_call: bool,
    pub words: Words,
}
