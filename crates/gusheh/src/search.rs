//! What `solve` and `analyze` share: one search for each position of the input, and its report.

use anyhow::Result;
use gusheh_engine::{Analysis, Line, Query};
use gusheh_rules::{Color, Game, Move, Position};
use serde::Serialize;
use serde_json::Number;

use crate::{
    diagram::spaced,
    engine::EngineOptions,
    input::Input,
    output, progress,
    wording::{Words, say},
};

/// Beyond this many empty squares, solving an 8x8 position takes hours rather than minutes.
const QUICKLY_SOLVED: u32 = 32;

#[derive(clap::Args)]
pub struct Search {
    #[command(flatten)]
    input: Input,
    #[command(flatten)]
    engine: EngineOptions,
    #[arg(long)]
    json: bool,
}

impl Search {
    pub fn run(&self, query: &Query, words: &Words) -> Result<()> {
        let mut engine = None;
        self.input.for_each(words, |entry| {
            let position = asked_about(&entry.game);
            let empties = position.empties().count();
            let is_endless = query.depth.is_none() && query.time.is_none() && empties > QUICKLY_SOLVED;
            if is_endless && !position.is_over() {
                output::complain(&say!(words, "search-long", empties = empties));
            }
            let engine = engine.get_or_insert_with(|| self.engine.build());
            let spinner = progress::spinner();
            let analysis = engine.analyze_with_progress(&position, query, |so_far: &Analysis| {
                spinner.set_message(progress_text(so_far, empties, words));
            });
            drop(spinner);
            if self.json {
                output::json(&Report::new(&position, &analysis))?;
            } else {
                output::line(text(&position, &analysis, words))?;
            }
            Ok(())
        })
    }
}

/// A board string names its side to move, and the score is that side's even if it must pass.
fn asked_about(game: &Game) -> Position {
    if game.plies().is_empty() { game.initial() } else { game.position() }
}

#[derive(Serialize)]
struct Report {
    turn: Color,
    #[serde(flatten)]
    best: Choice,
    depth: u32,
    nodes: u64,
    seconds: f64,
    lines: Vec<Choice>,
}

#[derive(Serialize)]
struct Choice {
    score: Option<Number>,
    r#move: Option<Move>,
    exact: bool,
    line: Vec<Move>,
}

impl Report {
    fn new(position: &Position, analysis: &Analysis) -> Self {
        Self {
            turn: position.turn(),
            best: Choice::new(analysis.best()),
            depth: analysis.depth,
            nodes: analysis.nodes,
            seconds: analysis.elapsed.as_micros() as f64 / 1e6,
            lines: analysis.lines.iter().filter(|line| !line.moves.is_empty()).map(Choice::new).collect(),
        }
    }
}

impl Choice {
    fn new(line: &Line) -> Self {
        let score = match line.exact {
            true => Some(Number::from(line.score.round() as i32)),
            false => Number::from_f64(hundredths(line.score)),
        };
        Self { score, r#move: line.moves.first().copied(), exact: line.exact, line: line.moves.clone() }
    }
}

/// Rounds an estimate. Adding zero turns a negative zero into a plain one.
pub fn hundredths(score: f32) -> f64 {
    (f64::from(score) * 100.0).round() / 100.0 + 0.0
}

/// An exact score is a whole number; an estimate is marked with `~`.
pub fn score_text(line: &Line) -> String {
    let score = hundredths(line.score);
    if line.exact { format!("{score:+.0}") } else { format!("~{score:+.2}") }
}

fn progress_text(so_far: &Analysis, empties: u32, words: &Words) -> String {
    let best = so_far.best();
    let line = format!("{} {}", score_text(best), spaced(best.moves.iter().take(6)));
    say!(words, "search-progress", depth = so_far.depth, empties = empties, line = line)
}

fn text(position: &Position, analysis: &Analysis, words: &Words) -> String {
    let (best, turn) = (analysis.best(), position.turn());
    let winner = match best.score {
        0.0 => "none".to_owned(),
        ..0.0 => (!turn).to_string(),
        _ => turn.to_string(),
    };
    let margin = best.score.abs().round() as u32;
    if position.is_over() {
        return say!(words, "search-over", winner = winner, margin = margin);
    }
    let mut lines = vec![if best.exact {
        say!(words, "search-exact", color = turn.to_string(), winner = winner, margin = margin)
    } else {
        say!(words, "search-estimate", color = turn.to_string(), depth = analysis.depth)
    }];
    lines.extend(
        analysis.lines.iter().map(|line| format!("{:>9}  {}", score_text(line), spaced(&line.moves))),
    );
    let seconds = analysis.elapsed.as_millis() as f64 / 1e3;
    lines.push(say!(words, "search-cost", nodes = analysis.nodes, seconds = seconds));
    lines.join("\n")
}
