use std::str::FromStr;

use gusheh_rules::plain_text;
use serde::{Deserialize, Serialize};
use unicode_normalization::UnicodeNormalization;
use unicode_security::skeleton;

use crate::Refusal;

const LONGEST: usize = 24;

/// A player's name: one line, with nothing in it that can reorder the text around it. It may be empty.
#[derive(Clone, Debug, Default, PartialEq, Deserialize, Serialize)]
pub(crate) struct Name(String);

impl FromStr for Name {
    type Err = Refusal;

    fn from_str(typed: &str) -> Result<Self, Refusal> {
        Self::within(typed, LONGEST)
    }
}

impl Name {
    pub fn within(typed: &str, limit: usize) -> Result<Self, Refusal> {
        let visible: String = typed.chars().filter(|&character| !is_hidden(character)).collect();
        let name = visible.split_whitespace().collect::<Vec<_>>().join(" ");
        if name.chars().count() > limit { Err(Refusal::LongName { limit }) } else { Ok(Self(name)) }
    }

    /// A name that can be told from others.
    pub fn of_player(typed: &str) -> Result<Self, Refusal> {
        typed.parse::<Self>()?.visible()
    }

    pub fn visible(self) -> Result<Self, Refusal> {
        if self.look().is_empty() { Err(Refusal::EmptyName) } else { Ok(self) }
    }

    pub fn as_str(&self) -> &str {
        &self.0
    }

    /// What names that only look alike have in common. It is stored, so a change needs a migration.
    pub fn look(&self) -> String {
        let plain: String = plain_text(&self.0).nfkc().filter_map(as_seen).collect();
        // Unicode's list of look-alikes keeps the cases apart, and takes I for l.
        let lower = skeleton(&plain).collect::<String>().to_lowercase();
        skeleton(&lower).collect::<String>().to_lowercase().replace('i', "l")
    }
}

/// Drops blanks and the marks that Persian may be written with or without, and joins what its keyboards
/// disagree on.
fn as_seen(character: char) -> Option<char> {
    match character {
        ' ' | '\u{2800}' | '\u{640}' | '\u{64b}'..='\u{65f}' | '\u{670}' => None,
        'ي' | 'ى' => Some('ی'),
        'ك' => Some('ک'),
        'ۀ' => Some('ه'),
        other => Some(other),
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
        let clean = |typed: &str| typed.parse::<Name>().map(|name| name.0);
        assert_eq!(clean(" \u{202e}Sara\u{2067}\n\u{2029} K\u{0}\u{1b} ").unwrap(), "Sara K");
        assert_eq!(clean("علی\u{200c}رضا").unwrap(), "علی\u{200c}رضا");
        assert_eq!(clean("<b>'\"&</b>").unwrap(), "<b>'\"&</b>");
        assert!(clean(&"ی".repeat(24)).is_ok());
        assert_eq!(clean(&"ی".repeat(25)), Err(Refusal::LongName { limit: 24 }));
    }

    #[test]
    fn names_that_only_look_alike_are_the_same() {
        let look = |typed| Name::of_player(typed).unwrap().look();
        for (name, twin) in [
            ("علی کریمی", "علي كريمي"),
            ("علیرضا", "علی\u{200c}رضا"),
            ("محمد", "مُحَمّـد"),
            ("مینا ۱۲", "مینا12"),
            ("مینا ۴", "مینا ٤"),
            ("سارا", "\u{feb3}\u{fe8e}را"),
            ("Sara", "S\u{ad}a\u{200d}r\u{3164}a\u{fe0f}\u{e0041}"),
            ("Sara", "S\u{430}r\u{430}"),
            ("Mina", "MINA"),
            ("Ali", "AIi"),
            ("Bob", "Ｂ0b"),
            ("Jos\u{e9}", "Jose\u{301}"),
        ] {
            assert_eq!(look(name), look(twin), "{name} and {twin}");
        }
        for (name, other) in
            [("سارا", "شارا"), ("پری", "بری"), ("ژاله", "راله"), ("Sara", "Sare"), ("p1", "p2")]
        {
            assert_ne!(look(name), look(other), "{name} and {other}");
        }
        for blank in ["", " ", "\u{200c}", "\u{3164}\u{2800}"] {
            assert_eq!(Name::of_player(blank), Err(Refusal::EmptyName));
        }
    }
}
