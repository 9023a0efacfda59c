//! The design analysis, as plain values.

use crate::search::{Access, Control, Design, Lock, Solvable};
use crate::{Maze, Position, words};

pub struct Shown {
    pub text: String,
    pub way: Vec<Position>,
    pub region: Vec<Position>,
}

fn design(maze: &Maze) -> anyhow::Result<Design> {
    Ok(Design::of(
        maze,
        Solvable::by(crate::solve(maze)?),
        &Control::default(),
    )?)
}

/// Each note, with its evidence.
pub fn notes(maze: &Maze) -> anyhow::Result<Vec<Shown>> {
    let design = design(maze)?;
    let mut shown = Vec::new();
    for &note in &design.notes {
        let evidence = design.evidence(maze, note, &Control::default())?;
        let region = maze
            .bounds()
            .positions()
            .filter(|&at| design.is_in_region(&evidence, at))
            .collect();
        shown.push(Shown {
            text: words::design::note(note).to_string(),
            way: evidence.way,
            region,
        });
    }
    Ok(shown)
}

/// A region that the lock graph opens.
pub struct Opened {
    /// The doors that lead to it.
    pub doors: String,
    pub keys: String,
    pub cells: Vec<Position>,
}

/// In the order of the graph, the start's region first.
pub fn opened(maze: &Maze) -> anyhow::Result<Vec<Opened>> {
    let design = design(maze)?;
    let mut opened = Vec::new();
    for lock in &design.locks.lines {
        let (doors, number) = match lock {
            Lock::Start { room } => (String::new(), *room),
            Lock::Opens { doors, to, .. } => (doors.iter().map(|door| door.door()).collect(), *to),
            Lock::Joins { .. } | Lock::Shut { .. } | Lock::CutOff { .. } => continue,
        };
        let is_in_it = |&at: &Position| {
            design
                .room_at(at)
                .is_some_and(|room| room.number == number && room.access != Access::CutOff)
        };
        opened.push(Opened {
            doors,
            keys: design
                .locks
                .room(number)
                .keys
                .letters()
                .map(|key| key.key())
                .collect(),
            cells: maze.bounds().positions().filter(is_in_it).collect(),
        });
    }
    Ok(opened)
}
