//! What a map's file may hold.

use super::*;

pub(super) const OGRE: &str = "
[units.ogre]
looks_like = 'troll'
tint = [200, 90, 90]
weakness = 'ballista'
health = 300
speed = 60
price = 30
gap = 10
ability.armour = { blunts = 50 }
ability.regeneration = { every = 60, heals = 10 }
";

pub(super) const BALLISTA: &str = "
[towers.ballista]
looks_like = 'archer'
delivery = 'homing'
harm = 'arrow'
effects = ['freeze']
levels = [
    { price = 10, damage = 200, reload = 600, range = 100 },
    { price = 20, damage = 300, reload = 600, range = 100 },
    { price = 30, damage = 400, reload = 600, range = 100 },
]
";

fn with_new_kinds() -> Field {
    Field::on(&(edit("goblin = 10", "ogre = 10") + OGRE + BALLISTA))
}

/// `straight.toml` with so many waves.
pub(super) fn with_waves(count: usize) -> String {
    edit("{ goblin = 10 },", &"{ goblin = 10 },".repeat(count - 2))
}

/// `straight.toml` with so many kinds of creature, the game's among them.
pub(super) fn with_kinds(count: usize) -> String {
    let figures = "looks_like = 'orc', health = 1, speed = 60, price = 1, gap = 1";
    let kinds = (creatures().len()..count).map(|it| format!("orc-{it} = {{ {figures} }}\n"));
    STRAIGHT.to_owned() + &String::from_iter(kinds)
}

#[test]
fn a_file_is_the_same_however_it_was_saved() {
    let saved =
        format!("\u{feff}\ntitle = 'Mine'\n{}", STRAIGHT.to_uppercase()).replace('\n', "\r\n\r\n");
    assert_eq!(parse(&saved), Ok(parse(STRAIGHT).unwrap()));
}

#[test]
fn waves_of_ten_and_of_fifty_are_allowed() {
    let map = parse(&edit("orc = 12", "orc = 50")).unwrap();
    assert_eq!(
        Vec::from_iter(map.waves.iter().map(Wave::size)),
        [10, 50, 12]
    );
}

#[test]
fn a_file_may_go_up_to_each_limit() {
    let longest = format!("[{}]", "[1, 1], [20, 9], ".repeat(50));
    assert_eq!(
        parse(&roads::with_roads(&[&*longest; 4]))
            .unwrap()
            .roads
            .len(),
        4
    );
    assert_eq!(parse(&with_waves(100)).unwrap().waves.len(), 100);
    assert_eq!(parse(&with_kinds(64)).unwrap().kinds.units.len(), 64);
    let largest = STRAIGHT.to_owned() + &"#".repeat(64 * 1024 - STRAIGHT.len());
    assert_eq!(parse(&largest).err(), None);
}

#[test]
fn a_file_names_any_of_the_six_scenes() {
    for name in ["meadow", "autumn", "snow", "swamp", "desert", "ash"] {
        assert_eq!(parse(&edit("meadow", name)).unwrap().scene.name(), name);
    }
}

#[test]
fn a_maps_own_creature_comes_in_its_waves_and_in_endless_ones() {
    let mut field = with_new_kinds().endless();
    let seen = Vec::from_iter(field.rout().iter().map(|(_, it)| (it.kind, it.health)));
    let ogre = Kind::named("ogre");
    assert_eq!((seen, field.gold()), (vec![(ogre, 300); 10], 10_300));
    let is_of_ogres = |index| field.wave_at(index).unwrap().kinds().eq([ogre]);
    assert!((3..30).any(is_of_ogres));
}

#[test]
fn a_maps_own_tower_is_last_in_the_shop_and_fights_as_its_figures_say() {
    let (mut field, ballista) = (with_new_kinds(), Kind::named("ballista"));
    let shop = Vec::from_iter(field.kinds().shop());
    assert_eq!(
        shop,
        [ARCHER, POISON, PARALYSIS, ICE, LIGHTNING, FIRE, ballista]
    );
    field.pin(Kind::named("ogre"), 320.0);
    field.shoot(ballista);
    field.run(2 * SECOND);
    assert_eq!(
        field.each(|it| (it.health, it.frozen)),
        [(300 - 100 + 2 * 30, true)]
    );
}

#[test]
fn a_missile_whose_speed_is_not_given_flies_600_in_a_second() {
    let mut field = with_new_kinds();
    field.pin(WOLF, 320.0);
    field.shoot(Kind::named("ballista"));
    field.step();
    assert_eq!(field.missiles[0].at, POST.centre() + vec2(0.0, 10.0));
}

#[test]
fn a_tower_without_branches_ends_at_its_third_level() {
    let mut field = with_new_kinds();
    field.arm(
        Model::new(Kind::named("ballista")).at(Rank::TOP_LEVEL),
        POST,
    );
    field.assert_refused(Command::Branch(POST, 0), Refusal::TopLevel);
}
