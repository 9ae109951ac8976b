use std::collections::{BTreeSet, HashMap};

use gusheh_openings::{Book, BookError, Opening, workbench};

use crate::*;

const FILE: &[u8] = include_bytes!("../../data/8x8-book.bin");

#[test]
fn it_is_large_and_its_file_small() {
    assert!(Book::embedded().positions().len() >= 30_000);
    assert!(FILE.len() <= 1_000_000);
}

#[test]
fn every_move_has_a_score_and_a_move_into_the_book_has_the_best_replys() {
    let book = Book::embedded();
    for position in book.positions() {
        let moves = book.moves(&position);
        assert_eq!(moves.len() as u32, position.legal_moves().count());
        for known in moves {
            let next = position.play(known.square).unwrap().settled();
            let Some(reply) = book.moves(&next).first().copied() else { continue };
            assert_eq!(known.score, if next.turn() == position.turn() { reply.score } else { -reply.score });
        }
    }
}

#[test]
fn it_covers_every_named_opening_in_every_image_and_goes_on_from_there() {
    let book = Book::embedded();
    for opening in Opening::all() {
        let position = opening.game().position();
        for symmetry in Symmetry::ALL {
            let game = image(opening.game(), symmetry);
            assert_eq!(book.moves_followed(&game), game.plies().len());
            let turned = book.moves(&game.position());
            for known in book.moves(&position) {
                let square = symmetry.square(known.square, position.size());
                assert!(turned.iter().any(|other| (other.square, other.score) == (square, known.score)));
            }
        }
        for good in book.moves(&position).into_iter().filter(|known| known.is_good()) {
            assert!(book.contains(&position.play(good.square).unwrap().settled()), "{}", opening.english());
        }
    }
}

#[test]
fn a_wipe_out_counts_in_full_for_both_sides() {
    let start = workbench::key(&after(""));
    for score in [64.0, -64.0] {
        let book = Book::from_bytes(&workbench::write(&HashMap::from([(start, vec![score; 4])]))).unwrap();
        assert_eq!(book.moves(&after(""))[0].score, score);
    }
}

#[test]
fn a_file_comes_back_as_written_and_a_spoilt_one_is_refused() {
    let (start, next) = (workbench::key(&after("")), workbench::key(&after("f5")));
    let file = workbench::write(&HashMap::from([(start, vec![-0.2; 4]), (next, vec![-64.0, 1.3, 1.3])]));
    let book = Book::from_bytes(&file).unwrap();
    let scores = |moves| book.moves(&after(moves)).iter().map(|known| known.score).collect::<Vec<_>>();
    assert_eq!((scores(""), scores("d3"), scores("f5d6")), (vec![0.0; 4], vec![1.5, 1.5, -64.0], vec![]));

    let refusal = |bytes: &[u8]| Book::from_bytes(bytes).err();
    for index in 5..file.len() {
        assert_eq!(refusal(&file[..index]), Some(BookError::Damaged), "{index}");
    }
    let mut changed = FILE.to_vec();
    changed[FILE.len() / 2] ^= 1;
    assert_eq!(refusal(&changed), Some(BookError::Damaged));
    assert_eq!(refusal(b"GSHB\x02"), Some(BookError::Version(2)));
    assert_eq!(refusal(b"<!doctype html>"), Some(BookError::NotABook));
}

#[test]
fn the_strongest_choice_varies_among_the_best_moves_only() {
    let (book, mut lines) = (Book::embedded(), BTreeSet::new());
    for seed in 0..50 {
        let mut game = game("f5");
        while let Some(chosen) = book.choose(&game.position(), seed) {
            assert!(chosen.loss <= 0.5);
            game.play(chosen.square).unwrap();
        }
        assert!(game.plies().len() >= 10);
        lines.insert(game.transcript());
    }
    assert!(lines.len() >= 20, "{lines:?}");
}

#[test]
fn a_side_leaves_the_book_with_its_first_fault_unless_that_was_dealt() {
    let book = Book::embedded();
    let left = |moves, dealt| book.departures(&game(moves), dealt).map(|left| left.map(|left| left.index));
    let parallel = book.departures(&game("f5f4"), 0).white.unwrap();
    assert_eq!((parallel.index, parallel.played.square), (1, square("f4")));
    assert!(parallel.played.loss >= 3.0 && parallel.best.loss == 0.0);
    assert_eq!((left("f5f4e3f6", 0).black, left("f5f4e3f6", 2).white), (None, None));
    assert_eq!(left("f5d6c3d3c4", 0), Default::default());
}
