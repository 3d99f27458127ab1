//! Turns a gamepad into the pointer and keys, so that no game and no recording knows of it.

use std::collections::BTreeMap;

use igroteka_sdk::wire::Event;
use igroteka_sdk::{Button, Key, SCREEN, Vec2};

use crate::keys;

/// A stick that leans less than this is at rest.
const DEAD_ZONE: f32 = 0.2;
/// At full lean, in a tick: the pointer's move on the canvas, and the wheel's notches.
const POINTER_SPEED: f32 = 14.0;
const WHEEL_SPEED: f32 = 0.15;
/// In ticks: the delay before a held arrow repeats, and the interval between repeats.
const REPEAT: (u32, u32) = (24, 5);

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum PadButton {
    A,
    B,
    X,
    Y,
    Back,
    Start,
    LeftStick,
    LeftShoulder,
    RightShoulder,
    LeftTrigger,
    RightTrigger,
    /// A direction of the D-pad, with its arrow key.
    Arrow(Key),
    /// A button that has no meaning.
    Other,
}

/// A lean is from -1 to 1, and grows to the right and down.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum PadEvent {
    Down(PadButton),
    Up(PadButton),
    LeftStick(Vec2),
    RightStick(Vec2),
    Unplugged,
}

/// What is on screen, on which a few buttons depend.
#[derive(Clone, Copy)]
pub struct Situation {
    pub is_playing: bool,
    /// Enter would press something.
    pub has_focus: bool,
}

#[derive(Default)]
pub struct Gamepad {
    left_stick: Vec2,
    right_stick: Vec2,
    /// The part of a notch that the wheel has turned.
    wheel: f32,
    pointer: Option<Vec2>,
    last_used: Option<Steering>,
    /// What each button that is down stands for, and for how many ticks it has been down.
    held: BTreeMap<PadButton, (Press, u32)>,
}

#[derive(Clone, Copy, PartialEq)]
enum Steering {
    Mouse,
    Stick,
    DPad,
}

#[derive(Clone, Copy)]
enum Press {
    Mouse(Button),
    Key(Key),
}

impl Gamepad {
    /// Where the pointer is, if the stick moved it last. The system's cursor does not follow the
    /// stick.
    pub fn pointer(&self) -> Option<Vec2> {
        (self.pointer).filter(|_| self.last_used == Some(Steering::Stick))
    }

    /// Whether a stick or a button is held, so that ticks may give events with no new input.
    pub fn is_in_use(&self) -> bool {
        self.left_stick != Vec2::ZERO || self.right_stick != Vec2::ZERO || !self.held.is_empty()
    }

    pub fn follow_mouse(&mut self, at: Vec2) {
        (self.pointer, self.last_used) = (Some(at), Some(Steering::Mouse));
    }

    pub fn translate(&mut self, event: PadEvent, situation: Situation) -> Vec<Event> {
        match event {
            PadEvent::LeftStick(lean) => self.left_stick = past_dead_zone(lean),
            PadEvent::RightStick(lean) => self.right_stick = past_dead_zone(lean),
            PadEvent::Down(button) if !self.held.contains_key(&button) => {
                return self.press(button, situation);
            }
            PadEvent::Down(_) => {}
            PadEvent::Up(button) => {
                return Vec::from_iter(self.held.remove(&button).map(|(press, _)| match press {
                    Press::Mouse(button) => Event::ButtonUp(button),
                    Press::Key(key) => Event::KeyUp(key),
                }));
            }
            PadEvent::Unplugged => {
                *self = Self::default();
                return vec![Event::LetGo];
            }
        }
        Vec::new()
    }

    pub fn tick(&mut self) -> Vec<Event> {
        let mut events = Vec::new();
        if self.left_stick != Vec2::ZERO {
            events.push(self.move_pointer(self.left_stick * POINTER_SPEED));
        }
        self.wheel = self.wheel.fract() - self.right_stick.y * WHEEL_SPEED;
        if self.wheel.abs() >= 1.0 {
            events.push(Event::Wheel(self.wheel as i32));
        }
        for (button, (_, ticks)) in &mut self.held {
            *ticks = ticks.saturating_add(1);
            if let (&PadButton::Arrow(key), Some(late)) = (button, ticks.checked_sub(REPEAT.0))
                && late.is_multiple_of(REPEAT.1)
            {
                events.push(Event::KeyRepeat(key));
            }
        }
        events
    }

    fn press(&mut self, button: PadButton, situation: Situation) -> Vec<Event> {
        let Some(press) = self.meaning_of(button, situation) else {
            return Vec::new();
        };
        self.held.insert(button, (press, 0));
        if let PadButton::Arrow(_) = button {
            self.last_used = Some(Steering::DPad);
        }
        match press {
            Press::Key(key) => vec![Event::KeyDown(key)],
            Press::Mouse(button) => vec![self.move_pointer(Vec2::ZERO), Event::ButtonDown(button)],
        }
    }

