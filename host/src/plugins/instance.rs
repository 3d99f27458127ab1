//! One instance of a game, with everything that it can be asked.

use std::sync::Arc;

use igroteka_abi::{Answer, InstanceBox};
use igroteka_sdk::ui::{Feel, Widget};
use igroteka_sdk::wire::{self, Draw, Effect, Event, Moment, Opening};
use igroteka_sdk::{LevelFile, Profile, Words, tr};

use super::{GameWithAddons, PauseFacts, Plugin};
use crate::Result;
use crate::assets::Pack;
use crate::snapshot::{Keyframe, Snapshot};

/// What is installed around a game. With a keyframe, it fixes all that the game can know.
#[derive(Clone)]
pub struct GameEnvironment {
    pub plugins: GameWithAddons,
    /// The levels that the player has added.
    pub levels: Arc<[LevelFile]>,
}

/// Any call may fail with the plugin's panic. After one in `tick`, the state is not to be trusted.
pub struct GameInstance {
    environment: GameEnvironment,
    instance: InstanceBox,
    ticks: u64,
    /// The profile that the game was last given.
    profile: Profile,
}

impl GameEnvironment {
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

    /// Whether the game would store this keyframe's state in other bytes today, as after a change
    /// to its types. Hashes that were taken beside the keyframe then say nothing.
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
        opening.extend(last);
        Ok(GameInstance {
            instance: self.plugins.create(&opening)?,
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
        for event in wire::decode(input) {
            if let Event::Profile(profile) = event {
                self.profile = profile;
            }
        }
        let effects = self.instance.tick(&input.into());
        self.ticks += 1;
        Ok(wire::decode(&self.check_answer(effects)?))
    }

    pub fn draw(&self) -> Result<Vec<Draw>> {
        Ok(wire::decode_picture(
            &self.check_answer(self.instance.draw())?,
        ))
    }

    /// The picture, with no controls in it for a script to find.
    pub fn draw_without_widgets(&self) -> Result<Vec<Draw>> {
        let mut picture = self.draw()?;
        picture.retain(|draw| !matches!(draw, Draw::Widget { .. }));
        Ok(picture)
    }

    /// The picture for a save: the game's own if it has one, and else the screen.
    pub fn draw_thumbnail(&self) -> Result<Vec<Draw>> {
        let own = match self.game().thumbnail {
            Some(thumbnail) => self.check_answer((thumbnail.draw)(&self.instance))?,
            None => return self.draw(),
        };
        match own.is_empty() {
            true => self.draw(),
            false => Ok(wire::decode_picture(&own)),
        }
    }

    pub fn snapshot(&self) -> Result<Snapshot> {
        let state = self.check_answer(self.instance.save())?.into();
        let addons = match self.game().needs {
            Some(needs) => wire::decode(&self.check_answer((needs.addons)(&self.instance))?),
            None => Vec::new(),
        };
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
        let Some(view) = self.game().state_view else {
            return Ok(serde_json::json!({ "phase": "playing" }));
        };
        let json = self.check_answer((view.json)(&self.instance))?;
        serde_json::from_str(&json).map_err(|error| self.failure(&error.to_string()))
    }

    /// Where the player has got to, or `None` if no play is under way.
    pub fn summary(&self) -> Result<Option<Words>> {
        let Some(summary) = self.game().summary else {
            return Ok(Some(Words::default()));
        };
        Ok(wire::decode(&self.check_answer((summary.words)(&self.instance))?).pop())
    }

    /// Whether the game has a run that is neither won nor lost. A game that has failed has none.
    pub fn is_under_way(&self) -> bool {
        matches!(self.summary(), Ok(Some(_)))
    }

    pub fn pause_facts(&self) -> Result<PauseFacts> {
        let messages = match self.game().pause_facts {
            Some(facts) => wire::decode(&self.check_answer((facts.list)(&self.instance))?),
            None => Vec::new(),
        };
        Ok(messages.into_iter().collect())
    }

    pub fn pause_widgets(&self) -> Result<Vec<Widget>> {
        let Some(dressing) = self.game().pause_dressing else {
            return Ok(Vec::new());
        };
        Ok(wire::decode(
            &self.check_answer((dressing.widgets)(&self.instance))?,
        ))
    }

    pub fn draw_pause(&self, moment: &[Moment]) -> Result<Vec<Draw>> {
        let Some(dressing) = self.game().pause_dressing else {
            return Ok(Vec::new());
        };
        let picture = (dressing.draw)(&self.instance, &wire::encode(moment).into());
        Ok(wire::decode(&self.check_answer(picture)?))
    }

    /// The picture with the game's pause controls over it: all the drawing that it has.
    pub fn draw_everything(&self) -> Result<Vec<Draw>> {
        let controls = self.pause_widgets()?.into_iter();
        let moment = controls.map(|widget| Moment::Feel(widget.id, Feel::default()));
        let mut picture = self.draw()?;
        picture.extend(self.draw_pause(&Vec::from_iter(moment))?);
        Ok(picture)
    }

    fn check_answer<T>(&self, answer: Answer<T>) -> Result<T> {
        answer.into_result().map_err(|cause| self.failure(&cause))
    }

    fn failure(&self, cause: &str) -> Words {
        let one_line = Vec::from_iter(cause.split_whitespace()).join(" ");
        tr("game-failed")
            .with("game", self.game().id)
            .with("cause", one_line)
    }
}
