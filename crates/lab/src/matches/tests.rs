//! Programs that misbehave, played by shell scripts.

use clap::Parser;
use gusheh_rules::{Ply, Square, Start};

use super::*;

#[derive(Parser)]
struct Line {
    #[command(flatten)]
    args: Args,
}

/// A GTP program that accepts everything, and runs `on_genmove` when asked for a move.
fn program(on_genmove: &str) -> String {
    format!(
        r#"sh -c 'while read name rest; do case $name in genmove) {on_genmove};; *) printf "=\n\n";; esac; done'"#
    )
}

fn play_pair(first: &str, second: &str, options: &[&str]) -> Result<Standing> {
    let args = Line::parse_from([&["match", first, second], options].concat()).args;
    let mut standing = Standing::default();
    play_all(&args, &["f5d6".parse().unwrap()], |pair| {
        standing.add(&pair);
        Ok(ControlFlow::Continue(()))
    })?;
    Ok(standing)
}

#[test]
fn a_resignation_loses_the_whole_board() {
    // Black is to move, so each program resigns its Black game.
    let quitter = program(r#"printf "= resign\n\n""#);
    let standing = play_pair(&quitter, &quitter, &["--parallel", "2"]).unwrap();
    assert_eq!((standing.wins_draws_losses(), standing.mean_margin()), ([1, 0, 1], 0.0));
    assert_eq!(standing.times.map(|times| times.len()), [1, 1]);
}

#[test]
fn a_program_that_hangs_loses_on_time_and_starts_afresh() {
    // The first program hangs as Black, and the second gives up as Black.
    let (stuck, quitter) = (program("exec sleep 600"), program(r#"printf "= resign\n\n""#));
    let standing = play_pair(&stuck, &quitter, &["--clock", "2", "--timeout", "30"]).unwrap();
    assert_eq!((standing.wins_draws_losses(), standing.lost_on_time[0]), ([1, 0, 1], 1));
    assert!(report::text(&standing, ["stuck", "quitter"], None).contains("the first lost 1 on time"));
}

/// Takes 10 ms for each move.
struct Plodder(Game);

impl Player for Plodder {
    fn name(&self) -> &str {
        "plodder"
    }

    fn begin(&mut self, _: &Game) -> Result<()> {
        Ok(())
    }

    fn choose(&mut self, _: Color) -> Result<Option<Square>> {
        thread::sleep(Duration::from_millis(10));
        Ok(self.0.position().legal_moves().first())
    }

    fn tell(&mut self, ply: &Ply, _: bool) -> Result<()> {
        self.0.play(ply.square())?;
        Ok(())
    }
}

#[test]
fn the_clock_adds_up_the_moves_of_a_game() {
    let start = Game::new(Size::Eight, Start::Standard);
    let (mut first, mut second) = (Plodder(start.clone()), Plodder(start.clone()));
    let clock = Some(Duration::from_millis(45));
    let played = referee::play(&start, [&mut first, &mut second], Color::Black, clock).unwrap();
    assert!(matches!((played.out_of_time, played.margin), ([true, false], -64) | ([false, true], 64)));
    assert!(played.game.plies().len() <= 8);
}

#[test]
fn a_program_is_told_its_clock_and_must_accept_it() {
    let untimed = program(":").replace("genmove)", r#"time_settings) printf "? no clock\n\n";; genmove)"#);
    let error = format!("{:#}", play_pair(&untimed, &untimed, &["--clock", "0.5"]).err().unwrap());
    assert!(error.ends_with("refused `time_settings 0.5 0 0`: no clock"), "{error}");
    for options in
        [&["--clock", "0"][..], &["--clock=-1"], &["--clock", "nan"], &["--clock", "1", "--first-depth", "2"]]
    {
        assert!(Line::try_parse_from([&["match", "a", "b"], options].concat()).is_err(), "{options:?}");
    }
}

#[test]
fn a_match_ends_when_its_test_is_decided() {
    let quitter = program(r#"printf "= resign\n\n""#);
    let args = Line::parse_from(["match", &quitter, &quitter, "--parallel", "2"]).args;
    let mut seen = 0;
    let stop_at_three = |_| {
        seen += 1;
        Ok(if seen < 3 { ControlFlow::Continue(()) } else { ControlFlow::Break(()) })
    };
    play_all(&args, &vec!["f5d6".parse().unwrap(); 1000], stop_at_three).unwrap();
    assert_eq!(seen, 3);
}

#[test]
fn a_fault_stops_the_match_and_names_the_game_and_the_cause() {
    let fault = |first: &str, options: &[&str]| {
        format!("{:#}", play_pair(first, &program(":"), options).err().unwrap())
    };
    for (on_genmove, cause) in [
        (r#"printf "= a1\n\n""#, "played a1: the square touches no opposing disc"),
        (r#"printf "= pass\n\n""#, "answered `pass` for a move"),
        (r#"printf "? tired\n\n""#, "refused `genmove black`: tired"),
        ("exit", "has ended"),
    ] {
        let error = fault(&program(on_genmove), &[]);
        assert!(error.starts_with("after f5d6: `sh") && error.ends_with(cause), "{error}");
    }
    assert!(fault(&program(":"), &["--timeout", "1"]).ends_with("gave no answer in 1 s"));
    assert!(fault("./no-such-program", &[]).starts_with("cannot start `./no-such-program`"));
}
