use std::{
    io::{BufRead, BufReader, Write},
    path::{self, Path, PathBuf},
    process::{Child, Command, Stdio},
    sync::mpsc::{self, Receiver, RecvTimeoutError},
    thread,
    time::{Duration, Instant},
};

use anyhow::{Context, Result, bail, ensure};

/// A program that is spoken to in lines. Dropping it ends it.
pub struct Process {
    pub name: String,
    child: Child,
    lines: Receiver<String>,
    timeout: Duration,
}

impl Process {
    pub fn start(command_line: &str, folder: Option<&Path>, timeout: Duration) -> Result<Self> {
        let words = shlex::split(command_line).unwrap_or_default();
        let (program, args) =
            words.split_first().with_context(|| format!("`{command_line}` is not a command"))?;
        let mut command = Command::new(locate(program, folder)?);
        command.args(args).stdin(Stdio::piped()).stdout(Stdio::piped());
        if let Some(folder) = folder {
            command.current_dir(folder);
        }
        let mut child = command.spawn().with_context(|| format!("cannot start `{command_line}`"))?;

        let stdout = BufReader::new(child.stdout.take().expect("it was piped"));
        let (sender, lines) = mpsc::channel();
        thread::spawn(move || {
            let mut lines = stdout.split(b'\n').map_while(Result::ok);
            lines.try_for_each(|line| sender.send(String::from_utf8_lossy(&line).trim().to_owned()))
        });
        Ok(Self { name: command_line.to_owned(), child, lines, timeout })
    }

    pub fn send(&mut self, line: &str) -> Result<()> {
        let stdin = self.child.stdin.as_mut().expect("it was piped");
        stdin.write_all(format!("{line}\n").as_bytes()).with_context(|| format!("`{}` has ended", self.name))
    }

    /// Passes over lines until `pick` takes one.
    pub fn read<T>(&mut self, pick: impl FnMut(&str) -> Option<T>) -> Result<T> {
        Ok(self.read_within(Duration::MAX, pick)?.expect("the timeout comes first"))
    }

    /// As [`read`](Self::read), but gives `None` once `limit` has passed.
    pub fn read_within<T>(
        &mut self,
        limit: Duration,
        mut pick: impl FnMut(&str) -> Option<T>,
    ) -> Result<Option<T>> {
        let began = Instant::now();
        // Checked before each line, so that a program that only chatters times out too.
        while let Some(left) = limit.min(self.timeout).checked_sub(began.elapsed()) {
            match self.lines.recv_timeout(left).map(|line| pick(&line)) {
                Ok(Some(found)) => return Ok(Some(found)),
                Ok(None) | Err(RecvTimeoutError::Timeout) => {}
                Err(RecvTimeoutError::Disconnected) => bail!("`{}` has ended", self.name),
            }
        }
        ensure!(limit <= self.timeout, "`{}` gave no answer in {} s", self.name, self.timeout.as_secs());
        Ok(None)
    }
}

/// A relative path is looked for in the program's working folder, and then in ours.
fn locate(program: &str, folder: Option<&Path>) -> Result<PathBuf> {
    Ok(match folder.filter(|_| program.contains(path::is_separator)) {
        Some(folder) if folder.join(program).exists() => path::absolute(folder.join(program))?,
        Some(_) => path::absolute(program)?,
        None => program.into(),
    })
}

impl Drop for Process {
    fn drop(&mut self) {
        // Killed rather than asked, so that it saves no book or log of the match.
        let _ = self.child.kill();
        let _ = self.child.wait();
    }
}
