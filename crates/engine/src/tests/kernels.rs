use fastrand::Rng;
use gusheh_rules::{Bitboard, ByColor, Color, Position, Size};

use super::{engine, kernels, random_position, referee::Referee};
use crate::{
    Query,
    board::{Bits, Board, Geometry},
    endgame::stable,
    eval::Patterns,
    kernel::{Kernel, last_flips, with_kernel},
};

/// Positions from games, and scatterings of discs that no game reaches.
fn positions(size: Size) -> impl Iterator<Item = Position> {
    let mut rng = Rng::with_seed(2);
    (0..3000).map(move |index| {
        if index % 2 == 0 {
            return random_position(size, rng.u32(0..size.squares().count()), &mut rng);
        }
        let filled = size.squares().0 & (rng.u64(..) | rng.u64(..));
        let black = filled & rng.u64(..) & if rng.bool() { rng.u64(..) } else { u64::MAX };
        let discs = ByColor { black: Bitboard(black), white: Bitboard(filled ^ black) };
        Position::new(size, discs, Color::ALL[rng.usize(0..2)]).unwrap()
    })
}

/// Otherwise the tests below would compare the portable kernel with itself.
#[test]
#[cfg(target_arch = "aarch64")]
fn the_best_kernel_on_arm_is_neon() {
    assert_eq!(crate::kernel_name(), "neon");
}

#[test]
fn both_kernels_move_and_flip_as_the_referee_does() {
    for (size, any) in Size::ALL.into_iter().flat_map(|size| kernels().map(|kernel| (size, kernel))) {
        let geometry = Geometry::of(size);
        let bits = |squares: Vec<_>| geometry.bits(squares.into_iter().collect());
        for position in positions(size) {
            let (board, referee) = (Board::of(&position), Referee::of(&position));
            let moves = with_kernel!(any, kernel => kernel.moves(board)) & geometry.squares;
            assert_eq!(moves, bits(referee.moves()), "{position}");
            for bit in Bits(geometry.empty(board)) {
                let flips = with_kernel!(any, kernel => kernel.flips(board, bit));
                assert_eq!(flips, bits(referee.flips(geometry.square(bit))), "{position} {bit}");
            }
        }
    }
}

#[test]
fn the_last_flips_are_counted_as_the_referee_counts_them() {
    let mut rng = Rng::with_seed(3);
    for size in Size::ALL {
        for square in size.squares().into_iter().flat_map(|square| [square; 50]) {
            let filled = size.squares() ^ square;
            let black = filled & Bitboard(rng.u64(..) & rng.u64(..));
            let position =
                Position::new(size, ByColor { black, white: filled ^ black }, Color::Black).unwrap();
            let bit = Geometry::of(size).bits(square.into()).trailing_zeros();
            let expected = Referee::of(&position).flips(square).len() as i32;
            assert_eq!(last_flips(Board::of(&position).own, bit), expected, "{position}");
        }
    }
}

#[test]
fn a_quarter_turn_of_the_board_only_moves_the_patterns_to_the_next_view() {
    let turned = |bits: u64| Bits(bits).map(|bit| 1 << (bit % 8 * 8 + 7 - bit / 8)).sum();
    for size in Size::ALL {
        for board in positions(size).map(|position| Board::of(&position)) {
            let mut indices = Patterns::of(size).of_discs(board);
            assert!(indices.as_flattened().iter().any(|&index| index > 0));
            indices.iter_mut().for_each(|views| views.rotate_right(1));
            let board = Board { own: turned(board.own), opp: turned(board.opp) };
            assert_eq!(Patterns::of(size).of_discs(board), indices);
        }
    }
}

#[test]
fn the_solver_calls_stable_only_what_the_rules_do() {
    for size in Size::ALL {
        let (geometry, mut found) = (Geometry::of(size), 0);
        for position in positions(size) {
            let board = Board::of(&position);
            let stable = stable(&geometry, board.own, geometry.empty(board));
            assert_eq!(stable & !geometry.bits(position.stable()), 0, "{position}");
            found += stable.count_ones();
        }
        assert!(found > 3000, "only {found} stable discs were found");
    }
}

/// Any change to the search or the weights changes these counts: measure it, then put them right.
#[test]
fn both_kernels_visit_the_pinned_number_of_nodes() {
    let searches = [
        (Size::Eight, 40, Some(10)),
        (Size::Eight, 19, None),
        (Size::Six, 20, None),
        (Size::Eight, 26, Some(13)),
    ];
    for kernel in kernels() {
        let nodes = searches.map(|(size, empties, depth)| {
            let position = random_position(size, empties, &mut Rng::with_seed(5));
            engine(kernel, 1).analyze(&position, &Query { depth, ..Query::default() }).nodes
        });
        assert_eq!(nodes, [2945, 8662425, 2115177, 10489]);
    }
}
