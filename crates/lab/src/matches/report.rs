use std::time::Duration;

use serde_json::json;

use super::{
    sequential::{Test, Verdict},
    standing::{Standing, elo},
};

pub fn brief(standing: &Standing) -> String {
    let [wins, draws, losses] = standing.wins_draws_losses();
    format!("+{wins} ={draws} -{losses}, {:.1}%", 100.0 * standing.score())
}

pub fn text(standing: &Standing, names: [&str; 2], test: Option<Test>) -> String {
    let [low, high] = standing.score_interval();
    let mut lines = vec![
        format!("`{}` against `{}`, {} games", names[0], names[1], standing.games()),
        format!("score   {} (95%: {:.1}% to {:.1}%)", brief(standing), 100.0 * low, 100.0 * high),
        format!("Elo     {:+.0} (95%: {:+.0} to {:+.0})", elo(standing.score()), elo(low), elo(high)),
        format!("discs   {:+.2} a game", standing.mean_margin()),
    ];
    for (side, times) in ["first", "second"].into_iter().zip(&standing.times) {
        let (total, longest) = total_and_longest(times);
        let each = total / standing.games() as f64;
        lines.push(format!("{side:7} {total:.2} s in all, {each:.3} s a game, longest move {longest:.3} s"));
    }
    let [first, second] = standing.lost_on_time;
    if first + second > 0 {
        lines.push(format!("clock   the first lost {first} on time, and the second {second}"));
    }
    if let Some(test) = test {
        let verdict = match test.verdict(standing) {
            Verdict::Passed => "passed",
            Verdict::Failed => "failed",
            Verdict::Undecided => "undecided",
        };
        lines.push(format!(
            "test    {test}: {verdict} (log-likelihood ratio {:+.2})",
            test.log_likelihood_ratio(standing)
        ));
    }
    lines.join("\n")
}

/// An infinite Elo comes out as null.
pub fn json(standing: &Standing, names: [&str; 2], test: Option<Test>) -> String {
    let [wins, draws, losses] = standing.wins_draws_losses();
    let [first, second] = [0, 1].map(|side| {
        let (total, longest) = total_and_longest(&standing.times[side]);
        json!({"command": names[side], "moves": standing.times[side].len(), "seconds": total, "longest": longest,
            "lost_on_time": standing.lost_on_time[side]})
    });
    let report = json!({
        "first": first, "second": second, "games": standing.games(), "wins": wins, "draws": draws, "losses": losses,
        "score": standing.score(), "score_interval": standing.score_interval(), "discs": standing.mean_margin(),
        "elo": elo(standing.score()), "elo_interval": standing.score_interval().map(elo),
        "test": test.map(|test| test.verdict(standing)),
    });
    report.to_string()
}

fn total_and_longest(times: &[Duration]) -> (f64, f64) {
    (times.iter().sum::<Duration>().as_secs_f64(), times.iter().max().map_or(0.0, Duration::as_secs_f64))
}
