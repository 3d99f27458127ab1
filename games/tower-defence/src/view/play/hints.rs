//! The hints that lead a new player through the first waves. Each follows from the battle's state.

use igroteka_sdk::prelude::*;

use super::{FIELD, Intent, Play, shop, spellbar};
use crate::rules::{Battle, Cell, Ground, Kind, Model, Road, Spell};
use crate::view::style::{BODY, CARD_RADIUS, CREAM, GOLD, INK, THEME};
use crate::view::wording;

const BANNER: Vec2 = FIELD.at_top(52.0);
const BANNER_WIDTH: f32 = 1000.0;

pub struct Hint {
    pub id: &'static str,
    /// The rectangle that the hint's arrow points at.
    subject: Option<Rect>,
}

/// The hint to show. Once the player has won any map, the only one says that time is stopped.
pub fn current(play: &Play, profile: &Profile) -> Option<Hint> {
    let battle = &play.battle;
    let can_buy = || (battle.kinds().shop()).any(|it| battle.check_price(Model::new(it)).is_ok());
    let on_field =
        |cell: Cell| Rect::around(FIELD.corner() + cell.centre(), Vec2::splat(Cell::SIDE));
    let (id, subject) = match (battle.wave(), play.intent) {
        _ if play.pace.steps() == 0 && battle.is_under_attack() => ("hint-halted", None),
        _ if !profile.progress.is_empty() => return None,
        (0, Intent::Placing(kind)) => ("hint-place", best_site(battle, kind).map(on_field)),
        (0, _) if battle.towers().is_empty() => ("hint-choose", Some(shop::button(play, 0))),
        (0, _) if can_buy() => ("hint-more", None),
        (0, _) => ("hint-ready", Some(shop::READY_BUTTON)),
        (1, _) if battle.is_under_attack() => ("hint-gold", None),
        (1, Intent::Nothing) => {
            let first = battle.towers().first();
            ("hint-upgrade", first.map(|it| on_field(it.cell)))
        }
        _ => return None,
    };
    Some(Hint { id, subject })
}

/// Draws the current hint. Without one, draws a new player's reminder of the spells or of the tower
/// that they lack, or else the map's introduction.
pub fn draw(play: &Play, canvas: &mut Canvas) {
    const WAVE_OF_SPELLS: usize = 2;
    let (battle, profile) = (&play.battle, canvas.profile());
    let is_untried = Spell::ALL.iter().all(|&it| battle.check_spell(it).is_ok());
    if let Some(hint) = current(play, &profile) {
        draw_banner(canvas, tr(hint.id).with("key", Key::SPACE.legend()));
        if let Some(subject) = hint.subject {
            draw_arrow(canvas, subject);
        }
    } else if profile.progress.is_empty() && battle.wave() == WAVE_OF_SPELLS && is_untried {
        draw_banner(canvas, tr("hint-spells"));
        draw_highlight(canvas, spellbar::FIRST_BUTTON);
    } else if let Some((unit, tower)) = missing_answer(play, &profile) {
        let words = tr("hint-answer").with("unit", wording::unit(battle.kinds(), unit));
        draw_banner(
            canvas,
            words.with("tower", wording::tower(battle.kinds(), tower)),
        );
        if let Some(button) = shop::button_of(play, tower) {
            draw_arrow(canvas, button);
        }
    } else if play.map.is_built_in() && battle.wave() == 0 && battle.towers().is_empty() {
        draw_banner(canvas, tr(format!("idea-{}", play.map.id(&profile))));
    }
}

/// For a new player between waves: the next wave's creature and its best answer, if that creature
/// resists damage or heals, and no such tower stands.
fn missing_answer(play: &Play, profile: &Profile) -> Option<(Kind, Kind)> {
    let battle = &play.battle;
    if !profile.progress.is_empty() || battle.is_under_attack() {
        return None;
    }
    let unit = battle.next_wave()?.only_kind()?;
    let breed = &battle.kinds().units[&unit];
    let tower = breed
        .weakness
        .filter(|_| breed.ability.resists_or_heals())?;
    let is_built = battle.towers().iter().any(|it| it.model.kind == tower);
    (!is_built).then_some((unit, tower))
}

/// The free cell from which this kind would reach most of the road's first half, preferring one
/// with open ground above and below.
fn best_site(battle: &Battle, kind: Kind) -> Option<Cell> {
    let (grade, map) = (battle.grade(Model::new(kind))?, battle.map());
    let is_open =
        |cell| (map.land.ground(cell)).is_some_and(|it| it == Ground::Free || it.is_road());
    let covered = |&cell: &Cell| {
        let points = map.roads.iter().flat_map(first_half);
        let is_clear = is_open(cell.shifted(0, -1)) && is_open(cell.shifted(0, 1));
        (
            is_clear,
            points.filter(|&it| grade.reaches(cell, it)).count(),
        )
    };
    battle.sites().max_by_key(covered)
}

fn first_half(road: &Road) -> impl Iterator<Item = Vec2> {
    let stops = road.every(Cell::SIDE / 4.0);
    stops.map_while(|(along, point)| (along <= road.length() / 2.0).then_some(point))
}

fn draw_banner(canvas: &mut Canvas, words: Words) {
    let banner = THEME.write(canvas, words, BANNER, BODY + 2.0);
    banner.bold().colour(INK).fit(BANNER_WIDTH).plate(CREAM);
}

fn draw_highlight(canvas: &mut Canvas, subject: Rect) {
    const MARGIN: f32 = 2.0;
    const WIDTH: f32 = 3.0;
    (canvas.rounded(subject.inset(-MARGIN), CARD_RADIUS)).outline(WIDTH, GOLD);
}

fn draw_arrow(canvas: &mut Canvas, subject: Rect) {
    const ARROW: [Vec2; 3] = [vec2(-13.0, -20.0), vec2(13.0, -20.0), Vec2::ZERO];
    const OUTLINE: f32 = 2.5;
    const LIFT: f32 = 5.0;
    const BOB: f32 = 4.0;
    const BOB_TICKS: u32 = 45;
    let bob = BOB * ease::wave(canvas.ticks(), BOB_TICKS);
    let tip = subject.at_top(bob - LIFT).round();
    draw_highlight(canvas, subject);
    let arrow = canvas.polygon(ARROW.map(|corner| tip + corner));
    arrow.fill(GOLD).outline(OUTLINE, INK);
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::rules::{Difficulty, MapFile};

    #[test]
    fn the_suggested_site_has_no_scenery_above_or_below_it_on_the_first_three_maps() {
        for file in &crate::ASSETS.levels()[..3] {
            let map = MapFile::parse(file).unwrap().without_addons().clone();
            let battle = Battle::new(map, Difficulty::Normal);
            for kind in Kind::TOWERS {
                let site = best_site(&battle, kind).unwrap();
                for rows in [-1, 1] {
                    let ground = battle.map().land.ground(site.shifted(0, rows));
                    let is_open = matches!(ground, Some(Ground::Free | Ground::Road));
                    assert!(is_open, "{kind} on {}: {ground:?}", file.name());
                }
            }
        }
    }
}
