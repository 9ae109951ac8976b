use std::str::FromStr;

use serde::{Deserialize, Serialize};

use super::referee::Refusal;

const LONGEST: usize = 24;

/// A player's name: one line, with nothing in it that can reorder the text around it. It may be empty.
#[derive(Clone, Debug, PartialEq, Deserialize, Serialize)]
pub(super) struct Nickname(String);

impl FromStr for Nickname {
    type Err = Refusal;

    fn from_str(typed: &str) -> Result<Self, Refusal> {
        let visible: String = typed.chars().filter(|&character| !is_hidden(character)).collect();
        let name = visible.split_whitespace().collect::<Vec<_>>().join(" ");
        if name.chars().count() > LONGEST {
            Err(Refusal::LongName { limit: LONGEST })
        } else {
            Ok(Self(name))
        }
    }
}

impl From<&Nickname> for String {
    fn from(name: &Nickname) -> Self {
        name.0.clone()
    }
}

/// Controls and direction marks. The two joiners stay: Persian spelling and emoji need them.
fn is_hidden(character: char) -> bool {
    let is_mark = matches!(
        character,
        '\u{61c}' | '\u{200b}' | '\u{200e}' | '\u{200f}' | '\u{202a}'..='\u{202e}' | '\u{2060}'..='\u{206f}' | '\u{feff}'
    );
    is_mark || (character.is_control() && !character.is_whitespace())
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_name_is_one_line_without_direction_marks() {
        let clean = |typed: &str| typed.parse::<Nickname>().map(|name| name.0);
        assert_eq!(clean(" \u{202e}Sara\u{2067}\n\u{2029} K\u{0}\u{1b} ").unwrap(), "Sara K");
        assert_eq!(clean("علی\u{200c}رضا").unwrap(), "علی\u{200c}رضا");
        assert_eq!(clean("<b>'\"&</b>").unwrap(), "<b>'\"&</b>");
        assert!(clean(&"ی".repeat(24)).is_ok());
        assert_eq!(clean(&"ی".repeat(25)), Err(Refusal::LongName { limit: 24 }));
    }
}
