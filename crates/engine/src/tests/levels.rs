use std::{collections::HashSet, time::Duration};

use fastrand::Rng;
use gusheh_rules::{Color, Game, Position, Size, Square, Start};

use super::{engine, random_position};
use crate::{Engine, Level, Query, Strength, Weights, kernel::AnyKernel, my_match};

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
        for (seed, color) in (0..24).zip(Color::ALL.into_iter().cycle()) {
            let game = play(size, |position| {
                choose(&mut engine, position, if position.turn() == color { level } else { level - 2 }, seed)
            });
            lead += game.position().margin(color).signum();
            transcripts.insert(game.transcript());
        }
        assert!(
            lead >= 8 && transcripts.len() >= 20,
            "level {level} on {size}: {lead}, {}",
            transcripts.len()
        );
    }
}

fn choose_rated(engine: &mut Engine, position: &Position, rating: u16, seed: u64) -> Option<Square> {
    engine.choose_at(position, Strength::rated(rating).unwrap(), seed, &Query::default())
}

#[test]
fn the_whole_scale_plays_alike_without_the_full_weights() {
    let (mut full, mut light) = (engine(AnyKernel::best(), 1), engine(AnyKernel::best(), 1));
    light.set_weights(Weights::light());
    for size in Size::ALL {
        for rating in Strength::scale(size).rev().step_by(250) {
            let [with, without] = [&mut full, &mut light]
                .map(|engine| play(size, |position| choose_rated(engine, position, rating, 1)));
            assert_eq!(with, without);
        }
    }
}

#[test]
fn between_two_levels_each_move_is_one_of_theirs() {
    let (mut engine, mut rng) = (engine(AnyKernel::best(), 1), Rng::with_seed(1));
    let [low, high] = [6, 7].map(|index| Strength::from(Level::ALL[index]).rating(Size::Eight).unwrap());
    let mut only = [0, 0];
    for seed in 0..200 {
        let position = random_position(Size::Eight, 30, &mut rng).settled();
        let chosen = choose_rated(&mut engine, &position, low + (high - low) / 4, seed);
        match [7, 8].map(|level| choose(&mut engine, &position, level, seed) == chosen) {
            [false, false] => panic!("{position}"),
            [true, true] => {}
            [_, is_high] => only[usize::from(is_high)] += 1,
        }
    }
    assert!(2 * only[0] > 3 * only[1] && only[1] > 5, "{only:?}");
}

/// The opponents that a player meets who beats exactly those below `ratings[game]`.
fn matches(ratings: impl IntoIterator<Item = u16>) -> Vec<u16> {
    let mut games = Vec::new();
    let next = |player: u16| {
        let rating = my_match(Size::Eight, &games);
        games.push((Strength::rated(rating).unwrap(), f32::from(rating < player)));
        rating
    };
    ratings.into_iter().map(next).collect()
}

#[test]
fn my_match_begins_gently_finds_the_player_and_follows_a_change() {
    assert!(my_match(Size::Eight, &[]) <= 500);
    for player in [300, 1500, 3200] {
        let met = matches([player; 30]);
        assert!(met[9..].iter().all(|rating| rating.abs_diff(player) <= 150), "{met:?}");
    }
    for (before, after) in [(600, 1600), (2400, 600)] {
        let met = matches([[before; 70].as_slice(), &[after; 20]].concat());
        assert!(met[89].abs_diff(after) <= 150, "{met:?}");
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
