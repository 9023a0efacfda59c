//! The file that a solution starts from.

use crate::format::Format;
use crate::mistakes::{Language, Rules, skeleton};
use crate::platform::Platform;
use crate::words::{Lang, say};

pub(crate) struct Starter {
    pub file_name: String,
    pub text: String,
    language: Language,
}

impl Starter {
    /// Comments are left out, as they may have been written in the other language.
    pub fn has_same_code_as(&self, text: &str) -> bool {
        let code = |text: &str| -> Vec<String> {
            let lines = text.trim_start_matches('\u{feff}').lines().map(str::trim);
            let is_code = |it: &&str| !it.is_empty() && !it.starts_with(self.language.comment());
            lines.filter(is_code).map(String::from).collect()
        };
        code(&self.text) == code(text)
    }
}

/// Its comment is in the language of the moment.
pub(crate) fn starter(format: Format, language: Language) -> Starter {
    Starter {
        file_name: file_name(format, language),
        text: text(format, language, Platform::THIS),
        language,
    }
}

/// Java's class is not public, so its file too can be named for the problem.
pub(super) fn file_name(format: Format, language: Language) -> String {
    let extension = match language {
        Language::Python => "py",
        Language::Cpp => "cpp",
        Language::Java => "java",
    };
    format!("{format}.{extension}")
}

/// On Windows, Visual C++ and `javac` before 18 read a file in the system's code page. A byte
/// order mark tells the first that it is UTF-8. Java allows no such mark, so it gets ASCII.
fn text(format: Format, language: Language, platform: Platform) -> String {
    let write = || skeleton(Rules::of_format(format), language, &task(format));
    match (platform, language) {
        (Platform::Windows, Language::Java) => Lang::English.during(write),
        (Platform::Windows, Language::Cpp) if !task(format).is_ascii() => {
            format!("\u{feff}{}", write())
        }
        (Platform::Windows, Language::Python | Language::Cpp) | (Platform::Unix, _) => write(),
    }
}

fn task(format: Format) -> String {
    let answer = if format.counts_cells() {
        say!("starter-cells")
    } else {
        say!("starter-moves")
    };
    let mut sentences = vec![say!("starter-search"), answer];
    if format.is_binary() {
        sentences.insert(1, say!("starter-characters"));
    }
    if !format.description().judge.is_always_solvable {
        sentences.push(say!("starter-no-route"));
    }
    sentences.join("\n")
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_korean_starter_suits_the_compilers_of_windows() {
        let korean =
            |language, platform| Lang::Korean.during(|| text(Format::Boj1194, language, platform));
        assert!(korean(Language::Java, Platform::Windows).is_ascii());
        assert!(korean(Language::Java, Platform::Unix).contains("탐색"));
        assert!(korean(Language::Cpp, Platform::Windows).starts_with("\u{feff}#include"));
        assert!(korean(Language::Cpp, Platform::Unix).starts_with("#include"));
        assert!(korean(Language::Python, Platform::Windows).contains("탐색"));
    }
}
