//! File names, as course systems, archivers and editors write them.

use std::path::Path;

use crate::format::as_text;

/// These hold nothing that a student wrote, and nor does anything hidden.
const CLUTTER: [&str; 8] = [
    "__macosx",
    "__pycache__",
    "cmakefiles",
    "desktop.ini",
    "node_modules",
    "site-packages",
    "thumbs.db",
    "venv",
];
const BUILD_FOLDERS: [&str; 8] = [
    "bin", "build", "debug", "env", "obj", "out", "release", "target",
];
/// What a teacher keeps beside the solutions, or a course system adds to them.
const NOTES: [&str; 14] = [
    "", "csv", "html", "iml", "in", "json", "log", "md", "out", "toml", "txt", "xlsx", "xml", "yml",
];

/// Korean Windows writes CP949, often with backslashes, and no flag says so.
pub(super) fn decoded(bytes: &[u8]) -> String {
    let korean = encoding_rs::EUC_KR.decode_without_bom_handling_and_without_replacement(bytes);
    let text = str::from_utf8(bytes).ok().map(Into::into).or(korean);
    with_whole_syllables(&text.unwrap_or_else(|| as_text(bytes)))
}

/// macOS stores a Hangul syllable as its two or three letters. Unicode gives this formula to join them.
fn with_whole_syllables(text: &str) -> String {
    const FIRST: u32 = 0xAC00;
    const VOWELS: u32 = 21;
    const ENDINGS: u32 = 28;
    let mut codes: Vec<u32> = Vec::new();
    for code in text.chars().map(u32::from) {
        match (codes.last_mut(), code) {
            (Some(last @ 0x1100..=0x1112), 0x1161..=0x1175) => {
                *last = FIRST + ((*last - 0x1100) * VOWELS + code - 0x1161) * ENDINGS;
            }
            (Some(last @ FIRST..=0xD7A3), 0x11A8..=0x11C2)
                if (*last - FIRST).is_multiple_of(ENDINGS) =>
            {
                *last += code - 0x11A7;
            }
            _ => codes.push(code),
        }
    }
    codes.into_iter().filter_map(char::from_u32).collect()
}

pub(super) fn parts_of(path: &str) -> Vec<String> {
    let parts = path.split(['/', '\\']);
    let named = parts.filter(|part| !["", "."].contains(part));
    named.map(String::from).collect()
}

pub(super) fn is_clutter(name: &str) -> bool {
    name.starts_with('.') && name != ".." || CLUTTER.contains(&&*name.to_lowercase())
}

pub(super) fn is_build_folder(name: &str) -> bool {
    name.starts_with("cmake-build-") || BUILD_FOLDERS.contains(&&*name.to_lowercase())
}

fn extension(name: &Path) -> String {
    let extension = name.extension().unwrap_or_default();
    extension.to_string_lossy().to_lowercase()
}

pub(in crate::cli::stress) fn is_zip(name: impl AsRef<Path>) -> bool {
    extension(name.as_ref()) == "zip"
}

pub(super) fn is_note(name: &str) -> bool {
    NOTES.contains(&&*extension(name.as_ref()))
}

pub(super) fn stem(name: &str) -> &str {
    name.rsplit_once('.').map_or(name, |(stem, _)| stem)
}

/// A name that a course system made of a student's and, unless it is a folder's, of a file's.
#[derive(Debug, PartialEq, Eq)]
pub(super) struct CourseName<'a> {
    pub student: &'a str,
    pub id: &'a str,
    pub file: String,
}

fn is_number(text: &str) -> bool {
    !text.is_empty() && text.bytes().all(|it| it.is_ascii_digit())
}

impl<'a> CourseName<'a> {
    pub fn of(name: &'a str) -> Option<Self> {
        Self::of_moodle(name).or_else(|| Self::of_canvas(name))
    }

    /// `NAME_ID_assignsubmission_KIND_FILE`
    pub fn of_moodle(name: &'a str) -> Option<Self> {
        let (who, what) = name.split_once("_assignsubmission_")?;
        let (student, id) = who.rsplit_once('_').unwrap_or((who, ""));
        let file = what.split_once('_').unwrap_or_default().1.into();
        Some(Self { student, id, file })
    }

    /// `NAME_LATE_ID_NUMBER_FILE-1.java`, where `LATE` and the count of uploads may be missing.
    fn of_canvas(name: &'a str) -> Option<Self> {
        name.match_indices('_').find_map(|(at, _)| {
            let (id, rest) = name[at + 1..].split_once('_')?;
            let file = match rest.split_once('_') {
                Some((number, file)) if is_number(number) => file,
                _ if ["text.html", "link.html"].contains(&rest) => rest,
                _ => return None,
            };
            let student = name[..at]
                .trim_end_matches("_LATE")
                .trim_end_matches("_late");
            let file = match stem(file).rsplit_once('-') {
                Some((own, count)) if is_number(count) && count.len() <= 2 => {
                    format!("{own}{}", &file[stem(file).len()..])
                }
                Some(_) | None => file.into(),
            };
            is_number(id).then_some(Self { student, id, file })
        })
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_course_system_s_name_is_taken_apart() {
        for (name, parts) in [
            ("A B_12_assignsubmission_file_", Some(("A B", "12", ""))),
            ("A_12_assignsubmission_file", Some(("A", "12", ""))),
            ("A_1_assignsubmission_file_a_b.c", Some(("A", "1", "a_b.c"))),
            ("ab_12_34_Node-1.java", Some(("ab", "12", "Node.java"))),
            (
                "a_b_LATE_1_2_boj-1194.py",
                Some(("a_b", "1", "boj-1194.py")),
            ),
            ("ab_12_text.html", Some(("ab", "12", "text.html"))),
            ("boj_1194_fast.py", None),
        ] {
            let found = CourseName::of(name);
            let found = found.as_ref().map(|it| (it.student, it.id, &*it.file));
            assert_eq!(found, parts, "{name}");
        }
    }
}
