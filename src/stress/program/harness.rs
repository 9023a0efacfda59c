//! Makes a whole program of the bare `class Solution` that LeetCode takes.

use regex_lite::{Captures, Regex};

use super::SourceLanguage;
use crate::format::{Arguments, Format, Method};

const COMMENT_OR_STRING: &str =
    r#"(?s)//[^\n]*|/\*.*?\*/|""".*?"""|"(?:\\.|[^"\\\n])*"|'(?:\\.[^'\n]*|[^'\\\n])'"#;
const PYTHON_COMMENT_OR_STRING: &str =
    r#"(?s)#[^\n]*|""".*?"""|'''.*?'''|"(?:\\.|[^"\\\n])*"|'(?:\\.|[^'\\\n])*'"#;
/// A name in any script, or any other single character.
const TOKEN: &str = r"[\w$\x{80}-\x{10FFFF}]+|\S";

const JAVA_IMPORTS: &str = "import java.util.*; import java.util.function.*; \
    import java.util.stream.*; import java.io.*; import java.math.*; ";

/// One problem's call of the solution. In each language it reads the variable `input`.
#[derive(Clone, Copy)]
pub(super) struct Harness(Method);

impl Harness {
    /// `None` if the source is a whole program already.
    pub fn needed(format: Format, language: SourceLanguage, source: &str) -> Option<Self> {
        let harness = Self(format.description().judge.method?);
        let is_bare = match language {
            SourceLanguage::Python | SourceLanguage::PyPy => {
                let code = blanked(PYTHON_COMMENT_OR_STRING, source);
                let reads_input = r"\bstdin\b|\bfileinput\b|\binput\s*\(|\bopen\s*\(\s*0";
                pattern(r"\bclass\s+Solution\b").is_match(&code)
                    && !pattern(reads_input).is_match(&code)
            }
            SourceLanguage::Cpp | SourceLanguage::Java => {
                !pattern(r"\bmain\s*\(").is_match(&bare_code(source))
            }
            SourceLanguage::C | SourceLanguage::Rust => false,
        };
        is_bare.then_some(harness)
    }

    fn call(self, arguments: &str) -> String {
        format!("{}({arguments})", self.0.name)
    }

    /// A second file, which loads `Main.py`.
    pub fn python(self) -> String {
        let arguments = match self.0.arguments {
            Arguments::Strings => "grid",
            Arguments::NumbersAndBreaks => "grid, last_number(input)",
        };
        include_str!("harnesses/python.txt").replace("@CALL@", &self.call(arguments))
    }

    pub fn cpp(self, source: &str) -> String {
        let (reader, arguments) = match self.0.arguments {
            Arguments::Strings => ("strings", "grid"),
            Arguments::NumbersAndBreaks => ("numbers", "grid, keymaze::last_number(input)"),
        };
        include_str!("harnesses/cpp.txt")
            .replace("@READ@", reader)
            .replace("@CALL@", &self.call(arguments))
            .replace("@SOURCE@", source)
    }

    /// The imports join an existing line, so that errors keep their line numbers.
    pub fn java(self, source: &str) -> String {
        let code = bare_code(source);
        let package = pattern(r"\bpackage\s[^;]*;").find(&code);
        let (before, after) = source.split_at(package.map_or(0, |found| found.end()));
        let arguments = match self.0.arguments {
            Arguments::Strings => "strings(input)",
            Arguments::NumbersAndBreaks => "numbers(input), lastNumber(input)",
        };
        let caller = include_str!("harnesses/java.txt").replace("@CALL@", &self.call(arguments));
        let has_own_pair = pattern(r"\b(class|record)\s+Pair\b").is_match(&code);
        let pair = if has_own_pair {
            ""
        } else {
            include_str!("harnesses/java-pair.txt")
        };
        format!("{before}{JAVA_IMPORTS}{after}\n{caller}{pair}")
    }
}

/// C++ or Java with spaces in place of its comments and strings.
pub(super) fn bare_code(source: &str) -> String {
    blanked(COMMENT_OR_STRING, source)
}

pub(super) fn tokens(code: &str) -> Vec<&str> {
    let token = pattern(TOKEN);
    token.find_iter(code).map(|found| found.as_str()).collect()
}

fn blanked(unwanted: &str, source: &str) -> String {
    pattern(unwanted)
        .replace_all(source, |found: &Captures| " ".repeat(found[0].len()))
        .into_owned()
}

#[expect(clippy::expect_used, reason = "every pattern is a constant")]
fn pattern(text: &str) -> Regex {
    Regex::new(text).expect("the pattern is valid")
}
