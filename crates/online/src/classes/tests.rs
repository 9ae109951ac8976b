use std::collections::BTreeSet;

use gusheh_coach::Theme;
use gusheh_rules::{ByColor, Color, Size};

use super::{
    Verdict::{Right, Shown, Wrong},
    *,
};
use crate::{Now, Token};

fn at() -> Moment {
    Moment {
        now: Now { wall_ms: 0, uptime_ms: 0, held_ms: 0 },
        lag_ms: 0,
        first_move_ms: 0,
        connected: ByColor::default(),
        abandoned: false,
        random: || fastrand::u128(..),
    }
}

/// Its pupils have all joined, and have the ids from 1.
fn class_of(pupils: usize) -> Class {
    let names: Vec<_> = (1..=pupils).map(|number| format!("p{number}")).collect();
    let mut class = Class::new("class".into(), "teacher".into(), "3B", &names, at()).unwrap();
    names.iter().for_each(|name| class.admit(name, &Token::from(name.as_str()).hash(), 0).unwrap());
    class
}

fn attempt(at_ms: u64, verdict: Verdict) -> Try {
    Try { id: at_ms.to_string(), at_ms, verdict, position: None, answer: None }
}

/// A pupil's cells, with the tasks done one after another.
fn row(pupil: PupilId, assignment: u32, tasks: &[&[Verdict]]) -> Vec<Cell> {
    let cell = |(task, verdicts): (u64, &&[Verdict])| {
        let mut tries = Tries::default();
        (100 * task..).zip(*verdicts).for_each(|(at_ms, &verdict)| tries.add(1, attempt(at_ms, verdict)));
        Cell { pupil, assignment, task: task.to_string(), tries }
    };
    (0..).zip(tasks).map(cell).collect()
}

/// Pairs a round, in which the lower id wins every game.
fn play(class: &mut Class, by: Method, cells: &[Cell]) -> Vec<BTreeSet<PupilId>> {
    let opening = Opening::Standard(Size::Six);
    let asked = Pairing { by, opening, clock: None, absent: Vec::new(), level: 1, is_fresh: false };
    class.pair(&asked, &Grid::new(cells), at()).unwrap();
    let finish = |Board { seats, end, .. }: &mut Board| {
        *end = Some(End::Won(if seats.black < seats.white { Color::Black } else { Color::White }));
        seats.black.into_iter().chain(seats.white).collect()
    };
    class.rounds.last_mut().unwrap().boards.iter_mut().map(finish).collect()
}

#[test]
fn tries_give_the_same_mark_in_any_order_and_however_often_they_come() {
    let long = [vec![Wrong; 40], vec![Right]].concat();
    for (verdicts, mark, misses) in [
        (&[Right, Wrong, Shown][..], Mark::First, 0),
        (&[Wrong, Wrong, Right, Wrong], Mark::Later, 2),
        (&[Wrong, Shown, Right], Mark::Failed, 1),
        (&[Wrong, Wrong], Mark::Failed, 2),
        (&long, Mark::Later, 30),
    ] {
        let made: Vec<_> = (0..).zip(verdicts).map(|(at_ms, &verdict)| attempt(at_ms, verdict)).collect();
        for _ in 0..50 {
            let mut tries = Tries::default();
            at().shuffled([&made[..], &made].concat()).into_iter().for_each(|attempt| tries.add(1, attempt));
            assert_eq!((tries.mark(), tries.misses().count()), (mark, misses), "{verdicts:?}");
        }
    }
}

#[test]
fn a_new_phone_with_a_slow_clock_makes_no_first_try() {
    let mut tries = Tries::default();
    tries.add(2, attempt(5, Right));
    tries.add(1, attempt(900, Wrong));
    assert_eq!(tries.mark(), Mark::Later);
}

#[test]
fn help_is_for_whoever_is_stuck_or_has_struggled_lately() {
    let needs_help = |tasks: &[&[Verdict]]| Grid::new(&row(1, 1, tasks)).needs_help(1);
    let (easy, slip, hard): (&[_], &[_], &[_]) = (&[Right], &[Wrong, Right], &[Wrong, Wrong, Right]);
    assert!(!needs_help(&[]) && !needs_help(&[&[Shown]]) && !needs_help(&[slip; 4]));
    assert!(needs_help(&[easy, hard, &[Shown]]));
    assert!(needs_help(&[easy, easy, easy, &[Wrong; 3]]));
    assert!(!needs_help(&[hard, hard, hard, hard, easy, easy, easy, easy]));
}

#[test]
fn the_most_missed_idea_is_neither_the_most_set_nor_one_slip() {
    let (mut class, mut cells) = (class_of(1), Vec::new());
    for (theme, tried, missed) in [(Theme::Corner, 30, 8), (Theme::Parity, 8, 6), (Theme::XSquare, 1, 1)] {
        let outline = Outline { title: String::new(), steps: (0..tried).collect(), themes: [theme].into() };
        class.assign(NewWork::Lesson(String::new(), outline), None, at()).unwrap();
        let tasks = [vec![&[Shown][..]; missed], vec![&[Right]; tried - missed]].concat();
        cells.extend(row(1, class.last_id, &tasks));
    }
    assert_eq!(
        Grid::new(&cells).most_missed(&class),
        Some(Missed { theme: Theme::Parity, missed: 6, tried: 8 })
    );
}

#[test]
fn strength_comes_from_tasks_and_then_from_games() {
    let solved = [row(2, 1, &[&[Right][..]; 3]), row(4, 1, &[&[Right][..]; 3])].concat();
    assert_eq!(play(&mut class_of(4), Method::Strength, &solved), [[2, 4].into(), [1, 3].into()]);
    let mut class = class_of(8);
    let winners: BTreeSet<_> =
        play(&mut class, Method::Random, &[]).iter().flat_map(BTreeSet::first).copied().collect();
    assert!(play(&mut class, Method::Strength, &[])[..2].iter().all(|board| board.is_subset(&winners)));
}

#[test]
fn everyone_plays_nobody_meets_twice_running_and_the_computer_goes_round() {
    for by in [Method::Strength, Method::Random].repeat(50) {
        let (mut class, mut last, mut alone) = (class_of(7), Vec::new(), BTreeSet::<PupilId>::new());
        for _ in 0..7 {
            let boards = play(&mut class, by, &[]);
            assert_eq!(boards.iter().flatten().collect::<BTreeSet<_>>().len(), 7);
            assert!(boards.iter().all(|board| !last.contains(board)), "{boards:?} after {last:?}");
            alone.extend(&boards[3]);
            last = boards;
        }
        assert_eq!(alone.len(), 7);
    }
}
