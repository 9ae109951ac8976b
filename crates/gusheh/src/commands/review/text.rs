//! A review in words.

use gusheh_coach::{Grade, Judgement, Kind, Reason, Summary, Takeaway};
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
    for color in Color::ALL {
        lines.extend(
            summary.takeaways[color].iter().map(|takeaway| format!("\n{}", lesson(takeaway, color, words))),
        );
    }
    lines.join("\n")
}

/// How the game went for one side, and the habit that it should work on.
pub fn lesson(takeaway: &Takeaway, color: Color, words: &Words) -> String {
    let Takeaway { course, turn, cause, habit, .. } = takeaway;
    let (side, opponent) = (side(color, words), side(!color, words));
    let mut sentences = vec![
        say!(words, &format!("takeaway-{course}"), side = &side, opponent = opponent, move = turn.unwrap_or(0)),
    ];
    sentences
        .extend(cause.map(|theme| {
            say!(words, "takeaway-cause", theme = say!(words, &format!("coach-theme-{theme}")))
        }));
    sentences.push(match habit {
        Some(theme) => {
            say!(words, "takeaway-habit", side = &side, habit = say!(words, &format!("habit-{theme}")))
        }
        None => say!(words, "takeaway-no-habit", side = &side),
    });
    sentences.join(" ")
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

/// The page passes the same arguments, in `coaching/wording.ts`.
pub fn reason(reason: &Reason, words: &Words) -> String {
    // A pass that ends a line is what the sentence goes on to tell.
    let placed = |line: &[Move]| spaced(line.strip_suffix(&[Move::Pass]).unwrap_or(line));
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
        discs = spaced(reason.discs),
        reply = spaced(reason.line.get(1)),
        span = ends.map(|(first, last)| format!("{first}–{last}")).unwrap_or_default(),
        line = placed(&reason.line),
        contrastLine = placed(&reason.contrast),
        plies = reason.line.len(),
        contrastPlies = reason.contrast.len(),
        isOther = yes_no(reason.square == Some(reason.other)),
        flips = reason.flips,
        count = reason.count.unwrap_or(0),
        contrast = reason.contrast_count.unwrap_or(0),
        exact = yes_no(reason.exact),
    )
}

fn headline(number: usize, judgement: &Judgement, words: &Words) -> String {
    let is_dealt = judgement.reasons.first().is_some_and(|reason| reason.kind == Kind::Dealt);
    let grade = if is_dealt { Kind::Dealt.name() } else { judgement.grade.name() };
    let text = say!(
        words,
        if judgement.grade >= Grade::Inaccuracy { "review-cli-fault" } else { "review-cli-move" },
        side = side(judgement.color, words),
        move = judgement.played.to_string(),
        grade = say!(words, &format!("coach-grade-{grade}")),
        loss = say!(
            words,
            if judgement.overturns { "coach-overturn" } else { "coach-loss" },
            loss = judgement.loss as u32,
            lead = judgement.best_score.round() as i32,
            margin = -judgement.score.round() as i32,
            exact = yes_no(judgement.exact),
        ),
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

#[cfg(test)]
mod tests {
    use gusheh_learn::Puzzle;

    use super::*;
    use crate::wording::Lang;

    #[test]
    fn what_a_solved_puzzle_says_of_the_tempting_move_names_it() {
        let languages = [Lang::En, Lang::Fa].map(Words::new);
        let mut told = 0;
        for puzzle in Puzzle::all() {
            let reasons = puzzle.solutions().into_iter().flat_map(|first| puzzle.explanation(first));
            for fault in reasons.filter(|fault| fault.played == puzzle.tempting()) {
                told += 1;
                for text in languages.iter().map(|words| reason(&fault, words)) {
                    assert!(text.contains(&fault.played.to_string()), "{}: {text}", puzzle.id());
                    assert!(!text.contains(['{', '$']), "{}: {text}", puzzle.id());
                }
            }
        }
        assert!(told > 300, "{told}");
    }
}
