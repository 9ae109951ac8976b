//! `INPUT`: a file, `-` for standard input, or the text itself.

use std::{
    ffi::OsString,
    fs,
    io::{self, Read},
    path::Path,
};

use anyhow::{Context, Result};
use gusheh_rules::{Game, MoveList, Position, Size};

use crate::{
    output::{self, Reported},
    wording::{Words, say},
};

#[derive(clap::Args)]
pub struct Input {
    // A board string usually begins with dashes.
    #[arg(allow_hyphen_values = true)]
    input: OsString,
    #[arg(long, value_name = "6|8")]
    size: Option<Size>,
}

/// One game of the input. A position is a game with no moves.
pub struct Entry {
    pub game: Game,
}

impl Input {
    /// The whole input, unparsed.
    pub fn bytes(&self, words: &Words) -> Result<Vec<u8>> {
        let path = Path::new(&self.input);
        let unreadable = || say!(words, "cli-unreadable", path = path.display().to_string());
        if self.input == "-" {
            let mut bytes = Vec::new();
            io::stdin().read_to_end(&mut bytes).with_context(unreadable)?;
            Ok(bytes)
        } else if path.exists() {
            fs::read(path).with_context(unreadable)
        } else {
            Ok(self.input.as_encoded_bytes().to_vec())
        }
    }

    /// Hands over each good game in order and lists the bad ones; fails at the end if there were any.
    pub fn for_each(&self, words: &Words, mut handle: impl FnMut(Entry) -> Result<()>) -> Result<()> {
        let bytes = self.bytes(words)?;
        let mut all_good = true;
        for (number, line) in (1..).zip(String::from_utf8_lossy(&bytes).lines()) {
            let game = line.parse::<Position>().map(Game::from);
            match game.or_else(|_| line.parse::<MoveList>()?.detect(self.size)) {
                Ok(game) => handle(Entry { game })?,
                Err(error) => {
                    output::complain(&format!("{number}: {error}"));
                    all_good = false;
                }
            }
        }
        if all_good { Ok(()) } else { Err(Reported.into()) }
    }
}
