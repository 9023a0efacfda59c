//! Passes over millions of bytes, written so that they compile to vector instructions.

/// The index and value of each symbol that is neither floor nor wall.
pub(crate) fn landmarks(symbols: &[u8]) -> impl Iterator<Item = (usize, u8)> {
    const CHUNK: usize = 32;
    let is_landmark = |symbol: u8| (symbol != b'.') & (symbol != b'#');
    symbols
        .chunks(CHUNK)
        .enumerate()
        // `any` would stop early, and so go byte by byte.
        .filter(move |(_, chunk)| chunk.iter().fold(0, |any, &symbol| any | u8::from(is_landmark(symbol))) != 0)
        .flat_map(|(n, chunk)| (n * CHUNK..).zip(chunk.iter().copied()))
        .filter(move |&(_, symbol)| is_landmark(symbol))
}

pub(crate) fn count_bytes(bytes: &[u8], test: impl Fn(u8) -> bool) -> usize {
    let in_run = |run: &[u8]| run.iter().fold(0u8, |sum, &byte| sum + u8::from(test(byte)));
    bytes.chunks(128).map(|run| usize::from(in_run(run))).sum()
}
