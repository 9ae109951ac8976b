//! Zips and workbooks: each file or sheet in them gets a reader of its own.

mod ods;
mod xlsx;

use std::{
    cell::Cell,
    collections::BTreeMap,
    fmt::Display,
    io::{Cursor, Read},
    path::Path,
    rc::Rc,
};

use gusheh_rules::Size;
use zip::ZipArchive;

use super::{Notes, Reader};
use crate::{Cause, Concern, Encoding, NameTables, ReadError, Record, Warning, error::quoted};

/// A workbook in a zip is as deep as people go.
const MOST_DEPTH: u8 = 2;
/// What each file counts for at least, since it takes a reader to look at it.
const LEAST_BYTES: u64 = 1 << 12;

type Zip = ZipArchive<Cursor<Vec<u8>>>;
/// A file's or a sheet's name, and its content.
type Member = (String, Result<Vec<u8>, Cause>);

/// What may still be unpacked. A zip shares it with all that is inside it.
#[derive(Clone)]
pub(super) struct Room {
    limit: u64,
    left: Rc<Cell<u64>>,
    depth: u8,
}

impl Room {
    pub(super) fn new(limit: u64) -> Self {
        Self { limit, left: Rc::new(Cell::new(limit)), depth: 0 }
    }

    fn take(&self, bytes: u64) -> Result<(), Cause> {
        self.left.set(self.left.get().checked_sub(bytes).ok_or_else(|| self.exceeded())?);
        Ok(())
    }

    fn exceeded(&self) -> Cause {
        Cause::UnpacksTooLarge((self.limit >> 20) as usize)
    }
}

pub(super) struct Packed {
    members: Box<dyn Iterator<Item = Member>>,
    current: Option<(String, Reader<'static>)>,
    /// WTHOR's name tables by their folder, and those that came from outside.
    tables: BTreeMap<String, NameTables>,
    names: NameTables,
    size: Option<Size>,
    encoding: Option<Encoding>,
    room: Room,
    pub(super) lacks_names: bool,
}

impl Packed {
    pub(super) fn open(outer: &mut Reader) -> Result<Self, Cause> {
        let room = Room { depth: outer.room.depth + 1, ..outer.room.clone() };
        if room.depth > MOST_DEPTH {
            return Err(Cause::Compressed);
        }
        let bytes = outer.source.rest(room.limit)?.ok_or_else(|| room.exceeded())?;
        let mut zip = Zip::new(Cursor::new(bytes)).map_err(damaged)?;
        let mut paths = Vec::new();
        for index in 0..zip.len() {
            let file = zip.by_index_raw(index).map_err(damaged)?;
            room.take(file.size().max(LEAST_BYTES))?;
            paths.push(file.name().to_owned());
        }

        let (mut tables, mut encoding) = (BTreeMap::new(), Some(Encoding(encoding_rs::UTF_8)));
        let members: Box<dyn Iterator<Item = Member>> = if zip.index_for_name("xl/workbook.xml").is_some() {
            Box::new(xlsx::sheets(zip, &paths, &room)?.into_iter())
        } else if unpack(&mut zip, "mimetype").is_ok_and(|kind| kind.ends_with(b"opendocument.spreadsheet")) {
            Box::new(ods::sheets(&unpack(&mut zip, "content.xml")?, &room)?.into_iter())
        } else {
            encoding = outer.encoding;
            paths.retain(|path| !is_clutter(path));
            paths.sort();
            paths.retain(|path| {
                let is_table = NameTables::is_table(Path::new(path));
                let mut add = |bytes: Vec<u8>| {
                    tables.entry(folder(path).to_owned()).or_insert_with(|| outer.names.clone()).add(&bytes)
                };
                !(is_table && unpack(&mut zip, path).is_ok_and(&mut add))
            });
            Box::new(paths.into_iter().map(move |path| (path.clone(), unpack(&mut zip, &path))))
        };
        let (names, size) = (outer.names.clone(), outer.size);
        Ok(Self { members, current: None, tables, names, size, encoding, room, lacks_names: false })
    }

