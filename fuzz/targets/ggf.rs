//! GGF.

#![no_main]

libfuzzer_sys::fuzz_target!(|data: &[u8]| gusheh_fuzz::check("(;GM[Othello]", data));
