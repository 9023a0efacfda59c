//! The languages that solutions come in, and what the judge allows each.

use std::ffi::OsString;
use std::path::Path;
use std::time::Duration;

use super::Allowance;
use crate::format::Format;
use crate::mistakes::Language;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum SourceLanguage {
    Python,
    /// Known only from a command, as a `.py` file is run by Python.
    PyPy,
    C,
    Cpp,
    Java,
    Rust,
}

impl SourceLanguage {
    pub fn of_file(path: &Path) -> Option<Self> {
        match path.extension()?.to_str()?.to_lowercase().as_str() {
            "py" => Some(Self::Python),
            "c" => Some(Self::C),
            "cpp" | "cc" | "cxx" => Some(Self::Cpp),
            "java" => Some(Self::Java),
            "rs" => Some(Self::Rust),
            _ => None,
        }
    }

    pub(super) fn of_command(words: &[OsString]) -> Option<Self> {
        words.iter().find_map(|word| {
            let path = Path::new(word);
            let name = path.file_stem()?.to_str()?;
            match name.trim_end_matches(|c: char| c.is_ascii_digit() || c == '.') {
                "python" | "py" => Some(Self::Python),
                "pypy" => Some(Self::PyPy),
                "java" => Some(Self::Java),
                _ => Self::of_file(path),
            }
        })
    }

    /// The language of the listing that its users read most easily.
    pub fn listing(self) -> Option<Language> {
        match self {
            Self::Python | Self::PyPy => Some(Language::Python),
            Self::C | Self::Cpp => Some(Language::Cpp),
            Self::Java => Some(Language::Java),
            Self::Rust => None,
        }
    }
}

/// `None` where the judge publishes none.
pub(crate) fn judge_limits(format: Format, language: Option<SourceLanguage>) -> Option<Allowance> {
    let resources = format.description().judge.resources?;
    let (seconds, memory) = (resources.seconds, resources.memory_mib);
    let (seconds, memory_mib) = match language {
        Some(SourceLanguage::Python) => (3 * seconds + 2, 2 * memory + 32),
        Some(SourceLanguage::PyPy) => (3 * seconds + 2, 2 * memory + 128),
        Some(SourceLanguage::Java) => (2 * seconds + 1, 2 * memory + 16),
        Some(SourceLanguage::C | SourceLanguage::Cpp | SourceLanguage::Rust) | None => {
            (seconds, memory)
        }
    };
    Some(Allowance {
        time: Duration::from_secs(seconds),
        memory_mib,
    })
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_command_gets_the_limits_of_its_language() {
        for (command, seconds, memory_mib) in [
            ("./a.out", 2, 192),
            ("/usr/bin/python3.12 a.py", 8, 416),
            ("./a.py", 8, 416),
            ("env pypy3 a.py", 8, 512),
            ("java.exe -cp . Main", 5, 400),
        ] {
            let words: Vec<OsString> = command.split(' ').map(OsString::from).collect();
            let time = Duration::from_secs(seconds);
            assert_eq!(
                judge_limits(Format::Boj2206, SourceLanguage::of_command(&words)),
                Some(Allowance { time, memory_mib }),
                "{command}"
            );
        }
        assert_eq!(judge_limits(Format::Leetcode864, None), None);
    }
}
