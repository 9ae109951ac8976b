use gusheh_coach::{Grade, Judgement, Kind, Reason, Summary, Takeaway, Theme};
use gusheh_rules::{Bitboard, ByColor, Color, Move, Square};
use serde::Serialize;
use serde_json::Number;

use super::text;
use crate::{search::hundredths, wording::Words};

#[derive(Serialize)]
pub struct Report<'a> {
    moves: Vec<Entry<'a>>,
    accuracy: ByColor<Option<u32>>,
    moments: &'a [usize],
    lessons: ByColor<Option<Lesson<'a>>>,
}

#[derive(Serialize)]
struct Lesson<'a> {
    #[serde(flatten)]
    takeaway: &'a Takeaway,
    text: String,
}

#[derive(Serialize)]
struct Entry<'a> {
    number: usize,
    color: Color,
    r#move: Square,
    best: Square,
    score: Option<Number>,
    loss: Option<Number>,
    exact: bool,
    grade: Grade,
    text: String,
    reasons: Vec<Worded<'a>>,
    line: &'a [Move],
    best_line: &'a [Move],
}

#[derive(Serialize)]
struct Worded<'a> {
    kind: Kind,
    theme: Theme,
    text: String,
    other: Square,
    square: Option<Square>,
    squares: Bitboard,
    discs: Bitboard,
    line: &'a [Move],
    count: Option<u32>,
    contrast: &'a [Move],
    contrast_count: Option<u32>,
}

impl<'a> Report<'a> {
    pub fn new(judgements: &'a [Judgement], summary: &'a Summary, words: &Words) -> Self {
        let moves = (1..).zip(judgements).map(|(number, judgement)| Entry::new(number, judgement, words));
        let lessons = ByColor::from_fn(|color| {
            let takeaway = summary.takeaways[color].as_ref()?;
            Some(Lesson { takeaway, text: text::lesson(takeaway, color, words) })
        });
        Self { moves: moves.collect(), accuracy: summary.accuracy, moments: &summary.moments, lessons }
    }
}

impl<'a> Entry<'a> {
    fn new(number: usize, judgement: &'a Judgement, words: &Words) -> Self {
        let discs = |value: f32| match judgement.exact {
            true => Some(Number::from(value.round() as i32)),
            false => Number::from_f64(hundredths(value)),
        };
        Self {
            number,
            color: judgement.color,
            r#move: judgement.played,
            best: judgement.best,
            score: discs(judgement.score),
            loss: discs(judgement.loss),
            exact: judgement.exact,
            grade: judgement.grade,
            text: text::verdict(judgement, words).join(" "),
            reasons: judgement.reasons.iter().map(|reason| Worded::new(reason, words)).collect(),
            line: &judgement.line,
            best_line: &judgement.best_line,
        }
    }
}

impl<'a> Worded<'a> {
    fn new(reason: &'a Reason, words: &Words) -> Self {
        Self {
            kind: reason.kind,
            theme: reason.theme,
            text: text::reason(reason, words),
            other: reason.other,
            square: reason.square,
            squares: reason.squares,
            discs: reason.discs,
            line: &reason.line,
            count: reason.count,
            contrast: &reason.contrast,
            contrast_count: reason.contrast_count,
        }
    }
}
