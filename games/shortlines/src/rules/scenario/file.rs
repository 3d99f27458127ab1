//! Reads the `[scenario]` table of a level's file. Each error names its line.

use std::collections::BTreeSet;

use igroteka_sdk::level::{Node, Result, Table, character};
use igroteka_sdk::tr;

use super::{Booking, Scenario, Start, map};
use crate::rules::field::STUB_CELLS;
use crate::rules::{
    Bank, Cell, Colour, Consist, Field, Gate, Ground, Kind, Land, Leg, MOST_WAGONS, Rail, SECOND,
    Side, Site, Station, Steps, Track, Train, TrainId,
};

const KEYS: &[&str] = &[
    "minutes", "brief", "pieces", "signals", "map", "stations", "track", "trains", "damage",
];
const LONGEST_BRIEF: usize = 400;
const MOST_TRAINS: usize = 200;
/// A station's bank, and the row of its shed.
const PLACES: [(&str, (Bank, i16)); 6] = [
    ("top-left", (Bank::Left, 3)),
    ("left", (Bank::Left, 13)),
    ("bottom-left", (Bank::Left, 23)),
    ("top-right", (Bank::Right, 3)),
    ("right", (Bank::Right, 13)),
    ("bottom-right", (Bank::Right, 23)),
];
/// Each heading, with the side by which a line with that heading enters a cell.
const HEADINGS: [(&str, Side); 4] = [
    ("up-right", Side::South),
    ("down-right", Side::West),
    ("down-left", Side::North),
    ("up-left", Side::East),
];
const KINDS: [(&str, Kind); 3] = [
    ("freight", Kind::Freight),
    ("passenger", Kind::Passenger),
    ("special", Kind::Special),
];

impl Scenario {
    pub(in crate::rules) fn read(node: Node, land: Land) -> Result<Self> {
        let table = node.table()?.only(KEYS)?;
        let limit = |key, most| table.get(key).map(|it| it.number(0..=most)).transpose();
        let wild = table.get("map").map(map::read).transpose()?;
        let mut scenario = Self {
            minutes: table.require("minutes")?.read()?,
            brief: table.get("brief").map(read_brief).transpose()?,
            field: Field {
                sites: Vec::new(),
                wild: wild.unwrap_or_default(),
                land,
            },
            track: Track::default(),
            most_pieces: None,
            most_signals: limit("signals", 100)?,
            openings: Vec::new(),
            bookings: Vec::new(),
            breaks: Vec::new(),
        };
        for station in table.require("stations")?.list()? {
            scenario.add_station(station)?;
        }
        let stub_pieces = scenario.track.rails().count();
        for line in table.list("track")? {
            scenario.add_line(line)?;
        }
        let laid = scenario.track.rails().count() - stub_pieces;
        scenario.most_pieces = limit("pieces", 1000)?.map(|spare| laid + spare);
        let trains = table.require("trains")?;
        if !(1..=MOST_TRAINS).contains(&trains.list()?.len()) {
            return Err(trains.error(tr("scenario-train-count").with("most", MOST_TRAINS)));
        }
        let mut taken = BTreeSet::new();
        for train in trains.list()? {
            let booking = scenario.read_train(train)?;
            if !scenario
                .rails_under(booking)
                .into_iter()
                .all(|it| taken.insert(it))
            {
                return Err(train.error(tr("scenario-trains-overlap")));
            }
            scenario.bookings.push(booking);
        }
        for damage in table.list("damage")? {
            scenario.add_damage(damage)?;
        }
        scenario.openings.sort_by_key(|&(time, _)| time);
        scenario.bookings.sort_by_key(|booking| booking.at);
        scenario.breaks.sort_by_key(|&(time, _)| time);
        Ok(scenario)
    }

    /// The table's `at`, in seconds from the start.
    fn time_in(&self, table: &Table) -> Result<Steps> {
        let seconds = table
            .get("at")
            .map(|it| it.number(0..=self.time() / SECOND - 1));
        Ok(seconds.transpose()?.unwrap_or(0) * SECOND)
    }

    /// The station that the value names, and when it appears.
    fn station(&self, node: Node) -> Result<&(Steps, Station)> {
        let colour = read_colour(node)?;
        let found = self.openings.iter().find(|it| it.1.colour == colour);
        found.ok_or_else(|| node.error(tr("scenario-no-station")))
    }

    fn add_station(&mut self, node: Node) -> Result<()> {
        let table = node.table()?.only(&["colour", "place", "stub", "at"])?;
        let colour = read_colour(table.require("colour")?)?;
        let (bank, row) = table.require("place")?.one_of(&PLACES)?;
        let mut site = Site {
            bank,
            shed: Cell::at(bank.sign() * Field::SHED_COLUMN, row),
            stub: Vec::new(),
        };
        if self.field.sites.iter().any(|other| other.shed == site.shed)
            || self.openings.iter().any(|it| it.1.colour == colour)
        {
            return Err(node.error(tr("scenario-station-twice")));
        }
        site.stub = match table.get("stub") {
            Some(moves) => read_moves(moves, site.mouth())?,
            None => Vec::from_iter(Leg::run(site.mouth(), "--").flatten()),
        };
        let mut cells = site.stub.iter().map(|leg| leg.cell());
        let is_open = |it| site.keeps(it) && self.field.ground(it) == Ground::Meadow;
        if !STUB_CELLS.contains(&site.stub.len()) || !cells.all(is_open) {
            return Err(node.error(tr("scenario-bad-stub")));
        }

        let time = self.time_in(&table)?;
        if time == 0 {
            site.stub
                .iter()
                .for_each(|leg| _ = self.track.lay(leg.rail));
        }
        let station = Station {
            colour,
            site: self.field.sites.len(),
            queue: Vec::new(),
        };
        self.openings.push((time, station));
        self.field.sites.push(site);
        Ok(())
    }

