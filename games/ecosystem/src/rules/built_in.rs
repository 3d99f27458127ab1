//! The kinds and settings that every world has, declared as an add-on would declare them.
//!
//! These figures are those of `classic`.

use ecosystem_abi::Setting;
use igroteka_sdk::Rgba;

use super::{Class, Edible, Habitat, Kind, Mode};

/// A female mates only above her species' starting health.
pub const WELL_FED: &str = "well_fed";
/// A female does not mate where the 5×5 block around her holds more of her species; 0 is no limit.
pub const CROWD: &str = "crowd";
/// A mother pays her young's health out of her own.
pub const NURSING: &str = "nursing";
/// How many random cells get a chance to sprout a plant in each turn.
pub const SPROUTS: &str = "sprouts";

pub const SETTINGS: [Setting<&str>; 4] = [
    Setting::new(WELL_FED, 0, 1),
    Setting::new(NURSING, 0, 1),
    Setting::new(CROWD, 0, 1000),
    Setting::new(SPROUTS, 0, 1_000_000),
];

/// The kinds that are in a world only if its file declares them, and that the game has pictures
/// of, at rest and in these ways of moving.
pub const OPTIONAL_KINDS: [(&str, Class, &[Mode]); 2] = [
    ("fox", Class::Animal, &[Mode::Walk]),
    ("grass", Class::Plant, &[]),
];

pub fn kinds() -> [Kind; 9] {
    let animal = |name, letter, colour| Kind::animal(name, letter, Rgba::hex(colour)).animated();
    let plant = |name, letter, colour| Kind::plant(name, letter, Rgba::hex(colour));
    let fish = animal("fish", 'f', 0xe8703a)
        .habitat(Habitat::Water)
        .edible(Edible::Wholly);
    let duck = animal("duck", 'd', 0x1f7f6e).habitat(Habitat::Anywhere);
    let sparrow = animal("sparrow", 's', 0x9a6238);
    let turtle = animal("turtle", 't', 0x7d8423).habitat(Habitat::Anywhere);
    let rabbit = animal("rabbit", 'r', 0xb08ea2);
    [
        fish.health(10).swims(2).breeds(10, 3),
        duck.health(20).swims(2).walks(1).flies(4).breeds(10, 3),
        sparrow.health(10).walks(1).flies(3).breeds(8, 3),
        turtle.health(30).swims(2).walks(1).breeds(12, 3),
        rabbit.health(15).walks(2).breeds(10, 3),
        plant("tree", 'T', 0x2f6b3a).health(50).bitten(4).obstacle(),
        plant("cabbage", 'c', 0x7fc9a0).health(5),
        plant("algae", 'a', 0x2c8f8a)
            .health(10)
            .bitten(4)
            .habitat(Habitat::Water),
        Kind::thing("stone", 'o', Rgba::hex(0x8b9096)).obstacle(),
    ]
}
