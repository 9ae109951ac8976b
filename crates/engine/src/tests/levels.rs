use std::{collections::HashSet, time::Duration};

use fastrand::Rng;
use gusheh_rules::{Color, Game, Position, Size, Square, Start};

use super::{engine, random_position};
use crate::{Engine, Level, Query, Weights, kernel::AnyKernel};

fn play(size: Size, mut choose: impl FnMut(&Position) -> Option<Square>) -> Game {
    let mut game = Game::new(size, Start::Standard);
    while let Some(square) = choose(&game.position()) {
        game.play(square).unwrap();
    }
    game
}

fn choose(engine: &mut Engine, position: &Position, level: u8, seed: u64) -> Option<Square> {
    engine.choose(position, Level::new(level).unwrap(), seed, &Query::default())
}

#[test]
fn every_level_beats_the_one_two_below_it_in_varied_games() {
    let mut engine = engine(AnyKernel::best(), 1);
    for (size, level) in Size::ALL.into_iter().flat_map(|size| (3..=9).map(move |level| (size, level))) {
        let (mut lead, mut transcripts) = (0, HashSet::new());
        for (seed, color) in (0..12).zip(Color::ALL.into_iter().cycle()) {
            let game = play(size, |position| {
                choose(&mut engine, position, if position.turn() == color { level } else { level - 2 }, seed)
            });
            lead += game.position().margin(color).signum();
            transcripts.insert(game.transcript());
        }
        assert!(
            lead >= 4 && transcripts.len() >= 10,
            "level {level} on {size}: {lead}, {}",
            transcripts.len()
        );
    }
}

#[test]
fn levels_up_to_six_play_alike_without_the_full_weights() {
    let (mut full, mut light) = (engine(AnyKernel::best(), 1), engine(AnyKernel::Portable, 1));
    light.set_weights(Weights::light());
    for (size, level) in Size::ALL.into_iter().flat_map(|size| (1..=6).map(move |level| (size, level))) {
        let [with, without] =
            [&mut full, &mut light].map(|engine| play(size, |position| choose(engine, position, level, 1)));
        assert_eq!(with, without);
    }
}

#[test]
fn the_first_level_is_greedy() {
    let (mut engine, mut rng) = (engine(AnyKernel::best(), 1), Rng::with_seed(1));
    let (mut chosen, mut by_chance) = (0, 0);
    for seed in 0..200 {
        let position = random_position(Size::Eight, 30, &mut rng).settled();
        chosen += position.flips(choose(&mut engine, &position, 1, seed).unwrap()).count();
        by_chance += position.flips(rng.choice(position.legal_moves()).unwrap()).count();
    }
    assert!(chosen > by_chance * 5 / 4, "{chosen} {by_chance}");
}

#[test]
fn the_top_level_keeps_the_value_of_the_small_board() {
    let mut engine = engine(AnyKernel::best(), 1);
    let unhurried = Query { time: Some(Duration::from_secs(3600)), ..Query::default() };
    for (color, value) in [(Color::Black, -4), (Color::White, 4)] {
        for opponent in [1, 6, 9] {
            let game = play(Size::Six, |position| {
                let level = Level::new(if position.turn() == color { 10 } else { opponent }).unwrap();
                engine.choose(position, level, opponent.into(), &unhurried)
            });
            assert!(game.position().margin(color) >= value, "{}", game.transcript());
        }
    }
}
