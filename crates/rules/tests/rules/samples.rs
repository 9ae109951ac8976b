//! Seeded games and positions, on both sizes.

use fastrand::Rng;
use gusheh_rules::{Bitboard, ByColor, Color, Game, Position, Size, Start};

pub fn random_game(initial: Position, rng: &mut Rng) -> Game {
    let mut game = Game::from(initial);
    while let Some(square) = rng.choice(game.position().legal_moves()) {
        game.play(square).unwrap();
    }
    game
}

/// `count` whole games from each of the four starts.
pub fn games(count: usize) -> Vec<Game> {
    let mut rng = Rng::with_seed(1);
    let starts = Size::ALL.into_iter().flat_map(|size| Start::ALL.map(|start| Position::start(size, start)));
    starts.cycle().take(4 * count).map(|initial| random_game(initial, &mut rng)).collect()
}

/// Discs strewn at random, often lopsidedly: play seldom reaches long runs or stuck sides.
pub fn strewn(size: Size, empties: usize, rng: &mut Rng) -> Position {
    let mut squares: Vec<_> = size.squares().into_iter().collect();
    rng.shuffle(&mut squares);
    let black_share = rng.u8(..);
    let mut discs = ByColor::<Bitboard>::default();
    for &square in &squares[empties..] {
        discs[if rng.u8(..) < black_share { Color::Black } else { Color::White }] |= square;
    }
    Position::new(size, discs, Color::ALL[rng.usize(..2)]).unwrap()
}

/// Positions from games, and set-up ones of every density.
pub fn positions() -> Vec<Position> {
    let mut rng = Rng::with_seed(2);
    let mut positions: Vec<_> = games(8).iter().flat_map(Game::plies).map(|ply| ply.after()).collect();
    for size in Size::ALL {
        for empties in (0..=size.squares().count() as usize).cycle().take(800) {
            positions.push(strewn(size, empties, &mut rng));
        }
    }
    positions
}
