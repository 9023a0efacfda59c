//! The edits. Each is one undo, and keeps the maze to one start and within its limits.

use std::sync::Arc;

use super::Document;
use super::history::{Change, Content};
use super::patch::Patch;
use crate::format::Format;
use crate::maze::{
    Axis, Cell, MAX_COINS, MAX_ITEMS, MAX_SIDE, Maze, Move, Position, Region, Settings,
};
use crate::words::say;

/// Why an edit was not made.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
pub(crate) enum Refusal {
    #[error("{}", say!("refusal-too-many-items", limit = MAX_ITEMS))]
    TooManyItems,
    #[error("{}", say!("refusal-too-many-coins", limit = MAX_COINS))]
    TooManyCoins,
    #[error("{}", say!("refusal-too-many-gates", limit = MAX_COINS))]
    TooManyGates,
    #[error("{}", say!("refusal-bad-size", limit = MAX_SIDE))]
    BadSize,
    #[error("{}", say!("refusal-no-room-to-rotate"))]
    NoRoomToRotate,
}

/// Refuses a maze with `count` cells of this kind, if that is past their limit.
fn check_limit(kind: Cell, count: usize) -> Result<(), Refusal> {
    if kind.limit().is_none_or(|limit| count <= limit) {
        Ok(())
    } else if kind == Cell::Coin {
        Err(Refusal::TooManyCoins)
    } else if kind == Cell::Gate {
        Err(Refusal::TooManyGates)
    } else {
        Err(Refusal::TooManyItems)
    }
}

pub(super) fn cut_out(maze: &Maze, region: Region) -> Maze {
    let symbols = region.positions().map(|at| maze.cell(at).symbol());
    Maze::from_symbols(region.cols(), symbols.collect(), maze.settings.clone())
}

/// A rectangle of cells taken from a maze.
#[derive(Clone, Debug)]
pub(crate) struct Clip(pub(super) Box<Maze>);

impl Clip {
    pub fn of(maze: &Maze, region: Region) -> Self {
        Self(cut_out(maze, region).into())
    }

    /// The cell that would land on `at` with the clip's top left on `corner`.
    pub fn cell_over(&self, corner: Position, at: Position) -> Option<Cell> {
        let row = at.row.checked_sub(corner.row)?;
        let own = Position::new(row, at.col.checked_sub(corner.col)?);
        self.0.bounds().contains(own).then(|| self.0.cell(own))
    }

    /// The cells that it would cover, cut to the maze.
    pub fn region(&self, maze: &Maze, corner: Position) -> Region {
        let last = self.0.bounds().last;
        let last = Position::new(corner.row + last.row, corner.col + last.col);
        Region::spanning(corner, maze.clamp(last))
    }
}

/// A start and an exit share a cell instead of replacing each other.
fn combined(under: Cell, brush: Cell) -> Cell {
    let is_both =
        brush == Cell::Start && under.is_exit() || brush == Cell::Exit && under.is_start();
    if is_both { Cell::StartOnExit } else { brush }
}

fn without_start(cell: Cell) -> Cell {
    if cell.is_exit() {
        Cell::Exit
    } else {
        Cell::Floor
    }
}

/// What moves from one cell to another, and what stays. A start leaves its exit behind, and a door
/// that goes from one place in a wall to another leaves no hole.
pub(crate) fn lifted_and_left(maze: &Maze, from: Position, to: Position) -> (Cell, Cell) {
    match maze.cell(from) {
        Cell::StartOnExit => (Cell::Start, Cell::Exit),
        door if door.is_doorlike()
            && maze.cell(to) == Cell::Wall
            && is_in_a_wall(maze, from, to) =>
        {
            (door, Cell::Wall)
        }
        thing => (thing, Cell::Floor),
    }
}

/// Whether there is wall on both sides of `door`, or it ends a wall that runs on to `to`.
fn is_in_a_wall(maze: &Maze, door: Position, to: Position) -> bool {
    let is_solid = |at| maze.cell(at) == Cell::Wall || maze.cell(at).is_doorlike();
    let [up, down, left, right] =
        Move::STEPS.map(|step| maze.neighbour(door, step).is_none_or(is_solid));
    let between = Region::spanning(door, to);
    let is_straight = between.rows() == 1 || between.cols() == 1;
    let ends_a_wall = is_straight && door.steps_to(to) > 1 && between.positions().all(is_solid);
    (up && down) || (left && right) || ends_a_wall
}

