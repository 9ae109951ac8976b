//! The Persian texts keep to `docs/persian.md`.

use std::{fs, path::PathBuf};

use crate::{assert_has, printed};

/// Arguments that hold how many there are of something.
const COUNTS: [&str; 9] = ["count", "contrast", "wanted", "margin", "lead", "loss", "score", "flips", "days"];
const NOUNS: [&str; 10] = ["مهره", "حرکت", "انتخاب", "بازی", "خانه", "معما", "تمرین", "اشتباه", "گام", "روز"];

fn path(name: &str) -> PathBuf {
    [env!("CARGO_MANIFEST_DIR"), "../..", name].iter().collect()
}

/// The lines of all Persian texts that are faulty, each with its place.
fn lines_where(is_faulty: impl Fn(&str) -> bool) -> Vec<String> {
    let folders = ["locales/fa", "lessons/rules", "lessons/strategy", "lessons/reference"];
    let files = folders.into_iter().flat_map(|folder| fs::read_dir(path(folder)).unwrap());
    let mut faulty = Vec::new();
    for file in files.map(|file| file.unwrap().path()).chain(["README.fa.md", "docs/classes.fa.md"].map(path))
    {
        let text = fs::read_to_string(&file).unwrap();
        let found = text.lines().filter(|line| is_faulty(line));
        faulty.extend(found.map(|line| format!("{:?}: {line}", file.file_name().unwrap())));
    }
    faulty
}

#[test]
fn one_thing_has_one_word() {
    let guide = fs::read_to_string(path("docs/persian.md")).unwrap();
    let rows = guide.lines().filter(|line| line.starts_with('|'));
    let banned: Vec<&str> = rows.flat_map(|row| row.split('`').skip(1).step_by(2)).collect();
    assert!(banned.contains(&"قطری"), "the table was not found");
    // A link to the glossary must not hide «[تمپو](tempo) می‌بَرد».
    let is_markup = |letter: char| letter.is_ascii_lowercase() || "[]()-".contains(letter);
    let faulty = lines_where(|line| banned.iter().any(|word| line.replace(is_markup, "").contains(word)));
    assert!(faulty.is_empty(), "{}", faulty.join("\n"));
}

#[test]
fn a_count_can_never_show_as_the_digit_one_or_stand_before_its_margin() {
    let faulty = lines_where(|line| {
        let at_one =
            COUNTS.iter().fold(line.to_owned(), |line, name| line.replace(&format!("{{ ${name} }}"), "۱"));
        let words: Vec<&str> = at_one.split([' ', '"']).collect();
        words.windows(2).any(|pair| {
            let is_number = pair[0].ends_with(char::is_numeric);
            let is_noun = NOUNS.iter().any(|noun| pair[1].starts_with(noun));
            pair[0] == "۱" && is_noun || is_number && pair[1] == "اختلاف"
        })
    });
    assert!(faulty.is_empty(), "{}", faulty.join("\n"));
}

#[test]
fn the_command_writes_one_disc_as_a_word() {
    let game = printed(&["play", "--plain", "--two-players", "--lang", "fa"], "f5\nf6\ne6\nf4\ne3\nc5\n");
    assert_has(&game.replace(['\u{2068}', '\u{2069}'], ""), &["یک مهره را برگرداند", "۲ مهره را برگرداند"]);
}
