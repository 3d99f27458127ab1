//! What becomes of a rule that gets it wrong.

use super::*;

/// The rule is refused for this reason, and the turn ends as if it had not been there.
#[track_caller]
fn assert_refused(addon: Addon, objection: Objection) {
    let (mut run, mut plain) = (field(addon), field(addon!("idle", |_, _, _| {})));
    let (report, expected) = (run.play(), plain.play());
    assert_eq!(
        Vec::from_iter(report.faults.into_iter().map(|it| it.objection)),
        [objection]
    );
    assert_eq!(report.events, expected.events);
    assert_eq!(run.world.objects.listed(), plain.world.objects.listed());
}

/// A deed that wounds the rabbit, and then does something else.
macro_rules! wound_and {
    (|$scene:ident, $deed:ident| $more:expr) => {
        addon!("wrong", |$scene, deeds, _| {
            let rabbit = first($scene, "rabbit");
            let $deed = deeds.of(rabbit).change_health(rabbit, -1);
            $more;
        })
    };
}

#[test]
fn a_deed_with_an_impossible_part_is_refused_whole() {
    let book = Rulebook::with(&[]).0;
    let [fish, rabbit, tree, stone] =
        ["fish", "rabbit", "tree", "stone"].map(|name| book.find(name).unwrap());
    const WATER: Cell = Cell::new(2, 0);
    const BEYOND: Cell = Cell::new(0, 1);
    assert_refused(
        wound_and!(|scene, deed| deed.spawn("fish", Cell::new(0, 0))),
        Objection::CannotLive(fish, Medium::Land),
    );
    assert_refused(
        wound_and!(|scene, deed| deed.spawn("stone", BEYOND)),
        Objection::OffTheMap(BEYOND, [3, 1]),
    );
    assert_refused(
        wound_and!(|scene, deed| deed.spawn("ghost", WATER)),
        Objection::NoSuchKind("ghost".into()),
    );
    assert_refused(
        wound_and!(|scene, deed| deed.carry(first(scene, "rabbit"), WATER)),
        Objection::CannotLive(rabbit, Medium::Water),
    );
    assert_refused(
        wound_and!(|scene, deed| deed.change_health(first(scene, "stone"), 1)),
        Objection::NotAlive(stone),
    );
    assert_refused(
        wound_and!(|scene, deed| deed.hold(first(scene, "tree"))),
        Objection::NotAnAnimal(tree),
    );
    assert_refused(
        wound_and!(|scene, deed| deed.set(first(scene, "tree"), "age", 1)),
        Objection::NoSuchAttribute("age".into()),
    );
    assert_refused(
        wound_and!(|scene, deed| deed
            .source(first(scene, "tree"))
            .target(first(scene, "tree"))),
        Objection::BadCommand(2),
    );
}

#[test]
fn a_rule_that_panics_has_done_nothing() {
    let mut run = field(wound_and!(|scene, _deed| panic!("oh")));
    let report = run.play();
    assert!(matches!(report.faults[0].objection, Objection::Panicked(_)));
    assert_eq!(run.healths(), [15, 0, 51]);
}

/// An add-on that goes round the SDK, as one in another language might.
macro_rules! raw {
    ($commands:expr) => {{
        extern "C" fn declare() -> Answer<RVec<u8>> {
            let card = RuleCard {
                name: "raw".into(),
                order: 1,
                mark: None,
                sound: None,
            };
            Answer::ROk(wire::encode([Declaration::Rule(card)]).into())
        }
        extern "C" fn act(_: RStr<'_>, _: &View<'_>) -> Answer<Reply> {
            Answer::ROk(Reply {
                commands: Vec::from($commands).into(),
                names: RVec::new(),
            })
        }
        struct Raw;
        impl Extends for Raw {
            const INFO: Info = Info::new("raw", "");
            const GAME: &str = "ecosystem";
            fn extension(_: &str) -> Option<Extension> {
                Some(Extension::new(&ObjectTable { declare, act }))
            }
        }
        addon::linked::<Raw>()
    }};
}

#[test]
fn commands_that_the_sdk_would_never_send_are_refused_too() {
    assert_refused(raw!([Step::Begin(3).into()]), Objection::NoSuchObject);
    assert_refused(
        raw!([Step::Begin(0).into(), Step::Remove(u32::MAX).into()]),
        Objection::NoSuchObject,
    );
    assert_refused(
        raw!([
            Step::Begin(0).into(),
            Step::Spawn {
                name: 0,
                at: Cell::new(0, 0)
            }
            .into()
        ]),
        Objection::BadCommand(9),
    );
    assert_refused(raw!([Step::Remove(0).into()]), Objection::BadCommand(5));
    assert_refused(
        raw!([
            Step::Begin(0).into(),
            Command {
                code: 99,
                ..Command::default()
            }
        ]),
        Objection::BadCommand(99),
    );
}
