//! The files that an event gives.

use base64::prelude::{BASE64_STANDARD, Engine};
use gusheh_records::{Ending, Format, Loss, NameTables, Outcome, Record, Writer, WthorWriter};
use gusheh_rules::ByColor;
use gusheh_tournament::{Decision, Entrant, Event};
use serde::{Deserialize, Serialize};
use ts_rs::TS;

use crate::Error;

#[derive(Deserialize, TS)]
#[serde(tag = "kind", rename_all = "lowercase")]
#[ts(rename = "EventExport")]
pub(crate) enum Export {
    Results,
    /// With the words for place, name, points, quotient and discs.
    Standings {
        headings: [String; 5],
    },
    Rating,
    Pgn,
    /// Its files say when they were made, in seconds since 1970.
    Wthor {
        now: u64,
    },
}

#[derive(Default, Serialize, TS)]
pub(crate) struct Exported {
    /// Each one's name, and its bytes in Base64.
    files: Vec<(String, String)>,
    /// Games that the format cannot hold.
    left_out: usize,
    /// Names that it had to shorten.
    names_cut: usize,
}

pub(super) fn export(event: &Event, what: Export) -> Result<Exported, Error> {
    let mut exported = Exported::default();
    let files = match what {
        Export::Results => vec![("results.csv".into(), event.results_csv().into_bytes())],
        Export::Standings { headings } => {
            vec![(
                "standings.csv".into(),
                event.standings_csv(headings.each_ref().map(String::as_str)).into_bytes(),
            )]
        }
        Export::Rating => vec![event.rating_file().map(|(name, text)| (name, text.into_bytes()))?],
        Export::Pgn => {
            let mut writer = Writer::new(Format::Pgn, Vec::new());
            for record in games(event, |name, _| name)? {
                writer.write(&record).map_err(|cause| Error::new("internal", cause))?;
            }
            vec![("games.pgn".into(), writer.into_inner())]
        }
        Export::Wthor { now } => {
            let mut writer = WthorWriter::extending(&NameTables::default());
            // Other programs read WTHOR's names as Latin letters.
            for record in games(event, |name, latin| if latin.is_empty() { name } else { latin })? {
                match writer.write(&record) {
                    Ok(losses) => {
                        exported.names_cut +=
                            losses.iter().filter(|loss| matches!(loss, Loss::NameCut { .. })).count()
                    }
                    Err(_) => exported.left_out += 1,
                }
            }
            writer.finish(now)
        }
    };
    exported.files = files.into_iter().map(|(name, bytes)| (name, BASE64_STANDARD.encode(bytes))).collect();
    Ok(exported)
}

/// The games whose moves are known, in the order of the rounds. `choose` picks a name or its Latin form.
fn games(event: &Event, choose: for<'a> fn(&'a str, &'a str) -> &'a str) -> Result<Vec<Record>, Error> {
    let settings = event.settings();
    let name = |id| event.entrant(id).map(|Entrant { name, latin, .. }| choose(name, latin).to_owned());
    let mut records = Vec::new();
    for (round, table) in event.tables() {
        let Some(moves) = &table.moves else { continue };
        let mut record = Record::from(moves.replay(settings.size)?);
        record.players = ByColor { black: name(table.black)?, white: name(table.white)? };
        (record.event, record.date) = (choose(&settings.name, &settings.latin).into(), settings.date.clone());
        (record.round, record.dealt) = (round.to_string(), moves.dealt.min(record.game.plies().len()));
        if let Some(score) =
            table.score.filter(|score| score.by != Decision::Played || record.outcome.is_none())
        {
            let ending = match score.by {
                Decision::Time(_) => Ending::Timeout,
                Decision::Forfeit(_) => Ending::Abandonment,
                _ => Ending::Unstated,
            };
            record.outcome =
                Some(Outcome::scored(ByColor { black: score.black, white: score.white }, ending));
        }
        records.push(record);
    }
    if records.is_empty() {
        Err(Error::new("event-no-games", "no score sheet has been entered"))
    } else {
        Ok(records)
    }
}
