//! Passes over millions of bytes, written so that they compile to vector instructions.

const CHUNK: usize = u64::BITS as usize;

/// The positions of the set bits, lowest first.
pub(crate) fn set_bits(word: u64) -> impl Iterator<Item = usize> + Clone {
    let rest = std::iter::successors(Some(word), |&rest| Some(rest & rest.wrapping_sub(1)));
    rest.take_while(|&rest| rest != 0)
        .map(|rest| rest.trailing_zeros() as usize)
}

/// One bit for each of up to 64 bytes, set where it passes the test.
pub(crate) fn bits_where(chunk: &[u8], test: impl Fn(u8) -> bool) -> u64 {
    let mut flags = [0; CHUNK];
    for (flag, &byte) in flags.iter_mut().zip(chunk) {
        *flag = u8::from(test(byte));
    }
    // The product gathers the low bits of eight bytes in its top byte.
    let gathered =
        |eight: [u8; 8]| u64::from_le_bytes(eight).wrapping_mul(0x0102_0408_1020_4080) >> 56;
    flags
        .as_chunks()
        .0
        .iter()
        .rev()
        .fold(0, |bits, &eight| bits << 8 | gathered(eight))
}

/// The index and value of each symbol that is neither floor nor wall.
pub(crate) fn landmarks(symbols: &[u8]) -> impl Iterator<Item = (usize, u8)> {
    let is_landmark = |symbol: u8| (symbol != b'.') & (symbol != b'#');
    (0..)
        .step_by(CHUNK)
        .zip(symbols.chunks(CHUNK))
        // `any` would stop early, and so go byte by byte.
        .filter(move |(_, chunk)| {
            chunk
                .iter()
                .fold(0, |any, &symbol| any | u8::from(is_landmark(symbol)))
                != 0
        })
        .flat_map(move |(first, chunk)| {
            set_bits(bits_where(chunk, is_landmark)).map(move |n| (first + n, chunk[n]))
        })
}

pub(crate) fn count_bytes(bytes: &[u8], test: impl Fn(u8) -> bool) -> usize {
    let in_run = |run: &[u8]| {
        run.iter()
            .fold(0u8, |sum, &byte| sum + u8::from(test(byte)))
    };
    bytes.chunks(128).map(|run| usize::from(in_run(run))).sum()
}
