//! The scenery of a land, worked out once from its cells and then drawn for any moment.
//!
//! What never changes goes into two layers, which the host keeps for the whole level. What moves
//! or follows the seasons is small sprites between and over them.

mod bridges;
mod contour;
mod crops;
mod herds;
mod landmarks;
mod look;
mod map;
mod meadow;
mod mountains;
mod sample;
mod season;
mod shore;
mod sky;
mod town;
mod tunnels;
mod water;
mod woods;

use std::cell::RefCell;
use std::rc::Rc;

use igroteka_sdk::canvas::{Placed, Sprite};
use igroteka_sdk::prelude::*;
use map::Map;
pub use map::cell_rng;
pub use sample::draw_sample;
use season::Season;

use super::{Depths, to_screen};
use crate::rules::{Cell, Field, Junction, Piece, Rail, Railway, Track};

type Still = Box<dyn Fn(&mut Canvas)>;
type Living = Box<dyn Fn(&mut Canvas, Moment)>;

/// All that the changing parts of the scenery depend on.
#[derive(Clone, Copy)]
pub struct Moment<'a> {
    ticks: u64,
    season: Season,
    rails: Rails<'a>,
}

/// The track that the scenery makes way for.
#[derive(Clone, Copy)]
enum Rails<'a> {
    Laid(&'a Track),
    /// One straight line, through the cells with this `y`.
    Straight(i16),
}

/// The parts are listed from back to front. Each `f32` is the screen `y` at which a thing stands.
pub struct Scenery {
    area: Rect,
    /// The ground's colour in each season.
    colours: [Rgba; 4],
    flat: Vec<Still>,
    surface: Vec<Living>,
    /// Things that are low enough, or far enough from open ground, never to hide a train.
    relief: Vec<(f32, Still)>,
    standing: Vec<(f32, Living)>,
    sky: Vec<Living>,
}

impl<'a> Moment<'a> {
    pub fn new(railway: &'a Railway, ticks: u64) -> Self {
        Self {
            ticks,
            season: Season::of(railway),
            rails: Rails::Laid(railway.track()),
        }
    }

    fn has_track(self, cell: Cell) -> bool {
        match self.rails {
            Rails::Laid(track) => track.covers(cell),
            Rails::Straight(y) => cell.y == y,
        }
    }

    fn has_switch(self, cell: Cell) -> bool {
        match self.rails {
            Rails::Laid(track) => matches!(track.junction(cell), Some(Junction::Switch { .. })),
            Rails::Straight(_) => false,
        }
    }

    /// Climbs from 0 to 1 once in `period` ticks, with a head start from 0 to 1.
    fn cycle(self, period: u32, start: f32) -> f32 {
        (ease::cycle(self.ticks, period) + start).fract()
    }

    /// The same cycle, as a point that goes round a circle.
    fn turn(self, period: u32, start: f32) -> Vec2 {
        Vec2::from_angle(self.cycle(period, start) * std::f32::consts::TAU)
    }
}

impl Scenery {
    /// The scenery of a field. That of the last field is cached.
    pub fn of(field: &Field) -> Rc<Self> {
        thread_local! {
            static LAST: RefCell<Option<(Field, Rc<Scenery>)>> = const { RefCell::new(None) };
        }
        LAST.with_borrow_mut(|last| {
            last.take_if(|(known, _)| known != field);
            let fresh = || (field.clone(), Rc::new(Self::new(&Map::of(field))));
            Rc::clone(&last.get_or_insert_with(fresh).1)
        })
    }

    /// The scenery of just one part of the screen.
    pub fn within(field: &Field, area: Rect) -> Self {
        Self::new(&Map::of(field).cropped(area))
    }

    fn new(map: &Map) -> Self {
        let mut scenery = Self {
            area: map.area,
            colours: map.look.ground.map(Rgba::hex),
            flat: Vec::new(),
            surface: Vec::new(),
            relief: Vec::new(),
            standing: Vec::new(),
            sky: Vec::new(),
        };
        let mill = landmarks::windmill_site(map);
        meadow::add(map, &mut scenery);
        woods::add(map, mill, &mut scenery);
        town::add(map, &mut scenery);
        mountains::add(map, &mut scenery);
        water::add(map, &mut scenery);
        crops::add(map, mill, &mut scenery);
        bridges::add(map, &mut scenery);
        tunnels::add(map, &mut scenery);
        landmarks::add(map, mill, &mut scenery);
        herds::add(map, &mut scenery);
        sky::add(map, &mut scenery);
        scenery.relief.sort_by(|a, b| a.0.total_cmp(&b.0));
        scenery
    }

    fn add_flat(&mut self, draw: impl Fn(&mut Canvas) + 'static) {
        self.flat.push(Box::new(draw));
    }

    fn add_surface(&mut self, draw: impl Fn(&mut Canvas, Moment) + 'static) {
        self.surface.push(Box::new(draw));
    }

    fn add_relief(&mut self, foot: f32, draw: impl Fn(&mut Canvas) + 'static) {
        self.relief.push((foot, Box::new(draw)));
    }

    fn add_standing(&mut self, foot: f32, draw: impl Fn(&mut Canvas, Moment) + 'static) {
        self.standing.push((foot, Box::new(draw)));
    }

    fn add_sky(&mut self, draw: impl Fn(&mut Canvas, Moment) + 'static) {
        self.sky.push(Box::new(draw));
    }

    /// All that lies under the track.
    pub fn draw_ground(&self, moment: Moment, canvas: &mut Canvas) {
        // A plain rectangle needs no image, so its colour may change in every frame.
        (canvas.rect(self.area)).fill(moment.season.colour(self.colours));
        canvas.layer(self.area, |canvas| {
            self.flat.iter().for_each(|draw| draw(canvas));
        });
        self.surface.iter().for_each(|draw| draw(canvas, moment));
        canvas.layer(self.area, |canvas| {
            self.relief.iter().for_each(|(_, draw)| draw(canvas));
        });
    }

    /// Draws what stands on the ground, among the things in `depths`, and then what is in the air.
    pub fn draw_standing<'a>(
        &'a self,
        moment: Moment<'a>,
        mut depths: Depths<'a>,
        canvas: &mut Canvas,
    ) {
        for (foot, draw) in &self.standing {
            depths.add(*foot, move |canvas| draw(canvas, moment));
        }
        depths.draw(canvas);
        self.sky.iter().for_each(|draw| draw(canvas, moment));
    }
}

/// The middle of a cell, on the screen.
fn middle(cell: Cell) -> Vec2 {
    to_screen(cell.centre())
}

/// Draws a sprite only if something of it would be seen.
fn draw_faded(canvas: &mut Canvas, name: &str, at: Vec2, opacity: f32) {
    if opacity > 0.0 {
        canvas.sprite(name, at).opacity(opacity);
    }
}

/// Draws a sprite that was made for track from west to east, turned if the track runs the other way.
fn draw_along<'a>(canvas: &'a mut Canvas, name: &str, rail: Rail) -> Placed<'a, Sprite> {
    let is_turned = rail.piece == Piece::NorthSouth;
    canvas.sprite(name, middle(rail.cell)).mirrored(is_turned)
}

/// Outlines the cells that track can be laid in.
pub fn draw_grid(railway: &Railway, opacity: f32, canvas: &mut Canvas) {
    for cell in Field::cells().filter(|&cell| railway.check_ground(cell).is_ok()) {
        draw_faded(canvas, "land/grid", middle(cell), opacity);
    }
}
