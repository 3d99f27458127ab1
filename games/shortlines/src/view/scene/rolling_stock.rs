//! Locomotives and wagons: which model each is, and its picture at any heading.

use std::collections::BTreeMap;
use std::f32::consts::TAU;
use std::sync::LazyLock;

use igroteka_sdk::LevelFile;
use igroteka_sdk::prelude::*;

use super::isometry::project;
use super::solid::Solid;
use super::{Depths, to_screen};
use crate::rules::{Cell, Consist, Era, Ground, Kind, Railway, Train, Vehicle};
use crate::view::style::{self, INK};

/// The host keeps a picture for each of this many headings.
const HEADINGS: f32 = 64.0;
const FRAME: Rect = Rect::new(-22.0, -34.0, 46.0, 48.0);
/// A vehicle further than this into a shed, in cells, would show through its back wall.
const SHED_DEPTH: f32 = 0.8;
const FLASH: Rgba = Rgba::hex(0xfff9c4);
const FLASH_TICKS: u32 = 30;

static CATALOGUE: LazyLock<Catalogue> = LazyLock::new(|| {
    let file = LevelFile::new(
        "rolling-stock.toml",
        include_str!("../../../../../assets/shortlines/rolling-stock.toml"),
    );
    file.parse().expect("the models that are compiled in parse")
});

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Model {
    FreightEngine,
    ExpressEngine,
    Boxcar,
    Hopper,
    Tank,
    Coach,
    Flatcar,
    Crane,
}

#[derive(Deserialize)]
struct Catalogue {
    /// The models that look the same in every era.
    shared: BTreeMap<Model, Parts>,
    #[serde(flatten)]
    eras: BTreeMap<Era, BTreeMap<Model, Parts>>,
}

#[derive(Deserialize)]
struct Parts {
    base: Vec<Solid>,
    stacks: Vec<Vec<Solid>>,
}

#[derive(Clone, Copy)]
pub struct Pose {
    /// On the screen.
    pub at: Vec2,
    /// On the ground.
    pub heading: Vec2,
}

impl Catalogue {
    fn parts(&self, era: Era, model: Model) -> &Parts {
        (self.eras[&era].get(&model)).unwrap_or_else(|| &self.shared[&model])
    }
}

impl Model {
    /// The model of the vehicle at this place in a train. The locomotive's place is 0.
    pub fn of(consist: Consist, place: usize) -> Self {
        const GOODS: [Model; 3] = [Model::Boxcar, Model::Hopper, Model::Tank];
        match (consist.kind, place) {
            (Kind::Freight | Kind::Repair, 0) => Self::FreightEngine,
            (Kind::Passenger | Kind::Special, 0) => Self::ExpressEngine,
            (Kind::Passenger | Kind::Special, _) => Self::Coach,
            (Kind::Repair, 2) => Self::Crane,
            (Kind::Repair, _) => Self::Flatcar,
            (Kind::Freight, _) => GOODS[(consist.id.0 as usize + place / 3) % GOODS.len()],
        }
    }
}

impl Pose {
    pub fn of(vehicle: Vehicle) -> Self {
        Self {
            at: to_screen(vehicle.middle()),
            heading: vehicle.heading(),
        }
    }
}

/// The paint of a special train's locomotive at this tick.
pub fn flashing(paint: Rgba, ticks: u64) -> Rgba {
    if ease::wave(ticks, FLASH_TICKS) > 0.0 {
        FLASH
    } else {
        paint
    }
}

pub fn draw_vehicle(canvas: &mut Canvas, era: Era, model: Model, livery: Rgba, pose: Pose) {
    let step = (pose.heading.to_angle() / TAU * HEADINGS).round();
    let heading = Vec2::from_angle(step.rem_euclid(HEADINGS) * TAU / HEADINGS);
    let parts = CATALOGUE.parts(era, model);
    let mut stacks = Vec::from_iter(&parts.stacks);
    stacks.sort_by(|a, b| a[0].nearness(heading).total_cmp(&b[0].nearness(heading)));
    // The layer is drawn about the origin, so that its content is the same wherever it stands.
    canvas.group(pose.at, 1.0, |canvas| {
        canvas.layer(FRAME, |canvas| {
            draw_shadow(canvas, heading);
            for solid in parts.base.iter().chain(stacks.into_iter().flatten()) {
                solid.draw(canvas, heading, livery);
            }
        });
    });
}

