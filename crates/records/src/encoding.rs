//! Bytes to text, whichever way an editor saved them.

use std::borrow::Cow;

use yore::code_pages::{CP1252, CP1256};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Encoding {
    /// UTF-8, with any line that is not valid in it read as Latin-1 or Windows-1256.
    Bytes,
    /// UTF-16 or UTF-32.
    Wide { width: usize, big_endian: bool },
}

impl Encoding {
    pub(crate) fn of(head: &[u8]) -> Self {
        let wide = |width, big_endian| Self::Wide { width, big_endian };
        // Without a byte-order mark, UTF-16 shows in the zero that goes with each ASCII character.
        let sample = &head[..head.len().min(512)];
        let zeros = |offset| sample.iter().skip(offset).step_by(2).filter(|&&byte| byte == 0).count();
        let mostly =
            |offset: usize| zeros(offset) * 8 > sample.len() && zeros(1 - offset) * 4 < zeros(offset);
        match head {
            [0xff, 0xfe, 0, 0, ..] => wide(4, false),
            [0, 0, 0xfe, 0xff, ..] => wide(4, true),
            [0xff, 0xfe, ..] => wide(2, false),
            [0xfe, 0xff, ..] => wide(2, true),
            _ if mostly(1) => wide(2, false),
            _ if mostly(0) => wide(2, true),
            _ => Self::Bytes,
        }
    }

    /// How much of `bytes` can be decoded before more arrive: whole lines, or else whole characters.
    pub(crate) fn whole(self, bytes: &[u8]) -> usize {
        let width = if let Self::Wide { width, .. } = self { width } else { 1 };
        let units = || bytes.chunks_exact(width).map(|unit| self.value(unit));
        let last = units().rposition(|unit| unit == 10).or_else(|| units().rposition(|unit| unit < 128));
        last.map_or(bytes.len() / width, |index| index + 1) * width
    }

    fn value(self, unit: &[u8]) -> u32 {
        let push = |value: u32, &byte: &u8| value << 8 | u32::from(byte);
        match self {
            Self::Wide { big_endian: false, .. } => unit.iter().rev().fold(0, push),
            _ => unit.iter().fold(0, push),
        }
    }

    /// The text, with `\n` for every kind of line end and without byte-order marks.
    pub(crate) fn decode(self, bytes: &[u8]) -> Cow<'_, str> {
        let text: Cow<str> = match self {
            Self::Bytes => str::from_utf8(bytes).map_or_else(
                |_| bytes.split_inclusive(|&byte| byte == b'\n').map(decode_line).collect::<String>().into(),
                Cow::from,
            ),
            Self::Wide { width: 2, .. } => {
                let units = bytes.chunks_exact(2).map(|unit| self.value(unit) as u16);
                char::decode_utf16(units).map(|c| c.unwrap_or(char::REPLACEMENT_CHARACTER)).collect()
            }
            Self::Wide { .. } => (bytes.chunks_exact(4).map(|unit| char::from_u32(self.value(unit))))
                .map(|c| c.unwrap_or(char::REPLACEMENT_CHARACTER))
                .collect(),
        };
        // U+001A is the end-of-file mark of DOS.
        if text.contains('\r') || text.contains('\u{feff}') || text.contains('\u{1a}') {
            text.replace("\r\n", "\n").replace('\r', "\n").replace(['\u{feff}', '\u{1a}'], "").into()
        } else {
            text
        }
    }
}

pub(crate) fn decode_line(bytes: &[u8]) -> Cow<'_, str> {
    match str::from_utf8(bytes) {
        Ok(text) => text.into(),
        Err(_) if looks_persian(bytes) => CP1256.decode(bytes),
        Err(_) => CP1252.decode(bytes),
    }
}

/// Persian words are all high bytes, while accented letters stand among ASCII ones.
fn looks_persian(bytes: &[u8]) -> bool {
    const PERSIAN_COMMA: u8 = 0xa1;
    let is_letter = |byte: u8| byte >= 0xc0 || matches!(byte, 0x81 | 0x8d | 0x8e | 0x90 | 0x98);
    let vote = |pair: &[u8]| match (pair[0], pair[1]) {
        (first, second) if is_letter(first) && is_letter(second) => 1,
        (first, PERSIAN_COMMA) if first.is_ascii_digit() => 1,
        (first, second) if is_letter(first) && second.is_ascii_alphabetic() => -1,
        (first, second) if first.is_ascii_alphabetic() && is_letter(second) => -1,
        _ => 0,
    };
    bytes.windows(2).map(vote).sum::<i64>() > 0
}
