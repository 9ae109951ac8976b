use std::io::{self, Read};

use crate::MAX_FILE_BYTES;

/// A source of bytes that can be looked into before they are taken, and that has a limit.
pub(crate) struct Source<'a> {
    inner: Box<dyn Read + 'a>,
    buffer: Vec<u8>,
    at: usize,
    fetched: u64,
    ended: bool,
}

impl<'a> Source<'a> {
    pub(super) fn new(inner: impl Read + 'a) -> Self {
        Self { inner: Box::new(inner), buffer: Vec::new(), at: 0, fetched: 0, ended: false }
    }

    /// Fails from the first byte on, for a source that is known to be past the limit.
    pub(super) fn refuse(&mut self) {
        self.fetched = MAX_FILE_BYTES + 1;
    }

    /// The next `count` bytes; fewer only at the end.
    pub(crate) fn peek(&mut self, count: usize) -> io::Result<&[u8]> {
        if self.buffer.len() - self.at < count && !self.ended {
            self.buffer.drain(..self.at);
            self.at = 0;
            let wanted = count.max(1 << 16);
            let got = self.inner.by_ref().take(wanted as u64).read_to_end(&mut self.buffer)?;
            self.fetched += got as u64;
            self.ended = got < wanted;
        }
        if self.fetched > MAX_FILE_BYTES {
            return Err(io::ErrorKind::FileTooLarge.into());
        }
        let rest = &self.buffer[self.at..];
        Ok(&rest[..count.min(rest.len())])
    }

    /// Takes bytes that were peeked at.
    pub(crate) fn skip(&mut self, count: usize) {
        self.at = self.buffer.len().min(self.at + count);
    }

    /// All that is left, unless that is more than `most` bytes.
    pub(super) fn rest(&mut self, most: u64) -> io::Result<Option<Vec<u8>>> {
        let mut bytes = self.buffer.split_off(self.at);
        self.fetched += self.inner.by_ref().take(most + 1).read_to_end(&mut bytes)? as u64;
        Ok(Some(bytes).filter(|bytes| bytes.len() as u64 <= most))
    }

    pub(super) fn taken(&self) -> u64 {
        self.fetched - (self.buffer.len() - self.at) as u64
    }
}
