//! The World Othello Federation's `.ELO` file.

use gusheh_rules::Size;

use crate::{Decision, Entrant, EntrantId, Event, Refusal};

impl Event {
    /// The file's name and its text. Byes and unplayed games are left out, and so is anyone who has nothing else.
    pub fn rating_file(&self) -> Result<(String, String), Refusal> {
        let settings = &self.settings;
        if settings.size != Size::Eight {
            return Err(Refusal::NotRated);
        }
        self.all_scored()?;
        let played: Vec<_> = (self.tables())
            .filter_map(|(round, table)| Some((round, table, table.score?)))
            .filter(|(.., score)| !matches!(score.by, Decision::Forfeit(_)))
            .collect();
        let mut rows = self.standings();
        rows.retain(|row| played.iter().any(|(_, table, _)| table.color_of(row.id).is_some()));
        if rows.is_empty() {
            return Err(Refusal::EmptyRound(1));
        }
        let entrants = rows.iter().map(|row| self.entrant(row.id)).collect::<Result<Vec<_>, _>>()?;
        let unlisted =
            entrants.iter().filter(|one| one.federation_id().is_none() || listed_name(one).is_none());
        let unlisted: Vec<&str> = unlisted.map(|entrant| entrant.name.as_str()).collect();
        if !unlisted.is_empty() {
            return Err(Refusal::NotListed(unlisted.join(", ")));
        }

        let title = latin([&settings.latin, &settings.name]).ok_or(Refusal::NeedsHeading("name"))?;
        let country = latin([&settings.country]).ok_or(Refusal::NeedsHeading("country"))?;
        let sender = latin([&settings.sender]).ok_or(Refusal::NeedsHeading("sender"))?;
        let [year, month, day] = settings.date.split('-').collect::<Vec<_>>()[..] else {
            return Err(Refusal::NeedsHeading("date"));
        };
        let mut lines = vec![
            format!(
                "%%Tournament: {title}\n%%Country: {country}\n%%Date: {day}/{month}/{year}\n%%Sender: {sender}\n"
            ),
            "%        ID, NAME, Firstname, COUNTRY, score, disc-count, rating".into(),
        ];
        lines.extend(rows.iter().zip(&entrants).map(|(row, entrant)| {
            let (name, country) =
                (listed_name(entrant).unwrap_or_default(), latin([&entrant.country]).unwrap_or(country));
            format!(
                "%_% {:>7}, {name}, {country}, {}, {}, 0",
                entrant.listed_as,
                padded(row.points),
                row.discs
            )
        }));
        let id = |id: EntrantId| self.entrant(id).ok().and_then(Entrant::federation_id).unwrap_or_default();
        for games in played.chunk_by(|one, other| one.0 == other.0) {
            lines.push(format!("\n%Round: {}\n", games[0].0));
            lines.extend(games.iter().map(|(_, table, score)| {
                let sign = ['<', '=', '>'][(score.black.cmp(&score.white) as i8 + 1) as usize];
                format!(
                    "{:>6} ({:02}){sign}({:02}) {:>6} B",
                    id(table.black),
                    score.black,
                    score.white,
                    id(table.white)
                )
            }));
        }
        let stem = title.split(|sign: char| !sign.is_ascii_alphanumeric()).filter(|word| !word.is_empty());
        let name = format!("{year}{month}{day}_{}.ELO", stem.collect::<Vec<_>>().join("_"));
        Ok((
            name.replace(|sign: char| !sign.is_ascii_alphanumeric() && !"_.".contains(sign), ""),
            lines.join("\n") + "\n",
        ))
    }
}

/// The whole points take two places, and a half follows them.
fn padded(points: f64) -> String {
    format!("{:>2}{}", points.trunc(), if points.fract() > 0.0 { ".5" } else { "" })
}

pub(super) fn is_latin(text: &str) -> bool {
    text.chars().all(|letter| letter <= '\u{24f}' || letter == '’')
}

fn latin<const N: usize>(choices: [&String; N]) -> Option<&str> {
    choices.into_iter().map(String::as_str).find(|text| !text.is_empty() && is_latin(text))
}

/// `TAVEL, Mina`. Without a comma, the family name is the capitals in `TAVEL Mina`, or else the last word.
fn listed_name(entrant: &Entrant) -> Option<String> {
    let name = latin([&entrant.latin, &entrant.name])?;
    let by_space = || name.rsplit_once(' ').map_or((name, ""), |(given, family)| (family, given));
    let is_capitals =
        |text: &str| text.len() > 2 && !text.contains(|sign: char| sign.is_lowercase() || sign == '.');
    let mut halves = name.rmatch_indices(' ').map(|(at, _)| name.split_at(at));
    let by_capitals =
        halves.find(|(family, _)| is_capitals(family)).filter(|_| name.contains(char::is_lowercase));
    let (family, given) = name.split_once(',').or(by_capitals).unwrap_or_else(by_space);
    Some(format!("{}, {}", family.trim().to_uppercase(), given.replace(',', "").trim()))
}
