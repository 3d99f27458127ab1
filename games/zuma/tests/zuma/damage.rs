//! A saved state that no play could have left is refused.

use igroteka_sdk::prelude::*;

use crate::{Table, easy_game, win};

#[track_caller]
fn assert_refused(table: &Table, path: &str, value: impl Serialize) {
    let refusal = table.reloaded_with(&format!("play.{path}"), value).err();
    let refusal = refusal.expect(path).to_string();
    let causes = ["save-unsound", "a figure of the level is out of range"];
    assert!(causes.iter().any(|it| refusal.contains(it)), "{refusal}");
}

/// The last stage has the king. Balls are on its track, and a shot is in the air.
fn under_way() -> Table {
    let mut table = Table::at_level("adventure-24", 1);
    table.tick(TICKS_PER_SECOND);
    table.key(Key::SPACE);
    table.reloaded()
}

#[test]
fn a_count_beyond_any_play_is_refused() {
    let table = under_way();
    for count in [
        "ticks",
        "cleared",
        "score.balls",
        "score.streak",
        "frog.recharge",
        "frog.reload",
        "shots.0.gaps",
        "king.hearts",
        "king.hits",
        "king.dazed",
        "level.king.hearts",
        "conveyors.0.chain.last_id",
        "conveyors.0.chain.balls.0.gap_behind",
    ] {
        assert_refused(&table, &format!("Attempt.round.{count}"), u32::MAX);
    }
}

#[test]
fn a_place_that_is_nowhere_is_refused() {
    let table = under_way();
    for nowhere in [f32::NAN, 1e30] {
        for place in [
            "frog.at.0",
            "shots.0.at.0",
            "king.to.0",
            "king.way",
            "last_burst.1",
            "conveyors.0.rush",
            "conveyors.0.chain.balls.0.along",
        ] {
            assert_refused(&table, &format!("Attempt.round.{place}"), nowhere);
        }
    }
    let rail = json!({ "Rail": [1e30, 0.0] });
    assert_refused(&table, "Attempt.round.level.stand", rail);
}

#[test]
fn parts_that_do_not_fit_together_are_refused() {
    let table = under_way();
    assert_refused(&table, "Attempt.round.conveyors", json!([]));
    assert_refused(&table, "Attempt.round.outcome", "Won");
    assert_refused(&table, "Attempt.chosen.Stage", 24);
    let mut won = easy_game();
    win(&mut won);
    assert_refused(&won, "Attempt.chosen.Listed.index", usize::MAX);
    assert_refused(&won, "Attempt.ending.interlude", u32::MAX);
}

#[test]
fn a_drag_of_what_the_draft_lacks_is_refused() {
    let mut table = Table::new(1);
    table.press("editor");
    table.press("level-1");
    let cover = json!({ "Cover": { "cover": "Tunnel", "track": 1, "from": 0.0, "to": 0.0 } });
    assert_refused(&table, "Editor.drag", cover);
    table.point(vec2(1170.0, 140.0));
    table.send(&[igroteka_sdk::wire::Event::ButtonDown(Button::Left)]);
    assert_refused(
        &table.reloaded(),
        "Editor.drag.Handle.handle.Corner.lane",
        9,
    );
}

#[test]
fn what_is_only_for_show_may_have_any_value() -> Result<()> {
    let promotion = json!([{ "what": { "Promotion": u32::MAX }, "at": [0.0, 0.0], "age": 30 }]);
    let mut table = under_way()
        .reloaded_with("play.Attempt.gesture.age", u32::MAX)?
        .reloaded_with("play.Attempt.sparks", promotion)?;
    table.tick(1);
    assert!(table.reads("rank-12").is_some());
    Ok(())
}
