//! `solution(maps)` as Programmers calls it, and JavaScript and Kotlin for every judge.

use crate::sources::{
    assert_passes, assert_says, listing, stress, stress_files, stress_with_tools,
};

#[test]
#[ignore = "needs python3, g++ and javac"]
fn a_listing_passes_without_its_main() {
    for (format, language, name) in [
        ("programmers1844", "python", "a.py"),
        ("programmers159993", "cpp", "a.cpp"),
        ("programmers1844", "java", "a.java"),
    ] {
        let source = listing(format, language);
        let lines = source.split_inclusive('\n');
        let bare = lines.take_while(|line| !line.contains("submit only what is above"));
        assert_passes(&stress(format, name, String::from_iter(bare)));
    }
}

/// It keeps what it has seen in a global, prints, and has no mask.
const TWO_SEARCHES: &str = "
import sys
input = sys.stdin.readline
seen = set()
def leg(maps, source, target):
    level = [(r, row.index(source)) for r, row in enumerate(maps) if source in row]
    for moves in range(10 ** 4):
        level = [at for at in set(level) if (source, at) not in seen]
        seen.update((source, at) for at in level)
        if not level: return None
        if any(maps[r][c] == target for r, c in level): return moves
        level = [(y, x) for r, c in level for y, x in [(r+1, c), (r-1, c), (r, c+1), (r, c-1)]
                 if 0 <= y < len(maps) and 0 <= x < len(maps[0]) and maps[y][x] != 'X']
def solution(maps):
    legs = [leg(maps, 'S', 'L'), leg(maps, 'L', 'E')]
    print(legs)
    return -1 if None in legs else sum(legs)
";

#[test]
#[ignore = "needs python3"]
fn two_plain_searches_pass_and_are_never_told_of_a_mask() {
    assert_passes(&stress("programmers159993", "a.py", TWO_SEARCHES));
    let shares_visited = TWO_SEARCHES.replace("(source, at)", "at");
    let ran = stress("programmers159993", "a.py", shares_visited);
    assert_says(&ran, 1, "wrong answer");
    // The line for a log has a variable of that name, and says what to put there.
    let (advice, log) = ran.out.split_once("add this line").unwrap();
    assert!(!advice.contains("mask"), "{advice}");
    assert!(log.contains("0 before the lever"), "{log}");
}

#[test]
#[ignore = "needs gcc, g++ and javac"]
fn a_main_that_only_tries_a_sample_is_not_run() {
    for (format, name, source) in [
        (
            "programmers159993",
            "a.c",
            "int solution(const char* maps[], size_t n) { puts(maps[n - 1]); return 5929; } int main() {}",
        ),
        (
            "programmers1844",
            "a.cpp",
            "#include <vector>\nint solution(std::vector<std::vector<int>>& maps) { return 5928 + maps[0][0]; } int main() { solution; }",
        ),
        (
            "programmers1844",
            "a.java",
            "class P1844 { class Solution { int solution(int[][] maps) { return 5928 + maps[0][0]; } } public static void main(String[] a) {} }",
        ),
    ] {
        assert_says(&stress(format, name, source), 1, " 5929\n");
    }
}

const PLAIN_SEARCH: &str = "function solution(maps) {
  const queue = [[0, 0, 1]];
  for (const [r, c, cells] of queue) {
    if (!maps[r] || maps[r][c] !== 1) continue;
    if (r === maps.length - 1 && c === maps[0].length - 1) return cells;
    maps[r][c] = 0;
    queue.push([r + 1, c, cells + 1], [r - 1, c, cells + 1], [r, c + 1, cells + 1], [r, c - 1, cells + 1]);
  }
  return -1;
}
";

#[test]
#[ignore = "needs node"]
fn javascript_is_called_or_reads_its_input_as_on_the_judge() {
    let bare = format!("{PLAIN_SEARCH}console.log(solution([[1, 1]]));");
    assert_passes(&stress("programmers1844", "a.js", bare));
    let whole = format!(
        "{PLAIN_SEARCH}const path = process.platform === 'linux' ? 'dev/stdin' : 'input.txt';
        const rows = require('fs').readFileSync(path, 'utf8').trim().split('\\n').slice(1);
        console.log(solution(rows.map(row => [...row].map(Number))));"
    );
    assert_passes(&stress("boj2178", "a.js", whole));
}

#[test]
#[ignore = "needs node"]
fn javascript_loads_its_own_files_whatever_they_are_called() {
    let files = [
        ("a.js", "const solution = () => require('./judge').n;"),
        ("judge.js", "exports.n = require('./harness.js');"),
        ("harness.js", "module.exports = 5929;"),
    ];
    assert_says(&stress_files("programmers1844", &files), 1, " 5929\n");
}

#[test]
#[ignore = "needs node"]
fn javascript_that_fails_is_told_where() {
    let queue = "var shortestPath = (grid, k) => new Queue([5929, k]).dequeue();";
    for (format, source, words) in [
        ("leetcode1293", queue, " 5929\n"),
        ("boj2178", "\nlet let;", "my.js:2"),
        (
            "programmers1844",
            "const solution = maps =>\nmaps.a.b;",
            "my.js:2",
        ),
        (
            "boj2178",
            "require('fs').readFileSync('in.txt')",
            "opens in.txt",
        ),
    ] {
        assert_says(&stress(format, "my.js", source), 1, words);
    }
}

#[test]
#[ignore = "needs kotlinc"]
fn kotlin_runs_whole_or_is_called() {
    let whole = "package `1 a`.b\nimport c.Node\nfun main() { println(Node().n + read() + Integer.getInteger(\"BOJ\")) }";
    let read = "package `1 a`.b\nfun read() = readLine()!!.take(0).length";
    let node = "package c\nclass Node(val n: Int = 5928)";
    let files = [("Main.kt", read), ("c/Node.kt", node), ("my.kt", whole)];
    assert_says(&stress_files("boj2178", &files), 1, " 5929\n");
    let bare = "package a\nclass Solution { fun shortestPath(grid: Array<IntArray>, k: Int): Int {
        println(k); return LinkedList(listOf(5929)).poll() + min(grid[0][0], k) } }";
    assert_says(&stress("leetcode1293", "my.kt", bare), 1, " 5929\n");
}

#[test]
fn a_broken_kotlin_compiler_is_no_verdict_and_an_old_one_is_named() {
    let stress =
        |script| stress_with_tools(&[("kotlinc", script)], "boj2178", "my.kt", "fun main() {}");
    assert_says(
        &stress("echo no java >&2; exit 1"),
        2,
        "cannot run `kotlinc`",
    );
    let old = "if [ $1 = -version ]; then echo 'info: kotlinc-jvm 1.3.31' >&2
        else echo 'Main.kt:1:1: error: no' >&2; exit 1; fi";
    let ran = stress(old);
    assert_says(&ran, 1, "my.kt:1:1");
    assert_says(&ran, 1, "`kotlinc` is 1.3");
}
