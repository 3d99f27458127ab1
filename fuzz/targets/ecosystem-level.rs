//! Fuzzes the world files of the ecosystem.

#![no_main]

igroteka_fuzz::fuzz_levels!(ecosystem::Ecosystem, "ecosystem");
