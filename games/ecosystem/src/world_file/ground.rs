//! A world file's `map`, or the `[terrain]` that stands in its place.

use std::sync::Arc;

use igroteka_sdk::level::{Node, Result, Table};
use igroteka_sdk::tr;

use super::Origin;
use super::map::Map;
use super::reading::Layer;
use crate::rules::{Cell, KindId, Medium, Objection, Rulebook, Terrain, World};

#[derive(Clone)]
pub(super) enum Ground {
    Drawn(Arc<Map>, Origin),
    Lakes { width: u16, height: u16, water: f64 },
}

impl Ground {
    /// The layer's own ground, or else its base's.
    pub fn read(
        top: &Table,
        base: Option<Self>,
        layer: &Layer,
        book: &Rulebook,
    ) -> Result<Option<Self>> {
        Ok(match (top.get("map"), top.get("terrain")) {
            (Some(_), Some(terrain)) => return Err(terrain.error(tr("world-two-maps"))),
            (Some(node), None) => {
                let map = match layer.named_file(node, "png")? {
                    Some((_, png)) => Map::of_picture(&png, book).map_err(|it| node.error(it))?,
                    None => Map::of_text(node, book)?,
                };
                Some(Self::Drawn(Arc::new(map), layer.origin(node)))
            }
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
            Self::Drawn(map, _) => [map.terrain.width(), map.terrain.height()],
            Self::Lakes { width, height, .. } => [*width, *height],
        }
    }

    fn water(&self) -> f64 {
        match self {
            Self::Drawn(map, _) => {
                let map = &map.terrain;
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
            Self::Drawn(ref map, _) => map.terrain.clone(),
            Self::Lakes {
                width,
                height,
                water,
            } => Terrain::with_lakes(width, height, water, seed),
        }
    }

    /// The plants and things that the map holds.
    pub fn fixtures(&self) -> impl Iterator<Item = (KindId, Cell)> {
        let map = match self {
            Self::Drawn(map, _) => Some(map),
            Self::Lakes { .. } => None,
        };
        map.into_iter().flat_map(|map| map.fixtures())
    }

    pub fn place_fixtures(&self, world: &mut World) -> Result<(), (Origin, Objection)> {
        let Self::Drawn(map, origin) = self else {
            return Ok(());
        };
        let placed = (map.fixtures()).try_for_each(|(kind, at)| world.place(kind, at).map(drop));
        placed.map_err(|why| (origin.clone(), why))
    }
}

fn read_share(node: Node) -> Result<f64> {
    node.real(0.0..=1.0)
        .map_err(|_| node.must(tr("must-be-share")))
}
