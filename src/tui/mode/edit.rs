//! Edit: the cursor, the brush, and gestures that span several keys or a drag of the mouse.

use super::Remark;
use crate::editor::{Clip, Document, Refusal, Shape, connected, line};
use crate::maze::{Axis, Cell, Letter, Maze, Position, Region};
use crate::tui::input::EditCommand;

/// What the left button does.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(in crate::tui) enum Tool {
    Pen,
    Shape(Shape),
    Fill,
    Select,
}

/// Something begun and not yet finished. Only a stroke has changed the maze so far.
#[derive(Clone, Debug)]
pub(in crate::tui) enum Gesture {
    /// The next letter typed is placed.
    Letter,
    /// Moving paints this.
    Stroke(Cell),
    Shape(Shape, Position),
    Select(Position),
    /// What lies on one cell follows the cursor.
    Drag(Position),
    /// A region follows the cursor, which took hold of it at `grip`.
    Carry {
        clip: Clip,
        from: Region,
        grip: Position,
    },
}

pub(in crate::tui) struct Editing {
    pub cursor: Position,
    pub brush: Cell,
    pub tool: Tool,
    pub gesture: Option<Gesture>,
    pub shows_route: bool,
    selected: Option<Region>,
    clipboard: Option<Clip>,
}

type Edited = Result<Remark, Refusal>;

impl Default for Editing {
    fn default() -> Self {
        let (cursor, brush, tool) = (Position::default(), Cell::Wall, Tool::Pen);
        Self {
            cursor,
            brush,
            tool,
            gesture: None,
            shows_route: false,
            selected: None,
            clipboard: None,
        }
    }
}

fn brushes() -> Vec<Cell> {
    let pairs = Letter::all().flat_map(Cell::key_and_door);
    [Cell::Wall, Cell::Floor, Cell::Start, Cell::Exit, Cell::Item]
        .into_iter()
        .chain(pairs)
        .collect()
}

impl Editing {
    pub fn selection(&self) -> Option<Region> {
        match self.gesture {
            Some(Gesture::Select(anchor)) => Some(Region::spanning(anchor, self.cursor)),
            _ => self.selected,
        }
    }

    /// Where the top left of a carried region is now. It stays wholly on the maze, so nothing falls off.
    pub fn carried_corner(&self, maze: &Maze, from: Region, grip: Position) -> Position {
        let row = (from.first.row + self.cursor.row).saturating_sub(grip.row);
        let col = (from.first.col + self.cursor.col).saturating_sub(grip.col);
        Position::new(
            row.min(maze.rows() - from.rows()),
            col.min(maze.cols() - from.cols()),
        )
    }

    /// Drops the gesture and the selection, as they may no longer fit the maze.
    pub fn reset(&mut self, document: &mut Document) {
        document.set_grouping(false);
        (self.gesture, self.selected) = (None, None);
        self.cursor = document.maze().clamp(self.cursor);
    }

    pub fn move_to(&mut self, document: &mut Document, to: Position) -> Edited {
        let from = std::mem::replace(&mut self.cursor, to);
        if let Some(Gesture::Stroke(brush)) = self.gesture {
            document.paint(&line(from, to)[1..], brush)?;
        }
        Ok(None)
    }

    fn begin_stroke(&mut self, document: &mut Document, brush: Cell) -> Edited {
        self.reset(document);
        document.set_grouping(true);
        self.gesture = Some(Gesture::Stroke(brush));
        document.paint(&[self.cursor], brush).map(|()| None)
    }

    fn begin_carry(&mut self, maze: &Maze) {
        let (selection, grip) = (self.selection(), self.cursor);
        self.selected = None;
        self.gesture = Some(match selection {
            Some(from) => Gesture::Carry {
                clip: Clip::of(maze, from),
                from,
                grip,
            },
            None => Gesture::Drag(grip),
        });
    }

    pub fn finish(&mut self, document: &mut Document) -> Edited {
        self.selected = self.selection();
        document.set_grouping(false);
        match self.gesture.take() {
            Some(Gesture::Shape(shape, anchor)) => {
                document.paint(&shape.cells(anchor, self.cursor), self.brush)?
            }
            Some(Gesture::Drag(from)) => document.relocate(from, self.cursor)?,
            Some(Gesture::Carry { clip, from, grip }) => {
                let corner = self.carried_corner(document.maze(), from, grip);
                document.stamp(&clip, corner, Some(from))?;
                self.selected = Some(clip.region(document.maze(), corner));
            }
            Some(Gesture::Letter | Gesture::Stroke(_) | Gesture::Select(_)) | None => {}
        }
        Ok(None)
    }

    /// A mouse button goes down; `finish` is its release.
    pub fn press(&mut self, document: &mut Document, at: Position, erases: bool) -> Edited {
        let selected = self
            .selection()
            .filter(|region| region.contains(at) && !erases);
        self.reset(document);
        (self.cursor, self.selected) = (at, selected);
        match self.tool {
            _ if erases => return self.begin_stroke(document, Cell::Floor),
            _ if selected.is_some() => self.begin_carry(document.maze()),
            Tool::Pen if document.maze().cell(at).is_landmark() => {
                self.begin_carry(document.maze())
            }
            Tool::Pen => return self.begin_stroke(document, self.brush),
            Tool::Shape(shape) => self.gesture = Some(Gesture::Shape(shape, at)),
            Tool::Fill => return self.run(EditCommand::Fill, document),
            Tool::Select => self.gesture = Some(Gesture::Select(at)),
        }
        Ok(None)
    }

