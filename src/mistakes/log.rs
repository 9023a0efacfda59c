//! A program's own record of its pops, a line of `row col mask` for each.

use super::Rules;
use super::watch::{Event, Operation, Recording, RecordingEnd, Unfitted, Watched, watch_pops};
use crate::maze::Maze;
use crate::search::Control;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Entry {
    /// From 1.
    pub line: usize,
    pub numbers: [i64; 3],
}

#[derive(Clone, Debug)]
pub(crate) struct Log {
    entries: Vec<Entry>,
}

/// Two to four whole numbers, however they are bracketed. A fourth is taken for the distance.
fn numbers(line: &str) -> Option<[i64; 3]> {
    let words = line
        .split(|c: char| c.is_whitespace() || "(),[]\u{feff}".contains(c))
        .filter(|word| !word.is_empty());
    let numbers: Vec<i64> = words
        .take(5)
        .map(|word| word.parse().ok())
        .collect::<Option<_>>()?;
    match numbers[..] {
        [row, col] => Some([row, col, 0]),
        [row, col, third] | [row, col, third, _] => Some([row, col, third]),
        _ => None,
    }
}

impl Log {
    /// Other lines, such as a crash's message, are passed over. `None` if there are only those.
    pub fn read(text: &str) -> Option<Self> {
        let entry = |(line, text)| {
            Some(Entry {
                line,
                numbers: numbers(text)?,
            })
        };
        let entries: Vec<Entry> = (1..).zip(text.lines()).filter_map(entry).collect();
        (!entries.is_empty()).then_some(Self { entries })
    }

    pub fn watch(&self, maze: &Maze, control: &Control) -> Result<Watched, Unfitted> {
        let pop = |entry: &Entry| Event::Queue {
            queue: 0,
            operation: Operation::Pop,
            line: entry.line,
            numbers: entry.numbers.into(),
        };
        let recording = Recording {
            events: self.entries.iter().map(pop).collect(),
            end: RecordingEnd::Finished(String::new()),
        };
        watch_pops(recording, maze, control)
    }

    /// One number cannot stand for two parts of a state, and coins alone have two.
    pub fn can_describe(rules: Rules) -> bool {
        !rules.has_coins
            && [
                rules.has_keys,
                rules.has_items,
                rules.has_breaks,
                rules.has_jumps,
                rules.has_switches,
            ]
            .into_iter()
            .filter(|&has| has)
            .count()
                <= 1
    }
}
