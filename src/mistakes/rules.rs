//! The problem that a solution is written for.

use crate::format::Format;
use crate::maze::{Cell, Goal, Maze};

/// What a solution has to cope with.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Rules {
    pub format: Format,
    pub has_keys: bool,
    pub has_items: bool,
    pub has_breaks: bool,
    pub has_jumps: bool,
    pub has_several_exits: bool,
    /// `None` where the input decides.
    pub goal: Option<Goal>,
}

impl Rules {
    /// Everything that a maze in this format may have.
    pub fn of_format(format: Format) -> Self {
        let plain = Self {
            format,
            has_keys: false,
            has_items: false,
            has_breaks: false,
            has_jumps: false,
            has_several_exits: false,
            goal: Some(Goal::Exit),
        };
        match format {
            Format::Native => Self {
                format,
                has_keys: true,
                has_items: true,
                has_breaks: true,
                has_jumps: true,
                has_several_exits: true,
                goal: None,
            },
            Format::Boj1194 => Self {
                has_several_exits: true,
                has_keys: true,
                ..plain
            },
            Format::Boj17244 => Self {
                has_items: true,
                ..plain
            },
            Format::Boj2178 => plain,
            Format::Boj4991 => Self {
                has_items: true,
                goal: Some(Goal::Collect),
                ..plain
            },
            Format::Boj2206 | Format::Boj14442 | Format::Leetcode1293 => Self {
                has_breaks: true,
                ..plain
            },
            Format::Boj1600 => Self {
                has_jumps: true,
                ..plain
            },
            Format::Leetcode864 => Self {
                has_keys: true,
                goal: Some(Goal::Collect),
                ..plain
            },
        }
    }

    /// The rules of `format` if that is a judge's and holds the maze, and else just those that the maze uses.
    pub fn of_maze(maze: &Maze, format: Format) -> Self {
        if format != Format::Native && crate::format::write(maze, format).is_ok() {
            return Self::of_format(format);
        }
        Self {
            format: Format::Native,
            has_keys: maze.letters_in_use().bits() != 0,
            has_items: maze.count(Cell::Item) > 0,
            has_breaks: maze.settings.breaks > 0,
            has_jumps: maze.settings.jumps > 0,
            has_several_exits: maze.exits().nth(1).is_some(),
            goal: Some(maze.goal()),
        }
    }
}
