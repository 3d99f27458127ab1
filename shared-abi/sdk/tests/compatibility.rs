//! What compiled plugins and stored saves rely on: the messages' bytes, and state versions.

use igroteka_sdk::prelude::*;
use igroteka_sdk::testing::Harness;
use igroteka_sdk::wire::{self, Draw, Effect, Event, Focus, Moment, Opening, Part, PauseFact};
use igroteka_sdk::{LevelFile, Record, Restart, state};

fn hex<T: Serialize>(messages: impl IntoIterator<Item = T>) -> String {
    let line = |message| {
        String::from_iter(
            wire::to_bytes(&message)
                .unwrap()
                .iter()
                .map(|byte| format!("{byte:02x}")),
        )
    };
    messages
        .into_iter()
        .map(|message| line(message) + "\n")
        .collect()
}

/// One of every message. New ones go at the end of their list, and the old lines never change.
fn every_message() -> String {
    let record = Record {
        holder: "a".into(),
        score: 1,
    };
    let profile = Profile {
        player: "p".into(),
        progress: [("b".into(), 2)].into(),
        records: [("c".into(), record.clone())].into(),
        rewound: true,
    };
    let level = LevelFile {
        path: "d".into(),
        text: "e".into(),
    };
    let words = tr("f").with("g", 3).with("h", "i");
    let (at, rect, colour) = (
        vec2(1.0, 2.0),
        Rect::new(1.0, 2.0, 3.0, 4.0),
        Rgba::hex(0x010203),
    );
    let button = Widget::button("j", rect, "k");

    let mut canvas = Canvas::default();
    canvas
        .sprite("l", at)
        .mirrored(true)
        .tint(colour)
        .scale(2.0)
        .angle(3.0)
        .opacity(0.5);
    canvas.rounded(rect, 1.0).fill(colour);
    canvas.line([at, 2.0 * at], 1.0, colour);
    for align in [Align::Left, Align::Right] {
        canvas
            .text("m", at)
            .bold()
            .align(align)
            .outline(1.0, colour)
            .fit(9.0)
            .plate(Rgba::WHITE);
    }
    canvas.pixels(rect, 1, vec![1, 2, 3, 4]);
    canvas.layer(rect, |canvas| canvas.clipped(rect, |_| {}));
    let screens = [
        HostScreen::Pause,
        HostScreen::Players,
        HostScreen::Saves,
        HostScreen::Settings,
    ];

    [
        hex([
            Opening::Seed(4),
            Opening::Profile(profile.clone()),
            Opening::ExtraLevel(level.clone()),
            Opening::PlayLevel("n".into()),
            Opening::PlayFile(level),
            Opening::Saved {
                version: 5,
                state: vec![6],
            },
        ]),
        hex([
            Event::Pointer(at),
            Event::ButtonDown(Button::Right),
            Event::ButtonUp(Button::Middle),
            Event::Wheel(-1),
            Event::KeyDown(Key::A),
            Event::KeyRepeat(Key::A),
            Event::KeyUp(Key::A),
            Event::Text("o".into()),
            Event::LetGo,
            Event::Profile(profile),
            Event::Pressed("q".into()),
        ]),
        hex(screens.map(Effect::Open)),
        hex([
            Effect::Sound {
                name: "r".into(),
                pitch: 1.0,
            },
            Effect::Record {
                board: "s".into(),
                record: record.clone(),
            },
            Effect::Progress {
                name: "t".into(),
                value: 7,
            },
            Effect::Notice(words),
            Effect::Leave,
            Effect::Sign {
                board: "s".into(),
                record,
            },
            Effect::Export {
                name: "u".into(),
                content: vec![8],
            },
            Effect::Autosave,
            Effect::FreshRun,
            Effect::Blame {
                addon: "v".into(),
                words: "w".into(),
            },
        ]),
        hex(canvas
            .finish()
            .into_iter()
            .chain([Draw::Clip(Some(rect)), button.tag()])),
        hex([
            button
                .clone()
                .primary()
                .icon("u")
                .key(Key::A)
                .hint("v")
                .refused(Some("w".into())),
            button.chosen(true).dangerous().unfocusable(),
            Widget::field("x", rect, "y", 8),
            Widget::slider("z", rect, "", 1.0),
        ]),
        hex([
            Moment::Ticks(9),
            Moment::Feel(
                "j".into(),
                Feel {
                    hover: 1.0,
                    held: true,
                    ..Feel::default()
                },
            ),
        ]),
        hex([
            Effect::NewRun,
            Effect::ContinueSavedRun,
            Effect::LookForSavedRun,
            Effect::WatchRecord { board: "b".into() },
        ]),
        hex([
            Opening::HasSavedRun,
            Opening::Attachment(igroteka_sdk::Attachment {
                level: "l".into(),
                name: "n".into(),
                bytes: vec![7],
            }),
        ]),
        hex([Event::SavedRun(true)]),
        hex([
            PauseFact::TakesEscape,
            PauseFact::Restart(Restart::ByHost),
            PauseFact::Restart(Restart::ByGame),
            PauseFact::Restart(Restart::NothingBegun),
            PauseFact::Theme(Theme {
                panel: colour,
                surface: Rgba([1; 4]),
                text: Rgba([2; 4]),
                accent: Rgba([3; 4]),
                on_accent: Rgba([4; 4]),
                danger: Rgba([5; 4]),
                edge: Rgba([6; 4]),
                edge_width: 1.0,
                radius: 2.0,
            }),
            PauseFact::Control(vec!["x".into()], "y".into()),
        ]),
        hex([
            Part::Ticks(1),
            Part::Game(vec![2]),
            Part::NamedGame(state::to_bytes(&json!({ "z": 3 })).unwrap()),
        ]),
        hex([Opening::TryAddons]),
        hex([Event::LevelEdited(LevelFile::new("d", "e").into())]),
        hex([Effect::RereadLevel {
            path: "d".into(),
            digest: 1,
        }]),
        hex([
            Draw::Focus(Focus::Nothing),
            Draw::Focus(Focus::Control),
            Draw::Focus(Focus::Field {
                rect,
                selection: "s".into(),
            }),
        ]),
        hex([Effect::SoundFrom(vec2(1.0, 2.0))]),
        hex([
            wire::Audio::Music("m".into()),
            wire::Audio::Layer {
                name: "l".into(),
                level: 0.5,
            },
            wire::Audio::Ambience(wire::Ambience {
                name: "a".into(),
                level: 0.5,
                pitch: 2.0,
                at: Some(Vec2::X),
            }),
        ]
        .map(Draw::Audio)),
        hex({
            let mut canvas = Canvas::default();
            canvas.sprite("s", Vec2::X).frame(3, Vec2::Y).sharp();
            canvas.pixels(rect, 1, vec![1, 2, 3, 4]).sharp();
            canvas.text("t", Vec2::X).font("f").bold();
            canvas.finish()
        }),
        hex([Event::LevelStored(LevelFile::new("d", "e"))]),
        hex([Effect::StoreLevel {
            name: "d".into(),
            text: "e".into(),
        }]),
    ]
    .join("\n")
}

