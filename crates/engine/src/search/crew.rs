use super::{
    Caches, Draft, Node, Outcome, Searcher, Shared,
    team::{Seat, Trail},
};
use crate::kernel::Kernel;

/// The threads of one search. The first is the caller's own.
pub(crate) struct Crew<'a, K> {
    pub leader: Searcher<'a, K>,
    helpers: Vec<Searcher<'a, K>>,
}

impl<'a, K: Kernel> Crew<'a, K> {
    /// One thread for each cache. A thread that works alone needs no trail.
    pub fn new(kernel: K, shared: Shared<'a>, caches: &'a mut [Caches], trails: &'a [Trail]) -> Self {
        let is_team = caches.len() > 1;
        let mut searchers = caches.iter_mut().enumerate().map(|(index, cache)| Searcher {
            seat: is_team.then(|| Seat::new(trails, index)),
            ..Searcher::new(kernel, shared, cache)
        });
        Self { leader: searchers.next().expect("an engine has a thread"), helpers: searchers.collect() }
    }

    pub fn nodes(&self) -> u64 {
        self.leader.nodes + self.helpers.iter().map(|helper| helper.nodes).sum::<u64>()
    }

    pub fn search(&mut self, node: &Node, alpha: i32, beta: i32, draft: Draft) -> Outcome {
        self.make_room();
        let is_worth_threads = draft.depth >= if draft.depth == node.empties { 16 } else { 9 };
        if self.helpers.is_empty() || !is_worth_threads {
            return self.leader.search_from_outside(node, alpha, beta, draft);
        }
        std::thread::scope(|scope| {
            for helper in &mut self.helpers {
                // If the system has no thread to give, the others do the work.
                let work = move || helper.search_from_outside(node, alpha, beta, draft);
                let _ = std::thread::Builder::new().spawn_scoped(scope, work);
            }
            self.leader.search_from_outside(node, alpha, beta, draft)
        })
    }

    /// Lets the table keep ahead of the search. That takes a fraction of the time spent so far.
    fn make_room(&self) {
        const BYTES_FOR_EACH_ENTRY: u64 = 256;
        let stored = self.leader.stored + self.helpers.iter().map(|helper| helper.stored).sum::<u64>();
        let Shared { table, budget, .. } = self.leader.shared;
        while table.lines.falls_short_of(BYTES_FOR_EACH_ENTRY * stored) && budget.has_half_its_time() {
            table.lines.grow();
        }
    }
}
