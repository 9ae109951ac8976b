//! Nobody gains time that they did not earn, waits for ever, or loses a game that they never saw.

use super::*;

fn take_back(record: &mut Record, asker: Color) {
    act(record, asker, Offer { kind: Takeback }).unwrap();
    act(record, !asker, Accept { kind: Takeback }).unwrap();
}

fn both_connected(ms: u64) -> Moment {
    Moment { connected: ByColor::from_fn(|_| true), ..at(ms) }
}

#[test]
fn a_take_back_returns_the_increments_of_the_moves_that_it_undoes() {
    let mut record = timed("f5d6");
    for moves in [&["c3"][..], &["c3", "d3"], &["c3"]] {
        moves.iter().for_each(|square| play(&mut record, square, 0));
        take_back(&mut record, Black);
        assert_eq!(face(&record, 0), (60_000, 60_000, Some(Black)));
    }
    take_back(&mut record, Black);
    assert_eq!(face(&record, 0), (60_000, 60_000, None), "first moves earn nothing");
}

#[test]
fn a_take_back_does_not_make_a_flag_fall() {
    let mut record = timed("f5d6");
    play(&mut record, "c3", 60_400);
    take_back(&mut record, Black);
    assert_eq!(face(&record, 0).0, 1000);
}

#[test]
fn a_rated_game_has_no_take_backs() {
    let mut record = matched();
    play(&mut record, "f5", 0);
    assert_eq!(act(&mut record, Black, Offer { kind: Takeback }), Err(Refusal::RatedGame));
}

#[test]
fn each_first_move_of_a_matched_game_has_a_deadline() {
    let mut record = matched();
    play(&mut record, "f5", 29_999);
    assert_eq!(act(&mut record, Black, Cancel), Err(Refusal::SeatsTaken));
    let (mut late, mut cancelled) = (record.clone(), record.clone());
    late.lapse(at(59_998));
    assert_eq!(late, record);
    late.lapse(at(59_999));
    assert_eq!((late.status(), late.called_off, late.result), (Status::Withdrawn, Some(White), None));
    assert_eq!(late.play(White, numbered(2, "d6"), at(60_000)), Err(Refusal::Over));
    act(&mut cancelled, White, Cancel).unwrap();
    assert_eq!(cancelled, late);
    play(&mut record, "d6", 59_998);
    assert_eq!((record.first_move_by_ms, record.running()), (None, Some(Black)));
}

#[test]
fn in_a_game_by_link_the_deadline_runs_from_when_its_player_is_there() {
    for (mut record, allowed) in [(timed(""), 30_000), (after(Setup::default(), ""), 300_000)] {
        assert_eq!(record.due_in_ms(at(900_000)), None);
        record.lapse(both_connected(900_000));
        assert_eq!(record.due_in_ms(at(900_000)), Some(allowed));
        record.lapse(both_connected(900_000 + allowed));
        assert_eq!(record.called_off, Some(Black));
    }
}

#[test]
fn an_old_listing_or_rematch_offer_forfeits_nothing() {
    let mut finished = timed("f5");
    act(&mut finished, Black, Resign).unwrap();
    act(&mut finished, White, Offer { kind: Rematch }).unwrap();
    let mut forgotten = finished.clone();
    forgotten.lapse(at(600_000));
    assert_eq!(act(&mut forgotten, Black, Accept { kind: Rematch }), Err(Refusal::NoOffer));
    act(&mut finished, Black, Accept { kind: Rematch }).unwrap();

    let host_to_reply = after(Setup { color: Some(White), ..Setup::default() }, "f5");
    for (mut record, absent) in
        [(timed(""), Black), (host_to_reply, White), (finished.next_game(at(0)).unwrap(), Black)]
    {
        for _ in 0..2 {
            record.act(!absent, Claim, None, Moment { abandoned: true, ..at(0) }).unwrap();
            assert_eq!((record.called_off, record.result), (Some(absent), None));
        }
    }
}
