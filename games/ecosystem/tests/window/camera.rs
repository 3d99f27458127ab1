//! Zooming, panning and following.

use super::*;

#[test]
fn a_click_shows_a_creature_and_the_camera_follows_it_until_the_map_is_dragged() {
    let mut window = stopped(&format!(
        "{WIDE}object = [{{ kind = 'cabbage', at = [30, 20] }}, {{ kind = 'rabbit', at = [30, 20], health = 77 }}]"
    ));
    window.click(Button::Left, cell(&window, 30, 20));
    assert!(number(&window, "/chosen") == 2.0 && says(&window, "77"));
    let middle = vec2(492.0, 355.0);
    for _ in 0..5 {
        window.press("step");
        window.tick(120);
        assert!(sprites(&window, "rabbit")[0].distance(middle) < 3.0);
    }
    window.drag(Button::Left, middle, middle + vec2(100.0, 50.0));
    window.tick(60);
    assert!(sprites(&window, "rabbit")[0].distance(middle + vec2(100.0, 50.0)) < 3.0);
    assert_eq!(number(&window, "/chosen"), 2.0);
}

#[test]
fn the_wheel_zooms_about_the_pointer_and_the_map_cannot_be_lost() {
    let mut window = stopped(WIDE);
    let (whole, under) = (window.report()["map"].clone(), cell(&window, 25, 15));
    window.send(&[Event::Pointer(under), Event::Wheel(3)]);
    window.tick(40);
    assert!(
        cell(&window, 25, 15).distance(under) < 6.0
            && number(&window, "/map/cell") > 2.0 * whole["cell"].as_f64().unwrap()
    );
    (0..9).for_each(|_| window.drag(Button::Right, vec2(20.0, 80.0), vec2(900.0, 600.0)));
    assert_eq!(
        [number(&window, "/map/x"), number(&window, "/map/y")],
        [12.0, 66.0]
    );
    window.press("fit");
    window.tick(40);
    assert_eq!(window.report()["map"], whole);
}

#[test]
fn far_out_the_objects_are_dots_of_their_colour() {
    let window = stopped(
        "terrain = { width = 300, height = 200, water = 0 }\npopulation.rabbit = 50\nkinds.rabbit.colour = '#ff0000'",
    );
    let red = window.draw().into_iter().map(|draw| match draw {
        Draw::Figure(_, Figure::Pixels(block)) => block
            .rgba
            .chunks(4)
            .filter(|pixel| *pixel == [255, 0, 0, 255])
            .count(),
        _ => 0,
    });
    assert!(red.sum::<usize>() >= 50 && sprites(&window, "rabbit").is_empty());
}
