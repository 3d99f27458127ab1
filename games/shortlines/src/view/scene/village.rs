//! A station's buildings, and the pegged-out ground of one that is yet to come.

use igroteka_sdk::prelude::*;
use igroteka_sdk::rand::seq::SliceRandom;

use super::{Animation, Depths, land, to_screen};
use crate::rules::{Bank, Era, Field, Railway, Site, Station};
use crate::view::style::{self, ENAMEL, SAND, SMALL, THEME};

/// The houses' offsets from the shed, as on the left bank. The last two are not always built on.
const PLOTS: [Vec2; 7] = [
    vec2(-62.0, 4.0),
    vec2(-104.0, -2.0),
    vec2(-136.0, -16.0),
    vec2(-82.0, -26.0),
    vec2(-48.0, -36.0),
    vec2(4.0, -34.0),
    vec2(-114.0, -36.0),
];
const FEWEST_HOUSES: usize = 5;
/// A village takes as many as it needs from the start of this list, so each has its era's landmark,
/// number 4: a windmill, a water tower, a fuel tank or a mast.
const HOUSE_KINDS: [u8; 7] = [4, 1, 2, 3, 6, 5, 1];
/// The middle of the village's ground.
const GREEN: Vec2 = vec2(-66.0, -14.0);
/// The middle of a future village's plot, which covers the four cells behind the shed.
const RESERVED_PLOT: Vec2 = vec2(-64.0, -20.0);
/// The corners of that plot, from its middle.
const STAKES: [Vec2; 4] = [
    vec2(-61.0, 0.0),
    vec2(0.0, -38.0),
    vec2(61.0, 0.0),
    vec2(0.0, 38.0),
];
/// A vehicle this many pixels above or below the shed's middle may still be partly inside.
const SHED_REACH: f32 = 20.0;

/// The screen point at an offset from the shed. The offset is mirrored for the right bank.
pub fn beside_shed(site: &Site, offset: Vec2) -> Vec2 {
    to_screen(site.shed.centre()) + offset * vec2((-site.bank.sign()).into(), 1.0)
}

fn future_sites(railway: &Railway) -> impl Iterator<Item = &Site> {
    let sites = railway.field().sites.iter().enumerate();
    sites.filter_map(|(index, site)| (!railway.is_open(index)).then_some(site))
}

pub fn draw_plots(railway: &Railway, canvas: &mut Canvas) {
    for station in railway.stations() {
        let at = beside_shed(railway.site(station), GREEN);
        canvas.sprite("patch", at).tint(SAND);
    }
    for site in future_sites(railway) {
        canvas.sprite("reserved-plot", beside_shed(site, RESERVED_PLOT));
    }
}

/// Every cell that a future stub could take is marked alike, so that its place stays unknown.
pub fn draw_kept_cells(railway: &Railway, opacity: f32, canvas: &mut Canvas) {
    for site in future_sites(railway) {
        for cell in Field::cells().filter(|&cell| cell == site.shed || site.keeps(cell)) {
            canvas
                .sprite("reserved-cell", to_screen(cell.centre()))
                .opacity(opacity);
        }
    }
}

pub fn draw_plot_names(railway: &Railway, canvas: &mut Canvas) {
    const NAME: Vec2 = vec2(GREEN.x, 34.0);
    const WIDTH: f32 = 140.0;
    for site in future_sites(railway) {
        let name = THEME.write(canvas, tr("future-station"), beside_shed(site, NAME), SMALL);
        (name.bold().colour(ENAMEL).outline(2.0, SAND)).fit(WIDTH);
    }
}

pub(super) fn add_buildings(railway: &Railway, animation: Animation, depths: &mut Depths) {
    const LIVESTOCK: [(&str, Vec2); 2] =
        [("sheep", vec2(-96.0, -16.0)), ("cow", vec2(-36.0, -14.0))];
    for station in railway.stations() {
        add_station(railway, station, animation.risen(station.colour), depths);
    }
    for site in future_sites(railway) {
        for stake in STAKES {
            depths.add_sprite("stake", beside_shed(site, RESERVED_PLOT + stake));
        }
        depths.add_sprite("signpost", beside_shed(site, GREEN));
        for (name, at) in LIVESTOCK {
            depths.add_sprite(name, beside_shed(site, at));
        }
    }
}

/// How the names of an era's sheds and houses begin.
fn sprite_prefixes(era: Era) -> (&'static str, &'static str) {
    match era {
        Era::Pioneer => ("shed-pioneer", "house-pioneer"),
        Era::Steam => ("shed", "house"),
        Era::Diesel => ("shed-diesel", "house-diesel"),
        Era::Electric => ("shed-electric", "house-electric"),
    }
}

fn add_station(railway: &Railway, station: &Station, risen: f32, depths: &mut Depths) {
    let (site, paint) = (railway.site(station), style::paint(station.colour));
    // The buildings spring up one after another, the shed first.
    let scale = |order: usize| ease::pop(2.0 * risen - order as f32 / PLOTS.len() as f32);
    let mut add = |foot: f32, walls: String, roof: Option<String>, at: Vec2, scale: f32| {
        depths.add(foot, move |canvas| {
            canvas.sprite(walls, at).scale(scale);
            if let Some(roof) = roof {
                canvas.sprite(roof, at).tint(paint).scale(scale);
            }
        });
    };

    let at = beside_shed(site, Vec2::ZERO);
    let (shed, house) = sprite_prefixes(railway.figures().era);
    let shed = match site.bank {
        Bank::Left => format!("{shed}-left"),
        Bank::Right => format!("{shed}-right"),
    };
    let (back, front) = (at.y - SHED_REACH, at.y + SHED_REACH);
    add(back, format!("{shed}-back"), None, at, scale(0));
    let roof = Some(format!("{shed}-roof"));
    add(front, format!("{shed}-front"), roof, at, scale(0));

    let (mut rng, mut kinds) = (land::cell_rng(railway.field(), site.shed), HOUSE_KINDS);
    let kinds = &mut kinds[..rng.random_range(FEWEST_HOUSES..=PLOTS.len())];
    kinds.shuffle(&mut rng);
    for (order, (plot, kind)) in PLOTS.into_iter().zip(kinds).enumerate() {
        let (at, roof) = (beside_shed(site, plot), format!("{house}-{kind}-roof"));
        add(
            at.y,
            format!("{house}-{kind}"),
            Some(roof),
            at,
            scale(order + 1),
        );
    }
}
