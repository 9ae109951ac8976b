//! Users' text as Gusheh keeps and compares it.

use std::borrow::Cow;

use gusheh_rules::plain_text;

use crate::MAX_NAME_CHARS;

/// A name, an event or the like without the controls that would reorder the text around it, and cut to
/// [`MAX_NAME_CHARS`].
///
/// ```
/// assert_eq!(gusheh_records::fit_name("Sara\u{202e}"), "Sara");
/// ```
pub fn fit_name(name: &str) -> Cow<'_, str> {
    if name.len() <= MAX_NAME_CHARS && (name.is_ascii() || !name.contains(is_override)) {
        return name.into();
    }
    name.chars().filter(|&c| !is_override(c)).take(MAX_NAME_CHARS).collect()
}

fn is_override(character: char) -> bool {
    matches!(character, '\u{202a}'..='\u{202e}' | '\u{2066}'..='\u{2069}')
}

/// Text without what keyboards disagree on: case, digits, vowel signs, and the Arabic ye and kaf.
pub(crate) fn folded(text: &str) -> String {
    let letter = |character| match character {
        'ي' | 'ى' => Some('ی'),
        'ك' => Some('ک'),
        'ۀ' | 'ة' => Some('ه'),
        'ـ' | '\u{64b}'..='\u{655}' => None,
        other => Some(other),
    };
    plain_text(text).trim().chars().filter_map(letter).flat_map(char::to_lowercase).collect()
}
