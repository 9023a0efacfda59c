//! Says what an edit took out of the maze, as a resize or a drop can do that unnoticed.

use crate::maze::{Cell, Goal, Letter, Maze, list_of};

const MOST_NAMED: usize = 4;

pub(crate) fn removals(before: &Maze, after: &Maze) -> Option<String> {
    if (before.goal(), after.goal()) == (Goal::Exit, Goal::Collect)
        && after.settings.goal == before.settings.goal
    {
        return Some("Removed the last exit, so the goal is now to collect everything".into());
    }
    let count = |maze: &Maze, cell| {
        maze.count(cell)
            + if matches!(cell, Cell::Start | Cell::Exit) {
                maze.count(Cell::StartOnExit)
            } else {
                0
            }
    };
    let locks = Letter::all().flat_map(Cell::key_and_door);
    let kinds = [Cell::Start, Cell::Exit, Cell::Item]
        .into_iter()
        .chain(locks);
    let mut names: Vec<String> = kinds
        .filter(|&it| count(after, it) < count(before, it))
        .map(Cell::name)
        .collect();
    if names.len() > MOST_NAMED {
        names.splice(MOST_NAMED.., ["more".into()]);
    }
    (!names.is_empty()).then(|| format!("Removed: {}", list_of(names)))
}
