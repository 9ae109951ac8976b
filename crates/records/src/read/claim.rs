//! A result in words or numbers: `20-44`, `W+24`, `Sara wins on time`, `سیاه ۲۰ – سفید ۴۴`.

use gusheh_rules::{ByColor, Color, Size};

use super::labels;
use crate::{Ending, Outcome, name::folded};

const WINS: &str = "win wins won winner victory beats beat برد برنده پیروز پیروزی";
const LOSES: &str = "loses lost loss resigns resigned forfeits forfeited timed باخت بازنده تسلیم";
const DRAWS: &str = "draw drawn tie tied jigo مساوی تساوی";
const FILLERS: &str = "a by on out to the with and after player left game over final score result discs disks x o \
                       با بر از به و بعد یک بازیکن بازی تمام شد است کرد حریف نتیجه مهره";

/// What one statement tells of the result.
#[derive(Clone, Copy, Default)]
pub(super) struct Claim {
    /// `Some(None)` for a draw.
    pub(super) winner: Option<Option<Color>>,
    pub(super) score: Option<ByColor<u32>>,
    pub(super) ending: Option<Ending>,
}

impl From<Outcome> for Claim {
    fn from(outcome: Outcome) -> Self {
        let ending = Some(outcome.ending()).filter(|&ending| ending != Ending::Unstated);
        Self { winner: outcome.score().is_none().then_some(outcome.winner()), score: outcome.score(), ending }
    }
}

fn is_among(words: &str, word: &str) -> bool {
    words.split(' ').any(|known| known == word)
}

fn ending_of(word: &str) -> Option<Ending> {
    let is_phrase = word.len() <= 12 && (!word.contains("time") || word.starts_with("time"));
    Some(Ending::mentioned_in(word)).filter(|&ending| ending != Ending::Unstated && is_phrase)
}

/// Whether a remark that begins with this word is about the result.
pub(super) fn is_opened_by(word: &str) -> bool {
    let word = folded(word);
    let is_known =
        [WINS, LOSES, DRAWS, "score result final نتیجه"].iter().any(|words| is_among(words, &word));
    is_known || labels::color(&word).is_some() || ending_of(&word).is_some()
}

impl Claim {
    pub(super) fn is_only_ending(&self) -> bool {
        self.winner.is_none() && self.score.is_none()
    }

    /// `None` if the text has a word that no result has. A player's name stands for that side.
    pub(super) fn read(text: &str, players: &ByColor<String>, size: Size) -> Option<Self> {
        if let Some(outcome) = Outcome::of_pair(text) {
            return Some(outcome.into());
        }
        let (text, names) = (folded(text), ByColor::from_fn(|color| folded(&players[color])));
        let only = |fits: &dyn Fn(&str) -> bool| match (fits(&names.black), fits(&names.white)) {
            (true, false) => Some(Color::Black),
            (false, true) => Some(Color::White),
            _ => None,
        };
        if let Some(winner) = only(&|name| name == text) {
            return Some(Self { winner: Some(Some(winner)), ..Self::default() });
        }

        let mut claim = Self::default();
        let (mut sides, mut numbers, mut verb) = (Vec::new(), Vec::new(), None);
        for word in words(&text) {
            let is_in = |name: &str| words(name).any(|part| part == word);
            claim.ending = claim.ending.or(ending_of(word));
            if let Ok(number @ 0..=64) = word.parse::<u32>() {
                numbers.push(number);
            } else if is_among(WINS, word) || is_among(LOSES, word) {
                verb = verb.or(Some((is_among(WINS, word), sides.len())));
            } else if is_among(DRAWS, word) {
                claim.winner = Some(None);
            } else if let (true, Some(ending)) = (text.contains('+'), letter_ending(word)) {
                claim.ending = Some(ending);
            } else if let Some(side) = labels::color(word).or_else(|| only(&is_in)) {
                sides.extend(Some(side).filter(|side| sides.last() != Some(side)));
            } else if !(is_among(FILLERS, word) || ending_of(word).is_some() || is_in(&names.black)) {
                return None;
            }
        }

        if let Some((wins, sides_before)) = verb {
            let subject = *sides.get(sides_before.saturating_sub(1))?;
            claim.winner = Some(Some(if wins { subject } else { !subject }));
        } else if let (&[side], None) = (&sides[..], claim.winner) {
            claim.winner = Some(Some(side));
        }
        if let ([1, 0] | [0, 1], None) = (&numbers[..], claim.winner) {
            claim.winner = Some(Some(if numbers[0] == 1 { Color::Black } else { Color::White }));
            numbers.clear();
        }
        claim.score = match (&numbers[..], claim.winner, &sides[..]) {
            ([], ..) => None,
            (&[one, other], ..) if !(2..=64).contains(&(one + other)) => return None,
            (&[one, other], Some(Some(winner)), _) => Some(first_is(winner, one.max(other), one.min(other))),
            (&[one, other], _, sides) => {
                Some(first_is(sides.first().copied().unwrap_or(Color::Black), one, other))
            }
            (&[margin], Some(Some(winner)), _) if verb.is_some() || text.contains('+') => {
                let sign = if winner == Color::Black { 1.0 } else { -1.0 };
                Outcome::of_margin(sign * f64::from(margin), size)?.score()
            }
            _ => return None,
        };
        (claim.winner.is_some() || claim.score.is_some() || claim.ending.is_some()).then_some(claim)
    }
}

fn words(text: &str) -> impl Iterator<Item = &str> {
    text.split(|c: char| !c.is_alphanumeric()).filter(|word| !word.is_empty())
}

/// The `R` of `B+R`.
pub(super) fn letter_ending(letter: &str) -> Option<Ending> {
    match letter {
        "r" => Some(Ending::Resignation),
        "t" => Some(Ending::Timeout),
        "f" => Some(Ending::Abandonment),
        _ => None,
    }
}

fn first_is(color: Color, first: u32, second: u32) -> ByColor<u32> {
    ByColor::from_fn(|side| if side == color { first } else { second })
}
