//! A terminal's screen as an SVG picture.

use vt100::{Cell, Color, Screen};

const WIDTH: usize = 9;
const HEIGHT: usize = 18;
const MARGIN: usize = 10;
const PAPER: &str = "#080808";
const INK: &str = "#d8d8d8";

fn colour(colour: Color, default: &str) -> String {
    let level = |n: u8| if n == 0 { 0 } else { 55 + 40 * n };
    let [red, green, blue] = match colour {
        Color::Default => return default.into(),
        Color::Idx(grey @ 232..) => [8 + 10 * (grey - 232); 3],
        Color::Idx(cube @ 16..) => [36, 6, 1].map(|place| level((cube - 16) / place % 6)),
        _ => panic!("the theme has no colour {colour:?}"),
    };
    format!("#{red:02x}{green:02x}{blue:02x}")
}

/// The ink, then the paper.
fn colours(cell: &Cell) -> (String, String) {
    let (ink, paper) = (colour(cell.fgcolor(), INK), colour(cell.bgcolor(), PAPER));
    if cell.inverse() {
        (paper, ink)
    } else {
        (ink, paper)
    }
}

fn rectangle([x, y, width, height]: [usize; 4], fill: &str) -> String {
    format!(r#"<rect x="{x}" y="{y}" width="{width}" height="{height}" fill="{fill}"/>"#)
}

/// Line characters by their arms: up counts 1, down 2, left 4 and right 8.
const THIN: &str = "...│.╯╮┤.╰╭├─┴┬┼";
const HEAVY: &str = "...┃.┛┓┫.┗┏┣━┻┳╋";

fn lines(glyph: &str, (x, y): (usize, usize), ink: &str) -> String {
    let (table, weight) = if THIN.contains(glyph) {
        (THIN, 1)
    } else {
        (HEAVY, 3)
    };
    let arms = table.chars().position(|it| glyph.starts_with(it)).unwrap();
    let (left, top) = (x + (WIDTH - weight) / 2, y + (HEIGHT - weight) / 2);
    let all = [
        [left, y, weight, top + weight - y],
        [left, top, weight, y + HEIGHT - top],
        [x, top, left + weight - x, weight],
        [left, top, x + WIDTH - left, weight],
    ];
    let present = all
        .into_iter()
        .enumerate()
        .filter(|(bit, _)| arms >> bit & 1 == 1);
    present.map(|(_, arm)| rectangle(arm, ink)).collect()
}

pub fn photo(screen: &Screen) -> String {
    let (rows, cols) = screen.size();
    let (rows, cols) = (rows.get(), cols.get());
    let (mut shapes, mut texts) = (String::new(), String::new());
    for row in 0..rows {
        let cells: Vec<&Cell> = (0..cols)
            .map(|col| screen.cell(row, col).unwrap())
            .collect();
        let look = |cell: &Cell| {
            (
                colours(cell),
                cell.bold(),
                Some(cell.contents())
                    .filter(|it| !it.is_ascii())
                    .map(String::from),
            )
        };
        let (mut x, y) = (MARGIN, MARGIN + usize::from(row) * HEIGHT);
        for run in cells.chunk_by(|a, b| look(a) == look(b)) {
            let (((ink, paper), is_bold, shape), width) = (look(run[0]), run.len() * WIDTH);
            if paper != PAPER {
                shapes += &rectangle([x, y, width, HEIGHT], &paper);
            }
            // Blocks and lines are drawn, as a font would leave gaps between them.
            match shape.as_deref() {
                Some("▀") => shapes += &rectangle([x, y, width, HEIGHT / 2], &ink),
                Some("▄") => shapes += &rectangle([x, y + HEIGHT / 2, width, HEIGHT / 2], &ink),
                Some("█") => shapes += &rectangle([x, y, width, HEIGHT], &ink),
                Some(glyph) if THIN.contains(glyph) || HEAVY.contains(glyph) => {
                    for left in (x..x + width).step_by(WIDTH) {
                        shapes += &lines(glyph, (left, y), &ink);
                    }
                }
                _ => texts += &text(run, (x, y), &ink, is_bold),
            }
            x += width;
        }
        shapes.push('\n');
    }
    let (width, height) = (
        usize::from(cols) * WIDTH + 2 * MARGIN,
        usize::from(rows) * HEIGHT + 2 * MARGIN,
    );
    let paper = rectangle([0, 0, width, height], PAPER);
    format!(
        "<svg xmlns=\"http://www.w3.org/2000/svg\" width=\"{width}\" height=\"{height}\" viewBox=\"0 0 {width} {height}\">\n\
         <g shape-rendering=\"crispEdges\">{paper}{shapes}</g>\n\
         <g font-family=\"DejaVu Sans Mono, Menlo, Consolas, monospace\" font-size=\"15\">\n{texts}</g>\n</svg>\n"
    )
}

/// Each word is placed and stretched by itself, so that the columns line up in any font.
fn text(run: &[&Cell], (mut x, y): (usize, usize), ink: &str, is_bold: bool) -> String {
    let line: String = run
        .iter()
        .map(|cell| {
            if cell.has_contents() {
                cell.contents()
            } else {
                " "
            }
        })
        .collect();
    let weight = if is_bold {
        r#" font-weight="bold""#
    } else {
        ""
    };
    let mut elements = String::new();
    for word in line.split(' ') {
        let (width, baseline) = (word.chars().count() * WIDTH, y + 14);
        if width > 0 {
            let word = word
                .replace('&', "&amp;")
                .replace('<', "&lt;")
                .replace('>', "&gt;");
            elements += &format!(
                "<text x=\"{x}\" y=\"{baseline}\" textLength=\"{width}\" fill=\"{ink}\"{weight}>{word}</text>\n"
            );
        }
        x += width + WIDTH;
    }
    elements
}
