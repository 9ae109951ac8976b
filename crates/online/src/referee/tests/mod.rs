use gusheh_rules::{Color::*, IllegalMove};

use super::{
    Action::{Accept, Cancel, Claim, Decline, Offer, Resign},
    OfferKind::*,
    *,
};
use crate::{Terms, Token};

mod fairness;

/// After these moves Black must pass.
const TO_A_PASS: &str = "e6f6c4c5c6d6g7f4g4g6e7h8h6g5g8f8";

const CLOCK: TimeControl = TimeControl { seconds: 60, increment: 2 };

/// Nobody is connected.
fn at(ms: u64) -> Moment {
    Moment {
        now: Now { wall_ms: ms, uptime_ms: ms, held_ms: 0 },
        lag_ms: 500,
        first_move_ms: 30_000,
        connected: ByColor::default(),
        abandoned: false,
        random: || fastrand::u128(..),
    }
}

fn seat(token: &str) -> Seat {
    Seat::anonymous(&token.into(), token).unwrap()
}

fn waiting(setup: Setup) -> Record {
    Record::new(&Setup { color: setup.color.or(Some(Black)), ..setup }, seat("host"), 1000, at(0)).unwrap()
}

fn after(setup: Setup, moves: &str) -> Record {
    let mut record = waiting(setup);
    record.join(seat("guest"), at(0)).unwrap();
    for square in moves.as_bytes().chunks(2) {
        play(&mut record, str::from_utf8(square).unwrap(), 0);
    }
    record
}

fn timed(moves: &str) -> Record {
    after(Setup { clock: Some(CLOCK), ..Setup::default() }, moves)
}

fn matched() -> Record {
    let seats = ["a", "b"].map(|id| Seat::of_player(id.into(), String::new()));
    Record::of_match(Terms { size: Size::Eight, clock: CLOCK, rated: true }, seats, at(0)).unwrap()
}

fn numbered(number: usize, square: &str) -> Move {
    Move { number, square: square.parse().unwrap(), takebacks: None }
}

fn play(record: &mut Record, square: &str, ms: u64) {
    let turn = record.game().position().turn();
    record.play(turn, numbered(record.moves.len() / 2 + 1, square), at(ms)).unwrap();
}

fn act(record: &mut Record, color: Color, action: Action) -> Result<(), Refusal> {
    record.act(color, action, None, at(0))
}

fn face(record: &Record, ms: u64) -> (u64, u64, Option<Color>) {
    let face = record.clock.unwrap().face(ms);
    (face.black, face.white, record.running())
}

fn result(record: &Record) -> Option<(Option<Color>, Ending)> {
    record.result.map(|result| (result.winner, result.reason))
}

#[test]
fn a_repeated_late_or_out_of_turn_move_changes_nothing() {
    let mut record = timed("f5d6");
    let before = record.clone();
    for (color, number, square, outcome) in [
        (Black, 1, "f5", Ok(())),
        (White, 2, "d6", Ok(())),
        (White, 1, "f5", Err(Refusal::WrongNumber { expected: 3 })),
        (Black, 1, "d3", Err(Refusal::WrongNumber { expected: 3 })),
        (Black, 0, "c3", Err(Refusal::WrongNumber { expected: 3 })),
        (Black, 4, "c3", Err(Refusal::WrongNumber { expected: 3 })),
        (White, 3, "c3", Err(Refusal::NotYourTurn)),
        (Black, 3, "a1", Err(IllegalMove::NoNeighbor.into())),
    ] {
        assert_eq!(record.play(color, numbered(number, square), at(9000)), outcome);
        assert_eq!(record, before);
    }
}

#[test]
fn clocks_start_once_both_have_moved_and_forgive_bounded_lag() {
    let mut record = timed("");
    play(&mut record, "f5", 100_000);
    assert_eq!(face(&record, 200_000), (60_000, 60_000, None));
    play(&mut record, "d6", 200_000);
    assert_eq!(face(&record, 210_000), (50_000, 60_000, Some(Black)));
    play(&mut record, "c3", 210_000);
    play(&mut record, "d3", 210_100);
    assert_eq!(face(&record, 210_100), (52_500, 62_000, Some(Black)));
}

