//! What one address may do.

use std::{
    collections::HashMap,
    net::{IpAddr, Ipv6Addr},
    num::NonZeroU32,
    sync::{
        Arc, Mutex,
        atomic::{AtomicU32, Ordering},
    },
    time::{Duration, Instant},
};

use axum::http::{HeaderMap, StatusCode};
use governor::{DefaultKeyedRateLimiter, Quota, RateLimiter, clock::Clock};
use tokio::sync::{OwnedSemaphorePermit, Semaphore};

use crate::{Limits, error::ApiError};

/// Addresses that have gone quiet are forgotten once in this many requests.
const SWEEP_EVERY: u32 = 4096;
const MINUTE: Duration = Duration::from_secs(60);

/// Who a request is charged to.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(super) struct Client(IpAddr);

impl Client {
    /// A proxy appends the address that it heard from, so the list is believed from its end, and only
    /// for as long as it names proxies. A proxy on this machine is always believed.
    pub fn behind(peer: IpAddr, headers: &HeaderMap, proxies: &[IpAddr]) -> Self {
        let lines = headers.get_all("x-forwarded-for").into_iter().filter_map(|line| line.to_str().ok());
        let mut hops = lines.flat_map(|line| line.split(',')).rev().map_while(|hop| hop.trim().parse().ok());
        let mut address = peer.to_canonical();
        while address.is_loopback() || proxies.contains(&address) {
            let Some(hop) = hops.next() else { break };
            address = IpAddr::to_canonical(&hop);
        }
        Self(match address {
            // One subscriber has a whole /64.
            IpAddr::V6(v6) => Ipv6Addr::from_bits(v6.to_bits() >> 64 << 64).into(),
            v4 => v4,
        })
    }
}

pub(super) struct Throttle {
    pub games: Rate,
    pub guesses: Rate,
    pub class_codes: WrongGuesses,
    sockets: Arc<Semaphore>,
    sockets_per_address: usize,
    open: Arc<Mutex<HashMap<Client, usize>>>,
}

impl Throttle {
    pub fn new(limits: &Limits) -> Self {
        let guesses =
            Rate::new(limits.codes_per_minute, "too-many-codes", "this address has tried too many codes");
        Self {
            games: Rate::new(
                limits.games_per_minute,
                "too-many-games",
                "this address has made too many games",
            ),
            class_codes: WrongGuesses {
                per_minute: limits.codes_per_minute.get(),
                this_minute: Mutex::new((Instant::now(), HashMap::new())),
                refusal: guesses.refusal.clone(),
            },
            guesses,
            sockets: Arc::new(Semaphore::new(limits.sockets.min(Semaphore::MAX_PERMITS))),
            sockets_per_address: limits.sockets_per_address,
            open: Arc::default(),
        }
    }

    pub fn admit_socket(&self, client: Client) -> Result<SocketPass, ApiError> {
        let place = self.sockets.clone().try_acquire_owned();
        let place = place.map_err(|_| ApiError::busy("the server holds as many sockets as it may"))?;
        let mut open = self.open.lock().expect("nothing panics under this lock");
        if open.get(&client).copied().unwrap_or(0) >= self.sockets_per_address {
            let reason = "this address holds too many sockets";
            return Err(ApiError::new(StatusCode::TOO_MANY_REQUESTS, "too-many-sockets", reason));
        }
        *open.entry(client).or_default() += 1;
        Ok(SocketPass { client, open: self.open.clone(), _place: place })
    }
}

pub(super) struct SocketPass {
    client: Client,
    open: Arc<Mutex<HashMap<Client, usize>>>,
    _place: OwnedSemaphorePermit,
}

impl Drop for SocketPass {
    fn drop(&mut self) {
        let mut open = self.open.lock().expect("nothing panics under this lock");
        if let Some(count) = open.remove(&self.client).filter(|&count| count > 1) {
            open.insert(self.client, count - 1);
        }
    }
}

pub(super) struct Rate {
    limiter: DefaultKeyedRateLimiter<Client>,
    requests: AtomicU32,
    refusal: ApiError,
}

impl Rate {
    fn new(per_minute: NonZeroU32, code: &'static str, reason: &str) -> Self {
        Self {
            limiter: RateLimiter::keyed(Quota::per_minute(per_minute)),
            requests: AtomicU32::new(0),
            refusal: ApiError::new(StatusCode::TOO_MANY_REQUESTS, code, reason),
        }
    }

    pub fn charge(&self, client: Client) -> Result<(), ApiError> {
        if self.requests.fetch_add(1, Ordering::Relaxed).is_multiple_of(SWEEP_EVERY) {
            self.limiter.retain_recent();
        }
        self.limiter.check_key(&client).map_err(|until| {
            self.refusal.clone().retry_after(until.wait_time_from(self.limiter.clock().now()))
        })
    }
}

/// Counts only the wrong guesses, since a whole school may send the right one from one address. `Rate` cannot
/// refuse without counting.
pub(super) struct WrongGuesses {
    per_minute: u32,
    this_minute: Mutex<(Instant, HashMap<Client, u32>)>,
    refusal: ApiError,
}

impl WrongGuesses {
    /// Once an address has used its guesses up, a right one is refused too, so the answer tells nothing.
    pub fn note(&self, client: Client, is_right: bool) -> Result<(), ApiError> {
        let (began, wrong) = &mut *self.this_minute.lock().expect("nothing panics under this lock");
        if began.elapsed() >= MINUTE {
            (*began, *wrong) = (Instant::now(), HashMap::new());
        }
        let count = wrong.entry(client).or_default();
        if *count >= self.per_minute {
            return Err(self.refusal.clone().retry_after(MINUTE.saturating_sub(began.elapsed())));
        }
        *count += u32::from(!is_right);
        Ok(())
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn client(peer: &str, forwarded: &str) -> String {
        let mut headers = HeaderMap::new();
        headers.insert("x-forwarded-for", forwarded.parse().unwrap());
        Client::behind(peer.parse().unwrap(), &headers, &["192.0.2.1".parse().unwrap()]).0.to_string()
    }

    #[test]
    fn only_proxies_are_believed() {
        assert_eq!(client("203.0.113.5", "198.51.100.7"), "203.0.113.5");
        assert_eq!(client("127.0.0.1", "198.51.100.7, 203.0.113.5"), "203.0.113.5");
        assert_eq!(client("::ffff:127.0.0.1", "198.51.100.7, 203.0.113.5, 192.0.2.1"), "203.0.113.5");
        assert_eq!(client("127.0.0.1", "198.51.100.7, nonsense"), "127.0.0.1");
    }

    #[test]
    fn an_ipv6_subscriber_is_one_client() {
        assert_eq!(client("2001:db8:1:2:aaaa::1", ""), "2001:db8:1:2::");
    }
}
