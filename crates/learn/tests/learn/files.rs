//! A lesson's file as people type and save it, and what they are told about it.

use gusheh_engine::Query;
use gusheh_learn::{Judge, LessonFile};

use crate::{engine, faults::FORMAT_1, folder};

/// Each finding as `LINE step STEP KEY: CODE WANTED`, with a `?` after a warning.
fn told(file: &LessonFile) -> Vec<String> {
    let told = file.findings().iter().map(|found| {
        let [line, step] = [found.line, found.step].map(Option::unwrap_or_default);
        let mark = if found.is_warning { "?" } else { "" };
        format!("{line} step {step} {}: {}{mark} {}", found.key, found.code, found.wanted).trim().to_owned()
    });
    told.collect()
}

fn changed(sound: &str, other: &str) -> LessonFile {
    assert!(FORMAT_1.contains(sound), "{sound}");
    LessonFile::read(FORMAT_1.replacen(sound, other, 1).as_bytes())
}

#[track_caller]
fn assert_told(cases: &[(&str, &str, &str)]) {
    let mut misses = Vec::new();
    for (sound, slip, expected) in cases {
        let told = told(&changed(sound, slip));
        if told.len() != 1 || !told[0].starts_with(expected) {
            misses.push(format!("{slip:?} gives {told:?}, and not {expected:?}"));
        }
    }
    assert!(misses.is_empty(), "{}", misses.join("\n"));
}

#[test]
fn a_line_that_is_not_toml_is_named_with_its_key_and_its_slip() {
    let answer = "answer = \"f1\"";
    assert_told(&[
        (answer, "answer = f1", "19 step 2 answer: needs-text"),
        (answer, "answer = \"f1", "19 step 2 answer: open-text"),
        (answer, "answer =", "19 step 2 answer: no-value"),
        (answer, "answer: \"f1\"", "19 step 2 : no-key"),
        (answer, "جواب = \"f1\"", "19 step 2 جواب: bad-key"),
        (answer, "answer = \"f1\" e5", "19 step 2 answer: syntax"),
        (answer, "answer = \"f1\"\nanswer = \"f1\"", "20 step 2 answer: twice"),
        (answer, "answer = \"\"\"\nf1", "19 step 2 answer: open-long-text"),
        ("\"Watch.\"", "\"Say \"go\" now.\"", "7 step 1 say.en: inner-quote"),
        ("\"Watch.\"", "\"Left\\right \\ up\"", "7 step 1 say.en: backslash"),
        ("[\"best\"]", "[best]", "18 step 2 move: list"),
        ("[\"best\"]", "[\"best\"", "18 step 2 move: list"),
        ("hints = true", "hints = yes", "17 step 2 hints: needs-switch"),
        ("[[step]]", "[[step]", "6 step 0 : heading"),
        ("[[step]]\nboard", "[step]\nboard", "12 step 0 : table-twice"),
        ("[[step]]\nboard", "board", "13 step 1 say.en: twice"),
    ]);
}

#[test]
fn an_unknown_missing_or_mistyped_key_is_named_with_its_line() {
    assert_told(&[
        ("hints = true", "hint = true", "17 step 2 hint: misspelt-key hints"),
        ("hints = true", "Hints = true", "17 step 2 Hints: misspelt-key hints"),
        ("hints = true", "colour = true", "17 step 2 colour: unknown-key id, title, say,"),
        ("say.en = \"Watch.\"", "say.de = \"Schau.\"", "7 step 1 say.de: unknown-key en, fa"),
        ("hints = true", "hints = \"true\"", "17 step 2 hints: needs-switch"),
        ("[\"best\"]", "\"best\"", "18 step 2 move: needs-list move = [\"best\"]"),
        ("[\"best\"]", "[\"good\"]", "18 step 2 move: unknown-value legal, named,"),
        ("[\"parity\"]", "[\"forks\"]", "4 step 0 themes: unknown-value corner,"),
        ("marks = \"f1\"", "marks = [\"f1\"]", "16 step 2 marks: needs-text"),
        ("[[step.wrong]]", "[step.wrong]", "23 step 2 wrong: needs-tables [[step.wrong]]"),
        ("try = \"e5\"\n", "", "23 step 2 wrong.try: missing"),
        ("at = \"f5\"", "at = \"z9\"", "33 step 3 at: not-a-square"),
        ("format = 1", "", "0 step 0 format: no-format"),
        ("format = 1", "format = 2\nlevel = 3", "1 step 0 format: format 1"),
    ]);
    let read = |text: &str| told(&LessonFile::read(text.as_bytes()));
    assert_eq!(read("format = 1\n[step]\nsay = 'Hello'"), ["2 step 0 step: needs-tables [[step]]"]);
    assert_eq!(read("format = 1"), ["0 step 0 step: no-steps"]);
    assert_eq!(read(&format!("format = 1\n{}", "[[step]]\n".repeat(51))), ["2 step 0 step: many-steps"]);
    assert_eq!(read("# later"), ["0 step 0 : empty"]);
    assert_eq!(read(&"#".repeat(200_001)), ["0 step 0 : size"]);
}

