//! How widgets answer the pointer and the keyboard.

use igroteka_sdk::canvas::Figure;
use igroteka_sdk::prelude::*;
use igroteka_sdk::testing::Harness;
use igroteka_sdk::wire::{Draw, Event};

const CELL: Rect = Rect::new(100.0, 100.0, 200.0, 50.0);
const NOWHERE: Vec2 = vec2(900.0, 600.0);

/// Logs what reaches it. Level 1 is a grid of buttons, 2 a form, and 3 has nothing to focus.
#[derive(Default, Serialize, Deserialize)]
struct Probe {
    level: u64,
    log: Vec<String>,
    name: String,
    volume: f32,
}

impl Game for Probe {
    const INFO: Info = Info::new("probe", "Probe");

    fn new(setup: &Setup) -> Result<Self> {
        Ok(Self {
            level: setup.seed(),
            name: "Old".into(),
            ..Self::default()
        })
    }

    fn tick(&mut self, input: &Input, _: &mut Effects) {
        self.log.extend(input.pressed().map(str::to_owned));
        self.log
            .extend(input.clicked(Button::Left).map(|_| "click".to_owned()));
        self.log
            .extend(input.released(Button::Left).map(|_| "release".to_owned()));
        self.log
            .extend(input.key_or_repeat(Key::UP).then(|| "up".to_owned()));
        let keys = [Key::SPACE, Key::LEFT, Key::B]
            .into_iter()
            .filter(|&key| input.key(key));
        self.log
            .extend(keys.filter_map(Key::cap).map(str::to_owned));
        self.name = input.edited("name").unwrap_or(&self.name).to_owned();
        self.volume = input.slid("volume").unwrap_or(self.volume);
    }

    fn draw(&self, _: &mut Canvas) {}

    fn widgets(&self, _: &Profile) -> Vec<Widget> {
        let cell = |index| CELL.cell(index, 2, 10.0);
        let button = |id, index| Widget::button(id, cell(index), id);
        match self.level {
            1 => vec![
                button("a", 0),
                button("b", 1).key(Key::B),
                button("c", 2).primary(),
                button("d", 3).key(Key::D).refused(Some("too dear".into())),
            ],
            2 => vec![
                Widget::field("name", cell(0), &self.name, 5),
                button("b", 1).key(Key::B),
                Widget::slider("volume", cell(2), "", self.volume),
                button("ok", 3).primary(),
            ],
            _ => vec![button("b", 1).key(Key::B).unfocusable()],
        }
    }
}

fn after_keys(level: u64, keys: &[Key]) -> Harness<Probe> {
    let mut probe = Harness::new(level);
    keys.iter().for_each(|&key| probe.key(key));
    probe
}

fn tooltip(probe: &Harness<Probe>) -> Option<Words> {
    probe.draw().into_iter().find_map(|draw| match draw {
        Draw::Figure(_, Figure::Text(text)) if text.plate.is_some() => Some(text.words),
        _ => None,
    })
}

#[test]
fn a_click_goes_to_the_widget_under_it_or_else_to_the_game() {
    let mut probe = Harness::<Probe>::new(1);
    probe.press("a");
    probe.click(Button::Left, NOWHERE);
    assert_eq!(probe.game().log, ["a", "click", "release"]);
    assert_eq!(probe.sounds(), ["click"]);
}

#[test]
fn peeking_at_the_effects_leaves_them_until_they_are_taken() {
    let mut probe = Harness::<Probe>::new(1);
    probe.press("a");
    probe.press("d");
    assert!(probe.has_heard("refuse") && probe.has_heard("click") && !probe.has_heard("done"));
    assert_eq!(probe.peek_effects().len(), 2);
    assert_eq!(probe.sounds(), ["click", "refuse"]);
    assert!(probe.peek_effects().is_empty() && !probe.has_heard("click"));
}

#[test]
fn a_press_that_is_dragged_away_or_let_go_of_does_nothing() {
    for interruption in [Event::Pointer(CELL.beside(1, 10.0).centre()), Event::LetGo] {
        let mut probe = Harness::<Probe>::new(1);
        probe.send(&[
            Event::Pointer(CELL.centre()),
            Event::ButtonDown(Button::Left),
        ]);
        probe.send(&[interruption, Event::ButtonUp(Button::Left)]);
        assert!(probe.game().log.is_empty());
    }
}

#[test]
fn a_disabled_widget_says_why_at_once_whether_it_is_clicked_or_keyed() {
    let mut clicked = Harness::<Probe>::new(1);
    clicked.press("d");
    for mut probe in [clicked, after_keys(1, &[Key::D])] {
        assert!(probe.game().log.is_empty());
        assert_eq!(probe.sounds(), ["refuse"]);
        assert_eq!(tooltip(&probe), Some("too dear".into()));
    }
}

