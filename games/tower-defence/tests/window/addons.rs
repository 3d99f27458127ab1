//! An add-on's kinds in the shop, the help, own maps and the endless battle, and in its trial.

use igroteka_sdk::addon::{self, Addon};
use tower_defence_addon::{Creature, Deed, Exported, Field, Kinds, Tower};

use super::*;

const HONEST: u8 = 0;
const IDLE: u8 = 1;
const PANICKY: u8 = 2;
const CHOOSY: u8 = 3;

/// Four towers that pay at each hit, and a creature.
struct Bank<const MANNER: u8>;

macro_rules! towers {
    ($($name:literal)*) => {
        concat!($(
            "towers.", $name, " = { delivery = 'homing', harm = 'magic', effects = ['custom'], ",
            "missile_speed = 600, levels = [{ price = 5, reload = 30, range = 200 }, ",
            "{ price = 5, reload = 30, range = 200 }, { price = 5, reload = 30, range = 200 }] }\n",
        )* "units.clerk = { health = 10, speed = 50, price = 1, gap = 30 }")
    };
}

impl<const MANNER: u8> Kinds for Bank<MANNER> {
    const INFO: Info = Info::new("bank", "Bank");
    const FIGURES: &str = towers!("mint" "safe" "till" "vault");

    fn hit(_: &Tower, target: &Creature, _: &Field, _: &mut Rng) -> Vec<Deed> {
        match MANNER {
            HONEST => vec![Deed::Gold(7), Deed::Sound("ring".to_owned())],
            CHOOSY if target.is_frozen && target.is_held => vec![Deed::Gold(1)],
            IDLE | CHOOSY => Vec::new(),
            _ => panic!("robbed"),
        }
    }
}

fn bank<const MANNER: u8>() -> Vec<Addon> {
    vec![addon::linked::<Exported<Bank<MANNER>>>()]
}

fn on_file_with(addons: Vec<Addon>, text: &str) -> Player {
    let file = LevelFile::new("mine.toml", text);
    Player::with_addons(vec![Opening::PlayFile(file)], addons).unwrap()
}

#[test]
fn its_tower_is_in_the_shop_and_has_its_own_pictures_sounds_and_deeds() {
    let mut player = on_file_with(bank::<HONEST>(), STRAIGHT);
    assert_eq!(player.game().needs(), [""; 0]);
    assert_eq!(
        player.widget("build-mint").unwrap().label,
        tr("bank:tower-mint")
    );
    build(&mut player, "mint", POST);
    assert!(player.sprites("bank:tower-mint-1").contains(&POST));
    assert_eq!(player.game().needs(), ["bank"]);
    player.press("ready");
    assert!(ever_shows(&mut player, "bank:hit-mint"));
    assert_eq!(player.report()["gold"], 10_000 - 5 + 7);
    assert_eq!(
        player
            .sounds()
            .iter()
            .filter(|it| it.starts_with("bank:"))
            .count(),
        2
    );
}

#[test]
fn a_shop_of_more_than_nine_towers_has_pages() {
    let mut player = on_file_with(bank::<HONEST>(), STRAIGHT);
    let offers = |it: &Player| {
        ["archer", "safe", "till"].map(|kind| it.widget(&format!("build-{kind}")).is_some())
    };
    assert_eq!(offers(&player), [true, true, false]);
    player.key(Key::DIGIT_9);
    assert_eq!(offers(&player), [false, false, true]);
}

#[test]
fn its_kinds_are_in_the_help() {
    let mut player = Player::with_addons(Vec::new(), bank::<HONEST>()).unwrap();
    let wanted = ["effect-vault", "tower-vault-2", "unit-clerk", "clerk-"];
    let wanted = wanted.map(|it| format!("bank:{it}")).into();
    assert_eq!(help::missing_from_help(&mut player, wanted), [""; 0]);
}

#[test]
fn a_map_can_send_its_creature_and_without_it_says_what_is_missing() {
    let map = STRAIGHT.replace("{ goblin = 10 }", "{ clerk = 10 }");
    let player = on_file_with(bank::<HONEST>(), &map);
    assert_eq!(player.report()["next_wave"], json!({ "clerk": 10 }));

    let file = Opening::ExtraLevel(LevelFile::new("mine.toml", map));
    let mut player = Player::open(vec![file]).unwrap();
    ["play", "more"].into_iter().for_each(|it| player.press(it));
    player.tick(SECOND);
    assert!(player.reads("mistake-no-such-kind(name: clerk").is_some());
    assert!(!player.widget("easy-11").unwrap().enabled());
}

#[test]
fn on_a_map_that_has_one_of_its_names_the_player_is_told_once_why_it_is_left_out() {
    let clerk = "[units.clerk]\nhealth = 1\nspeed = 60\nprice = 1\ngap = 30\nlooks_like = 'orc'";
    let mut player = on_file_with(bank::<HONEST>(), &format!("{STRAIGHT}{clerk}"));
    player.tick(SECOND);
    assert!(player.widget("build-mint").is_none());
    let is_blame = |it: &Effect| matches!(it, Effect::Blame { addon, .. } if addon == "bank");
    let told = Vec::from_iter(player.effects().into_iter().filter(is_blame));
    assert_eq!(told.len(), 1);
    assert!(format!("{told:?}").contains("mistake-name-taken"));
}

#[test]
fn a_panic_in_it_is_told_once_and_the_battle_goes_on() {
    let mut player = on_file_with(bank::<PANICKY>(), STRAIGHT);
    build(&mut player, "mint", POST);
    player.press("ready");
    player.tick(10 * SECOND);
    let is_blame = |it: &Effect| matches!(it, Effect::Blame { addon, .. } if addon == "bank");
    assert_eq!(player.effects().into_iter().filter(is_blame).count(), 1);
    assert!(
        list(&player, "towers")[0]["feats"]["hits"]
            .as_u64()
            .unwrap()
            > 5
    );
}

#[test]
fn its_trial_shows_every_level_of_its_towers_and_fails_if_it_is_idle_or_faulty() {
    let trial = |addons| Player::with_addons(vec![Opening::TryAddons], addons);
    let player = trial(bank::<HONEST>()).unwrap();
    assert!((1..=3).all(|it| !player.sprites(&format!("bank:tower-vault-{it}")).is_empty()));
    assert!(trial(bank::<CHOOSY>()).is_ok());
    let cause = |addons| trial(addons).err().unwrap().to_string();
    assert!(cause(bank::<IDLE>()).contains("trial-never-acted(kind: mint)"));
    assert!(cause(bank::<PANICKY>()).contains("addon-left-out(id: bank"));
}
