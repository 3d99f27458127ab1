//! How the objects on the map are drawn.

use igroteka_sdk::canvas::Placement;

use super::*;

/// The rabbits on the map from back to front, each with its place in the picture and its tint.
fn rabbits(window: &Window) -> Vec<(usize, Placement, Option<Rgba>)> {
    let draws = window.draw().into_iter().enumerate();
    let rabbits = draws.filter_map(|(place, draw)| match draw {
        Draw::Figure(placement, Figure::Sprite(it)) if it.name == "rabbit" => {
            Some((place, placement, it.tint))
        }
        _ => None,
    });
    let on_map = |at: Vec2| at.x < 975.0 && at.y < 650.0;
    rabbits.filter(|(_, it, _)| on_map(it.at)).collect()
}

#[test]
fn rabbits_have_the_colour_of_their_speed_while_its_histogram_is_on_show() {
    let objects =
        [1, 2, 4].map(|it| format!("{{ kind = 'rabbit', at = [{it}, 0], figures.walk = {it} }}"));
    let mut window = stopped(&format!(
        "{POND}kinds.rabbit.heredity.walk = {{}}\nobject = [{}]",
        objects.join(",")
    ));
    let tints = |window: &Window| Vec::from_iter(rabbits(window).into_iter().map(|it| it.2));
    let (sandy, blue) = (Rgba::hex(0xf0d9a4), Rgba::hex(0x86bcff));
    assert_eq!(tints(&window), [sandy, Rgba::WHITE, blue].map(Some));
    window.press("chart-time");
    assert_eq!(tints(&window), [None; 3]);
}

#[test]
fn the_ring_of_the_chosen_one_lies_over_its_neighbours() {
    let mut window = stopped(&format!(
        "{POND}object = [{{ kind = 'rabbit', at = [1, 0] }}, {{ kind = 'rabbit', at = [1, 1] }}]"
    ));
    window.click(Button::Left, cell(&window, 1, 0));
    let [(neighbour, ..), (_, chosen, _)] = rabbits(&window)[..] else {
        panic!("there are two rabbits");
    };
    let is_ring =
        |draw: &Draw| matches!(draw, Draw::Figure(it, Figure::Shape(_)) if it.at == chosen.at);
    assert!(window.draw().iter().position(is_ring).unwrap() > neighbour);
}

#[test]
fn far_out_an_animal_takes_less_of_its_cell() {
    let share = |map: &str| {
        let window = stopped(&format!("{map}population.rabbit = 1"));
        f64::from(rabbits(&window)[0].1.scale) / number(&window, "/map/cell")
    };
    assert!(share(WIDE) < 0.8 * share(POND));
}
