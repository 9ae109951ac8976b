use std::{
    fs::{self, File},
    io::{self, Read},
    path::Path,
    sync::Arc,
};

use encoding_rs::{WINDOWS_1252, WINDOWS_1256};

use super::{HEADER, Header};
use crate::{Encoding, fit_name};

/// More than a table of 65,535 names takes.
const LARGEST_TABLE: u64 = 2 << 20;

/// `WTHOR.JOU` and `WTHOR.TRN`: the players and tournaments that game files know by number.
/// Cheap to clone.
///
/// ```
/// use gusheh_records::{NameTables, Reader, Record, WthorWriter, rules::Game};
/// let mut record = Record::from("f5d6".parse::<Game>()?);
/// record.players.white = "Zoë".into();
/// let mut writer = WthorWriter::default();
/// writer.write(&record)?;
/// let files = writer.finish(0);
///
/// let mut names = NameTables::default();
/// let (_, games) = files.iter().filter(|(_, bytes)| !names.add(bytes)).last().unwrap();
/// assert_eq!(Reader::new(&games[..]).names(names).next().unwrap()?.players.white, "Zoë");
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Debug, Default)]
pub struct NameTables {
    pub(super) players: Table<20>,
    pub(super) events: Table<26>,
    /// The encoding of every name, if the caller gave one.
    pub(crate) encoding: Option<Encoding>,
}

impl NameTables {
    /// Takes the content of either table. Returns `false`, and changes nothing, if it is neither.
    pub fn add(&mut self, file: &[u8]) -> bool {
        let Some(Header { games: 0, names: count @ 1.., .. }) = Header::read(file) else { return false };
        let names = &file[HEADER..];
        match names.len() / usize::from(count) {
            20 => self.players = Table(Arc::new(names.as_chunks().0.to_vec())),
            26 => self.events = Table(Arc::new(names.as_chunks().0.to_vec())),
            _ => return false,
        }
        true
    }

    /// The tables in the folder of the file `path`: its `.JOU` and `.TRN` files in any letter case.
    pub fn beside(path: impl AsRef<Path>) -> io::Result<Self> {
        let folder = path.as_ref().parent().filter(|folder| !folder.as_os_str().is_empty());
        let entries = fs::read_dir(folder.unwrap_or(Path::new(".")))?;
        let mut paths: Vec<_> = entries.filter_map(Result::ok).map(|entry| entry.path()).collect();
        paths.retain(|path| Self::is_table(path) && path.is_file());
        // The usual names are read last, and so win over any copies.
        paths.sort_by_key(|path| (path.file_stem().is_some_and(|stem| stem == "WTHOR"), path.clone()));
        let mut tables = Self::default();
        for path in paths {
            let mut bytes = Vec::new();
            File::open(path)?.take(LARGEST_TABLE).read_to_end(&mut bytes)?;
            tables.add(&bytes);
        }
        Ok(tables)
    }

    /// Whether a file is named like a name table.
    pub fn is_table(path: &Path) -> bool {
        path.extension().is_some_and(|end| end.eq_ignore_ascii_case("jou") || end.eq_ignore_ascii_case("trn"))
    }

    pub(crate) fn has_players(&self) -> bool {
        !self.players.0.is_empty()
    }
}

/// Names of a fixed width, padded with zeros.
#[derive(Clone, Debug, Default)]
pub(super) struct Table<const WIDTH: usize>(pub(super) Arc<Vec<[u8; WIDTH]>>);

impl<const WIDTH: usize> Table<WIDTH> {
    /// Empty for `???` and for a number that an older table lacks.
    pub(super) fn name(&self, index: u16, encoding: Option<Encoding>) -> String {
        self.0
            .get(usize::from(index))
            .map(|entry| decode(entry, encoding))
            .filter(|name| name != "???")
            .unwrap_or_default()
    }
}

/// Each name is in the encoding that [`encode`] chose for it, and is too short for a library to guess that.
fn decode(entry: &[u8], named: Option<Encoding>) -> String {
    let bytes = entry.split(|&byte| byte == 0).next().unwrap_or(entry);
    let encoding = match (named, str::from_utf8(bytes)) {
        (None, Ok(name)) => return fit_name(name).into_owned(),
        (Some(Encoding(named)), _) => named,
        _ if looks_persian(bytes) => WINDOWS_1256,
        _ => WINDOWS_1252,
    };
    // Windows-1256 has no Persian ی, and Persian text in it has the Arabic ي instead.
    fit_name(&encoding.decode_without_bom_handling(bytes).0).replace('ي', "ی")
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

fn spelt(encoding: &'static encoding_rs::Encoding, name: &str) -> Option<Vec<u8>> {
    let (bytes, _, lacks_letters) = encoding.encode(name);
    (!lacks_letters).then(|| bytes.into_owned())
}

/// The entry for as much of `name` as fits, and that much of the name. The format's own Latin-1
/// comes first, and other encodings serve only for names that it cannot spell.
pub(super) fn encode<const WIDTH: usize>(name: &str) -> ([u8; WIDTH], &str) {
    let ends: Vec<usize> = name.char_indices().map(|(at, _)| at).chain([name.len()]).take(WIDTH).collect();
    let fitted = ends.into_iter().rev().find_map(|end| {
        let part = &name[..end];
        let spellings = [
            spelt(WINDOWS_1252, part),
            Some(part.as_bytes().to_vec()),
            spelt(WINDOWS_1256, &part.replace('ی', "ي")),
        ];
        let bytes = spellings
            .into_iter()
            .flatten()
            .find(|bytes| bytes.len() < WIDTH && decode(bytes, None) == part)?;
        Some((std::array::from_fn(|at| bytes.get(at).copied().unwrap_or(0)), part))
    });
    fitted.unwrap_or(([0; WIDTH], ""))
}
