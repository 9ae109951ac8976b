//! `gusheh players`: lists a server's players, and renames, bars or removes one, even while it runs.

use std::{collections::BTreeMap, path::Path};

use anyhow::{Result, anyhow};
use gusheh_online::{DATABASE, Error, OpenError, Profile, Refusal, Roster};
use serde_json::json;

use super::serve::DataFolder;
use crate::{
    output,
    wording::{Words, say},
};

#[derive(clap::Args)]
pub struct Args {
    player: Option<String>,
    #[arg(long, value_name = "NAME", group = "change", requires = "player")]
    rename: Option<String>,
    #[arg(long, group = "change", requires = "player")]
    bar: bool,
    #[arg(long, group = "change", requires = "player")]
    unbar: bool,
    #[arg(long, group = "change", requires = "player")]
    remove: bool,
    #[command(flatten)]
    data: DataFolder,
    #[arg(long)]
    json: bool,
}

pub fn run(args: Args, words: &Words) -> Result<()> {
    let data = args.data.path(words)?;
    let roster = Roster::open(&data).map_err(|error| unopened(error, &data, words))?;
    for profile in args.apply(&roster).map_err(|error| refused(error, words))? {
        if args.json {
            output::json(&object(&profile))?;
        } else if args.remove {
            output::line(say!(words, "players-removed", name = output::safe(&profile.player.name)))?;
        } else {
            output::line(line(&profile, words))?;
        }
    }
    Ok(())
}

impl Args {
    /// Makes the change, and gives the players to show.
    fn apply(&self, roster: &Roster) -> Result<Vec<Profile>, Error> {
        let Some(typed) = &self.player else { return roster.all() };
        let found = roster.find(typed)?;
        let id = &found.player.id;
        if self.remove {
            return roster.remove(id).map(|()| vec![found]);
        }
        if let Some(name) = &self.rename {
            roster.rename(id, name)?;
        } else if self.bar || self.unbar {
            roster.set_barred(id, self.bar)?;
        }
        Ok(vec![roster.find(id)?])
    }
}

/// The name comes last, where its direction disturbs no column.
fn line(Profile { player, ratings }: &Profile, words: &Words) -> String {
    let mut line = player.id.clone();
    for (size, rating) in ratings {
        let mark = if rating.is_provisional() { '?' } else { ' ' };
        line += &format!("  {size}x{size} {:4.0}{mark} {:5}", rating.rating, format!("({})", rating.games));
    }
    let barred =
        if player.is_barred { format!("[{}] ", say!(words, "players-barred")) } else { String::new() };
    format!("{line}  {barred}{}", output::safe(&player.name))
}

fn object(Profile { player, ratings }: &Profile) -> serde_json::Value {
    let ratings = ratings.iter().map(|(size, it)| {
        let rating =
            json!({ "rating": it.rating, "deviation": it.deviation, "games": it.games, "provisional": it.is_provisional() });
        (size.width(), rating)
    });
    let ratings: BTreeMap<_, _> = ratings.collect();
    json!({ "id": player.id, "name": player.name, "barred": player.is_barred, "ratings": ratings })
}

fn unopened(error: OpenError, data: &Path, words: &Words) -> anyhow::Error {
    let path = data.join(DATABASE).display().to_string();
    anyhow!(match error {
        OpenError::NoPlayers => say!(words, "players-none", path = data.display().to_string()),
        OpenError::Newer => say!(words, "serve-newer-database", path = path),
        OpenError::Emptied(_) => say!(words, "serve-emptied-database", path = path),
        other => say!(words, "serve-bad-database", path = path, cause = other.to_string()),
    })
}

fn refused(error: Error, words: &Words) -> anyhow::Error {
    anyhow!(match error {
        Error::Refused(Refusal::NoPlayer(name)) => say!(words, "players-unknown", name = name),
        Error::Refused(Refusal::NameTaken) => say!(words, "players-name-taken"),
        Error::Refused(Refusal::EmptyName | Refusal::LongName { .. }) => say!(words, "players-bad-name"),
        other => say!(words, "players-failed", cause = other.to_string()),
    })
}
