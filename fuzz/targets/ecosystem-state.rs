//! Fuzzes the saved states of the ecosystem.

#![no_main]

igroteka_fuzz::fuzz_states!(ecosystem::Ecosystem, "ecosystem", ["1", "4"]);
