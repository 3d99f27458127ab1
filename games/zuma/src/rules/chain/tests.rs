//! Scenes on a chain, written with a letter for each ball and a space for each ball's width of gap.

use Colour::*;
use Side::*;

use super::*;

const SPEED: f32 = 60.0;
const D: f32 = BALL_DIAMETER;

pub fn colour(letter: char) -> Colour {
    let initial = letter.to_ascii_lowercase();
    Colour::ALL
        .into_iter()
        .find(|colour| colour.name().starts_with(initial))
        .unwrap()
}

/// Builds a chain from such a picture. Its first place is 5 diameters along the track.
pub fn chain(picture: &str) -> Chain {
    let mut chain = Chain::default();
    for (place, letter) in picture
        .chars()
        .enumerate()
        .filter(|(_, letter)| *letter != ' ')
    {
        chain.add(chain.balls.len(), colour(letter), (5 + place) as f32 * D);
    }
    chain
}

impl Chain {
    pub fn colours(&self) -> String {
        self.balls
            .iter()
            .map(|ball| ball.colour.name()[..1].to_uppercase())
            .collect()
    }

    fn shoot(&mut self, colour: Colour, side: Side, struck: usize) -> Option<usize> {
        let index = self.insert_shot(colour, struck, side, |_| Vec2::ZERO);
        self.clear_hit(index).map(|cleared| cleared.balls.len())
    }

    /// Runs until every gap has closed, and returns each combination's colour, size and step.
    fn settle(&mut self) -> Vec<(Colour, usize, u32)> {
        let cleared = (0..1200).flat_map(|_| {
            self.advance(SPEED);
            self.close_gaps()
        });
        cleared
            .map(|cleared| (cleared.balls[0].colour, cleared.balls.len(), cleared.step))
            .collect()
    }

    /// How far each ball moves in the next tick.
    fn strides(&mut self) -> Vec<f32> {
        let before = self.balls.clone();
        self.advance(SPEED);
        self.balls
            .iter()
            .zip(before)
            .map(|(now, then)| now.along - then.along)
            .collect()
    }
}

fn close(a: f32, b: f32) -> bool {
    (a - b).abs() < 0.01
}

#[test]
fn the_rearmost_ball_keeps_its_speed_whatever_is_ahead() {
    for picture in ["R", "RGBYRGBYRGBY", "R   GB"] {
        let mut chain = chain(picture);
        chain.shoot(White, Ahead, 0);
        assert!(
            (0..200).all(|_| close(chain.strides()[0], 1.0)),
            "{picture}"
        );
    }
}

#[test]
fn the_closer_two_balls_are_the_faster_the_front_one_is_pushed() {
    let push = |distance: f32| {
        let mut pair = chain("RG");
        pair.balls[1].along = pair.balls[0].along + distance;
        pair.strides()[1]
    };
    let pushes = [0.9, 0.7, 0.5].map(|share| push(share * D));
    assert!(
        0.0 < pushes[0] && pushes[0] < pushes[1] && pushes[1] < pushes[2],
        "{pushes:?}"
    );
    assert!(
        pushes[2] < 0.25 * D,
        "a spring takes several ticks, where a rod would take one"
    );
}

#[test]
fn a_pushed_chain_comes_to_move_as_one() {
    let mut chain = chain("RGBYRGBY");
    chain.settle();
    assert!(chain.strides().into_iter().all(|stride| close(stride, 1.0)));
}

#[test]
fn balls_that_nothing_pushes_roll_slowly_back() {
    let strides = chain("R    GBY").strides();
    assert!(
        strides[1..]
            .iter()
            .all(|&stride| close(stride, -22.0 / 60.0)),
        "{strides:?}"
    );
}

#[test]
fn a_shot_enters_on_the_side_that_it_struck_and_pushes_only_those_ahead() {
    for (side, colours, pushed) in [(Behind, "RWGB", 1), (Ahead, "RGWB", 2)] {
        let (mut hit, mut spared) = (chain("RGB"), chain("RGB"));
        hit.shoot(White, side, 1);
        hit.settle();
        spared.settle();
        assert_eq!(hit.colours(), colours);
        assert!(close(
            hit.balls[pushed - 1].along,
            spared.balls[pushed - 1].along
        ));
        assert!(hit.balls[3].along - spared.balls[2].along > 0.9 * D);
    }
}

#[test]
fn a_shot_at_the_very_front_or_back_moves_no_other_ball() {
    for (side, struck, index, place) in [(Behind, 0, 0, 4.0), (Ahead, 2, 3, 8.0)] {
        let mut chain = chain("RGB");
        let others = chain.balls.clone();
        chain.shoot(White, side, struck);
        assert_eq!(chain.balls.remove(index).along, place * D);
        assert_eq!(chain.balls, others);
    }
}

#[test]
fn a_shot_behind_a_ball_that_has_only_just_entered_goes_ahead_of_it() {
    for (along, colours) in [(0.0, "RW"), (5.0, "RW"), (20.0, "WR")] {
        let mut chain = chain("R");
        chain.balls[0].along = along;
        chain.shoot(White, Behind, 0);
        assert_eq!(chain.colours(), colours);
        assert!(chain.balls[0].along >= 0.0);
    }
}

#[test]
fn a_cluster_vanishes_when_the_shot_makes_it_three_or_more() {
    for (picture, cleared, left) in [
        ("GRB", None, "GRRB"),
        ("GRRB", Some(3), "GB"),
        ("RRRRB", Some(5), "B"),
        ("GRBRR", None, "GRRBRR"),
    ] {
        let mut chain = chain(picture);
        assert_eq!(chain.shoot(Red, Ahead, 1), cleared, "{picture}");
        assert_eq!(chain.colours(), left);
    }
}

