//! WTHOR's bytes, and what the format cannot hold.

use gusheh_records::{Loss, NameTables, WthorWriter};

use crate::*;

fn files(mut writer: WthorWriter, records: &[Record]) -> Vec<(String, Vec<u8>)> {
    records.iter().for_each(|record| _ = writer.write(record).unwrap());
    writer.finish(951_782_400)
}

fn tables(files: &[(String, Vec<u8>)]) -> NameTables {
    let mut tables = NameTables::default();
    assert!(tables.add(&files[0].1) && tables.add(&files[1].1) && !tables.add(&files[2].1));
    tables
}

fn named(black: &str) -> Record {
    one(format!("[Black \"{black}\"][Date \"2021.03.11\"]\n{WIPEOUT}"))
}

#[test]
fn writes_the_documented_bytes() {
    let files = files(WthorWriter::default(), &[named("Zoë")]);
    assert_eq!(
        files.iter().map(|file| file.0.as_str()).collect::<Vec<_>>(),
        ["WTHOR.JOU", "WTHOR.TRN", "WTH_2021.wtb"]
    );
    assert_eq!(files[0].1[36..41], *b"Zo\xeb\0\0");
    assert_eq!(files[2].1[..16], [20, 0, 2, 29, 1, 0, 0, 0, 0, 0, 0xe5, 0x07, 8, 0, 1, 0]);
    assert_eq!(files[2].1[16..34], [0, 0, 1, 0, 0, 0, 64, 64, 65, 46, 35, 66, 57, 64, 75, 56, 53, 0]);
}

#[test]
fn a_long_persian_name_fits_and_a_longer_one_is_reported() {
    let files = files(WthorWriter::default(), &[named("علی‌رضا پورمحمدی")]);
    let read = Reader::new(&files[2].1[..]).names(tables(&files)).next().unwrap().unwrap();
    assert_eq!(read.players.black, "علی‌رضا پورمحمدی");

    let (name, kept) = ("Anna Maria van der Linden".to_owned(), "Anna Maria van der ".to_owned());
    assert_eq!(WthorWriter::default().write(&named(&name)).unwrap(), [Loss::NameCut { name, kept }]);
    assert_eq!(WthorWriter::default().write(&one("f5")).unwrap(), [Loss::NoResult]);
}

#[test]
fn extended_tables_still_serve_the_old_games() {
    let old = files(WthorWriter::default(), &[named("Ali")]);
    let new = files(WthorWriter::extending(&tables(&old)), &[named("Sara"), named("Ali")]);
    let joined = [&old[2].1[..], &new[2].1].concat();
    let names: Vec<String> =
        Reader::new(&joined[..]).names(tables(&new)).map(|game| game.unwrap().players.black).collect();
    assert_eq!(names, ["Ali", "Sara", "Ali"]);
}

#[test]
fn damage_is_named() {
    let files = files(WthorWriter::default(), &[named("a"), named("b")]);
    let changed = |at: usize, byte| {
        let mut bytes = files[2].1.clone();
        bytes[at] = byte;
        listing(bytes)
    };
    assert_eq!(listing(&files[2].1[..100]), [WIPEOUT, "game 2: the game is cut short"]);
    assert_eq!(changed(25, 11), ["game 1: move 2 (a1): the square touches no opposing disc", WIPEOUT]);
    assert_eq!(changed(25, 99), ["game 1: move 2: \"99\" is not a square or a pass", WIPEOUT]);
    assert_eq!(changed(4, 1), [WIPEOUT, "the file holds more than its header says"]);
    assert!(changed(12, 10)[0].starts_with("10x10 is not supported"));
    assert!(listing(&files[0].1)[0].contains("name table"));
}
