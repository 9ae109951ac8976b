//! Excel's workbooks.

use calamine::{Data, Reader, SheetType, Xlsx};

use super::{Member, Room, SheetText, Zip, damaged, unpack};
use crate::Cause;

pub(super) fn sheets(mut zip: Zip, paths: &[String], room: &Room) -> Result<Vec<Member>, Cause> {
    // The library trusts the sizes that a workbook claims, so they are checked first.
    let mut largest = 0;
    for path in paths {
        let bytes = unpack(&mut zip, path)?;
        largest = largest.max(bytes.len() as u64);
        if claimed_strings(&bytes).any(|count| count > bytes.len() / 4) {
            return Err(damaged("it claims more text than it holds"));
        }
    }
    let mut workbook = Xlsx::new(zip.into_inner()).map_err(damaged)?;
    let mut sheets = workbook.sheets_metadata().to_vec();
    sheets.retain(|sheet| sheet.typ == SheetType::WorkSheet);
    // Many sheets can name one file, which is then unpacked for each.
    room.take(largest.saturating_mul(sheets.len().saturating_sub(paths.len()) as u64))?;
    let mut members = Vec::new();
    for sheet in sheets {
        let mut text = SheetText::default();
        let mut cells = workbook.worksheet_cells_reader(&sheet.name).map_err(damaged)?;
        while let Some(cell) = cells.next_cell().map_err(damaged)? {
            let ((row, column), value) = (cell.get_position(), shown(cell.get_value().clone().into()));
            if !value.is_empty() {
                text.put(row.into(), column.into(), &value, room)?;
            }
        }
        members.extend(text.named(sheet.name));
    }
    Ok(members)
}

fn claimed_strings(xml: &[u8]) -> impl Iterator<Item = usize> {
    const NAME: &[u8] = b"uniqueCount";
    (0..xml.len()).filter_map(|at| xml[at..].strip_prefix(NAME)).map(|rest| {
        let digits = rest
            .iter()
            .skip_while(|byte| !byte.is_ascii_alphanumeric())
            .take_while(|byte| byte.is_ascii_digit());
        digits
            .fold(0_usize, |count, digit| count.saturating_mul(10).saturating_add(usize::from(digit - b'0')))
    })
}

fn shown(value: Data) -> String {
    match value {
        Data::DateTime(time) if (0.0..10.0).contains(&time.as_f64()) => {
            let minutes = (time.as_f64() * 1440.0).round() as u32;
            format!("{}:{:02}", minutes / 60, minutes % 60)
        }
        Data::DateTime(time) if (10.0..3e6).contains(&time.as_f64()) => {
            let (year, month, day, hour, minute, ..) = time.to_ymd_hms_milli();
            let hour = if hour + minute == 0 { String::new() } else { format!(" {hour:02}:{minute:02}") };
            format!("{year}-{month:02}-{day:02}{hour}")
        }
        other => other.to_string(),
    }
}
