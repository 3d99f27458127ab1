//! Play a game in a test, with no host and no window.

use std::collections::BTreeMap;

use glam::Vec2;
use serde::Serialize;

use crate::addon::Addon;
use crate::canvas::Figure;
use crate::runner::Runner;
use crate::state::{self, Tree};
use crate::ui::{Feel, Widget};
use crate::wire::{self, Ambience, Audio, Draw, Effect, Event, Moment, Opening, Part};
use crate::{Button, Game, Key, LevelFile, Profile, Result};

/// A game under test. Its verbs and their timing are those of the host's scripts.
pub struct Harness<G> {
    runner: Runner<G>,
    addons: Vec<Addon>,
    effects: Vec<Effect>,
    /// The files of each [`Event::LevelStored`] so far, by their paths.
    stored_levels: BTreeMap<String, LevelFile>,
}

impl<G: Game> Harness<G> {
    /// Starts the game as the launcher does. Panics if it refuses.
    pub fn new(seed: u64) -> Self {
        Self::open(vec![Opening::Seed(seed)]).expect("the game starts")
    }

    /// Starts the game as `--level` does. Panics if it refuses.
    pub fn at_level(level: &str, seed: u64) -> Self {
        let opening = vec![Opening::Seed(seed), Opening::PlayLevel(level.to_owned())];
        Self::open(opening).expect("the level starts")
    }

    /// Starts the game from any opening, for a player named `Player`.
    pub fn open(opening: Vec<Opening>) -> Result<Self> {
        Self::with_addons(opening, Vec::new())
    }

    /// The same, with add-ons from [`addon::linked`](crate::addon::linked).
    pub fn with_addons(mut opening: Vec<Opening>, addons: Vec<Addon>) -> Result<Self> {
        let profile = Profile {
            player: "Player".to_owned(),
            ..Profile::default()
        };
        opening.push(Opening::Profile(profile));
        Ok(Self {
            runner: Runner::open(opening, addons.clone())?,
            addons,
            effects: Vec::new(),
            stored_levels: BTreeMap::new(),
        })
    }

    /// The game's state.
    pub fn game(&self) -> &G {
        &self.runner.game
    }

    /// The game's [`report`](Game::report), as a script sees it.
    pub fn report(&self) -> serde_json::Value {
        self.runner.report()
    }

    /// The bytes that a save would hold. Equal bytes mean an equal future.
    pub fn save(&self) -> Vec<u8> {
        self.runner.save().expect("the state serialises")
    }

    /// A second game, loaded from a save of this one. It has the levels that this one was told are
    /// [stored](Event::LevelStored).
    pub fn reloaded(&self) -> Self {
        self.load(self.save()).expect("the save loads")
    }

    /// The same, from a save in which the value at this [path](Tree) has been replaced. It is for
    /// testing that [`resume`](Game::resume) refuses a damaged state. Panics if the path leads nowhere.
    pub fn reloaded_with(&self, path: &str, value: impl Serialize) -> Result<Self> {
        let mut tree = Tree::of(self.game()).expect("the state serialises");
        tree.get::<Tree>(path).expect("the state has the path");
        tree.set(path, value)?;
        let mut parts = wire::decode(&self.save());
        parts.retain(|part| !matches!(part, Part::NamedGame(_)));
        parts.push(Part::NamedGame(state::to_bytes(&tree)?));
        self.load(wire::encode(parts))
    }

    fn load(&self, state: Vec<u8>) -> Result<Self> {
        let version = G::INFO.state_version;
        let saved = Opening::Saved { version, state };
        let profile = Opening::Profile(Profile::clone(&self.runner.profile));
        let levels = self.stored_levels.values().cloned();
        let opening = levels.map(Opening::ExtraLevel).chain([saved, profile]);
        Ok(Self {
            runner: Runner::open(opening.collect(), self.addons.clone())?,
            addons: self.addons.clone(),
            effects: Vec::new(),
            stored_levels: self.stored_levels.clone(),
        })
    }

