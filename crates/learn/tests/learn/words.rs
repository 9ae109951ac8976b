//! A learner never meets a word before it is taught, in either language.

use std::collections::{BTreeSet, HashSet};

use gusheh_coach::Theme;

use crate::{courses, folder};

/// Each term of art, with a part of it that every English and every Persian form contains.
const TERMS: [(&str, [&str; 2]); 26] = [
    ("enclose", ["enclos", "محاصره"]),
    ("flip", ["flip", "برمی‌گرد"]),
    ("run", [" run", "ردیف"]),
    ("legal-move", ["legal", "مجاز"]),
    ("pass", [" pass", "پاس"]),
    ("wipeout", ["wipe", "برد کامل"]),
    ("official-score", ["tournament", "مسابقه"]),
    ("engine", ["engine", "موتور"]),
    ("perfect-play", ["perfect", "بی‌نقص"]),
    ("edge", [" edge", "لبه"]),
    ("corner", ["corner", "گوشه"]),
    ("stability", ["stable", "پایدار"]),
    ("wall", ["wall", "دیوار"]),
    ("x-square", ["x-square", "خانهٔ x"]),
    ("c-square", ["c-square", "خانهٔ c"]),
    ("mobility", ["mobility", "تحرک"]),
    ("frontier", ["frontier", "مرزی"]),
    ("quiet-move", ["quiet", "آرام"]),
    ("wedge", ["wedge", "گُوِه"]),
    ("tempo", ["tempo", "تمپو"]),
    ("region", ["region", "ناحیه"]),
    ("parity", ["parity", "زوجیت"]),
    ("unbalanced-edge", ["unbalanced", "نامتوازن"]),
    ("sacrifice", ["sacrifice", "قربانی"]),
    ("stoner-trap", ["stoner", "استونر"]),
    ("endgame", ["endgame", "[آخر بازی]"]),
];

/// The terms of `[words](term)`.
fn links(text: &str) -> BTreeSet<&str> {
    text.split("](").skip(1).filter_map(|rest| Some(rest.split_once(')')?.0)).collect()
}

fn squares(text: &str) -> BTreeSet<&[u8]> {
    text.as_bytes().windows(2).filter(|pair| matches!(pair, [b'a'..=b'h', b'1'..=b'8'])).collect()
}

#[test]
fn no_term_is_used_before_it_is_taught() {
    let lessons = courses();
    let mut taught = HashSet::new();
    let mut early = Vec::new();
    for (name, lesson) in &lessons {
        for text in lesson.steps().iter().flat_map(|step| step.texts()) {
            taught.extend(links(text.versions()[0]));
            for (language, version) in text.versions().into_iter().enumerate() {
                let lower = version.to_lowercase();
                let used =
                    TERMS.iter().filter(|(_, forms)| lower.contains(forms[language])).map(|term| term.0);
                let named = (!squares(version).is_empty()).then_some("square-name");
                let untaught = used.chain(named).filter(|term| !taught.contains(term));
                early.extend(untaught.map(|term| format!("{name}: {term} in {version}")));
            }
        }
    }
    assert_eq!(early, Vec::<String>::new());
    assert!(TERMS.iter().all(|(term, _)| taught.contains(term)));
}

#[test]
fn both_languages_name_the_same_squares_and_terms_and_the_glossary_has_them() {
    let reference = folder("reference");
    let entries = reference.iter().flat_map(|(_, lesson)| lesson.steps());
    let terms: HashSet<&str> =
        entries.map(|step| step.heading().expect("an entry has a heading").0).collect();
    for (name, lesson) in courses().iter().chain(&reference) {
        for text in lesson.steps().iter().flat_map(|step| step.texts()) {
            let [en, fa] = text.versions();
            assert_eq!((links(en), squares(en)), (links(fa), squares(fa)), "{name}: {en}");
            assert!(links(en).iter().all(|term| terms.contains(term)), "{name}: {en}");
            assert!(!en.trim().is_empty(), "{name}: no English for {fa}");
            assert!(fa.chars().any(|letter| ('ا'..='ی').contains(&letter)), "{name}: {fa}");
            assert!(!fa.contains(['ي', 'ك']), "{name}: Arabic letters in {fa}");
        }
    }
    for theme in Theme::ALL.iter().filter(|&&theme| theme != Theme::General) {
        assert!(terms.contains(theme.name()), "the coach links to {theme}");
    }
}
