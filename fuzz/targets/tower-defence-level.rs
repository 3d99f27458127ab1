//! Fuzzes the map files of Tower Defence.

#![no_main]

igroteka_fuzz::fuzz_levels!(tower_defence::TowerDefence, "tower-defence");
