//! No small set of towers is enough on hard. This is a sample of the search in `table.rs`.

use crate::search::{Search, sets};
use crate::{maps, numbered_maps};

#[test]
fn no_single_kind_or_pair_keeps_all_lives_on_any_map() {
    let sample = Search {
        random: 1,
        varied: 1,
    };
    for (number, map) in numbered_maps() {
        for kinds in sets(1).chain(sets(2)) {
            let found = sample.flawless(map, &kinds);
            assert!(!found.has_won(), "map {number}: {found:#?}");
        }
    }
}

#[test]
fn no_triple_wins_every_map() {
    let sample = Search {
        random: 3,
        varied: 3,
    };
    for kinds in sets(3) {
        let wins_all = maps()
            .iter()
            .rev()
            .all(|map| sample.victory(map, &kinds).has_won());
        assert!(!wins_all, "{kinds:?}");
    }
}

/// A search that could not play would pass the other tests.
#[test]
fn the_search_does_find_a_triple_that_keeps_all_lives_on_the_first_map() {
    let sample = Search {
        random: 3,
        varied: 3,
    };
    assert!(sets(3).any(|kinds| sample.flawless(&maps()[0], &kinds).has_won()));
}
