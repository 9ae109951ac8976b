use gusheh_archive::Filter;
use gusheh_rules::Color;

use crate::*;

fn game(black: &str, white: &str, date: &str, result: &str, moves: &str) -> String {
    format!("[Black \"{black}\"][White \"{white}\"][Date \"{date}\"][Result \"{result}\"]\n{moves}\n")
}

fn club() -> (Archive, TempDir) {
    let (mut archive, folder) = empty();
    let first = game("Noël Sara", "Kian", "2019.03.01", "1-0", "f5d6")
        + &game("Kian", "Noël Sara", "2021", "0-1", "d3c3");
    let second =
        game("Noël Omid", "Kian Rad", "?", "0-1", "f5d6") + &game("علي", "Kian", "2023", "1-0", "f5f4");
    import(&mut archive, &[&first]);
    import(&mut archive, &[&second]);
    (archive, folder)
}

fn among(archive: &mut Archive, listed: std::ops::Range<usize>, set: impl FnOnce(&mut Filter)) -> Explored {
    let mut filter = Filter::default();
    set(&mut filter);
    archive.explore_among(&"f5".parse::<Game>().unwrap().position(), &filter, listed).unwrap()
}

fn ids(archive: &mut Archive, set: impl FnOnce(&mut Filter)) -> Vec<u32> {
    let explored = among(archive, 0..10, set);
    assert_eq!(explored.tally.games() as usize, explored.games.len());
    explored.games.iter().map(|game| game.id).collect()
}

#[test]
fn a_player_is_found_by_any_words_of_the_name() {
    let (mut archive, _folder) = club();
    for (name, games) in [
        ("sara NOEL", &[2, 1][..]),
        ("Noël", &[3, 2, 1]),
        ("kian", &[4, 2, 1]),
        ("rad", &[3]),
        ("علی", &[4]),
        ("Sar", &[]),
        ("%", &[]),
    ] {
        assert_eq!(ids(&mut archive, |filter| filter.player = Some(name.into())), games, "{name}");
    }
    let family = among(&mut archive, 1..2, |filter| filter.player = Some("noel".into()));
    assert_eq!(family.players, ["Noël Omid", "Noël Sara"]);
    assert_eq!(moves(&family), ["d6 1-0-1", "f6 0-0-1"]);
    assert_eq!(family.games.iter().map(|game| game.id).collect::<Vec<_>>(), [2]);
}

#[test]
fn the_side_and_the_years_narrow_it() {
    let (mut archive, _folder) = club();
    let kian = || Some("Kian".to_owned());
    assert_eq!(
        ids(&mut archive, |filter| (filter.player, filter.color) = (kian(), Some(Color::White))),
        [4, 1]
    );
    assert_eq!(ids(&mut archive, |filter| filter.since = Some(2021)), [4, 2]);
    assert_eq!(ids(&mut archive, |filter| (filter.player, filter.until) = (kian(), Some(2021))), [2, 1]);
    assert_eq!(among(&mut archive, 0..10, |_| {}), after(&archive, "f5"));
}

#[test]
fn games_imported_after_a_question_count_in_the_next() {
    let (mut archive, _folder) = club();
    assert_eq!(ids(&mut archive, |filter| filter.since = Some(2023)), [4]);
    import(&mut archive, &[&game("Mina", "Kian", "2024", "1-0", "f5f6")]);
    assert_eq!(ids(&mut archive, |filter| filter.since = Some(2023)), [5, 4]);
}
