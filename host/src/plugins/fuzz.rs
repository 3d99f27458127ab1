//! Feeds the host's side of the protocol spoilt answers. It may take or refuse each, but not panic.

use igroteka_sdk::prelude::*;
use igroteka_sdk::wire;
use serde::de::DeserializeOwned;
use serde_bytes::ByteBuf;

use super::answers::{self, SHORT};
use super::protocol::{Answer, Description, FromCommand, Objection, Played};
use super::{Library, PauseFacts, Plugin};
use crate::assets::Pack;
use crate::fuzzing::{fuzz, spoil};
use crate::worker::frames;

/// Spoils the frame of a true answer, and has `take` use whatever can still be read.
fn fuzz_answer<T: Serialize + DeserializeOwned>(answer: T, take: impl Fn(T) -> bool) {
    let frame = frames::encode(&answer);
    assert!(take(answer));
    fuzz(4000, |rng| {
        let mut spoilt = frame.clone();
        spoil(&mut spoilt, rng);
        if rng.random() && spoilt.len() >= 4 {
            let length = spoilt.len() as u32 - 4;
            spoilt[..4].copy_from_slice(&length.to_le_bytes());
        }
        frames::read(&mut &spoilt[..], SHORT.bytes).is_ok_and(&take)
    });
}

fn fuzz_list(list: Vec<u8>, take: impl Fn(&[u8]) -> bool) {
    let answer: Answer<_> = Ok(Some(ByteBuf::from(list)));
    fuzz_answer(answer, |it| {
        it.ok().flatten().is_some_and(|bytes| take(&bytes))
    });
}

fn words() -> Words {
    tr("about").with("cause", tr("and-more").with("count", 1))
}

#[test]
fn descriptions() {
    let description = Description {
        id: "game".into(),
        title: "Game".into(),
        version: "1".into(),
        state_version: 1,
        extends: Some("other".into()),
        has_command: true,
        milestones: Ok(wire::encode([igroteka_sdk::Milestone::new("won")]).into()),
        assets: vec![("words/en.ftl".into(), b"a = b".to_vec().into())],
    };
    let host = Pack::of_host();
    fuzz_answer(description, |it| {
        Plugin::new(it, Library::shipped(&[]), &host).is_ok()
    });
}

#[test]
fn effects() {
    let mut effects = Effects::default();
    effects.sound("click");
    effects.record("board", "Ann", 1);
    effects.export("a.txt", "text");
    effects.notice(words());
    let effects = Ok(wire::encode(effects.into_list()).into());
    fuzz_answer(Played { count: 1, effects }, |played| {
        played.effects.is_ok_and(|it| answers::effects(&it).is_ok())
    });
}

#[test]
fn pictures() {
    let mut canvas = Canvas::default();
    canvas.sprite("logo", Vec2::ONE);
    canvas.text(words(), Vec2::ONE);
    canvas.line([Vec2::ZERO, Vec2::ONE], 1.0, Rgba::WHITE);
    canvas.layer(SCREEN, |canvas| _ = canvas.pixels(SCREEN, 1, vec![0; 4]));
    fuzz_list(wire::encode(canvas.finish()), |it| {
        answers::picture(it).is_ok()
    });
}

#[test]
fn pause_facts_and_reports() {
    let facts = [
        wire::PauseFact::Theme(Theme::DARK),
        wire::PauseFact::Control(vec!["A".into()], words()),
    ];
    fuzz_list(wire::encode(facts), |it| {
        answers::list(it, SHORT).map(PauseFacts::from_iter).is_ok()
    });
    fuzz_list(br#"{"a":[1,{"b":"c"}]}"#.into(), |it| {
        answers::report(it).is_ok()
    });
}

#[test]
fn commands() {
    let objection = Objection {
        is_wrong_call: true,
        words: words(),
    };
    fuzz_answer(FromCommand::Ended(Err(objection)), |_| true);
}
