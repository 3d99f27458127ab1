//! Saves and exports.

use super::*;

fn random_event(rng: &mut Rng) -> Event {
    let button = [Button::Left, Button::Left, Button::Right][rng.random_range(0..3)];
    let key = Key(rng.random_range(4..83));
    match rng.random_range(0..8) {
        0..3 => Event::Pointer(vec2(
            rng.random_range(-9.0..1290.0),
            rng.random_range(-9.0..730.0),
        )),
        3 => Event::ButtonDown(button),
        4 => Event::ButtonUp(button),
        5 => Event::KeyDown(key),
        6 => Event::KeyUp(key),
        _ => Event::Wheel(rng.random_range(-2..3)),
    }
}

#[test]
fn whatever_the_player_does_a_save_goes_on_exactly_and_the_world_can_be_exported_and_read_back() {
    for seed in 0..6 {
        let (mut window, mut rng) = (
            Window::at_level(
                ["classic", "balanced", "evolution"][seed as usize % 3],
                seed,
            ),
            Rng::seed_from_u64(seed),
        );
        for _ in 0..30 {
            let mut twin = window.reloaded();
            for event in [(); 150].map(|()| [random_event(&mut rng)]) {
                window.send(&event);
                twin.send(&event);
            }
            assert!(window.save() == twin.save() && window.draw() == twin.draw());
            if twin.widget("export").is_some() {
                twin.send(&[Event::LetGo]);
                twin.effects();
                stopped(&exported(&mut twin));
            }
        }
    }
}

#[test]
fn a_damaged_state_is_refused_or_else_plays_without_a_panic() {
    let mut window = stopped(&format!(
        "{POND}population = {{ rabbit = 9, fish = 4, tree = 3 }}"
    ));
    paint(&mut window, "brush-fish", 0, 0);
    ["step", "events", "event-1"]
        .into_iter()
        .for_each(|id| window.press(id));
    let (saved, mut rng, mut refused) = (window.save(), Rng::seed_from_u64(1), 0);
    for _ in 0..3000 {
        let mut state = saved.clone();
        state[rng.random_range(0..saved.len())] = rng.random();
        match Window::open(vec![Opening::Saved { version: 2, state }]) {
            Ok(mut damaged) => {
                damaged.draw();
                damaged.key(Key::N);
                damaged.draw();
            }
            Err(_) => refused += 1,
        }
    }
    assert!(refused > 300);
}

#[test]
fn a_world_too_large_for_a_file_is_not_exported_and_the_player_is_told() {
    let mut window = stopped("map = '.'\npopulation.rabbit = 600000");
    window.effects();
    window.press("export");
    let answers = window
        .effects()
        .into_iter()
        .filter_map(|effect| match effect {
            Effect::Notice(words) => Some(words.to_string()),
            Effect::Export { name, .. } => Some(name),
            _ => None,
        });
    assert_eq!(Vec::from_iter(answers), ["export-too-large(limit: 32)"]);
}

#[test]
fn a_save_whose_ids_or_turns_would_run_out_is_refused() {
    let window = Window::at_level("classic", 1);
    for counter in ["objects.last_id", "turn"] {
        let refusal = window.reloaded_with(&format!("play.run.world.{counter}"), u64::MAX);
        assert_eq!(
            refusal.err().unwrap().to_string(),
            tr("save-unsound").to_string()
        );
    }
}
