use gusheh_rules::plain_text;
use serde::{Deserialize, Serialize};
use ts_rs::TS;

use crate::{MAX_NAME, Refusal};

/// Names a player within one event, and is never given to another.
pub type EntrantId = u32;

/// A player of an event.
#[derive(Clone, Debug, Default, PartialEq, Eq, Deserialize, Serialize, TS)]
#[serde(default)]
#[non_exhaustive]
pub struct Entrant {
    /// The event gives it on entry.
    pub id: EntrantId,
    /// As everyone sees it.
    pub name: String,
    /// For the rating file: `TAVEL, Mina`, or `Mina Tavel`. A Latin name needs none.
    pub latin: String,
    /// The federation's id, after a `+` for someone who is new to its list.
    pub listed_as: String,
    /// Three letters, if they differ from the event's.
    pub country: String,
    /// Not to be paired, until they return.
    pub withdrawn: bool,
}

impl Entrant {
    /// A player of whom only the name is known.
    pub fn named(name: &str) -> Self {
        Self { name: name.into(), ..Self::default() }
    }

    pub(crate) fn tidied(self) -> Result<Self, Refusal> {
        let name = tidy(&self.name)?;
        if name_key(&name).is_empty() {
            return Err(Refusal::EmptyName);
        }
        let listed_as = plain_text(&tidy(&self.listed_as)?).replace(' ', "");
        if !listed_as.is_empty() && !is_federation_id(&listed_as) {
            return Err(Refusal::BadId(listed_as));
        }
        Ok(Self { name, listed_as, latin: tidy(&self.latin)?, country: country(&self.country)?, ..self })
    }

    pub(crate) fn federation_id(&self) -> Option<u32> {
        self.listed_as.parse().ok()
    }
}

pub(crate) fn is_federation_id(text: &str) -> bool {
    text.parse::<u32>().is_ok_and(|id| id > 0)
}

pub(crate) fn country(typed: &str) -> Result<String, Refusal> {
    let code = plain_text(typed).trim().to_ascii_uppercase();
    let is_code =
        code.is_empty() || code.len() == 3 && code.bytes().all(|letter| letter.is_ascii_uppercase());
    if is_code { Ok(code) } else { Err(Refusal::BadSetting("country")) }
}

/// One line with single spaces, and nothing that would reorder the text around it.
pub(crate) fn tidy(text: &str) -> Result<String, Refusal> {
    let reorders =
        |mark: char| matches!(mark, '\u{202a}'..='\u{202e}' | '\u{2066}'..='\u{2069}' | '\u{feff}');
    let words =
        text.split(|gap: char| gap.is_whitespace() || gap.is_control()).filter(|word| !word.is_empty());
    let line = words.collect::<Vec<_>>().join(" ").replace(reorders, "");
    if line.chars().count() > MAX_NAME {
        return Err(Refusal::LongName(line.chars().take(20).collect()));
    }
    Ok(line)
}

/// The same for names that differ only by keyboard, case or spacing.
pub(crate) fn name_key(name: &str) -> String {
    let letter = |typed: char| match typed {
        'ي' | 'ى' => Some('ی'),
        'ك' => Some('ک'),
        'ـ' | '\u{64b}'..='\u{652}' => None,
        gap if gap.is_whitespace() => None,
        other => Some(other),
    };
    plain_text(name).to_lowercase().chars().filter_map(letter).collect()
}