    pub(super) fn next(&mut self, notes: &mut Notes) -> Option<Result<Record, ReadError>> {
        loop {
            let Some((name, reader)) = &mut self.current else {
                let (path, bytes) = self.members.next()?;
                match bytes {
                    Ok(bytes) => self.current = Some((quoted(&path), self.reader(&path, bytes))),
                    Err(cause) => {
                        return Some(Err(ReadError {
                            file: Some(quoted(&path)),
                            ..ReadError::of_file(cause)
                        }));
                    }
                }
                continue;
            };
            let item = reader.next();
            self.lacks_names |= reader.lacks_names();
            let within =
                |file: Option<String>| Some(file.map_or(name.clone(), |inner| format!("{name}: {inner}")));
            let mut warnings = reader.warnings();
            let is_empty = matches!(item, Some(Err(ReadError { game: None, cause: Cause::NoGames, .. })));
            warnings.extend(is_empty.then(|| Warning::of_file(Concern::NoGames)));
            warnings
                .into_iter()
                .for_each(|warning| notes.push(Warning { file: within(warning.file), ..warning }));
            match item.filter(|_| !is_empty) {
                Some(item) => {
                    return Some(item.map_err(|error| ReadError { file: within(error.file), ..error }));
                }
                None => self.current = None,
            }
        }
    }

    /// The first file or sheet. The others are named as unused.
    pub(super) fn only_first(&mut self, notes: &mut Notes) -> Result<Vec<u8>, Cause> {
        let first = self.members.next().map_or(Ok(Vec::new()), |(_, bytes)| bytes);
        self.members.by_ref().for_each(|(name, _)| notes.once(Concern::UnusedText(quoted(&name))));
        first
    }

    fn reader(&self, path: &str, bytes: Vec<u8>) -> Reader<'static> {
        let names = self.tables.get(folder(path)).or(self.tables.values().next()).unwrap_or(&self.names);
        let reader =
            Reader::new(Cursor::new(bytes)).size(self.size).encoding(self.encoding).names(names.clone());
        Reader { room: self.room.clone(), ..reader }
    }
}

/// The file, if it is no longer than the zip's directory says, which is what the room was taken by.
fn unpack(zip: &mut Zip, path: &str) -> Result<Vec<u8>, Cause> {
    let file = zip.by_name(path).map_err(damaged)?;
    let (size, mut bytes) = (file.size(), Vec::new());
    file.take(size + 1).read_to_end(&mut bytes).map_err(damaged)?;
    if bytes.len() as u64 > size { Err(damaged("a file is larger than it claims")) } else { Ok(bytes) }
}

fn damaged(reason: impl Display) -> Cause {
    Cause::Unpacking(quoted(&reason.to_string()))
}

fn folder(path: &str) -> &str {
    path.rsplit_once('/').map_or("", |(folder, _)| folder)
}

/// Folders, and what operating systems add.
fn is_clutter(path: &str) -> bool {
    let is_added = |part: &str| {
        part.starts_with('.') && part.len() > 2 || ["__MACOSX", "Thumbs.db", "desktop.ini"].contains(&part)
    };
    path.ends_with('/') || path.split('/').any(is_added)
}

/// A sheet as text with tabs between its cells and a line for each row.
#[derive(Default)]
struct SheetText {
    text: String,
    /// The row and the column that the text has come to.
    at: (u64, u64),
}

impl SheetText {
    /// Cells must come in order.
    fn put(&mut self, row: u64, column: u64, cell: &str, room: &Room) -> Result<(), Cause> {
        let rows = row.saturating_sub(self.at.0);
        let columns = if rows > 0 { column } else { column.saturating_sub(self.at.1) };
        room.take(rows.saturating_add(columns).saturating_add(cell.len() as u64))?;
        self.text.extend(
            std::iter::repeat_n('\n', rows as usize).chain(std::iter::repeat_n('\t', columns as usize)),
        );
        let cell = cell.replace(char::is_control, " ");
        self.text += &if cell.starts_with('"') { format!("\"{}\"", cell.replace('"', "\"\"")) } else { cell };
        self.at = (row, column);
        Ok(())
    }

    /// `None` for an empty sheet.
    fn named(self, name: String) -> Option<Member> {
        (!self.text.is_empty()).then(|| (name, Ok(self.text.into_bytes())))
    }
}
