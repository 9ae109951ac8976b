//! Othello PGN.

#![no_main]

libfuzzer_sys::fuzz_target!(|data: &[u8]| gusheh_fuzz::check("[Round \"1\"]\n", data));