    /// A line may run over pieces that are there, and so make switches where it leaves them.
    fn add_line(&mut self, node: Node) -> Result<()> {
        let table = node.table()?.only(&["from", "heading", "moves"])?;
        let from = table.require("from")?;
        let start = match from.text() {
            Ok(_) => self.field.sites[self.station(from)?.1.site].end(),
            Err(_) => read_cell(from)?.gate(table.require("heading")?.one_of(&HEADINGS)?),
        };
        let moves = table.require("moves")?;
        for Leg { rail, .. } in read_moves(moves, start)? {
            let fits = match self.field.ground(rail.cell) {
                Ground::Bridge(piece) | Ground::Tunnel(piece) => piece == rail.piece,
                ground => ground == Ground::Meadow,
            };
            let is_laid = self.track.has(rail) || (fits && self.track.lay(rail).is_ok());
            if !is_laid {
                let cause = tr("scenario-no-room").with("column", i64::from(rail.cell.column()));
                return Err(moves.error(cause.with("row", i64::from(rail.cell.row()))));
            }
        }
        Ok(())
    }

    fn read_train(&self, node: Node) -> Result<Booking> {
        let keys = ["from", "to", "kind", "wagons", "at", "leaves", "stands"];
        let table = node.table()?.only(&keys)?;
        let at = self.time_in(&table)?;
        let (from_opens, from) = self.station(table.require("from")?)?;
        let (to_opens, to) = self.station(table.require("to")?)?;
        if from.colour == to.colour || at < *from_opens.max(to_opens) {
            return Err(node.error(tr("scenario-bad-journey")));
        }
        let kind = table.get("kind").map(|it| it.one_of(&KINDS)).transpose()?;
        let kind = kind.unwrap_or(Kind::Freight);
        let leaves = table.get("leaves").map(Node::flag).transpose()?;
        let start = match table.get("stands") {
            Some(cells) if at > 0 || leaves.is_some() => {
                return Err(cells.error(tr("scenario-stands-later")));
            }
            Some(cells) => {
                let mouth = self.field.sites[from.site].mouth();
                Start::Stands(cells.number(1..=self.track.way_from(mouth).len())?)
            }
            None if leaves == Some(true) || kind == Kind::Special => Start::Leaves,
            None => Start::Ready,
        };
        Ok(Booking {
            at,
            from: from.colour,
            to: to.colour,
            kind,
            wagons: table.require("wagons")?.number(1..=MOST_WAGONS)?,
            start,
        })
    }

    /// The rails that a booked train covers at the start: none unless it is `Start::Stands`.
    fn rails_under(&self, booking: Booking) -> Vec<Rail> {
        let from = self.openings.iter().find(|it| it.1.colour == booking.from);
        let (Start::Stands(cells), Some((_, from))) = (booking.start, from) else {
            return Vec::new();
        };
        let way = self.track.way_from(self.field.sites[from.site].mouth());
        let consist = Consist::new(TrainId(0), booking.kind, booking.wagons, None);
        let train = Train::standing(consist, &way[..cells]);
        train.path().iter().map(|leg| leg.rail).collect()
    }

    fn add_damage(&mut self, node: Node) -> Result<()> {
        let table = node.table()?.only(&["cell", "at"])?;
        let cell = read_cell(table.require("cell")?)?;
        let pieces = Vec::from_iter(self.track.pieces(cell));
        let (&[piece], Ground::Meadow) = (&pieces[..], self.field.ground(cell)) else {
            return Err(node.error(tr("scenario-bad-damage")));
        };
        let time = self.time_in(&table)?;
        self.breaks.push((time, Rail { cell, piece }));
        Ok(())
    }
}

fn read_brief(node: Node) -> Result<String> {
    let words = node
        .text()?
        .split(|it: char| it.is_whitespace() || it.is_control());
    let brief = Vec::from_iter(words.filter(|word| !word.is_empty())).join(" ");
    match brief.chars().count() {
        ..=LONGEST_BRIEF => Ok(brief),
        _ => Err(node.error(tr("scenario-long-brief").with("most", LONGEST_BRIEF))),
    }
}

fn read_colour(node: Node) -> Result<Colour> {
    node.one_of(&Colour::ALL.map(|colour| (colour.name(), colour)))
}

/// Reads `[column, row]`.
fn read_cell(node: Node) -> Result<Cell> {
    const LAST: i16 = Field::SHED_COLUMN - 1;
    if let [column, row] = node.list()?[..] {
        let (column, row) = (
            column.number(-LAST..=LAST)?,
            row.number(0..=Field::LAST_ROW)?,
        );
        if (column + row) % 2 == 0 {
            return Ok(Cell::at(column, row));
        }
    }
    Err(node.must(tr("scenario-bad-cell")))
}

fn read_moves(node: Node, from: Gate) -> Result<Vec<Leg>> {
    let legs = Leg::run(from, node.text()?).collect::<Result<_, char>>();
    legs.map_err(|sign| node.error(tr("scenario-bad-move").with("sign", character(sign))))
}