    /// Runs one tick with these events.
    pub fn send(&mut self, events: &[Event]) {
        for event in events {
            if let Event::LevelStored(file) = event {
                self.stored_levels.insert(file.path.clone(), file.clone());
            }
        }
        self.effects.extend(self.runner.tick(events));
    }

    /// Lets ticks pass.
    pub fn tick(&mut self, ticks: u32) {
        (0..ticks).for_each(|_| self.send(&[]));
    }

    /// Changes the player's name, progress or records, in one tick.
    pub fn change_profile(&mut self, change: impl FnOnce(&mut Profile)) {
        let mut profile = Profile::clone(&self.runner.profile);
        change(&mut profile);
        self.send(&[Event::Profile(profile)]);
    }

    /// Moves the pointer, in one tick.
    pub fn point(&mut self, at: Vec2) {
        self.send(&[Event::Pointer(at)]);
    }

    /// Moves, presses and releases, in three ticks.
    pub fn click(&mut self, button: Button, at: Vec2) {
        self.point(at);
        self.send(&[Event::ButtonDown(button)]);
        self.send(&[Event::ButtonUp(button)]);
    }

    /// Presses a button at one point and releases it at another, in four ticks.
    pub fn drag(&mut self, button: Button, from: Vec2, to: Vec2) {
        self.point(from);
        self.send(&[Event::ButtonDown(button)]);
        self.point(to);
        self.send(&[Event::ButtonUp(button)]);
    }

    /// Presses and releases a key, in two ticks.
    pub fn key(&mut self, key: Key) {
        self.send(&[Event::KeyDown(key)]);
        self.send(&[Event::KeyUp(key)]);
    }

    /// Types, in one tick.
    pub fn text(&mut self, text: &str) {
        self.send(&[Event::Text(text.to_owned())]);
    }

    /// The widget with this id, if it is on screen.
    pub fn widget(&self, id: &str) -> Option<Widget> {
        self.runner
            .widgets()
            .into_iter()
            .find(|widget| widget.id == id)
    }

    /// Clicks the centre of a widget. Panics if it is not on screen.
    #[track_caller]
    pub fn press(&mut self, id: &str) {
        let Some(widget) = self.widget(id) else {
            panic!("there is no widget \"{id}\" on screen");
        };
        self.click(Button::Left, widget.rect.centre());
    }

    /// The picture now.
    pub fn draw(&self) -> Vec<Draw> {
        self.runner.draw()
    }

    /// Every figure that can be seen, with its place. Those in a layer are listed in its stead.
    pub fn figures(&self) -> Vec<(Vec2, Figure)> {
        flatten(self.draw())
    }

    /// Where the sprites are whose names begin like this.
    pub fn sprites(&self, start: &str) -> Vec<Vec2> {
        let is_named = |it: &Figure| it.sprite().is_some_and(|it| it.name.starts_with(start));
        let figures = self.figures().into_iter();
        figures
            .filter_map(|(at, it)| is_named(&it).then_some(at))
            .collect()
    }

    /// Where the first text is that includes this, [untranslated](crate::Words).
    pub fn reads(&self, part: &str) -> Option<Vec2> {
        let says = |it: &Figure| {
            it.text()
                .is_some_and(|it| it.words.to_string().contains(part))
        };
        let mut figures = self.figures().into_iter();
        figures.find_map(|(at, it)| says(&it).then_some(at))
    }

    /// The picture of the game's pause controls, `ticks` into a pause.
    pub fn draw_pause(&self, ticks: u64) -> Vec<Draw> {
        let widgets = self.game().pause_widgets().into_iter();
        let untouched = widgets.map(|widget| Moment::Feel(widget.id, Feel::default()));
        self.runner
            .draw_pause(&Vec::from_iter(untouched.chain([Moment::Ticks(ticks)])))
    }

