//! Each turn's count of every kind, in any of the formats.

use std::io::{self, Write};

use igroteka_sdk::console::Console;
use igroteka_sdk::tr;

use super::call::Format;
use super::simulation::Simulation;
use super::{field, jsonl, text};
use crate::rules::World;
use crate::wording;

const NARROWEST_COLUMN: usize = 6;

/// It holds its own words, so that any thread can write a row.
pub struct Summary {
    format: Format,
    map: bool,
    /// Each column's heading and width: the seed, the turn, and then the kinds.
    columns: Vec<(String, usize)>,
}

impl Summary {
    /// Writes what comes before the rows.
    pub fn begin(
        console: &Console,
        simulation: &Simulation,
        out: &mut impl Write,
    ) -> io::Result<Self> {
        let summary = Self::new(console, simulation);
        if summary.format == Format::Text {
            text::write_heading(console, simulation, out)?;
        }
        if summary.format != Format::Jsonl {
            summary.write_line(summary.columns.iter().map(|(heading, _)| heading), out)?;
        }
        Ok(summary)
    }

    fn new(console: &Console, simulation: &Simulation) -> Self {
        let (call, book) = (simulation.call, &simulation.blueprint.book);
        let headings = if call.format == Format::Text {
            let kinds = book.ids().map(|kind| wording::kind(book, kind));
            let all = [tr("column-seed"), tr("column-turn")]
                .into_iter()
                .chain(kinds);
            Vec::from_iter(all.map(|words| console.say(&words)))
        } else {
            let kinds = book.kinds.iter().map(|species| species.name.as_str());
            Vec::from_iter(["seed", "turn"].into_iter().chain(kinds).map(str::to_owned))
        };
        let last_seed = call
            .seeds
            .as_ref()
            .map_or(simulation.seed, |seeds| *seeds.end());
        let seed_digits = last_seed.to_string().len();
        let columns = headings.into_iter().enumerate().map(|(column, heading)| {
            let content = if column == 0 {
                seed_digits
            } else {
                NARROWEST_COLUMN
            };
            let width = heading.chars().count().max(content);
            (heading, width)
        });
        Self {
            format: call.format,
            map: call.map,
            columns: columns.collect(),
        }
    }

    pub fn write_row(&self, world: &World, out: &mut impl Write) -> io::Result<()> {
        if self.format == Format::Jsonl {
            return jsonl::write_summary(world, self.map, out);
        }
        let counts = world.objects.census().iter().map(|&count| count as u64);
        self.write_line([world.seed, world.turn].into_iter().chain(counts), out)?;
        if self.map {
            writeln!(out, "{}\n", field::rows(world).join("\n"))?;
        }
        Ok(())
    }

    fn write_line(
        &self,
        values: impl Iterator<Item = impl std::fmt::Display>,
        out: &mut impl Write,
    ) -> io::Result<()> {
        for (column, (value, &(_, width))) in values.zip(&self.columns).enumerate() {
            match (self.format, column) {
                (Format::Csv, 0) => write!(out, "{value}"),
                (Format::Csv, _) => write!(out, ",{value}"),
                (_, 0) => write!(out, "{value:>width$}"),
                (_, _) => write!(out, "  {value:>width$}"),
            }?;
        }
        writeln!(out)
    }
}