#[test]
fn a_flag_falls_after_the_allowance_whatever_the_count() {
    let mut record = timed(TO_A_PASS);
    let left = face(&record, 0).1;
    assert_eq!(record.running(), Some(White), "the pass leaves White on the clock");
    record.lapse(at(left + 499));
    assert_eq!(result(&record), None);
    record.lapse(at(left + 500));
    assert_eq!(result(&record), Some((Some(Black), Ending::Time)));
    assert_eq!(face(&record, left + 9000).1, 0);
    assert_eq!(record.play(White, numbered(17, "c3"), at(left + 500)), Err(Refusal::Over));
}

#[test]
fn an_early_end_stops_the_clocks_and_its_last_move_can_be_repeated() {
    let mut record = timed("e6f4e3f6g5d6e7f5c5");
    assert_eq!((result(&record), record.running()), (Some((Some(Black), Ending::Board)), None));
    assert_eq!(record.play(Black, numbered(9, "c5"), at(0)), Ok(()));
}

#[test]
fn a_take_back_returns_to_the_askers_last_move_across_passes() {
    for (asker, kept) in [(Black, 14), (White, 16)] {
        let mut record = timed(&format!("{TO_A_PASS}c3"));
        act(&mut record, asker, Offer { kind: Takeback }).unwrap();
        assert_eq!(act(&mut record, asker, Accept { kind: Takeback }), Err(Refusal::NoOffer));
        act(&mut record, !asker, Accept { kind: Takeback }).unwrap();
        assert_eq!((record.moves.as_str(), record.running()), (&TO_A_PASS[..2 * kept], Some(asker)));
        assert_eq!(act(&mut record, !asker, Accept { kind: Takeback }), Err(Refusal::NoOffer));
    }
}

#[test]
fn a_late_copy_cannot_undo_a_take_back() {
    let mut record = timed("f5");
    assert_eq!(act(&mut record, White, Offer { kind: Takeback }), Err(Refusal::NothingToTakeBack));
    act(&mut record, Black, Offer { kind: Takeback }).unwrap();
    act(&mut record, White, Accept { kind: Takeback }).unwrap();
    let late = Move { takebacks: Some(0), ..numbered(1, "f5") };
    assert_eq!(record.play(Black, late, at(0)), Err(Refusal::TakenBack));
    assert_eq!(record.act(Black, Offer { kind: Draw }, Some(0), at(0)), Err(Refusal::TakenBack));
    assert_eq!(record.play(Black, Move { takebacks: Some(1), ..late }, at(0)), Ok(()));
}

#[test]
fn crossed_take_backs_are_not_an_agreement_and_a_move_ends_the_offer() {
    let mut record = timed("f5d6");
    act(&mut record, Black, Offer { kind: Takeback }).unwrap();
    assert_eq!(act(&mut record, White, Offer { kind: Takeback }), Err(Refusal::OfferStands));
    play(&mut record, "c3", 0);
    assert_eq!(act(&mut record, White, Accept { kind: Takeback }), Err(Refusal::NoOffer));
}

#[test]
fn a_draw_offer_stands_until_it_is_answered_and_cannot_be_used_to_pester() {
    let mut record = timed("f5d6");
    act(&mut record, Black, Offer { kind: Draw }).unwrap();
    act(&mut record, White, Decline { kind: Draw }).unwrap();
    assert_eq!(act(&mut record, Black, Offer { kind: Draw }), Err(Refusal::Declined));
    play(&mut record, "c3", 0);
    act(&mut record, Black, Offer { kind: Draw }).unwrap();
    play(&mut record, "d3", 0);
    assert_eq!(record.offer, None);
    act(&mut record, Black, Offer { kind: Draw }).unwrap();
    play(&mut record, "c4", 0);
    act(&mut record, White, Accept { kind: Draw }).unwrap();
    assert_eq!(result(&record), Some((None, Ending::Agreement)));
}

