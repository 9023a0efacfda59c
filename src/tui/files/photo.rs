//! The window as an SVG picture.

use ratatui::buffer::{Buffer, Cell};
use ratatui::style::{Color, Modifier};
use unicode_width::UnicodeWidthStr;

use crate::render::{FONTS, colour_of_index, escaped};

const WIDTH: usize = 9;
const HEIGHT: usize = 18;
const MARGIN: usize = 10;
/// Line characters by their arms: up counts 1, down 2, left 4 and right 8.
const THIN: &str = "...│.╯╮┤.╰╭├─┴┬┼";
const HEAVY: &str = "...┃.┛┓┫.┗┏┣━┻┳╋";

/// What neighbouring cells must share to be drawn as one.
#[derive(Clone, Copy, PartialEq)]
struct CellStyle<'a> {
    ink: Color,
    paper: Color,
    is_bold: bool,
    /// The symbol, unless it is ASCII.
    shape: Option<&'a str>,
}

impl<'a> CellStyle<'a> {
    fn of(cell: &'a Cell) -> Self {
        Self {
            ink: cell.fg,
            paper: cell.bg,
            is_bold: cell.modifier.contains(Modifier::BOLD),
            shape: Some(cell.symbol()).filter(|symbol| !symbol.is_ascii()),
        }
    }
}

/// The window is drawn in 256 colours, so no cell has any other kind.
fn fill(colour: Color) -> String {
    colour_of_index(if let Color::Indexed(index) = colour {
        index
    } else {
        16
    })
}

fn rectangle([x, y, width, height]: [usize; 4], colour: Color) -> String {
    format!(
        r#"<rect x="{x}" y="{y}" width="{width}" height="{height}" fill="{}"/>"#,
        fill(colour)
    )
}

/// Blocks and lines are drawn, as a font would leave gaps between them.
fn shape(symbol: &str, (x, y): (usize, usize), count: usize) -> Option<Vec<[usize; 4]>> {
    let width = count * WIDTH;
    match symbol {
        "▀" => return Some(vec![[x, y, width, HEIGHT / 2]]),
        "▄" => return Some(vec![[x, y + HEIGHT / 2, width, HEIGHT / 2]]),
        "█" => return Some(vec![[x, y, width, HEIGHT]]),
        _ => {}
    }
    let (table, weight) = if THIN.contains(symbol) {
        (THIN, 1)
    } else {
        (HEAVY, 3)
    };
    let arms = table.chars().position(|line| symbol.starts_with(line))?;
    let top = y + (HEIGHT - weight) / 2;
    if arms == 0b1100 {
        return Some(vec![[x, top, width, weight]]);
    }
    let mut parts = Vec::new();
    for x in (x..x + width).step_by(WIDTH) {
        let left = x + (WIDTH - weight) / 2;
        let all = [
            [left, y, weight, top + weight - y],
            [left, top, weight, y + HEIGHT - top],
            [x, top, left + weight - x, weight],
            [left, top, x + WIDTH - left, weight],
        ];
        parts.extend(
            (0..all.len())
                .filter(|arm| arms >> arm & 1 == 1)
                .map(|arm| all[arm]),
        );
    }
    Some(parts)
}

/// Each word is placed and stretched by itself, so that the columns line up in any font.
fn words(run: &[Cell], (mut x, y): (usize, usize), style: CellStyle) -> String {
    let line: String = run.iter().map(Cell::symbol).collect();
    let weight = if style.is_bold {
        r#" font-weight="bold""#
    } else {
        ""
    };
    let mut elements = String::new();
    for word in line.split(' ') {
        let width = word.width() * WIDTH;
        if width > 0 {
            let (baseline, ink, word) = (y + 14, fill(style.ink), escaped(word));
            elements += &format!(
                r#"<text x="{x}" y="{baseline}" textLength="{width}" fill="{ink}"{weight}>{word}</text>"#
            );
        }
        x += width + WIDTH;
    }
    elements
}

pub(in crate::tui) fn photo(buffer: &Buffer, paper: Color) -> String {
    let mut shapes = String::new();
    let mut texts = String::new();
    for (row, cells) in buffer
        .content
        .chunks(buffer.area.width.max(1).into())
        .enumerate()
    {
        let mut cells = cells.to_vec();
        // The cell after a wide character is blank, but has that character's ground.
        for col in 1..cells.len() {
            if cells[col - 1].symbol().width() > 1 {
                cells[col].bg = cells[col - 1].bg;
            }
        }
        let (mut x, y) = (MARGIN, MARGIN + row * HEIGHT);
        for run in cells.chunk_by(|one, next| CellStyle::of(one) == CellStyle::of(next)) {
            let style = CellStyle::of(&run[0]);
            if style.paper != paper {
                shapes += &rectangle([x, y, run.len() * WIDTH, HEIGHT], style.paper);
            }
            match style
                .shape
                .and_then(|symbol| shape(symbol, (x, y), run.len()))
            {
                Some(parts) => {
                    shapes.extend(parts.into_iter().map(|part| rectangle(part, style.ink)))
                }
                None => texts += &words(run, (x, y), style),
            }
            x += run.len() * WIDTH;
        }
        shapes.push('\n');
        texts.push('\n');
    }
    let width = usize::from(buffer.area.width) * WIDTH + 2 * MARGIN;
    let height = usize::from(buffer.area.height) * HEIGHT + 2 * MARGIN;
    let paper = rectangle([0, 0, width, height], paper);
    format!(
        r#"<svg xmlns="http://www.w3.org/2000/svg" width="{width}" height="{height}" viewBox="0 0 {width} {height}">
<g shape-rendering="crispEdges">{paper}
{shapes}</g>
<g font-family="{FONTS}" font-size="15">
{texts}</g>
</svg>
"#
    )
}
