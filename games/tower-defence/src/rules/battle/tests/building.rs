//! Buying, upgrading and selling.

use super::*;

#[test]
fn a_tower_stands_only_on_a_free_cell_off_the_road() {
    let mut field = Field::new();
    field.arm(ARCHER, POST);
    for (column, row, why) in [
        (5, 3, Refusal::Occupied),
        (5, 4, Refusal::Road),
        (0, 4, Refusal::Road),
        (19, 4, Refusal::Road),
        (0, 0, Refusal::Obstacle),
        (1, 0, Refusal::Obstacle),
        (2, 0, Refusal::Obstacle),
        (18, 3, Refusal::Obstacle),
        (3, 0, Refusal::Water),
        (20, 0, Refusal::OffTheMap),
        (0, -1, Refusal::OffTheMap),
    ] {
        field.assert_refused(Command::Build(FIRE, Cell { column, row }), why);
    }
    assert_eq!(field.sites().count(), 20 * 8 - 4 - 4 - 1);
}

#[test]
fn a_tower_costs_its_price_and_one_that_is_too_dear_says_by_how_much() {
    let mut field = Field::new();
    field.gold = 99;
    field.assert_refused(Command::Build(ARCHER, POST), Refusal::Short(1));
    field.gold = 100;
    assert_eq!(
        field.command(Command::Build(ARCHER, POST)),
        Ok(vec![Event::Built(POST, 100)])
    );
    field.assert_refused(Command::Upgrade(POST), Refusal::Short(50));
}

#[test]
fn towers_can_be_built_during_a_wave() {
    let mut field = Field::new();
    field.command(Command::Ready).unwrap();
    field.run(SECOND);
    assert_eq!(field.check(Command::Build(ARCHER, POST)), Ok(()));
}

#[test]
fn a_tower_has_two_upgrades_and_sells_for_a_share_of_all_that_it_cost() {
    let mut field = Field::new();
    field.arm(ARCHER, POST);
    let damages = [(); 2].map(|()| {
        field.command(Command::Upgrade(POST)).unwrap();
        field.towers[0].grade.damage.0
    });
    assert_eq!((damages, field.gold()), ([20, 30], 9700));
    field.assert_refused(Command::Upgrade(POST), Refusal::TopLevel);
    field.pin(WOLF, 320.0);
    field.step();
    field.command(Command::Sell(POST)).unwrap();
    assert_eq!((field.gold(), field.check_site(POST)), (9910, Ok(())));
    field.assert_refused(Command::Sell(POST), Refusal::NoTower);
}

#[test]
fn lightning_has_no_choice_of_target() {
    let mut field = Field::new();
    field.arm(LIGHTNING, POST);
    field.assert_refused(Command::Aim(POST, Aim::Last), Refusal::StrikesAll);
}

#[test]
fn only_a_kind_of_tower_can_be_built() {
    Field::new().assert_refused(Command::Build(GOBLIN, POST), Refusal::NoSuchKind);
}

#[test]
fn selling_is_free_until_a_creature_has_been_in_range_even_during_a_wave() {
    for (along, refund) in [(0.0, 500), (320.0, 350)] {
        let mut field = Field::new();
        field.arm(VOLLEY, POST);
        field.towers[0].rested = 0;
        field.pin(WOLF, along);
        assert_eq!(field.run(SECOND), []);
        field.units.clear();
        field.step();
        let events = field.command(Command::Sell(POST));
        assert_eq!(events, Ok(vec![Event::Sold(POST, refund)]));
        assert_eq!(field.gold(), 9500 + refund);
    }
}

#[test]
fn lightning_meets_a_wave_as_soon_as_it_comes_out() {
    let mut field = Field::new();
    field.command(Command::Build(LIGHTNING, POST)).unwrap();
    field.run(SECOND);
    assert_eq!(field.refund(&field.towers[0]), 100);
    field.command(Command::Ready).unwrap();
    field.run(2);
    assert_eq!(field.refund(&field.towers[0]), 70);
}
