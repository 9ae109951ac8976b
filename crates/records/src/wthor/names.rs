use std::{
    fs::{self, File},
    io::{self, Read},
    path::Path,
    sync::Arc,
};

use yore::code_pages::{CP1252, CP1256};

use super::{HEADER, Header};
use crate::encoding::decode_line;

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
    pub(super) fn name(&self, index: u16) -> String {
        self.0
            .get(usize::from(index))
            .map(|entry| decode(entry))
            .filter(|name| name != "???")
            .unwrap_or_default()
    }
}

/// Windows-1256 has no Persian ی, and Persian text in it has the Arabic ي instead.
fn decode(entry: &[u8]) -> String {
    let bytes = entry.split(|&byte| byte == 0).next().unwrap_or(entry);
    let name = decode_line(bytes);
    if str::from_utf8(bytes).is_ok() { name.into_owned() } else { name.replace('ي', "ی") }
}

/// The entry for as much of `name` as fits, and that much of the name. The format's own Latin-1
/// comes first, and other encodings serve only for names that it cannot spell.
pub(super) fn encode<const WIDTH: usize>(name: &str) -> ([u8; WIDTH], &str) {
    let ends: Vec<usize> = name.char_indices().map(|(at, _)| at).chain([name.len()]).take(WIDTH).collect();
    let fitted = ends.into_iter().rev().find_map(|end| {
        let part = &name[..end];
        let spellings = [
            CP1252.encode(part).ok().map(|bytes| bytes.into_owned()),
            Some(part.as_bytes().to_vec()),
            CP1256.encode(&part.replace('ی', "ي")).ok().map(|bytes| bytes.into_owned()),
        ];
        let bytes =
            spellings.into_iter().flatten().find(|bytes| bytes.len() < WIDTH && decode(bytes) == part)?;
        Some((std::array::from_fn(|at| bytes.get(at).copied().unwrap_or(0)), part))
    });
    fitted.unwrap_or(([0; WIDTH], ""))
}
