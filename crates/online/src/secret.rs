//! What must not be guessed: tokens, ids and codes.

use std::sync::Arc;

use gusheh_rules::{ByColor, Color, plain_text};
use serde::{Deserialize, Serialize};
use sha2::{Digest, Sha256};

use crate::Refusal;

/// Crockford's base 32, which has no two characters that are easily mistaken.
const ALPHABET: &[u8; 32] = b"0123456789abcdefghjkmnpqrstvwxyz";
const ID_LENGTH: usize = 12;
/// Whoever found another token with the same id could direct the event, so it has 100 bits.
const EVENT_ID_LENGTH: usize = 20;
/// 120 bits, and still short enough to type.
const PLAYER_TOKEN_LENGTH: usize = 24;

/// The secret of a seat or a player. It has no `Debug` or `Display`, so it cannot slip into a log.
#[derive(Clone, PartialEq, Deserialize)]
pub struct Token(String);

/// What is stored of a token. Tokens are random, so a plain hash is enough.
#[derive(Clone, Debug, PartialEq, Eq, Deserialize, Serialize)]
pub(crate) struct TokenHash(pub String);

/// What a token opens: the seats that have its hash, and those of its player.
#[derive(Clone, Debug)]
pub struct Key {
    pub(crate) hash: TokenHash,
    pub(crate) player: Option<String>,
    pub(crate) class: Option<Arc<ClassKey>>,
}

/// What a token opens in one game of a class.
#[derive(Debug)]
pub(crate) struct ClassKey {
    /// The class in which the token must still hold a name when its move is stored.
    pub held_in: Option<String>,
    pub seat: Option<Color>,
    pub names: ByColor<String>,
}

impl Key {
    /// The server's own key to a seat in a class's game.
    pub(crate) fn of_server(seat: Color) -> Self {
        let class = ClassKey { held_in: None, seat: Some(seat), names: ByColor::default() };
        Self { hash: TokenHash(String::new()), player: None, class: Some(Arc::new(class)) }
    }

    /// In a class's game, the name at a seat, if this key may know it.
    pub fn pupil_at(&self, seat: Color) -> Option<&str> {
        Some(&self.class.as_ref()?.names[seat])
    }
}

impl From<&str> for Token {
    fn from(text: &str) -> Self {
        Self(text.to_owned())
    }
}

impl Token {
    /// Reads a player's token as a person types it.
    pub fn typed(code: &str) -> Self {
        let meant = |typed: char| match typed.to_ascii_lowercase() {
            'o' => '0',
            'i' | 'l' => '1',
            other => other,
        };
        Self(plain_text(code).chars().filter(|typed| typed.is_alphanumeric()).map(meant).collect())
    }

    /// The text, for the token's owner.
    pub fn reveal(self) -> String {
        self.0
    }

    /// The token that holds this player's seats and can do nothing else. It follows from the player's
    /// own, so it can be told again though neither is stored.
    pub fn for_seats(&self) -> Self {
        Self(hex(digest(&format!("seats {}", self.0))))
    }

    pub(crate) fn for_guest(random: fn() -> u128) -> Self {
        Self(format!("{:032x}{:016x}", random(), random() as u64))
    }

    pub(crate) fn for_player(bits: u128) -> Self {
        Self(base32(bits, PLAYER_TOKEN_LENGTH))
    }

    /// A player's token that only one who knows both this one and `key` can work out.
    pub(crate) fn successor(&self, key: &Self) -> Self {
        Self::for_player(digest(&format!("next {} {}", self.0, key.0))[0])
    }

    /// The id of the event that this token directs.
    pub(crate) fn event_id(&self) -> String {
        base32(digest(&format!("event {}", self.0))[0], EVENT_ID_LENGTH)
    }

    /// The id of the class that a teacher makes with this key.
    pub(crate) fn class_id(&self, teacher: &str) -> String {
        id(digest(&format!("class {teacher} {}", self.0))[0])
    }

    /// Checks a token that a client made itself.
    pub(crate) fn strong(self) -> Result<Self, Refusal> {
        let is_strong =
            (32..=128).contains(&self.0.len()) && self.0.bytes().all(|b| b.is_ascii_alphanumeric());
        if is_strong { Ok(self) } else { Err(Refusal::WeakToken) }
    }

    pub(crate) fn hash(&self) -> TokenHash {
        TokenHash(hex(digest(&self.0)))
    }

    pub(crate) fn key(&self) -> Key {
        Key { hash: self.hash(), player: None, class: None }
    }
}

pub(crate) fn id(bits: u128) -> String {
    base32(bits, ID_LENGTH)
}

pub(crate) fn code(bits: u128) -> String {
    format!("{:06}", bits % 1_000_000)
}

/// It lasts for months and leads to children's names, so it is longer than a game's.
pub(crate) fn class_code(bits: u128) -> String {
    format!("{:08}", bits % 100_000_000)
}

/// Reads a code as a person types it.
pub(crate) fn typed_code(typed: &str) -> String {
    plain_text(typed).replace([' ', '-'], "")
}

fn base32(bits: u128, length: usize) -> String {
    (0..length).map(|place| char::from(ALPHABET[(bits >> (5 * place)) as usize % 32])).collect()
}

fn digest(text: &str) -> [u128; 2] {
    let bytes = Sha256::digest(text);
    let (halves, _) = bytes.as_chunks();
    [u128::from_be_bytes(halves[0]), u128::from_be_bytes(halves[1])]
}

fn hex([high, low]: [u128; 2]) -> String {
    format!("{high:032x}{low:032x}")
}
