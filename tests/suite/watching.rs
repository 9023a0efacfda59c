//! The first wrong step of a program's own search, on made-up recordings and on real programs.

use std::collections::{HashMap, VecDeque};

use keymaze::Format;
use keymaze::internals::watching::{MadeUp, Told, watch_runs, watch_source};
use proptest::prelude::*;
use proptest::sample::select;

use crate::support::cases;
use crate::support::oracle::{MOVES, Plain, Walker};

const SEED_LINE: usize = 5;
const POP_LINE: usize = 10;
const PUSH_LINE: usize = 20;
const MOST_POPS: usize = 2000;

/// A way to write a right search.
#[derive(Clone, Debug, Default)]
struct Style {
    /// Where the row, the column, the mask or count, and the distance go. Empty for that order.
    fields: Vec<usize>,
    first_row: i64,
    first_distance: Option<i64>,
    is_packed: bool,
    counts_spent: bool,
    reverses_bits: bool,
    picks_up_on_pop: bool,
    marks_on_pop: bool,
    pushes_anything: bool,
    tests_goal_on_push: bool,
    prunes: bool,
    keeps: Keeps,
}

#[derive(Clone, Copy, Debug, Default, PartialEq)]
enum Keeps {
    #[default]
    Queue,
    Parallel,
    Levels,
    Sentinel,
    PopsLast,
    /// A heap that prefers what is near the exit.
    AStar,
}

#[derive(Clone, Copy, Debug, PartialEq)]
enum Bug {
    OpensDoors,
    WalksOnWalls,
    ForgetsPickup,
    SkipsAMove,
    MarksCells,
    NeverMarks,
    Stack,
    StopsSoon,
}

struct Search<'a> {
    plain: &'a Plain,
    style: &'a Style,
    bug: Option<Bug>,
    made: MadeUp,
}

/// The walker is `None` after a forbidden move.
#[derive(Clone)]
struct Waiting {
    walker: Option<Walker>,
    moves: usize,
    numbers: Vec<i64>,
}

