//! Fuzzes the saved states of Tower Defence.

#![no_main]

igroteka_fuzz::fuzz_states!(
    tower_defence::TowerDefence,
    "tower-defence",
    ["1", "5", "10", "endless"]
);
