//! The lasting upgrades that stars buy.

use igroteka_sdk::Within;

use super::*;

fn only(perk: Perk, rank: i64) -> Perks {
    Perks::new(|it| if it == perk { rank } else { 0 })
}

fn equipped(perks: Perks) -> Field {
    let mut field = Field::new();
    field.equip(perks);
    field
}

#[test]
fn each_rank_costs_more_stars_than_the_last_and_none_is_beyond_the_third() {
    let costs = [-1, 0, 1, 2, 3, 4, 256].map(|rank| only(Perk::Ice, rank).cost());
    assert_eq!(costs, [0, 0, 1, 5, 12, 12, 12]);
}

#[test]
fn all_the_perks_cost_more_than_the_campaign_can_earn() {
    let stars = 3 * Difficulty::ALL.len() * crate::ASSETS.levels().len();
    assert_eq!(Perks::new(|_| 3).cost(), 8 * 12);
    assert!(stars < 8 * 12);
}

#[test]
fn a_towers_perk_changes_one_figure_of_that_tower_alone() {
    type Change = fn(&mut Grade);
    let changes: [(Perk, Kind, Change); 6] = [
        (Perk::Archer, ARCHER, |it| it.range = Some(Within(236))),
        (Perk::Poison, POISON, |it| it.lasts.0 = 160),
        (Perk::Paralysis, PARALYSIS, |it| it.lasts.0 = 78),
        (Perk::Ice, ICE, |it| it.range = Some(Within(236))),
        (Perk::Lightning, LIGHTNING, |it| it.reload.0 = 264),
        (Perk::Fire, FIRE, |it| it.price.0 = 88),
    ];
    let plain = Field::new();
    for (perk, improved, change) in changes {
        let field = equipped(only(perk, 3));
        for kind in Kind::TOWERS {
            let mut wanted = plain.grade(kind.into()).unwrap();
            if kind == improved {
                change(&mut wanted);
            }
            assert_eq!(field.grade(kind.into()), Some(wanted), "{perk:?}");
        }
    }
}

#[test]
fn each_rank_adds_the_same_share_and_a_tower_keeps_it_in_a_branch() {
    let ranges = [0, 1, 2, 3].map(|rank| {
        let mut field = equipped(only(Perk::Archer, rank));
        field.arm(VOLLEY, POST);
        field.towers[0].grade.range.unwrap().0
    });
    assert_eq!(ranges, [200, 212, 224, 236]);
}

#[test]
fn masons_make_upgrades_and_branches_cheaper_and_selling_returns_only_what_was_paid() {
    let mut field = equipped(only(Perk::Masons, 3));
    field.arm(VOLLEY, POST);
    assert_eq!(10_000 - field.gold(), 100 + 44 + 132 + 176);
    field.command(Command::Sell(POST)).unwrap();
    assert_eq!(field.gold(), 10_000);
}

#[test]
fn the_perk_of_spells_shortens_both_cooldowns() {
    let mut field = equipped(only(Perk::Spells, 2));
    field.pin(WOLF, 0.0);
    field.arm(ARCHER, POST);
    let cooldowns = Spell::ALL.map(|spell| {
        field.command(Command::Cast(spell, POST.centre())).unwrap();
        field.cooldown(spell)
    });
    assert_eq!(cooldowns, [160, 240]);
}

#[test]
fn no_perk_takes_a_figure_out_of_its_range() {
    let mut field = Field::edited("reload = 300 }", "reload = 1 }");
    field.equip(Perks::new(|_| 3));
    assert_eq!(field.grade(LIGHTNING.into()).unwrap().reload.0, 1);
}

#[test]
fn perks_are_settled_once_anything_has_been_built_or_called() {
    for command in [Command::Build(ARCHER, POST), Command::Ready] {
        let mut field = equipped(only(Perk::Ice, 1));
        field.command(command).unwrap();
        field.equip(only(Perk::Fire, 3));
        assert_eq!(field.perks, only(Perk::Ice, 1));
    }
}
