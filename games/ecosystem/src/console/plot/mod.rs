//! `--plot`: a picture of a study, with a panel for each measure that changes in it.

mod panels;
mod results;
mod svg;

use igroteka_sdk::console::Console;
use igroteka_sdk::prelude::*;
use panels::{Content, LINES, Panel, WARNING};
pub use results::{Results, TimeSeries};

use super::study::Study;
use super::text;
use crate::graph::{FADED_INK, INK, extent};
use crate::rules::Measure;
use crate::wording;

const MOST_PANELS: usize = 9;
const WIDTH: f32 = 1200.0;
const MARGIN: f32 = 24.0;
const TITLE_Y: f32 = 34.0;
const NOTE_Y: f32 = 62.0;
/// From the note to each warning under it, and to the legend.
const LINE_PITCH: f32 = 28.0;
const PANEL_HEIGHT: f32 = 320.0;
const SWATCH: Vec2 = vec2(22.0, 5.0);
/// Pixels to the canvas's unit in a PNG.
const SCALE: f32 = 1.5;

/// The file's content. `ending` is `svg` or `png`.
pub fn render(
    console: &Console,
    study: &Study,
    results: &Results,
    ending: &str,
) -> Result<Vec<u8>, Words> {
    let panels = panels_of(study, results);
    let has_legend = results.is_over_time && !study.options.vary.is_empty();
    let warnings = warnings(results);
    let line_y = |line: usize| NOTE_Y + LINE_PITCH * line as f32;
    let last_line = warnings.len() + usize::from(has_legend);
    let top = line_y(last_line) + MARGIN;
    let columns = match panels.len() {
        0 | 1 => 1,
        2 | 4 => 2,
        _ => 3,
    };
    let size = vec2(
        WIDTH,
        top + PANEL_HEIGHT * panels.len().div_ceil(columns) as f32,
    );

    let mut canvas = Canvas::default();
    canvas
        .rect(Rect::new(0.0, 0.0, size.x, size.y))
        .fill(Rgba::WHITE);
    let title = canvas.text(text::heading(study), vec2(MARGIN, TITLE_Y));
    title.size(22.0).bold().colour(INK).align(Align::Left);
    let note = canvas.text(note(study, results), vec2(MARGIN, NOTE_Y));
    note.size(15.0).colour(FADED_INK).align(Align::Left);
    for (line, warning) in (1..).zip(warnings) {
        let warning = canvas.text(warning, vec2(MARGIN, line_y(line))).size(15.0);
        warning
            .colour(WARNING)
            .align(Align::Left)
            .fit(WIDTH - 2.0 * MARGIN);
    }
    if has_legend {
        draw_legend(study, line_y(last_line), &mut canvas);
    }
    let first = Rect::new(
        MARGIN,
        top,
        (WIDTH - 2.0 * MARGIN) / columns as f32,
        PANEL_HEIGHT,
    );
    for (place, panel) in panels.iter().enumerate() {
        panel.draw(study, results, first.cell(place, columns, 0.0), &mut canvas);
    }
    match ending {
        "svg" => Ok(svg::of(&canvas.finish(), size, |words| console.say(words)).into()),
        _ => (console.png(&canvas.finish(), size, SCALE)).ok_or_else(|| tr("plot-no-png")),
    }
}

fn note(study: &Study, results: &Results) -> Words {
    let note = match study.options.vary.len() {
        _ if results.is_over_time => tr("plot-over-time"),
        1 => tr("plot-by-key"),
        _ => tr("plot-heat"),
    };
    let settings = study
        .options
        .set
        .iter()
        .map(|it| it.set_to(&it.values[0], "--set").typed);
    let shard = study
        .options
        .shard
        .map(|it| format!("--shard {}/{}", it.number, it.of));
    note.with("options", Vec::from_iter(settings.chain(shard)).join(" "))
}

/// What became of the runs that did not get to the end, and how the panels show that.
fn warnings(results: &Results) -> Vec<Words> {
    let outcomes = || results.outcomes.iter();
    let runs: u64 = outcomes().map(|it| it.runs).sum();
    let full: u64 = outcomes().map(|it| it.full).sum();
    let early: u64 = outcomes().map(|it| results.ended_early(it)).sum();
    let ended = match results.is_over_time {
        true => (early > 0).then(|| tr("plot-ended-early").with("early", early)),
        false => (full > 0).then(|| tr("plot-full")),
    };
    let ended = ended.map(|it| it.with("full", full).with("runs", runs));
    let unstarted =
        (results.unstarted > 0).then(|| tr("plot-unstarted").with("count", results.unstarted));
    ended.into_iter().chain(unstarted).collect()
}

/// The panels, most informative first: how long the runs lasted, the traits, the tallies, then the
/// animals.
fn panels_of(study: &Study, results: &Results) -> Vec<Panel> {
    let book = &study.first().book;
    let measures = Vec::from_iter(Measure::all(book));
    let mut ranked = Vec::from_iter(measures.iter().copied().enumerate());
    ranked.sort_by_key(|&(_, measure)| match measure {
        Measure::Mean(..) => 0,
        Measure::Tally(_) => 1,
        Measure::Count(kind) if book.kind(kind).is_animal() => 2,
        Measure::Count(_) => 3,
    });
    let lasted = (study.watched.filter(|_| !results.is_over_time)).map(|kind| Panel {
        content: Content::Column(measures.len()),
        title: tr("plot-lasted").with("kind", wording::kind(book, kind)),
        colour: INK,
        is_count: true,
    });
    let others = ranked.into_iter().map(|(column, measure)| Panel {
        content: Content::Column(column),
        title: wording::measure(book, measure),
        colour: measure.colour(book),
        is_count: !matches!(measure, Measure::Mean(..)),
    });
    let mut panels = Vec::from_iter(lasted.into_iter().chain(others));
    let ends = |panel: &Panel| {
        extent(
            panel
                .statistics(results)
                .into_iter()
                .flat_map(|it| it.band()),
        )
    };
    let changes = |panel: &Panel| ends(panel)[0] < ends(panel)[1];
    match panels.iter().any(changes) {
        true => panels.retain(changes),
        false => panels.retain(|panel| ends(panel)[1] > 0.0),
    }
    if results.is_over_time
        && results
            .outcomes
            .iter()
            .any(|it| results.ended_early(it) > 0)
    {
        let going = Panel {
            content: Content::RunsGoing,
            title: tr("plot-runs-going"),
            colour: INK,
            is_count: true,
        };
        panels.insert(0, going);
    }
    panels.truncate(MOST_PANELS);
    panels
}

fn draw_legend(study: &Study, y: f32, canvas: &mut Canvas) {
    let first = Rect::new(MARGIN, y - MARGIN / 2.0, 0.0, MARGIN);
    let width = (WIDTH - 2.0 * MARGIN) / study.combinations().len().max(4) as f32;
    for (place, combination) in study.combinations().iter().enumerate() {
        let room = Rect { width, ..first }.beside(place, 0.0);
        let swatch = Rect::around(room.at_left(SWATCH.x / 2.0), SWATCH);
        canvas.rect(swatch).fill(LINES[combination.places[0]]);
        let label = match place {
            0 => study.describe(combination),
            _ => super::parameter::shown(combination.values[0]),
        };
        let label = canvas.text(label, room.at_left(SWATCH.x + 8.0)).size(15.0);
        label
            .colour(INK)
            .align(Align::Left)
            .fit(width - SWATCH.x - 16.0);
    }
}
