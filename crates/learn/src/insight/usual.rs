//! How players of each strength usually spread their losses, which `lab insights fit` measures.

use std::fmt::Write;

use gusheh_rules::Size;

use super::{Phase, Survey, Topic};

/// A line is a board's number of squares, then `all=` and `TOPIC=` discs lost in a move.
const TABLE: &str = include_str!("usual.txt");

/// What a move of a player of some strength loses on each topic.
pub(super) struct Usual {
    /// The lines just stronger and just weaker, each with its weight.
    between: [(&'static str, f32); 2],
}

impl Usual {
    /// For a player who loses as much in all as these games do.
    pub fn like(size: Size, surveys: &[&Survey]) -> Self {
        let board = format!("{} ", size.squares().count());
        let mut lines: Vec<_> = TABLE.lines().filter(|line| line.starts_with(&board)).collect();
        lines.sort_by(|a, b| field(a, "all").total_cmp(&field(b, "all")));
        let own = rate(surveys, None);
        let weaker = lines.partition_point(|line| field(line, "all") < own).clamp(1, lines.len() - 1);
        let [low, high] = [lines[weaker - 1], lines[weaker]];
        let way = ((own - field(low, "all")) / (field(high, "all") - field(low, "all"))).clamp(0.0, 1.0);
        Self { between: [(low, 1.0 - way), (high, way)] }
    }

    /// The part of a game's loss that would usually be on `topic`. A game may not have had every phase.
    pub fn share(&self, topic: Topic, survey: &Survey) -> f32 {
        let rate = |name| self.between.iter().map(|&(line, weight)| weight * field(line, name)).sum::<f32>();
        let lost_in = |phase| rate(Topic::Phase(phase).name()) * survey.choices_in(phase) as f32;
        match topic {
            Topic::Phase(phase) => {
                lost_in(phase) / Phase::ALL.map(lost_in).iter().sum::<f32>().max(f32::EPSILON)
            }
            Topic::Idea(_) => rate(topic.name()) / rate("all"),
        }
    }
}

fn field(line: &str, name: &str) -> f32 {
    let value = line.split(' ').find_map(|field| field.strip_prefix(name)?.strip_prefix('='));
    value.map_or(0.0, |value| value.parse().expect("the table holds numbers"))
}

/// Discs lost in a move, on one topic or on all. A phase counts only its own moves.
fn rate(surveys: &[&Survey], topic: Option<Topic>) -> f32 {
    let choices = |survey: &&Survey| match topic {
        Some(Topic::Phase(phase)) => survey.choices_in(phase),
        _ => survey.choices(),
    };
    let lost = |survey: &&Survey| topic.map_or(survey.lost(), |topic| survey.lost_on(topic));
    surveys.iter().map(lost).sum::<f32>() / surveys.iter().map(choices).sum::<u32>().max(1) as f32
}

/// The table's line for the players of these games.
#[doc(hidden)]
pub fn usual_row(size: Size, surveys: &[&Survey]) -> String {
    let mut line = format!("{} all={:.3}", size.squares().count(), rate(surveys, None));
    for topic in Topic::all() {
        let rate = rate(surveys, Some(topic));
        if rate >= 0.0005 {
            write!(line, " {}={rate:.3}", topic.name()).expect("a string takes any text");
        }
    }
    line
}
