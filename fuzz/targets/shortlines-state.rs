//! Fuzzes the saved states of Shortlines.

#![no_main]

igroteka_fuzz::fuzz_states!(
    shortlines::Shortlines,
    "shortlines",
    ["1", "10", "lesson-3", "puzzle-5"]
);