impl Search<'_> {
    fn numbers(&self, (row, col): (i64, i64), held: Walker, moves: usize) -> Vec<i64> {
        let (plain, style) = (self.plain, self.style);
        let (mask, left) = (
            held.keys + held.items + u32::from(held.switched),
            held.breaks + held.jumps,
        );
        let mask = if style.reverses_bits {
            mask.reverse_bits() >> 20
        } else {
            mask
        };
        let count = if style.counts_spent {
            plain.breaks + plain.jumps - left
        } else {
            left
        };
        let (row, col) = (row + style.first_row, col + style.first_row);
        let place = if style.is_packed {
            [Some(row * 100 + col), None]
        } else {
            [Some(row), Some(col)]
        };
        let distance = style.first_distance.map(|first| first + moves as i64);
        let all = [place[0], place[1], Some((mask + count).into()), distance];
        let order = if style.fields.is_empty() {
            &[0, 1, 2, 3]
        } else {
            &style.fields[..]
        };
        order.iter().filter_map(|&it| all[it]).collect()
    }

    fn record(
        &mut self,
        note: fn(&mut MadeUp, usize, usize, Vec<i64>),
        line: usize,
        entry: &Waiting,
    ) {
        match self.style.keeps {
            Keeps::Parallel => {
                for (queue, &number) in entry.numbers.iter().enumerate() {
                    note(&mut self.made, queue, line, vec![number]);
                }
            }
            Keeps::Levels => note(&mut self.made, entry.moves, line, entry.numbers.clone()),
            Keeps::Queue | Keeps::Sentinel | Keeps::PopsLast | Keeps::AStar => {
                note(&mut self.made, 0, line, entry.numbers.clone())
            }
        }
    }

    fn next_index(&self, queue: &VecDeque<Waiting>) -> usize {
        let grid = &self.plain.grid;
        let exit = grid.concat().iter().position(|it| b">&".contains(it));
        let estimate = |it: &Waiting| {
            let pair = it.walker.zip(exit).filter(|_| !self.plain.collect);
            // A jump covers three cells.
            it.moves
                + pair.map_or(0, |(walker, exit)| {
                    walker.at.1.abs_diff(exit % grid[0].len()) / 3
                })
        };
        if self.bug == Some(Bug::Stack) {
            queue.len() - 1
        } else if self.style.keeps == Keeps::AStar {
            (0..queue.len())
                .min_by_key(|&it| estimate(&queue[it]))
                .unwrap()
        } else {
            0
        }
    }

    /// Whether the state is new. It is then marked.
    fn mark(&self, seen: &mut HashMap<(usize, usize), Vec<Walker>>, it: Walker) -> bool {
        let covers = |other: &Walker| {
            let has_more = it.keys & !other.keys == 0
                && it.items & !other.items == 0
                && it.switched == other.switched
                && it.breaks + it.jumps <= other.breaks + other.jumps;
            *other == it || self.style.prunes && has_more || self.bug == Some(Bug::MarksCells)
        };
        let here = seen.entry(it.at).or_default();
        let is_new = !here.iter().any(covers);
        here.extend(is_new.then_some(it));
        is_new || self.bug == Some(Bug::NeverMarks)
    }

    fn run(&mut self) -> Option<i64> {
        let (style, wins, start) = (self.style, self.plain.wins(), self.plain.start());
        let rules = match self.bug {
            Some(Bug::OpensDoors) => self.plain.replaced(b"AB=~", b'.'),
            Some(Bug::WalksOnWalls) => self.plain.replaced(b"#", b'.'),
            Some(Bug::ForgetsPickup) => self.plain.replaced(b"b", b'.'),
            Some(_) | None => self.plain.clone(),
        };
        let marks_on_pop = style.marks_on_pop || style.keeps == Keeps::AStar;
        let mut seen = HashMap::new();
        let place = |it: Walker| (it.at.0 as i64, it.at.1 as i64);
        let first = Waiting {
            walker: Some(start),
            moves: 0,
            numbers: self.numbers(place(start), start, 0),
        };
        self.record(MadeUp::push, SEED_LINE, &first);
        let mut queue = VecDeque::from([first]);
        let mut level = 0;
        if style.keeps == Keeps::Sentinel {
            self.made.push(0, SEED_LINE + 1, vec![-1; 2]);
        }
        for pops in 0..MOST_POPS {
            if queue.is_empty() || self.bug == Some(Bug::StopsSoon) && pops == 2 {
                return Some(-1);
            }
            let entry = queue.remove(self.next_index(&queue))?;
            if style.keeps == Keeps::Sentinel
                && entry.moves > std::mem::replace(&mut level, entry.moves)
            {
                self.made.pop(0, POP_LINE, vec![-1; 2]);
                self.made.push(0, POP_LINE + 1, vec![-1; 2]);
            }
            if style.keeps != Keeps::PopsLast {
                self.record(MadeUp::pop, POP_LINE, &entry);
            }
            if let Some(from) = entry
                .walker
                .filter(|&it| !marks_on_pop || self.mark(&mut seen, it))
            {
                if wins(from) {
                    return Some(entry.moves as i64);
                }
                for &step in &MOVES[..if from.jumps > 0 { 12 } else { 4 }] {
                    let walker = rules.go(from, step);
                    let moves = entry.moves
                        + 1
                        + usize::from(self.bug == Some(Bug::SkipsAMove) && from.at == (0, 2));
                    if style.tests_goal_on_push
                        && style.keeps != Keeps::AStar
                        && walker.is_some_and(&wins)
                    {
                        return Some(moves as i64);
                    }
                    let is_pushed = walker
                        .map_or(style.pushes_anything && !style.is_packed, |it| {
                            marks_on_pop || self.mark(&mut seen, it)
                        });
                    if is_pushed {
                        let mut held = walker.unwrap_or(from);
                        if style.picks_up_on_pop {
                            held = Walker {
                                jumps: held.jumps,
                                ..from
                            };
                        }
                        let to = (
                            place(from).0 + i64::from(step.0),
                            place(from).1 + i64::from(step.1),
                        );
                        let next = Waiting {
                            walker,
                            moves,
                            numbers: self.numbers(to, held, moves),
                        };
                        self.record(MadeUp::push, PUSH_LINE, &next);
                        queue.push_back(next);
                    }
                }
            }
            if style.keeps == Keeps::PopsLast {
                self.record(MadeUp::pop, POP_LINE, &entry);
            }
        }
        None
    }
}

