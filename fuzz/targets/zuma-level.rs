//! Fuzzes the level files of Zuma.

#![no_main]

igroteka_fuzz::fuzz_levels!(zuma::Zuma, "zuma");
