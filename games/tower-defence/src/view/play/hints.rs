//! The hints that lead a new player through the first wave. Each follows from the battle's state.

use igroteka_sdk::prelude::*;

use super::{FIELD, Intent, Play, shop};
use crate::rules::{Battle, Cell, TowerKind};
use crate::view::style::{BODY, CREAM, GOLD, INK, THEME};

const BANNER: Vec2 = FIELD.at_top(30.0);
const BANNER_WIDTH: f32 = 1000.0;

pub struct Hint {
    pub id: &'static str,
    /// What it draws the eye to.
    subject: Option<Rect>,
}

/// Once the player has won any map, there is only the reminder that time is stopped.
pub fn current(play: &Play, profile: &Profile) -> Option<Hint> {
    let battle = &play.battle;
    let can_buy = TowerKind::ALL
        .into_iter()
        .any(|kind| battle.check_price(kind, 0).is_ok());
    let on_field =
        |cell: Cell| Rect::around(FIELD.corner() + cell.centre(), Vec2::splat(Cell::SIDE));
    let (id, subject) = match (battle.wave(), play.intent) {
        _ if play.pace.steps() == 0 && battle.is_under_attack() => ("hint-halted", None),
        _ if !profile.progress.is_empty() => return None,
        (0, Intent::Placing(kind)) => ("hint-place", best_site(battle, kind).map(on_field)),
        (0, _) if battle.towers().is_empty() => {
            ("hint-choose", Some(shop::button(TowerKind::Archer)))
        }
        (0, _) if can_buy => ("hint-more", None),
        (0, _) => ("hint-ready", Some(shop::READY_BUTTON)),
        (1, _) if battle.is_under_attack() => ("hint-gold", None),
        (1, Intent::Nothing) => (
            "hint-upgrade",
            battle.towers().first().map(|it| on_field(it.cell)),
        ),
        _ => return None,
    };
    Some(Hint { id, subject })
}

/// The free cell from which this kind would reach the most road.
fn best_site(battle: &Battle, kind: TowerKind) -> Option<Cell> {
    let (grade, road) = (battle.map().grades(kind)[0], &battle.map().road);
    let covered = |&cell: &Cell| {
        road.points()
            .filter(|&point| grade.reaches(cell, point))
            .count()
    };
    battle.sites().max_by_key(covered)
}

impl Hint {
    pub fn draw(&self, canvas: &mut Canvas) {
        let words = tr(self.id).with("key", Key::SPACE.legend());
        let banner = THEME.write(canvas, words, BANNER, BODY + 2.0);
        banner.bold().colour(INK).fit(BANNER_WIDTH).plate(CREAM);
        if let Some(subject) = self.subject {
            const ARROW: [Vec2; 3] = [vec2(-13.0, -20.0), vec2(13.0, -20.0), Vec2::ZERO];
            let tip = subject
                .at_top(-5.0 + 4.0 * ease::wave(canvas.ticks(), 45))
                .round();
            canvas.rounded(subject.inset(-2.0), 12.0).outline(3.0, GOLD);
            canvas
                .polygon(ARROW.map(|corner| tip + corner))
                .fill(GOLD)
                .outline(2.5, INK);
        }
    }
}
