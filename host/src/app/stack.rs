//! The host's screens that are open, one over another, and the easing between them.

use igroteka_sdk::ui::{Ui, Widget};
use igroteka_sdk::wire::{Effect, Event};
use igroteka_sdk::{Effects, SCREEN, Vec2, Words, ease};

use crate::Result;
use crate::feedback::Feedback;
use crate::plugins::GameInstance;
use crate::render::Frame;
use crate::screens::{Action, BACKGROUND, Launcher, SHADE, Screen, View};

const OPENING_TICKS: u32 = 14;
const CLOSING_TICKS: u32 = 10;
/// How far a screen rises as it opens.
const RISE: f32 = 36.0;

#[derive(Default)]
pub struct Stack {
    layers: Vec<Layer>,
    pointer: Option<Vec2>,
    /// Ticks since the first screen opened.
    age: u32,
    /// The last picture of the screens that gave way to the game, and the ticks since then.
    fading: Option<(Frame, u32)>,
}

struct Layer {
    screen: Box<dyn Screen>,
    ui: Ui,
    age: u32,
    /// The screen was not on top in the last tick, so it has missed some input.
    stale: bool,
}

impl Stack {
    pub fn is_empty(&self) -> bool {
        self.layers.is_empty()
    }

    /// Whether a dialog stands over the top screen.
    pub fn has_dialog(&self) -> bool {
        self.layers
            .last()
            .is_some_and(|it| it.screen.name().is_none())
    }

    pub fn takes_any_key(&self) -> bool {
        self.layers
            .last()
            .is_some_and(|it| it.screen.takes_any_key())
    }

    pub fn name(&self) -> Option<&'static str> {
        self.layers
            .iter()
            .rev()
            .find_map(|layer| layer.screen.name())
    }

    pub fn message(&self) -> Option<&Words> {
        self.layers.last()?.screen.message()
    }

    pub fn instance(&self) -> Option<&GameInstance> {
        self.layers
            .iter()
            .rev()
            .find_map(|layer| layer.screen.instance())
    }

    /// Whether the top screen plays a game by itself, and that game is moving.
    pub fn is_playing(&self) -> bool {
        self.layers.last().is_some_and(|it| it.screen.is_playing())
    }

    pub fn pointer(&self) -> Option<Vec2> {
        self.pointer
    }

    pub fn refresh(&mut self, view: &View) {
        self.layers
            .iter_mut()
            .for_each(|layer| layer.screen.refresh(view));
    }

    pub fn push(&mut self, screen: Box<dyn Screen>) {
        match self.layers.last_mut() {
            Some(covered) => covered.stale = true,
            None => (self.age, self.fading) = (0, None),
        }
        self.layers.push(Layer {
            screen,
            ui: Ui::default(),
            age: 0,
            stale: true,
        });
    }

    /// Shows the screens at once, as in a window that has just appeared.
    pub fn finish_opening(&mut self) {
        self.layers
            .iter_mut()
            .for_each(|layer| layer.age = OPENING_TICKS);
    }

    pub fn replace(&mut self, screen: Box<dyn Screen>) {
        self.layers.clear();
        self.push(screen);
    }

    pub fn pop(&mut self, view: &View) {
        let [.., under, top] = &mut self.layers[..] else {
            return self.clear(view);
        };
        under.screen.refresh(view);
        if top.screen.name().is_some() {
            under.age = 0;
        }
        self.layers.pop();
    }

    pub fn clear(&mut self, view: &View) {
        let mut last = Frame::new(view.language);
        if !self.is_empty() && self.draw_screens(view, &mut last).is_ok() {
            self.fading = Some((last, 0));
        }
        self.layers.clear();
    }

    /// Follows the pointer and fades the closed screens. It is called in every tick, the game's included.
    pub fn observe(&mut self, events: &[Event]) {
        for event in events {
            if let Event::Pointer(at) = event {
                self.pointer = Some(*at);
            }
        }
        let fading = self.fading.take().map(|(frame, age)| (frame, age + 1));
        self.fading = fading.filter(|(_, age)| *age < CLOSING_TICKS);
    }

    pub fn tick(
        &mut self,
        events: &[Event],
        view: &View,
        feedback: &mut Feedback,
    ) -> Option<Action> {
        self.age = self.age.saturating_add(1);
        self.layers
            .iter_mut()
            .for_each(|layer| layer.age = layer.age.saturating_add(1));
        let top = self.layers.last_mut()?;
        let missed = self
            .pointer
            .map(Event::Pointer)
            .into_iter()
            .chain([Event::LetGo]);
        let stale = std::mem::take(&mut top.stale);
        let events = Vec::from_iter(missed.filter(|_| stale).chain(events.iter().cloned()));

        let mut effects = Effects::default();
        let input = top
            .ui
            .update(&top.screen.widgets(view), &events, &mut effects);
        for effect in effects.into_list() {
            if let Effect::Sound { name, .. } = effect {
                feedback.sound(&name);
            }
        }
        top.screen.tick(&input, view, feedback)
    }

    pub fn draw(&self, view: &View, frame: &mut Frame) -> Result<()> {
        if let Some((fading, age)) = &self.fading {
            frame.overlay(
                fading.clone(),
                Vec2::ZERO,
                1.0 - ease::progress(*age, CLOSING_TICKS),
            );
        }
        let Some(top) = self.layers.last() else {
            return Ok(());
        };
        self.draw_screens(view, frame)?;
        let mut widgets = top.screen.widgets(view);
        let mut tags = Vec::from_iter(widgets.iter().map(Widget::tag));
        tags.extend(top.screen.readouts(view));
        tags.push(top.ui.tag(&widgets));
        for widget in &mut widgets {
            widget.rect = top.screen.tooltip_anchor(widget);
        }
        frame.draw(view.pack, |canvas| {
            top.ui.draw_tooltip(canvas, &widgets, &top.screen.theme())
        });
        frame.add(view.pack, tags);
        Ok(())
    }

    /// Draws the background, the top screen, and any dialog over it.
    fn draw_screens(&self, view: &View, frame: &mut Frame) -> Result<()> {
        let over_game = self.layers[0].screen.name() != Some(Launcher::NAME);
        let shade = if over_game {
            SHADE * ease::progress(self.age, OPENING_TICKS)
        } else {
            1.0
        };
        frame.draw(view.pack, |canvas| {
            _ = canvas.rect(SCREEN).fill(BACKGROUND).opacity(shade)
        });

        let base = self
            .layers
            .iter()
            .rposition(|layer| layer.screen.name().is_some());
        for layer in &self.layers[base.unwrap_or(0)..] {
            let mut picture = Frame::new(view.language);
            layer.screen.draw(view, &mut picture);
            for widget in layer.screen.widgets(view) {
                layer
                    .screen
                    .draw_widget(&widget, layer.ui.feel(&widget), view, &mut picture)?;
            }
            let opened = ease::out(ease::progress(layer.age, OPENING_TICKS));
            // A dialog shades the whole screen, so it stays in place.
            let rise = if layer.screen.name().is_some() {
                RISE
            } else {
                0.0
            };
            frame.overlay(picture, Vec2::Y * rise * (1.0 - opened), opened);
        }
        Ok(())
    }
}
