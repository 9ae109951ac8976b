//! What must not be guessed: tokens, game ids and codes.

use gusheh_rules::Color;
use serde::{Deserialize, Serialize};
use sha2::{Digest, Sha256};

use super::referee::Refusal;
use crate::hex;

/// The key to a seat. It has no `Debug` or `Display`, so it cannot slip into a log.
#[derive(Deserialize, Serialize)]
pub(super) struct Token(String);

/// What is stored of a token. Tokens are random, so a plain hash is enough.
#[derive(Clone, Debug, PartialEq, Eq, Deserialize, Serialize)]
pub(super) struct TokenHash(String);

impl Token {
    pub fn random() -> Self {
        Self(hex(&random::<24>()))
    }

    /// Checks a token that a client made itself.
    pub fn strong(self) -> Result<Self, Refusal> {
        let is_strong =
            (32..=128).contains(&self.0.len()) && self.0.bytes().all(|b| b.is_ascii_alphanumeric());
        if is_strong { Ok(self) } else { Err(Refusal::WeakToken) }
    }

    pub fn hash(&self) -> TokenHash {
        TokenHash::of(&self.0)
    }
}

impl TokenHash {
    pub fn of(token: &str) -> Self {
        Self(hex(&Sha256::digest(token)))
    }
}

pub(super) fn game_id() -> String {
    const ALPHABET: &[u8; 32] = b"0123456789abcdefghjkmnpqrstvwxyz";
    random::<12>().iter().map(|&byte| char::from(ALPHABET[usize::from(byte) % ALPHABET.len()])).collect()
}

pub(super) fn code() -> String {
    format!("{:06}", seed() % 1_000_000)
}

pub(super) fn color() -> Color {
    Color::ALL[usize::from(random::<1>()[0] % 2)]
}

pub(super) fn seed() -> u64 {
    u64::from_le_bytes(random())
}

fn random<const N: usize>() -> [u8; N] {
    let mut bytes = [0; N];
    getrandom::fill(&mut bytes).expect("the system has a source of randomness");
    bytes
}
