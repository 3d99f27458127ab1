//! A player that sees only the report, and has only the mouse.

use igroteka_sdk::prelude::*;

use crate::{Ball, Report, Table, report};

#[derive(Clone, Copy)]
pub struct Bot {
    /// The ticks from one shot to the next.
    pub thinking: u32,
    /// The most by which its aim is off, in radians.
    pub shake: f32,
    /// Whether it uses the right button and the wheel.
    pub juggles: bool,
}

impl Bot {
    /// Three shots in two seconds.
    pub const PRACTISED: Self = Self {
        thinking: 40,
        shake: 0.02,
        juggles: true,
    };
    /// A shot every second and a half, often astray, with the left button alone.
    pub const NEWCOMER: Self = Self {
        thinking: 90,
        shake: 0.07,
        juggles: false,
    };

    /// Plays to the end, and returns whether it won.
    pub fn wins(self, level: usize, seed: u64) -> bool {
        let mut table = Table::at_level(&level.to_string(), seed);
        let mut rng = Rng::seed_from_u64(seed);
        while report(&table).phase == "playing" {
            self.take_turn(&mut table, &mut rng);
        }
        report(&table).phase == "won"
    }

    pub fn take_turn(self, table: &mut Table, rng: &mut Rng) {
        let seen = report(table);
        let frog = vec2(seen.frog.x, seen.frog.y);
        let worth = |place: usize| {
            best_shot(&seen, &seen.frog.queue[place]).map_or(0.0, |(worth, _)| worth)
        };
        let mut ticks = 3;
        if self.juggles {
            let cycles = [0, 2, 1].map(worth);
            let best = (0..3)
                .rev()
                .max_by(|&a, &b| cycles[a].total_cmp(&cycles[b]))
                .unwrap();
            if cycles[best] == 0.0 && seen.recharge_ticks == 0 {
                table.click(Button::Middle, frog);
            }
            (0..best).for_each(|_| table.click(Button::Right, frog));
            // A person needs a moment for each click.
            ticks -= 3 * best as i32;
        }
        let seen = report(table);
        let aim =
            best_shot(&seen, &seen.frog.queue[0]).map_or_else(|| throw_away(&seen), |(_, aim)| aim);
        let aim = Vec2::from_angle(rng.random_range(-self.shake..self.shake)).rotate(aim);
        if seen.phase == "playing" {
            table.click(Button::Left, frog + aim * 80.0);
        }
        table.tick(self.thinking.saturating_add_signed(-ticks));
    }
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
