//! Heavy work, kept away from the threads that serve live games and behind them in line for a core.

use std::thread;

use tokio::sync::oneshot;

use crate::error::ApiError;

const STACK_BYTES: usize = 8 << 20;

/// Runs `work` on a thread of its own, because a thread cannot take its priority back. The caller
/// bounds how many run at once.
pub(crate) async fn run<T: Send + 'static>(work: impl FnOnce() -> T + Send + 'static) -> Result<T, ApiError> {
    let (reply, done) = oneshot::channel();
    let spawned = thread::Builder::new().name("background".into()).stack_size(STACK_BYTES).spawn(move || {
        // Only on Linux is this the thread's priority rather than the whole process's.
        #[cfg(target_os = "linux")]
        let _ = rustix::process::nice(10);
        let _ = reply.send(work());
    });
    spawned.map_err(ApiError::internal)?;
    done.await.map_err(|_| ApiError::internal("background work panicked"))
}

#[cfg(all(test, target_os = "linux"))]
mod tests {
    #[tokio::test]
    async fn work_yields_to_the_rest_of_the_server() {
        let niceness = || rustix::process::getpriority_process(None).unwrap();
        let before = niceness();
        assert_eq!(super::run(niceness).await.unwrap(), (before + 10).min(19));
        assert_eq!(niceness(), before);
    }
}
