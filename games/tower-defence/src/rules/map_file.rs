//! Reads a map's file, on top of the built-in figures for the game, its towers and its creatures.

use std::collections::BTreeMap;
use std::ops::RangeInclusive;

use igroteka_sdk::level::{self, Document, Node, Table};
use igroteka_sdk::{LevelFile, Result, Words, tr, vec2};

use super::kinds::{Author, BUILT_IN};
use super::{Addons, Cell, Kind, Kinds, Land, Map, Road, Wave};

pub(super) const LARGEST_FILE_KIB: usize = 64;
const KEYS: &[&str] = &[
    "scene", "map", "roads", "waves", "figures", "spells", "towers", "units",
];
const WAVES: RangeInclusive<usize> = 1..=100;
const ROADS: RangeInclusive<usize> = 1..=4;
const POINTS_OF_A_ROAD: RangeInclusive<usize> = 2..=100;

/// A parsed map, whose waves may name creatures that only an add-on can supply.
#[derive(Clone, Debug, PartialEq)]
pub struct MapFile {
    map: Map,
    /// Each creature that the file does not know, and the error if no add-on does either.
    unknown: Vec<(Kind, Words)>,
}

impl MapFile {
    pub fn parse(file: &LevelFile) -> Result<Self> {
        let file = file.at_most_kib(LARGEST_FILE_KIB)?.lowercased();
        let document = Document::parse_over(&file, BUILT_IN)?;
        let top = document.top(KEYS)?;
        let scene = top.require("scene")?.read()?;
        let (land, roads) = read_land(&top)?;
        let kinds = Kinds::read(document.root(), Author::Map, Kinds::built_in())?;
        let mut unknown = Vec::new();
        let map = Map {
            scene,
            land,
            roads,
            waves: read_waves(top.require("waves")?, &kinds, &mut unknown)?,
            figures: top.require("figures")?.read()?,
            spells: top.require("spells")?.read()?,
            kinds,
        };
        check_speeds(&map, document.root())?;
        Ok(Self { map, unknown })
    }

    /// The map without any add-on's kinds. It can be drawn, but may not be playable.
    pub fn without_addons(&self) -> &Map {
        &self.map
    }

    /// Fails if a wave has a creature that neither the file nor an add-on knows.
    pub fn check(&self, addons: &Addons) -> Result<(), Words> {
        match self.unknown.is_empty() {
            true => Ok(()),
            false => self.map(addons).map(drop),
        }
    }

    /// The map, with the add-ons' kinds.
    pub fn map(&self, addons: &Addons) -> Result<Map, Words> {
        let mut map = self.map.clone();
        map.kinds.join(&addons.kinds);
        let mut unknown = self.unknown.iter();
        match unknown.find(|(kind, _)| !map.kinds.units.contains_key(kind)) {
            Some((_, error)) => Err(error.clone()),
            None => Ok(map),
        }
    }
}

/// The items of a list, whose length must be in `lengths`.
fn read_list(node: Node, lengths: RangeInclusive<usize>, cause: Words) -> level::Result<Vec<Node>> {
    let items = node.list()?;
    if !lengths.contains(&items.len()) {
        let cause = cause.with("count", items.len());
        let cause = cause.with("least", *lengths.start());
        return Err(node.must(cause.with("most", *lengths.end())));
    }
    Ok(items)
}

fn read_land(top: &Table) -> level::Result<(Land, Vec<Road>)> {
    let node = top.require("map")?;
    let rows: Vec<String> = node.read()?;
    let Ok(rows) = Vec::from_iter(rows.iter().map(String::as_str)).try_into() else {
        let cause = tr("mistake-rows").with("wanted", Land::ROWS);
        return Err(node.error(cause.with("count", rows.len())));
    };
    let roads = top.get("roads").map(read_roads).transpose()?;
    let laid = Land::read(rows).and_then(|mut land| {
        let roads = match roads {
            Some(roads) => land.lay(&roads).map(|()| roads)?,
            None => vec![land.trace_road()?],
        };
        Ok((land, roads))
    });
    laid.map_err(|error| node.item(error.row).error(error.cause))
}

fn read_roads(node: Node) -> level::Result<Vec<Road>> {
    let read_point = |node: Node| {
        let [column, row] = node.list()?[..] else {
            return Err(node.must(tr("must-have-items").with("count", 2)));
        };
        let column = column.real(1.0..=Land::COLUMNS as f32)?;
        let row = row.real(1.0..=Land::ROWS as f32)?;
        Ok((vec2(column, row) - 0.5) * Cell::SIDE)
    };
    let read_road = |node: Node| {
        let points = read_list(node, POINTS_OF_A_ROAD, tr("mistake-points"))?
            .into_iter()
            .map(read_point);
        let road = Road::through(&level::Result::<Vec<_>>::from_iter(points)?);
        match road.length() < Cell::SIDE {
            true => Err(node.error(tr("mistake-road-short"))),
            false => Ok(road),
        }
    };
    read_list(node, ROADS, tr("mistake-count"))?
        .into_iter()
        .map(read_road)
        .collect()
}

fn read_waves(
    node: Node,
    kinds: &Kinds,
    unknown: &mut Vec<(Kind, Words)>,
) -> level::Result<Vec<Wave>> {
    let known = Vec::from_iter(kinds.units.keys().map(Kind::name));
    let (nodes, mut waves) = (read_list(node, WAVES, tr("mistake-count"))?, Vec::new());
    for &node in &nodes {
        let mut counts = BTreeMap::new();
        for (typed, count) in node.table()?.entries {
            let error = || count.unknown(tr("mistake-no-such-kind"), &typed, &known);
            let kind = Kind::parse(&typed).ok_or_else(error)?;
            if !kinds.units.contains_key(&kind) {
                unknown.push((kind, error().into()));
            }
            counts.insert(kind, count.read()?);
        }
        let wave = Wave::from_iter(counts);
        let checked = wave.check(waves.len() + 1 == nodes.len());
        checked.map_err(|cause| node.error(cause))?;
        waves.push(wave);
    }
    Ok(waves)
}

/// Checks that each creature in the map's waves is faster than the minimum speed. Any other
/// creature is simply raised to that speed.
fn check_speeds(map: &Map, root: Node) -> level::Result<()> {
    let minimum = map.figures.minimum_speed.0;
    let is_too_slow =
        |kind: &Kind| (map.kinds.units.get(kind)).is_some_and(|it| it.speed.0 <= minimum);
    let Some(kind) = map.waves.iter().flat_map(Wave::kinds).find(is_too_slow) else {
        return Ok(());
    };
    let speed = root.child("units").child(kind.name()).child("speed");
    let culprit = match speed.is_in_file() {
        true => speed,
        false => root.child("figures").child("minimum_speed"),
    };
    let cause = tr("mistake-too-slow").with("kind", kind.name());
    Err(culprit.error(cause.with("minimum", minimum)))
}
