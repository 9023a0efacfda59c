//! A command that changes many cells or the size says so, in case it was a slip.

use std::sync::Arc;

use crate::editor::{Document, Turn, removals};
use crate::maze::{Axis, Cell, Letter, Maze};
use crate::tui::session::Remark;
use crate::words::{self, say};

#[derive(Clone, Copy)]
pub(in crate::tui) enum EditKind {
    Filled(Cell),
    Painted(Cell),
    Cut,
    Pasted,
    Moved,
    Inserted(Axis, usize),
    Deleted(Axis, usize),
    TurnedMaze(Turn),
    TurnedSelection(Turn),
    Cropped,
    Resized,
    Swapped(Letter, Letter),
    Undid,
    Redid,
}

/// The maze as it was before a command.
pub(in crate::tui) struct Before(Arc<Maze>);

impl Before {
    pub fn of(document: &Document) -> Self {
        Self(Arc::clone(document.maze()))
    }

    /// What was done, what went with it, and how to take it back. `None` if nothing changed.
    pub fn report(self, kind: EditKind, document: &Document) -> Remark {
        let (before, after) = (&*self.0, &**document.maze());
        if before == after {
            return None;
        }
        let (rows, cols) = (after.rows(), after.cols());
        let is_resized = before.bounds() != after.bounds();
        let pairs = before.symbols().iter().zip(after.symbols());
        let count = pairs.filter(|(old, new)| old != new).count();
        let done = match kind {
            // One cell changes under the cursor, where it is seen.
            EditKind::Painted(_) | EditKind::Undid | EditKind::Redid
                if count <= 1 && !is_resized =>
            {
                return None;
            }
            EditKind::Filled(brush) => say!("did-fill", count = count, brush = words::cell(brush)),
            EditKind::Painted(brush) => {
                say!("did-paint", count = count, brush = words::cell(brush))
            }
            EditKind::Cut => say!("did-cut", count = count),
            EditKind::Pasted => say!("did-paste", count = count),
            EditKind::Moved => say!("did-move", count = count),
            EditKind::Inserted(Axis::Row, at) => say!("did-insert-row", at = at),
            EditKind::Inserted(Axis::Column, at) => say!("did-insert-column", at = at),
            EditKind::Deleted(Axis::Row, at) => say!("did-delete-row", at = at),
            EditKind::Deleted(Axis::Column, at) => say!("did-delete-column", at = at),
            EditKind::TurnedMaze(turn) => turned(turn, say!("whole-maze")),
            EditKind::TurnedSelection(turn) => turned(turn, say!("selected-part")),
            EditKind::Cropped => say!("did-crop", rows = rows, cols = cols),
            EditKind::Resized => say!("did-resize", rows = rows, cols = cols),
            EditKind::Swapped(one, other) => {
                say!("told-swapped", one = one.key(), other = other.key())
            }
            EditKind::Undid if is_resized => say!("did-undo-size", rows = rows, cols = cols),
            EditKind::Redid if is_resized => say!("did-redo-size", rows = rows, cols = cols),
            EditKind::Undid => say!("did-undo", count = count),
            EditKind::Redid => say!("did-redo", count = count),
        };
        let mut sentences = vec![done];
        if !matches!(kind, EditKind::Swapped(..)) {
            sentences.extend(removals(before, after).map(|gone| gone.to_string()));
        }
        sentences.push(if matches!(kind, EditKind::Undid) {
            say!("how-to-redo")
        } else {
            say!("how-to-undo")
        });
        Some(sentences.join(". "))
    }
}

fn turned(turn: Turn, part: String) -> String {
    match turn {
        Turn::LeftToRight => say!("did-mirror", part = part),
        Turn::UpsideDown => say!("did-flip", part = part),
        Turn::Clockwise => say!("did-rotate", part = part),
    }
}
