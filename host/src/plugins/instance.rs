//! One instance of a game, with everything that it can be asked.

use std::sync::Arc;

use igroteka_sdk::ui::{Feel, Widget};
use igroteka_sdk::wire::{self, Draw, Effect, Event, Moment, Opening};
use igroteka_sdk::{Attachment, LevelFile, Profile, Words};
use serde::de::DeserializeOwned;

use super::answers::{self, Limit, PICTURE, REPORT, SHORT};
use super::connection::Connection;
use super::protocol::{Question, Ticks};
use super::{GameWithAddons, PauseFacts, Plugin};
use crate::Result;
use crate::assets::Pack;
use crate::snapshot::{Keyframe, Snapshot};

/// One request to a worker plays at most this many ticks.
const LONGEST_BATCH: u64 = 4096;

/// What is installed around a game. With a keyframe, it fixes all that the game can know.
#[derive(Clone)]
pub struct GameEnvironment {
    pub plugins: GameWithAddons,
    /// The levels that the player has added, and the files that those name.
    pub levels: Arc<[LevelFile]>,
    pub attachments: Arc<[Attachment]>,
}

/// Any call may fail with the plugin's panic or crash. After one in `tick`, the state is not to be trusted.
pub struct GameInstance {
    environment: GameEnvironment,
    connection: Connection,
    ticks: u64,
    /// The profile that the game was last given.
    profile: Profile,
}

impl GameEnvironment {
    /// An environment with none of the player's levels.
    pub fn bare(plugins: GameWithAddons) -> Self {
        Self {
            plugins,
            levels: Arc::default(),
            attachments: Arc::default(),
        }
    }

    /// A copy with a [worker of its own](GameWithAddons::apart).
    pub fn apart(&self) -> Self {
        Self {
            plugins: self.plugins.apart(),
            ..self.clone()
        }
    }

    pub fn start(
        &self,
        profile: Profile,
        seed: u64,
        last: Option<Opening>,
    ) -> Result<GameInstance> {
        self.create(profile, [Opening::Seed(seed)].into_iter().chain(last))
    }

    pub fn resume(&self, Keyframe { snapshot, profile }: Keyframe) -> Result<GameInstance> {
        self.plugins.require(&snapshot.addons)?;
        Ok(GameInstance {
            ticks: snapshot.ticks,
            ..self.create(profile, [snapshot.into()])?
        })
    }

    /// Whether the game now encodes this keyframe's state differently, as after a change to its
    /// types. The hashes that were recorded with the keyframe then cannot be compared.
    pub fn stores_differently(&self, keyframe: &Keyframe) -> Result<bool> {
        Ok(self.resume(keyframe.clone())?.snapshot()? != keyframe.snapshot)
    }

    fn create(
        &self,
        profile: Profile,
        last: impl IntoIterator<Item = Opening>,
    ) -> Result<GameInstance> {
        let mut opening = vec![Opening::Profile(profile.clone())];
        opening.extend(self.levels.iter().cloned().map(Opening::ExtraLevel));
        opening.extend(self.attachments.iter().cloned().map(Opening::Attachment));
        opening.extend(last);
        Ok(GameInstance {
            connection: self.plugins.create(&opening)?,
            environment: self.clone(),
            ticks: 0,
            profile,
        })
    }
}

impl GameInstance {
    pub fn environment(&self) -> &GameEnvironment {
        &self.environment
    }

    pub fn game(&self) -> &Arc<Plugin> {
        &self.environment.plugins.game
    }

    pub fn pack(&self) -> &Arc<Pack> {
        &self.environment.plugins.pack
    }

    pub fn ticks(&self) -> u64 {
        self.ticks
    }

    pub fn profile(&self) -> &Profile {
        &self.profile
    }

    /// `input` is [encoded](wire::encode) events.
    pub fn tick(&mut self, input: &[u8]) -> Result<Vec<Effect>> {
        self.tick_and_idle(input, 1)
    }

    /// Plays a tick, and goes on with no input for at most `most` ticks in all. It stops after one
    /// that has any effect but sounds, so all such effects are the last tick's.
    pub fn tick_and_idle(&mut self, input: &[u8], most: u64) -> Result<Vec<Effect>> {
        let effects =
            self.play_batch(most, true, |number| if number == 0 { input } else { &[] })?;
        self.naming_game(answers::effects(&effects))
    }