    /// The piece that is playing.
    pub fn music(&self) -> Option<String> {
        self.draw().into_iter().rev().find_map(|draw| match draw {
            Draw::Audio(Audio::Music(name)) => Some(name),
            _ => None,
        })
    }

    /// The level of one of the piece's layers.
    pub fn layer(&self, layer: &str) -> f32 {
        let level = self.draw().into_iter().rev().find_map(|draw| match draw {
            Draw::Audio(Audio::Layer { name, level }) if name == layer => Some(level),
            _ => None,
        });
        level.unwrap_or(0.0)
    }

    /// The ambient loop with this name, if it can be heard.
    pub fn ambience(&self, name: &str) -> Option<Ambience> {
        self.draw().into_iter().find_map(|draw| match draw {
            Draw::Audio(Audio::Ambience(it)) if it.name == name && it.level > 0.0 => Some(it),
            _ => None,
        })
    }

    /// What the game has asked of the host. The list grows until [`effects`](Self::effects) takes it.
    pub fn peek_effects(&self) -> &[Effect] {
        &self.effects
    }

    /// Whether this sound is among the [`peek_effects`](Self::peek_effects), which stay as they are.
    pub fn has_heard(&self, sound: &str) -> bool {
        let is_it = |effect: &Effect| matches!(effect, Effect::Sound { name, .. } if name == sound);
        self.effects.iter().any(is_it)
    }

    /// Takes **all** the [`effects`](Self::effects), and returns the points that the sounds with this
    /// name came from.
    pub fn sources_of(&mut self, sound: &str) -> Vec<Vec2> {
        let source = |pair: &[Effect]| match pair {
            [Effect::SoundFrom(point), Effect::Sound { name, .. }] if name == sound => Some(*point),
            _ => None,
        };
        self.effects().windows(2).filter_map(source).collect()
    }

    /// Takes what the game has asked of the host, so that the next look sees only newer requests.
    pub fn effects(&mut self) -> Vec<Effect> {
        std::mem::take(&mut self.effects)
    }

    /// Takes **all** the [`effects`](Self::effects), and returns the names of the sounds among them.
    pub fn sounds(&mut self) -> Vec<String> {
        let name = |effect| match effect {
            Effect::Sound { name, .. } => Some(name),
            _ => None,
        };
        self.effects().into_iter().filter_map(name).collect()
    }

    /// Takes **all** the [`effects`](Self::effects), and says whether this sound was among them. To
    /// ask about several sounds, use [`has_heard`](Self::has_heard).
    pub fn hears(&mut self, sound: &str) -> bool {
        self.sounds().iter().any(|name| name == sound)
    }
}

/// A point in a report: `[x, y]`, or an object with both. Panics if it is neither.
#[track_caller]
pub fn point(json: &serde_json::Value) -> Vec2 {
    let pair =
        [("x", 0), ("y", 1)].map(|(name, index)| json.get(name).or(json.get(index))?.as_f64());
    let [Some(x), Some(y)] = pair else {
        panic!("{json} is not a point");
    };
    Vec2::new(x as f32, y as f32)
}

fn flatten(list: Vec<Draw>) -> Vec<(Vec2, Figure)> {
    let figures = |draw| match draw {
        Draw::Figure(placement, _) if placement.opacity <= 0.0 || placement.scale <= 0.0 => {
            Vec::new()
        }
        Draw::Figure(placement, Figure::Layer(layer)) => {
            let inner = flatten(wire::decode(&layer.content)).into_iter();
            inner
                .map(|(at, it)| (placement.at + at * placement.scale, it))
                .collect()
        }
        Draw::Figure(placement, figure) => vec![(placement.at, figure)],
        Draw::Clip(_) | Draw::Widget { .. } | Draw::Focus(_) | Draw::Audio(_) => Vec::new(),
    };
    list.into_iter().flat_map(figures).collect()
}
