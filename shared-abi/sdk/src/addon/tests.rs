use rand::RngExt;

use super::*;
use crate::wire::{self, Effect};
use crate::{Effects, Rng, state};

struct Dice;

impl Protocol for Dice {
    const GAME: &str = "dice";
    type Declaration = String;
    type Call = u32;
    type Answer = u32;
}

/// Throws a die with as many sides as the call says, and so panics at 0.
struct Die<const IS_SECOND: bool>;

impl<const IS_SECOND: bool> Answers for Die<IS_SECOND> {
    type Protocol = Dice;
    const INFO: Info = Info::new(if IS_SECOND { "second" } else { "first" }, "Die");

    fn declare() -> String {
        "die".to_owned()
    }

    fn answer(sides: u32, rng: &mut Rng) -> u32 {
        rng.random_range(0..sides)
    }
}

struct Mute;

impl Extends for Mute {
    const INFO: Info = Info::new("mute", "Mute");
    const GAME: &str = "dice";

    fn extension(_: &str) -> Option<Extension> {
        None
    }
}

fn both() -> [Addon; 2] {
    [linked::<Die<false>>(), linked::<Die<true>>()]
}

fn throws(roster: &mut Roster<Dice>, id: &str) -> [u32; 4] {
    [(); 4].map(|()| roster.ask(id, &u32::MAX).unwrap())
}

fn told(roster: &mut Roster<Dice>) -> Vec<String> {
    let mut effects = Effects::default();
    roster.tell_faults(&mut effects);
    let words = |effect| match effect {
        Effect::Blame { words, .. } => words.to_string(),
        other => panic!("{other:?}"),
    };
    effects.into_list().into_iter().map(words).collect()
}

#[test]
fn each_add_on_has_a_random_stream_of_its_own_that_follows_from_the_seed() {
    let alone = throws(&mut Roster::new(&both()[1..], 7), "second");
    let mut roster = Roster::new(&both(), 7);
    assert_ne!(throws(&mut roster, "first"), alone);
    assert_eq!(throws(&mut roster, "second"), alone);
    assert_ne!(throws(&mut roster, "second"), alone);
    assert_ne!(throws(&mut Roster::new(&both(), 8), "second"), alone);
}

#[test]
fn a_loaded_roster_goes_on_alike_without_an_add_on_that_it_never_asked() {
    let mut roster = Roster::new(&both(), 7);
    throws(&mut roster, "second");
    assert_eq!(roster.needs(|_| false), ["second"]);
    assert_eq!(roster.needs(|id| id == "first"), ["first", "second"]);

    let mut loaded: Roster<Dice> = wire::from_bytes(&state::to_bytes(&roster).unwrap()).unwrap();
    loaded.resume(&both()[1..]);
    assert!(!loaded.has("first"));
    assert_eq!(throws(&mut loaded, "second"), throws(&mut roster, "second"));
}

#[test]
fn one_that_panics_is_blamed_once_and_not_asked_again() {
    let mut roster = Roster::<Dice>::new(&both(), 7);
    assert_eq!(roster.ask("first", &0), None);
    assert_eq!(roster.ask("first", &1), None);
    assert_eq!(roster.ask("second", &1), Some(0));
    let [fault] = &told(&mut roster)[..] else {
        panic!("there is one fault");
    };
    assert!(fault.starts_with("addon-left-out(id: first"), "{fault}");
    assert_eq!(told(&mut roster), [""; 0]);
}

#[test]
fn one_whose_declaration_is_refused_or_missing_is_left_out() {
    let [first, second] = both();
    let mut roster = Roster::<Dice>::new(&[first, linked::<Mute>(), second], 7);
    let mut names = Vec::new();
    roster.admit(|_, name| match names.contains(&name) {
        true => Err("taken".into()),
        false => {
            names.push(name);
            Ok(())
        }
    });
    assert_eq!(roster.ask("second", &1), None);
    let faults = [
        "addon-left-out(id: mute, cause: addon-mute)",
        "addon-left-out(id: second, cause: taken)",
    ];
    assert_eq!(told(&mut roster), faults);
}
