//! Saying what is wrong with a line that is not TOML.

use super::typing::{LONG_QUOTES, toggles};
use crate::lesson::Finding;

pub(super) fn fault(text: &str, error: &toml::de::Error) -> Finding {
    let before = &text.as_bytes()[..error.span().map_or(0, |span| span.start).min(text.len())];
    let mut index = before.iter().filter(|&&byte| byte == b'\n').count();
    let lines: Vec<&str> = text.split('\n').map(str::trim).collect();
    // The parser notices an open list or a long text only on some later line.
    let open_text = open_long_text(&lines, index);
    let open_list = lines[..index].iter().rposition(|line| !line.is_empty()).filter(|&earlier| {
        let value = lines[earlier].split_once('=').map_or("", |(_, value)| value.trim());
        value.starts_with('[') && !value.contains(']') && value.len() > 1
    });
    index = open_text.or(open_list).unwrap_or(index);

    let line = lines[index];
    let (key, value) = line.split_once('=').map_or(("", ""), |(key, value)| (key.trim(), value.trim()));
    let quotes = value.replace("\\\"", "").matches('"').count();
    let code = match value.chars().next() {
        _ if line.contains(char::REPLACEMENT_CHARACTER) && quotes != 2 => "encoding",
        _ if open_text.is_some() => "open-long-text",
        _ if error.message().contains("duplicate") && line.starts_with('[') => "table-twice",
        _ if error.message().contains("duplicate") || error.message().contains("cannot extend") => "twice",
        _ if line.starts_with('[') => "heading",
        _ if key.is_empty() => "no-key",
        None => "no-value",
        _ if key.contains(|letter: char| !letter.is_ascii_alphanumeric() && !"._-".contains(letter)) => {
            "bad-key"
        }
        Some('[') => "list",
        Some('"') if quotes == 1 => "open-text",
        Some('"') if quotes > 2 => "inner-quote",
        Some('"') if value.contains('\\') => "backslash",
        Some('"' | '\'' | '{' | '=') => "syntax",
        _ if ["hints", "finish", "game"].contains(&key) => "needs-switch",
        _ if key == "format" => "no-format",
        _ => "needs-text",
    };
    let step = lines[..=index].iter().filter(|line| line.starts_with("[[step]]")).count();
    let mut finding = Finding::new(code).given(line).at(key);
    finding.line = Some(index + 1);
    finding.step = Some(step).filter(|&step| step > 0 && !line.starts_with('['));
    finding
}

/// Where a text of several lines begins that has not ended before the line `index`, or that ran on
/// into the next one.
fn open_long_text(lines: &[&str], index: usize) -> Option<usize> {
    let mut open = None;
    for (at, line) in lines.iter().enumerate().filter(|(_, line)| toggles(line)) {
        let begins = line.split_once('=').is_some_and(|(_, value)| LONG_QUOTES.contains(&value.trim()));
        match open {
            Some(_) if begins => break,
            Some(_) => open = None,
            None if at > index => break,
            None => open = Some(at),
        }
    }
    open
}
