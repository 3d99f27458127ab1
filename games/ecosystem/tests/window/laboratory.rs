//! Starting numbers, diets, edited files, and the charts of a study.

use igroteka_sdk::LevelSource;

use super::*;

const MEADOW: &str = "map = '''\n......\n......\n'''\npopulation = { rabbit = 4, cabbage = 3 }\n";

fn press_all(window: &mut Window, ids: &str) {
    ids.split(' ').for_each(|id| window.press(id));
}

fn edit(window: &mut Window, text: &str) {
    let source = LevelSource::from(LevelFile::new("w.toml", text));
    window.send(&[Event::LevelEdited(source)]);
}

#[test]
fn only_the_kinds_that_occur_are_listed_and_any_can_be_painted_in() {
    let mut window = stopped(MEADOW);
    let has = |window: &Window, id: &str| window.widget(id).is_some();
    assert!(has(&window, "line-rabbit") && !has(&window, "line-duck"));
    press_all(&mut window, "figures figures-next section-diet");
    assert!(
        says(&window, "kind-rabbit") && has(&window, "eats-cabbage") && !has(&window, "eats-tree")
    );
    paint(&mut window, "brush-duck", 0, 0);
    window.press("chart");
    assert!(has(&window, "line-duck"));
}

#[test]
fn a_starting_number_and_a_diet_hold_for_the_next_start() {
    let mut window = stopped(MEADOW);
    press_all(
        &mut window,
        "figures figures-next section-diet eats-cabbage section-more",
    );
    slide(&mut window, "starting-number", 1.0);
    assert_eq!(number(&window, "/population/rabbit"), 4.0);
    press_all(&mut window, "restart confirm step");
    assert_eq!(
        [
            number(&window, "/population/rabbit"),
            number(&window, "/population/cabbage")
        ],
        [5000.0, 3.0]
    );
}

#[test]
fn starting_again_takes_the_edited_file_and_keeps_the_sliders_that_it_does_not_touch() {
    let mut window = stopped(MEADOW);
    press_all(&mut window, "figures figures-next");
    slide(&mut window, "figure-walk", 1.0);
    slide(&mut window, "figure-litter", 1.0);
    window.effects();
    window.press("restart");
    assert!(
        window
            .effects()
            .iter()
            .any(|it| matches!(it, Effect::RereadLevel { path, .. } if path == "w.toml"))
    );
    edit(
        &mut window,
        &format!("{MEADOW}kinds.rabbit = {{ walk = 6, health = 77 }}"),
    );
    window.press("confirm");
    let file = exported(&mut window);
    assert!(file.contains("health = 77\nswim = 0\nwalk = 6\nfly = 0\ngestation = 10\nlitter = 20"));
}

#[test]
fn an_edit_that_is_heard_of_just_after_the_start_counts_and_a_bad_one_loses_nothing() {
    let mut window = stopped(MEADOW);
    press_all(&mut window, "restart confirm");
    edit(&mut window, &MEADOW.replace('4', "9"));
    assert_eq!(number(&window, "/population/rabbit"), 9.0);
    press_all(&mut window, "step restart");
    edit(&mut window, "map = 5");
    window.press("confirm");
    assert_eq!(number(&window, "/turn"), 1.0);
    assert!(
        window.effects().iter().any(
            |it| matches!(it, Effect::Notice(words) if words.to_string().contains("w.toml:1"))
        )
    );
}

#[test]
fn the_chart_is_exported_with_the_columns_of_the_summary() {
    let mut window = stopped(
        "map = '.'\npopulation = { rabbit = 1, cabbage = 1 }\nkinds.rabbit = { lifespan = 2, heredity.walk = {} }",
    );
    press_all(&mut window, "step step export-chart");
    let Some(Effect::Export { name, content }) = window.effects().pop() else {
        panic!("nothing was exported");
    };
    let expected = "seed,turn,fish,duck,sparrow,turtle,rabbit,tree,cabbage,algae,stone,means.rabbit.walk\n\
        1,0,0,0,0,0,1,0,1,0,0,2\n1,1,0,0,0,0,1,0,0,0,0,2\n1,2,0,0,0,0,0,0,0,0,0,\n";
    assert_eq!(
        (&*name, str::from_utf8(&content)),
        ("chart-1-turn-2.csv", Ok(expected))
    );
}

#[test]
fn the_phase_plot_has_the_hunter_over_its_prey_until_the_legend_picks_another() {
    let mut window = Window::at_level("foxes", 1);
    let height = |window: &Window, kind| {
        let in_panel = window
            .sprites(kind)
            .into_iter()
            .filter(|at| at.x > 984.0 && at.y > 120.0);
        in_panel.map(|at| at.y as u32).min().unwrap()
    };
    window.press("chart-phase");
    assert!(height(&window, "fox") < height(&window, "rabbit"));
    window.press("line-grass");
    assert!(
        height(&window, "grass") < height(&window, "fox")
            && height(&window, "fox") < height(&window, "rabbit")
    );
}

#[test]
fn a_world_with_heredity_opens_on_the_histogram_of_its_trait() {
    let mut window = Window::at_level("evolution", 1);
    assert!(
        says(&window, "traits-now(kind: kind-rabbit, trait: trait-walk)")
            && says(&window, "traits-mean")
    );
    window.press("trait");
    assert!(says(&window, "kind-rabbit, trait: trait-vitality"));
    window.press("line-grass");
    assert!(says(&window, "traits-now(kind: kind-grass"));
}

#[test]
fn a_whole_kind_is_removed_only_once_the_player_agrees() {
    let mut window = stopped(MEADOW);
    let counts = |window: &Window| {
        ["rabbit", "cabbage"].map(|kind| number(window, &format!("/population/{kind}")))
    };
    press_all(&mut window, "figures page-of-rabbit remove-all-rabbit");
    window.key(Key::ESCAPE);
    assert_eq!(counts(&window), [4.0, 3.0]);
    window.press("remove-all-rabbit");
    assert!(window.reloaded_with("play.removal", 200_u8).is_err());
    window.press("confirm");
    assert_eq!(counts(&window), [0.0, 3.0]);
    assert!(!window.widget("remove-all-rabbit").unwrap().enabled());
}
