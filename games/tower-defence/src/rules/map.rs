//! A map's file, read over the common figures of the game, its towers and its creatures.

use std::collections::BTreeMap;
use std::ops::RangeInclusive;

use igroteka_sdk::level::{self, Document, Node};
use igroteka_sdk::{LevelFile, Result, Within, tr};
use serde::{Deserialize, Serialize};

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
struct Armament {
    /// Lightning has no missile.
    #[serde(default)]
    missile_speed: Within<60, 6000>,
    levels: [Grade; Tower::LEVELS],
}

/// The file as it is written.
#[derive(Deserialize)]
struct Draft {
    scene: Scene,
    map: Vec<String>,
    waves: Vec<Wave>,
    figures: Figures,
    towers: BTreeMap<TowerKind, Armament>,
    units: BTreeMap<UnitKind, Breed>,
}

/// Figures that are each in their range, but do not go together.
pub(super) enum Misfit {
    TooSlow {
        kind: UnitKind,
        minimum: u32,
    },
    /// Lightning has a range at this level, or another tower has none.
    Range {
        kind: TowerKind,
        level: usize,
    },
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
        let document = Document::parse_over(&file, COMMON)?;
        let root = document.root();
        let draft: Draft = root.read()?;
        let (land, road) = read_land(&draft.map, root.child("map"))?;
        check_waves(&draft.waves, root.child("waves"))?;
        let map = Self {
            scene: draft.scene,
            land,
            road,
            waves: draft.waves,
            figures: draft.figures,
            towers: draft.towers,
            units: draft.units,
        };
        map.check_figures().map_err(|misfit| misfit.blame(root))?;
        Ok(map)
    }

    /// What the rules need of the figures, beyond each being in its range.
    pub(super) fn check_figures(&self) -> Result<(), Misfit> {
        let minimum = self.figures.minimum_speed.0;
        for kind in UnitKind::ALL {
            if self.units.get(&kind).is_none_or(|it| it.speed.0 <= minimum) {
                return Err(Misfit::TooSlow { kind, minimum });
            }
        }
        for kind in TowerKind::ALL {
            let is_unfit = |it: &Grade| it.range.is_none() != (kind == TowerKind::Lightning);
            let unfit = match self.towers.get(&kind) {
                Some(tower) => tower.levels.iter().position(is_unfit),
                None => Some(0),
            };
            if let Some(level) = unfit {
                return Err(Misfit::Range { kind, level });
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

impl Misfit {
    fn blame(self, root: Node) -> level::Error {
        match self {
            Self::TooSlow { kind, minimum } => {
                let speed = root.child("units").child(kind.name()).child("speed");
                let culprit = match speed.is_in_file() {
                    true => speed,
                    false => root.child("figures").child("minimum_speed"),
                };
                let cause = tr("mistake-too-slow").with("kind", kind.name());
                culprit.error(cause.with("minimum", minimum))
            }
            Self::Range { kind, level } => {
                let levels = root.child("towers").child(kind.name()).child("levels");
                levels.item(level).error(tr("mistake-range"))
            }
        }
    }
}

fn read_land(rows: &[String], node: Node) -> level::Result<(Land, Road)> {
    let Ok(rows) = Vec::from_iter(rows.iter().map(String::as_str)).try_into() else {
        let cause = tr("mistake-rows").with("wanted", Land::ROWS);
        return Err(node.error(cause.with("count", rows.len())));
    };
    let traced = Land::read(rows).and_then(|land| {
        let road = Road::through(&land.trace_road()?);
        Ok((land, road))
    });
    traced.map_err(|flaw| node.item(flaw.row).error(flaw.cause))
}

fn check_waves(waves: &[Wave], node: Node) -> level::Result<()> {
    if !WAVES.contains(&waves.len()) {
        let cause = tr("mistake-waves").with("count", waves.len());
        return Err(node.error(
            cause
                .with("least", *WAVES.start())
                .with("most", *WAVES.end()),
        ));
    }
    for (index, wave) in waves.iter().enumerate() {
        let checked = wave.check(index + 1 == waves.len());
        checked.map_err(|cause| node.item(index).error(cause))?;
    }
    Ok(())
}