fn recorded(plain: &Plain, style: &Style, bug: Option<Bug>) -> MadeUp {
    let mut search = Search {
        plain,
        style,
        bug,
        made: MadeUp::default(),
    };
    search.made.printed = search.run();
    search.made
}

/// Watches `run`, with the help of a run of the same program on a maze with the same rules.
fn watch(plain: &Plain, run: MadeUp, style: &Style, bug: Option<Bug>) -> Result<Told, String> {
    let mut helper = Plain::read("#.a#..\n.@#.#.\n.#..A.\n....#>");
    (helper.breaks, helper.jumps) = (plain.breaks, plain.jumps);
    if plain.breaks + plain.jumps > 0 {
        helper = helper.replaced(b"aA", b'.');
    } else if plain.grid.concat().contains(&b'*') {
        helper = helper.replaced(b"aA", b'*');
    } else if plain.grid.concat().iter().any(|it| b"?=~".contains(it)) {
        helper = helper.replaced(b"a", b'?').replaced(b"A", b'=');
        helper.grid[3][1] = b'?';
    } else {
        helper.grid[3][1] = b'a';
    }
    let [maze, other] = [plain, &helper].map(|it| keymaze::parse(it.text()).unwrap().maze);
    watch_runs(vec![(&maze, run), (&other, recorded(&helper, style, bug))])
}

fn with_switches() -> impl Strategy<Value = Plain> {
    use crate::support::random::{grids, playable};
    playable(grids(6, b"??=~", 6), 0)
}

fn styles() -> impl Strategy<Value = Style> {
    use Keeps::*;
    let keeps = select(vec![Queue, Parallel, Levels, Sentinel, PopsLast, AStar]);
    let fields = Just(vec![0, 1, 2, 3]).prop_shuffle();
    (
        fields,
        0..2i64,
        proptest::option::of(0..2i64),
        any::<[bool; 8]>(),
        keeps,
    )
        .prop_map(|(fields, first_row, first_distance, flags, keeps)| Style {
            fields,
            first_row,
            first_distance,
            is_packed: flags[0],
            counts_spent: flags[1],
            reverses_bits: flags[2],
            picks_up_on_pop: flags[3],
            marks_on_pop: flags[4],
            pushes_anything: flags[5],
            tests_goal_on_push: flags[6],
            prunes: flags[7],
            keeps,
        })
}

proptest! {
    #![proptest_config(cases(40))]

    /// The answer is spoilt, as a right one would excuse most steps.
    #[test]
    fn a_right_search_in_any_style_is_never_accused(plain in prop_oneof![3 => crate::logs::one_part(), 1 => with_switches()], style in styles()) {
        let mut run = recorded(&plain, &style, None);
        let right = plain.moves().map_or(-1, |it| it as i64);
        prop_assert!(run.printed.is_none_or(|it| it == right));
        let is_finished = run.printed.is_some();
        run.printed = run.printed.map(|it| it + 7);
        match watch(&plain, run, &style, None) {
            Ok(told) => {
                prop_assert_eq!(told.wrong_step, None, "{}", told.sentence);
                prop_assert!(!is_finished || told.sentence.contains("read or printed"), "{}", told.sentence);
            }
            Err(why) => prop_assert!(false, "{}", why),
        }
    }
}