#[test]
fn a_false_claim_is_named_with_its_key_and_its_line() {
    assert_told(&[
        ("then = \"f5 d6\"", "then = \"f5 a1\"", "10 step 1 then: line"),
        ("arrows = \"f5-d5\"", "arrows = \"f5\"", "9 step 1 arrows: not-an-arrow"),
        ("OOOOO- ", "OOZOO- ", "13 step 2 board: board-cell"),
        ("OOOOO- ", "", "13 step 2 board: board-length"),
        ("marks = \"f1\"", "marks = \"h8\"", "16 step 2 marks: not-a-square"),
        ("answer = \"f1\"", "answer = \"a1\"", "19 step 2 answer: not-legal"),
        ("answer = \"f1\"", "", "12 step 2 answer: no-answer"),
        ("try = \"e5\"", "try = \"f1\"", "24 step 2 wrong.try: not-wrong"),
        ("then = \"f6\"", "then = \"a1\"", "25 step 2 wrong.then: line"),
        ("hints = true", "finish = true", "17 step 2 finish: two-tasks"),
        ("moves = \"f5 f6\"", "moves = \"f5 f5\"", "39 step 4 moves: line"),
        ("options = \"3 4\"", "options = \"3 4 5\"", "43 step 4 options: unexplained"),
        ("options = \"3 4\"", "options = \"3\"", "43 step 4 options: options"),
        ("choose = \"moves\"", "choose = \"winner\"", "44 step 4 answer: undecided"),
    ]);
}

#[test]
fn the_engine_finds_what_the_rules_cannot_and_every_step_is_told_of() {
    let text = FORMAT_1
        .replace("answer = \"f1\"", "answer = \"f1 e5\"")
        .replace("try = \"e5\"\nthen = \"f6\"", "try = \"a1\"\n")
        .replace("answer = \"4\"", "answer = \"3\"");
    let mut file = LessonFile::read(text.as_bytes());
    assert_eq!(told(&file), ["44 step 4 answer: wrong-answer 4"]);
    let mut engine = engine();
    (0..=6).for_each(|step| file.prove(step, &mut Judge::new(&mut engine, Query::default())));
    assert_eq!(told(&file), ["19 step 2 answer: wrong-answer f1", "44 step 4 answer: wrong-answer 4"]);
}

/// Each of these opened before it was warned of, so it still must.
#[test]
fn what_is_hardly_meant_is_warned_of_and_opens() {
    let over = "\n[[step]]\nmoves = \"e6 f4 e3 f6 g5 d6 e7 f5 c5\"\nsay = \"Play.\"\ngame = true\n";
    let ending = "answer = \"f2\"\ndone.en = \"Yes.\"\ndone.fa = \"بله.\"\n";
    let cases = [
        ("arrows = \"f5-d5\"", "game = true", "9 step 1 game: game-not-last?"),
        (ending, &format!("{ending}{over}"), "65 step 6 game: game-over?"),
        ("move = [\"best\"]", "", "19 step 2 answer: no-task?"),
        ("[parity](parity)", "[parity](forks)", "14 step 2 say.en: unknown-term?"),
        ("[زوجیت](parity)", "[زوجیت](Parrity)", "15 step 2 say.fa: misspelt-term? parity"),
        ("That region is even.", "[Even](evens).", "26 step 2 wrong.say.en: unknown-term?"),
    ];
    assert_told(&cases);
    for (sound, doubtful, _) in cases {
        let file = changed(sound, doubtful);
        assert!(file.is_sound());
        assert_eq!(file.lesson().unwrap().check(&mut Judge::new(&mut engine(), Query::default())), Ok(()));
    }
}

