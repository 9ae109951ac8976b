//! The weights file: `GSHW`, a version byte, the board's width, a CRC-32 of the rest, and then the
//! parameters, little-endian and deflated. Version 1 is plain. Version 2 is gated, and may end with hunches.

use gusheh_rules::Size;
use miniz_oxide::{deflate::compress_to_vec, inflate::decompress_to_vec_with_limit};

use super::{
    hunches::{FULL_HUNCH, HunchParameters},
    network::{FULL_WEIGHT, HIDDEN, PHASES},
    rows::{INPUTS, Row, RowParameters, WIDTH},
    shapes::{HUNCH_SHAPES, OFFSETS, PLAIN_SHAPES, SHAPES},
};
use crate::search::probcut::SPREADS;

const MAGIC: [u8; 4] = *b"GSHW";
const PLAIN_VERSION: u8 = 1;
const GATED_VERSION: u8 = 2;
const LONGEST_CONTENT: usize = 24 << 20;

/// Why bytes are not usable weights.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum WeightsError {
    /// They do not begin as a weights file does.
    #[error("this is not a Gusheh weights file")]
    NotWeights,
    /// The file has this format version, which this engine does not read.
    #[error("the weights have format version {0}, and this engine reads {PLAIN_VERSION} and {GATED_VERSION}")]
    Version(u8),
    /// The file is cut short or altered.
    #[error("the weights are damaged or incomplete")]
    Damaged,
}

/// All that is learned for one board size.
#[derive(Clone, PartialEq)]
pub struct Parameters {
    /// The board that they were trained for.
    pub size: Size,
    /// The rows that add up to the activations.
    pub rows: RowParameters,
    /// Whether half of each row is gates. Such weights are for 8x8, and use every shape and the mirror.
    pub is_gated: bool,
    /// One for each phase.
    pub heads: Vec<HeadParameters>,
    /// ProbCut's expected errors, by empty squares and depth: of the evaluation, and of the probe.
    pub spreads: Vec<[u8; 2]>,
    /// The network that guesses what moves gain. Only gated weights have one.
    pub hunches: Option<HunchParameters>,
}

/// The hidden layer and the output of one phase.
#[derive(Clone, PartialEq)]
pub struct HeadParameters {
    /// Each hidden unit's weights.
    pub weights: [[i8; INPUTS]; HIDDEN],
    /// Each hidden unit's bias.
    pub biases: [i32; HIDDEN],
    /// Each hidden unit's weight in the output.
    pub outputs: [i16; HIDDEN],
}

impl Parameters {
    /// Parameters that score every position as even and never prune.
    pub fn blank(size: Size) -> Self {
        let head =
            HeadParameters { weights: [[0; INPUTS]; HIDDEN], biases: [0; HIDDEN], outputs: [0; HIDDEN] };
        Self {
            size,
            rows: RowParameters::blank(PLAIN_SHAPES),
            is_gated: false,
            heads: vec![head; PHASES],
            spreads: vec![[u8::MAX; 2]; SPREADS],
            hunches: None,
        }
    }

    /// The bytes of a weights file.
    pub fn encode(&self) -> Vec<u8> {
        let bytes = |weights: &[i8]| weights.iter().map(|&weight| weight as u8).collect::<Vec<_>>();
        let mut content =
            [&self.rows.halves, &self.rows.counts].map(|rows| bytes(rows.as_flattened())).concat();
        for head in &self.heads {
            content.extend(bytes(head.weights.as_flattened()));
            content.extend(head.biases.map(i32::to_le_bytes).as_flattened());
            content.extend(head.outputs.map(i16::to_le_bytes).as_flattened());
        }
        content.extend(self.spreads.as_flattened());
        content.extend(bytes(self.rows.corrections.as_flattened()));
        if let Some(HunchParameters { rows, readings, biases }) = &self.hunches {
            for rows in [&rows.halves, &rows.counts, &rows.corrections] {
                content.extend(bytes(rows.as_flattened()));
            }
            content.extend(bytes(readings.as_flattened()));
            content.extend(biases.map(i16::to_le_bytes).as_flattened());
        }
        let version = if self.is_gated { GATED_VERSION } else { PLAIN_VERSION };
        let deflated = compress_to_vec(&content, 6);
        let checksum = crc32fast::hash(&deflated).to_le_bytes();
        [&MAGIC[..], &[version, self.size.width()], &checksum, &deflated].concat()
    }

