//! Which kind of tower a bot spends its gold on next.

use tower_defence::rules::{Battle, Kind, Wave};

use super::{Bot, Line};

/// How much each wave counts: the one under way, the next, and the two after it.
const URGENCIES: [f32; 4] = [1.0, 1.0, 0.6, 0.3];

impl Bot {
    /// Buys until it has to save up.
    pub fn shop(&self, battle: &mut Battle) {
        while self.wish(battle).is_some_and(|line| line.buy(battle)) {}
    }

    /// The line that is furthest behind its share of the gold.
    fn wish(&self, battle: &Battle) -> Option<&Line> {
        let coming = coming_waves(battle);
        // Before the first wave no gold comes in, so saving up is of no use.
        let is_in_reach = |line: &&Line| battle.wave() > 0 || line.price(battle) <= battle.gold();
        let lines = self.lines.iter().filter(is_in_reach);
        let needs = lines.map(|line| (self.need(line, battle, &coming), line));
        Some(needs.max_by(|a, b| a.0.total_cmp(&b.0))?.1)
    }

    /// The share that a line should have now, over the gold that it has had.
    fn need(&self, line: &Line, battle: &Battle, coming: &[(Wave, f32)]) -> f32 {
        let has_joined = battle.wave() >= line.joins;
        let share = if has_joined { line.share } else { 0 };
        let answer = (line.answer * self.attention) as f32 / 100.0;
        let wanted = share as f32 + answer * demand(battle, coming, line.kind);
        wanted / (line.invested(battle) + line.price(battle) / 2) as f32
    }
}

/// The coming waves, each with its urgency.
fn coming_waves(battle: &Battle) -> Vec<(Wave, f32)> {
    let under_way = battle.is_under_attack().then(|| battle.wave() - 1);
    let to_come = (battle.wave()..).map(Some);
    let waves = [under_way].into_iter().chain(to_come).zip(URGENCIES);
    Vec::from_iter(waves.filter_map(|(index, urgency)| Some((battle.wave_at(index?)?, urgency))))
}

/// From 0 to 1: how soon creatures come that are weak to `tower`, and how much of a wave they are.
fn demand(battle: &Battle, coming: &[(Wave, f32)], tower: Kind) -> f32 {
    let is_weak = |kind: &Kind| battle.kinds().units[kind].weakness == Some(tower);
    let demands = coming.iter().map(|(wave, urgency)| {
        let weak = wave.groups().filter(|(kind, _)| is_weak(kind));
        let count: f32 = weak.map(|(_, count)| f32::from(count)).sum();
        // Even a small part of a mixed wave needs its answer.
        urgency * (count / wave.size() as f32).sqrt()
    });
    demands.fold(0.0, f32::max)
}
