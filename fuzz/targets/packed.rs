//! Zips and workbooks. Mutated bytes would fail their checksums, so the input is also packed here, as each part of one.

#![no_main]

use std::io::{Cursor, Write};

use zip::{CompressionMethod, ZipWriter, write::SimpleFileOptions};

const WORKBOOK: [(&str, &str); 6] = [
    (
        "xl/worksheets/a.xml",
        r#"<worksheet><sheetData><row><c r="A1" t="s"><v>0</v></c><c s="0"><v>45730</v></c></row></sheetData></worksheet>"#,
    ),
    ("xl/sharedStrings.xml", r#"<sst uniqueCount="1"><si><t>f5d6</t></si></sst>"#),
    ("xl/styles.xml", r#"<styleSheet><cellXfs><xf numFmtId="14"/></cellXfs></styleSheet>"#),
    ("xl/workbook.xml", r#"<workbook xmlns:r="r"><sheets><sheet name="A" r:id="a"/></sheets></workbook>"#),
    (
        "xl/_rels/workbook.xml.rels",
        r#"<Relationships><Relationship Id="a" Type="/worksheet" Target="worksheets/a.xml"/></Relationships>"#,
    ),
    (
        "_rels/.rels",
        r#"<Relationships><Relationship Id="w" Type="/officeDocument" Target="xl/workbook.xml"/></Relationships>"#,
    ),
];

fn zipped<'a>(files: impl IntoIterator<Item = (&'a str, &'a [u8])>) -> Vec<u8> {
    let mut zip = ZipWriter::new(Cursor::new(Vec::new()));
    for (name, bytes) in files {
        zip.start_file(name, SimpleFileOptions::default().compression_method(CompressionMethod::Stored))
            .unwrap();
        zip.write_all(bytes).unwrap();
    }
    zip.finish().unwrap().into_inner()
}

libfuzzer_sys::fuzz_target!(|data: &[u8]| {
    let file = match data {
        [part @ b'0'..=b'5', data @ ..] => {
            let parts = (b'0'..).zip(WORKBOOK);
            zipped(parts.map(|(at, (name, usual))| (name, if at == *part { data } else { usual.as_bytes() })))
        }
        [b'o', data @ ..] => zipped([("mimetype", &b"opendocument.spreadsheet"[..]), ("content.xml", data)]),
        [b'z', data @ ..] => zipped([("a/games", data), ("a/WTHOR.JOU", data)]),
        _ => [b"PK\x03\x04", data].concat(),
    };
    gusheh_fuzz::check("", &file);
});
