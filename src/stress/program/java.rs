//! What Java needs to be told: the file's name, the class to start, and the size of the heap.

use std::ffi::OsString;

use super::harness::tokens;

pub(super) const COMPILER_FLAGS: [&str; 10] = [
    "-J-XX:+UseSerialGC",
    "-J-XX:TieredStopAtLevel=1",
    "-J-XX:-UsePerfData",
    "-nowarn",
    "-encoding",
    "UTF-8",
    "-cp",
    ".",
    "-d",
    ".",
];

/// The least that the machine starts with.
const SMALLEST_HEAP_MIB: usize = 16;

pub(super) fn machine_flags(memory_mib: usize) -> [OsString; 8] {
    let heap = memory_mib.max(SMALLEST_HEAP_MIB);
    [
        format!("-Xmx{heap}m"),
        // Garbage is collected well before it could pass for the program's own memory.
        format!("-Xms{}m", (heap / 2).min(256)),
        // A small young generation leaves nearly the whole heap to one large array.
        format!("-Xmn{}m", (heap / 8).min(64)),
        "-Xss256m".into(),
        "-XX:+UseSerialGC".into(),
        "-XX:-UsePerfData".into(),
        "-Dfile.encoding=UTF-8".into(),
        "-DONLINE_JUDGE=1".into(),
    ]
    .map(OsString::from)
}

#[derive(Default)]
pub(super) struct Outline {
    package: Option<String>,
    public_class: Option<String>,
    /// Those with a `main`, as the machine names them: `Outer$Inner`.
    startable: Vec<String>,
}

impl Outline {
    /// `code` has no comments or strings.
    pub fn of(code: &str) -> Self {
        let tokens = tokens(code);
        let mut outline = Self::default();
        // For each open brace, the class that it opens, if any.
        let mut open: Vec<Option<&str>> = Vec::new();
        let mut declared = None;
        let mut is_public = false;
        for at in 0..tokens.len() {
            match tokens[at..] {
                ["package", ref rest @ ..] if open.is_empty() => {
                    outline.package = rest.split(|&token| token == ";").next().map(<[_]>::concat);
                }
                ["public", ..] if open.is_empty() => is_public = true,
                ["class" | "interface" | "enum" | "record", name, ..]
                    if name.starts_with(|c: char| c.is_alphabetic() || "_$".contains(c)) =>
                {
                    declared = Some(name);
                    if is_public {
                        outline.public_class = Some(name.into());
                        is_public = false;
                    }
                }
                ["{", ..] => open.push(declared.take()),
                ["}", ..] => drop(open.pop()),
                ["void", "main", "(", ..] => {
                    let classes: Vec<&str> = open.iter().flatten().copied().collect();
                    outline.startable.push(classes.join("$"));
                }
                _ => {}
            }
        }
        outline
    }

    pub fn file_name(&self) -> String {
        format!("{}.java", self.public_class.as_deref().unwrap_or("Main"))
    }

    pub fn main_class(&self) -> Option<String> {
        let named = |name: &str| self.startable.iter().find(|class| *class == name);
        let class = named("Main")
            .or_else(|| named(self.public_class.as_deref()?))
            .or(self.startable.first())?;
        Some(match &self.package {
            Some(package) => format!("{package}.{class}"),
            None => class.clone(),
        })
    }
}

#[cfg(test)]
mod tests {
    use super::super::harness::bare_code;
    use super::*;

    #[test]
    fn the_file_and_the_class_to_start_are_found_whatever_their_names() {
        for (source, file, class) in [
            ("class A { void main() {} }", "Main.java", Some("A")),
            (
                "package a . b; /* public class X { */ class P { char c = '{'; }
                 public final class 달 { String s = \"}\\\"\"; static void main(String[] a) {} }",
                "달.java",
                Some("a.b.달"),
            ),
            (
                "public class O { public static class I { static void main(String[] a) {} } }",
                "O.java",
                Some("O$I"),
            ),
            ("class Solution { // void main(\n }", "Main.java", None),
        ] {
            let outline = Outline::of(&bare_code(source));
            assert_eq!(outline.file_name(), file);
            assert_eq!(outline.main_class().as_deref(), class);
        }
    }
}
