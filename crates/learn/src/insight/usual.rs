//! How players of each strength usually spread their losses, which `lab insights fit` measures.

use std::fmt::Write;

use gusheh_rules::Size;

use super::{Phase, Survey, Topic};

/// A line is a board's number of squares, then `all=` and `TOPIC=` discs lost in a move.
const TABLE: &str = include_str!("usual.txt");

/// What players of some strength lose on one topic.
pub(super) struct Usual {
    topic: Topic,
    /// The lines just stronger and just weaker, each with its weight.
    between: [(&'static str, f32); 2],
}

impl Usual {
    /// For players who lose as much on everything else as these games do. Were the topic counted too,
    /// a bad habit would have its player compared with weaker ones, and hide among their slips.
    pub fn like(size: Size, surveys: &[&Survey], topic: Topic) -> Self {
        let moves_in = |phase| surveys.iter().map(|survey| survey.choices_in(phase)).sum::<u32>() as f32;
        let moves = Phase::ALL.map(|phase| (Topic::Phase(phase), moves_in(phase)));
        let elsewhere = |line| -> f32 {
            let rate = |phase: Topic| match topic {
                Topic::Phase(_) if phase == topic => 0.0,
                Topic::Phase(_) => field(line, phase.name()),
                Topic::Idea(_) => field(line, "all") - field(line, topic.name()),
            };
            moves.iter().map(|&(phase, count)| count * rate(phase)).sum()
        };
        let board = format!("{} ", size.squares().count());
        let on_board = TABLE.lines().filter(|line| line.starts_with(&board));
        let mut lines: Vec<_> = on_board.map(|line| (line, elsewhere(line))).collect();
        lines.sort_by(|a, b| a.1.total_cmp(&b.1));
        let own: f32 = surveys.iter().map(|survey| survey.lost() - survey.lost_on(topic)).sum();
        let weaker = lines.partition_point(|&(_, lost)| lost < own).clamp(1, lines.len() - 1);
        let [(low, least), (high, most)] = [lines[weaker - 1], lines[weaker]];
        let way = ((own - least) / (most - least).max(f32::EPSILON)).clamp(0.0, 1.0);
        Self { topic, between: [(low, 1.0 - way), (high, way)] }
    }

    /// The part of a game's loss that would usually be on the topic. A game may not have had every phase.
    pub fn share(&self, survey: &Survey) -> f32 {
        let rate = |name| self.between.iter().map(|&(line, weight)| weight * field(line, name)).sum::<f32>();
        let lost_in = |phase| rate(Topic::Phase(phase).name()) * survey.choices_in(phase) as f32;
        match self.topic {
            Topic::Phase(phase) => {
                lost_in(phase) / Phase::ALL.map(lost_in).iter().sum::<f32>().max(f32::EPSILON)
            }
            Topic::Idea(_) => rate(self.topic.name()) / rate("all"),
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
