//! What the window tells a newcomer: advice, news, and what a slider does.

use super::*;

fn play(window: &mut Window, turns: usize) {
    (0..turns).for_each(|_| window.key(Key::N));
}

#[test]
fn the_card_leads_from_looking_through_watching_to_an_experiment() {
    let mut window = Window::at_level("classic", 1);
    for (turns, advice) in [
        (0, "advice-look"),
        (12, "advice-hurry"),
        (28, "advice-watch-classic"),
        (120, "advice-try-classic"),
    ] {
        play(&mut window, turns);
        assert!(says(&window, advice), "{advice}");
    }
    window.press("tool-water");
    assert!(says(&window, "advice-paint"));
}

#[test]
fn the_card_neither_hurries_a_fast_run_nor_describes_a_world_of_the_players_own() {
    let mut window = stopped(POND);
    window.key(Key::PAGE_UP);
    play(&mut window, 12);
    assert!(says(&window, "advice-look"));
}

#[test]
fn the_loss_of_an_animal_is_news_for_a_while_and_that_of_a_plant_is_not() {
    let mut window =
        stopped("map = '.'\npopulation = { rabbit = 1, cabbage = 1 }\nkinds.rabbit.lifespan = 2");
    play(&mut window, 1);
    assert!(number(&window, "/population/cabbage") == 0.0 && !says(&window, "died-out"));
    play(&mut window, 1);
    window.tick(60);
    assert!(says(&window, "died-out(kind: kind-rabbit)"));
    window.tick(200);
    assert!(!says(&window, "died-out"));
}

#[test]
fn a_full_world_names_the_kind_that_has_filled_it() {
    let mut window =
        stopped("map = '.'\npopulation = { duck = 1, rabbit = 400 }\nkinds.rabbit.gestation = 1");
    window.press("figures");
    slide(&mut window, "limit", 0.0);
    play(&mut window, 2);
    assert!(says(&window, "full-title(kind: kind-rabbit,"));
}

#[test]
fn a_picture_on_the_worlds_page_opens_that_kinds_page() {
    let mut window = stopped("map = '..'\npopulation = { rabbit = 1, cabbage = 1 }");
    window.press("figures");
    assert!(window.widget("page-of-duck").is_none());
    window.press("page-of-cabbage");
    assert!(says(&window, "kind-cabbage") && window.widget("figure-sprout").is_some());
}

#[test]
fn every_slider_says_what_it_does() {
    let words = include_str!("../../../../assets/ecosystem/words/en.ftl");
    let mut window = Window::at_level("evolution", 1);
    let mut hints = std::collections::BTreeSet::new();
    let is_dial = |id: &str| {
        let starts = ["figure-", "rule-", "limit", "starting-number"];
        starts.iter().any(|start| id.starts_with(start))
    };
    for id in [
        "figures",
        "brush-tree",
        "brush-algae",
        "brush-rabbit",
        "section-more",
    ] {
        window.press(id);
        let dials = window
            .game()
            .widgets(&Profile::default())
            .into_iter()
            .filter(|it| is_dial(&it.id));
        hints.extend(dials.map(|dial| dial.hint.unwrap().to_string()));
    }
    assert_eq!(hints.len(), 20);
    for hint in hints {
        assert!(words.contains(&format!("\n{hint} = ")), "{hint}");
    }
}

#[test]
fn the_keyboards_focus_hides_nothing_in_the_top_bar() {
    let window = stopped(POND);
    let pace = window.draw().into_iter().find_map(|draw| match draw {
        Draw::Figure(at, Figure::Text(it)) if it.words.to_string().starts_with("pace") => {
            Some(at.at.y + it.size)
        }
        _ => None,
    });
    assert!(pace.unwrap() <= window.widget("speed").unwrap().rect.y);
    // With no hint, a wide button shows its key over its neighbour.
    assert!(window.widget("run").unwrap().hint.is_some());
}
