//! Tables, workbooks and zips.

use std::io::{Cursor, Write};

use gusheh_records::{Cause, Cells, WthorWriter};
use zip::{ZipWriter, write::SimpleFileOptions};

use crate::*;

fn zipped(files: &[(&str, &[u8])]) -> Vec<u8> {
    let mut zip = ZipWriter::new(Cursor::new(Vec::new()));
    for (name, bytes) in files {
        zip.start_file(*name, SimpleFileOptions::default()).unwrap();
        zip.write_all(bytes).unwrap();
    }
    zip.finish().unwrap().into_inner()
}

/// A workbook with these rows in its sheet `Games`, the shared strings, and a sheet `Notes`.
fn workbook(rows: &str, strings: &str) -> Vec<u8> {
    let sheet = |rows: &str| format!("<worksheet><sheetData>{rows}</sheetData></worksheet>");
    let link = |id, kind, target| {
        format!(
            r#"<Relationship Id="{id}" Type="http://schemas.openxmlformats.org/officeDocument/2006/relationships/{kind}" Target="{target}"/>"#
        )
    };
    zipped(&[
        ("_rels/.rels", format!("<Relationships>{}</Relationships>", link("w", "officeDocument", "xl/workbook.xml")).as_bytes()),
        ("xl/workbook.xml", br#"<workbook xmlns:r="http://schemas.openxmlformats.org/officeDocument/2006/relationships"><sheets><sheet name="Games" r:id="a"/><sheet name="Notes" r:id="b"/></sheets></workbook>"#),
        ("xl/_rels/workbook.xml.rels", format!("<Relationships>{}{}</Relationships>", link("a", "worksheet", "worksheets/a.xml"), link("b", "worksheet", "worksheets/b.xml")).as_bytes()),
        ("xl/styles.xml", br#"<styleSheet><cellXfs><xf numFmtId="0"/><xf numFmtId="14"/></cellXfs></styleSheet>"#),
        ("xl/sharedStrings.xml", strings.as_bytes()),
        ("xl/worksheets/a.xml", sheet(rows).as_bytes()),
        ("xl/worksheets/b.xml", sheet(r#"<row><c r="A1" t="str"><v>Bring pens</v></c></row>"#).as_bytes()),
    ])
}

fn club_workbook() -> Vec<u8> {
    let strings = ["سیاه", "تاریخ", "دور", "حرکت‌ها", "سارا", "f5d6", "f5f5"]
        .map(|text| format!("<si><t>{text}</t></si>"));
    let text = |place, index| format!(r#"<c r="{place}" t="s"><v>{index}</v></c>"#);
    let rows = [
        [text("B2", 0), text("C2", 1), text("D2", 2), text("E2", 3)].concat(),
        format!(
            r#"{}<c r="C3" s="1"><v>45730</v></c><c r="D3"><v>2</v></c>{}"#,
            text("B3", 4),
            text("E3", 5)
        ),
        text("E5", 6),
    ];
    workbook(
        &rows.map(|row| format!("<row>{row}</row>")).concat(),
        &format!(r#"<sst uniqueCount="7">{}</sst>"#, strings.concat()),
    )
}

#[test]
fn every_column_of_a_table_is_used() {
    for table in [
        "Black,White,Event,Round,Date,Result,Moves,Transcript\nSara,Kian,Cup,2,2025-03-14,20-44,2,f5d6",
        "#;Black player;Score;White player;Score;Tournament;Rd;Year;Game\n1;Sara;20;Kian;44;Cup;2;2025;f5d6",
        "ردیف,بازیکن سیاه,بازیکن سفید,مسابقه,دور,تاریخ,امتیاز سیاه,امتیاز سفید,برنده,حرکات\n۱,Sara,Kian,Cup,۲,۱۴۰۳/۱۲/۲۴,۲۰,۴۴,Kian,f5d6",
        "Event: Cup,,,,,\nRound,2,,,,\nblack,white,date,black_discs,1,2\nSara,Kian,45730,20,f5,d6",
        "| Black | White | Event | Round | Date | Result | Moves |\n|---|---|---|---|---|---|---|\n| Sara | Kian | Cup | 2 | 2025 | W+24 | f5 d6 |",
        "Black,White,Event,Round,Year,Score,Link\nSara,Kian,Cup,2,2025,20:44,https://a.example/?moves=f5d6",
        "Event,Round,Year,No,Player,Move,Result\nCup,2,2025,1,Sara,f5,\nCup,2,2025,2,Kian,d6,20-44",
    ] {
        let read = (listing(table), summary(&one(table)), warnings(table));
        assert_eq!(
            read,
            (vec!["f5d6".into()], "Sara|Kian|Cup|2|2025|white 20-44 unstated".into(), vec![]),
            "{table}"
        );
    }
    assert_eq!(listing("Black,White,Moves\nSara,Kian,60"), ["game 1, line 2: there are no moves here"]);
}

#[test]
fn a_game_may_go_down_the_rows() {
    for (table, games) in [
        ("Black, f5\nWhite, f4\nBlack, e3", &["f5f4e3"][..]),
        ("1,f5\n2,f4\n3,e3", &["f5f4e3"]),
        ("Sara\tf5\nKian\tf4\nSara\te3", &["f5f4e3"]),
        ("move,colour,square\n1,B,f5\n2,W,f4\n1,B,d3\n2,W,c3", &["f5f4", "d3c3"]),
        ("game,ply,move\n7,1,f5\n7,2,f4\n8,1,d3\n9,1,c4\n9,2,c3", &["f5f4", "d3", "c4c3"]),
        ("No,Black,White\n1,f5,f4\n2,e3,\n,,\n1,d3,c3", &["f5f4e3", "d3c3"]),
        ("شماره;رنگ;حرکت\n۱;سیاه;f۵\n۲;سفید;f۴", &["f5f4"]),
    ] {
        assert_eq!(listing(table), games, "{table}");
        assert_eq!(warnings(table), [""; 0], "{table}");
    }
    assert!(listing("side,move\nBlack,f5\nWhite,f4\nWhite,e3")[0].contains("marked as the other side's"));
}

#[test]
fn a_stray_quote_or_a_second_header_costs_no_other_row() {
    let read =
        listing("black,moves\nSara,f5d6\n\"Kian,f5f6\nDara,f5f4\n\"Ali\",d3c3\nmoves,white\nc4c3,Mina\n");
    assert!(read[1].starts_with("game 2, line 3"), "{read:?}");
    assert_eq!([&read[..1], &read[2..]].concat(), ["f5d6", "f5f4", "d3c3", "c4c3"]);
}

#[test]
fn a_workbook_is_read_sheet_by_sheet() {
    let book = club_workbook();
    assert_eq!(listing(&book), ["f5d6", "Games: game 2, line 5: move 2 (f5): the square is taken"]);
    let record = Reader::new(&book[..]).next().unwrap().unwrap();
    assert_eq!((summary(&record).as_str(), record.date.as_str()), ("سارا|||2|2025|unfinished", "2025-03-14"));
    assert_eq!(warnings(&book), ["Notes: no game or position was found here"]);
    assert_eq!(
        Cells::read(&book, None).unwrap().rows[1],
        (3, ["", "سارا", "2025-03-14", "2", "f5d6"].map(String::from).into())
    );
}

fn open_document(rows: &str) -> Vec<u8> {
    let content = format!(
        r#"<office:document-content><table:table table:name="One">{rows}</table:table></office:document-content>"#
    );
    zipped(&[
        ("mimetype", b"application/vnd.oasis.opendocument.spreadsheet"),
        ("content.xml", content.as_bytes()),
    ])
}

#[test]
fn libreoffices_workbook_is_read_without_its_repeated_empty_cells() {
    let cell = |text| format!("<table:table-cell><text:p>{text}</text:p></table:table-cell>");
    let gap = r#"<table:table-cell table:number-columns-repeated="2"/>"#;
    let day =
        r#"<table:table-cell office:date-value="2025-03-14"><text:p>03/14/25</text:p></table:table-cell>"#;
    let rows = [
        [&cell("Black"), gap, &cell("Date"), &cell("Moves")].concat(),
        [&cell("Sara &amp; co"), gap, day, &cell("f5d6")].concat(),
    ];
    let empty = r#"<table:table-row table:number-rows-repeated="1048574"><table:table-cell table:number-columns-repeated="16384"/></table:table-row>"#;
    let record = one(open_document(
        &(rows.map(|row| format!("<table:table-row>{row}</table:table-row>")).concat() + empty),
    ));
    assert_eq!((record.players.black.as_str(), record.date.as_str()), ("Sara & co", "2025-03-14"));
}

#[test]
fn a_zip_gives_all_its_files_and_wthor_its_names() {
    let mut writer = WthorWriter::default();
    writer.write(&one(format!("Black: Zoë\n{WIPEOUT}"))).unwrap();
    let wthor = writer.finish(0);
    let zip = zipped(&[
        ("old/WTH_0000.wtb", &wthor[2].1),
        ("old/wthor.jou", &wthor[0].1),
        ("__MACOSX/._a.txt", b"\0\x05"),
        ("a.txt", b"d3\n\na1"),
        ("readme", b"Our games"),
        ("z.xlsx", &club_workbook()),
    ]);
    let read = listing(&zip);
    assert_eq!([&read[0], &read[2], &read[3]], ["d3", WIPEOUT, "f5d6"]);
    assert!(
        read[1].starts_with("a.txt: game 2, line 3") && read[4].starts_with("z.xlsx: Games: game 2"),
        "{read:?}"
    );
    assert_eq!(Reader::new(&zip[..]).flatten().nth(1).unwrap().players.black, "Zoë");
    assert_eq!(warnings(&zip)[0], "readme: no game or position was found here");
}

#[test]
fn nothing_unpacks_past_the_limit() {
    let cause =
        |file: Vec<u8>| Reader::new(&file[..]).unpacking(1 << 20).find_map(Result::err).unwrap().cause;
    let (half, long) =
        (vec![b'\n'; 600 << 10], format!("<sst><si><t>{}</t></si></sst>", "a".repeat(100_000)));
    let repeated = r#"<table:table-row table:number-rows-repeated="99999999999"><table:table-cell><text:p>a</text:p></table:table-cell></table:table-row>"#;
    for file in [
        zipped(&[("a", &half), ("b", &half)]),
        zipped(&[("a", &half), ("b.zip", &zipped(&[("a", &half)]))]),
        workbook(&r#"<row><c t="s"><v>0</v></c></row>"#.repeat(20), &long),
        workbook(r#"<row><c r="XFD1048576"><v>1</v></c></row>"#, "<sst></sst>"),
        open_document(repeated),
    ] {
        assert_eq!(cause(file), Cause::UnpacksTooLarge(1));
    }
    assert!(matches!(
        cause(workbook("", r#"<sst uniqueCount="99999999999999"></sst>"#)),
        Cause::Unpacking(_)
    ));
    assert_eq!(
        cause((0..3).fold(b"f5".to_vec(), |inner, _| zipped(&[("a.zip", &inner)]))),
        Cause::Compressed
    );
}
