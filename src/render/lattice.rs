//! The layers of `visited` as small maps, joined by the moves that lead from one to another.

use super::page::{HEADING, Page, TEXT};
use super::palette::PAPER;
use super::svg::{Point, Svg, text_width};
use super::{WrongSearch, squares};
use crate::maze::{Effect, Notation};
use crate::scene::{Board, Edge, Layer, Layers, Leads, hue_of};
use crate::search::LayerId;
use crate::words::{Phrase, phrase, scene as told};

/// Of more layers than this, the first that the search reaches are drawn.
const MOST_LAYERS: usize = 64;
/// A larger maze has several cells to a square.
const MOST_SQUARES_A_SIDE: usize = 32;
const MAP_SIDE: usize = 190;
const NARROWEST_NODE: usize = 100;
const CAPTION: usize = 40;
const GAP: Point = (96, 16);
/// With more edges, only those of the shortest route are named.
const MOST_NAMED_EDGES: usize = 16;

pub(crate) fn lattice_picture(layers: &Layers, wrong: Option<WrongSearch>) -> String {
    let moment = layers.moment;
    let maze = moment.maze;
    let count = layers.reached.min(MOST_LAYERS);
    let lattice = layers.first(count);
    let longer_side = maze.rows().max(maze.cols());
    let cells_a_square = longer_side.div_ceil(MOST_SQUARES_A_SIDE);
    let blank = Board::new(maze, maze.bounds(), cells_a_square);
    let full = squares::size(&blank);
    let scale = (MAP_SIDE as f64 / full.0.max(full.1) as f64).min(0.75);
    let map = (
        (full.0 as f64 * scale) as usize,
        (full.1 as f64 * scale) as usize,
    );
    let name = |layer: &Layer| told::state(Notation::of(maze), layer.held);
    let nodes = || lattice.columns.iter().flatten();
    let name_widths = nodes().map(|layer| text_width(&name(layer), TEXT));
    let node_width = name_widths.fold(map.0.max(NARROWEST_NODE), usize::max);

    let pitch = (node_width + GAP.0, map.1 + CAPTION + GAP.1);
    let tallest = lattice.columns.iter().map(Vec::len).max().unwrap_or(1);
    let mut corners = vec![(0, 0); count];
    for (depth, column) in lattice.columns.iter().enumerate() {
        for (place, layer) in column.iter().enumerate() {
            corners[layer.id.0] = (
                depth * pitch.0,
                (tallest - column.len()) * pitch.1 / 2 + place * pitch.1,
            );
        }
    }

    let mut page = Page::titled(maze);
    if let Some(wrong) = wrong {
        page.line(HEADING, &wrong.caption());
    }
    let step = super::step::heading(moment);
    let shown = phrase!(
        "picture-layers-shown",
        shown = count,
        count = layers.reached
    );
    let facts = Phrase::joined([step, shown], ", ").quiet();
    page.line(HEADING, &phrase!("layers").strong().then("  ").then(facts));
    page.skip();
    let width = lattice.columns.len() * pitch.0 - GAP.0;
    page.figure((width, tallest * pitch.1 - GAP.1), |svg| {
        let side = |LayerId(id), across: usize| {
            (corners[id].0 + across, corners[id].1 + CAPTION + map.1 / 2)
        };
        // A switch's edge runs lower, so that its heads are not taken for another's.
        let ends = |edge: &Edge| {
            let lower = if edge.via.effect == Effect::Switched {
                map.1 / 3
            } else {
                0
            };
            [side(edge.from, map.0), side(edge.to, 0)].map(|(x, y)| (x, y + lower))
        };
        for edge in &lattice.edges {
            let [from, to] = ends(edge);
            let colour = svg.hue(hue_of(edge.via.effect));
            curve(svg, from, to, &colour, if edge.is_winning { 5 } else { 1 });
            // Every other edge leads to the right, and needs no head to say so.
            if edge.leads != Leads::Forward {
                head(svg, from, 1, &colour);
            }
            if edge.leads == Leads::BothWays {
                head(svg, to, -1, &colour);
            }
        }
        let is_named = |edge: &&Edge| edge.is_winning || lattice.edges.len() <= MOST_NAMED_EDGES;
        for edge in lattice.edges.iter().filter(is_named) {
            let [from, to] = ends(edge);
            name_edge(svg, from, to, &told::via(edge.via));
        }
        for layer in nodes() {
            let (x, y) = corners[layer.id.0];
            let visited = phrase!("layer-visited", count = layer.visited);
            svg.text((x, y + 10), TEXT, &name(layer));
            svg.text((x, y + 28), 11, &visited.quiet());
            let mut board = blank.clone();
            layers.draw(&mut board, layer.id);
            let transform = format!("translate({x} {}) scale({scale:.4})", y + CAPTION);
            svg.transformed(&transform, |svg| squares::draw(svg, &board));
        }
    });
    // The route of a wrong search may not be the shortest.
    let legend = match wrong {
        Some(_) => phrase!("picture-layers-wrong"),
        None => phrase!("picture-layers-legend"),
    };
    page.line(TEXT, &legend.quiet());
    page.finish(maze)
}

fn curve(svg: &mut Svg, (x1, y1): Point, (x2, y2): Point, colour: &str, width: usize) {
    let middle = x1.midpoint(x2);
    svg.add(format!(
        r#"<path d="M{x1} {y1}C{middle} {y1} {middle} {y2} {x2} {y2}" fill="none" stroke="{colour}" stroke-width="{width}"/>"#
    ));
}

/// An arrowhead with its tip at a point. `tail` is 1 if it opens to the right, and -1 if to the left.
fn head(svg: &mut Svg, (x, y): Point, tail: isize, colour: &str) {
    svg.add(format!(
        r#"<path d="M{x} {y}l{} -8v16z" fill="{colour}"/>"#,
        14 * tail
    ));
}

/// A little past the middle of its curve, as two edges often cross there.
fn name_edge(svg: &mut Svg, from: Point, to: Point, name: &Phrase) {
    let (x, y) = (
        (from.0 * 38 + to.0 * 62) / 100,
        (from.1 * 28 + to.1 * 72) / 100,
    );
    let width = text_width(name, TEXT);
    svg.tile((x, y), (width + 6, 18), 9, PAPER, PAPER);
    svg.text((x.saturating_sub(width / 2), y), TEXT, name);
}
