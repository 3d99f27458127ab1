//! Divides queued input among ticks.

use std::collections::VecDeque;

use igroteka_sdk::wire::Event;

/// A tick ends at the first press, letter or mouse release. That may change what is on screen, and
/// whatever follows must meet the new layout. No click is lost, however fast they come.
#[derive(Default)]
pub struct InputQueue(VecDeque<Event>);

impl InputQueue {
    pub fn push(&mut self, event: Event) {
        self.0.push_back(event);
    }

    pub fn push_first(&mut self, event: Event) {
        self.0.push_front(event);
    }

    pub fn is_empty(&self) -> bool {
        self.0.is_empty()
    }

    pub fn clear(&mut self) {
        self.0.clear();
    }

    pub fn next_tick(&mut self) -> Vec<Event> {
        use Event::{ButtonDown, ButtonUp, KeyDown, KeyRepeat, Text};
        let ends_tick = |&index: &usize| match (&self.0[index], self.0.get(index + 1)) {
            // A key and its letter go together, or a shortcut would type into the field it opens.
            (KeyDown(_) | KeyRepeat(_), Some(Text(_))) => false,
            (ButtonDown(_) | ButtonUp(_) | KeyDown(_) | KeyRepeat(_) | Text(_), _) => true,
            _ => false,
        };
        let count = (0..self.0.len())
            .find(ends_tick)
            .map_or(self.0.len(), |index| index + 1);
        self.0.drain(..count).collect()
    }
}

#[cfg(test)]
mod tests {
    use igroteka_sdk::{Button, Key, vec2};

    use super::*;

    #[test]
    fn a_click_faster_than_a_tick_keeps_its_place_and_both_its_halves() {
        let (here, away) = (
            Event::Pointer(vec2(1.0, 1.0)),
            Event::Pointer(vec2(9.0, 9.0)),
        );
        let (down, up) = (
            Event::ButtonDown(Button::Left),
            Event::ButtonUp(Button::Left),
        );
        let mut queue = InputQueue::default();
        for event in [&here, &down, &up, &away] {
            queue.push(event.clone());
        }
        let ticks = [(); 4].map(|()| queue.next_tick());
        assert_eq!(ticks, [vec![here, down], vec![up], vec![away], vec![]]);
    }

    #[test]
    fn a_letter_arrives_with_its_key_and_before_the_next_key() {
        let typing = [Event::KeyDown(Key::N), Event::Text("n".into())];
        let mut queue = InputQueue::default();
        for event in typing.iter().chain([&Event::KeyDown(Key::ENTER)]) {
            queue.push(event.clone());
        }
        assert_eq!(queue.next_tick(), typing);
        assert_eq!(queue.next_tick(), [Event::KeyDown(Key::ENTER)]);
    }
}
