//! A whole screen: draw lists, each with the assets that its names refer to.

use std::sync::Arc;

use igroteka_sdk::wire::{Audio, Draw, Focus};
use igroteka_sdk::{Canvas, Vec2, Words};

use crate::assets::Pack;
use crate::language::Language;

#[derive(Clone, PartialEq)]
pub struct Frame {
    pub language: Language,
    passes: Vec<Pass>,
}

#[derive(Clone)]
struct Pass {
    pack: Arc<Pack>,
    list: Vec<Draw>,
}

impl PartialEq for Pass {
    fn eq(&self, other: &Self) -> bool {
        self.pack.serial == other.pack.serial && self.list == other.list
    }
}

impl Frame {
    pub fn new(language: Language) -> Self {
        Self {
            language,
            passes: Vec::new(),
        }
    }

    pub fn add(&mut self, pack: &Arc<Pack>, list: Vec<Draw>) {
        self.passes.push(Pass {
            pack: Arc::clone(pack),
            list,
        });
    }

    pub fn draw(&mut self, pack: &Arc<Pack>, draw: impl FnOnce(&mut Canvas)) {
        let mut canvas = Canvas::default();
        draw(&mut canvas);
        self.add(pack, canvas.finish());
    }

    /// Puts another frame's figures over this one, moved and faded.
    pub fn overlay(&mut self, mut other: Self, offset: Vec2, opacity: f32) {
        for draw in other.passes.iter_mut().flat_map(|pass| &mut pass.list) {
            if let Draw::Figure(placement, _) = draw {
                placement.at += offset;
                placement.opacity *= opacity;
            }
        }
        self.passes.append(&mut other.passes);
    }

    /// Each draw list with its assets, from back to front.
    pub fn passes(&self) -> impl Iterator<Item = (&Pack, &[Draw])> {
        (self.passes.iter()).map(|pass| (&*pass.pack, &pass.list[..]))
    }

    /// Every step, from back to front.
    pub fn steps(&self) -> impl Iterator<Item = (&Pack, &Draw)> {
        self.passes
            .iter()
            .flat_map(|pass| pass.list.iter().map(|draw| (&*pass.pack, draw)))
    }

    /// What the keyboard acts on, in the topmost picture that says.
    pub fn focus(&self) -> Option<&Focus> {
        let mut steps = self.passes.iter().flat_map(|pass| &pass.list).rev();
        steps.find_map(|draw| match draw {
            Draw::Focus(focus) => Some(focus),
            _ => None,
        })
    }

    /// What the topmost picture with this pack that says anything declares to be sounding.
    pub fn audio(&self, pack: &Pack) -> Vec<&Audio> {
        let passes = self
            .passes
            .iter()
            .rev()
            .filter(|it| it.pack.serial == pack.serial);
        let mut declared = passes.map(|pass| {
            Vec::from_iter(pass.list.iter().filter_map(|draw| match draw {
                Draw::Audio(audio) => Some(audio),
                _ => None,
            }))
        });
        declared.find(|it| !it.is_empty()).unwrap_or_default()
    }

    /// The words of every text that is not in a layer.
    pub fn words_mut(&mut self) -> impl Iterator<Item = &mut Words> {
        let steps = self.passes.iter_mut().flat_map(|pass| &mut pass.list);
        steps.filter_map(|draw| match draw {
            Draw::Figure(_, figure) => Some(&mut figure.text_mut()?.words),
            _ => None,
        })
    }

    pub fn sprite_count(&self) -> usize {
        self.steps()
            .filter(|(_, draw)| matches!(draw, Draw::Figure(_, it) if it.sprite().is_some()))
            .count()
    }
}
