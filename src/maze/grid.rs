//! The grid of cells with its settings.

use strum::{EnumString, IntoStaticStr};

use super::{Cell, Inventory, ItemSet, KeySet, Letter, Position, Region, landmarks, set_bits};

#[derive(Clone, Copy, Debug, PartialEq, Eq, EnumString, IntoStaticStr)]
#[strum(serialize_all = "lowercase")]
pub(crate) enum Goal {
    Exit,
    Collect,
}

impl Goal {
    /// As a `goal:` header has it.
    pub fn name(self) -> &'static str {
        self.into()
    }
}

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub(crate) struct Settings {
    pub title: String,
    /// `None` follows the grid: `Exit` if it has one, else `Collect`.
    pub goal: Option<Goal>,
    pub breaks: u16,
    pub jumps: u16,
    /// Letters whose keys and doors are meant to do no work. They change no answer.
    pub decoys: KeySet,
    /// A wall in the last cell stands where the exit would be. The maze is then no draft for lack
    /// of an exit: it has no route.
    pub is_exit_walled: bool,
}

/// What keeps a draft from being solved.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Missing {
    Start,
    Exit,
    Both,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Axis {
    Row,
    Column,
}

/// A grid of walls, keys, doors and items, with its goal and its breaks and jumps.
#[derive(Clone, Debug)]
pub struct Maze {
    cols: usize,
    /// Native symbols in reading order.
    symbols: Vec<u8>,
    pub(crate) settings: Settings,
    // Kept in step with `symbols`, so that no edit or frame has to scan the grid.
    landmark_counts: Vec<u32>,
    start: Option<usize>,
    /// The places of each kind in `Cell::NUMBERED`, in reading order.
    numbered: [Vec<usize>; Cell::NUMBERED.len()],
}

impl Maze {
    /// `symbols` are native ones, a whole number of rows, with at most one start and no cell past its `limit`.
    pub(crate) fn from_symbols(cols: usize, symbols: Vec<u8>, settings: Settings) -> Self {
        let mut maze = Self {
            cols,
            symbols: Vec::new(),
            settings,
            landmark_counts: vec![0; 128],
            start: None,
            numbered: Default::default(),
        };
        for (index, symbol) in landmarks(&symbols) {
            maze.register(index, symbol);
        }
        maze.symbols = symbols;
        maze
    }

    /// The height in cells.
    pub fn rows(&self) -> usize {
        self.symbols.len() / self.cols
    }

    /// The width in cells.
    pub fn cols(&self) -> usize {
        self.cols
    }

    pub(crate) fn area(&self) -> usize {
        self.symbols.len()
    }

    pub(crate) fn extent(&self, axis: Axis) -> usize {
        match axis {
            Axis::Row => self.rows(),
            Axis::Column => self.cols,
        }
    }

    pub(crate) fn bounds(&self) -> Region {
        Region::spanning(
            Position::default(),
            Position::new(self.rows() - 1, self.cols - 1),
        )
    }

    /// One whole row or column.
    pub(crate) fn line(&self, axis: Axis, at: usize) -> Region {
        let last = self.bounds().last;
        match axis {
            Axis::Row => Region::spanning(Position::new(at, 0), Position::new(at, last.col)),
            Axis::Column => Region::spanning(Position::new(0, at), Position::new(last.row, at)),
        }
    }

    pub(crate) fn contains(&self, at: Position) -> bool {
        at.col < self.cols && self.index(at) < self.symbols.len()
    }

    pub(crate) fn clamp(&self, at: Position) -> Position {
        Position::new(at.row.min(self.rows() - 1), at.col.min(self.cols - 1))
    }

    pub(crate) fn index(&self, at: Position) -> usize {
        at.row * self.cols + at.col
    }

    pub(crate) fn position(&self, index: usize) -> Position {
        Position::new(index / self.cols, index % self.cols)
    }

    pub(crate) fn symbols(&self) -> &[u8] {
        &self.symbols
    }

    pub(crate) fn cell(&self, at: Position) -> Cell {
        Cell::BY_SYMBOL[usize::from(self.symbols[self.index(at)])]
    }

    /// Returns what was there. The caller keeps to one start and to each cell's `limit`.
    pub(crate) fn set(&mut self, at: Position, cell: Cell) -> Cell {
        self.set_by_index(self.index(at), cell)
    }

    #[inline]
    pub(crate) fn set_by_index(&mut self, index: usize, cell: Cell) -> Cell {
        let old = Cell::BY_SYMBOL[usize::from(self.symbols[index])];
        if old.is_landmark() {
            self.landmark_counts[usize::from(old.symbol())] -= 1;
            self.start = self.start.filter(|&start| start != index);
            if let Some(kind) = numbered_kind(old) {
                self.numbered[kind].retain(|&other| other != index);
            }
        }
        self.symbols[index] = cell.symbol();
        if cell.is_landmark() {
            self.register(index, cell.symbol());
        }
        old
    }

    /// Sets the cells from `first` on that have a bit. Neither they nor `cell` may be landmarks.
    pub(crate) fn set_terrain(&mut self, first: usize, bits: u64, cell: Cell) {
        let (symbols, symbol) = (&mut self.symbols[first..], cell.symbol());
        if bits == u64::MAX {
            symbols[..u64::BITS as usize].fill(symbol);
        } else {
            for bit in set_bits(bits) {
                symbols[bit] = symbol;
            }
        }
    }

    #[inline]
    fn register(&mut self, index: usize, symbol: u8) {
        self.landmark_counts[usize::from(symbol)] += 1;
        let cell = Cell::BY_SYMBOL[usize::from(symbol)];
        if cell.is_start() {
            self.start = Some(index);
        } else if let Some(kind) = numbered_kind(cell) {
            let places = &mut self.numbered[kind];
            places.insert(places.partition_point(|&other| other < index), index);
        }
    }

