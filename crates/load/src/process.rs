use std::{
    fs,
    io::{BufRead, BufReader},
    path::Path,
    process::{Child, ChildStdout, Command, ExitStatus, Stdio},
};

use anyhow::{Context, Result};

/// A `gusheh serve` on a free loopback port. Dropping it kills it (SIGKILL).
pub struct ServerProcess {
    child: Child,
    port: u16,
    _output: BufReader<ChildStdout>,
}

impl ServerProcess {
    /// Returns once the server listens. Its log goes to `log`.
    pub fn start(binary: &Path, data: &Path, flags: &[&str], log: impl Into<Stdio>) -> Result<Self> {
        let mut command = Command::new(binary);
        command
            .args(["serve", "--no-open", "--host", "127.0.0.1", "--port", "0", "--data"])
            .arg(data)
            .args(flags);
        command.stdin(Stdio::null()).stdout(Stdio::piped()).stderr(log);
        let mut child = command.spawn().with_context(|| format!("cannot run {}", binary.display()))?;
        let mut output = BufReader::new(child.stdout.take().expect("the output is piped"));
        let mut lines = (&mut output).lines().map_while(Result::ok);
        let port = lines.find_map(|line| line.trim().strip_prefix("http://127.0.0.1:")?.parse().ok());
        let mut server = Self { child, port: 0, _output: output };
        server.port = port.context("the server did not start")?;
        Ok(server)
    }

    pub fn port(&self) -> u16 {
        self.port
    }

    /// The most memory that it has held, where the system tells (Linux).
    pub fn peak_memory_mb(&self) -> Option<f64> {
        let status = fs::read_to_string(format!("/proc/{}/status", self.child.id())).ok()?;
        let line = status.lines().find_map(|line| line.strip_prefix("VmHWM:"))?;
        Some(line.split_whitespace().next()?.parse::<f64>().ok()? * 1024.0 / 1e6)
    }

    /// Stops the process for a while (SIGSTOP), as a suspended machine would.
    #[cfg(unix)]
    pub async fn pause(&self, time: std::time::Duration) -> Result<()> {
        use rustix::process::{Pid, Signal, kill_process};
        kill_process(Pid::from_child(&self.child), Signal::STOP)?;
        tokio::time::sleep(time).await;
        Ok(kill_process(Pid::from_child(&self.child), Signal::CONT)?)
    }

    /// Asks it to stop (SIGTERM), and waits until it has.
    #[cfg(unix)]
    pub fn terminate(mut self) -> Result<ExitStatus> {
        use rustix::process::{Pid, Signal, kill_process};
        kill_process(Pid::from_child(&self.child), Signal::TERM)?;
        Ok(self.child.wait()?)
    }
}

impl Drop for ServerProcess {
    fn drop(&mut self) {
        let _ = self.child.kill();
        let _ = self.child.wait();
    }
}

/// Lifts this process's limit on open sockets as far as it may go.
pub(crate) fn allow_many_sockets() {
    #[cfg(unix)]
    {
        use rustix::process::{Resource, Rlimit, getrlimit, setrlimit};
        let limit = getrlimit(Resource::Nofile);
        let _ = setrlimit(Resource::Nofile, Rlimit { current: limit.maximum.or(Some(10_240)), ..limit });
    }
}