impl Document {
    /// `cells` names each position at most once.
    fn write_cells(
        &mut self,
        cells: impl IntoIterator<Item = (Position, Cell)>,
    ) -> Result<(), Refusal> {
        let maze = self.maze();
        let mut cells: Vec<(Position, Cell)> = cells
            .into_iter()
            .filter(|&(at, cell)| maze.cell(at) != cell)
            .collect();
        for (kind, _) in Cell::NUMBERED {
            let new = cells.iter().filter(|(_, cell)| *cell == kind).count();
            let lost = cells
                .iter()
                .filter(|(at, _)| maze.cell(*at) == kind)
                .count();
            check_limit(kind, maze.count(kind) + new - lost)?;
        }
        if let Some(old) = maze.start()
            && cells.iter().any(|(_, cell)| cell.is_start())
            && cells.iter().all(|(at, _)| *at != old)
        {
            cells.push((old, without_start(maze.cell(old))));
        }
        // The old start goes before the new one comes, here and when this is undone.
        cells.sort_by_key(|(_, cell)| cell.is_start());
        if !cells.is_empty() {
            let cells = cells
                .iter()
                .map(|&(at, cell)| (maze.index(at) as u32, cell))
                .collect();
            self.history.make(Change::Cells(cells));
        }
        Ok(())
    }

    /// There is one start, so it goes on the last of the positions only.
    pub fn paint(&mut self, positions: &[Position], brush: Cell) -> Result<(), Refusal> {
        let skipped = if brush.is_start() {
            positions.len().saturating_sub(1)
        } else {
            0
        };
        let cells: Vec<_> = positions[skipped..]
            .iter()
            .map(|&at| (at, combined(self.maze().cell(at), brush)))
            .collect();
        self.write_cells(cells)
    }

    /// Paints the cells like `at` that join it.
    pub fn fill(&mut self, at: Position, brush: Cell) -> Result<(), Refusal> {
        let maze = self.maze();
        let under = maze.cell(at);
        // There is one start, so a fill with it or on it covers one cell.
        if brush.is_start() || under.is_start() {
            return self.paint(&[at], brush);
        }
        if under == brush {
            return Ok(());
        }
        let patch = Patch::around(maze, at);
        check_limit(brush, maze.count(brush) + patch.area())?;
        self.history.make(Change::Fill {
            patch,
            from: under,
            to: brush,
        });
        Ok(())
    }

    /// Puts `clip` down with its top left on `corner`, leaving floor in `lifted`, where it came from.
    pub fn stamp(
        &mut self,
        clip: &Clip,
        corner: Position,
        lifted: Option<Region>,
    ) -> Result<(), Refusal> {
        let target = clip.region(self.maze(), corner);
        let vacated = lifted
            .into_iter()
            .flat_map(Region::positions)
            .filter(|&at| !target.contains(at));
        let landed = target
            .positions()
            .filter_map(|at| Some((at, clip.cell_over(corner, at)?)));
        self.write_cells(vacated.map(|at| (at, Cell::Floor)).chain(landed))
    }

    /// Moves what is on one cell.
    pub fn relocate(&mut self, from: Position, to: Position) -> Result<(), Refusal> {
        if from == to {
            return Ok(());
        }
        let (thing, left) = lifted_and_left(self.maze(), from, to);
        self.write_cells([(from, left), (to, combined(self.maze().cell(to), thing))])
    }

    pub fn set_settings(&mut self, settings: Settings) {
        if settings != self.maze().settings {
            self.history.make(Change::Settings(settings));
        }
    }

    /// Replaces the whole maze, as one edit.
    pub fn replace(&mut self, maze: Maze, origin: Format) {
        self.history.make(Change::Whole(Content {
            maze: Arc::new(maze),
            origin,
        }));
    }

    /// Repeats the walls and floor of the row or column at `at`, so that rooms and corridors stretch.
    pub fn insert_line(&mut self, axis: Axis, at: usize) -> Result<(), Refusal> {
        let maze = self.maze();
        if maze.extent(axis) == MAX_SIDE {
            return Err(Refusal::BadSize);
        }
        let terrain = |at| {
            let is_wall = maze.cell(at) == Cell::Wall;
            if is_wall { Cell::Wall } else { Cell::Floor }.symbol()
        };
        let insert = maze.line(axis, at).positions().map(terrain).collect();
        self.history.make(Change::Splice {
            axis,
            at,
            remove: 0,
            insert,
        });
        Ok(())
    }

    pub fn delete_line(&mut self, axis: Axis, at: usize) -> Result<(), Refusal> {
        if self.maze().extent(axis) == 1 {
            return Err(Refusal::BadSize);
        }
        self.history.make(Change::Splice {
            axis,
            at,
            remove: 1,
            insert: Vec::new(),
        });
        Ok(())
    }
}
