//! The map in its window, and all that the pointer and the keys do to it.

mod picture;

use igroteka_sdk::prelude::*;

use super::brush::{Brush, Tool};
use super::camera::{Camera, WINDOW, middle};
use super::inspector::Chosen;
use super::marks::Marks;
use super::run::Run;
use super::stage;
use crate::rules::{Cell, Who, World};

const FIRST_ZOOM_BUTTON: Rect = Rect::new(836.0, 13.0, 40.0, 40.0);
const ZOOM_GAP: f32 = 8.0;
/// Each with its key and its notches.
const ZOOM_BUTTONS: [(&str, Key, i32); 3] = [
    ("zoom-out", Key::MINUS, -1),
    ("zoom-in", Key::EQUALS, 1),
    ("fit", Key::DIGIT_0, i32::MIN),
];
const CURSOR_KEYS: [(Key, i32, i32); 4] = [
    (Key::W, 0, -1),
    (Key::A, -1, 0),
    (Key::S, 0, 1),
    (Key::D, 1, 0),
];
/// The least that one press of a cursor key moves on the canvas, however small the cells.
const CURSOR_STRIDE: f32 = 12.0;
/// A press that moves no further than this is a click and not a drag.
const CLICK_SLACK: f32 = 5.0;
/// How near a click must be to an object, in cells or else on the canvas.
const REACH_IN_CELLS: f32 = 0.75;
const REACH_ON_CANVAS: f32 = 10.0;
#[derive(Serialize, Deserialize)]
pub struct Map {
    pub camera: Camera,
    pub brush: Brush,
    marks: Marks,
    pub chosen: Option<Chosen>,
    following: bool,
    grip: Option<Grip>,
    /// The cell that the pointer is over, or that the keys have moved to.
    cursor: Option<Cell>,
    by_keys: bool,
}

/// A button that went down on the map, and is still down.
#[derive(Clone, Copy, Serialize, Deserialize)]
struct Grip {
    button: Button,
    last: Vec2,
    travelled: f32,
}

impl Map {
    pub fn over(world: &World) -> Self {
        Self {
            camera: Camera::over(&world.terrain),
            brush: Brush::default(),
            marks: Marks::default(),
            chosen: None,
            following: false,
            grip: None,
            cursor: None,
            by_keys: false,
        }
    }

    pub fn fits(&self, world: &World) -> bool {
        self.camera.fits(&world.terrain)
            && self.brush.fits(&world.book)
            && self.chosen.is_none_or(|chosen| chosen.fits(world))
            && self.cursor.is_none_or(|cell| world.terrain.contains(cell))
    }

    pub fn has_brush_or_choice(&self) -> bool {
        self.brush.tool != Tool::Look || self.chosen.is_some()
    }

    /// Puts the brush down, or else lets the chosen object go.
    fn back_out(&mut self) {
        match self.brush.tool {
            Tool::Look => self.chosen = None,
            _ => (self.brush.tool, self.grip) = (Tool::Look, None),
        }
    }

    fn chosen_one(&self) -> Option<Who> {
        self.chosen.map(|chosen| chosen.who)
    }

    pub fn follow(&mut self, who: Who, run: &Run) {
        self.chosen = Some(Chosen::new(who, run));
        self.following = run.world.book.kind(who.kind).is_animal();
        if self.following {
            self.camera.come_close();
        }
    }

    pub fn widgets(&self, run: &Run) -> Vec<Widget> {
        let zooms = ZOOM_BUTTONS
            .into_iter()
            .enumerate()
            .map(|(index, (id, key, notches))| {
                let limit = if notches > 0 {
                    "zoom-closest"
                } else {
                    "zoom-furthest"
                };
                let button =
                    Widget::icon_button(id, FIRST_ZOOM_BUTTON.beside(index, ZOOM_GAP)).key(key);
                button.refused((!self.camera.can_zoom(notches)).then(|| tr(limit)))
            });
        zooms.chain(self.brush.widgets(&run.world.book)).collect()
    }

