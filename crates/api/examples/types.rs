//! Writes the page's TypeScript types to the file that is named.

fn main() -> std::io::Result<()> {
    let path = std::env::args_os().nth(1).ok_or_else(|| std::io::Error::other("name the file to write"))?;
    std::fs::write(path, gusheh_api::typescript())
}
