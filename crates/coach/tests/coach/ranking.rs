use gusheh_coach::{Comparison, Judgement, Kind, Theme, explain};
use gusheh_rules::Position;

use crate::candidate;

/// Each row's board, the lines of the played move and of the best other one, and its first reason.
fn rows() -> impl Iterator<Item = (Position, Comparison, &'static str)> {
    include_str!("first-reasons.txt").lines().filter(|row| !row.starts_with('#')).map(|row| {
        let [kind, board, played, other] = row.split(" | ").collect::<Vec<_>>()[..] else { panic!("{row}") };
        (
            board.parse().unwrap(),
            Comparison { played: candidate(played), other: Some(candidate(other)) },
            kind,
        )
    })
}

#[test]
fn the_first_reason_is_what_a_teacher_would_name_first() {
    assert!(rows().count() >= 90);
    let differs = |(position, comparison, wanted)| {
        let first =
            Judgement::of(&position, &comparison).unwrap().reasons.first().map(|reason| reason.kind.name());
        (first != Some(wanted)).then(|| format!("{position}: {first:?}, not {wanted}"))
    };
    assert_eq!(
        rows().filter(|row| row.2 != "?").filter_map(differs).collect::<Vec<_>>(),
        Vec::<String>::new()
    );
}

#[test]
fn a_move_that_loses_nothing_is_never_scolded() {
    for (position, Comparison { mut played, other }, _) in rows() {
        let other = other.unwrap();
        played.score = other.score;
        let reasons = explain(&position, &played, &other);
        assert!(reasons.iter().all(|reason| !reason.kind.is_fault()), "{position}: {reasons:?}");
    }
}

#[test]
fn an_x_square_is_blamed_only_beside_an_empty_corner() {
    let is_blamed = |a1: char| {
        let position = format!("{a1}----- ------ --OO-- --XX-- ------ ------ X").parse().unwrap();
        let reasons = explain(&position, &candidate("~-20 b2"), &candidate("~0 d2"));
        reasons.iter().any(|reason| reason.kind == Kind::XSquare)
    };
    assert_eq!(['-', 'X', 'O'].map(is_blamed), [true, false, false]);
}

#[test]
fn an_estimate_never_tells_the_result() {
    for (position, Comparison { mut played, other }, _) in rows() {
        played.exact = false;
        for reason in explain(&position, &played, &other.unwrap()) {
            let needs_proof = reason.kind.is_result() || reason.theme == Theme::Parity;
            assert!(!reason.exact && !needs_proof, "{position}: {reason:?}");
        }
    }
}

#[test]
fn every_kind_is_worded_in_both_languages_and_every_merit_has_a_hint() {
    for source in [
        include_str!("../../../../locales/en/reasons.ftl"),
        include_str!("../../../../locales/fa/reasons.ftl"),
    ] {
        for kind in Kind::ALL {
            let (_, rest) =
                source.split_once(&format!("\nreason-{kind} = ")).unwrap_or_else(|| panic!("{kind}"));
            let message = rest.split("\nreason-").next().unwrap();
            assert_eq!(message.contains(".idea = "), !kind.is_fault(), "{kind}");
        }
        assert!(Theme::ALL.iter().all(|theme| source.contains(&format!("\ncoach-theme-{theme} = "))));
    }
}

#[test]
fn a_beginner_is_told_every_kind_without_a_coordinate_or_a_count_and_every_theme_has_a_habit() {
    for (plain, reasons) in [
        (
            include_str!("../../../../locales/en/plain.ftl"),
            include_str!("../../../../locales/en/reasons.ftl"),
        ),
        (
            include_str!("../../../../locales/fa/plain.ftl"),
            include_str!("../../../../locales/fa/reasons.ftl"),
        ),
    ] {
        for kind in Kind::ALL {
            let line = plain.lines().find(|line| line.starts_with(&format!("plain-{kind} = ")));
            assert!(line.is_some_and(|line| !line.contains(|c: char| c == '{' || c.is_numeric())), "{kind}");
        }
        let has_habit = |theme: &&Theme| reasons.contains(&format!("\nhabit-{theme} = "));
        assert_eq!(
            Theme::ALL.iter().filter(|theme| !has_habit(theme)).collect::<Vec<_>>(),
            [&Theme::General]
        );
    }
}

#[test]
fn a_card_counts_one_thing_at_most_beside_the_result() {
    for (position, comparison, _) in rows() {
        let reasons = Judgement::of(&position, &comparison).unwrap().reasons;
        let counted = reasons.iter().filter(|reason| reason.count.is_some() && !reason.kind.is_result());
        assert!(counted.count() <= 1, "{position}: {reasons:?}");
    }
}
