//! Exercises an add-on for `igroteka check`, in battles that give its kinds the chance to act.

use igroteka_sdk::{LevelFile, Words, tr};

use crate::rules::{
    Addons, Battle, Command, Difficulty, Effect, Event, Kind, MapFile, Rank, SECOND, Steps,
};

const LONGEST_BATTLE: Steps = 120 * SECOND;
/// For each test battle, the creatures' health in percent and the built-in towers to add. Some
/// add-ons act only at a death, some only on the living, and some only on the slowed or the held.
const BATTLES: [(u32, &[Kind]); 4] = [
    (100, &[Kind::ARCHER]),
    (1, &[]),
    (1000, &[]),
    (300, &[Kind::POISON, Kind::PARALYSIS, Kind::ICE]),
];
const MOST_CREATURES_ON_SHOW: usize = 20;

/// Returns a battle with the add-ons' kinds in it, to be played in the window. Fails at an add-on's
/// first fault, or if one of its `custom` kinds never does anything.
pub fn run(addons: &Addons) -> Result<Battle, Words> {
    if let Some((_, fault)) = addons.roster.faults().next() {
        return Err(fault);
    }
    let kinds = &addons.kinds;
    let is_from_addon = |kind: &Kind| kinds.owner(*kind).is_some();
    let towers = Vec::from_iter(kinds.towers.keys().copied().filter(is_from_addon));
    let mut creatures = Vec::from_iter(kinds.units.keys().copied().filter(is_from_addon));
    for &kind in &towers {
        if kinds.towers[&kind].has(Effect::Custom) {
            expect_deed(addons, kind, &[kind], &[])?;
        }
    }
    for &kind in &creatures {
        if kinds.units[&kind].ability.custom.is_some() {
            expect_deed(addons, kind, &[Kind::FIRE], &[kind])?;
        }
    }
    creatures.truncate(MOST_CREATURES_ON_SHOW);
    set_up_battle(addons, &towers, &creatures, 100)
}

/// Fails unless `kind` acts and has no fault. Every battle runs to its end, since a fault may come
/// after the first deed.
fn expect_deed(
    addons: &Addons,
    kind: Kind,
    towers: &[Kind],
    creatures: &[Kind],
) -> Result<(), Words> {
    let mut has_acted = false;
    for (toughness, others) in BATTLES {
        let mut battle = set_up_battle(addons, &[towers, others].concat(), creatures, toughness)?;
        for _ in 0..LONGEST_BATTLE {
            has_acted |= battle.step().contains(&Event::AddonActed(kind));
        }
        if let Some((_, fault)) = battle.roster_mut().faults().next() {
            return Err(fault);
        }
    }
    match has_acted {
        true => Ok(()),
        false => Err(tr("trial-never-acted").with("kind", kind.name())),
    }
}

/// A battle on a straight road, with these towers at every rank near its middle. A wave of these
/// creatures, with goblins and orcs, has been called.
fn set_up_battle(
    addons: &Addons,
    towers: &[Kind],
    creatures: &[Kind],
    toughness: u32,
) -> Result<Battle, Words> {
    let addon_creatures = String::from_iter(creatures.iter().map(|kind| format!(", '{kind}' = 2")));
    let text = format!(
        "scene = 'meadow'
         map = {rows:?}
         roads = [[[2, 5], [19, 5]]]
         waves = [{{ goblin = 5, orc = 5{addon_creatures} }}]
         figures = {{ gold = 1000000, lives = 1000, normal = {toughness}, minimum_speed = 1 }}",
        rows = ["...................."; 9],
    );
    let map = MapFile::parse(&LevelFile::new("trial", text))?.map(addons)?;
    let road = map.roads[0].clone();
    let mut battle = Battle::new(map, Difficulty::Normal).with_addons(addons);
    let mut sites = Vec::from_iter(battle.sites());
    let middle = road.point(road.length() / 2.0);
    sites.sort_by_key(|site| site.centre().distance(middle) as u32);
    let at_rank = |rank| towers.iter().map(move |&kind| (kind, rank));
    let models = Rank::ALL.into_iter().flat_map(at_rank);
    for ((kind, rank), site) in models.zip(sites) {
        let mut orders = vec![Command::Build(kind, site)];
        orders.resize(rank.number().min(Rank::LEVELS), Command::Upgrade(site));
        if let Rank::Branch(branch) = rank {
            orders.push(Command::Branch(site, branch));
        }
        // A kind may have no branches, or be too dear for the gold that is left.
        orders.into_iter().for_each(|it| _ = battle.command(it));
    }
    _ = battle.command(Command::Ready);
    Ok(battle)
}
