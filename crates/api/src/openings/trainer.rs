use gusheh_coach::{Reason, explain};
use gusheh_openings::{Book, Repertoire, Verdict};
use gusheh_rules::{Bitboard, Square};
use serde::Serialize;
use ts_rs::TS;

use super::OpeningsResponse;
use crate::{Context, Error, GameSpec, coach::effort};

#[derive(Serialize, TS)]
#[serde(tag = "kind", rename_all = "kebab-case")]
pub(crate) enum TrainerVerdict {
    /// It keeps to a line.
    OnLine,
    /// It is no fault, though the lines, if they reach here, have these moves.
    AsGood { lines: Bitboard },
    /// It is `loss` discs worse than the move that was wanted.
    Slip { wanted: Square, loss: f32 },
    /// It is none of the lines' moves, and the book does not reach this far.
    Unknown { lines: Bitboard },
}

pub(super) fn reply(game: &GameSpec, lines: &[GameSpec], cx: &Context) -> Result<OpeningsResponse, Error> {
    let (position, repertoire) = (game.replay()?.position(), repertoire(lines)?);
    let square = repertoire.reply(cx.book()?, &position, cx.seed);
    let expected = square.is_some_and(|square| repertoire.moves(&position).contains(square));
    Ok(OpeningsResponse::Reply { square, expected })
}

pub(super) fn verdict(game: &GameSpec, lines: &[GameSpec], book: &Book) -> Result<OpeningsResponse, Error> {
    let (last, repertoire) = (game.last_move()?, repertoire(lines)?);
    let lines = repertoire.moves(&last.before());
    let verdict = match repertoire.verdict(book, &last.before(), last.square()) {
        Verdict::OnLine => TrainerVerdict::OnLine,
        Verdict::AsGood => TrainerVerdict::AsGood { lines },
        Verdict::Slip { wanted, loss } => TrainerVerdict::Slip { wanted, loss },
        _ => TrainerVerdict::Unknown { lines },
    };
    Ok(OpeningsResponse::Verdict { verdict, continues: !repertoire.moves(&last.after()).is_empty() })
}

pub(super) fn why(game: &GameSpec, wanted: Square, cx: &mut Context) -> Result<Vec<Reason>, Error> {
    let (last, effort) = (game.last_move()?, effort(cx));
    let position = last.before();
    let [played, wanted] =
        [last.square(), wanted].map(|square| effort.search(cx.engine.scratch(), &position, square.into()));
    let (played, wanted) =
        played.zip(wanted).ok_or_else(|| Error::new("bad-request", "the wanted move is not legal"))?;
    Ok(if played.score < wanted.score { explain(&position, &played, &wanted) } else { Vec::new() })
}

fn repertoire(lines: &[GameSpec]) -> Result<Repertoire, Error> {
    Ok(Repertoire::new(&lines.iter().map(GameSpec::replay).collect::<Result<Vec<_>, _>>()?))
}