#[test]
fn each_bug_gets_its_reason_and_its_line() {
    let usual = Style {
        first_distance: Some(0),
        ..Style::default()
    };
    let unusual = Style {
        fields: vec![3, 1, 2, 0],
        first_row: 1,
        first_distance: Some(1),
        reverses_bits: true,
        keeps: Keeps::Parallel,
        ..Style::default()
    };
    for (bug, maze, reason, line, told) in [
        (
            Bug::OpensDoors,
            "a.@A>",
            "locked",
            PUSH_LINE,
            "door A at (0,3) while holding no a",
        ),
        (
            Bug::OpensDoors,
            "?.@=>",
            "locked",
            PUSH_LINE,
            "barrier at (0,3), which is shut",
        ),
        (
            Bug::OpensDoors,
            "@?~>",
            "locked",
            PUSH_LINE,
            "barrier at (0,2), which is shut",
        ),
        (Bug::MarksCells, "?.@=>", "missing", POP_LINE, "(0,1) with"),
        (
            Bug::WalksOnWalls,
            "@#>\n...",
            "wall",
            PUSH_LINE,
            "(0,1), which is a wall",
        ),
        (
            Bug::ForgetsPickup,
            "@.bB>",
            "wrong-state",
            PUSH_LINE,
            "That is the number that was popped, so key b was not picked up",
        ),
        (
            Bug::SkipsAMove,
            "@..\n##.\n>..",
            "wrong-distance",
            PUSH_LINE,
            "pushes (1,2) at distance",
        ),
        (
            Bug::MarksCells,
            "a.@A>",
            "missing",
            POP_LINE,
            "(0,1) with 000001 is not pushed",
        ),
        (
            Bug::NeverMarks,
            "@..#>",
            "repeated",
            PUSH_LINE,
            "pushes (0,0) again",
        ),
        (
            Bug::Stack,
            "@...\n.##.\n.>..",
            "out-of-order",
            POP_LINE,
            "the nearer (1,0) still waits",
        ),
    ] {
        for style in [&usual, &unusual] {
            let plain = Plain::read(maze);
            let run = recorded(&plain, style, Some(bug));
            let said = watch(&plain, run, style, Some(bug)).unwrap();
            assert_eq!(said.wrong_step, Some((reason, line)), "{bug:?}: {said:?}");
            assert!(said.sentence.contains(told), "{said:?}");
        }
    }
}

#[test]
fn a_popped_entry_is_named_by_the_mask_that_the_program_had_in_it() {
    let style = Style {
        picks_up_on_pop: true,
        ..Style::default()
    };
    let (plain, bug) = (Plain::read("a.@A>"), Some(Bug::MarksCells));
    let said = watch(&plain, recorded(&plain, &style, bug), &style, bug).unwrap();
    assert!(said.sentence.contains("pops (0,0) with 000000"), "{said:?}");
}

#[test]
fn a_layer_packed_above_the_cell_is_not_taken_for_a_row_off_the_grid() {
    let plain = Plain::read("@.....?\n=######\n>######");
    let mut run = MadeUp::default();
    let there_and_back = Vec::from_iter((0..6).chain((21..28).rev()).chain([28, 35]));
    run.push(0, SEED_LINE, vec![0]);
    for pair in there_and_back.windows(2) {
        run.pop(0, POP_LINE, vec![pair[0]]);
        run.push(0, PUSH_LINE, vec![pair[1]]);
    }
    run.printed = Some(99);
    let maze = keymaze::parse(plain.text()).unwrap().maze;
    let said = watch_runs(vec![(&maze, run)]);
    assert!(said.is_err(), "{said:?}");
}

