//! What each key of Edit does.

use super::{Before, CHOICE_BRUSHES, EditKind, Edited, Editing, Gesture, PLAIN_BRUSHES};
use crate::editor::{Clip, Document, Refusal, Turn};
use crate::maze::{Axis, Cell, Letter, Position, Region};
use crate::tui::action::{Direction, EditAction, Tool};
use crate::tui::keymap::LETTERS_WITH_KEYS;
use crate::words::{say, word};

impl Editing {
    pub fn run(&mut self, action: EditAction, document: &mut Document) -> Edited {
        if self.is_finished_by(action) {
            return self.finish(document);
        }
        let cursor = self.cursor;
        match action {
            EditAction::Cursor(step, cells) => {
                let path =
                    std::iter::successors(Some(cursor), |&at| document.maze().neighbour(at, step));
                let to = path.take(cells.saturating_add(1)).last().unwrap_or(cursor);
                return self.move_to(document, to);
            }
            EditAction::Place(cell) => return self.place(document, cell),
            EditAction::Paint => return self.place(document, self.brush),
            EditAction::ToggleWall => return self.toggle_wall(document),
            EditAction::Turn(turn) => return self.turn(document, turn),
            EditAction::Crop => {
                let part = self.selection();
                return self.reshape(document, EditKind::Cropped, |document| {
                    document.crop(part);
                    Ok(())
                });
            }
            EditAction::TogglePointer if self.tool == Tool::Pointer => {
                self.tool = Tool::Pen;
                return Ok(Some(say!("told-clicks-paint")));
            }
            EditAction::TogglePointer => {
                self.tool = Tool::Pointer;
                return Ok(Some(say!("told-clicks-point")));
            }
            EditAction::Pen => return self.begin_stroke(document, self.brush),
            EditAction::CycleBrush(direction) => self.cycle_brush(direction),
            EditAction::ToggleRoute => self.shows_route = !self.shows_route,
            EditAction::AwaitLetter => self.begin(document, Gesture::Letter, self.selection()),
            EditAction::Draw(shape) => self.begin(document, Gesture::Shape(shape, cursor), None),
            EditAction::Select => self.begin(document, Gesture::Select(cursor), None),
            EditAction::Carry => {
                document.set_grouping(false);
                self.begin_carry(document.maze());
            }
            EditAction::Fill => {
                let brush = self.brush;
                return self.reshape(document, EditKind::Filled(brush), |document| {
                    document.fill(cursor, brush)
                });
            }
            EditAction::Copy => return Ok(Some(self.copy(document))),
            EditAction::Cut => {
                let cells: Vec<Position> = self.target().positions().collect();
                let remark = self.copy(document);
                let cut = self.reshape(document, EditKind::Cut, |document| {
                    document.paint(&cells, Cell::Floor)
                })?;
                return Ok(cut.or(Some(remark)));
            }
            EditAction::Paste => {
                self.reset(document);
                let Some(clip) = &self.clipboard else {
                    return Ok(Some(say!("nothing-to-paste")));
                };
                let before = Before::of(document);
                document.stamp(clip, cursor, None)?;
                return Ok(before.report(EditKind::Pasted, document));
            }
            EditAction::Insert(axis) => {
                let at = along(axis, cursor);
                return self.reshape(document, EditKind::Inserted(axis, at), |document| {
                    document.insert_line(axis, at)
                });
            }
            EditAction::Delete(axis) => {
                let at = along(axis, cursor);
                return self.reshape(document, EditKind::Deleted(axis, at), |document| {
                    document.delete_line(axis, at)
                });
            }
            EditAction::Undo => return self.step_history(document, Direction::Back),
            EditAction::Redo => return self.step_history(document, Direction::Forward),
        }
        Ok(None)
    }

    /// The key that begins a gesture also finishes it.
    fn is_finished_by(&self, action: EditAction) -> bool {
        match self.gesture {
            Some(Gesture::Stroke(_)) => action == EditAction::Pen,
            Some(Gesture::Select(_)) => action == EditAction::Select,
            Some(Gesture::Drag(_) | Gesture::Carry { .. }) => action == EditAction::Carry,
            Some(Gesture::Shape(shape, _)) => action == EditAction::Draw(shape),
            Some(Gesture::Letter) | None => false,
        }
    }

    fn begin(&mut self, document: &mut Document, gesture: Gesture, selected: Option<Region>) {
        self.reset(document);
        self.gesture = Some(gesture);
        self.selected = selected;
    }

    /// Makes a change that may leave the maze another size, keeps the cursor on it, and says so.
    pub fn reshape(
        &mut self,
        document: &mut Document,
        kind: EditKind,
        change: impl FnOnce(&mut Document) -> Result<(), Refusal>,
    ) -> Edited {
        self.reset(document);
        let before = Before::of(document);
        change(document)?;
        self.reset(document);
        Ok(before.report(kind, document))
    }

    /// Back is undo, and forward is redo.
    fn step_history(&mut self, document: &mut Document, way: Direction) -> Edited {
        let (kind, step, at_end): (_, fn(&mut Document) -> bool, _) = match way {
            Direction::Back => (EditKind::Undid, Document::undo, word!("nothing-to-undo")),
            Direction::Forward => (EditKind::Redid, Document::redo, word!("nothing-to-redo")),
        };
        let mut has_moved = false;
        let remark = self.reshape(document, kind, |document| {
            has_moved = step(document);
            Ok(())
        })?;
        Ok(if has_moved {
            remark
        } else {
            Some(at_end.to_string())
        })
    }

    /// A selection stays selected, so that it can be turned again.
    fn turn(&mut self, document: &mut Document, turn: Turn) -> Edited {
        let Some(mut part) = self.selection() else {
            return self.reshape(document, EditKind::TurnedMaze(turn), |document| {
                document.turn(turn);
                Ok(())
            });
        };
        let remark = self.reshape(document, EditKind::TurnedSelection(turn), |document| {
            part = document.turn_part(part, turn)?;
            Ok(())
        })?;
        self.selected = Some(part);
        Ok(remark)
    }

    fn copy(&mut self, document: &mut Document) -> String {
        let target = self.target();
        self.reset(document);
        self.clipboard = Some(Clip::of(document.maze(), target));
        say!("cells-taken", rows = target.rows(), cols = target.cols())
    }

    fn cycle_brush(&mut self, direction: Direction) {
        let mut brushes = PLAIN_BRUSHES.to_vec();
        // Those in the palette come first.
        let mut letters = Letter::all().map(Cell::key_and_door);
        brushes.extend(letters.by_ref().take(LETTERS_WITH_KEYS).flatten());
        brushes.extend(CHOICE_BRUSHES.map(|(_, brush)| brush));
        brushes.extend(letters.flatten());
        self.brush = direction.next_of(&brushes, self.brush);
    }
}

fn along(axis: Axis, at: Position) -> usize {
    match axis {
        Axis::Row => at.row,
        Axis::Column => at.col,
    }
}