    /// Reads a weights file.
    pub fn decode(file: &[u8]) -> Result<Self, WeightsError> {
        let mut header = Reader(file.strip_prefix(&MAGIC).ok_or(WeightsError::NotWeights)?);
        let [version, width] = header.take()?;
        if ![PLAIN_VERSION, GATED_VERSION].contains(&version) {
            return Err(WeightsError::Version(version));
        }
        let mut parameters = Self::blank(Size::from_width(width).ok_or(WeightsError::Damaged)?);
        if u32::from_le_bytes(header.take()?) != crc32fast::hash(header.0) {
            return Err(WeightsError::Damaged);
        }
        let content =
            decompress_to_vec_with_limit(header.0, LONGEST_CONTENT).or(Err(WeightsError::Damaged))?;
        parameters.is_gated = version == GATED_VERSION;
        parameters.read(Reader(&content))?;
        Ok(parameters)
    }

    fn read(&mut self, mut content: Reader) -> Result<(), WeightsError> {
        let shapes = match (self.is_gated, self.size) {
            (false, _) => PLAIN_SHAPES,
            (true, Size::Eight) => SHAPES,
            (true, Size::Six) => return Err(WeightsError::Damaged),
        };
        self.rows = content.halves_and_counts(shapes)?;
        for head in &mut self.heads {
            content.fill(&mut head.weights, |unit| {
                signed(unit).map(|weight| weight.clamp(-FULL_WEIGHT, FULL_WEIGHT))
            })?;
            content.fill(&mut head.biases, i32::from_le_bytes)?;
            content.fill(&mut head.outputs, i16::from_le_bytes)?;
        }
        content.fill(&mut self.spreads, |pair| pair)?;
        self.rows.corrections = content.corrections(shapes)?;
        if self.is_gated && !content.0.is_empty() {
            self.hunches = Some(content.hunches()?);
        }
        if content.0.is_empty() { Ok(()) } else { Err(WeightsError::Damaged) }
    }
}

fn signed<const N: usize>(bytes: [u8; N]) -> [i8; N] {
    bytes.map(|byte| byte as i8)
}

struct Reader<'a>(&'a [u8]);

impl Reader<'_> {
    fn take<const N: usize>(&mut self) -> Result<[u8; N], WeightsError> {
        let (taken, rest) = self.0.split_first_chunk().ok_or(WeightsError::Damaged)?;
        self.0 = rest;
        Ok(*taken)
    }

    fn halves_and_counts(&mut self, shapes: usize) -> Result<RowParameters, WeightsError> {
        let mut rows = RowParameters::blank(shapes);
        self.fill(&mut rows.halves, signed)?;
        self.fill(&mut rows.counts, signed)?;
        Ok(rows)
    }

    /// None if the file ends here, as light weights do.
    fn corrections(&mut self, shapes: usize) -> Result<Vec<Row>, WeightsError> {
        let mut rows = vec![[0; WIDTH]; if self.0.is_empty() { 0 } else { OFFSETS[shapes] }];
        self.fill(&mut rows, signed)?;
        Ok(rows)
    }

    fn hunches(&mut self) -> Result<HunchParameters, WeightsError> {
        let rows = self.halves_and_counts(HUNCH_SHAPES)?;
        let rows = RowParameters { corrections: self.corrections(HUNCH_SHAPES)?, ..rows };
        let mut hunches = HunchParameters { rows, readings: [[0; INPUTS]; 64], biases: [0; 64] };
        self.fill(&mut hunches.readings, |reading| {
            signed(reading).map(|weight| weight.clamp(-FULL_HUNCH, FULL_HUNCH))
        })?;
        self.fill(&mut hunches.biases, i16::from_le_bytes)?;
        Ok(hunches)
    }

    fn fill<T, const N: usize>(
        &mut self,
        items: &mut [T],
        read: impl Fn([u8; N]) -> T,
    ) -> Result<(), WeightsError> {
        for item in items {
            *item = read(self.take()?);
        }
        Ok(())
    }
}
