//! Board strings and OBF.

#![no_main]

libfuzzer_sys::fuzz_target!(|data: &[u8]| gusheh_fuzz::check("% positions\n--------------", data));
