//! The gamepads that are plugged in. All of them act as one.

use igroteka_sdk::{Key, Vec2};
use sdl2::controller::{Axis, Button, GameController};
use sdl2::event::Event as Sdl;
use sdl2::{GameControllerSubsystem, Sdl as Context};

use crate::gamepad::{PadButton, PadEvent};

/// A trigger goes down past the first share of its travel, and comes up under the second.
const TRIGGER: (f32, f32) = (0.6, 0.4);

pub struct Pads {
    subsystem: GameControllerSubsystem,
    open: Vec<GameController>,
    left_stick: Vec2,
    right_stick: Vec2,
}

/// The button with this name of SDL's, in any letter case. A trigger counts as one.
pub fn pad_button_named(name: &str) -> Option<PadButton> {
    let trigger = || Axis::from_string(name).and_then(trigger);
    Button::from_string(name).map(button).or_else(trigger)
}

impl Pads {
    /// SDL then tells of each pad that is already there as of a new one.
    pub fn watch(sdl: &Context) -> Option<Self> {
        Some(Self {
            subsystem: sdl.game_controller().ok()?,
            open: Vec::new(),
            left_stick: Vec2::ZERO,
            right_stick: Vec2::ZERO,
        })
    }

    pub fn has_any(&self) -> bool {
        self.subsystem.num_joysticks().is_ok_and(|count| count > 0)
    }

    pub fn translate(&mut self, event: &Sdl) -> Option<PadEvent> {
        match *event {
            Sdl::ControllerDeviceAdded { which, .. } => {
                self.open.extend(self.subsystem.open(which));
                None
            }
            Sdl::ControllerDeviceRemoved { which, .. } => {
                self.open.retain(|pad| pad.instance_id() != which);
                (self.left_stick, self.right_stick) = (Vec2::ZERO, Vec2::ZERO);
                Some(PadEvent::Unplugged)
            }
            Sdl::ControllerButtonDown { button: it, .. } => Some(PadEvent::Down(button(it))),
            Sdl::ControllerButtonUp { button: it, .. } => Some(PadEvent::Up(button(it))),
            Sdl::ControllerAxisMotion { axis, value, .. } => {
                self.lean(axis, f32::from(value) / f32::from(i16::MAX))
            }
            _ => None,
        }
    }

    fn lean(&mut self, axis: Axis, share: f32) -> Option<PadEvent> {
        match axis {
            Axis::LeftX => self.left_stick.x = share,
            Axis::LeftY => self.left_stick.y = share,
            Axis::RightX => self.right_stick.x = share,
            Axis::RightY => self.right_stick.y = share,
            _ if share > TRIGGER.0 => return trigger(axis).map(PadEvent::Down),
            _ if share < TRIGGER.1 => return trigger(axis).map(PadEvent::Up),
            _ => return None,
        }
        Some(match axis {
            Axis::LeftX | Axis::LeftY => PadEvent::LeftStick(self.left_stick),
            _ => PadEvent::RightStick(self.right_stick),
        })
    }
}

fn trigger(axis: Axis) -> Option<PadButton> {
    match axis {
        Axis::TriggerLeft => Some(PadButton::LeftTrigger),
        Axis::TriggerRight => Some(PadButton::RightTrigger),
        _ => None,
    }
}

fn button(button: Button) -> PadButton {
    match button {
        Button::A => PadButton::A,
        Button::B => PadButton::B,
        Button::X => PadButton::X,
        Button::Y => PadButton::Y,
        Button::Back => PadButton::Back,
        Button::Start => PadButton::Start,
        Button::LeftStick => PadButton::LeftStick,
        Button::LeftShoulder => PadButton::LeftShoulder,
        Button::RightShoulder => PadButton::RightShoulder,
        Button::DPadUp => PadButton::Arrow(Key::UP),
        Button::DPadDown => PadButton::Arrow(Key::DOWN),
        Button::DPadLeft => PadButton::Arrow(Key::LEFT),
        Button::DPadRight => PadButton::Arrow(Key::RIGHT),
        _ => PadButton::Other,
    }
}

#[cfg(test)]
#[allow(unsafe_code)]
mod tests {
    use sdl2::sys;

    use super::*;

    #[test]
    fn a_virtual_pad_is_heard_from_its_plugging_in_to_its_unplugging() {
        crate::platform::with_sdl(|sdl| {
            let (mut pads, mut pump) = (Pads::watch(sdl).unwrap(), sdl.event_pump().unwrap());
            let mut heard =
                || Vec::from_iter(pump.poll_iter().filter_map(|it| pads.translate(&it)));
            // SAFETY: SDL is running, and the joystick is used only while it is attached.
            unsafe {
                let kind = sys::SDL_JoystickType::SDL_JOYSTICK_TYPE_GAMECONTROLLER;
                let number = sys::SDL_JoystickAttachVirtual(kind, 6, 15, 0);
                let joystick = sys::SDL_JoystickOpen(number);
                heard();
                heard();
                sys::SDL_JoystickSetVirtualButton(joystick, Button::DPadUp as i32, 1);
                assert_eq!(heard(), [PadEvent::Down(PadButton::Arrow(Key::UP))]);
                sys::SDL_JoystickSetVirtualAxis(joystick, Axis::LeftY as i32, i16::MAX);
                assert_eq!(heard(), [PadEvent::LeftStick(Vec2::Y)]);
                sys::SDL_JoystickSetVirtualAxis(joystick, Axis::TriggerRight as i32, i16::MAX);
                assert_eq!(heard(), [PadEvent::Down(PadButton::RightTrigger)]);
                sys::SDL_JoystickDetachVirtual(number);
                assert_eq!(heard().last(), Some(&PadEvent::Unplugged));
            }
        });
    }
}
