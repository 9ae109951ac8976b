use std::{
    fs::File,
    io::{self, BufWriter, Write},
    path::PathBuf,
};

/// A file or standard output, opened at the first write, so that input without a single good game
/// leaves an existing file as it was.
pub struct Sink {
    path: Option<PathBuf>,
    open: Option<BufWriter<Box<dyn Write>>>,
}

impl Sink {
    pub fn new(path: Option<PathBuf>) -> Self {
        Self { path, open: None }
    }

    pub fn close(mut self) -> io::Result<()> {
        self.flush()
    }
}

impl Write for Sink {
    fn write(&mut self, bytes: &[u8]) -> io::Result<usize> {
        if let Some(open) = &mut self.open {
            return open.write(bytes);
        }
        let out: Box<dyn Write> = match &self.path {
            Some(path) => Box::new(File::create(path)?),
            None => Box::new(io::stdout()),
        };
        self.open.insert(BufWriter::with_capacity(1 << 16, out)).write(bytes)
    }

    fn flush(&mut self) -> io::Result<()> {
        self.open.as_mut().map_or(Ok(()), Write::flush)
    }
}
