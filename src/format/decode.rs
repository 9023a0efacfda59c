//! Bytes to text: a BOM decides; otherwise UTF-16, UTF-8, CP949 and Windows-1252 are tried in turn.

use std::borrow::Cow;

use encoding_rs::{EUC_KR, Encoding, UTF_8, UTF_16BE, UTF_16LE, WINDOWS_1252};

use super::source::MAX_BYTES;
use super::{InputProblem, Limit, ReadError};

/// How much of the input is sampled to tell text from binary.
const SAMPLE: usize = 512;

pub(crate) fn decode(bytes: &[u8]) -> Result<Cow<'_, str>, ReadError> {
    if bytes.len() > MAX_BYTES {
        return Err(ReadError::whole_input(Limit::Bytes));
    }
    let text = match Encoding::for_bom(bytes).or_else(|| Some((unmarked_utf16(bytes)?, 0))) {
        Some((encoding, mark)) => encoding.decode_without_bom_handling(&bytes[mark..]).0,
        None => [UTF_8, EUC_KR]
            .into_iter()
            .find_map(|encoding| {
                encoding.decode_without_bom_handling_and_without_replacement(bytes)
            })
            .unwrap_or_else(|| WINDOWS_1252.decode_without_bom_handling(bytes).0),
    };
    if is_binary(text.as_bytes()) {
        return Err(ReadError::whole_input(InputProblem::Binary));
    }
    Ok(text)
}

/// A maze is mostly ASCII, so in UTF-16 most of its high bytes are zero and no low byte is.
fn unmarked_utf16(bytes: &[u8]) -> Option<&'static Encoding> {
    let sample = &bytes[..bytes.len().min(SAMPLE)];
    memchr::memchr(0, sample)?;
    let zeros = |first: usize| {
        sample
            .iter()
            .skip(first)
            .step_by(2)
            .filter(|&&byte| byte == 0)
            .count()
    };
    [
        (UTF_16LE, zeros(1), zeros(0)),
        (UTF_16BE, zeros(0), zeros(1)),
    ]
    .into_iter()
    .find_map(|(encoding, high, low)| {
        (high * 4 > sample.len() && low * 8 < high).then_some(encoding)
    })
}

fn is_binary(text: &[u8]) -> bool {
    let sample = &text[..text.len().min(SAMPLE)];
    let controls = sample
        .iter()
        .filter(|&&byte| byte < b'\t' || (0x0e..0x1a).contains(&byte))
        .count();
    memchr::memchr(0, text).is_some() || controls > 4 + sample.len() / 50
}
