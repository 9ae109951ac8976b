use crate::{assert_has, complaint, objects, printed};

#[test]
fn lists_puzzles_whose_solutions_the_solver_confirms() {
    let puzzles = objects(&["puzzles", "--size", "6", "--theme", "parity"], "");
    assert!(puzzles.len() >= 5);
    assert!(puzzles.iter().all(|puzzle| puzzle["size"] == 6 && puzzle["theme"] == "parity"));
    let easiest = &puzzles[..5];
    let board = |puzzle: &serde_json::Value| {
        format!(
            "{} {}\n",
            puzzle["board"].as_str().unwrap(),
            if puzzle["turn"] == "black" { "X" } else { "O" }
        )
    };
    let solved = objects(&["solve", "-"], &easiest.iter().map(board).collect::<String>());
    assert_eq!(solved.len(), easiest.len());
    for (puzzle, solved) in easiest.iter().zip(solved) {
        assert!(puzzle["solutions"].as_array().unwrap().contains(&solved["move"]), "{puzzle}");
        assert_eq!(puzzle["score"], solved["score"]);
    }
}

#[test]
fn words_the_list_and_names_the_themes_it_knows() {
    assert_has(&printed(&["puzzles", "--theme", "corner"], ""), &["Corners, difficulty ", " wins by "]);
    assert_has(&printed(&["puzzles", "--theme", "wipeout"], ""), &["(not proven)"]);
    assert!(objects(&["puzzles", "--theme", "wipeout"], "").iter().any(|puzzle| puzzle["proven"] == false));
    assert_has(&complaint(&["puzzles", "--theme", "forks"]), &["forks", "parity"]);
}
