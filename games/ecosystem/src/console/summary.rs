//! Each turn's count of every kind, and its other measures, in any of the formats.

use std::fmt::Display;
use std::io::{self, Write};

use igroteka_sdk::console::{Console, printable};
use igroteka_sdk::prelude::Json;
use igroteka_sdk::tr;

use super::options::{Format, Options};
use super::parameter::shown;
use super::study::Study;
use super::{csv, jsonl, text, text_map};
use crate::rules::{Measure, World};
use crate::wording;

const NARROWEST_COLUMN: usize = 6;

/// Writes a summary's rows. It needs no translations after the heading, so any thread can write a
/// row.
pub struct Summary<'a> {
    options: &'a Options,
    format: Format,
    measures: Vec<Measure>,
    /// The widths of the columns: the seed, the turn, the varied keys and the measures.
    widths: Vec<usize>,
}

impl<'a> Summary<'a> {
    /// Writes what comes before the rows.
    pub fn begin(console: &Console, study: &Study<'a>, out: &mut impl Write) -> io::Result<Self> {
        let (options, book) = (study.options, &study.first().book);
        let (format, measures) = (options.format(), Vec::from_iter(Measure::all(book)));
        let mut headings = match format {
            Format::Text => [tr("column-seed"), tr("column-turn")].map(|it| console.say(&it)),
            Format::Csv | Format::Jsonl => ["seed", "turn"].map(str::to_owned),
        }
        .to_vec();
        headings.extend(options.vary.iter().map(|parameter| parameter.key.clone()));
        headings.extend(measures.iter().map(|&measure| match format {
            Format::Text => console.say(&wording::measure(book, measure)),
            Format::Csv | Format::Jsonl => measure.column(book),
        }));

        let width = |text: &String| text.chars().count();
        let of_values = options.vary.iter().map(|it| {
            let values = it.values.iter().map(|value| width(&shown(value)));
            values.max().unwrap_or(0)
        });
        let contents = [study.seeds.end().to_string().len(), NARROWEST_COLUMN].into_iter();
        let contents = contents
            .chain(of_values)
            .chain(std::iter::repeat(NARROWEST_COLUMN));
        let widths = headings
            .iter()
            .zip(contents)
            .map(|(it, content)| width(it).max(content));
        let summary = Self {
            widths: widths.collect(),
            options,
            format,
            measures,
        };
        if format == Format::Text {
            text::write_heading(console, study, out)?;
        }
        if format != Format::Jsonl {
            for (column, heading) in headings.iter().enumerate() {
                summary.write_cell(column, heading, out)?;
            }
            writeln!(out)?;
        }
        Ok(summary)
    }

    /// `values` are those of the varied keys.
    pub fn write_row(
        &self,
        world: &World,
        values: &[&Json],
        out: &mut impl Write,
    ) -> io::Result<()> {
        if self.format == Format::Jsonl {
            let keys = self.options.vary.iter().map(|it| it.key.as_str());
            let parameters = Vec::from_iter(keys.zip(values.iter().copied()));
            return jsonl::write_summary(world, &parameters, self.options.map, out);
        }
        self.write_cell(0, world.seed, out)?;
        self.write_cell(1, world.turn, out)?;
        for (column, value) in (2..).zip(values) {
            let value = printable(&shown(value));
            match self.format {
                Format::Csv => self.write_cell(column, csv::text_field(&value), out),
                _ => self.write_cell(column, value, out),
            }?;
        }
        for (column, &measure) in (2 + values.len()..).zip(&self.measures) {
            match (measure, measure.of(world)) {
                (Measure::Mean(..), Some(mean)) => self.write_cell(column, mean, out),
                (_, Some(count)) => self.write_cell(column, count as u64, out),
                (_, None) if self.format == Format::Csv => self.write_cell(column, "", out),
                (_, None) => self.write_cell(column, "–", out),
            }?;
        }
        writeln!(out)?;
        if self.options.map {
            writeln!(out, "{}\n", text_map::rows(world).join("\n"))?;
        }
        Ok(())
    }

    fn write_cell(
        &self,
        column: usize,
        value: impl Display,
        out: &mut impl Write,
    ) -> io::Result<()> {
        let width = self.widths[column];
        match (self.format, column) {
            (Format::Csv, 0) => write!(out, "{value}"),
            (Format::Csv, _) => write!(out, ",{value}"),
            (_, 0) => write!(out, "{value:>width$}"),
            (_, _) => write!(out, "  {value:>width$}"),
        }
    }
}
