//! A saved game, and the slots that hold them.

use std::time::SystemTime;

use igroteka_sdk::{Words, tr, wire};
use serde::{Deserialize, Serialize};

use super::backed_up_file::Format;
use super::envelope::Envelope;
use crate::files::Fault;
use crate::plugins::{GameWithAddons, Plugin};
use crate::snapshot::Snapshot;

const ENVELOPE: Envelope = Envelope {
    magic: *b"IGROSAVE",
    version: 1,
};

#[derive(Clone, Debug, PartialEq)]
pub struct Save {
    pub saved_at: SystemTime,
    /// The game's words on where the player had got to.
    pub summary: Words,
    /// A PNG.
    pub thumbnail: Vec<u8>,
    pub snapshot: Snapshot,
    /// The run was rewound, and sets no record after a load either.
    pub rewound: bool,
}

/// The envelope's body, as bincode.
#[derive(Serialize, Deserialize)]
struct Body {
    game: String,
    saved_at: SystemTime,
    /// `Words` nest, and unlike bincode the JSON parser limits how deep it will follow them.
    summary_json: String,
    #[serde(with = "serde_bytes")]
    thumbnail: Vec<u8>,
    rewound: bool,
    snapshot: Snapshot,
}

/// The saves that one game can open.
pub struct SaveFormat {
    game: &'static str,
    state_version: u32,
    /// The game itself, if it is to try each state. That is too slow for merely listing saves.
    judge: Option<GameWithAddons>,
}

impl SaveFormat {
    pub fn of(plugins: GameWithAddons) -> Self {
        let unjudged = Self::at_a_glance(&plugins.game);
        Self {
            judge: Some(plugins),
            ..unjudged
        }
    }

    pub fn at_a_glance(game: &Plugin) -> Self {
        Self {
            game: game.id,
            state_version: game.state_version,
            judge: None,
        }
    }
}

impl Format for SaveFormat {
    type Value = Save;
    const LIMIT: u64 = wire::SIZE_LIMIT as u64;

    fn encode(&self, save: &Save) -> Result<Vec<u8>, Fault> {
        let body = Body {
            game: self.game.to_owned(),
            saved_at: save.saved_at,
            summary_json: serde_json::json!(save.summary).to_string(),
            thumbnail: save.thumbnail.clone(),
            snapshot: save.snapshot.clone(),
            rewound: save.rewound,
        };
        let bytes = wire::to_bytes(&body).map_err(|error| Fault::System(error.to_string()))?;
        Ok(ENVELOPE.seal(&bytes))
    }

    fn decode(&self, bytes: &[u8]) -> Result<Save, Fault> {
        let body: Body = wire::from_bytes(ENVELOPE.open(bytes)?).map_err(|_| Fault::Damaged)?;
        if body.game != self.game {
            return Err(Fault::OtherGame(body.game));
        }
        if body.snapshot.state_version > self.state_version {
            return Err(Fault::Newer);
        }
        // A save whose add-on is away cannot be tried, and is not damaged for that.
        if let Some(game) = &self.judge
            && game.require(&body.snapshot.addons).is_ok()
        {
            game.create(&[body.snapshot.clone().into()])
                .map_err(Fault::Rejected)?;
        }
        Ok(Save {
            saved_at: body.saved_at,
            summary: serde_json::from_str(&body.summary_json).map_err(|_| Fault::Damaged)?,
            thumbnail: body.thumbnail,
            snapshot: body.snapshot,
            rewound: body.rewound,
        })
    }
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Slot {
    Auto,
    /// The autosave of an earlier run, which a new run would otherwise have replaced.
    Earlier,
    Quick,
    Numbered(u32),
}

impl Slot {
    const NUMBERED: u32 = 5;

    pub fn all() -> impl Iterator<Item = Self> {
        [Self::Auto, Self::Earlier, Self::Quick]
            .into_iter()
            .chain((1..=Self::NUMBERED).map(Self::Numbered))
    }

    /// Its name in files and widgets.
    pub fn id(self) -> String {
        match self {
            Self::Auto => "auto".to_owned(),
            Self::Earlier => "earlier".to_owned(),
            Self::Quick => "quick".to_owned(),
            Self::Numbered(number) => format!("slot-{number}"),
        }
    }

    pub fn words(self) -> Words {
        match self {
            Self::Auto => tr("slot-auto"),
            Self::Earlier => tr("slot-earlier"),
            Self::Quick => tr("slot-quick"),
            Self::Numbered(number) => tr("slot-numbered").with("number", number),
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    const ZUMA: SaveFormat = SaveFormat {
        game: "zuma",
        state_version: 2,
        judge: None,
    };

    fn save(state_version: u32) -> Save {
        Save {
            saved_at: SystemTime::UNIX_EPOCH,
            summary: tr("level").with("number", 3),
            thumbnail: vec![1, 2],
            snapshot: Snapshot {
                state_version,
                ticks: 7,
                addons: vec!["hat".into()],
                state: vec![3, 4],
            },
            rewound: true,
        }
    }

    #[test]
    fn a_game_opens_its_own_and_older_saves_but_not_newer_ones() {
        let reopened = |version| ZUMA.decode(&ZUMA.encode(&save(version)).unwrap());
        assert_eq!(
            [1, 2, 3].map(reopened),
            [Ok(save(1)), Ok(save(2)), Err(Fault::Newer)]
        );
    }

    #[test]
    fn a_length_that_lies_is_refused_without_being_allocated() {
        let huge_string = [[253].as_slice(), &(1_u64 << 50).to_le_bytes()].concat();
        assert_eq!(
            ZUMA.decode(&ENVELOPE.seal(&huge_string)),
            Err(Fault::Damaged)
        );
    }
}