#[test]
fn a_link_to_any_entry_of_the_glossary_and_to_nothing_else_is_known() {
    for (name, lesson) in folder("reference") {
        for (term, _) in lesson.steps().iter().filter_map(|step| step.heading()) {
            let is_known = changed("](parity).", &format!("]({term}).")).findings().is_empty();
            assert_eq!(is_known, name == "glossary", "{term}");
        }
    }
}

#[test]
fn text_in_another_encoding_is_refused_with_its_line() {
    let arabic = |text: &str| encoding_rs::WINDOWS_1256.encode(text).0.into_owned();
    let read = |bytes: &[u8]| told(&LessonFile::read(bytes));
    assert_eq!(read(&arabic(FORMAT_1)), ["3 step 0 title.fa: encoding"]);
    assert_eq!(read(b"format = 1\n[[step]]\nsay = \"Caf\xe9\""), ["3 step 1 say: encoding"]);
    assert_eq!(read(b"PK\x03\x04\x14\0\x06\0"), ["0 step 0 : not-text"]);
    assert_eq!(read(b"format = 1 # caf\xe9\n[[step]]"), [""; 0], "no learner sees a remark");
}

#[test]
fn a_file_means_the_same_however_it_was_typed_and_saved() {
    let meaning = |bytes: &[u8]| {
        let file = LessonFile::read(bytes);
        assert_eq!(told(&file), [""; 0], "{}", String::from_utf8_lossy(bytes));
        format!("{:?}", file.lesson().unwrap())
    };
    let quoted = |open: char, close: char| {
        let mut marks = [open, close].into_iter().cycle();
        FORMAT_1.chars().map(|one| if one == '"' { marks.next().unwrap() } else { one }).collect::<String>()
    };
    let notepad = format!("\u{feff}{}", FORMAT_1.replace('\n', "\r\n"));
    let typed = [
        notepad.clone(),
        format!("```toml\n{FORMAT_1}```\n"),
        FORMAT_1.replace('\n', "\r"),
        quoted('“', '”'),
        quoted('”', '“'),
        quoted('«', '»'),
        quoted('"', '”'),
        FORMAT_1
            .replace(" = ", "\u{a0}=\u{a0}")
            .replace("\"\n", "\"\u{200f}\n")
            .replace("\n[", "\n\u{200e}["),
        FORMAT_1.replace('1', "۱").replace('3', "۳").replace('4', "٤").replace('5', "۵"),
        FORMAT_1.replace("\"4\"", "4").replace("true", "True").replace("\"best\"", "\"Best\""),
        FORMAT_1.replace("f5 d6", "F5، D6").replace("f5 f6", "f5f6").replace("f5-d5", "f5–d5"),
    ];
    let units = || notepad.encode_utf16();
    let saved: [Vec<u8>; 2] =
        [units().flat_map(u16::to_le_bytes).collect(), units().flat_map(u16::to_be_bytes).collect()];
    for bytes in typed.map(String::into_bytes).into_iter().chain(saved) {
        assert_eq!(meaning(&bytes), meaning(FORMAT_1.as_bytes()));
    }
}

#[test]
fn words_keep_their_own_quotes_and_digits_and_may_be_in_one_language_or_none() {
    let text = "format = ۱\n[[step]]\nsay = “به «گوشه» ۲ بار نگاه می‌کنیم” # “later”\n\
        [[step]]\nsay = \"He said “no”\"\n[[step]]\nmove = [\"legal\"]\nanswer = \"d3 c4 f5 e6\"";
    let file = LessonFile::read(text.as_bytes());
    assert_eq!(told(&file), [""; 0]);
    let said: Vec<_> = file.lesson().unwrap().steps().iter().flat_map(|step| step.texts()).collect();
    let said: Vec<_> = said.iter().map(|text| text.versions()).collect();
    assert_eq!(said, [["", "به «گوشه» ۲ بار نگاه می‌کنیم"], ["He said “no”", ""], ["", ""]]);
}

#[test]
fn no_file_that_is_cut_short_or_lacks_a_character_panics_or_loses_its_place() {
    for (at, lost) in FORMAT_1.char_indices() {
        for text in [FORMAT_1[..at].to_owned(), [&FORMAT_1[..at], &FORMAT_1[at + lost.len_utf8()..]].concat()]
        {
            for found in LessonFile::read(text.as_bytes()).findings() {
                let is_whole = ["empty", "no-steps", "no-format"].contains(&found.code);
                assert!(found.line.is_some() || is_whole, "{found:?}");
            }
        }
    }
}
