//! A map's file, read over the common figures of the game, its towers and its creatures.

use std::collections::BTreeMap;
use std::ops::RangeInclusive;

use igroteka_sdk::{LevelFile, Result, Within};
use serde::{Deserialize, Serialize};
use toml::Spanned;

use super::{Breed, Grade, Land, Road, Tower, TowerKind, UnitKind, Wave, share};

const COMMON: &str = concat!(
    include_str!("../../../../assets/tower-defence/figures.toml"),
    include_str!("../../../../assets/tower-defence/towers.toml"),
    include_str!("../../../../assets/tower-defence/units.toml"),
);
const LARGEST_FILE_KIB: usize = 64;
const WAVES: RangeInclusive<usize> = 1..=100;

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Map {
    pub scene: Scene,
    pub land: Land,
    pub road: Road,
    pub waves: Vec<Wave>,
    pub figures: Figures,
    towers: BTreeMap<TowerKind, Armament>,
    units: BTreeMap<UnitKind, Breed>,
}

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Scene {
    Meadow,
    Autumn,
    Snow,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Difficulty {
    Easy,
    Normal,
    Hard,
}

/// `figures.toml` describes them.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Figures {
    pub gold: Within<1, 1_000_000>,
    pub lives: Within<1, 1000>,
    pub growth: Within<0, 100>,
    pub easy: Within<1, 1000>,
    pub normal: Within<1, 1000>,
    pub hard: Within<1, 1000>,
    pub minimum_speed: Within<1, 599>,
    pub immunity: Within<1, 3600>,
    pub refund: Within<0, 100>,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
struct Armament {
    /// Lightning has no missile.
    #[serde(default)]
    missile_speed: Within<60, 6000>,
    levels: [Grade; Tower::LEVELS],
}

/// The file as it is written, with the places that errors point to.
#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
struct Draft {
    scene: Scene,
    map: Spanned<Vec<Spanned<String>>>,
    waves: Spanned<Vec<Spanned<Wave>>>,
    figures: Figures,
    towers: BTreeMap<TowerKind, Armament>,
    units: BTreeMap<UnitKind, Breed>,
}

impl Scene {
    pub fn name(self) -> &'static str {
        match self {
            Self::Meadow => "meadow",
            Self::Autumn => "autumn",
            Self::Snow => "snow",
        }
    }
}

impl Difficulty {
    pub const ALL: [Self; 3] = [Self::Easy, Self::Normal, Self::Hard];

    pub fn name(self) -> &'static str {
        match self {
            Self::Easy => "easy",
            Self::Normal => "normal",
            Self::Hard => "hard",
        }
    }
}

impl Map {
    pub fn parse(file: &LevelFile) -> Result<Self> {
        let file = file.at_most_kib(LARGEST_FILE_KIB)?.lowercased();
        let draft: Draft = file.parse_over(COMMON)?;
        let (land, road) = read_land(&file, &draft.map)?;
        let map = Self {
            scene: draft.scene,
            land,
            road,
            waves: read_waves(&file, draft.waves)?,
            figures: draft.figures,
            towers: draft.towers,
            units: draft.units,
        };
        map.check_figures()
            .map_err(|cause| format!("{}: {cause}", file.path))?;
        Ok(map)
    }

    /// What the rules need of the figures, beyond each being in its range.
    pub(super) fn check_figures(&self) -> Result<(), String> {
        let minimum = self.figures.minimum_speed.0;
        for kind in UnitKind::ALL {
            if self.units.get(&kind).is_none_or(|it| it.speed.0 <= minimum) {
                let name = kind.name();
                return Err(format!(
                    "the {name}'s speed must be above the minimum, {minimum}"
                ));
            }
        }
        for kind in TowerKind::ALL {
            let is_fit = |it: &Grade| it.range.is_none() == (kind == TowerKind::Lightning);
            if !self
                .towers
                .get(&kind)
                .is_some_and(|it| it.levels.iter().all(is_fit))
            {
                let name = kind.name();
                return Err(format!(
                    "{name}: every tower but lightning has a range at each level"
                ));
            }
        }
        Ok(())
    }

    pub fn grades(&self, kind: TowerKind) -> &[Grade; Tower::LEVELS] {
        &self.towers[&kind].levels
    }

    /// A second's distance.
    pub fn missile_speed(&self, kind: TowerKind) -> u32 {
        self.towers[&kind].missile_speed.0
    }

    /// A kind's figures in a wave, which is counted from 0.
    pub fn breed(&self, kind: UnitKind, wave: usize, difficulty: Difficulty) -> Breed {
        let (breed, figures) = (self.units[&kind], &self.figures);
        let toughness = match difficulty {
            Difficulty::Easy => figures.easy,
            Difficulty::Normal => figures.normal,
            Difficulty::Hard => figures.hard,
        };
        // Compounded in hundredths, so that a small growth is not rounded away.
        let hundredths = breed.health.0 * toughness.0;
        let grown = (0..wave).fold(hundredths, |it, _| share(it, 100 + figures.growth.0));
        Breed {
            health: Within::nearest(grown / 100),
            ..breed
        }
    }
}

fn read_land(file: &LevelFile, rows: &Spanned<Vec<Spanned<String>>>) -> Result<(Land, Road)> {
    let (place, rows) = (file.place(rows.span().start), rows.get_ref());
    let texts = Vec::from_iter(rows.iter().map(|row| row.get_ref().as_str())).try_into();
    let texts =
        texts.map_err(|_| format!("{place}: a map has {} rows, not {}", Land::ROWS, rows.len()))?;
    let traced = Land::read(texts).and_then(|land| {
        let road = Road::through(&land.trace_road()?);
        Ok((land, road))
    });
    traced.map_err(|flaw| {
        format!(
            "{}: {}",
            file.place(rows[flaw.row].span().start),
            flaw.cause
        )
        .into()
    })
}

fn read_waves(file: &LevelFile, waves: Spanned<Vec<Spanned<Wave>>>) -> Result<Vec<Wave>> {
    let (place, count) = (file.place(waves.span().start), waves.get_ref().len());
    if !WAVES.contains(&count) {
        let (fewest, most) = (WAVES.start(), WAVES.end());
        return Err(format!("{place}: a map has {fewest} to {most} waves, not {count}").into());
    }
    let checked = waves
        .into_inner()
        .into_iter()
        .enumerate()
        .map(
            |(index, wave)| match wave.get_ref().check(index + 1 == count) {
                Ok(()) => Ok(wave.into_inner()),
                Err(cause) => Err(format!("{}: {cause}", file.place(wave.span().start)).into()),
            },
        );
    checked.collect()
}
