//! How the panels share the room that the maze leaves.
//!
//! They stand in columns, and get their lines a few at a time, in order of importance: the bits,
//! the queue, the neighbours, the code, and last larger tiles. Nothing here depends on the step.

use ratatui::layout::{Rect, Size};

use super::place::{COLUMN, MazePlacement};
use super::{LeftOver, Tiles, Zoom, take_left, take_top};
use crate::maze::{Inventory, Maze, Notation};
use crate::scene::{Reading, readings};

const GAP: u16 = 2;
/// The smallest area, apart from the other panels, that the queue is put in.
const QUEUE: Size = Size::new(24, 3);
/// The smallest area in which the code is shown without being asked for.
const CODE: Size = Size::new(46, 8);
/// It holds a line of code with its value beside it.
const WIDEST_CODE: u16 = 72;
/// Fewer lines than this are of no use to another panel.
const USEFUL_LINES: u16 = 4;

/// The panels that a screen has room set aside for. Any other gets what is left over.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(in crate::tui) enum Panels {
    BitsAndStory,
    /// The story has the rest of its column, and the legend all that is under the maze.
    Play,
    /// The same, round larger cells.
    Level,
    /// The bits, the story and the queue.
    Search,
    SearchAndCodeIfRoom,
    /// The user has asked for the code, so the others shrink for it.
    SearchAndCode,
}

impl Panels {
    fn is_played(self) -> bool {
        matches!(self, Self::Play | Self::Level)
    }

    fn has_queue(self) -> bool {
        self != Self::BitsAndStory && !self.is_played()
    }
}

#[derive(Clone, Debug)]
pub(in crate::tui) struct ScreenLayout {
    pub zoom: Zoom,
    /// With its rulers.
    pub maze: Rect,
    /// Under the maze. It may have no lines.
    pub legend: Rect,
    /// All the room for panels, for a screen that shares it out by itself.
    pub main: Rect,
    pub spare: Rect,
    pub bits: Rect,
    /// `None` where the bits are written as text.
    pub tiles: Option<Tiles>,
    /// What is happening, in words.
    pub story: Rect,
    /// It is empty outside Search.
    pub queue: Rect,
    pub code: Option<Rect>,
    /// What is left of each column.
    pub left_over: LeftOver,
}

/// In the order in which they stand in a column.
#[derive(Clone, Copy, PartialEq, Eq)]
enum Panel {
    Bits,
    Story,
    Queue,
    Code,
}

struct Column {
    area: Rect,
    /// Each with the lines that it has got so far.
    panels: Vec<(Panel, u16)>,
    /// The blank lines between two panels.
    spacing: u16,
}

impl Column {
    fn new(area: Rect, panels: &[Panel]) -> Self {
        Self {
            area,
            panels: panels.iter().map(|&panel| (panel, 0)).collect(),
            spacing: 0,
        }
    }

    fn used(&self) -> u16 {
        let shown = self.panels.iter().filter(|&&(_, lines)| lines > 0);
        let lines: u16 = shown.map(|(_, lines)| lines + self.spacing).sum();
        lines.saturating_sub(self.spacing)
    }

    /// Lets `panel` grow to `lines`, if it is here and there is room.
    fn grant(&mut self, panel: Panel, lines: u16) {
        let Some(index) = self.panels.iter().position(|&(it, _)| it == panel) else {
            return;
        };
        let before = self.panels[index].1;
        self.panels[index].1 = lines.max(before);
        if self.used() > self.area.height {
            self.panels[index].1 = before;
        }
    }

    fn space_out(&mut self) {
        self.spacing = 1;
        if self.used() > self.area.height {
            self.spacing = 0;
        }
    }

    /// A few lines that are left over go to the code, or else to the queue.
    fn use_up(&mut self) {
        let free = self.area.height - self.used();
        if free < USEFUL_LINES
            && let Some((Panel::Queue | Panel::Code, lines)) =
                self.panels.iter_mut().rfind(|(_, lines)| *lines > 0)
        {
            *lines += free;
        }
    }
}

impl ScreenLayout {
    /// `chosen` is the user's zoom.
    pub fn new(body: Rect, maze: &Maze, chosen: Option<Zoom>, panels: Panels) -> Self {
        let mut place = if panels == Panels::Level {
            MazePlacement::of_level(body, maze, chosen)
        } else {
            MazePlacement::new(body, maze, chosen)
        };
        let notation = Notation::of(maze);
        let readings = readings(notation, Inventory::default());
        let legend = take_legend(&mut place, panels);
        let mut columns = columns(place, &readings, panels);
        share_lines(&mut columns, &readings, notation, panels);

        let mut areas = [Rect::ZERO; 4];
        for column in &mut columns {
            column.use_up();
            for &(panel, lines) in column.panels.iter().filter(|&&(_, lines)| lines > 0) {
                areas[panel as usize] = take_top(&mut column.area, lines);
                // Outside Search, a screen's own panels go on from the story.
                if panel != Panel::Story || panels.has_queue() {
                    take_top(&mut column.area, column.spacing);
                }
            }
        }
        let [bits, story, queue, mut code] = areas;
        code.width = code.width.min(WIDEST_CODE);
        Self {
            zoom: place.zoom,
            maze: place.maze,
            legend,
            main: place.main,
            spare: place.spare,
            bits,
            tiles: Tiles::largest_in(bits.as_size(), &readings),
            story,
            queue,
            code: Some(code).filter(|code| !code.is_empty()),
            left_over: LeftOver(columns.into_iter().map(|column| column.area).collect()),
        }
    }
}

