//! A review in words.

use gusheh_coach::{Grade, Judgement, Reason, Summary};
use gusheh_rules::{Color, Game, Move};

use crate::{
    diagram::spaced,
    wording::{Words, say},
};

/// Enough of an estimated line to see where it leads.
const GLIMPSE: usize = 8;
const INDENT: &str = "\n      ";

pub fn heading(game: &Game, words: &Words) -> String {
    say!(words, "review-cli-heading", moves = game.plies().len(), game = game.transcript())
}

/// A move's grade, with its reasons under it, and the lines where it is at fault.
pub fn entry(number: usize, judgement: &Judgement, words: &Words) -> String {
    let mut lines = vec![headline(number, judgement, words)];
    if !judgement.reasons.is_empty() && judgement.grade != Grade::Forced {
        lines.extend(verdict(judgement, words));
    }
    if judgement.grade >= Grade::Mistake {
        let shown = if judgement.exact { usize::MAX } else { GLIMPSE };
        for (id, line) in
            [("review-cli-line", &judgement.line), ("review-cli-best-line", &judgement.best_line)]
        {
            lines.push(say!(words, id, line = spaced(line.iter().take(shown))));
        }
    }
    lines.join(INDENT)
}

pub fn summary(judgements: &[Judgement], summary: &Summary, words: &Words) -> String {
    let mut lines = vec![String::new()];
    for color in [Color::Black, Color::White] {
        if let Some(percent) = summary.accuracy[color] {
            lines.push(say!(words, "review-cli-accuracy", side = side(color, words), percent = percent));
        }
    }
    if !summary.moments.is_empty() {
        lines.push(say!(words, "review-cli-moments"));
    }
    lines.extend(summary.moments.iter().map(|&number| headline(number, &judgements[number - 1], words)));
    lines.join("\n")
}

/// The first reason and any change of the result; for a good move with no reason, that it is good.
pub fn verdict(judgement: &Judgement, words: &Words) -> Vec<String> {
    let Judgement { played, best, exact, .. } = *judgement;
    let Some((first, further)) = judgement.reasons.split_first() else {
        let id = if played == best { "reason-none-best" } else { "reason-none-good" };
        return vec![
            say!(words, id, move = played.to_string(), other = best.to_string(), exact = yes_no(exact)),
        ];
    };
    let results = further.iter().filter(|reason| reason.kind.is_result());
    [first].into_iter().chain(results).map(|one| reason(one, words)).collect()
}

/// The page passes the same arguments, in `features/coach/wording.ts`.
pub fn reason(reason: &Reason, words: &Words) -> String {
    let placed = |line: &[Move]| spaced(line.iter().filter(|&&played| played != Move::Pass));
    let ends = reason.squares.first().zip(reason.squares.into_iter().last());
    say!(
        words,
        &format!("reason-{}", reason.kind),
        move = reason.played.to_string(),
        other = reason.other.to_string(),
        side = side(reason.color, words),
        opponent = side(!reason.color, words),
        square = spaced(reason.square),
        squares = spaced(reason.squares),
        span = ends.map(|(first, last)| format!("{first}–{last}")).unwrap_or_default(),
        line = placed(&reason.line),
        contrastLine = placed(&reason.contrast),
        plies = reason.line.len(),
        flips = reason.flips,
        count = reason.count.unwrap_or(0),
        contrast = reason.contrast_count.unwrap_or(0),
        exact = yes_no(reason.exact),
    )
}

fn headline(number: usize, judgement: &Judgement, words: &Words) -> String {
    let text = say!(
        words,
        if judgement.grade >= Grade::Inaccuracy { "review-cli-fault" } else { "review-cli-move" },
        side = side(judgement.color, words),
        move = judgement.played.to_string(),
        grade = say!(words, &format!("coach-grade-{}", judgement.grade)),
        loss = say!(words, "coach-loss", loss = judgement.loss as u32, exact = yes_no(judgement.exact)),
        best = judgement.best.to_string(),
    );
    format!("{number:>3}.  {text}")
}

fn side(color: Color, words: &Words) -> String {
    say!(words, "review-cli-side", color = color.to_string())
}

fn yes_no(exact: bool) -> &'static str {
    if exact { "yes" } else { "no" }
}
