use std::{fs, path::Path};

use crate::{assert_has, complaint, gusheh, objects, printed};

const SOUND: &str = include_str!("../../../learn/tests/learn/format-1.toml");

fn told(language: &str, text: &str) -> (bool, String) {
    let output = gusheh(&["lesson", "-", "--lang", language]).write_stdin(text).output().unwrap();
    let told = String::from_utf8(output.stderr).unwrap();
    (output.status.success(), told.replace(['\u{2066}', '\u{2068}', '\u{2069}'], ""))
}

#[test]
fn a_sound_lesson_passes() {
    assert_eq!(printed(&["lesson", "-"], SOUND), "-: The lesson is sound. It has 5 steps.\n");
    let checked = &objects(&["lesson", "-"], SOUND)[0];
    assert!(checked["sound"] == true && checked["lesson"]["step"][1]["answer"] == "f1");
    assert_has(&complaint(&["lesson", "nowhere.toml"]), &["nowhere.toml"]);
}

#[test]
fn a_fault_is_told_with_its_line_and_key_in_either_language() {
    let faulty = SOUND
        .replace("answer = \"f1\"", "answer = \"e5\"")
        .replace("try = \"e5\"\nthen = \"f6\"", "try = \"f1\"");
    let english = "gusheh: -: Line 19, step 2, key “answer”: The answer is given as e5, but it is f1.\n";
    assert_eq!(told("en", &faulty), (false, english.to_owned()));
    let (passes, persian) = told("fa", &SOUND.replacen("[[step.wrong]]", "[step.wrong]", 1));
    assert!(!passes);
    assert_has(&persian, &["خط ۲۳، گام ۲، کلید «wrong»", "[[step.wrong]]", "دو قلاب"]);
}

#[test]
fn a_warning_fails_too() {
    let warned = SOUND.replacen("(parity)", "(forks)", 1);
    let (passes, told) = told("en", &warned);
    assert!(!passes);
    assert_has(&told, &["Line 14", "no term “forks”"]);
}

#[test]
fn every_message_of_the_check_belongs_to_a_finding_and_every_finding_has_one() {
    let crates = Path::new(env!("CARGO_MANIFEST_DIR")).join("..");
    let read = |name: &str| fs::read_to_string(crates.join(format!("learn/src/lesson/{name}.rs"))).unwrap();
    let code = ["finding", "warnings", "file/mod", "file/shape", "file/syntax"].map(read).concat();
    let messages = fs::read_to_string(crates.join("../locales/en/lesson-check.ftl")).unwrap();
    let worded = messages.lines().filter_map(|line| line.strip_prefix("lesson-finding-")?.split(' ').next());
    let worded: Vec<&str> = worded.collect();
    assert!(worded.iter().all(|name| code.contains(&format!("\"{name}\""))));
    for before in ["new(\"", "warning(\"", "=> \""] {
        for name in code.split(before).skip(1).filter_map(|rest| rest.split('"').next()) {
            assert!(worded.contains(&name), "{name}");
        }
    }
}
