use std::{
    fs::{self, File},
    io::{self, BufWriter, Write},
    path::{Path, PathBuf},
};

use tempfile::{Builder, NamedTempFile};

/// A file's new content. It takes the old one's place only once it is all on the disk, and is removed otherwise.
pub struct Draft {
    file: NamedTempFile,
    target: PathBuf,
}

impl Draft {
    pub fn of(path: &Path) -> io::Result<Self> {
        // Through a link, the file that it leads to is replaced.
        let target = fs::canonicalize(path).or_else(|_| std::path::absolute(path))?;
        let folder = target.parent().unwrap_or(&target);
        let file = Builder::new().prefix(".gusheh-").make_in(folder, |path| File::create_new(path))?;
        if let Ok(old) = fs::metadata(&target) {
            // A rename would not notice that the file is read-only.
            File::options().append(true).open(&target)?;
            file.as_file().set_permissions(old.permissions())?;
        }
        Ok(Self { file, target })
    }

    pub fn file(&self) -> &File {
        self.file.as_file()
    }

    pub fn replace(self) -> io::Result<()> {
        self.file().sync_all()?;
        self.file.persist(self.target).map(drop).map_err(|failed| failed.error)
    }
}

/// A file or standard output, opened at the first write, so that input without a single good game
/// leaves an existing file as it was.
pub struct Sink {
    path: Option<PathBuf>,
    open: Option<BufWriter<Box<dyn Write>>>,
    draft: Option<Draft>,
}

impl Sink {
    pub fn new(path: Option<PathBuf>) -> Self {
        Self { path, open: None, draft: None }
    }

    pub fn close(mut self) -> io::Result<()> {
        self.flush()?;
        self.open = None;
        self.draft.map_or(Ok(()), Draft::replace)
    }
}

impl Write for Sink {
    fn write(&mut self, bytes: &[u8]) -> io::Result<usize> {
        if let Some(open) = &mut self.open {
            return open.write(bytes);
        }
        let out: Box<dyn Write> = match &self.path {
            // A pipe or a device has no content to keep.
            Some(path) if path.exists() && !path.is_file() => Box::new(File::create(path)?),
            Some(path) => Box::new(self.draft.insert(Draft::of(path)?).file().try_clone()?),
            None => Box::new(io::stdout()),
        };
        self.open.insert(BufWriter::with_capacity(1 << 16, out)).write(bytes)
    }

    fn flush(&mut self) -> io::Result<()> {
        self.open.as_mut().map_or(Ok(()), Write::flush)
    }
}
