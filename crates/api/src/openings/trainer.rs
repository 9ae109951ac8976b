use gusheh_coach::explain;
use gusheh_openings::{Book, Repertoire, Verdict, is_fault};
use gusheh_rules::Square;
use serde::Serialize;
use ts_rs::TS;

use super::OpeningsResponse;
use crate::{Context, Error, GameSpec, coach::effort};

#[derive(Serialize, TS)]
#[serde(tag = "kind", rename_all = "kebab-case")]
pub(crate) enum TrainerVerdict {
    /// It keeps to a line.
    OnLine,
    /// It is on no line, and no fault.
    AsGood,
    /// It is `loss` discs worse than the move that was wanted.
    Slip { wanted: Square, loss: f32 },
    /// It is on no line, and the book does not reach this far.
    Unknown,
}

pub(super) fn onward(game: &GameSpec, lines: &[GameSpec]) -> Result<OpeningsResponse, Error> {
    Ok(OpeningsResponse::Onward { squares: repertoire(lines)?.moves(&game.replay()?.position()) })
}

pub(super) fn reply(game: &GameSpec, lines: &[GameSpec], cx: &Context) -> Result<OpeningsResponse, Error> {
    let square = repertoire(lines)?.reply(cx.book()?, &game.replay()?.position(), cx.seed);
    Ok(OpeningsResponse::Reply { square })
}

pub(super) fn verdict(game: &GameSpec, lines: &[GameSpec], book: &Book) -> Result<OpeningsResponse, Error> {
    let last = game.last_move()?;
    let verdict = match repertoire(lines)?.verdict(book, &last.before(), last.square()) {
        Verdict::OnLine => TrainerVerdict::OnLine,
        Verdict::AsGood => TrainerVerdict::AsGood,
        Verdict::Slip { wanted, loss } => TrainerVerdict::Slip { wanted, loss },
        _ => TrainerVerdict::Unknown,
    };
    Ok(OpeningsResponse::Verdict { verdict })
}

pub(super) fn why(game: &GameSpec, wanted: Square, cx: &mut Context) -> Result<OpeningsResponse, Error> {
    let (last, effort) = (game.last_move()?, effort(cx));
    let position = last.before();
    let [played, wanted] =
        [last.square(), wanted].map(|square| effort.search(cx.engine.scratch(), &position, square.into()));
    let (played, wanted) =
        played.zip(wanted).ok_or_else(|| Error::new("bad-request", "the wanted move is not legal"))?;
    let loss = wanted.score - played.score;
    let reasons = if loss > 0.0 { explain(&position, &played, &wanted) } else { Vec::new() };
    Ok(OpeningsResponse::Why { loss: is_fault(loss).then_some(loss), reasons })
}

fn repertoire(lines: &[GameSpec]) -> Result<Repertoire, Error> {
    Ok(Repertoire::new(&lines.iter().map(GameSpec::replay).collect::<Result<Vec<_>, _>>()?))
}