#[test]
fn a_shot_of_another_colour_clears_nothing() {
    let mut chain = chain("RRRRRR");
    assert_eq!(chain.shoot(Blue, Ahead, 2), None);
    assert_eq!(chain.settle(), []);
}

#[test]
fn only_balls_within_a_tenth_of_a_diameter_of_each_other_form_a_cluster() {
    for (distance, cleared) in [(1.09, Some(3)), (1.11, None)] {
        let mut chain = chain("RR");
        chain.balls[1].along = chain.balls[0].along + distance * D;
        assert_eq!(chain.shoot(Red, Behind, 0), cleared);
    }
}

#[test]
fn equal_colours_on_both_sides_of_an_open_gap_do_not_match() {
    let mut chain = chain("GR   RRB");
    assert_eq!(chain.shoot(Red, Ahead, 1), None);
    assert_eq!(chain.close_gaps(), []);
}

#[test]
fn closing_a_gap_on_three_of_a_colour_is_a_combination() {
    let mut chain = chain("GBBRRBY");
    chain.shoot(Red, Ahead, 3);
    assert_eq!(chain.close_gaps(), [], "not before the parts meet");
    assert_eq!(chain.settle(), [(Blue, 3, 2)]);
    assert_eq!(chain.colours(), "GY");
}

#[test]
fn each_further_combination_is_one_step_higher() {
    let mut chain = chain("WYGBBRRBGGYYW");
    chain.shoot(Red, Ahead, 5);
    assert_eq!(
        chain.settle(),
        [(Blue, 3, 2), (Green, 3, 3), (Yellow, 3, 4)]
    );
    assert_eq!(chain.colours(), "WW");
}

#[test]
fn two_of_a_colour_at_the_joint_are_no_combination() {
    let mut chain = chain("GBRRBY");
    chain.shoot(Red, Ahead, 2);
    assert_eq!(chain.settle(), []);
}

#[test]
fn a_run_beside_the_joint_that_does_not_span_it_stays() {
    let mut chain = chain("BBBRRGGG");
    chain.shoot(Red, Ahead, 3);
    assert_eq!(chain.settle(), []);
}

#[test]
fn a_gap_that_no_cluster_left_closes_without_a_combination() {
    assert_eq!(chain("BB   BB").settle(), []);
}

#[test]
fn the_colours_at_the_joint_when_it_closes_decide() {
    let changed = |picture: &str, colour, side, struck| {
        let mut chain = chain(picture);
        chain.shoot(Red, Ahead, 3);
        assert_eq!(chain.shoot(colour, side, struck), None);
        chain.settle()
    };
    assert_eq!(
        changed("GBBRRRRBY", White, Ahead, 2),
        [],
        "spoilt from behind"
    );
    assert_eq!(
        changed("GBBRRRRBY", White, Behind, 3),
        [],
        "spoilt from ahead"
    );
    assert_eq!(
        changed("GBBRRRRYG", Blue, Behind, 3),
        [(Blue, 3, 2)],
        "made ahead"
    );
    assert_eq!(
        changed("GBYRRRRBB", Blue, Ahead, 2),
        [(Blue, 3, 2)],
        "made behind"
    );
}

#[test]
fn when_the_rearmost_group_is_cleared_the_supply_drives_or_else_the_rearmost_left() {
    for (waiting, strides) in [(vec![White], vec![1.0, -22.0 / 60.0]), (vec![], vec![1.0])] {
        let mut chain = chain("RRG");
        chain.shoot(Red, Ahead, 0);
        chain.feed(SPEED, 0.0, &mut Supply(waiting));
        let moved = chain.strides();
        assert_eq!(moved.len(), strides.len());
        assert!(
            moved.iter().zip(strides).all(|(&a, b)| close(a, b)),
            "{moved:?}"
        );
    }
}

#[test]
fn the_supply_enters_at_the_start_in_order_and_its_runs_stay() {
    let (mut chain, mut supply) = (
        Chain::default(),
        Supply("GRRRRB".chars().map(colour).collect()),
    );
    for _ in 0..600 {
        chain.advance(SPEED);
        let waiting = supply.left();
        chain.feed(SPEED, 0.0, &mut supply);
        assert!(supply.left() == waiting || chain.balls[0].along <= 1.0);
        assert_eq!(chain.close_gaps(), []);
    }
    assert_eq!(chain.colours(), "GRRRRB");
}

#[test]
fn an_untouched_chain_flows_evenly_from_the_first_tick_and_numbers_its_balls() {
    let mut supply = Supply(vec![Red; 12]);
    let mut chain = Chain::default();
    chain.lay_out(4, SPEED, &mut supply);
    assert_eq!((chain.balls.len(), supply.left()), (4, 8));
    for _ in 0..400 {
        assert!(chain.strides().into_iter().all(|stride| close(stride, 1.0)));
        chain.feed(SPEED, 0.0, &mut supply);
    }
    assert!(chain.balls.iter().map(|ball| ball.id).eq((1..=12).rev()));
    assert!((1..12).all(|index| close(chain.distance_behind(index).unwrap(), 42.0 - 60.0 / 36.0)));
}

#[test]
fn after_a_gap_at_the_start_the_next_ball_still_enters_at_the_start() {
    let mut chain = chain("R");
    chain.feed(SPEED, 0.0, &mut Supply(vec![Blue]));
    assert!(close(chain.balls[0].along, 1.0));
}

#[test]
fn a_shot_between_two_balls_starts_half_way_between_them() {
    for (side, struck) in [(Ahead, 0), (Behind, 1)] {
        let mut chain = chain("RG");
        chain.shoot(White, side, struck);
        assert_eq!(chain.balls[1].along, 5.5 * D);
    }
}
