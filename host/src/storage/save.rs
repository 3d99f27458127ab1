//! A saved game, and its file.
//!
//! The header has a checksum of its own, so that saves can be listed without reading them whole.

use std::path::Path;
use std::time::SystemTime;

use igroteka_sdk::{Words, wire};
use serde::{Deserialize, Serialize};
use serde_bytes::Bytes;
use xxhash_rust::xxh3::xxh3_64;

use super::envelope::Envelope;
use super::{Chain, Order, Run, SittingId};
use crate::files::{self, Fault, FileError};
use crate::snapshot::{LAST_TICK, SaveFormat, Snapshot};

const ENVELOPE: Envelope = Envelope {
    magic: *b"IGROSAVE",
    version: 2,
};
const SIZE_LIMIT: u64 = wire::SIZE_LIMIT as u64;
/// The envelope's start and the header fit in this many bytes.
const HEADER_LIMIT: usize = 1024;

#[derive(Clone, Debug, PartialEq)]
pub struct Save {
    pub header: Header,
    /// The game's words on where the player had got to.
    pub summary: Words,
    /// A PNG.
    pub thumbnail: Vec<u8>,
    pub snapshot: Snapshot,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Header {
    /// The game's id.
    pub game: String,
    pub order: Order,
    /// For showing to the player.
    pub saved_at: SystemTime,
    pub run: Run,
}

/// What follows the header, as bincode.
#[derive(Deserialize)]
struct Body {
    /// `Words` nest, and unlike bincode the JSON parser limits how deep it will follow them.
    summary_json: String,
    #[serde(with = "serde_bytes")]
    thumbnail: Vec<u8>,
    snapshot: Snapshot,
}

/// All of a save in format version 1, as bincode.
#[derive(Deserialize)]
struct Version1 {
    game: String,
    saved_at: SystemTime,
    summary_json: String,
    #[serde(with = "serde_bytes")]
    thumbnail: Vec<u8>,
    rewound: bool,
    snapshot: Snapshot,
}

impl Save {
    /// How long the run had lasted.
    pub fn ticks_played(&self) -> u64 {
        (self.snapshot.ticks).saturating_sub(self.header.run.first_tick)
    }

    /// The file's content. It is refused if it would be past a limit that reading enforces.
    pub fn encode(&self) -> Result<Vec<u8>, Fault> {
        let summary_json = serde_json::json!(self.summary).to_string();
        parse_summary(&summary_json)?;
        let mut bytes = Chain::default().seal(&self.header);
        // The fields of `Body`, borrowed, since a state may be large.
        let body = (summary_json, Bytes::new(&self.thumbnail), &self.snapshot);
        bytes.extend(wire::to_bytes(&body).map_err(|error| Fault::System(error.to_string()))?);
        match (bytes.len() + Envelope::OVERHEAD) as u64 <= SIZE_LIMIT {
            true => Ok(ENVELOPE.seal(&bytes)),
            false => Err(Fault::TooLarge { limit: SIZE_LIMIT }),
        }
    }
}

impl SaveFormat {
    pub fn read(self, path: &Path) -> Result<Save, FileError> {
        (self.decode(&files::read(path, SIZE_LIMIT)?)).map_err(|fault| fault.at(path))
    }

    /// Reads no more than it must. The rest of the file may still be damaged.
    pub(super) fn read_header(self, path: &Path) -> Result<Header, FileError> {
        let start = files::read_start(path, HEADER_LIMIT)?;
        let rest = start.strip_prefix(&ENVELOPE.seal(&[])[..Envelope::PREFIX]);
        match rest.and_then(split_header) {
            Some((header, _)) if header.game == self.game => Ok(header),
            _ => self.read(path).map(|save| save.header),
        }
    }

