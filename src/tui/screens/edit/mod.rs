//! Edit: the cursor, the brush, and gestures that span several keys or a drag of the mouse.

mod actions;
pub(super) mod design;
mod locks;
mod palette;
mod panels;
mod report;
pub(super) mod view;

pub(in crate::tui) use report::{Before, EditKind};

use crate::editor::{Clip, Document, Refusal, Shape, line};
use crate::maze::{Cell, Maze, Position, Region};
use crate::tui::action::{EditAction, Tool};
use crate::tui::session::Remark;

/// The brushes that have no letter.
const PLAIN_BRUSHES: [Cell; 5] = [Cell::Wall, Cell::Floor, Cell::Start, Cell::Exit, Cell::Item];

/// The brushes of coins and switches, each with the key that places it.
const CHOICE_BRUSHES: [(char, Cell); 5] = [
    ('2', Cell::Coin),
    ('3', Cell::Gate),
    ('4', Cell::Switch),
    ('5', Cell::ShutBarrier),
    ('6', Cell::OpenBarrier),
];

/// What a mouse button does on the maze.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(in crate::tui) enum Press {
    UseTool,
    Erase,
    /// Whatever the tool is.
    Point,
}

/// Something begun and not yet finished. Only a stroke has changed the maze so far.
#[derive(Clone, Debug)]
pub(in crate::tui) enum Gesture {
    /// The next letter or symbol typed is placed.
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
        Self {
            cursor: Position::default(),
            brush: Cell::Wall,
            tool: Tool::Pen,
            gesture: None,
            shows_route: false,
            selected: None,
            clipboard: None,
        }
    }
}

impl Editing {
    /// The tool of the gesture under way, or else the one that a click would use.
    pub fn tool_in_use(&self) -> Tool {
        match self.gesture {
            Some(Gesture::Shape(shape, _)) => Tool::Shape(shape),
            Some(Gesture::Select(_)) => Tool::Select,
            Some(Gesture::Stroke(_)) => Tool::Pen,
            Some(Gesture::Letter | Gesture::Drag(_) | Gesture::Carry { .. }) | None => self.tool,
        }
    }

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
        self.gesture = None;
        self.selected = None;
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
        let selection = self.selection();
        let grip = self.cursor;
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
                return paint(document, &shape.cells(anchor, self.cursor), self.brush);
            }
            Some(Gesture::Drag(from)) => document.relocate(from, self.cursor)?,
            Some(Gesture::Carry { clip, from, grip }) => {
                let corner = self.carried_corner(document.maze(), from, grip);
                let before = Before::of(document);
                document.stamp(&clip, corner, Some(from))?;
                self.selected = Some(clip.region(document.maze(), corner));
                return Ok(before.report(EditKind::Moved, document));
            }
            Some(Gesture::Letter | Gesture::Stroke(_) | Gesture::Select(_)) | None => {}
        }
        Ok(None)
    }

    /// A mouse button goes down; `finish` is its release.
    pub fn press(&mut self, document: &mut Document, at: Position, press: Press) -> Edited {
        let erases = press == Press::Erase;
        let selected = self
            .selection()
            .filter(|region| region.contains(at) && !erases);
        self.reset(document);
        self.cursor = at;
        self.selected = selected;
        match self.tool {
            _ if erases => return self.begin_stroke(document, Cell::Floor),
            _ if press == Press::Point => self.selected = None,
            Tool::Pointer => self.selected = None,
            _ if selected.is_some() => self.begin_carry(document.maze()),
            Tool::Pen if document.maze().cell(at).is_landmark() => {
                self.begin_carry(document.maze())
            }
            Tool::Pen => return self.begin_stroke(document, self.brush),
            Tool::Shape(shape) => self.gesture = Some(Gesture::Shape(shape, at)),
            Tool::Fill => return self.run(EditAction::Fill, document),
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
                return paint(document, &cells, brush);
            }
        }
        document.paint(&[self.cursor], brush).map(|()| None)
    }

    /// Unlike `place`, this leaves the brush alone, and a pen or a shape goes on.
    fn toggle_wall(&mut self, document: &mut Document) -> Edited {
        let cell = if document.maze().cell(self.cursor) == Cell::Wall {
            Cell::Floor
        } else {
            Cell::Wall
        };
        let cells: Vec<Position> = self.target().positions().collect();
        if !matches!(self.gesture, Some(Gesture::Shape(..) | Gesture::Stroke(_))) {
            self.reset(document);
        }
        paint(document, &cells, cell)
    }

    /// The selection, or else the cell under the cursor.
    fn target(&self) -> Region {
        self.selection()
            .unwrap_or(Region::spanning(self.cursor, self.cursor))
    }
}

/// Paints, and says so if that was more than one cell.
fn paint(document: &mut Document, cells: &[Position], brush: Cell) -> Edited {
    let before = (cells.len() > 1).then(|| Before::of(document));
    document.paint(cells, brush)?;
    Ok(before.and_then(|before| before.report(EditKind::Painted(brush), document)))
}
