//! Bytes to text. `chardetng` guesses and `encoding_rs` decodes; neither knows UTF-32 or UTF-16 without a mark.

use std::{borrow::Cow, str::FromStr};

use chardetng::{EncodingDetector, Iso2022JpDetection, Utf8Detection};
use encoding_rs::{UTF_8, UTF_16BE, UTF_16LE};

use crate::{Concern, read::Notes};

/// A text encoding, parsed from any of its usual names.
///
/// ```
/// use gusheh_records::Reader;
/// let mut games = Reader::new(&b"Black: \xd1\xd6\xc7\nf5"[..]).encoding(Some("cp1256".parse()?));
/// assert_eq!(games.next().unwrap()?.players.black, "رضا");
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Encoding(pub(crate) &'static encoding_rs::Encoding);

/// A name that is no encoding's.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("no encoding has this name; try windows-1256, windows-1252, shift_jis or utf-8")]
#[non_exhaustive]
pub struct UnknownEncoding;

impl FromStr for Encoding {
    type Err = UnknownEncoding;

    fn from_str(name: &str) -> Result<Self, UnknownEncoding> {
        encoding_rs::Encoding::for_label_no_replacement(name.as_bytes()).map(Self).ok_or(UnknownEncoding)
    }
}

#[derive(Clone, Copy)]
pub(crate) enum Decoder {
    /// Named by the caller or by a byte-order mark.
    Fixed(&'static encoding_rs::Encoding),
    /// Left to the text, with what it has shown so far.
    Open(Option<&'static encoding_rs::Encoding>),
    Utf32 {
        big_endian: bool,
    },
}

impl Decoder {
    pub(crate) fn of(head: &[u8], named: Option<Encoding>) -> Self {
        // Without a byte-order mark, UTF-16 shows in the zero that goes with each ASCII character.
        let sample = &head[..head.len().min(512)];
        let zeros = |offset| sample.iter().skip(offset).step_by(2).filter(|&&byte| byte == 0).count();
        let mostly =
            |offset: usize| zeros(offset) * 8 > sample.len() && zeros(1 - offset) * 4 < zeros(offset);
        let marked = encoding_rs::Encoding::for_bom(head).map(|(encoding, _)| encoding);
        match (head, named.map(|named| named.0).or(marked)) {
            ([0xff, 0xfe, 0, 0, ..], _) => Self::Utf32 { big_endian: false },
            ([0, 0, 0xfe, 0xff, ..], _) => Self::Utf32 { big_endian: true },
            (_, Some(encoding)) => Self::Fixed(encoding),
            _ if mostly(1) => Self::Fixed(UTF_16LE),
            _ if mostly(0) => Self::Fixed(UTF_16BE),
            _ => Self::Open(None),
        }
    }

    /// The bytes of an ASCII character, and whether the highest comes first.
    pub(crate) fn unit(self) -> (usize, bool) {
        match self {
            Self::Utf32 { big_endian } => (4, big_endian),
            Self::Fixed(encoding) if encoding == UTF_16LE || encoding == UTF_16BE => {
                (2, encoding == UTF_16BE)
            }
            _ => (1, true),
        }
    }

    fn units(self, bytes: &[u8]) -> impl DoubleEndedIterator<Item = u32> + ExactSizeIterator {
        let (width, big_endian) = self.unit();
        let push = |value: u32, &byte: &u8| value << 8 | u32::from(byte);
        let value = move |unit: &[u8]| {
            if big_endian { unit.iter().fold(0, push) } else { unit.iter().rfold(0, push) }
        };
        bytes.chunks_exact(width).map(value)
    }

    /// How much of `bytes` can be decoded before more arrive: whole lines, or else whole characters.
    pub(crate) fn whole(self, bytes: &[u8]) -> usize {
        let last = |is_end: fn(u32) -> bool| self.units(bytes).rposition(is_end);
        // Without any ASCII, the unit before one that begins a character of UTF-8.
        let before_lead = || last(|unit| unit >= 0xc0)?.checked_sub(1);
        let last = last(|unit| unit == 10).or_else(|| last(|unit| unit < 128)).or_else(before_lead);
        last.map_or(self.units(bytes).len(), |index| index + 1) * self.unit().0
    }

    /// The text, with `\n` for every kind of line end and without byte-order marks.
    pub(crate) fn decode<'a>(&mut self, bytes: &'a [u8], notes: &mut Notes) -> Cow<'a, str> {
        let text: Cow<str> = match self {
            Self::Fixed(encoding) => decode(encoding, bytes, notes),
            Self::Open(_) if bytes.is_ascii() => decode(UTF_8, bytes, notes),
            Self::Open(shown) => (declarations(bytes).into_iter())
                .map(|(declared, part)| decode(choose(declared, part, shown, notes), part, notes))
                .collect::<String>()
                .into(),
            Self::Utf32 { .. } => self
                .units(bytes)
                .map(|unit| char::from_u32(unit).unwrap_or(char::REPLACEMENT_CHARACTER))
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

fn decode<'a>(encoding: &'static encoding_rs::Encoding, bytes: &'a [u8], notes: &mut Notes) -> Cow<'a, str> {
    let (text, is_malformed) = encoding.decode_without_bom_handling(bytes);
    if is_malformed {
        notes.once(Concern::Malformed(encoding.name()));
    }
    text
}

/// An editor that saves a file in another encoding leaves its `CA` as it was, so that must fit the bytes.
fn choose(
    declared: Option<Encoding>,
    bytes: &[u8],
    shown: &mut Option<&'static encoding_rs::Encoding>,
    notes: &mut Notes,
) -> &'static encoding_rs::Encoding {
    let is_utf8 = str::from_utf8(bytes).is_ok();
    let fits = |&Encoding(encoding): &Encoding| {
        let is_sound = encoding.decode_without_bom_handling_and_without_replacement(bytes).is_some();
        encoding.is_ascii_compatible() && is_sound && !(is_utf8 && encoding.is_single_byte())
    };
    match (declared.filter(fits), *shown) {
        (Some(Encoding(declared)), _) => shown.insert(declared),
        _ if is_utf8 => UTF_8,
        (None, Some(shown)) if shown != UTF_8 => shown,
        _ => {
            let mut detector = EncodingDetector::new(Iso2022JpDetection::Deny);
            detector.feed(bytes, false);
            let guess = detector.guess(Some(b"ir"), Utf8Detection::Allow);
            notes.once(Concern::Guessed(guess.name()));
            shown.insert(guess)
        }
    }
}

/// The bytes, cut before each SGF game whose `CA` names another encoding than the game before it.
fn declarations(bytes: &[u8]) -> Vec<(Option<Encoding>, &[u8])> {
    let (mut parts, mut begins, mut game, mut current) = (Vec::new(), 0, None, None);
    for at in 0..bytes.len() {
        if bytes[at..].starts_with(b"(;") {
            game = Some(at);
        } else if let (Some(game), Some(value)) = (game, bytes[at..].strip_prefix(b"CA[")) {
            let name = value[..value.len().min(32)].split(|&byte| byte == b']').next().unwrap_or_default();
            let declared = encoding_rs::Encoding::for_label_no_replacement(name).map(Encoding);
            if declared != current {
                parts.push((current, &bytes[begins..game]));
                (begins, current) = (game, declared);
            }
        }
    }
    parts.push((current, &bytes[begins..]));
    parts
}
