use fastrand::Rng;
use gusheh_rules::{Position, Size};

use super::{engine, random_position};
use crate::{
    Query, Weights,
    board::{Board, DISC},
    eval::{Patterns, file::Parameters},
    kernel::{AnyKernel, Portable},
    workbench,
};

fn middle_games(count: usize) -> impl Iterator<Item = Position> {
    let mut rng = Rng::with_seed(13);
    let position = move || random_position(Size::Eight, rng.u32(30..46), &mut rng).settled();
    std::iter::repeat_with(position).filter(|position| !position.is_over()).take(count)
}

#[test]
fn hunches_rule_out_many_moves_and_seldom_a_good_one() {
    let (weights, mut engine) = (Weights::embedded(), engine(AnyKernel::best(), 1));
    let hunches = weights.network(Size::Eight).hunches.as_ref().unwrap();
    let (mut ruled_out, mut moves, mut missed, mut good) = (0, 0, 0, 0);
    for position in middle_games(500) {
        let discs = Patterns::of(Size::Eight).of_discs(Board::of(&position));
        let activations = hunches.activations(&discs, position.empties().count() as u8);
        for (square, gain) in workbench::gains(&mut engine, &position) {
            let is_ruled_out = hunches.gain(Portable, &activations, square as u32) < -4 * DISC;
            (ruled_out, moves) = (ruled_out + usize::from(is_ruled_out), moves + 1);
            if gain > -1.0 {
                (missed, good) = (missed + usize::from(is_ruled_out), good + 1);
            }
        }
    }
    assert!(5 * ruled_out > 2 * moves && 15 * missed < good, "{ruled_out} of {moves}, {missed} of {good}");
}

#[test]
fn weights_without_hunches_search_more_nodes_for_much_the_same_scores() {
    let whole = Parameters::decode(include_bytes!("../../weights/8x8.bin")).unwrap();
    let mut weights = Weights::light();
    weights.load(&Parameters { hunches: None, ..whole }.encode()).unwrap();
    let mut engines = [(); 2].map(|()| engine(AnyKernel::best(), 1));
    engines[1].set_weights(weights);
    let (mut nodes_with, mut nodes_without, mut gap) = (0, 0, 0.0);
    for position in middle_games(60) {
        let query = Query { depth: Some(9), ..Query::default() };
        let [with, without] = engines.each_mut().map(|engine| engine.analyze(&position, &query));
        (nodes_with, nodes_without) = (nodes_with + with.nodes, nodes_without + without.nodes);
        gap += (with.best().score - without.best().score).abs() / 60.0;
    }
    assert!(4 * nodes_with < 3 * nodes_without && gap < 0.8, "{nodes_with} {nodes_without} {gap}");
}

#[test]
fn no_hunch_hides_a_wipe_out_on_the_next_move() {
    let (mut rng, mut engine, mut found) = (Rng::with_seed(14), engine(AnyKernel::best(), 1), 0);
    while found < 40 {
        let position = random_position(Size::Eight, rng.u32(46..53), &mut rng).settled();
        let after = |position: Position| {
            position.legal_moves().into_iter().map(move |square| position.play(square).unwrap())
        };
        let is_fatal = |next: Position| after(next).any(|end| end.discs(position.turn()).is_empty());
        let fatal = after(position).filter(|&next| is_fatal(next)).count();
        if fatal > 0 {
            let lines =
                engine.analyze(&position, &Query { depth: Some(2), top: 64, ..Query::default() }).lines;
            assert_eq!(lines.iter().filter(|line| line.score == -64.0).count(), fatal, "{position}");
            found += fatal;
        }
    }
}
