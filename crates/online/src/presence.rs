use gusheh_rules::{ByColor, Color};

/// A seat, or `None` for a watcher.
pub(crate) type Role = Option<Color>;

/// Who is at a game. It is not stored: after a restart everyone counts as just having left.
#[derive(Clone, Copy)]
pub struct Presence {
    sockets: ByColor<u32>,
    pub watchers: u32,
    seen_ms: ByColor<u64>,
}

impl Presence {
    pub(crate) fn new(now_ms: u64) -> Self {
        Self { sockets: ByColor::default(), watchers: 0, seen_ms: ByColor::from_fn(|_| now_ms) }
    }

    pub(crate) fn enter(&mut self, role: Role) {
        *self.count(role) += 1;
    }

    pub(crate) fn leave(&mut self, role: Role, now_ms: u64) {
        *self.count(role) -= 1;
        if let Some(color) = role {
            self.see(color, now_ms);
        }
    }

    /// Counts any absence of `color` from now.
    pub(crate) fn see(&mut self, color: Color, now_ms: u64) {
        self.seen_ms[color] = now_ms;
    }

    pub fn is_connected(&self, color: Color) -> bool {
        self.sockets[color] > 0
    }

    /// How long until an absent player has been away for `patience_ms`.
    pub(crate) fn abandons_in_ms(&self, color: Color, now_ms: u64, patience_ms: u64) -> Option<u64> {
        (!self.is_connected(color)).then(|| (self.seen_ms[color] + patience_ms).saturating_sub(now_ms))
    }

    fn count(&mut self, role: Role) -> &mut u32 {
        match role {
            Some(color) => &mut self.sockets[color],
            None => &mut self.watchers,
        }
    }
}
