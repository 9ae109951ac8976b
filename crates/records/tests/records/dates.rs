//! Dates and time controls, as they come and as each format wants them.

use gusheh_records::Date;

use crate::*;

#[test]
fn a_day_is_understood_in_either_calendar() {
    for text in [
        "2025-03-14",
        "2025.3.14_12:33:18.MST",
        "2025-03-14T10:00:00Z",
        "20250314",
        "1741950000",
        "14/03/2025",
        "3/14/25",
        "14.3.25",
        "March 14th, 2025",
        "Fri, 14 Mar 2025 9:30",
        "۱۴ مارس ۲۰۲۵",
        "2025年3月14日",
        "۱۴۰۳/۱۲/۲۴",
        "24/12/1403",
        "جمعه ۲۴ اسفند ۱۴۰۳",
        "14031224",
    ] {
        assert_eq!(Date::parse(text).map(|date| date.to_string()).as_deref(), Some("2025-03-14"), "{text}");
    }
    for (text, date) in [
        ("1403/12/30", "2025-03-20"),
        ("1404/1/1", "2025-03-21"),
        ("1403", "2024"),
        ("1403/11", "2025"),
        ("2024.03.??", "2024-03"),
    ] {
        assert_eq!(Date::parse(text).unwrap().to_string(), date, "{text}");
    }
}

#[test]
fn an_unclear_date_is_named_keeps_its_text_and_still_has_a_year() {
    for (date, year) in [
        ("01/02/2024", Some(2024)),
        ("3/4/25", Some(2025)),
        ("2023-02-29", Some(2023)),
        ("1402/12/30", Some(2023)),
        ("spring", None),
    ] {
        let text = format!("Date: {date}\nf5");
        assert_eq!(one(&text).year(), year, "{date}");
        assert!(
            warnings(&text)[0].contains("is unclear") && written(Format::Pgn, &all(&text)).contains(date),
            "{date}"
        );
    }
}

#[test]
fn each_format_gets_its_own_spelling() {
    let records = all("Date: ۱۴۰۳/۱۲/۲۴\nTime: 18:30\nRound: 2\nTime control: 15 min + 5 s\nf5");
    for (format, parts) in [
        (
            Format::Pgn,
            ["[Date \"2025.03.14\"]", "[Round \"2\"]\n[Time \"18:30\"]", "[TimeControl \"900+5\"]"],
        ),
        (Format::Sgf, ["DT[2025-03-14]", "RO[2]", "TM[900]OT[900+5]"]),
        (Format::Ggf, ["DT[2025.03.14_18:30]", "CO[round=2]", "TI[15:00/00:05]"]),
    ] {
        let text = written(format, &records);
        assert!(parts.iter().all(|part| text.contains(part)), "{text}");
    }
    assert_eq!(one("(;GM[2]TM[300]OT[5 fischer];B[f5])").time_control, "300+5");
}
