//! Labelled positions on disk: `GSHP`, a version byte, then for each the mover's discs, the
//! opponent's, and the score in 256ths of a disc, little-endian.

use std::{fs, path::Path};

use anyhow::{Context, Result, ensure};
use gusheh_rules::{Bitboard, ByColor, Color, Position, Size};

const HEADER: &[u8] = b"GSHP\x01";
const RECORD: usize = 18;
const SCORE_UNITS: f32 = 256.0;

#[derive(Clone, Copy, Debug, PartialEq)]
#[repr(Rust, packed(2))]
pub struct Sample {
    own: u64,
    opp: u64,
    score: i16,
}

impl Sample {
    pub fn new(position: &Position, score: f32) -> Self {
        let [own, opp] = [position.turn(), !position.turn()].map(|color| position.discs(color).0);
        Self { own, opp, score: (score * SCORE_UNITS).round() as i16 }
    }

    /// The position, with the mover as Black.
    pub fn position(self, size: Size) -> Position {
        let discs = ByColor { black: Bitboard(self.own), white: Bitboard(self.opp) };
        Position::new(size, discs, Color::Black).expect("samples are checked when read")
    }

    pub fn score(self) -> f32 {
        f32::from(self.score) / SCORE_UNITS
    }
}

pub fn write(path: &Path, samples: &[Sample]) -> Result<()> {
    let mut bytes = HEADER.to_vec();
    for &Sample { own, opp, score } in samples {
        bytes.extend(own.to_le_bytes().into_iter().chain(opp.to_le_bytes()).chain(score.to_le_bytes()));
    }
    write_whole(path, &bytes)
}

pub fn read(path: &Path, size: Size) -> Result<Vec<Sample>> {
    let bytes = fs::read(path).with_context(|| format!("cannot read {}", path.display()))?;
    let (records, rest) = bytes.strip_prefix(HEADER).unwrap_or(&[0]).as_chunks::<RECORD>();
    let word = |bytes: &[u8]| u64::from_le_bytes(std::array::from_fn(|index| bytes[index]));
    let sample = |record: &[u8; RECORD]| Sample {
        own: word(record),
        opp: word(&record[8..]),
        score: i16::from_le_bytes([record[16], record[17]]),
    };
    let samples: Vec<Sample> = records.iter().map(sample).collect();
    let is_sound = |&Sample { own, opp, .. }: &Sample| own & opp == 0 && (own | opp) & !size.squares().0 == 0;
    ensure!(rest.is_empty() && samples.iter().all(is_sound), "{} is damaged; delete it", path.display());
    Ok(samples)
}

/// The file appears whole or not at all, so that an interrupted run can trust what it finds.
pub fn write_whole(path: &Path, bytes: &[u8]) -> Result<()> {
    let partial = path.with_extension("partial");
    fs::write(&partial, bytes)
        .and_then(|()| fs::rename(&partial, path))
        .with_context(|| format!("cannot write {}", path.display()))
}
