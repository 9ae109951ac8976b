//! What a lesson can be played with, but its author can hardly have meant.

use super::{Finding, Lesson, Step, Task, Text};

/// The entries of `lessons/reference/glossary.toml`.
const TERMS: &str = "enclose flip run legal-move pass wipeout official-score square-name engine greed \
    perfect-play edge corner stability wall x-square c-square mobility frontier quiet-move frontier-wall \
    opening wedge refutation tempo access poison region parity order unbalanced-edge sacrifice diagonal \
    stoner-trap endgame counting";

impl Lesson {
    /// The doubts that [`check`](Self::check) lets pass. None of them keeps a lesson from opening.
    pub fn warnings(&self) -> Vec<Finding> {
        let mut found = Vec::new();
        for (number, step) in (1..).zip(&self.steps) {
            let warnings = step.warnings(number == self.steps.len()).into_iter();
            found.extend(warnings.map(|(key, warning)| warning.at(&format!("step.{number}.{key}"))));
        }
        found
    }
}

impl Step {
    fn warnings(&self, is_last: bool) -> Vec<(String, Finding)> {
        let is_game = self.game == Some(true);
        let is_read = matches!(self.task(), Ok(Task::Read));
        let doubts = [
            ("game", "game-not-last", is_game && !is_last),
            ("game", "game-over", is_game && self.game().is_ok_and(|game| game.position().is_over())),
            ("answer", "no-task", is_read && self.answer.is_some()),
            ("options", "no-task", is_read && self.options.is_some()),
            ("done", "no-task", is_read && self.done.is_some()),
            ("wrong", "no-task", is_read && !self.wrongs().is_empty()),
        ];
        let mut found: Vec<_> = (doubts.into_iter().filter(|&(.., holds)| holds))
            .map(|(key, code, _)| (key.to_owned(), Finding::warning(code)))
            .collect();
        found.dedup_by_key(|(_, warning)| warning.code);

        let wrongs =
            (1..).zip(self.wrongs()).map(|(number, wrong)| (format!("wrong.{number}.say"), &wrong.say));
        let done = self.done.iter().map(|done| ("done".to_owned(), done));
        for (key, text) in [("say".to_owned(), &self.say)].into_iter().chain(done).chain(wrongs) {
            found.extend(
                unknown_terms(text).map(|(language, warning)| (format!("{key}.{language}"), warning)),
            );
        }
        found
    }
}

/// The first `[words](term)` of each language whose term the glossary lacks.
fn unknown_terms(text: &Text) -> impl Iterator<Item = (&'static str, Finding)> {
    [("en", &text.en), ("fa", &text.fa)].into_iter().filter_map(|(language, words)| {
        let mut linked = words.split("](").skip(1).filter_map(|rest| Some(rest.split_once(')')?.0));
        let unknown = linked.find(|&term| !TERMS.split(' ').any(|known| known == term))?;
        let warning = match nearest(unknown, TERMS.split(' ')) {
            Some(term) => Finding::warning("misspelt-term").wanted(term),
            None => Finding::warning("unknown-term"),
        };
        Some((language, warning.given(unknown)))
    })
}

/// The one of `known` that `typed` is a slip for.
pub(super) fn nearest<'a>(typed: &str, known: impl Iterator<Item = &'a str>) -> Option<&'a str> {
    let typed: String = typed.chars().take(40).flat_map(char::to_lowercase).collect();
    let (slips, word) = known.map(|word| (strsim::osa_distance(&typed, word), word)).min()?;
    (slips <= word.len() / 3).then_some(word)
}
