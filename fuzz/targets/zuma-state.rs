//! Fuzzes the saved states of Zuma.

#![no_main]

igroteka_fuzz::fuzz_states!(
    zuma::Zuma,
    "zuma",
    [
        "1",
        "endless",
        "adventure-6",
        "adventure-12",
        "adventure-17",
        "adventure-24"
    ]
);
