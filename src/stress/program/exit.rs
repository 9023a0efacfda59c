//! How a program that failed came to its end.

use std::fmt;
use std::process::ExitStatus;

use serde::{Deserialize, Serialize};

use crate::words::{Word, say, word};

#[derive(Serialize, Deserialize)]
pub(super) struct Exit {
    code: Option<i32>,
    /// In the system's words, which name the signal where there is no code.
    described: String,
}

impl From<ExitStatus> for Exit {
    fn from(status: ExitStatus) -> Self {
        Self {
            code: status.code(),
            described: status.to_string(),
        }
    }
}

/// These are `NTSTATUS` values. No Unix status is above 255, so none can be taken for one.
fn crash_name(code: u32) -> Option<Word> {
    match code {
        0xC000_0005 => Some(word!("crash-access-violation")),
        0xC000_001D => Some(word!("crash-illegal-instruction")),
        0xC000_0094 => Some(word!("crash-division-by-zero")),
        0xC000_00FD => Some(word!("crash-stack-overflow")),
        0xC000_0135 => Some(word!("crash-missing-library")),
        0xC000_0374 => Some(word!("crash-heap-corruption")),
        0xC000_0409 => Some(word!("crash-abort")),
        _ => None,
    }
}

impl fmt::Display for Exit {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let Some(code) = self.code.map(i32::cast_unsigned) else {
            return f.write_str(&self.described);
        };
        f.write_str(&match crash_name(code) {
            Some(name) => say!("crash-named", name = name, code = format!("{code:#X}")),
            None if code > u16::MAX.into() => say!("crash-status", code = format!("{code:#X}")),
            None => say!("crash-status", code = code),
        })
    }
}

#[cfg(test)]
mod tests {
    use super::Exit;

    #[test]
    fn a_crash_code_of_windows_is_named() {
        for (code, shown) in [
            (-1_073_741_571, "a stack overflow (0xC00000FD)"),
            (-1_073_741_819, "an access violation (0xC0000005)"),
            (-1, "exit status: 0xFFFFFFFF"),
            (5, "exit status: 5"),
        ] {
            let exit = Exit {
                code: Some(code),
                described: format!("exit code: {code}"),
            };
            assert_eq!(exit.to_string(), shown);
        }
    }
}
