//! WTHOR's game files, with the same bytes as both name tables.

#![no_main]

use gusheh_records::NameTables;

const FILE_DATE: [u8; 4] = [20, 24, 3, 20];

fn table(data: &[u8], width: usize) -> Vec<u8> {
    let count = (data.len() / width) as u16;
    [&FILE_DATE[..], &[0; 4], &count.to_le_bytes(), &[0; 6], data].concat()
}

libfuzzer_sys::fuzz_target!(|data: &[u8]| {
    let file = [&FILE_DATE[..], data].concat();
    let mut names = NameTables::default();
    for bytes in [&file, &table(data, 20), &table(data, 26)] {
        names.add(bytes);
    }
    gusheh_fuzz::check_with_names(&file, names);
});
