//! What compiled add-ons rely on.

use igroteka_sdk::{Rgba, wire};

use super::*;

#[test]
fn every_step_keeps_its_code_and_operands() {
    let cell = Cell::new(1, 2);
    let steps = [
        Step::Begin(3),
        Step::Source(3),
        Step::Target(3),
        Step::Amount(-4),
        Step::ChangeHealth(3, -4),
        Step::Remove(3),
        Step::Hold(3),
        Step::Free(3),
        Step::Carry(3, cell),
        Step::Spawn { name: 5, at: cell },
        Step::Set {
            object: 3,
            name: 5,
            value: -4,
        },
        Step::BeginQuiet,
        Step::Reshape(cell, Medium::Water),
        Step::SetFigure {
            object: 3,
            name: 5,
            value: u32::MAX,
        },
        Step::ResetFigure { object: 3, name: 5 },
        Step::SexOfSpawned(crate::Sex::Male),
        Step::HealthOfSpawned(4),
    ];
    for (code, step) in (0..).zip(steps) {
        let command = Command::from(step);
        assert_eq!((command.code, command.step()), (code, Some(step)));
    }
}

#[test]
fn every_verdict_keeps_its_code_and_operand() {
    let verdicts = [
        Verdict::Usual,
        Verdict::Forbidden,
        Verdict::Toward(Cell::new(1, 2)),
        Verdict::Fenced,
        Verdict::As(Medium::Land),
        Verdict::As(Medium::Water),
    ];
    for (code, verdict) in (0..).zip(verdicts) {
        let ruling = Ruling::from(verdict);
        assert_eq!((ruling.code, ruling.verdict()), (code, Some(verdict)));
    }
}

#[test]
fn the_records_that_are_read_in_place_keep_their_layouts() {
    macro_rules! layout {
            ($record:ty: $($field:ident),*) => {
                [$(std::mem::offset_of!($record, $field),)* size_of::<$record>()]
            };
        }
    assert_eq!(layout!(Cell: y, x), [0, 2, 4]);
    assert_eq!(
        layout!(Body: id, at, health, pregnancy, kind, sex, standing),
        [0, 8, 12, 16, 20, 22, 23, 24]
    );
    assert_eq!(
        layout!(Command: code, name, object, number, cell),
        [0, 2, 4, 8, 12, 16]
    );
}

#[test]
fn every_declaration_keeps_its_bytes() {
    let kind = Kind::animal("a", 'b', Rgba::hex(0x010203))
        .health(4)
        .swims(5)
        .walks(6);
    let kind = kind
        .flies(7)
        .breeds(8, 9)
        .bitten(10)
        .obstacle()
        .abundance(11);
    let card = RuleCard {
        name: "c".into(),
        order: 1,
        mark: Some("d".into()),
        sound: None,
    };
    let declarations = [
        Declaration::Kind(kind),
        Declaration::Rule(card.clone()),
        Declaration::Setting(Setting::new("e", 1, 2).owned()),
        Declaration::Attribute("f".into()),
        Declaration::Bare,
        Declaration::Traits(
            "a".into(),
            Traits {
                figures: vec![("g".into(), 1)],
                eats: Some(vec!["h".into()]),
            },
        ),
        Declaration::Hook(HookCard {
            rule: card,
            point: HookPoint::Birth,
            kind: Some("a".into()),
        }),
        Declaration::Tally(Tally::new("f", Rgba::hex(0x010203)).mark("d").owned()),
    ];
    let expected: [&[u8]; 8] = [
        b"\0\x01a\0b\x01\x02\x03\xff\0\x01\x01\x04\x05\x06\x07\x08\x09\0\x0a\x64\0\x0b\0",
        b"\x01\x01c\x02\x01\x01d\0",
        b"\x02\x01e\x01\x02",
        b"\x03\x01f",
        b"\x04",
        b"\x05\x01a\x01\x01g\x01\x01\x01\x01h",
        b"\x06\x01c\x02\x01\x01d\0\x04\x01\x01a",
        b"\x07\x01f\x01\x02\x03\xff\x01\x01d",
    ];
    assert_eq!(
        declarations.map(|it| wire::to_bytes(&it).unwrap()),
        expected
    );
}
