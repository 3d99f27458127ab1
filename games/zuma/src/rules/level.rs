//! A level, as its file gives it.

use std::fmt::Display;

use igroteka_sdk::{LevelFile, SCREEN, Vec2};
use serde::de::Error;
use serde::{Deserialize, Deserializer, Serialize};

use super::{BALL_DIAMETER, Colour, Track};

const LARGEST_FILE_KIB: usize = 64;

#[derive(Clone, Debug, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Level {
    pub scene: Scene,
    #[serde(deserialize_with = "on_screen")]
    pub frog: Vec2,
    /// Of the rearmost ball, in pixels a second.
    #[serde(deserialize_with = "speed")]
    pub speed: f32,
    /// All the balls that the level has.
    #[serde(deserialize_with = "supply")]
    pub supply: u32,
    /// How many of them are on the track at the start.
    #[serde(default)]
    pub lead: u32,
    #[serde(deserialize_with = "colours")]
    pub colours: Vec<Colour>,
    /// The chance that a ball of the supply has the colour of the one before it.
    #[serde(deserialize_with = "chance")]
    pub repeat: f32,
    pub track: Track,
}

/// The picture that a level is played on.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Scene {
    Meadow,
    Spiral,
    Serpentine,
    Portal,
    Tunnel,
    Crossing,
    Butterfly,
    Slalom,
    Volcano,
}

impl Level {
    pub fn parse(file: &LevelFile) -> igroteka_sdk::Result<Self> {
        let level: Self = file.at_most_kib(LARGEST_FILE_KIB)?.lowercased().parse()?;
        let room = level
            .supply
            .min((level.track.length() / BALL_DIAMETER) as u32);
        if level.lead > room {
            let limit = format!("the supply and the track allow a lead of {room}");
            return Err(format!("{}: {limit}, not {}", file.path, level.lead).into());
        }
        Ok(level)
    }
}

// Checking each value as it is read gives the error its line.

fn within<'de, T, D>(name: &str, low: T, high: T, source: D) -> Result<T, D::Error>
where
    T: Deserialize<'de> + PartialOrd + Display,
    D: Deserializer<'de>,
{
    match T::deserialize(source)? {
        value if low <= value && value <= high => Ok(value),
        value => Err(D::Error::custom(format!(
            "{name} must be from {low} to {high}, not {value}"
        ))),
    }
}

fn speed<'de, D: Deserializer<'de>>(source: D) -> Result<f32, D::Error> {
    within("speed", 5.0, 200.0, source)
}

fn supply<'de, D: Deserializer<'de>>(source: D) -> Result<u32, D::Error> {
    within("supply", 1, 2000, source)
}

fn chance<'de, D: Deserializer<'de>>(source: D) -> Result<f32, D::Error> {
    within("repeat", 0.0, 1.0, source)
}

fn on_screen<'de, D: Deserializer<'de>>(source: D) -> Result<Vec2, D::Error> {
    match Vec2::deserialize(source)? {
        at if SCREEN.contains(at) => Ok(at),
        at => Err(D::Error::custom(format!(
            "the frog must be on the 1280×720 screen, not at {at}"
        ))),
    }
}

fn colours<'de, D: Deserializer<'de>>(source: D) -> Result<Vec<Colour>, D::Error> {
    let listed = Vec::<Colour>::deserialize(source)?;
    let distinct = Colour::ALL
        .iter()
        .filter(|colour| listed.contains(colour))
        .count();
    if listed.is_empty() || distinct < listed.len() {
        return Err(D::Error::custom("colours must list one or more, each once"));
    }
    Ok(listed)
}

#[cfg(test)]
mod tests {
    use super::*;

    const MEADOW: &str = include_str!("../../../../assets/zuma/levels/1-meadow.toml");

    fn parse(text: &str) -> Result<String, String> {
        let level = Level::parse(&LevelFile {
            path: "my.toml".into(),
            text: text.into(),
        });
        level
            .map(|level| format!("{level:?}"))
            .map_err(|error| error.to_string())
    }

    #[test]
    fn a_file_reads_the_same_however_it_was_saved() {
        let saved = format!(
            "\u{feff}{}",
            MEADOW.to_uppercase().replace('\n', " \r\n\r\n")
        );
        assert_eq!(parse(&saved).unwrap(), parse(MEADOW).unwrap());
    }

    #[test]
    fn a_mistake_is_reported_with_its_file_line_and_cause() {
        for (right, wrong, message) in [
            (
                "speed = ",
                "speed = -",
                "my.toml:3: speed must be from 5 to 200, not -",
            ),
            (
                "supply = 60",
                "supply = 0",
                "my.toml:4: supply must be from 1 to 2000, not 0",
            ),
            (
                "frog = [",
                "frog = [-",
                "my.toml:2: the frog must be on the 1280×720 screen",
            ),
            ("\"red\"", "\"pink\"", "my.toml:6: unknown variant `pink`"),
            (
                "\"red\"",
                "\"blue\"",
                "my.toml:6: colours must list one or more, each once",
            ),
            (
                "repeat = 0",
                "repeat = 2",
                "my.toml:7: repeat must be from 0 to 1, not 2.45",
            ),
            (
                "60\nlead = 18",
                "99\nlead = 80",
                "my.toml: the supply and the track allow a lead of 72",
            ),
            ("speed", "sped", "my.toml:3: unknown field `sped`"),
            ("supply = 60", "", "my.toml: missing field `supply`"),
            (
                "supply = 60",
                "supply = 5",
                "my.toml: the supply and the track allow a lead of 5",
            ),
            (
                "[-30,",
                "[-900,",
                "my.toml:9: the corner [-900, 150] is more than 100 off",
            ),
        ] {
            let error = parse(&MEADOW.replace(right, wrong)).unwrap_err();
            assert!(error.starts_with(message), "{error}");
        }
        assert_eq!(
            parse(&"#".repeat(70_000)).unwrap_err(),
            "my.toml: a level is at most 64 KiB"
        );
    }
}
