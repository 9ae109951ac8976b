//! What the teacher shows to the class's phones, and their votes on it.

use std::{cmp::Reverse, collections::BTreeMap};

use gusheh_rules::{Game, MoveList, Position, Square};
use serde::{Deserialize, Serialize};

use super::{ClassRefusal, PupilId, refusal::ensure, tries::LONGEST_ANSWER};

const LONGEST_CAPTION: usize = 500;
const MOST_MARKS: usize = 64;

#[derive(Clone, Debug, Default, PartialEq, Deserialize, Serialize)]
#[non_exhaustive]
pub struct Stage {
    pub show: Option<Show>,
    /// Rises with each new question, so that a late vote cannot answer the next one.
    pub question: u32,
    pub votes: BTreeMap<PupilId, String>,
}

#[derive(Clone, Debug, PartialEq, Deserialize, Serialize)]
pub struct Show {
    pub initial: Position,
    pub moves: String,
    pub rings: Vec<Square>,
    pub arrows: Vec<[Square; 2]>,
    pub caption: String,
    pub hints: bool,
    /// What may be voted for; if empty, the legal moves.
    pub options: Vec<String>,
    pub poll: Option<Poll>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Deserialize, Serialize)]
#[serde(rename_all = "lowercase")]
pub enum Poll {
    Open,
    /// The phones see the tally.
    Closed,
}

impl Show {
    pub fn game(&self) -> Result<Game, ClassRefusal> {
        let game = self.moves.parse::<MoveList>().and_then(|moves| moves.replay(self.initial));
        game.map_err(|_| ClassRefusal::Malformed("the shown moves are not legal"))
    }

    fn check(&self) -> Result<(), ClassRefusal> {
        let mut marked = self.rings.iter().chain(self.arrows.as_flattened());
        let board = self.game()?.position().size().squares();
        ensure(marked.all(|&square| board.contains(square)), "a mark is off the board")?;
        let counts = [self.rings.len(), self.arrows.len(), self.options.len()];
        ensure(
            counts.iter().all(|&count| count <= MOST_MARKS),
            "a show has at most 64 rings, arrows and options",
        )?;
        let are_short = self.options.iter().all(|option| option.chars().count() <= LONGEST_ANSWER);
        ensure(are_short, "an option has at most 24 characters")?;
        ensure(self.caption.chars().count() <= LONGEST_CAPTION, "a caption has at most 500 characters")
    }

    /// What makes two questions the same, whatever is drawn on them.
    fn question(&self) -> Option<(Position, &[String])> {
        self.poll?;
        Some((self.game().ok()?.position(), &self.options))
    }
}

impl Stage {
    pub(super) fn present(&mut self, show: Option<Show>) -> Result<(), ClassRefusal> {
        show.as_ref().map(Show::check).transpose()?;
        if show.as_ref().and_then(Show::question) != self.show.as_ref().and_then(Show::question) {
            self.question += 1;
            self.votes.clear();
        }
        self.show = show;
        Ok(())
    }

    pub(super) fn vote(&mut self, pupil: PupilId, question: u32, answer: &str) -> Result<(), ClassRefusal> {
        let show =
            self.show.as_ref().filter(|show| show.poll == Some(Poll::Open) && question == self.question);
        let (position, options) = show.and_then(Show::question).ok_or(ClassRefusal::NoQuestion)?;
        let is_offered = if options.is_empty() {
            position.legal_moves().into_iter().any(|square| square.to_string() == answer)
        } else {
            options.iter().any(|option| option == answer)
        };
        if !is_offered {
            return Err(ClassRefusal::BadVote);
        }
        self.votes.insert(pupil, answer.to_owned());
        Ok(())
    }

    /// Each answer with its votes, the most first.
    pub fn tally(&self) -> Vec<(&str, usize)> {
        let mut counts = BTreeMap::new();
        self.votes.values().for_each(|answer| *counts.entry(answer.as_str()).or_default() += 1);
        let mut tally = Vec::from_iter(counts);
        tally.sort_by_key(|&(_, votes)| Reverse(votes));
        tally
    }
}
