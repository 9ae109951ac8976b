//! LibreOffice's workbooks. `calamine` would spell out their repeated cells in memory, a hundred million of them.

use quick_xml::{
    Reader,
    escape::unescape,
    events::{BytesStart, Event},
};

use super::{Member, Room, SheetText, damaged};
use crate::Cause;

pub(super) fn sheets(content: &[u8], room: &Room) -> Result<Vec<Member>, Cause> {
    let mut xml = Reader::from_reader(content);
    xml.config_mut().expand_empty_elements = true;
    let (mut members, mut sheet, mut name) = (Vec::new(), SheetText::default(), String::new());
    // The row's cells as their first column, their repeats and their text.
    let mut cells: Vec<(u64, u64, String)> = Vec::new();
    let (mut row, mut rows, mut column, mut is_shown) = (0_u64, 1, 0_u64, false);
    loop {
        let text = match xml.read_event().map_err(damaged)? {
            Event::Start(tag) => {
                let repeats =
                    |name| attribute(&tag, name).and_then(|count| count.parse().ok()).unwrap_or(1_u64);
                match tag.local_name().as_ref() {
                    b"table" => (name, row) = (attribute(&tag, "table:name").unwrap_or_default(), 0),
                    b"table-row" => (rows, column) = (repeats("table:number-rows-repeated"), 0),
                    b"table-cell" | b"covered-table-cell" => {
                        let (date, count) =
                            (attribute(&tag, "office:date-value"), repeats("table:number-columns-repeated"));
                        cells.pop_if(|cell| cell.2.is_empty());
                        is_shown = date.is_none();
                        cells.push((column, count, date.unwrap_or_default()));
                        column = column.saturating_add(count);
                    }
                    b"annotation" => _ = xml.read_to_end(tag.name()).map_err(damaged)?,
                    _ => {}
                }
                if matches!(tag.local_name().as_ref(), b"p" | b"s" | b"tab" | b"line-break") {
                    " ".into()
                } else {
                    continue;
                }
            }
            Event::Text(text) => text.decode().map_err(damaged)?.into_owned(),
            Event::GeneralRef(name) => {
                unescape(&format!("&{};", name.decode().map_err(damaged)?)).map_err(damaged)?.into_owned()
            }
            Event::End(tag) if tag.local_name().as_ref() == b"table-row" => {
                cells.retain(|(_, count, text)| *count > 0 && !text.trim().is_empty());
                for row in (row..row.saturating_add(rows)).take_while(|_| !cells.is_empty()) {
                    for (first, count, text) in &cells {
                        (*first..first.saturating_add(*count))
                            .try_for_each(|at| sheet.put(row, at, text.trim(), room))?;
                    }
                }
                (row, cells) = (row.saturating_add(rows), Vec::new());
                continue;
            }
            Event::End(tag) if tag.local_name().as_ref() == b"table" => {
                members.extend(std::mem::take(&mut sheet).named(std::mem::take(&mut name)));
                continue;
            }
            Event::Eof => return Ok(members),
            _ => continue,
        };
        if let Some((_, _, cell)) = cells.last_mut().filter(|_| is_shown) {
            cell.push_str(&text);
        }
    }
}

fn attribute(tag: &BytesStart, name: &str) -> Option<String> {
    let value = tag.try_get_attribute(name).ok()??.value;
    Some(unescape(str::from_utf8(&value).ok()?).ok()?.into_owned())
}
