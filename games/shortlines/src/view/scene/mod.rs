//! The picture of a railway: what lies on the ground, and then what stands on it, by depth.

mod isometry;
mod land;
mod master;
mod rails;
mod rolling_stock;
mod solid;
mod village;

use igroteka_sdk::canvas::Depths;
use igroteka_sdk::prelude::*;
pub use isometry::{HALF_CELL, to_ground, to_screen};
use land::{Moment, Scenery};
pub use land::{draw_grid, draw_sample};
pub use master::{
    draw_deadline, draw_desks, draw_flag, draw_load, draw_master, flag_rect, master_rect,
};
pub use rails::{
    draw_band, draw_ghost_signal, draw_obstacle, draw_piece, draw_setting, draw_track, draw_way,
    lamp_point, name as piece_name, stop_point,
};
pub use rolling_stock::{Model, Pose, draw_vehicle, flashing};
pub use village::{draw_kept_cells, draw_plot_names};

use crate::rules::{Colour, Railway};

/// The scene's passing animation, which is no part of the rules' state.
#[derive(Clone, Copy, Default)]
pub struct Animation {
    /// A station that has just appeared, and how far it has risen, from 0 to 1.
    pub rising: Option<(Colour, f32)>,
}

impl Animation {
    fn risen(self, station: Colour) -> f32 {
        let rising = self.rising.filter(|&(colour, _)| colour == station);
        rising.map_or(1.0, |(_, risen)| risen)
    }
}

/// Draws a railway without any of the player's controls, as behind the menus.
pub fn draw_plain(railway: &Railway, canvas: &mut Canvas) {
    draw_land(railway, canvas);
    draw_track(railway, canvas);
    draw_standing(railway, Animation::default(), canvas);
}

pub fn draw_land(railway: &Railway, canvas: &mut Canvas) {
    let moment = Moment::new(railway, canvas.ticks());
    Scenery::of(railway.field()).draw_ground(moment, canvas);
    village::draw_plots(railway, canvas);
}

/// Draws everything that a highlight on the ground must not hide.
pub fn draw_standing(railway: &Railway, animation: Animation, canvas: &mut Canvas) {
    let moment = Moment::new(railway, canvas.ticks());
    rails::draw_fittings(railway, canvas);
    Scenery::of(railway.field()).draw_standing(moment, depths(railway, animation), canvas);
}

/// The railway's own buildings, posts and trains.
fn depths(railway: &Railway, animation: Animation) -> Depths<'_> {
    let mut depths = Depths::default();
    village::add_buildings(railway, animation, &mut depths);
    rails::add_posts(railway, &mut depths);
    for train in railway.trains() {
        rolling_stock::add_train(railway, train, &mut depths);
    }
    depths
}

/// A still picture of one part of a railway.
pub struct CloseUp {
    railway: Railway,
    scenery: Scenery,
    area: Rect,
}

impl CloseUp {
    pub fn new(railway: Railway, area: Rect) -> Self {
        let scenery = Scenery::within(railway.field(), area);
        Self {
            railway,
            scenery,
            area,
        }
    }

    pub fn draw(&self, at: Vec2, scale: f32, canvas: &mut Canvas) {
        let (railway, moment) = (&self.railway, Moment::new(&self.railway, 0));
        let draw = |canvas: &mut Canvas| {
            self.scenery.draw_ground(moment, canvas);
            village::draw_plots(railway, canvas);
            draw_track(railway, canvas);
            rails::draw_fittings(railway, canvas);
            (self.scenery).draw_standing(moment, depths(railway, Animation::default()), canvas);
        };
        canvas.group(at - self.area.centre(), 1.0, |canvas| {
            canvas.layer(self.area, draw).scale(scale);
        });
    }
}
