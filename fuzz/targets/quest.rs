//! Othello Quest's JSON.

#![no_main]

libfuzzer_sys::fuzz_target!(|data: &[u8]| gusheh_fuzz::check("{\"", data));