    pub fn decode(self, bytes: &[u8]) -> Result<Save, Fault> {
        match decode(bytes)? {
            save if save.header.game != self.game => Err(Fault::OtherGame(save.header.game)),
            save if save.snapshot.state_version > self.state_version => Err(Fault::Newer),
            save => Ok(save),
        }
    }
}

fn decode(file: &[u8]) -> Result<Save, Fault> {
    let parts = match ENVELOPE.open(file)? {
        (..=1, bytes) => from_version_1(bytes),
        (_, bytes) => split_header(bytes)
            .and_then(|(header, rest)| Some((header, wire::from_bytes(rest).ok()?))),
    };
    let parts = parts.filter(|(_, body)| body.snapshot.ticks < LAST_TICK);
    let (header, body) = parts.ok_or(Fault::Damaged)?;
    Ok(Save {
        header,
        summary: parse_summary(&body.summary_json)?,
        thumbnail: body.thumbnail,
        snapshot: body.snapshot,
    })
}

fn parse_summary(json: &str) -> Result<Words, Fault> {
    serde_json::from_str(json).map_err(|_| Fault::Damaged)
}

fn split_header(mut bytes: &[u8]) -> Option<(Header, &[u8])> {
    Some((Chain::default().open(&mut bytes)?, bytes))
}

/// Version 1 had no runs, so each such save is a run of its own, named by the hash of its bytes.
fn from_version_1(bytes: &[u8]) -> Option<(Header, Body)> {
    let old: Version1 = wire::from_bytes(bytes).ok()?;
    let mut run = Run::new(SittingId::from(xxh3_64(bytes)), 0);
    (run.rewound, run.has_saves) = (old.rewound, true);
    let header = Header {
        game: old.game,
        order: Order::default(),
        saved_at: old.saved_at,
        run,
    };
    let body = Body {
        summary_json: old.summary_json,
        thumbnail: old.thumbnail,
        snapshot: old.snapshot,
    };
    Some((header, body))
}

#[cfg(test)]
mod tests {
    use igroteka_sdk::tr;

    use super::*;

    const ZUMA: SaveFormat = SaveFormat {
        game: "zuma",
        state_version: 2,
    };

    fn save(state_version: u32) -> Save {
        let mut run = Run::new(SittingId::from(u64::MAX), u64::MAX);
        for _ in 0..100 {
            run.advance(u64::MAX);
            run = run.continued(SittingId::from(u64::MAX));
        }
        Save {
            header: Header {
                game: "zuma".into(),
                order: Order::default().next(),
                saved_at: SystemTime::UNIX_EPOCH,
                run,
            },
            summary: tr("level").with("number", 3),
            thumbnail: vec![1; 2 * HEADER_LIMIT],
            snapshot: Snapshot {
                state_version,
                ticks: 7,
                addons: vec!["hat".into()],
                state: vec![3, 4],
            },
        }
    }

    #[test]
    fn a_game_opens_its_own_and_older_saves_but_not_newer_ones() {
        let reopened = |version| ZUMA.decode(&save(version).encode().unwrap());
        assert_eq!(
            [1, 2, 3].map(reopened),
            [Ok(save(1)), Ok(save(2)), Err(Fault::Newer)]
        );
    }

    #[test]
    fn even_the_longest_header_is_read_without_the_rest_and_damage_to_it_is_noticed() {
        let (file, mut bytes) = (
            tempfile::NamedTempFile::new().unwrap(),
            save(1).encode().unwrap(),
        );
        bytes.truncate(HEADER_LIMIT);
        std::fs::write(&file, &bytes).unwrap();
        assert_eq!(ZUMA.read_header(file.path()), Ok(save(1).header));
        bytes[40] ^= 1;
        std::fs::write(&file, &bytes).unwrap();
        assert_eq!(
            ZUMA.read_header(file.path()),
            Err(Fault::Damaged.at(file.path()))
        );
    }

    #[test]
    fn a_summary_too_deep_to_read_back_is_not_written() {
        let summary = (0..200).fold(Words::default(), |inner, _| tr("a").with("b", inner));
        assert_eq!(Save { summary, ..save(1) }.encode(), Err(Fault::Damaged));
    }

    #[test]
    fn a_count_of_ticks_that_no_play_reaches_is_refused() {
        let mut save = save(1);
        save.snapshot.ticks = LAST_TICK;
        assert_eq!(ZUMA.decode(&save.encode().unwrap()), Err(Fault::Damaged));
    }

    #[test]
    fn a_length_that_lies_is_refused_without_being_allocated() {
        let huge_string = [[253].as_slice(), &(1_u64 << 50).to_le_bytes()].concat();
        for version in [1, 2] {
            let file = Envelope {
                version,
                ..ENVELOPE
            }
            .seal(&huge_string);
            assert_eq!(ZUMA.decode(&file), Err(Fault::Damaged));
        }
    }
}
