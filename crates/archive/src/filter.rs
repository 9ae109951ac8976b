//! Narrows the explorer to one player's games, or to some years.

use std::collections::{BTreeSet, HashMap};

use gusheh_records::{Record, fit_name};
use gusheh_rules::{ByColor, Color, plain_text};
use rusqlite::Connection;
use unicode_normalization::{UnicodeNormalization, char::is_combining_mark};

use crate::Error;

/// Which games count. The default takes them all.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub struct Filter {
    /// A player's name, or some of its words, in any order and letter case. If it is somebody's whole
    /// name, it stands for nobody else.
    pub player: Option<String>,
    /// The side that the player had.
    pub color: Option<Color>,
    /// The first year. A game with no date is in no year.
    pub since: Option<u16>,
    /// The last year.
    pub until: Option<u16>,
}

/// Who played each game and when, in a dozen bytes a game. It is read for the first filter, and since
/// rows never change, only new games are read after that.
#[derive(Debug, Default)]
pub(crate) struct Roster {
    /// Each name's place in `words`.
    numbers: HashMap<String, u32>,
    words: Vec<BTreeSet<String>>,
    /// By id, less one.
    games: Vec<(ByColor<u32>, Option<u16>)>,
}

/// The games that pass a filter.
pub(crate) struct Selection<'a> {
    roster: &'a Roster,
    filter: &'a Filter,
    /// By the name's number, if a player is asked for.
    is_meant: Option<Vec<bool>>,
}

impl Roster {
    pub(crate) fn catch_up(&mut self, db: &Connection) -> Result<(), Error> {
        let mut select =
            db.prepare_cached("SELECT black, white, date FROM games WHERE id > ? ORDER BY id")?;
        let mut rows = select.query([self.games.len() as u32])?;
        let mut dated = Record::default();
        while let Some(row) = rows.next()? {
            let players = ByColor { black: self.number(row.get(0)?), white: self.number(row.get(1)?) };
            dated.date = row.get(2)?;
            self.games.push((players, dated.year()));
        }
        Ok(())
    }

    fn number(&mut self, name: String) -> u32 {
        *self.numbers.entry(fit_name(&name).into_owned()).or_insert_with_key(|name| {
            self.words.push(words(name));
            self.words.len() as u32 - 1
        })
    }

    pub(crate) fn select<'a>(&'a self, filter: &'a Filter) -> Selection<'a> {
        let is_meant = filter.player.as_deref().map(words).map(|asked| {
            let is_whole = self.words.contains(&asked);
            let fits = |name: &BTreeSet<_>| if is_whole { asked == *name } else { asked.is_subset(name) };
            self.words.iter().map(|name| !asked.is_empty() && fits(name)).collect()
        });
        Selection { roster: self, filter, is_meant }
    }
}

impl Selection<'_> {
    pub(crate) fn has(&self, id: u32) -> bool {
        // An import may have added the game since the roster was read.
        let Some(&(players, year)) = self.roster.games.get(id as usize - 1) else { return false };
        let Filter { color, since, until, .. } = *self.filter;
        let mut sides = Color::ALL.into_iter().filter(|&side| color.is_none_or(|color| color == side));
        self.is_meant.as_ref().is_none_or(|is_meant| sides.any(|side| is_meant[players[side] as usize]))
            && since.is_none_or(|since| year.is_some_and(|year| year >= since))
            && until.is_none_or(|until| year.is_some_and(|year| year <= until))
    }

    pub(crate) fn players(&self) -> Vec<String> {
        let Some(is_meant) = &self.is_meant else { return Vec::new() };
        let meant = self.roster.numbers.iter().filter(|&(_, &number)| is_meant[number as usize]);
        meant.map(|(name, _)| name.clone()).collect::<BTreeSet<_>>().into_iter().collect()
    }
}

/// A name's words, without what keyboards disagree on: case, accents, and the Arabic ye and kaf.
fn words(name: &str) -> BTreeSet<String> {
    let bare: String = plain_text(name).nfkd().filter(|&letter| !is_combining_mark(letter)).collect();
    let folded = bare.to_lowercase().replace('ي', "ی").replace('ك', "ک");
    folded
        .split(|letter: char| !letter.is_alphanumeric())
        .filter(|word| !word.is_empty())
        .map(Into::into)
        .collect()
}