fn draw_shadow(canvas: &mut Canvas, heading: Vec2) {
    const HALF: Vec2 = vec2(0.32, 0.19);
    const FALL: Vec2 = vec2(2.5, 1.0);
    let corners = [(1.0, 1.0), (1.0, -1.0), (-1.0, -1.0), (-1.0, 1.0)];
    let corners = corners.map(|corner| heading.rotate(Vec2::from(corner) * HALF).extend(0.0));
    (canvas.polygon(corners.map(|corner| project(corner) + FALL))).fill(INK.faded(0.25));
}

pub(super) fn add_train(railway: &Railway, train: &Train, depths: &mut Depths) {
    let (consist, era) = (train.consist, railway.figures().era);
    let is_seen = |vehicle: &Vehicle| {
        let ground = |at| railway.field().ground(Cell::containing(at));
        let is_underground = |&at: &Vec2| matches!(ground(at), Ground::Tunnel(_));
        vehicle.indoors < SHED_DEPTH && !vehicle.bogies.iter().all(is_underground)
    };
    let vehicles = train.vehicles().enumerate();
    for (place, vehicle) in vehicles.filter(|(_, vehicle)| is_seen(vehicle)) {
        let pose = Pose::of(vehicle);
        depths.add(pose.at.y, move |canvas| {
            let mut livery = style::paint(consist.to);
            if consist.kind == Kind::Special && place == 0 {
                livery = flashing(livery, canvas.ticks());
                let glow = canvas.sprite("glow", pose.at).tint(FLASH).scale(1.5);
                glow.opacity(f32::from(livery == FLASH));
            }
            draw_vehicle(canvas, era, Model::of(consist, place), livery, pose);
        });
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::rules::TrainId;

    const IN_SERVICE: [Model; 6] = [
        Model::FreightEngine,
        Model::ExpressEngine,
        Model::Boxcar,
        Model::Hopper,
        Model::Tank,
        Model::Coach,
    ];
    const FOR_REPAIRS: [Model; 2] = [Model::Flatcar, Model::Crane];

    #[test]
    fn every_era_has_every_model_and_shares_only_the_repair_wagons() {
        for era in Era::ALL {
            assert!(CATALOGUE.eras[&era].keys().eq(&IN_SERVICE), "{era:?}");
        }
        assert!(CATALOGUE.shared.keys().eq(&FOR_REPAIRS));
    }

    #[test]
    fn every_vehicle_stays_inside_its_frame_at_every_heading() {
        const ROOM_FOR_OUTLINE: f32 = 1.0;
        let headings = (0..HEADINGS as u8).map(|step| f32::from(step) * TAU / HEADINGS);
        for era in Era::ALL {
            for model in IN_SERVICE.into_iter().chain(FOR_REPAIRS) {
                let parts = CATALOGUE.parts(era, model);
                for solid in parts.base.iter().chain(parts.stacks.iter().flatten()) {
                    let fits = (headings.clone())
                        .flat_map(|angle| solid.corners(Vec2::from_angle(angle)))
                        .all(|corner| FRAME.contains(corner + corner.signum() * ROOM_FOR_OUTLINE));
                    assert!(fits, "{era:?} {model:?}");
                }
            }
        }
    }

    #[test]
    fn the_repair_train_is_a_black_locomotive_and_a_crane_between_two_flatcars() {
        let consist = Consist::new(TrainId(1), Kind::Repair, 3, None);
        let expected = [
            Model::FreightEngine,
            Model::Flatcar,
            Model::Crane,
            Model::Flatcar,
        ];
        assert!([0, 1, 2, 3].map(|place| Model::of(consist, place)) == expected);
        assert!(
            style::paint(consist.to).0[..3]
                .iter()
                .all(|&channel| channel < 0x40)
        );
    }
}
