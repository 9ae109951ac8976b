//! Files in the binary, as a folder that `ServeDir` can serve.

use std::{
    borrow::Cow,
    future::{Ready, ready},
    io::{self, Cursor, SeekFrom},
    path::{Path, PathBuf},
    pin::Pin,
    task::{Context, Poll},
    time::{Duration, SystemTime},
};

use rust_embed::EmbeddedFile;
use tokio::io::{AsyncRead, AsyncSeek, ReadBuf};
use tower_http::services::fs::{Backend, File, Metadata};

/// Finds a file by its name.
#[derive(Clone)]
pub(crate) struct Embedded(pub fn(&str) -> Option<EmbeddedFile>);

pub(crate) struct Opened(Cursor<Cow<'static, [u8]>>, Facts);

#[derive(Clone, Copy)]
pub(crate) enum Facts {
    Root,
    File { bytes: u64, hash: u64 },
}

impl Embedded {
    fn find(&self, path: &Path) -> io::Result<Opened> {
        let parts: Vec<_> =
            path.iter().filter(|&part| part != ".").map(|part| part.to_string_lossy()).collect();
        if parts.is_empty() {
            return Ok(Opened(Cursor::default(), Facts::Root));
        }
        let EmbeddedFile { data, metadata } = self.0(&parts.join("/")).ok_or(io::ErrorKind::NotFound)?;
        let hash = u64::from_be_bytes(metadata.sha256_hash().as_chunks().0[0]);
        let facts = Facts::File { bytes: data.len() as u64, hash };
        Ok(Opened(Cursor::new(data), facts))
    }
}

impl Backend for Embedded {
    type File = Opened;
    type Metadata = Facts;
    type OpenFuture = Ready<io::Result<Opened>>;
    type MetadataFuture = Ready<io::Result<Facts>>;

    fn open(&self, path: PathBuf) -> Self::OpenFuture {
        ready(self.find(&path))
    }

    fn metadata(&self, path: PathBuf) -> Self::MetadataFuture {
        ready(self.find(&path).map(|file| file.1))
    }
}

impl Metadata for Facts {
    fn is_dir(&self) -> bool {
        matches!(self, Self::Root)
    }

    /// The ETag is made of this time, so it is made of the content: any moment of some 146 years.
    fn modified(&self) -> io::Result<SystemTime> {
        let Self::File { hash, .. } = self else { return Err(io::ErrorKind::IsADirectory.into()) };
        Ok(SystemTime::UNIX_EPOCH + Duration::from_nanos(hash >> 2))
    }

    fn len(&self) -> u64 {
        if let Self::File { bytes, .. } = self { *bytes } else { 0 }
    }
}

impl File for Opened {
    type Metadata = Facts;
    type MetadataFuture<'a> = Ready<io::Result<Facts>>;

    fn metadata(&self) -> Self::MetadataFuture<'_> {
        ready(Ok(self.1))
    }
}

impl AsyncRead for Opened {
    fn poll_read(
        mut self: Pin<&mut Self>,
        cx: &mut Context<'_>,
        into: &mut ReadBuf<'_>,
    ) -> Poll<io::Result<()>> {
        Pin::new(&mut self.0).poll_read(cx, into)
    }
}

impl AsyncSeek for Opened {
    fn start_seek(mut self: Pin<&mut Self>, to: SeekFrom) -> io::Result<()> {
        Pin::new(&mut self.0).start_seek(to)
    }

    fn poll_complete(mut self: Pin<&mut Self>, cx: &mut Context<'_>) -> Poll<io::Result<u64>> {
        Pin::new(&mut self.0).poll_complete(cx)
    }
}
