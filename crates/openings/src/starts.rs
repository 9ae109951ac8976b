//! Level positions a few moves into the game, to be dealt at random.

use fastrand::Rng;
use gusheh_rules::{Game, MoveList, Position, Size, Start, Symmetry};

/// A few moves that leave neither side ahead, with Black to move.
///
/// ```
/// use gusheh_openings::EvenStart;
/// use gusheh_rules::{Size, Start};
/// assert_eq!(EvenStart::deal(Size::Eight, Start::Mirrored, 7).plies().len(), 8);
/// ```
#[derive(Clone, Copy, Debug, PartialEq)]
#[non_exhaustive]
pub struct EvenStart {
    /// The moves from the standard start.
    pub moves: &'static str,
    /// An estimate of Black's lead, in discs.
    pub score: f32,
}

impl EvenStart {
    /// How many moves are dealt on a board.
    pub const fn length(size: Size) -> usize {
        match size {
            Size::Eight => 8,
            Size::Six => 6,
        }
    }

    /// Every even start of a board. No two are the same position, even when turned or mirrored.
    pub fn all(size: Size) -> impl Iterator<Item = Self> {
        let list = match size {
            Size::Eight => include_str!("../data/8x8-starts.txt"),
            Size::Six => include_str!("../data/6x6-starts.txt"),
        };
        let read = |line: &'static str| {
            let (moves, score) = line.split_once(' ')?;
            Some(Self { moves, score: score.parse().ok()? })
        };
        list.lines().map(move |line| read(line).expect("the starts are tested"))
    }

    /// A game in which one of them has been played. The seed picks it, and which way it faces.
    pub fn deal(size: Size, start: Start, seed: u64) -> Game {
        let mut rng = Rng::with_seed(seed);
        let listed = rng.choice(Self::all(size).collect::<Vec<_>>()).expect("there are starts").game(size);
        let fits = |&symmetry: &Symmetry| listed.initial().transformed(symmetry).as_start() == Some(start);
        let symmetries: Vec<_> = Symmetry::ALL.into_iter().filter(fits).collect();
        let symmetry = rng.choice(symmetries).expect("the two starts mirror each other");
        let mut game = Game::new(size, start);
        for ply in listed.plies() {
            game.play(symmetry.square(ply.square(), size)).expect("the image of a move is legal");
        }
        game
    }

    fn game(&self, size: Size) -> Game {
        let moves: MoveList = self.moves.parse().expect("the starts are tested");
        moves.replay(Position::start(size, Start::Standard)).expect("the starts are tested")
    }
}