    /// Replaces `remove` rows or columns from `at` on with `insert` (symbols in reading order),
    /// and returns the symbols removed.
    pub(crate) fn splice(
        &mut self,
        axis: Axis,
        at: usize,
        remove: usize,
        insert: &[u8],
    ) -> Vec<u8> {
        let mut removed = Vec::new();
        let mut symbols = Vec::with_capacity(self.area() + insert.len());
        // Rows are one long strip to cut; columns are the same cut in every row.
        let (strips, unit) = match axis {
            Axis::Row => (1, self.cols),
            Axis::Column => (self.rows(), 1),
        };
        let added = insert.len() / strips;
        for (n, strip) in self.symbols.chunks(self.area() / strips).enumerate() {
            let (before, rest) = strip.split_at(at * unit);
            let (cut, after) = rest.split_at(remove * unit);
            removed.extend_from_slice(cut);
            for part in [before, &insert[n * added..][..added], after] {
                symbols.extend_from_slice(part);
            }
        }
        let cols = match axis {
            Axis::Row => self.cols,
            Axis::Column => self.cols + added - remove,
        };
        *self = Self::from_symbols(cols, symbols, self.settings.clone());
        removed
    }

    /// A copy with `new` in place of every cell of these kinds.
    pub(crate) fn replacing(&self, kinds: impl IntoIterator<Item = Cell>, new: Cell) -> Self {
        let mut copy = self.clone();
        for at in kinds.into_iter().flat_map(|kind| self.find(kind)) {
            copy.set(at, new);
        }
        copy
    }

    /// A copy with floor where these keys lie.
    pub(crate) fn without_keys(&self, letters: KeySet) -> Self {
        self.replacing(letters.letters().map(Cell::Key), Cell::Floor)
    }

    /// How many cells hold this landmark.
    pub(crate) fn count(&self, landmark: Cell) -> usize {
        self.landmark_counts[usize::from(landmark.symbol())] as usize
    }

    pub(crate) fn landmark_count(&self) -> usize {
        self.landmark_counts.iter().sum::<u32>() as usize
    }

    pub(crate) fn find(&self, cell: Cell) -> impl Iterator<Item = Position> {
        memchr::memchr_iter(cell.symbol(), &self.symbols).map(|index| self.position(index))
    }

    pub(crate) fn exits(&self) -> impl Iterator<Item = Position> {
        self.find(Cell::Exit).chain(self.find(Cell::StartOnExit))
    }

    pub(crate) fn start(&self) -> Option<Position> {
        self.start.map(|index| self.position(index))
    }

    pub(crate) fn item_count(&self) -> usize {
        self.count(Cell::Item)
    }

    /// The bit of the item, the coin or the gate at `at`.
    pub(crate) fn number(&self, at: Position) -> usize {
        let places = numbered_kind(self.cell(at)).map_or(&[][..], |kind| &self.numbered[kind]);
        places.partition_point(|&other| other < self.index(at))
    }

    /// The letters that lie in the maze as a `kind`: `Cell::Key` or `Cell::Door`.
    pub(crate) fn letters(&self, kind: fn(Letter) -> Cell) -> KeySet {
        Letter::all()
            .filter(|&letter| self.count(kind(letter)) > 0)
            .collect()
    }

    /// The letters that have a key or a door.
    pub(crate) fn letters_in_use(&self) -> KeySet {
        self.letters(Cell::Door)
            .letters()
            .fold(self.letters(Cell::Key), KeySet::with)
    }

    /// Every key and item in the maze, with no break or jump spent.
    pub(crate) fn everything(&self) -> Inventory {
        Inventory {
            keys: self.letters(Cell::Key),
            items: ItemSet::first(self.item_count()),
            breaks: self.settings.breaks,
            jumps: self.settings.jumps as u8,
            ..Inventory::default()
        }
    }

    /// The goal that the grid has when the settings name none.
    pub(crate) fn implied_goal(&self) -> Goal {
        if self.count(Cell::Exit) + self.count(Cell::StartOnExit) > 0 {
            Goal::Exit
        } else {
            Goal::Collect
        }
    }

    pub(crate) fn goal(&self) -> Goal {
        self.settings.goal.unwrap_or_else(|| self.implied_goal())
    }

    /// Whether `is_exit_walled` is set, and no edit has made it untrue.
    pub(crate) fn has_walled_exit(&self) -> bool {
        self.settings.is_exit_walled
            && (self.goal(), self.implied_goal()) == (Goal::Exit, Goal::Collect)
            && self.cell(self.bounds().last) == Cell::Wall
    }

    /// Puts a wall on the exit in the last cell.
    pub(crate) fn wall_exit(&mut self) {
        self.set(self.bounds().last, Cell::Wall);
        self.settings.goal = Some(Goal::Exit);
        self.settings.is_exit_walled = true;
    }

    pub(crate) fn has_budgets(&self) -> bool {
        self.settings.breaks > 0 || self.settings.jumps > 0
    }
}

fn numbered_kind(cell: Cell) -> Option<usize> {
    Cell::NUMBERED.iter().position(|&(kind, _)| kind == cell)
}

/// Mazes are equal when they look and play the same, whether the goal is named or implied.
impl PartialEq for Maze {
    fn eq(&self, other: &Self) -> bool {
        let resolved = |maze: &Self| Settings {
            goal: Some(maze.goal()),
            is_exit_walled: maze.has_walled_exit(),
            ..maze.settings.clone()
        };
        self.cols == other.cols
            && self.symbols == other.symbols
            && resolved(self) == resolved(other)
    }
}

impl Eq for Maze {}
