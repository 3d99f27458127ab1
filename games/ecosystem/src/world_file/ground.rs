//! A world file's `map`, or the `[terrain]` that stands in its place.

use igroteka_sdk::level::{Node, Result, Table, character};
use igroteka_sdk::tr;

use crate::rules::{Medium, Terrain};

pub enum Ground {
    Drawn(Terrain),
    Lakes { width: u16, height: u16, water: f64 },
}

impl Ground {
    /// The file's own ground, or else its base's.
    pub fn read(top: &Table, base: Option<Self>) -> Result<Option<Self>> {
        Ok(match (top.get("map"), top.get("terrain")) {
            (Some(_), Some(terrain)) => return Err(terrain.error(tr("world-two-maps"))),
            (Some(map), None) => Some(Self::Drawn(read_map(map)?)),
            (None, Some(terrain)) => Some(Self::read_lakes(terrain, base.as_ref())?),
            (None, None) => base,
        })
    }

    fn read_lakes(terrain: Node, base: Option<&Self>) -> Result<Self> {
        let table = terrain.table()?.only(&["width", "height", "water"])?;
        let side = |key, index: usize| match (table.get(key), base) {
            (None, Some(base)) => Ok(base.size()[index]),
            _ => table.require(key)?.number(1..=Terrain::LONGEST_SIDE),
        };
        Ok(Self::Lakes {
            width: side("width", 0)?,
            height: side("height", 1)?,
            water: match (table.get("water"), base) {
                (None, Some(base)) => base.water(),
                _ => read_share(table.require("water")?)?,
            },
        })
    }

    pub fn size(&self) -> [u16; 2] {
        match self {
            Self::Drawn(map) => [map.width(), map.height()],
            Self::Lakes { width, height, .. } => [*width, *height],
        }
    }

    fn water(&self) -> f64 {
        match self {
            Self::Drawn(map) => {
                let water = map
                    .cells()
                    .filter(|&cell| map.medium(cell) == Medium::Water);
                water.count() as f64 / map.area() as f64
            }
            Self::Lakes { water, .. } => *water,
        }
    }

    pub fn terrain(&self, seed: u64) -> Terrain {
        match *self {
            Self::Drawn(ref map) => map.clone(),
            Self::Lakes {
                width,
                height,
                water,
            } => Terrain::with_lakes(width, height, water, seed),
        }
    }
}

fn read_share(node: Node) -> Result<f64> {
    node.real(0.0..=1.0)
        .map_err(|_| node.must(tr("must-be-share")))
}

fn read_map(map: Node) -> Result<Terrain> {
    let lines = map.text()?.lines().map(str::trim).enumerate();
    let rows = lines.filter(|(_, row)| !row.is_empty());
    let longest = usize::from(Terrain::LONGEST_SIDE);
    let (_, first) = rows
        .clone()
        .next()
        .ok_or_else(|| map.error(tr("map-empty")))?;
    for (count, (line, row)) in rows.clone().enumerate() {
        let problem = if let Some(symbol) = row.chars().find(|symbol| !matches!(symbol, '~' | '.'))
        {
            tr("map-bad-symbol").with("character", character(symbol))
        } else if row.len() > longest || count >= longest {
            tr("map-too-large").with("limit", longest)
        } else if row.len() != first.len() {
            tr("map-ragged")
                .with("cells", row.len())
                .with("first", first.len())
        } else {
            continue;
        };
        return Err(map.error_on_line(line, problem));
    }
    let symbols = rows.clone().flat_map(|(_, row)| row.bytes());
    let media = symbols.map(|symbol| {
        if symbol == b'~' {
            Medium::Water
        } else {
            Medium::Land
        }
    });
    Ok(Terrain::new(first.len() as u16, rows.count() as u16, media))
}
