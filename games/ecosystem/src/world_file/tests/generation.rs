//! The lakes that a seed makes, and what it scatters on them.

use super::*;

#[test]
fn generated_terrain_has_the_stated_size_and_share_and_follows_the_seed() {
    let lakes = |water: f64, seed| {
        world(
            &format!("terrain = {{ width = 50, height = 20, water = {water} }}"),
            seed,
        )
        .unwrap()
        .terrain
    };
    for (share, cells) in [(0.0, 0), (0.37, 370), (1.0, 1000)] {
        let terrain = lakes(share, 1);
        let water = terrain
            .cells()
            .filter(|&cell| terrain.medium(cell) == Medium::Water);
        assert_eq!(
            (terrain.width(), terrain.height(), water.count()),
            (50, 20, cells)
        );
    }
    assert!(lakes(0.4, 1) == lakes(0.4, 1) && lakes(0.4, 1) != lakes(0.4, 2));
}

#[test]
fn generated_water_lies_in_lakes_and_not_in_puddles() {
    for seed in 0..10 {
        let terrain = world("terrain = { width = 60, height = 40, water = 0.4 }", seed)
            .unwrap()
            .terrain;
        let is_shore = |cell: &Cell| {
            [(1, 0), (0, 1)].into_iter().any(|(dx, dy)| {
                let next = terrain.cell(i32::from(cell.x) + dx, i32::from(cell.y) + dy);
                next.is_some_and(|next| terrain.medium(next) != terrain.medium(*cell))
            })
        };
        assert!(terrain.cells().filter(is_shore).count() < terrain.area() / 6);
    }
}

#[test]
fn scattering_fills_every_free_cell_that_suits_and_puts_stones_on_land() {
    let text = "map = '....~~'\nobject = [{ kind = 'tree', at = [0, 0] }]\n\
                population = { stone = 2, cabbage = 1, algae = 2, sparrow = 30, turtle = 30 }";
    for seed in 0..20 {
        let world = world(text, seed).unwrap();
        let columns = |names: &[&str]| {
            let bodies = world
                .objects
                .iter()
                .filter(|body| names.contains(&world.book.kind(body.kind).name.as_str()));
            Vec::from_iter(BTreeSet::from_iter(bodies.map(|body| body.at.x)))
        };
        assert_eq!(
            (columns(&["stone", "cabbage"]), columns(&["algae"])),
            (vec![1, 2, 3], vec![4, 5])
        );
        assert!(
            columns(&["sparrow"]).iter().all(|&x| x < 4)
                && columns(&["turtle"]).iter().any(|&x| x >= 4)
        );
    }
}

#[test]
fn an_animal_is_scattered_only_where_it_can_move_if_it_can_move_at_all() {
    let columns = |kinds: &str| {
        let world = world(
            &format!("map = '.~'\npopulation.turtle = 30\nkinds.turtle = {{ {kinds} }}"),
            1,
        )
        .unwrap();
        Vec::from_iter(BTreeSet::from_iter(
            world.objects.iter().map(|body| body.at.x),
        ))
    };
    assert_eq!(
        ["swim = 0", "walk = 0", "swim = 0, walk = 0"].map(columns),
        [vec![0], vec![1], vec![0, 1]]
    );
}