fn take_legend(place: &mut MazePlacement, panels: Panels) -> Rect {
    let (area, lines, margin) = if place.spare.y >= place.maze.bottom() {
        let (lines, margin) = match place.spare.height {
            height @ 0..=2 => (height, 0),
            height if panels.is_played() => (height - 1, 1),
            3..=6 if panels == Panels::BitsAndStory => (2, 1),
            height @ 3..=5 => (height - QUEUE.height, 0),
            6 => (1, 1),
            7..=14 => (2, 1),
            _ => (3, 1),
        };
        (&mut place.spare, lines, margin)
    } else {
        let lines = u16::from(place.main.height >= 15);
        (&mut place.main, lines, lines)
    };
    take_top(area, margin);
    let legend = take_top(area, lines);
    take_top(area, margin);
    legend
}

/// Which panel stands in which column. The bits are in the first.
fn columns(place: MazePlacement, readings: &[Reading], panels: Panels) -> Vec<Column> {
    use Panel::{Bits, Code, Queue, Story};
    let MazePlacement {
        mut main, spare, ..
    } = place;
    let bits_width = Tiles::USUAL.size(readings).width;
    // The first column is as wide as the bits would like, if that leaves `rest`.
    let first = |main: &mut Rect, rest: u16| {
        let most = main.width.saturating_sub(rest + GAP).max(COLUMN);
        let column = take_left(main, bits_width.clamp(COLUMN + 4, 2 * COLUMN).min(most));
        take_left(main, GAP);
        column
    };
    let mut columns = match (main.width, main.height) {
        (104.., ..11) => {
            let bits = first(&mut main, COLUMN + GAP + QUEUE.width);
            let story = take_left(&mut main, COLUMN);
            take_left(&mut main, GAP);
            vec![
                Column::new(bits, &[Bits]),
                Column::new(story, &[Story]),
                Column::new(main, &[Queue, Code]),
            ]
        }
        (74.., ..11) => vec![
            Column::new(first(&mut main, COLUMN), &[Bits, Queue]),
            Column::new(main, &[Story, Code]),
        ],
        (74.., ..16) | (96.., ..24) => vec![
            Column::new(first(&mut main, CODE.width), &[Bits, Story]),
            Column::new(main, &[Queue, Code]),
        ],
        _ => vec![Column::new(main, &[Bits, Story, Queue, Code])],
    };

    let has_queue = panels.has_queue();
    let is_queue_apart = has_queue && spare.width >= QUEUE.width && spare.height >= QUEUE.height;
    for column in &mut columns {
        let has_code = match panels {
            Panels::BitsAndStory | Panels::Play | Panels::Level | Panels::Search => false,
            Panels::SearchAndCodeIfRoom => column.area.width >= CODE.width,
            Panels::SearchAndCode => true,
        };
        column.panels.retain(|(panel, _)| match panel {
            Bits | Story => true,
            Queue => has_queue && !is_queue_apart,
            Code => has_code,
        });
    }
    columns.push(Column::new(
        spare,
        if is_queue_apart { &[Queue] } else { &[] },
    ));
    columns
}

fn share_lines(columns: &mut [Column], readings: &[Reading], notation: Notation, panels: Panels) {
    use Panel::{Bits, Code, Queue, Story};
    let first = columns[0].area;
    let most_for_bits = match Tiles::largest_in(Size::new(first.width, u16::MAX), readings) {
        Some(tiles) => tiles.size(readings).height,
        None if readings.is_empty() => 3,
        None => 4 + u16::from(Tiles::has_purse(readings)),
    };
    let grant = |columns: &mut [Column], grants: &[(Panel, u16)]| {
        for &(panel, lines) in grants {
            let most = if panel == Bits { most_for_bits } else { lines };
            for column in columns.iter_mut() {
                column.grant(panel, lines.min(most));
            }
        }
    };

    grant(columns, &[(Bits, 1), (Queue, 1), (Story, 1)]);
    grant(columns, &[(Bits, 2), (Queue, 2), (Story, 2), (Story, 3)]);
    if panels == Panels::SearchAndCode {
        grant(columns, &[(Code, 4), (Code, 6), (Bits, 4), (Code, 11)]);
    }
    // A sum takes two lines, and the pop with its four neighbours five.
    grant(columns, &[(Bits, 4), (Story, 4), (Story, 5)]);
    grant(columns, &[(Queue, 3), (Bits, 6), (Code, CODE.height)]);
    if first.width < COLUMN {
        grant(columns, &[(Story, 6), (Story, 7)]);
    }
    columns.iter_mut().for_each(Column::space_out);
    let story = if notation.has_jumps { 9 } else { 5 };
    grant(columns, &[(Story, story - 2), (Story, story), (Code, 10)]);
    // In a narrow column, a neighbour may take two lines.
    if !panels.has_queue() || first.width < CODE.width {
        grant(columns, &[(Story, 6)]);
    }
    // Low columns leave their last lines over, for other panels.
    if first.height >= 22 {
        grant(columns, &[(Bits, 8)]);
    }
    grant(columns, &[(Queue, 4), (Code, 14), (Code, 18)]);
    if panels.is_played() {
        for lines in 1..=columns.iter().map(|it| it.area.height).max().unwrap_or(0) {
            grant(columns, &[(Story, lines)]);
        }
    }
    if panels.has_queue() && first.height >= 34 {
        // A remark then stands under the neighbours, and not in the status line.
        grant(columns, &[(Story, story + 3), (Code, 22)]);
    }
}
