//! A chunk is a row of runs. A run is a key (8 bytes), a count (2) and that many game numbers
//! (2 each, counted from the segment's first game), all little-endian. One position's runs are
//! never split between chunks.

use super::Key;

/// A chunk ends with the position that takes it past this, so that four fit a page.
const CHUNK_BYTES: usize = 4000;

/// The games of one segment that made one move in one position, and had one result.
pub(crate) struct Run<'a> {
    pub(crate) key: Key,
    games: &'a [[u8; 2]],
}

impl Run<'_> {
    /// In ascending order.
    pub(crate) fn ids(&self, first_game: u32) -> impl DoubleEndedIterator<Item = u32> {
        self.games.iter().map(move |&game| first_game + u32::from(u16::from_le_bytes(game)))
    }
}

/// Cuts sorted entries into chunks, each with its last position.
pub(super) fn pack(entries: &[(Key, u16)]) -> impl Iterator<Item = (i64, Vec<u8>)> {
    let mut positions = entries.chunk_by(|a, b| a.0.position() == b.0.position());
    std::iter::from_fn(move || {
        let (mut bytes, mut last) = (Vec::with_capacity(CHUNK_BYTES + 64), None);
        while bytes.len() < CHUNK_BYTES
            && let Some(position) = positions.next()
        {
            for run in position.chunk_by(|a, b| a.0 == b.0) {
                bytes.extend_from_slice(&run[0].0.0.to_le_bytes());
                bytes.extend_from_slice(&(run.len() as u16).to_le_bytes());
                run.iter().for_each(|(_, game)| bytes.extend_from_slice(&game.to_le_bytes()));
            }
            last = Some(position[0].0.position());
        }
        Some((last?, bytes))
    })
}

/// `None` if the bytes are not a chunk.
pub(super) fn unpack(mut bytes: &[u8]) -> Option<Vec<Run<'_>>> {
    let mut runs = Vec::new();
    while !bytes.is_empty() {
        let (key, rest) = bytes.split_first_chunk()?;
        let (count, rest) = rest.split_first_chunk()?;
        let (games, rest) = rest.split_at_checked(2 * usize::from(u16::from_le_bytes(*count)))?;
        runs.push(Run { key: Key(u64::from_le_bytes(*key)), games: games.as_chunks().0 });
        bytes = rest;
    }
    Some(runs)
}
