//! The music, the rolling of the chain, and where each sound comes from.

use super::*;

#[test]
fn the_drums_come_in_as_the_chain_nears_the_end_and_all_stops_at_the_loss() {
    let mut table = easy_game();
    let levels = [30, 14, 10].map(|seconds| {
        table.tick(seconds * 60);
        table.layer("danger")
    });
    assert!(matches!(levels, [0.0, 0.3..0.7, 1.0]), "{levels:?}");
    assert_eq!(table.reloaded().layer("danger"), 1.0);
    table.tick(12 * 60);
    assert_eq!((table.music(), table.ambience("rolling")), (None, None));
}

#[test]
fn the_scenery_chooses_the_piece() {
    let levels = [
        "1",
        "2",
        "3",
        "9",
        "adventure-1",
        "adventure-13",
        "adventure-24",
    ];
    let pieces = levels.map(|level| Table::at_level(level, 1).music().unwrap());
    assert_eq!(
        pieces,
        ["pond", "voyage", "temple", "king", "pond", "voyage", "king"]
    );
}

#[test]
fn a_longer_chain_rolls_louder_and_a_faster_one_higher() {
    let [short, slow, fast] = [
        easy_game(),
        Table::at_level("1", 1),
        Table::at_level("9", 1),
    ]
    .map(|it| it.ambience("rolling").unwrap());
    assert!(short.level < slow.level && slow.pitch < fast.pitch);
    assert!(short.at.unwrap().distance(vec2(220.0, 200.0)) < 20.0);
}

#[test]
fn a_burst_is_heard_from_where_it_is() {
    let mut table = easy_game();
    win(&mut table);
    let sources = table.sources_of("burst");
    assert!(sources.len() == 1 && sources[0].distance(vec2(220.0, 200.0)) < 40.0);
}