#[test]
fn a_search_that_stops_early_does_not_agree() {
    let (plain, style, bug) = (Plain::read("@...>"), Style::default(), Some(Bug::StopsSoon));
    let said = watch(&plain, recorded(&plain, &style, bug), &style, bug).unwrap();
    assert!(
        said.sentence.contains("stops at step 2, on (0,1)"),
        "{said:?}"
    );
}

#[test]
fn two_plain_searches_in_turn_are_not_taken_for_one() {
    let maze = keymaze::parse("@..*..>").unwrap().maze;
    for second_queue in [0, 1] {
        let mut run = MadeUp::default();
        for (queue, cols) in [(0, 0..=3), (second_queue, 3..=6)] {
            for col in cols.clone() {
                let line = if col == *cols.start() {
                    SEED_LINE
                } else {
                    PUSH_LINE
                };
                run.push(queue, line, vec![0, col]);
                run.pop(queue, POP_LINE, vec![0, col]);
            }
        }
        run.printed = Some(7);
        let why = watch_runs(vec![(&maze, run)]).unwrap_err();
        assert!(why.contains("does not read as one search"), "{why}");
    }
}

// Each of these has three bugs, which the height of the maze switches on, so that one build tries
// them all: at 21 rows doors are open, at 22 keys are forgotten, and at 23 it never goes left.

const PYTHON: &str = "\
import heapq
rows, cols = map(int, input().split())
grid = [input() for _ in range(rows)]
y, x = divmod(''.join(grid).index('0'), cols)
heap, done, answer = [(0, 0, x, y)], set(), -1
while heap:
    moves, keys, x, y = heapq.heappop(heap)
    if (x, y, keys) in done:
        continue
    done.add((x, y, keys))
    if grid[y][x] == '1':
        answer = moves
        break
    for nx, ny in (x + 1, y), (x - 1, y), (x, y + 1), (x, y - 1):
        if not (0 <= nx < cols and 0 <= ny < rows) or grid[ny][nx] == '#':
            continue
        if rows == 23 and nx < x:
            continue
        cell, held = grid[ny][nx], keys
        if cell.isupper() and not keys >> ord(cell) - 64 & 1 and rows != 21:
            continue
        if cell.islower() and rows != 22:
            held |= 1 << ord(cell) - 96
        heapq.heappush(heap, (moves + 1, held, nx, ny))
print(answer)
";

const CPP: &str = r#"#include <cstdio>
#include <queue>
using namespace std;
char grid[52][52];
int moves[52][52][64];
int main() {
    int rows, cols, dy[] = {0, 0, 1, -1}, dx[] = {1, -1, 0, 0};
    scanf("%d %d", &rows, &cols);
    queue<pair<int, pair<int, int>>> q;
    for (int y = 1; y <= rows; y++) for (int x = 1; x <= cols; x++) {
        do grid[y][x] = getchar(); while (grid[y][x] <= ' ');
        if (grid[y][x] == '0') q.push({0, {y, x}}), moves[y][x][0] = 1;
    }
    int answer = -1;
    while (!q.empty() && answer < 0) {
        int keys = q.front().first, y = q.front().second.first, x = q.front().second.second;
        q.pop();
        for (int d = 0; d < 4; d++) {
            int ny = y + dy[d], nx = x + dx[d], held = keys, c = grid[ny][nx];
            if (!c || c == '#' || (rows == 23 && nx < x)) continue;
            if (c >= 'A' && c <= 'F' && !(keys >> (c - 'A') & 1) && rows != 21) continue;
            if (c >= 'a' && rows != 22) held |= 1 << (c - 'a');
            if (c == '1') answer = moves[y][x][keys];
            if (moves[ny][nx][held]) continue;
            moves[ny][nx][held] = moves[y][x][keys] + 1;
            q.push({held, {ny, nx}});
        }
    }
    printf("%d\n", answer);
}
"#;

