//! The game as a dialogue of lines, for pipes and screen readers.

use anyhow::Result;
use gusheh_engine::Cancel;
use gusheh_rules::{Move, MoveList, plain_text};

use super::table::Table;
use crate::{diagram, lines, output, wording::say};

/// Plays until the game or the input ends.
pub fn play(table: &mut Table) -> Result<()> {
    let words = table.words;
    output::line(format!("{}\n{}", table.title(), say!(words, "term-plain-help")))?;
    let_computer_move(table)?;
    draw(table)?;
    let mut lines = lines::from_stdin();
    while !table.is_over() {
        let Some(line) = lines.next().transpose()? else { break };
        let before = table.position();
        match plain_text(&line).trim().to_lowercase().as_str() {
            "" => {}
            "quit" | "q" | "exit" | "خروج" => break,
            "undo" | "u" | "پس" => output::line(table.undo())?,
            "redo" | "r" | "دوباره" => output::line(table.redo())?,
            "hint" | "t" | "راهنمایی" => {
                let square = table.search(Cancel::default())().map_or(Move::Pass, Move::Place);
                output::line(say!(words, "term-hint", square = square.to_string()))?;
            }
            "new" | "n" | "نو" => table.restart(),
            "resign" | "تسلیم" => table.resign(),
            "help" | "?" | "؟" | "کمک" => output::line(say!(words, "term-plain-help"))?,
            typed => play_typed(table, typed)?,
        }
        let_computer_move(table)?;
        if table.position() != before {
            draw(table)?;
        } else if let Some(ending) = table.ending() {
            output::line(ending)?;
        }
    }
    Ok(())
}

/// A line may hold several moves; those after a refused one are dropped.
fn play_typed(table: &mut Table, typed: &str) -> Result<()> {
    let Some(moves) = typed.parse::<MoveList>().ok().filter(|moves| !moves.0.is_empty()) else {
        let text = output::safe(&format!("{typed:.20}"));
        return Ok(output::line(say!(table.words, "term-unknown", text = text))?);
    };
    for played in moves.0 {
        let was_forced = table.game().plies().last().is_some_and(|ply| ply.passed());
        if played == Move::Pass && was_forced {
            continue;
        }
        match table.play(played) {
            Ok(news) => output::line(news)?,
            Err(refusal) => return Ok(output::line(refusal)?),
        }
        let_computer_move(table)?;
    }
    Ok(())
}

fn let_computer_move(table: &mut Table) -> Result<()> {
    while table.is_computers_turn() {
        let square = table.search(Cancel::default())();
        output::line(table.play(square.map_or(Move::Pass, Move::Place)).map_err(anyhow::Error::msg)?)?;
    }
    Ok(())
}

fn draw(table: &Table) -> Result<()> {
    Ok(output::line(format!("\n{}", diagram::position(&table.position(), table.scoring, table.words)))?)
}
