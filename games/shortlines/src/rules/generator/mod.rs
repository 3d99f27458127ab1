//! Generates a field: the stations' sites, and each land's obstacles and ways through them.

mod terrain;
mod woods;

use std::collections::BTreeMap;

use igroteka_sdk::prelude::*;
use terrain::{Centreline, Terrain, Way};

use super::field::STUB_CELLS;
use super::{Bank, Cell, Field, Ground, Land, Leg, Site};

/// The two possible rows for each of a bank's three sheds.
const SHED_ROWS: [[i16; 2]; 3] = [[3, 5], [13, 15], [23, 25]];

pub fn generate(land: Land, rng: &mut Rng) -> Field {
    loop {
        let sites = (0..2 * SHED_ROWS.len()).map(|index| site(index, rng));
        let mut field = Field {
            sites: sites.collect(),
            wild: BTreeMap::new(),
            land,
        };
        if shape(&mut field, rng).is_some() {
            return field;
        }
    }
}

fn site(index: usize, rng: &mut Rng) -> Site {
    let bank = [Bank::Left, Bank::Right][index / SHED_ROWS.len()];
    let row = SHED_ROWS[index % SHED_ROWS.len()][rng.random_range(0..2)];
    let mut site = Site {
        bank,
        shed: Cell::at(bank.sign() * Field::SHED_COLUMN, row),
        stub: Vec::new(),
    };
    for _ in 0..rng.random_range(STUB_CELLS) {
        let leads_inland = |leg: &Leg| {
            let next = leg.onward().cell;
            next.column().abs() < leg.cell().column().abs() && next.row() < Field::LAST_ROW
        };
        let ways = Vec::from_iter(site.end().legs().filter(leads_inland));
        site.stub.extend(ways.choose(rng));
    }
    site
}

/// Fills an empty field with obstacles. `None` if the random result must be discarded: all the
/// stations must be joinable, even with any one bridge, tunnel or street closed.
fn shape(field: &mut Field, rng: &mut Rng) -> Option<()> {
    let land = field.land;
    let mut terrain = Terrain::new(field, rng);
    match land {
        Land::Meadow | Land::Harvest => {}
        Land::River | Land::City => river(&mut terrain)?,
        Land::Pass => pass(&mut terrain)?,
        Land::Lakes => lakes(&mut terrain)?,
        Land::Canyon => canyon(&mut terrain)?,
        Land::Market => market(&mut terrain)?,
        Land::Coast => coast(&mut terrain)?,
        Land::Winter => winter(&mut terrain)?,
    }
    woods::plant(&mut terrain, land)?;
    match land {
        Land::Harvest => terrain.blocks(Ground::Crops, [3, 4], 0.9),
        Land::City => terrain.blocks(Ground::Houses, [2, 2], 0.95),
        _ => {}
    }
    terrain.is_passable().then_some(())
}

/// A winding river with three bridges.
fn river(terrain: &mut Terrain) -> Option<()> {
    let centreline = Centreline::winding(0.0, 3.0, terrain.rng);
    terrain.band(Ground::Water, centreline, 1.5);
    [3..=7, 12..=16, 21..=25]
        .into_iter()
        .try_for_each(|rows| terrain.cross(Way::Bridge, rows, centreline))
}

/// A range of mountains, with a pass towards one end and a tunnel towards the other.
fn pass(terrain: &mut Terrain) -> Option<()> {
    let centreline = Centreline::winding(0.0, 1.5, terrain.rng);
    terrain.band(Ground::Rock, centreline, 3.2);
    let (pass, tunnel) = match terrain.rng.random() {
        true => (6, 18..=21),
        false => (20, 8..=11),
    };
    terrain.clear_rows(pass..=pass + 3);
    terrain.cross(Way::Tunnel, tunnel, centreline)
}

/// Three lakes, with necks of land between them and a causeway over the middle one.
fn lakes(terrain: &mut Terrain) -> Option<()> {
    let mut lake = |row: f32, radii: Vec2| {
        let column = terrain.rng.random_range(-2.0..2.0);
        terrain.oval(Ground::Water, vec2(column, row), radii);
        column
    };
    lake(-0.5, vec2(6.0, 5.0));
    lake(28.5, vec2(6.0, 5.0));
    let middle = lake(14.0, vec2(3.6, 6.0));
    terrain.cross(Way::Bridge, 13..=15, Centreline::straight(middle))
}

/// A river between cliffs, with only two bridges.
fn canyon(terrain: &mut Terrain) -> Option<()> {
    const MESAS: usize = 5;
    let centreline = Centreline::winding(0.0, 3.5, terrain.rng);
    terrain.band(Ground::Water, centreline, 1.8);
    terrain.cross(Way::Bridge, 7..=11, centreline)?;
    terrain.cross(Way::Bridge, 17..=21, centreline)?;
    for _ in 0..MESAS {
        let side = [-1.0, 1.0][terrain.rng.random_range(..2_usize)];
        let row = terrain.rng.random_range(1.0..27.0);
        terrain.oval(Ground::Rock, vec2(side * 7.5, row), vec2(1.7, 2.2));
    }
    Some(())
}

/// A town from the top of the field to the bottom, with two streets and a market square.
fn market(terrain: &mut Terrain) -> Option<()> {
    let centreline = Centreline::winding(0.0, 1.2, terrain.rng);
    terrain.band(Ground::Houses, centreline, 3.2);
    terrain.cross(Way::Street, 3..=5, centreline)?;
    terrain.cross(Way::Street, 23..=25, centreline)?;
    let square = terrain.rng.random_range(12..=13);
    terrain.clear_rows(square..=square + 3);
    Some(())
}

/// A bay under a long viaduct, and the river that runs into it, with two bridges.
fn coast(terrain: &mut Terrain) -> Option<()> {
    let centreline = Centreline::winding(0.0, 2.0, terrain.rng);
    terrain.band(Ground::Water, centreline, 1.3);
    terrain.oval(Ground::Water, vec2(0.0, 31.0), vec2(10.5, 9.0));
    terrain.oval(
        Ground::Water,
        vec2(centreline.column(20), 24.0),
        vec2(4.2, 12.0),
    );
    terrain.cross(Way::Bridge, 2..=4, centreline)?;
    terrain.cross(Way::Bridge, 8..=10, centreline)?;
    terrain.cross(Way::Bridge, 16..=18, centreline)
}

/// A ridge on one side and a frozen river on the other, so that every line crosses both.
fn winter(terrain: &mut Terrain) -> Option<()> {
    let side = [-1.0, 1.0][terrain.rng.random_range(..2_usize)];
    let ridge = Centreline::winding(side * 4.5, 1.0, terrain.rng);
    let river = Centreline::winding(-side * 4.5, 1.5, terrain.rng);
    terrain.band(Ground::Rock, ridge, 1.9);
    terrain.band(Ground::Water, river, 1.1);
    for rows in [4..=7, 13..=15, 21..=24] {
        terrain.cross(Way::Tunnel, rows.clone(), ridge)?;
        terrain.cross(Way::Bridge, rows, river)?;
    }
    Some(())
}