    fn meaning_of(&self, button: PadButton, situation: Situation) -> Option<Press> {
        let is_pointing = match self.last_used {
            Some(Steering::Stick) => true,
            Some(Steering::DPad) => false,
            Some(Steering::Mouse) | None => !situation.has_focus,
        };
        // The right shoulder is Page Up in a game, which speeds it up, and the next page in a menu.
        let (left, right) = match situation.is_playing {
            true => (Key::PAGE_DOWN, Key::PAGE_UP),
            false => (Key::PAGE_UP, Key::PAGE_DOWN),
        };
        Some(match button {
            PadButton::A if is_pointing => Press::Mouse(Button::Left),
            PadButton::A => Press::Key(Key::ENTER),
            PadButton::X => Press::Mouse(Button::Right),
            PadButton::Y => Press::Mouse(Button::Middle),
            PadButton::B | PadButton::Start => Press::Key(Key::ESCAPE),
            PadButton::Back => Press::Key(keys::REWIND),
            PadButton::LeftStick => Press::Key(Key::TAB),
            PadButton::LeftShoulder => Press::Key(left),
            PadButton::RightShoulder => Press::Key(right),
            PadButton::LeftTrigger => Press::Key(Key::LEFT_SHIFT),
            PadButton::RightTrigger => Press::Key(Key::SPACE),
            PadButton::Arrow(key) => Press::Key(key),
            PadButton::Other => return None,
        })
    }

    fn move_pointer(&mut self, by: Vec2) -> Event {
        let at = self.pointer.unwrap_or(SCREEN.centre()) + by;
        let at = at.clamp(Vec2::ZERO, SCREEN.size() - 1.0);
        (self.pointer, self.last_used) = (Some(at), Some(Steering::Stick));
        Event::Pointer(at)
    }
}

/// The strength grows with the square of the lean, so that a slight one is fine enough to aim with.
fn past_dead_zone(lean: Vec2) -> Vec2 {
    let strength = ((lean.length() - DEAD_ZONE) / (1.0 - DEAD_ZONE)).clamp(0.0, 1.0);
    lean.normalize_or_zero() * strength * strength
}

#[cfg(test)]
mod tests {
    use igroteka_sdk::vec2;

    use super::*;

    const IN_A_MENU: Situation = Situation {
        is_playing: false,
        has_focus: true,
    };

    fn held_for(ticks: usize, event: PadEvent) -> Vec<Event> {
        let mut pad = Gamepad::default();
        pad.translate(event, IN_A_MENU);
        (0..ticks).flat_map(|_| pad.tick()).collect()
    }

    #[test]
    fn the_left_stick_moves_the_pointer_past_its_dead_zone_and_never_off_the_canvas() {
        let end = |ticks, lean| held_for(ticks, PadEvent::LeftStick(lean)).pop();
        assert_eq!(end(10, vec2(0.1, -0.1)), None);
        assert_eq!(end(10, Vec2::X), Some(Event::Pointer(vec2(780.0, 360.0))));
        assert_eq!(end(99, Vec2::NEG_Y), Some(Event::Pointer(vec2(640.0, 0.0))));
    }

    #[test]
    fn the_right_stick_turns_the_wheel_and_a_held_arrow_repeats() {
        let notches = held_for(21, PadEvent::RightStick(Vec2::NEG_Y));
        assert_eq!(notches, vec![Event::Wheel(1); 3]);
        let repeats = held_for(34, PadEvent::Down(PadButton::Arrow(Key::UP)));
        assert_eq!(repeats, vec![Event::KeyRepeat(Key::UP); 3]);
    }

    #[test]
    fn a_presses_the_focus_until_the_stick_moves_and_is_released_as_what_it_was() {
        let mut pad = Gamepad::default();
        let send = |pad: &mut Gamepad, event| pad.translate(event, IN_A_MENU).pop();
        let (down, up) = (PadEvent::Down(PadButton::A), PadEvent::Up(PadButton::A));
        assert_eq!(send(&mut pad, down), Some(Event::KeyDown(Key::ENTER)));
        send(&mut pad, PadEvent::LeftStick(Vec2::X));
        pad.tick();
        assert_eq!(send(&mut pad, up), Some(Event::KeyUp(Key::ENTER)));
        assert_eq!(send(&mut pad, down), Some(Event::ButtonDown(Button::Left)));
        assert_eq!(send(&mut pad, PadEvent::Unplugged), Some(Event::LetGo));
        assert!(!pad.is_in_use());
    }
}
