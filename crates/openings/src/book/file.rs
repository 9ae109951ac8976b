//! The book's file: `GSHB`, a version byte, and a zlib stream of two halves.
//!
//! No board is stored. The positions are visited breadth first from the start, and each half has a
//! byte for every legal move on the way: its score, and whether it leads to a position not yet visited.

use std::collections::{HashMap, HashSet, VecDeque};

use gusheh_rules::Position;
use miniz_oxide::{deflate::compress_to_vec_zlib, inflate::decompress_to_vec_zlib_with_limit};

use super::{Book, STEPS_IN_A_DISC, key};

const MAGIC: &[u8] = b"GSHB";
const VERSION: u8 = 1;
const MOST_UNPACKED_BYTES: usize = 16 << 20;

/// Why bytes are not a book.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum BookError {
    /// They are some other file.
    #[error("this is not an opening book")]
    NotABook,
    /// A later release wrote them.
    #[error("the opening book has version {0}, which this release cannot read")]
    Version(u8),
    /// They were cut short or changed.
    #[error("the opening book is damaged")]
    Damaged,
}

impl Book {
    /// Reads a book's file.
    pub fn from_bytes(bytes: &[u8]) -> Result<Self, BookError> {
        match bytes.strip_prefix(MAGIC) {
            Some([VERSION, packed @ ..]) => unpack(packed).ok_or(BookError::Damaged),
            Some(&[version, ..]) => Err(BookError::Version(version)),
            _ => Err(BookError::NotABook),
        }
    }
}

fn unpack(packed: &[u8]) -> Option<Book> {
    let bytes = decompress_to_vec_zlib_with_limit(packed, MOST_UNPACKED_BYTES).ok()?;
    let (mut steps, branches) = bytes.split_at(bytes.len() / 2);
    let mut branches = branches.iter();
    let (mut scores, mut open) = (HashMap::new(), VecDeque::from([key(&Position::default())]));
    while let Some(position) = open.pop_front() {
        let legal = position.legal_moves();
        let own = steps.split_off(..legal.count() as usize)?;
        scores.insert(position, own.iter().map(|&byte| byte as i8).collect());
        for square in legal {
            if *branches.next()? != 0 {
                open.push_back(key(&position.play(square).ok()?));
            }
        }
    }
    branches.next().is_none().then_some(Book { scores })
}

/// The file for these scores, which are in discs, by [`key`] and in the order of the legal moves.
pub fn write(scores: &HashMap<Position, Vec<f32>>) -> Vec<u8> {
    let start = key(&Position::default());
    let (mut steps, mut branches) = (Vec::new(), Vec::new());
    let (mut seen, mut open) = (HashSet::new(), VecDeque::from([start]));
    while let Some(position) = open.pop_front() {
        steps.extend(scores[&position].iter().map(|score| (score * STEPS_IN_A_DISC).round() as i8 as u8));
        for next in position.legal_moves().into_iter().flat_map(|square| position.play(square)) {
            let next = key(&next);
            let is_new = scores.contains_key(&next) && seen.insert(next);
            branches.push(u8::from(is_new));
            open.extend(is_new.then_some(next));
        }
    }
    [MAGIC, &[VERSION], &compress_to_vec_zlib(&[steps, branches].concat(), 10)].concat()
}
