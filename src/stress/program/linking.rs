//! Tells which source files make one program.

use std::collections::HashSet;
use std::path::Path;

use super::build::{Source, SourceFile};
use super::harness::Harness;
use super::languages::{Linking, Links, SourceLanguage};
use crate::format::{Format, as_text};

/// One program, as indexes into a list of files.
#[derive(Debug, PartialEq, Eq)]
pub(crate) struct Linked {
    pub main: usize,
    pub companions: Vec<usize>,
    /// It has nowhere to start, and yet no other file uses it.
    pub is_left_over: bool,
}

/// Whether it is a source file or a header.
pub(crate) fn is_code(path: &Path) -> bool {
    linking_of(path).is_some()
}

fn linking_of(path: &Path) -> Option<Linking> {
    let Some(language) = SourceLanguage::of_file(path) else {
        let extension = path.extension()?.to_str()?.to_lowercase();
        let mut all = SourceLanguage::ALL.iter().map(|it| it.linking);
        return all.find(|it| it.headers.contains(&extension.as_str()));
    };
    Some(language.linking)
}

/// Every file is in at least one of the programs, which are in the order of their main files.
pub(crate) fn programs_among(files: &[SourceFile], format: Format) -> Vec<Linked> {
    let mut links: Vec<Links> = files.iter().map(|it| links_of(it, files.len())).collect();
    let all = 0..files.len();
    let needs: Vec<Vec<usize>> = all.clone().map(|it| needed(it, files, &links)).collect();
    if Harness::of(format).is_some() {
        // The judge calls a bare solution itself. A file that calls one only tries it out at home.
        for (user, needs) in needs.iter().enumerate() {
            let is_driver = !links[user].is_bare && needs.iter().any(|&it| links[it].is_bare);
            links[user].is_start &= !is_driver;
        }
    }
    // Where two files need each other, the first in this order is the main one.
    let mut order: Vec<usize> = all.collect();
    order.sort_by_key(|&it| {
        let is_main = stem(&files[it].path).eq_ignore_ascii_case("main");
        (!links[it].is_start, !is_main)
    });

    let mut programs: Vec<Linked> = Vec::new();
    for &main in &order {
        let is_part_of = |other: usize| {
            let is_peer = links[other].is_start == links[main].is_start;
            is_peer && needs[other].contains(&main) && !needs[main].contains(&other)
        };
        let is_used = programs.iter().any(|it| it.companions.contains(&main));
        if !is_used && !order.iter().copied().any(is_part_of) {
            programs.push(Linked {
                main,
                companions: needs[main].clone(),
                is_left_over: !links[main].is_start,
            });
        }
    }
    programs.sort_by_key(|it| it.main);
    programs
}

fn links_of(file: &SourceFile, among: usize) -> Links {
    let Some(linking) = linking_of(&file.path)
        .filter(|_| among > 1 && file.bytes.len() < SourceFile::TOO_MANY_BYTES)
    else {
        return Links {
            is_start: true,
            ..Links::default()
        };
    };
    let mut links = (linking.read)(&Source {
        path: file.path.clone(),
        text: as_text(&file.bytes).into_owned(),
    });
    // A unit test imports the solution, but is not what was handed in.
    let name = stem(&file.path);
    links.is_start &=
        !(name.starts_with("test_") || name.ends_with("_test") || name.ends_with("Test"));
    links
}

fn stem(path: &Path) -> &str {
    let stem = path.file_stem().and_then(|it| it.to_str());
    stem.unwrap_or_default()
}

/// The files that `main` uses, and those that they use. Of several with a name, the nearest count.
fn needed(main: usize, files: &[SourceFile], links: &[Links]) -> Vec<usize> {
    let family = |it: usize| linking_of(&files[it].path).map(|linking| linking.family);
    let nearness = |it: usize| {
        // In a flat folder, `ann_Main.java` goes with `ann_Node.java`.
        let [one, other] = [it, main].map(|it| files[it].path.to_string_lossy());
        let pairs = one
            .split(['/', '\\', '_'])
            .zip(other.split(['/', '\\', '_']));
        pairs.take_while(|(one, other)| one == other).count()
    };
    let mut found = vec![main];
    let mut settled: HashSet<&String> = links[main].offers.iter().collect();
    let mut next = 0;
    while let Some(&user) = found.get(next) {
        next += 1;
        for name in links[user].wants.iter().filter(|it| settled.insert(it)) {
            let mut offering: Vec<usize> = (0..files.len())
                .filter(|&it| links[it].offers.contains(name) && family(it) == family(main))
                .collect();
            let nearest = offering.iter().map(|&it| nearness(it)).max();
            offering.retain(|&it| Some(nearness(it)) == nearest && !found.contains(&it));
            found.extend(offering);
        }
    }
    found.remove(0);
    found.sort_unstable();
    found
}

#[cfg(test)]
mod tests {
    use super::*;

    /// Each program as its files' names, the main one first.
    fn programs(files: &[(&str, &str)], format: Format) -> Vec<String> {
        let read = files.iter().map(|(name, text)| SourceFile {
            path: name.into(),
            bytes: text.as_bytes().into(),
        });
        let names = |it: &Linked| {
            let all = [it.main].into_iter().chain(it.companions.clone());
            Vec::from_iter(all.map(|index| files[index].0)).join(" ")
        };
        let programs = programs_among(&Vec::from_iter(read), format);
        programs.iter().map(names).collect()
    }

