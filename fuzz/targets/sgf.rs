//! SGF.

#![no_main]

libfuzzer_sys::fuzz_target!(|data: &[u8]| gusheh_fuzz::check("(;FF[4]GM[2]", data));
