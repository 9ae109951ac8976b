use gusheh_rules::Size;
use gusheh_tournament::{Change, Event, read_entrants};

use crate::{from_results, rows, table};

const CLEAN: &str =
    "round,black,white,black_discs,white_discs\n1,علی,Bo,33,31\n1,Cy,,,\n2,Bo,Cy,0,64\n2,علی,,,";

#[test]
fn results_as_people_keep_them_read_as_the_clean_file() {
    let variants = [
        "1,علی,Bo,33,31\n1,Cy\n2,Bo,Cy,0,64\n2,علی",
        "Spring Cup\n\nدور,بازیکن سیاه,سفید,مهره‌های سیاه,مهره های سفید\n۱,علی,Bo,۳۳,۳۱\n۱,Cy,استراحت,,\n۲,bo ,CY,۰,۶۴\n۲,علي,,,",
        "Board,Round,Black,White,Score\n1,Round 1,علی,Bo,33 – 31\n2,,Cy,BYE,\nBoard,Round,Black,White,Score\n1,Round 2,Bo,Cy,0:64\n2,,,علی,",
        "Round,Black,Black discs,White\n1.0,علی,33.0,Bo\n2,Bo,0,Cy\n1,Cy,40,\n2,علی,,\n,,,",
        "Round,Black,Score,White,Score\n1,علی,33,Bo,31\n1,Cy\n2,Bo,0,Cy,64\n2,علی",
    ];
    let clean = table(&from_results(CLEAN).unwrap());
    assert_eq!(clean, ["Cy 2 108 104", "علی 2 77 73", "Bo 0 55 31"]);
    for variant in variants {
        assert_eq!(from_results(variant).map(|event| table(&event)), Ok(clean.clone()), "{variant}");
    }
    let six = from_results("1,A,B,20,16\n1,C").unwrap();
    assert_eq!((six.settings().size, table(&six)[0].as_str()), (Size::Six, "C 1 24 23"));
}

#[test]
fn a_bad_table_is_refused_with_its_line() {
    let cases = [
        ("1,A,B,33,31\n1,C,D,33,30", "line 2: in round 1 the score of C – D does not add up to 64"),
        ("1,A,B,33,31\n1,C,a,40,24", "line 2: A plays twice in round 1"),
        ("1,A,B,won,lost", "line 1: won is not a round's number or a disc count"),
        ("1,A,B,70,", "line 1: in round 1 the score of A – B does not add up to 64"),
        ("-1,A,B,33,31", "line 1: -1 is not a round's number or a disc count"),
        ("1,A,B,33,31\n3,B,A,33,31", "round 2 has no games"),
        ("black,white,score\nA,B,33-31", "there is no column for round"),
        ("round,black,white,black_discs,white_discs", "there are no rows"),
    ];
    for (text, message) in cases {
        assert_eq!(from_results(text).unwrap_err(), message);
    }
}

#[test]
fn a_csv_keeps_formulas_as_text_and_reads_back() {
    let event = from_results("1,=SUM(A1),@Bo,33,31\n1,-Cy,,,").unwrap();
    let csv = event.results_csv();
    assert_eq!(
        csv,
        "\u{feff}round,black,white,black_discs,white_discs\r\n1,'=SUM(A1),'@Bo,33,31\r\n1,'-Cy,,,\r\n"
    );
    assert_eq!(from_results(&csv), Ok(event.clone()));
    assert!(event.standings_csv(["a", "b", "c", "d", "e"]).contains("\r\n2,'=SUM(A1),1,33,33\r\n"));
}

#[test]
fn players_are_read_from_lists_and_tables() {
    let read = |text| {
        let players = read_entrants(&rows(text)).unwrap();
        Vec::from_iter(players.iter().map(|one| format!("{}|{}|{}", one.name, one.latin, one.listed_as)))
            .join(" ")
    };
    assert_eq!(read("1. Mina Tavel\n\n۲- اورن\n• Lale\n-Cy"), "Mina Tavel|| اورن|| Lale|| -Cy||");
    assert_eq!(read("Mina, Oren, Lale"), "Mina|| Oren|| Lale||");
    assert_eq!(read("1,مینا,Mina Tavel,+۳۹۰۱۰۴\n2,Oren,Brisk"), "مینا|Mina Tavel|+390104 Oren Brisk||");
    assert_eq!(read("ردیف,نام,نام خانوادگی,شناسه\n1,مینا,تاول,390104"), "مینا تاول||390104");
    assert_eq!(
        read_entrants(&rows("Name,ID\nMina,abc")).unwrap_err().to_string(),
        "line 2: abc is no federation id"
    );
}

#[test]
fn the_rating_file_has_the_federations_form() {
    let mut event: Event = serde_json::from_str(include_str!("event-1.json")).unwrap();
    let text = "%%Tournament: Harbour Open\n%%Country: IRN\n%%Date: 14/03/2025\n%%Sender: Lale Korin\n\n\
        %        ID, NAME, Firstname, COUNTRY, score, disc-count, rating\n\
        %_%  390104, TAVEL, Mina, IRN,  2, 104, 0\n\
        %_% +390105, BRISK, Oren, IRN,  2, 73, 0\n\
        %_%     150, KORIN, Lale, FRA,  0, 31, 0\n\n\
        %Round: 1\n\n390104 (64)>(00)    150 B\n\n%Round: 2\n\n   150 (31)<(33) 390105 B\n";
    assert_eq!(event.rating_file(), Ok(("20250314_Harbour_Open.ELO".into(), text.into())));

    let mut player = event.entrants()[0].clone();
    for latin in ["TAVEL Mina", "Tavel, Mina"] {
        player.latin = latin.into();
        event.apply(Change::Edit { player: player.clone() }).unwrap();
        assert_eq!(event.rating_file().unwrap().1, text);
    }
    player.latin.clear();
    event.apply(Change::Edit { player }).unwrap();
    assert_eq!(
        event.rating_file().unwrap_err().to_string(),
        "the rating file needs a Latin name and an id for مینا"
    );
}
