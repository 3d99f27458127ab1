//! Which kinds eat which.

use super::{Edible, KindId, Rulebook, Species};

impl Rulebook {
    /// The eater's `eats` list decides, if it has one. Otherwise the meal's `edible` and `eaten_by`
    /// do.
    #[inline]
    pub fn may_eat(&self, eater: KindId, meal: KindId) -> bool {
        let food = self.kind(meal);
        meal != eater
            && match &self.kind(eater).eats {
                Some(diet) => food.is_creature() && diet.contains(&food.name),
                None => food.is_open_to(eater),
            }
    }

    /// Whether a kind is edible, or is in some other kind's diet.
    pub fn is_food(&self, kind: KindId) -> bool {
        self.is_food_among(self.ids(), kind)
    }

    /// Like [`is_food`](Self::is_food), counting only the diets of `eaters`.
    pub fn is_food_among(&self, mut eaters: impl Iterator<Item = KindId>, kind: KindId) -> bool {
        let hunts = |eater: KindId| self.kind(eater).eats.is_some() && self.may_eat(eater, kind);
        self.kind(kind).edible != Edible::No || eaters.any(hunts)
    }

    /// Adds a meal to an eater's diet or takes it away, and leaves the rest as it is.
    pub fn toggle_diet(&mut self, eater: KindId, meal: KindId) {
        let is_eaten = |&kind: &KindId| self.may_eat(eater, kind) != (kind == meal);
        let names = self.ids().filter(is_eaten);
        let names = names.map(|kind| self.kind(kind).name.clone()).collect();
        self.kinds[usize::from(eater)].eats = Some(names);
    }
}

impl Species {
    #[inline]
    fn is_open_to(&self, eater: KindId) -> bool {
        let mut lists = self.eaten_by.iter();
        self.edible != Edible::No && lists.all(|eaters| eaters.contains(&eater))
    }
}