#[test]
fn a_tooltip_with_the_key_appears_after_a_moment() {
    let mut probe = Harness::<Probe>::new(1);
    probe.point(CELL.beside(1, 10.0).centre());
    probe.tick(10);
    assert_eq!(tooltip(&probe), None);
    probe.tick(50);
    assert_eq!(
        tooltip(&probe),
        Some(Key::B.legend()),
        "a wide button's label is not repeated"
    );
    probe.point(Widget::PAUSE_RECT.centre());
    probe.tick(60);
    let with_its_name = tr("tooltip").with("hint", tr("pause")).with("key", "Esc");
    assert_eq!(tooltip(&probe), Some(with_its_name));
}

#[test]
fn the_focus_starts_on_the_primary_button_and_follows_tab_and_the_arrows() {
    for (keys, pressed) in [
        (&[Key::ENTER][..], "c"),
        (&[Key::UP, Key::ENTER], "a"),
        (&[Key::UP, Key::RIGHT, Key::RIGHT, Key::SPACE], "b"),
        (&[Key::TAB, Key::TAB, Key::ENTER], "a"),
        (&[Key::B], "b"),
    ] {
        assert_eq!(after_keys(1, keys).game().log, [pressed], "{keys:?}");
    }
    let mut probe = Harness::<Probe>::new(1);
    probe.send(&[Event::KeyDown(Key::LEFT_SHIFT)]);
    probe.key(Key::TAB);
    probe.key(Key::ENTER);
    assert_eq!(probe.game().log, ["b"]);
}

#[test]
fn with_nothing_to_focus_space_and_the_arrows_are_the_games() {
    assert_eq!(
        after_keys(3, &[Key::SPACE, Key::LEFT, Key::B]).game().log,
        ["Space", "Left", "b"]
    );
}

#[test]
fn typing_replaces_a_fields_first_text_and_then_adds_to_it_up_to_the_limit() {
    let mut probe = Harness::<Probe>::new(2);
    probe.send(&[Event::Text("Ё".into()), Event::Text("ж\n".into())]);
    assert_eq!(probe.game().name, "Ёж");
    probe.text("ичек");
    probe.key(Key::BACKSPACE);
    assert_eq!(probe.game().name, "Ёжич");

    let mut probe = after_keys(2, &[Key::END]);
    probe.text("er");
    assert_eq!(probe.game().name, "Older");
}

#[test]
fn the_caret_moves_and_edits_happen_where_it_is() {
    let mut probe = after_keys(2, &[Key::RIGHT, Key::LEFT, Key::BACKSPACE]);
    probe.text("ё");
    assert_eq!(probe.game().name, "Oёd");
    [Key::HOME, Key::DELETE, Key::RIGHT]
        .into_iter()
        .for_each(|key| probe.key(key));
    probe.text("жиков");
    assert_eq!(probe.game().name, "ёжикd");
}

#[test]
fn in_a_field_letters_press_nothing_and_enter_presses_the_primary_button() {
    assert_eq!(
        after_keys(2, &[Key::B, Key::SPACE, Key::ENTER]).game().log,
        ["ok"]
    );
}

#[test]
fn a_slider_follows_a_drag_past_its_end_and_the_arrows() {
    let mut probe = Harness::<Probe>::new(2);
    probe.press("volume");
    assert_eq!(probe.game().volume, 0.5);
    probe.send(&[Event::ButtonDown(Button::Left)]);
    probe.send(&[Event::Pointer(NOWHERE), Event::ButtonUp(Button::Left)]);
    probe.key(Key::LEFT);
    assert_eq!(probe.game().volume, 0.95);
}

#[test]
fn a_save_holds_the_pointer_and_a_press_in_progress() {
    let mut probe = Harness::<Probe>::new(1);
    probe.send(&[
        Event::Pointer(CELL.centre()),
        Event::ButtonDown(Button::Left),
    ]);
    let mut probe = probe.reloaded();
    probe.send(&[Event::ButtonUp(Button::Left)]);
    assert_eq!(probe.game().log, ["a"]);
}

#[test]
fn a_drag_that_is_cut_short_is_never_released() {
    let mut probe = Harness::<Probe>::new(3);
    probe.send(&[Event::ButtonDown(Button::Left)]);
    probe.send(&[Event::LetGo, Event::ButtonUp(Button::Left)]);
    assert_eq!(probe.game().log, ["click"]);
}

#[test]
fn a_repeat_counts_only_where_it_is_asked_for() {
    let mut probe = Harness::<Probe>::new(3);
    for key in [Key::UP, Key::SPACE, Key::B] {
        probe.send(&[Event::KeyRepeat(key)]);
    }
    assert_eq!(probe.game().log, ["up"]);
}
