use std::{
    ffi::OsStr,
    io::{BufRead, BufReader, Lines, Write},
    process::{Child, ChildStdout, Command, Stdio},
};

/// A running engine, spoken to a line at a time as a real client does.
pub struct Peer {
    child: Child,
    replies: Lines<BufReader<ChildStdout>>,
}

impl Peer {
    pub fn start(program: impl AsRef<OsStr>, args: &[&str]) -> std::io::Result<Self> {
        let mut child =
            Command::new(program).args(args).stdin(Stdio::piped()).stdout(Stdio::piped()).spawn()?;
        let replies = BufReader::new(child.stdout.take().unwrap()).lines();
        Ok(Self { child, replies })
    }

    pub fn gusheh(args: &[&str]) -> Self {
        Self::start(env!("CARGO_BIN_EXE_gusheh"), args).unwrap()
    }

    pub fn send(&mut self, line: &str) {
        writeln!(self.child.stdin.as_ref().unwrap(), "{line}").unwrap();
    }

    /// Reads up to the next line that begins with `prefix`, and gives the rest of that line.
    pub fn await_line(&mut self, prefix: &str) -> String {
        let found =
            self.replies.by_ref().find_map(|line| Some(line.unwrap().strip_prefix(prefix)?.to_owned()));
        found.unwrap_or_else(|| panic!("the engine ended before saying {prefix:?}"))
    }

    /// The reply to a GTP command that must succeed.
    pub fn gtp(&mut self, command: &str) -> String {
        self.send(command);
        let lines = self.replies.by_ref().map(Result::unwrap).take_while(|line| !line.is_empty());
        let reply = lines.collect::<Vec<_>>().join("\n");
        reply.strip_prefix('=').unwrap_or_else(|| panic!("{command}: {reply:?}")).trim().to_owned()
    }
}

impl Drop for Peer {
    fn drop(&mut self) {
        let _ = self.child.kill();
        let _ = self.child.wait();
    }
}
