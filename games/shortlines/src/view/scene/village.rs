//! A station's buildings, and the pegged-out ground of one that is yet to come.

use igroteka_sdk::prelude::*;
use igroteka_sdk::rand::seq::SliceRandom;

use super::{Depths, Mood, land, rails, to_screen};
use crate::rules::{Bank, Railway, Site, Station};
use crate::view::style::{self, ENAMEL, SAND, SMALL, THEME};

/// From the shed, for the left bank. The last two are not always built on.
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
const HOUSE_KINDS: [u8; 7] = [1, 1, 2, 3, 4, 5, 6];
/// The middle of the village's ground.
const GREEN: Vec2 = vec2(-66.0, -14.0);
const PEGS: [Vec2; 4] = [
    vec2(-136.0, -14.0),
    vec2(-66.0, -56.0),
    vec2(4.0, -14.0),
    vec2(-66.0, 28.0),
];
/// What is this near the door, down the screen, may still be partly in the shed.
const SHED_REACH: f32 = 20.0;

/// A point that is given from the shed, as it would be on the left bank.
pub fn beside_shed(site: &Site, offset: Vec2) -> Vec2 {
    to_screen(site.shed.centre()) + offset * vec2((-site.bank.sign()).into(), 1.0)
}

pub fn draw_plots(railway: &Railway, canvas: &mut Canvas) {
    const GHOST: f32 = 0.45;
    for (index, site) in railway.field().sites.iter().enumerate() {
        if railway.is_open(index) {
            canvas.sprite("patch", beside_shed(site, GREEN)).tint(SAND);
            continue;
        }
        let plot = canvas.polygon(PEGS.map(|peg| beside_shed(site, peg)));
        plot.fill(SAND.faded(GHOST)).outline(1.5, style::CREAM);
        for leg in &site.stub {
            let cell = canvas.sprite("cell", to_screen(leg.cell().centre()));
            cell.tint(SAND).opacity(GHOST);
            rails::draw_band(canvas, leg.rail, style::CREAM, GHOST);
        }
    }
}

pub fn draw_plot_names(railway: &Railway, canvas: &mut Canvas) {
    const NAME: Vec2 = vec2(GREEN.x, 39.0);
    const WIDTH: f32 = 140.0;
    let sites = railway.field().sites.iter().enumerate();
    for (_, site) in sites.filter(|&(index, _)| !railway.is_open(index)) {
        let name = THEME.write(canvas, tr("future-station"), beside_shed(site, NAME), SMALL);
        (name.bold().colour(ENAMEL).outline(2.0, SAND)).fit(WIDTH);
    }
}

pub(super) fn add_buildings(railway: &Railway, mood: Mood, depths: &mut Depths) {
    const SHEEP: [Vec2; 2] = [vec2(-98.0, -8.0), vec2(-40.0, -6.0)];
    for station in railway.stations() {
        add_station(railway, station, mood.risen(station.colour), depths);
    }
    let sites = railway.field().sites.iter().enumerate();
    for (_, site) in sites.filter(|&(index, _)| !railway.is_open(index)) {
        for peg in PEGS {
            depths.add_sprite("stake", beside_shed(site, peg));
        }
        depths.add_sprite("stake", to_screen(site.end().point()));
        depths.add_sprite("signpost", beside_shed(site, GREEN));
        for (name, at) in ["sheep", "cow"].into_iter().zip(SHEEP) {
            depths.add_sprite(name, beside_shed(site, at));
        }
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
    let shed = match site.bank {
        Bank::Left => "shed-left",
        Bank::Right => "shed-right",
    };
    let (back, front) = (at.y - SHED_REACH, at.y + SHED_REACH);
    add(back, format!("{shed}-back"), None, at, scale(0));
    let roof = Some(format!("{shed}-roof"));
    add(front, format!("{shed}-front"), roof, at, scale(0));

    let (mut dice, mut kinds) = (land::dice(railway.field(), site.shed), HOUSE_KINDS);
    kinds.shuffle(&mut dice);
    let plots = &PLOTS[..dice.random_range(FEWEST_HOUSES..=PLOTS.len())];
    for (order, (&plot, kind)) in plots.iter().zip(kinds).enumerate() {
        let (at, roof) = (beside_shed(site, plot), format!("house-{kind}-roof"));
        add(
            at.y,
            format!("house-{kind}"),
            Some(roof),
            at,
            scale(order + 1),
        );
    }
}
