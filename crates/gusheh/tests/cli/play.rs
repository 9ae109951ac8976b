use gusheh_rules::Game;

use crate::{BLACK_MUST_PASS, PERFECT_SIX, WIPEOUT, assert_has, complaint, printed};

fn play(options: &str, input: impl Into<Vec<u8>>) -> String {
    printed(&["play"].into_iter().chain(options.split_whitespace()).collect::<Vec<_>>(), input)
}

/// The move list that is printed on leaving.
fn last_game(text: &str) -> Game {
    text.lines().last().unwrap().strip_prefix("Moves: ").unwrap_or_default().parse().unwrap()
}

#[test]
fn two_players_play_to_the_end() {
    assert_has(&play("--two-players --size 6", PERFECT_SIX), &["Game over: White wins 16-20."]);
    assert_has(&play("--two-players", WIPEOUT), &["Black wins 64-0", "Neither side can move."]);
    assert_has(&play("--two-players --scoring discs", WIPEOUT), &["Black wins 13-0"]);
    assert_has(&play("--two-players --start mirrored --lang fa", "F۴\n"), &["نوبت", "d3 f3 f5"]);
}

#[test]
fn a_whole_game_against_the_computer_repeats_with_its_seed() {
    let squares = ('a'..='f').flat_map(|column| (1..=6).map(move |row| format!("{column}{row}\n")));
    let every_square_again_and_again = squares.collect::<String>().repeat(32);
    for color in ["black", "white", "random"] {
        let options = format!("--size 6 --level 1 --seed 7 --color {color}");
        let text = play(&options, every_square_again_and_again.as_str());
        assert!(last_game(&text).position().is_over());
        assert_has(&text, &["Game over"]);
        assert_eq!(play(&options, every_square_again_and_again.as_str()), text);
    }
}

#[test]
fn a_rating_names_the_opponent_and_beyond_the_small_boards_scale_it_is_level_ten() {
    assert_has(&play("--rating 3000", ""), &["against a rating of 3000"]);
    assert_has(&play("--rating 3000 --size 6", ""), &["against level 10"]);
}

#[test]
fn bad_lines_are_explained_and_change_nothing() {
    let text = play("--two-players", b"d4\na1\nc3\npass\nhello\n\xff\x1b[2J\n12\nundo\nredo\nf5\n".to_vec());
    assert_has(
        &text,
        &["is taken", "touches no", "meets an empty", "may not pass", "“hello” is not", "no move to take"],
    );
    assert!(!text.contains('\x1b'));
    assert_eq!(last_game(&text).transcript(), "f5");
}

#[test]
fn a_pass_is_announced_and_the_computer_moves_twice() {
    let before = &BLACK_MUST_PASS[..30];
    let text = play("--two-players", format!("{before}\nf8\npass\nc3\nundo\nundo\n"));
    assert_has(&text, &["White plays f8 and flips 1. Black has no move and passes."]);
    assert_eq!(last_game(&text).transcript(), before);

    let resumed = last_game(&play(&format!("--from {BLACK_MUST_PASS}"), ""));
    assert!(resumed.plies().len() > 16);
    let undone = last_game(&play(&format!("--from {BLACK_MUST_PASS}"), "undo\n"));
    assert_eq!(undone.transcript(), BLACK_MUST_PASS[..28], "back to before Black's last move");
}

#[test]
fn undo_and_redo_take_the_computers_reply_along() {
    let played = last_game(&play("--seed 1", "f5\n"));
    assert_eq!(played.plies().len(), 2);
    assert_eq!(last_game(&play("--seed 1", "f5\nundo\nredo\n")), played);
    assert_eq!(last_game(&play("--seed 1", "f5\nundo\n")).transcript(), "");
    assert_has(&play("--color white", "undo\n"), &["Black plays", "There is no move to take back."]);
}

#[test]
fn hints_resigns_and_refuses_a_bad_start() {
    assert_has(&play(&format!("--two-players --from {}", &PERFECT_SIX[..62]), "hint\n"), &["Hint: f1"]);
    assert_has(&play("", "resign\n"), &["Black resigns, and White wins."]);
    assert_has(&complaint(&["play", "--from", "f5f5"]), &["move 2 (f5): the square is taken"]);
}
