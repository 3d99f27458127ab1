//! Fuzzes a worker's replies as the host checks them. Each input is tried as every kind of reply.

#![no_main]

use std::sync::Arc;

use igroteka::internals::{Language, Library, Pack, PauseFacts, Plugin, answers};
use igroteka_fuzz::{pieces, seeds};
use igroteka_sdk::prelude::*;
use igroteka_sdk::testing::Harness;
use igroteka_sdk::wire::{self, Draw, Effect, PauseFact};

thread_local!(static HOST: Arc<Pack> = Pack::of_host());

libfuzzer_sys::fuzz_target!(
    init: seeds::write(make_seeds),
    |input: &[u8]| HOST.with(|host| check(input, host))
);

fn check(input: &[u8], host: &Arc<Pack>) {
    let list = Vec::from_iter(pieces::split(input).into_iter().flat_map(pieces::framed));
    if let Ok(picture) = answers::picture(&list) {
        // The shortcut for sprites must agree with the plain decoder. As bytes, NaN equals itself.
        let plain = wire::decode::<Draw>(&list);
        assert_eq!(wire::encode(picture), wire::encode(plain));
    }
    for effect in answers::effects(&list).unwrap_or_default() {
        if let Effect::Notice(words) = effect {
            host.say(&words, Language::Ru);
        }
    }
    _ = answers::list(&list, answers::SHORT).map(PauseFacts::from_iter);
    _ = answers::list::<Widget>(&list, answers::SHORT);
    _ = answers::report(input);
    if let Ok(description) = wire::from_bytes(input) {
        _ = Plugin::new(description, Library::shipped(&[]), host).map(|it| it.title(Language::En));
    }
}

fn make_seeds() -> Vec<Vec<u8>> {
    let mut game = Harness::<zuma::Zuma>::at_level("1", 0);
    game.click(Button::Left, SCREEN.centre());
    game.tick(TICKS_PER_SECOND);
    let notice = Effect::Notice(tr("and-more").with("count", 1));
    let lists = [
        wire::encode(game.draw()),
        wire::encode(Harness::<zuma::Zuma>::new(0).draw()),
        wire::encode(game.effects().into_iter().chain([notice])),
        wire::encode(game.widget(Widget::PAUSE)),
        wire::encode([PauseFact::Theme(Theme::DARK)]),
    ];
    let messages = Vec::from_iter(lists.iter().flat_map(|it| pieces::unframed(it, 0)));
    let assets = vec![("words/en.ftl", "title = A { $b ->\n *[c] d\n}")];
    let description = ("game", "Game", "1", 1_u32, Some("other"), true, assets);
    let others = [
        wire::to_bytes(&description).unwrap(),
        game.report().to_string().into(),
    ];
    (messages.chunks(3).map(pieces::join).chain(others)).collect()
}
