/// Undoes what keyboards and right-to-left editors do to notation: Persian and Arabic-Indic digits
/// and punctuation become ASCII, odd spaces and dashes become plain, and invisible marks go.
///
/// ```
/// assert_eq!(gusheh_rules::plain_text("\u{200f}F۴، D٣"), "F4, D3");
/// ```
pub fn plain_text(text: &str) -> String {
    text.chars().filter_map(plain_char).collect()
}

fn plain_char(typed: char) -> Option<char> {
    let digit_from = |zero: char| char::from_digit(typed as u32 - zero as u32, 10);
    match typed {
        '۰'..='۹' => digit_from('۰'),
        '٠'..='٩' => digit_from('٠'),
        '！'..='～' => char::from_u32(typed as u32 - '！' as u32 + '!' as u32),
        '،' => Some(','),
        '؛' => Some(';'),
        '٫' => Some('.'),
        '\u{2010}'..='\u{2015}' | '−' => Some('-'),
        '\u{a0}' | '\u{2000}'..='\u{200a}' | '\u{202f}' | '\u{3000}' => Some(' '),
        '\u{ad}'
        | '\u{61c}'
        | '\u{200b}'..='\u{200f}'
        | '\u{202a}'..='\u{202e}'
        | '\u{2060}'
        | '\u{2066}'..='\u{2069}'
        | '\u{feff}' => None,
        other => Some(other),
    }
}
