//! Tables with a game or a move in each row, and the cells of any table.

#![no_main]

libfuzzer_sys::fuzz_target!(|data: &[u8]| {
    gusheh_fuzz::check("moves,", data);
    drop(gusheh_records::Cells::read(data, None));
});