    pub fn tick(&mut self, run: &mut Run, input: &Input, effects: &mut Effects) {
        if let Some(chosen) = self.chosen.as_mut().filter(|_| run.is_fresh()) {
            chosen.catch_up(run);
        }
        self.brush.tick(&run.world.book, input);
        if input.key(Key::ESCAPE) {
            self.back_out();
        }
        self.zoom(input);
        self.use_pointer(run, input, effects);
        self.use_keys(run, input, effects);
        let followed = self.chosen_one().filter(|_| self.following);
        match followed.and_then(|who| stage::position_of(who.id, run)) {
            Some(position) => self.camera.approach(position),
            None => self.following = false,
        }
        self.camera.tick();
        if !self.by_keys {
            self.cursor = self.camera.cell_under(input.pointer(), &run.world.terrain);
        }
        self.marks
            .tick(run, &self.camera, self.chosen_one(), effects);
    }

    fn zoom(&mut self, input: &Input) {
        if let Some((.., notches)) = ZOOM_BUTTONS
            .into_iter()
            .find(|(id, ..)| input.pressed() == Some(id))
        {
            self.camera.zoom(notches, WINDOW.centre());
        } else if input.wheel() != 0 && WINDOW.contains(input.pointer()) {
            let pivot = if self.following {
                WINDOW.centre()
            } else {
                input.pointer()
            };
            self.camera.zoom(input.wheel(), pivot);
        }
    }

    fn use_pointer(&mut self, run: &mut Run, input: &Input, effects: &mut Effects) {
        let pointer = input.pointer();
        self.by_keys &= !input.pointer_moved();
        let pressed = [Button::Left, Button::Right, Button::Middle]
            .into_iter()
            .find(|&it| input.clicked(it).is_some());
        if let Some(button) = pressed.filter(|_| WINDOW.contains(pointer)) {
            self.grip = Some(Grip {
                button,
                last: pointer,
                travelled: 0.0,
            });
            self.brush.lift();
        }
        let Some(Grip {
            button,
            last,
            travelled,
        }) = self.grip
        else {
            return;
        };
        let travelled = travelled + last.distance(pointer);
        let is_click = travelled <= CLICK_SLACK;
        self.grip = input.button_held(button).then_some(Grip {
            button,
            last: pointer,
            travelled,
        });
        match (button, self.brush.tool) {
            (Button::Left, Tool::Look) if is_click && input.released(button).is_some() => {
                self.choose_near(self.camera.to_map(pointer), run, effects);
            }
            (Button::Right, _) if is_click && input.released(button).is_some() => {
                self.brush.tool = Tool::Look
            }
            (Button::Left, tool) if tool != Tool::Look => {
                match self.camera.cell_under(pointer, &run.world.terrain) {
                    Some(cell) if self.grip.is_some() => self.brush.stroke_to(cell, run, effects),
                    _ => self.brush.lift(),
                }
                self.following = false;
            }
            _ if is_click => {}
            _ => {
                self.camera.drag(pointer - last);
                self.following = false;
            }
        }
    }

    fn use_keys(&mut self, run: &mut Run, input: &Input, effects: &mut Effects) {
        let (terrain, centre) = (&run.world.terrain, WINDOW.centre());
        if let Some((_, dx, dy)) = CURSOR_KEYS
            .into_iter()
            .find(|&(key, ..)| input.key_or_repeat(key))
        {
            let from = self
                .cursor
                .or(self.camera.cell_under(centre, terrain))
                .unwrap_or_default();
            let stride = (CURSOR_STRIDE / self.camera.cell_size()).ceil() as i32;
            let along = |place: u16, step: i32, side: u16| {
                (i32::from(place) + step * stride).clamp(0, i32::from(side) - 1)
            };
            self.cursor = terrain.cell(
                along(from.x, dx, terrain.width()),
                along(from.y, dy, terrain.height()),
            );
            (self.by_keys, self.following) = (true, false);
        }
        let Some(cell) = self.cursor else {
            return;
        };
        if self.by_keys && !self.following {
            self.camera.keep_in_view(middle(cell));
        }
        if input.key(Key::F) && self.grip.is_none() {
            self.brush.lift();
        }
        match self.brush.tool {
            Tool::Look if input.key(Key::F) => self.choose_near(middle(cell), run, effects),
            Tool::Look => {}
            _ if input.key_held(Key::F) => self.brush.stroke_to(cell, run, effects),
            _ => {}
        }
    }

    /// Chooses the nearest object, an animal before what it stands on; or nothing.
    fn choose_near(&mut self, point: Vec2, run: &Run, effects: &mut Effects) {
        let reach = REACH_IN_CELLS.max(REACH_ON_CANVAS / self.camera.cell_size());
        self.chosen = None;
        if let Some(who) = run.stage().nearest(point, reach, run) {
            self.follow(who, run);
            effects.sound("choose");
        }
    }
}
