//! The view of the world that an add-on's code gets, and the answers to its look-ups.

use std::ops::Range;

use abi_stable::sabi_trait::TD_Opaque;
use abi_stable::std_types::{ROption, RStr, RVec};
use ecosystem_abi::boundary::{Facts, FactsRef, KindCard, Places, View, question};
use igroteka_sdk::addon::Answer;

use crate::rules::index::Index;
use crate::rules::{Cell, Figure, KindId, Medium, Objection, World};

/// Calls into an add-on with a view of the world. `stream` seeds its random numbers in this call.
pub fn with_view<T>(
    (world, index): (&World, &Index),
    stream: u64,
    call: impl FnOnce(&View) -> Answer<T>,
) -> Result<T, Objection> {
    let cards = Vec::from_iter(world.book.kinds.iter().map(|species| KindCard {
        name: species.name.as_str().into(),
        class: species.class,
    }));
    let lookup = Lookup { world, index };
    let view = View {
        turn: world.turn,
        width: world.terrain.width(),
        height: world.terrain.height(),
        stream,
        fixed: world.objects.fixed.as_slice().into(),
        animals: world.objects.animals.as_slice().into(),
        kinds: cards.as_slice().into(),
        facts: FactsRef::from_ptr(&lookup, TD_Opaque),
    };
    let answer = call(&view).into_result();
    answer.map_err(|panic| Objection::Panicked(panic.into()))
}

struct Lookup<'a> {
    world: &'a World,
    index: &'a Index,
}

impl Facts for Lookup<'_> {
    fn members(&self, kind: u16) -> RVec<u32> {
        match self.world.book.ids().contains(&kind) {
            true => self.index.members(self.world, kind).into(),
            false => RVec::new(),
        }
    }

    fn at(&self, cell: Cell) -> Places {
        let World {
            terrain, objects, ..
        } = self.world;
        if !terrain.contains(cell) {
            return Places::default();
        }
        let animals = self.index.animals_in(objects, cell.y, cell.x..=cell.x);
        places(self.index.fixed_at(objects, cell), animals)
    }

    fn around(&self, place: u32) -> Places {
        let objects = &self.world.objects;
        let cell = |place: u32| {
            objects
                .places()
                .contains(&place)
                .then(|| objects.body(place).at)
        };
        let Some(at) = cell(place) else {
            return Places::default();
        };
        let is_shared = [place.wrapping_sub(1), place + 1]
            .map(cell)
            .contains(&Some(at));
        if is_shared || objects.body(place).is_animal() {
            return self.at(at);
        }
        // The usual case, of a plant or thing with none beside it, needs only one search.
        places(
            place..place + 1,
            self.index.animals_in(objects, at.y, at.x..=at.x),
        )
    }

    fn medium(&self, cell: Cell) -> ROption<Medium> {
        let terrain = &self.world.terrain;
        terrain.contains(cell).then(|| terrain.medium(cell)).into()
    }

    fn ask(&self, question: u32, subject: u64, name: RStr<'_>) -> ROption<i64> {
        self.answer(question, subject, &name).into()
    }
}

fn places(fixed: Range<u32>, animals: Range<u32>) -> Places {
    Places {
        fixed: [fixed.start, fixed.end],
        animals: [animals.start, animals.end],
    }
}

impl Lookup<'_> {
    fn answer(&self, question: u32, subject: u64, name: &str) -> Option<i64> {
        let World { book, objects, .. } = self.world;
        let kind = || {
            KindId::try_from(subject)
                .ok()
                .filter(|it| book.ids().contains(it))
        };
        let place = || Some(subject as u32).filter(|&it| it < objects.new_places().end);
        let figure = |kind| Figure::named(name).filter(|&it| book.has_figure(kind, it));
        let father = || objects.particulars.fathers.get(&subject);
        Some(match (question, name) {
            (question::SETTING, _) => {
                let mut settings = book.settings.iter();
                settings.find(|it| it.name == name)?.value.into()
            }
            (question::ATTRIBUTE, _) => objects.particulars.attribute(subject, name)?.into(),
            (question::FIGURE, _) => figure(kind()?)?.of(book.kind(kind()?)).into(),
            (question::OWN_FIGURE, _) => {
                let body = objects.body(place()?);
                self.world.figure(body, figure(body.kind)?).into()
            }
            (question::TRAIT, "obstacle") => book.kind(kind()?).obstacle.into(),
            (question::TRAIT, "edible") => book.is_food(kind()?).into(),
            (question::TRAIT, "land") => book.kind(kind()?).can_be_in(Medium::Land).into(),
            (question::TRAIT, "water") => book.kind(kind()?).can_be_in(Medium::Water).into(),
            (question::NEAREST, _) => {
                let (wanted, reach) = (book.find(name)?, (subject >> 32) as u16);
                (self.index.nearest(self.world, place()?, wanted, reach)?).into()
            }
            (question::FATHER, _) => father()?.id.try_into().ok()?,
            (question::FATHERS_ATTRIBUTE, _) => (*father()?.attributes.get(name)?).into(),
            (question::FATHERS_FIGURE, _) => {
                (*father()?.figures.get(&Figure::named(name)?)?).into()
            }
            _ => return None,
        })
    }
}
