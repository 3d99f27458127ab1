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
    let has_track = |cell| railway.track().covers(cell);
    let moment = Moment::new(railway, canvas.ticks(), &has_track);
    Scenery::of(railway.field()).draw_ground(moment, canvas);
    village::draw_plots(railway, canvas);
}

/// Draws everything that a highlight on the ground must not hide.
pub fn draw_standing(railway: &Railway, animation: Animation, canvas: &mut Canvas) {
    let (scenery, has_track) = (Scenery::of(railway.field()), |it| {
        railway.track().covers(it)
    });
    let moment = Moment::new(railway, canvas.ticks(), &has_track);
    rails::draw_fittings(railway, canvas);
    let mut depths = Depths::default();
    village::add_buildings(railway, animation, &mut depths);
    rails::add_posts(railway, &mut depths);
    for train in railway.trains() {
        rolling_stock::add_train(railway, train, &mut depths);
    }
    scenery.draw_standing(moment, depths, canvas);
}