#[test]
fn every_message_keeps_its_bytes() {
    assert_eq!(every_message(), include_str!("messages.hex"));
}

#[test]
fn unknown_codes_and_a_truncated_tail_are_skipped() {
    let unknown = wire::encode([(200_u32, "from a later version")]);
    let known = wire::encode([Event::Wheel(1), Event::LetGo]);
    let bytes = [&unknown, &known, &unknown, &known[..3]].concat();
    assert_eq!(
        wire::decode::<Event>(&bytes),
        [Event::Wheel(1), Event::LetGo]
    );
}

#[test]
fn a_list_with_too_many_messages_or_too_deep_words_is_refused() {
    let nested = |depth| (0..depth).fold(tr("a"), |inner, _| tr("a").with("b", inner));
    let read = |words: &[Words]| wire::decode_at_most::<Words>(&wire::encode(words), 2);
    assert_eq!(
        read(&[nested(32), nested(0)]),
        Ok(vec![nested(32), nested(0)])
    );
    assert_eq!(read(&[nested(33)]), Err(wire::Excess::Depth));
    assert_eq!(read(&[0, 0, 0].map(nested)), Err(wire::Excess::Count));
}

#[test]
fn the_quick_reader_of_pictures_agrees_with_the_plain_one_on_any_bytes() {
    let mut canvas = Canvas::default();
    canvas
        .sprite("ёж", vec2(1.0, 2.0))
        .scale(3.0)
        .angle(4.0)
        .opacity(0.5)
        .mirrored(true);
    canvas.sprite("tinted", Vec2::ZERO).tint(Rgba([0; 4]));
    canvas.sprite("long".repeat(63), Vec2::ZERO);
    canvas.sprite("", Vec2::ZERO);
    let picture = canvas.finish();
    let bytes = wire::encode(&picture);
    assert_eq!(wire::decode_picture(&bytes, usize::MAX), Ok(picture));
    for (index, byte) in (0..bytes.len()).flat_map(|at| [0, 1, 2, 251, 255].map(|it| (at, it))) {
        let mut spoilt = bytes.clone();
        spoilt[index] = byte;
        let [quick, plain] = [
            wire::decode_picture(&spoilt, usize::MAX).unwrap(),
            wire::decode(&spoilt),
        ]
        .map(wire::encode);
        assert_eq!(quick, plain, "{byte} at {index}");
    }
}

/// Version 1 counted in pounds, and version 2 counts in pence.
#[derive(Serialize, Deserialize)]
struct Purse<const VERSION: u32>(u32);

impl<const VERSION: u32> Game for Purse<VERSION> {
    const INFO: Info = Info::new("purse", "Purse").state_version(VERSION);

    fn new(_: &Setup) -> Result<Self> {
        Ok(Self(3))
    }

    fn tick(&mut self, _: &Input, _: &mut Effects) {}

    fn draw(&self, _: &mut Canvas) {}

    fn migrate(_: u32, state: &[u8]) -> Result<Self> {
        Ok(Self(100 * wire::from_bytes::<u32>(state)?))
    }
}

#[test]
fn an_older_state_is_migrated_and_a_newer_or_cut_one_is_refused() {
    let state = Harness::<Purse<1>>::new(0).save();
    let open = |version, state: &[u8]| {
        let opened = Harness::<Purse<2>>::open(vec![Opening::Saved {
            version,
            state: state.to_vec(),
        }]);
        opened.ok().map(|purse| purse.game().0)
    };
    assert_eq!(
        [1, 2, 3].map(|version| open(version, &state)),
        [Some(300), Some(3), None]
    );
    assert!((0..state.len()).all(|length| open(2, &state[..length]).is_none()));
}