    /// Plays on to a tick with the input that each tick had, and drops the effects.
    pub fn replay<'a>(&mut self, until: u64, input_of: impl Fn(u64) -> &'a [u8]) -> Result<()> {
        while self.ticks < until {
            let start = self.ticks;
            self.play_batch(until - start, false, |number| input_of(start + number))?;
        }
        Ok(())
    }

    fn play_batch<'a>(
        &mut self,
        most: u64,
        is_live: bool,
        input: impl Fn(u64) -> &'a [u8],
    ) -> Result<Vec<u8>> {
        let count = most.clamp(1, LONGEST_BATCH) as u32;
        let inputs = (0..count).map(|number| (number, input(number.into())));
        let inputs = Vec::from_iter(inputs.filter(|(_, input)| !input.is_empty()));
        for event in inputs.iter().flat_map(|(_, input)| wire::decode(input)) {
            if let Event::Profile(profile) = event {
                self.profile = profile;
            }
        }
        let inputs = inputs
            .into_iter()
            .map(|(number, it)| (number, it.to_vec().into()))
            .collect();
        let (played, effects) = self.connection.play(Ticks {
            count,
            inputs,
            is_live,
        });
        self.ticks += u64::from(played);
        Ok(self.naming_game(effects)?.into_vec())
    }

    /// Also fails if the game's last picture or sound could not be shown or played.
    pub fn draw(&self) -> Result<Vec<Draw>> {
        self.naming_game(self.pack().take_fault().map_or(Ok(()), Err))?;
        self.picture(Question::Picture)
    }

    /// The picture, with no controls in it for a script to find.
    pub fn draw_without_widgets(&self) -> Result<Vec<Draw>> {
        let mut picture = self.draw()?;
        picture.retain(|draw| !matches!(draw, Draw::Widget { .. }));
        Ok(picture)
    }

    /// The picture for a save: the game's own if it has one, and else the screen.
    pub fn draw_thumbnail(&self) -> Result<Vec<Draw>> {
        match self.picture(Question::Thumbnail)? {
            own if own.is_empty() => self.picture(Question::Picture),
            own => Ok(own),
        }
    }

    pub fn snapshot(&self) -> Result<Snapshot> {
        let (state, addons) = self.naming_game(self.connection.save())?;
        Ok(Snapshot {
            state_version: self.game().state_version,
            ticks: self.ticks,
            addons,
            state,
        })
    }

    pub fn keyframe(&self) -> Result<Keyframe> {
        Ok(Keyframe {
            snapshot: self.snapshot()?,
            profile: self.profile.clone(),
        })
    }

    /// The state for scripts and bots.
    pub fn report(&self) -> Result<serde_json::Value> {
        let report = self.ask(Question::Report, REPORT, answers::report)?;
        Ok(report.unwrap_or_else(|| serde_json::json!({ "phase": "playing" })))
    }

    /// Where the player has got to, or `None` if no play is under way.
    pub fn summary(&self) -> Result<Option<Words>> {
        let words = self.list(Question::Summary)?;
        Ok(words.map_or(Some(Words::default()), |mut words| words.pop()))
    }

    /// Whether the game has a run that is neither won nor lost. A game that has failed has none.
    pub fn is_under_way(&self) -> bool {
        matches!(self.summary(), Ok(Some(_)))
    }

    pub fn pause_facts(&self) -> Result<PauseFacts> {
        Ok(self
            .list(Question::PauseFacts)?
            .into_iter()
            .flatten()
            .collect())
    }

    pub fn pause_widgets(&self) -> Result<Vec<Widget>> {
        Ok(self.list(Question::PauseWidgets)?.unwrap_or_default())
    }

    pub fn draw_pause(&self, moment: &[Moment]) -> Result<Vec<Draw>> {
        let moment = wire::encode(moment).into();
        self.picture(Question::PausePicture { moment })
    }

    /// The picture with the game's pause controls over it: all the drawing that it has.
    pub fn draw_everything(&self) -> Result<Vec<Draw>> {
        let controls = self.pause_widgets()?.into_iter();
        let moment = controls.map(|widget| Moment::Feel(widget.id, Feel::default()));
        let mut picture = self.draw()?;
        picture.extend(self.draw_pause(&Vec::from_iter(moment))?);
        Ok(picture)
    }

    fn picture(&self, question: Question) -> Result<Vec<Draw>> {
        Ok(self
            .ask(question, PICTURE, answers::picture)?
            .unwrap_or_default())
    }

    fn list<T: DeserializeOwned>(&self, question: Question) -> Result<Option<Vec<T>>> {
        self.ask(question, SHORT, |bytes| answers::list(bytes, SHORT))
    }

    /// `None` if the game lacks the ability.
    fn ask<T>(
        &self,
        question: Question,
        limit: Limit,
        read: impl FnOnce(&[u8]) -> Result<T>,
    ) -> Result<Option<T>> {
        let answer = self.connection.ask(question, limit);
        self.naming_game(answer.and_then(|bytes| bytes.map(|it| read(&it)).transpose()))
    }

    fn naming_game<T>(&self, outcome: Result<T>) -> Result<T> {
        outcome.map_err(|cause| self.environment.plugins.failure(cause))
    }
}
