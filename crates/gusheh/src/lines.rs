use std::{
    io::{self, BufRead, Read},
    iter,
};

/// Far more than the longest real line, a whole game record.
const LONGEST: u64 = 64 * 1024;

/// The lines of standard input, trimmed. Bytes that are not text are replaced and an endless line is
/// cut short, so that a dialogue goes on after either.
pub fn from_stdin() -> impl Iterator<Item = io::Result<String>> {
    iter::from_fn(|| read_line().transpose())
}

fn read_line() -> io::Result<Option<String>> {
    let (mut stdin, mut bytes) = (io::stdin().lock(), Vec::new());
    if (&mut stdin).take(LONGEST).read_until(b'\n', &mut bytes)? == 0 {
        return Ok(None);
    }
    if bytes.len() as u64 == LONGEST && !bytes.ends_with(b"\n") {
        stdin.skip_until(b'\n')?;
    }
    Ok(Some(String::from_utf8_lossy(&bytes).trim().to_owned()))
}
