use std::time::Duration;

use gusheh_rules::{Move, Position};

use crate::{
    Analysis, Line, Query, Weights,
    board::Geometry,
    eval::Patterns,
    kernel::{AnyKernel, with_kernel},
    search::{
        Caches, Shared,
        budget::Budget,
        crew::Crew,
        root::{self, Progress},
        team::Trail,
    },
    table::Table,
};

const MOST_THREADS: usize = 256;
/// Enough for the searches about one move, and cleared in well under a millisecond.
const SCRATCH_MB: usize = 4;

/// What an [`Engine`] is made from. Start from [`Config::new`]: later releases may add fields.
#[derive(Clone)]
pub struct Config {
    /// The evaluation.
    pub weights: Weights,
    /// The time since any fixed moment.
    pub clock: fn() -> Duration,
    /// The most that the transposition table takes, in megabytes. It grows to that as searches need it.
    pub hash_mb: usize,
    /// How many threads one search uses, up to 256. Without the `threads` feature, always one.
    pub threads: usize,
}

impl Config {
    /// One thread and a table of 16 MB.
    pub fn new(weights: Weights, clock: fn() -> Duration) -> Self {
        Self { weights, clock, hash_mb: 16, threads: 1 }
    }
}

/// Searches positions of either size, one at a time, and remembers what it found.
///
/// With one thread and no time limit, the same queries on a new or [cleared](Self::clear) engine
/// give the same answers on every processor.
pub struct Engine {
    pub(crate) weights: Weights,
    pub(crate) clock: fn() -> Duration,
    pub(crate) kernel: AnyKernel,
    pub(crate) table: Table,
    /// One of each for every thread.
    caches: Vec<Caches>,
    trails: Vec<Trail>,
    /// Plays every opponent but the top level, with the light weights and a table of its own.
    pub(crate) light: Option<Box<Engine>>,
    scratch: Option<Box<Engine>>,
}

impl Engine {
    /// Reserves the table.
    pub fn new(config: Config) -> Self {
        let threads = if cfg!(feature = "threads") { config.threads.clamp(1, MOST_THREADS) } else { 1 };
        Self {
            weights: config.weights,
            clock: config.clock,
            kernel: AnyKernel::best(),
            table: Table::new(config.hash_mb),
            caches: (0..threads).map(|_| Caches::default()).collect(),
            trails: (0..threads).map(|_| Trail::default()).collect(),
            light: None,
            scratch: None,
        }
    }

    /// Forgets all earlier searches.
    pub fn clear(&mut self) {
        self.table.clear();
        self.caches.iter_mut().for_each(Caches::clear);
    }

    /// Changes the evaluation, and forgets what the old one found.
    pub fn set_weights(&mut self, weights: Weights) {
        self.weights = weights;
        self.clear();
    }

    /// A cleared engine with these weights, one thread and a small table of a fixed size. Its answers
    /// depend neither on this engine's [`Config`] nor on anything that was searched before.
    pub fn scratch(&mut self) -> &mut Self {
        let config = Config { hash_mb: SCRATCH_MB, ..Config::new(self.weights.clone(), self.clock) };
        let scratch = self.scratch.get_or_insert_with(|| Box::new(Self::new(config)));
        scratch.set_weights(self.weights.clone());
        scratch
    }

    /// Finds the best moves. If the side to move must pass, the one line begins with that pass.
    pub fn analyze(&mut self, position: &Position, query: &Query) -> Analysis {
        self.answer(position, query, None)
    }

    /// As [`analyze`](Self::analyze), and reports each finished pass on the way.
    pub fn analyze_with_progress(
        &mut self,
        position: &Position,
        query: &Query,
        mut progress: impl FnMut(&Analysis),
    ) -> Analysis {
        self.answer(position, query, Some(&mut progress))
    }

    fn answer(&mut self, position: &Position, query: &Query, progress: Progress) -> Analysis {
        if !position.legal_moves().is_empty() {
            return self.search(position, query, progress);
        }
        let Ok(passed) = position.pass() else {
            let end = Line { score: position.margin(position.turn()) as f32, exact: true, moves: Vec::new() };
            return Analysis { lines: vec![end], depth: 0, exact: true, nodes: 1, elapsed: Duration::ZERO };
        };
        let query = Query { top: 1, among: None, ..query.clone() };
        let mut relay = progress.map(|progress| |so_far: &Analysis| progress(&before_pass(so_far.clone())));
        before_pass(self.search(&passed, &query, relay.as_mut().map(|relay| relay as _)))
    }

    fn search(&mut self, position: &Position, query: &Query, progress: Progress) -> Analysis {
        // Built-in weights are unpacked when first used, which must not take a short search's whole time.
        self.weights.network(position.size());
        let budget = Budget::new(query, self.clock);
        self.table.begin_search();
        let kernel = self.kernel;
        let (shared, caches, trails) = self.parts(position, &budget);
        with_kernel!(kernel, kernel => root::analyze(Crew::new(kernel, shared, caches, trails), position, query, progress))
    }

    pub(crate) fn parts<'a>(
        &'a mut self,
        position: &Position,
        budget: &'a Budget,
    ) -> (Shared<'a>, &'a mut [Caches], &'a [Trail]) {
        let size = position.size();
        let shared = Shared {
            geometry: Geometry::of(size),
            patterns: Patterns::of(size),
            network: self.weights.network(size),
            table: &self.table,
            budget,
        };
        (shared, &mut self.caches, &self.trails)
    }
}

/// Evaluates an expression that looks at a position, with no limits and no use of the table.
macro_rules! with_searcher {
    ($engine:expr, $position:expr, ($searcher:ident, $node:ident) => $work:expr) => {{
        let budget = $crate::search::budget::Budget::new(&$crate::Query::default(), $engine.clock);
        let kernel = $engine.kernel;
        let (shared, caches, _) = $engine.parts($position, &budget);
        $crate::kernel::with_kernel!(kernel, kernel => {
            let $searcher = $crate::search::Searcher::new(kernel, shared, &mut caches[0]);
            let $node = $searcher.node($crate::board::Board::of($position));
            $work
        })
    }};
}
pub(crate) use with_searcher;

fn before_pass(mut analysis: Analysis) -> Analysis {
    for line in &mut analysis.lines {
        // Subtracting keeps a draw from becoming minus zero.
        line.score = 0.0 - line.score;
        line.moves.insert(0, Move::Pass);
    }
    analysis
}