    /// Uses a brush: on the selection, or the cursor, or for the gesture under way.
    fn place(&mut self, document: &mut Document, brush: Cell) -> Edited {
        // One typed key or door is no reason to draw the next wall with it.
        if !brush.is_landmark()
            || matches!(self.gesture, Some(Gesture::Shape(..) | Gesture::Stroke(_)))
        {
            self.brush = brush;
        }
        match &mut self.gesture {
            Some(Gesture::Shape(..)) => return Ok(None),
            Some(Gesture::Stroke(ink)) => *ink = brush,
            _ => {
                let cells: Vec<Position> = self.target().positions().collect();
                self.reset(document);
                return document.paint(&cells, brush).map(|()| None);
            }
        }
        document.paint(&[self.cursor], brush).map(|()| None)
    }

    /// The selection, or else the cell under the cursor.
    fn target(&self) -> Region {
        self.selection()
            .unwrap_or(Region::spanning(self.cursor, self.cursor))
    }

    pub fn run(&mut self, command: EditCommand, document: &mut Document) -> Edited {
        use EditCommand as E;
        let cursor = self.cursor;
        match (command, &self.gesture) {
            (E::Pen, Some(Gesture::Stroke(_)))
            | (E::Select, Some(Gesture::Select(_)))
            | (E::Carry, Some(Gesture::Drag(_) | Gesture::Carry { .. })) => {
                return self.finish(document);
            }
            (E::Draw(shape), Some(Gesture::Shape(begun, _))) if shape == *begun => {
                return self.finish(document);
            }
            (E::Cursor(step, cells), _) => {
                let path =
                    std::iter::successors(Some(cursor), |&at| document.maze().neighbour(at, step));
                return self.move_to(
                    document,
                    path.take(cells.saturating_add(1)).last().unwrap_or(cursor),
                );
            }
            (E::Place(cell), _) => return self.place(document, cell),
            (E::Paint, _) => return self.place(document, self.brush),
            (E::ToggleWall, _) => {
                let is_wall = document.maze().cell(cursor) == Cell::Wall;
                return self.place(document, if is_wall { Cell::Floor } else { Cell::Wall });
            }
            (E::Pen, _) => return self.begin_stroke(document, self.brush),
            (E::NextBrush(by), _) => {
                let brushes = brushes();
                let now = brushes
                    .iter()
                    .position(|&brush| brush == self.brush)
                    .unwrap_or(0);
                self.brush =
                    brushes[(now + brushes.len()).saturating_add_signed(by) % brushes.len()];
            }
            (E::ToggleRoute, _) => self.shows_route = !self.shows_route,
            (E::AwaitLetter, _) => self.begin(document, Gesture::Letter, self.selection()),
            (E::Draw(shape), _) => self.begin(document, Gesture::Shape(shape, cursor), None),
            (E::Select, _) => self.begin(document, Gesture::Select(cursor), None),
            (E::Carry, _) => {
                document.set_grouping(false);
                self.begin_carry(document.maze());
            }
            _ => {
                let target = self.target();
                self.reset(document);
                let edited = self.run_whole(command, document, target);
                self.reset(document);
                return edited;
            }
        }
        Ok(None)
    }

    fn begin(&mut self, document: &mut Document, gesture: Gesture, selected: Option<Region>) {
        self.reset(document);
        (self.gesture, self.selected) = (Some(gesture), selected);
    }

    /// The commands that end any gesture and selection.
    fn run_whole(
        &mut self,
        command: EditCommand,
        document: &mut Document,
        target: Region,
    ) -> Edited {
        use EditCommand as E;
        let along = |axis| {
            if axis == Axis::Row {
                self.cursor.row
            } else {
                self.cursor.col
            }
        };
        match command {
            E::Fill => document.paint(&connected(document.maze(), self.cursor), self.brush)?,
            E::Copy | E::Cut => {
                self.clipboard = Some(Clip::of(document.maze(), target));
                if command == E::Cut {
                    document.paint(&target.positions().collect::<Vec<_>>(), Cell::Floor)?;
                }
                return Ok(Some(format!(
                    "{}x{} cells taken; P pastes them",
                    target.rows(),
                    target.cols()
                )));
            }
            E::Paste => match &self.clipboard {
                Some(clip) => document.stamp(clip, self.cursor, None)?,
                None => return Ok(Some("Nothing to paste: v selects, y copies".into())),
            },
            E::Insert(axis) => document.insert_line(axis, along(axis))?,
            E::Delete(axis) => document.delete_line(axis, along(axis))?,
            E::Undo => return Ok((!document.undo()).then(|| "Nothing to undo".into())),
            E::Redo => return Ok((!document.redo()).then(|| "Nothing to redo".into())),
            _ => {}
        }
        Ok(None)
    }
}
