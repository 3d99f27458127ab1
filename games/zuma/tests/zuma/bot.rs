//! A quick player that sees only the report, and has only the mouse.

use igroteka_sdk::prelude::*;
use igroteka_sdk::testing::point;

use crate::{Ball, Report, Table, report};

/// The ticks from one shot to the next.
const THINKING: u32 = 10;

/// Plays until the round ends.
pub fn finish(table: &mut Table) {
    while report(table).phase == "playing" {
        take_turn(table);
    }
}

pub fn take_turn(table: &mut Table) {
    let seen = report(table);
    let frog = vec2(seen.frog.x, seen.frog.y);
    let worth = |place: usize| best_shot(&seen, &seen.frog.queue[place]).map_or(0.0, |it| it.0);
    let cycles = [0, 2, 1].map(worth);
    let best = (0..3)
        .rev()
        .max_by(|&a, &b| cycles[a].total_cmp(&cycles[b]));
    (0..best.unwrap()).for_each(|_| table.click(Button::Right, frog));

    let seen = report(table);
    let king = table
        .report()
        .get("king")
        .filter(|it| it["dazed"] == false)
        .map(point);
    let at_king = king
        .map(|at| (at - frog).normalize())
        .filter(|&aim| struck(&seen, aim).is_none());
    let at_ball = best_shot(&seen, &seen.frog.queue[0]).map(|(_, aim)| aim);
    if seen.phase == "playing" {
        let aim = at_king.or(at_ball).unwrap_or_else(|| throw_away(&seen));
        table.click(Button::Left, frog + aim * 60.0);
    }
    table.tick(THINKING);
}

fn place(ball: &Ball) -> Vec2 {
    vec2(ball.x, ball.y)
}

/// The index of the first ball that a shot in this direction would strike.
fn struck(seen: &Report, aim: Vec2) -> Option<usize> {
    let frog = vec2(seen.frog.x, seen.frog.y);
    let exposed = seen
        .balls
        .iter()
        .enumerate()
        .filter(|(_, ball)| !ball.sheltered);
    let hits = exposed.filter_map(|(index, ball)| {
        let (ahead, aside) = (
            (place(ball) - frog).dot(aim),
            (place(ball) - frog).perp_dot(aim),
        );
        let depth = seen.ball_diameter.powi(2) - aside * aside;
        (ahead > 0.0 && depth > 0.0).then(|| (index, ahead - depth.sqrt()))
    });
    hits.min_by(|a, b| a.1.total_cmp(&b.1))
        .map(|(index, _)| index)
}

/// What the best shot of this colour is worth, and its direction.
fn best_shot(seen: &Report, colour: &str) -> Option<(f32, Vec2)> {
    let frog = vec2(seen.frog.x, seen.frog.y);
    let linked =
        |a: &Ball, b: &Ball| a.colour == b.colour && b.along - a.along <= 1.1 * seen.ball_diameter;
    let runs = Vec::from_iter(seen.balls.chunk_by(linked));
    let options = runs
        .iter()
        .enumerate()
        .filter(|(_, run)| run[0].colour == colour);
    let shots = options.flat_map(|(index, &run)| {
        let sides = index
            .checked_sub(1)
            .and_then(|before| Some((runs[before], *runs.get(index + 1)?)));
        let combines =
            sides.is_some_and(|(a, b)| a[0].colour == b[0].colour && a.len() + b.len() > 2);
        let worth = if run.len() > 1 {
            2.0 + run.len() as f32 + 4.0 * f32::from(combines)
        } else {
            1.0
        };
        let urgency = 1.0 + run[0].along / seen.track_length;
        // The foremost ball of the run is aimed at, since the run moves on while the shot flies.
        run.iter().filter_map(move |ball| {
            let aim = (place(ball) - frog).normalize();
            let hit = seen.balls[struck(seen, aim)?].id;
            run.iter()
                .any(|ball| ball.id == hit)
                .then_some((worth * urgency, aim))
        })
    });
    shots.max_by(|a, b| a.0.total_cmp(&b.0))
}

/// A direction in which a useless ball hits nothing, if there is one.
fn throw_away(seen: &Report) -> Vec2 {
    let mut directions = (0..63).map(|step| Vec2::from_angle(step as f32 / 10.0));
    directions
        .find(|&aim| struck(seen, aim).is_none())
        .unwrap_or(Vec2::Y)
}
