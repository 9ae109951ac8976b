use gusheh_coach::Theme;
use gusheh_engine::Cancel;
use gusheh_learn::{Insights, Phase, Survey, SurveyedGame, Topic, Trend, Weakness};
use gusheh_rules::{Color, Game, Size};

use crate::engine;

/// Black plays the X-square g7 at its third move, and then plays well.
const CARELESS: &str = "f5f6e6f4g7c5f3f7d7g4e3d6";
/// An opening of good players.
const CAREFUL: &str = "f5d6c3d3c4f4f6f3e6e7d7g6d8c5c6c7";

fn survey(moves: &str, given: usize) -> Survey {
    Survey::of(&mut engine(), &moves.parse::<Game>().unwrap(), Color::Black, given, Cancel::default())
}

fn games(moves: &str, count: usize, openings: &[&str]) -> Vec<SurveyedGame> {
    let openings = openings.iter().map(|&name| name.to_owned()).collect();
    vec![SurveyedGame::new(Color::Black, openings, survey(moves, 0)); count]
}

#[test]
fn nothing_is_said_of_too_few_games() {
    let mut nine = games(CARELESS, 9, &[]);
    nine.extend(games("f5d6c3", 5, &[]));
    let insights = Insights::of(Size::Eight, &nine);
    assert_eq!((insights.games, insights.wanted), (9, 1));
    assert!(insights.weakness.is_none() && insights.phases.is_empty() && insights.ideas.is_empty());

    let insights = Insights::of(Size::Eight, &games(CARELESS, 10, &[]));
    assert_eq!(insights.weakness.unwrap().topic, Topic::Idea(Theme::XSquare));
    assert_eq!(insights.phases.iter().map(|cost| cost.of).collect::<Vec<_>>(), [Phase::Opening]);
    assert_eq!(insights.colors.iter().map(|cost| cost.of).collect::<Vec<_>>(), [Color::Black]);
    assert_eq!(insights.trend, None);
}

#[test]
fn given_moves_are_not_graded() {
    assert_ne!(survey(CARELESS, 6), survey(CARELESS, 0));
    assert_eq!(survey(CARELESS, 12), Survey::default());
}

#[test]
fn a_rare_opening_joins_its_parent() {
    let all = [
        games(CAREFUL, 5, &["Perpendicular", "Tiger"]),
        games(CAREFUL, 4, &["Perpendicular", "Horse"]),
        games(CAREFUL, 2, &["Perpendicular"]),
        games(CAREFUL, 4, &["Parallel"]),
    ];
    let openings = Insights::of(Size::Eight, &all.concat()).openings;
    let counts: Vec<_> = openings.iter().map(|cost| (cost.of.as_str(), cost.games)).collect();
    assert_eq!(counts, [("Perpendicular", 6), ("Tiger", 5)]);
}

#[test]
fn the_trend_follows_the_order_of_the_games() {
    let (bad, good) = (games(CARELESS, 10, &[]), games(CAREFUL, 10, &[]));
    let of = |earlier: &[_], later: &[_]| Insights::of(Size::Eight, &[earlier, later].concat());
    assert_eq!(of(&good, &bad).trend, Some(Trend::Worse));
    let mixed = [&bad[..5], &good[..5]].concat();
    assert_eq!(of(&mixed, &mixed).trend, Some(Trend::Steady));
    let Insights { trend, history, .. } = of(&bad, &good);
    assert_eq!(trend, Some(Trend::Better));
    assert!(history.len() == 4 && history[0] > history[3]);
}

/// What is said of thirty games on the small board, each with one slip that loses `loss` on access.
fn told_of_one_slip(loss: f32) -> Weakness {
    let slip = format!("{{ number = 15, phase = 'middle', loss = {loss:.1}, idea = 'access' }}");
    let survey = toml::from_str(&format!("choices = [5, 5, 0, 4]\nslips = [{slip}]")).unwrap();
    let game = SurveyedGame::new(Color::Black, Vec::new(), survey);
    Insights::of(Size::Six, &vec![game; 30]).weakness.unwrap()
}

#[test]
fn a_steady_loss_stands_out_only_if_it_is_worth_working_on() {
    let (trifle, habit) = (told_of_one_slip(3.0), told_of_one_slip(8.0));
    assert_eq!((trifle.topic, trifle.usual), (Topic::Idea(Theme::Access), None));
    assert_eq!(habit.topic, Topic::Idea(Theme::Access));
    assert!(habit.usual.is_some_and(|usual| usual < 4.0));
}
