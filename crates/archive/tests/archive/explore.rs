use gusheh_records::Record;
use gusheh_rules::{Position, Size, Start};

use crate::*;

#[test]
fn turned_and_mirrored_games_count_together() {
    let (mut archive, _folder) = empty();
    import(
        &mut archive,
        &[&pgn(&[("1-0", "f5d6c3"), ("0-1", "d3c5f6"), ("1/2-1/2", "f4d3c6"), ("1-0", "e6f6"), ("*", "c2")])],
    );

    let start = after(&archive, "");
    assert_eq!(moves(&start), ["f5 2-1-1"]);
    assert_eq!(format!("{:?}", start.moves[0].mirrors), "{d3, c4, e6}");
    assert_eq!(moves(&after(&archive, "c4")), ["e3 1-1-1", "c3 1-0-0"]);

    let games = after(&archive, "c4e3").games;
    let games: Vec<_> = games.iter().map(|game| (game.id, game.ply, game.record.game.transcript())).collect();
    assert_eq!(games, [3, 2, 1].map(|id| (id, 2, "c4e3f6".to_owned())));
    assert_eq!(after(&archive, "c2").tally.unfinished, 1);
}

#[test]
fn transpositions_meet() {
    let (mut archive, _folder) = empty();
    import(&mut archive, &[&pgn(&[("1-0", "f5d6c3d3c4f4"), ("0-1", "f5d6c4d3c3b5"), ("0-1", "f5d6c4d3c3")])]);
    let explored = after(&archive, "f5d6c3d3c4");
    assert_eq!((explored.tally.games(), moves(&explored)), (3, vec!["f4 1-0-0".into(), "b5 0-0-1".into()]));
}

#[test]
fn agrees_with_a_scan_of_random_games_across_several_imports() {
    let (mut archive, _folder) = empty();
    let mut random = fastrand::Rng::with_seed(7);
    let mut games = Vec::new();
    for _ in 0..3 {
        let mut import = archive.import().unwrap();
        for _ in 0..100 {
            let mut game = Game::new(Size::ALL[random.usize(..2)], Start::ALL[random.usize(..2)]);
            while let Some(square) = random.choice(game.position().legal_moves()) {
                game.play(square).unwrap();
            }
            import.add(&Record::from(game.clone())).unwrap();
            games.push(game);
        }
        import.finish().unwrap();
    }
    let images =
        |game: &Game| game.plies().iter().map(|ply| ply.after().canonical().0).collect::<Vec<Position>>();
    let images: Vec<_> = games.iter().map(images).collect();
    for (index, ply) in games[..12].iter().flat_map(|game| game.plies().iter().enumerate()) {
        let image = ply.after().canonical().0;
        let ids: Vec<u32> =
            (1..=300).rev().filter(|&id| images[id as usize - 1].get(index) == Some(&image)).collect();
        let explored = archive.explore(&ply.after(), 0..400).unwrap();
        assert_eq!(explored.games.iter().map(|game| game.id).collect::<Vec<_>>(), ids);
        assert!(
            explored.games.iter().all(|game| game.record.game.plies()[game.ply - 1].after() == ply.after())
        );
        let continued: u32 = explored.moves.iter().map(|played| played.tally.games()).sum();
        assert_eq!(continued as usize, if ply.after().is_over() { 0 } else { ids.len() });
        let page = archive.explore(&ply.after(), 40..70).unwrap().games;
        assert_eq!(page, explored.games.into_iter().skip(40).take(30).collect::<Vec<_>>());
    }
}