#[test]
fn only_the_waiting_side_can_claim_and_only_an_abandoned_game() {
    let (mut record, abandoned) = (timed("f5"), Moment { abandoned: true, ..at(0) });
    assert_eq!(act(&mut record, Black, Claim), Err(Refusal::NotAbandoned));
    assert_eq!(record.act(White, Claim, None, abandoned), Err(Refusal::NotAbandoned));
    record.act(Black, Claim, None, abandoned).unwrap();
    assert_eq!(result(&record), Some((Some(Black), Ending::Abandonment)));
}

#[test]
fn a_rematch_swaps_the_seats_and_resets_the_clocks() {
    let mut record = timed("f5d6c3");
    assert_eq!(act(&mut record, Black, Offer { kind: Rematch }), Err(Refusal::NotOver));
    act(&mut record, Black, Resign).unwrap();
    assert_eq!(act(&mut record, Black, Resign), Ok(()));
    assert_eq!(act(&mut record, White, Resign), Err(Refusal::Over));
    act(&mut record, Black, Offer { kind: Rematch }).unwrap();
    act(&mut record, White, Offer { kind: Rematch }).unwrap();
    let next = record.next_game(at(0)).unwrap();
    assert_eq!((next.seat_of(&Token::from("host").key()), next.status()), (Some(White), Status::Playing));
    assert_eq!((next.moves.as_str(), face(&next, 0)), ("", (60_000, 60_000, None)));
    act(&mut record, White, Accept { kind: Rematch }).unwrap();
    assert_eq!(record.rematch, Some(next.id));
}

#[test]
fn an_invitation_expires_only_while_nobody_has_joined() {
    let (mut ignored, mut taken) = (waiting(Setup::default()), after(Setup::default(), ""));
    assert_eq!(ignored.play(Black, numbered(1, "f5"), at(0)), Err(Refusal::NotStarted));
    ignored.lapse(at(1000));
    taken.lapse(at(1000));
    assert_eq!(ignored.join(seat("late"), at(1000)), Err(Refusal::NoGame));
    assert_eq!(taken.join(seat("late"), at(1000)), Err(Refusal::SeatsTaken));
    assert_eq!(act(&mut taken, Black, Cancel), Err(Refusal::SeatsTaken));
}

#[test]
fn dealt_moves_come_with_the_guest_and_are_nobodys() {
    let mut record =
        waiting(Setup { dealt: true, start: Start::Mirrored, clock: Some(CLOCK), ..Setup::default() });
    assert_eq!((record.dealt, record.moves.as_str()), (8, ""));
    record.join(seat("guest"), at(0)).unwrap();
    let dealt = record.moves.clone();
    record.join(seat("guest"), at(0)).unwrap();
    assert_eq!((record.game().plies().len(), &record.moves), (8, &dealt));
    let play_any = |record: &mut Record| {
        let square = record.game().position().legal_moves().first().unwrap();
        play(record, &square.to_string(), 0);
    };

    play_any(&mut record);
    assert_eq!(record.running(), None);
    assert_eq!(act(&mut record, White, Offer { kind: Takeback }), Err(Refusal::NothingToTakeBack));
    play_any(&mut record);
    assert!(record.running().is_some());
    act(&mut record, Black, Offer { kind: Takeback }).unwrap();
    act(&mut record, White, Accept { kind: Takeback }).unwrap();
    assert_eq!(record.moves, dealt);
    assert_eq!(act(&mut record, Black, Offer { kind: Takeback }), Err(Refusal::NothingToTakeBack));

    play_any(&mut record);
    act(&mut record, White, Resign).unwrap();
    for color in [Black, White] {
        act(&mut record, color, Offer { kind: Rematch }).unwrap();
    }
    let rematch = record.next_game(at(0)).unwrap();
    assert_eq!((rematch.dealt, rematch.moves), (8, dealt));
}