    #[test]
    fn java_classes_join_the_nearest_program_that_names_them() {
        let main = "class Main { public static void main(String[] a) { new Node(); } }";
        let node = "class Node { Main owner; }";
        let whole = "class Main { void main() { Queue q; Node n; } class Node {} }";
        let own_queue = "class Queue {} class Main { void main() {} }";
        let files = [
            ("a/Node.java", node),
            ("a/Main.java", main),
            ("b/Main.java", main),
            ("b/Node.java", node),
            ("c.java", whole),
            ("d.java", own_queue),
        ];
        let (a, b) = ("a/Main.java a/Node.java", "b/Main.java b/Node.java");
        assert_eq!(
            programs(&files, Format::Boj1194),
            [a, b, "c.java", "d.java"]
        );
    }

    #[test]
    fn a_bare_solution_is_the_program_where_the_judge_calls_it() {
        let files = [
            (
                "Main.java",
                "class Main { void main() { new Solution(); } }",
            ),
            ("Solution.java", "class Solution {}"),
        ];
        assert_eq!(
            programs(&files, Format::Boj1194),
            ["Main.java Solution.java"]
        );
        assert_eq!(programs(&files, Format::Leetcode864)[1], "Solution.java");
    }

    #[test]
    fn kotlin_files_join_by_any_name_at_their_top_level() {
        let main = "package app; import model.*
            fun main() { val grid = grid(); println(\"${Cell(0).far() + STEP}\") }";
        let whole = "class Cell(val row: Int)
            fun grid(STEP: Int) = STEP
            fun main() { val hidden = grid(1); Cell(hidden).row }";
        let files = [
            ("app/Run.kt", main),
            ("app/io.kt", "fun grid() = 읽기()"),
            ("app/읽기.kt", "fun 읽기() = readLine()"),
            ("model/Cell.kt", "data class Cell(val row: Int)"),
            ("model/far.kt", "fun <T : List<Int>> Map<T, Cell>.far() = 1"),
            ("model/plus.kt", "operator fun Cell.plus(n: Int) = n"),
            ("model/step.kt", "const val STEP = 1"),
            ("one.kt", whole),
            ("two.kt", whole),
            ("unused.kt", "private fun far() {}\nclass Old(val row: Int)"),
        ];
        let joined = Vec::from_iter(files[..7].iter().map(|it| it.0)).join(" ");
        assert_eq!(
            programs(&files, Format::Boj1194),
            [&joined, "one.kt", "two.kt", "unused.kt"]
        );
    }

    #[test]
    fn a_kotlin_solution_brings_its_helpers_and_not_another_solution() {
        let bare = "class Solution { fun solution(maps: Array<String>) = bfs(maps) }";
        let files = [
            ("a/Main.kt", "fun main() { Solution() }"),
            ("a/bfs.kt", "fun bfs(maps: Array<String>) = 0"),
            ("a/mine.kt", bare),
            ("b.kt", "class Solution { fun bfs() = 0 }"),
        ];
        let whole = ["a/Main.kt a/bfs.kt a/mine.kt", "b.kt"];
        assert_eq!(programs(&files, Format::Boj1194), whole);
        let called = programs(&files, Format::Programmers159993);
        assert_eq!(called[1..], ["a/mine.kt a/bfs.kt", "b.kt"]);
    }

    #[test]
    fn a_required_file_joins_its_script() {
        let files = [("a.js", "require('./q.js')"), ("b.js", ""), ("q.js", "")];
        assert_eq!(programs(&files, Format::Boj1194), ["a.js q.js", "b.js"]);
    }

    #[test]
    fn headers_bring_their_units_and_prototypes_their_functions() {
        let files = [
            ("bfs.cpp", "#include \"inc/grid.h\"\nint size;"),
            ("inc/grid.h", "extern int size;"),
            ("io.cpp", "void\nload(int n)\n{ }"),
            (
                "main.cpp",
                "#include \"inc/grid.h\"\nint main() { load(1); }",
            ),
            ("old.cpp", "void load(int n) {}\nint main() { load(1); }"),
        ];
        let joined = "main.cpp bfs.cpp inc/grid.h io.cpp";
        assert_eq!(programs(&files, Format::Boj1194), [joined, "old.cpp"]);
    }

    #[test]
    fn a_module_is_found_only_where_python_would_find_it() {
        let files = [
            ("a/lib/__init__.py", ""),
            ("a/lib/bfs.py", "from . import grid"),
            ("a/lib/grid.py", "rows = input()"),
            (
                "a/run.py",
                "import sys, queue\nfrom lib import bfs\nbfs.go()",
            ),
            ("a/test_run.py", "import run\nprint(1)"),
            ("b/queue.py", "print(input())"),
        ];
        let found = programs(&files, Format::Boj1194);
        let joined = "a/run.py a/lib/__init__.py a/lib/bfs.py a/lib/grid.py";
        assert_eq!([&found[0], &found[2]], [joined, "b/queue.py"]);
    }
}
