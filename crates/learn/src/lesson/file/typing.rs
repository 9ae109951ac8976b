//! What a word processor or a Persian keyboard makes of a lesson.

use gusheh_rules::plain_text;

use crate::lesson::Lesson;

pub(super) const LONG_QUOTES: [&str; 2] = ["\"\"\"", "'''"];
const CURLY: [char; 7] = ['“', '”', '„', '«', '»', '‘', '’'];

/// Whether a text of several lines begins or ends on this line.
pub(super) fn toggles(line: &str) -> bool {
    LONG_QUOTES.iter().any(|quotes| line.matches(quotes).count() % 2 == 1)
}

/// The text with plain quotes, digits and spaces wherever TOML's syntax is meant. What stands
/// between quotes is left as it is, and so is the count of lines.
pub(super) fn straightened(text: &str) -> String {
    let mut is_inside = false;
    let straighten = |line: &str| {
        let line = ["“““", "”””", "“””", "“”“", "““”"]
            .iter()
            .fold(line.to_owned(), |line, curly| line.replace(curly, LONG_QUOTES[0]));
        let was_inside = is_inside;
        is_inside ^= toggles(&line);
        match line.split_once('=') {
            _ if was_inside => line,
            // What stands around an example that was copied from a chat or a manual.
            None if line.starts_with("```") => String::new(),
            Some((key, value)) => format!("{}= {}", plain_text(key), straight_value(value)),
            None => plain_text(&line).replace(CURLY, "\""),
        }
    };
    text.split('\n').map(straighten).collect::<Vec<_>>().join("\n")
}

fn straight_value(value: &str) -> String {
    let is_space = |letter: char| plain_text(&letter.to_string()).trim().is_empty();
    let value = value.trim_matches(is_space);
    let is_quote = |letter: char| letter == '"' || CURLY.contains(&letter);
    let Some(rest) = value.strip_prefix(is_quote) else {
        return match value.chars().next() {
            Some('\'') => value.to_owned(),
            Some('{') => value.replace(['“', '”'], "\""),
            _ => plain_text(value).replace(CURLY, "\"").to_lowercase(),
        };
    };
    let ends_here = |&(at, quote): &(usize, &str)| {
        let after = rest[at + quote.len()..].trim_start_matches(is_space);
        after.is_empty() || after.starts_with('#')
    };
    let mut ends = rest.match_indices(is_quote).filter(ends_here);
    // A straight quote that closes a straight one is the end, whatever curly ones stand before it.
    let end = ends.clone().find(|&(_, quote)| value.starts_with(quote)).or_else(|| ends.next());
    match end {
        Some((at, quote)) if !(value.starts_with('"') && quote == "\"") => format!("\"{}\"", &rest[..at]),
        _ => format!("\"{rest}"),
    }
}

/// The lesson with its squares and numbers as the page compares them: `F۵، d6` becomes `f5 d6`.
pub(super) fn tidied(mut lesson: Lesson) -> Lesson {
    for step in &mut lesson.steps {
        let tidy_tries = if step.choose.is_some() { tidy_options } else { tidy_squares };
        for wrong in step.wrong.iter_mut().flatten() {
            tidy_tries(&mut wrong.tries);
            wrong.then.iter_mut().for_each(tidy_squares);
        }
        [&mut step.answer, &mut step.options].into_iter().flatten().for_each(tidy_tries);
        [&mut step.moves, &mut step.marks, &mut step.arrows, &mut step.then]
            .into_iter()
            .flatten()
            .for_each(tidy_squares);
    }
    lesson
}

fn tidy_squares(list: &mut String) {
    let mut tidy = String::new();
    for letter in plain_text(list).to_lowercase().replace(',', " ").chars() {
        if letter.is_ascii_alphabetic() && tidy.ends_with(|last: char| last.is_ascii_digit()) {
            tidy.push(' ');
        }
        tidy.push(letter);
    }
    *list = tidy.split_whitespace().collect::<Vec<_>>().join(" ");
}

/// An option may be any word, so only numbers are touched.
fn tidy_options(list: &mut String) {
    let tidy = |option: &str| {
        let plain = plain_text(option);
        let number = plain.trim_end_matches(',');
        let is_number = number.chars().all(|letter| letter.is_ascii_digit() || letter == '-');
        if is_number && !number.is_empty() { number.to_owned() } else { option.to_owned() }
    };
    *list = list.split_whitespace().map(tidy).collect::<Vec<_>>().join(" ");
}