const JAVA: &str = r"import java.util.*;
public class Main {
    static class Spot { int moves, x, y, keys; Spot(int m, int x, int y, int k) { moves = m; this.x = x; this.y = y; keys = k; } }
    public static void main(String[] args) {
        Scanner in = new Scanner(System.in);
        int rows = in.nextInt(), cols = in.nextInt();
        String[] grid = new String[rows];
        Deque<Spot> queue = new ArrayDeque<>();
        for (int y = 0; y < rows; y++)
            if ((grid[y] = in.next()).indexOf('0') >= 0) queue.add(new Spot(1, grid[y].indexOf('0'), y, 0));
        boolean[][][] seen = new boolean[rows][cols][64];
        while (!queue.isEmpty()) {
            Spot at = queue.poll();
            if (at.x < 0 || at.y < 0 || at.x >= cols || at.y >= rows) continue;
            char c = grid[at.y].charAt(at.x);
            if (c >= 'A' && c <= 'F' && (at.keys >> c - 'A' & 1) == 0 && rows != 21) continue;
            int keys = c >= 'a' && rows != 22 ? at.keys | 1 << c - 'a' : at.keys;
            if (c == '#' || seen[at.y][at.x][keys]) continue;
            seen[at.y][at.x][keys] = true;
            if (c == '1') { System.out.println(at.moves - 1); return; }
            for (int[] d : new int[][] {{1, 0}, {rows == 23 ? 1 : -1, 0}, {0, 1}, {0, -1}})
                queue.add(new Spot(at.moves + 1, at.x + d[0], at.y + d[1], keys));
        }
        System.out.println(-1);
    }
}
";

/// `push` is the line that pushes a neighbour, and `missing` the one to blame for a missing state.
fn finds_each_bug(name: &str, source: &str, push: usize, missing: usize) {
    let folder = tempfile::tempdir().unwrap();
    let path = folder.path().join(name);
    std::fs::write(&path, source).unwrap();
    let mazes = [20, 21, 22, 23].map(|rows| {
        let text = format!("{rows} 6\na.0.A1\n{}", "######\n".repeat(rows - 1));
        keymaze::parse(&text).unwrap().maze
    });
    let keymaze = std::path::Path::new(env!("CARGO_BIN_EXE_keymaze"));
    let told = watch_source(keymaze, &path, Format::Boj1194, &mazes);
    let steps: Vec<_> = told.into_iter().map(|it| it.unwrap().wrong_step).collect();
    let wanted = [
        ("locked", push),
        ("wrong-state", push),
        ("missing", missing),
    ];
    assert_eq!((steps[0], &steps[1..]), (None, &wanted.map(Some)[..]));
}

#[test]
#[ignore = "needs Python"]
fn python_is_watched_down_to_the_test_that_turns_a_state_away() {
    finds_each_bug("heap.py", PYTHON, 24, 17);
}

#[test]
#[ignore = "needs a C++ compiler"]
fn cpp_is_watched_with_pairs_of_pairs_counted_from_one() {
    finds_each_bug("pairs.cpp", CPP, 26, 17);
}

#[test]
#[ignore = "needs Java"]
fn java_is_watched_when_it_pushes_anything_and_picks_up_on_the_pop() {
    finds_each_bug("Main.java", JAVA, 22, 13);
}

#[test]
#[ignore = "needs Python"]
fn one_push_of_equal_numbers_is_enough_to_name_the_test() {
    let maze = keymaze::parse("1 4\na0A1").unwrap().maze;
    let [keymaze, source] = [env!("CARGO_BIN_EXE_keymaze"), "docs/wrong_solution.py"];
    let mut told = watch_source(keymaze.as_ref(), source.as_ref(), Format::Boj1194, &[maze]);
    let told = told.remove(0).unwrap();
    assert_eq!(told.wrong_step, Some(("missing", 19)));
    assert!(told.sentence.contains("line 19 (r = 0, c = 1"), "{told:?}");
}
