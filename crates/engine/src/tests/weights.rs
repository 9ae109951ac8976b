use gusheh_rules::Size;

use crate::{Weights, WeightsError, eval::file::Parameters};

const LIGHT: [&[u8]; 2] =
    [include_bytes!("../../weights/6x6-light.bin"), include_bytes!("../../weights/8x8-light.bin")];
const FULL: [&[u8]; 2] = [include_bytes!("../../weights/6x6.bin"), include_bytes!("../../weights/8x8.bin")];

#[test]
fn the_files_keep_to_their_size_limits() {
    assert!(LIGHT.concat().len() <= 200_000);
    assert!([LIGHT, FULL].concat().concat().len() <= 8_000_000);
}

/// The scale of opponents and the puzzles' difficulties rest on these two files.
#[test]
fn the_light_weights_never_change() {
    assert_eq!(LIGHT.map(crc32fast::hash), [791441636, 4134157408]);
}

#[test]
fn every_field_is_read_as_it_was_written() {
    for (file, size) in [LIGHT, FULL].concat().into_iter().zip([Size::Six, Size::Eight].into_iter().cycle()) {
        let parameters = Parameters::decode(file).unwrap();
        assert_eq!(parameters.size, size);
        assert!(Parameters::decode(&parameters.encode()).unwrap() == parameters);
    }
}

#[test]
fn the_files_cover_both_versions_of_the_format() {
    assert_eq!([LIGHT, FULL].concat().iter().map(|file| file[4]).collect::<Vec<_>>(), [1, 1, 1, 2]);
}

#[test]
fn gated_weights_for_the_smaller_board_are_refused() {
    let file = [&FULL[1][..5], &[6], &FULL[1][6..]].concat();
    assert_eq!(Weights::light().load(&file), Err(WeightsError::Damaged));
}

#[test]
fn a_spoilt_file_is_refused_with_its_cause() {
    let load = |file: &[u8]| Weights::light().load(file);
    let changed = |at: usize, byte: u8| [&LIGHT[0][..at], &[byte], &LIGHT[0][at + 1..]].concat();
    assert_eq!(load(b""), Err(WeightsError::NotWeights));
    assert_eq!(load(&changed(4, 9)), Err(WeightsError::Version(9)));
    assert_eq!(load(&changed(5, 7)), Err(WeightsError::Damaged));
    assert_eq!(load(&changed(5000, !LIGHT[0][5000])), Err(WeightsError::Damaged));
    for length in [4, 7, 10, LIGHT[0].len() - 1] {
        assert_eq!(load(&LIGHT[0][..length]), Err(WeightsError::Damaged));
    }
}
