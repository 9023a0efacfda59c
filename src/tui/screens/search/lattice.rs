//! The lattice: the layers in columns, joined by the pickups that lead from one to the next.
//!
//! Where the columns are too tall for that, it shows the neighbourhood of one layer.

use std::collections::HashMap;

use ratatui::layout::{Constraint, Rect};

use super::node::Nodes;
use super::strip::headings;
use crate::maze::Move;
use crate::scene::{Dimension, Lattice, Layer, Layers, Stroke, Via, Weight, hue_of};
use crate::search::LayerId;
use crate::tui::geometry::{Zoom, take_bottom, take_left, take_top};
use crate::tui::screens::context::{DrawContext, Footer};
use crate::tui::widgets::{Canvas, Wire, arrow};
use crate::words::{Phrase, phrase, scene as told};

/// With more layers in a column, the edges could not be followed.
const TALLEST_COLUMN: usize = 4;
const WIDEST_GAP: u16 = 16;

struct Column<'a> {
    heading: Vec<Phrase>,
    nodes: &'a Nodes<'a>,
}

pub(super) fn draw(
    canvas: &mut Canvas,
    context: &DrawContext,
    layers: &Layers,
    shown: LayerId,
) -> Footer {
    let mut area = context.bands.body;
    let shown = LayerId(shown.0.min(layers.reached - 1));
    let mut heading = take_top(&mut area, 1);
    let mut foot = take_bottom(&mut area, 1);
    draw_winning_edges(canvas, &mut foot, layers);
    if area.height > 32 {
        take_top(&mut area, 1);
        take_bottom(&mut area, 1);
    }
    if whole(canvas, area, context, layers, shown)
        || neighbourhood(canvas, area, context, layers, shown)
    {
        canvas.one_of(&mut heading, headings(context, layers));
    } else {
        // The strip has a heading of its own.
        super::strip::draw(canvas, heading.union(area), context, layers, shown);
    }
    Footer::saying([match Dimension::of(context.notation) {
        Dimension::None => phrase!("lattice-plain"),
        Dimension::Mask => phrase!("lattice-by-pickup"),
        Dimension::Breaks => phrase!("lattice-by-break"),
        Dimension::Jumps => phrase!("lattice-by-jump"),
        Dimension::Switch => phrase!("lattice-by-switch"),
        Dimension::Mixed if context.notation.has_switches => phrase!("lattice-by-all-and-back"),
        Dimension::Mixed => phrase!("lattice-by-all"),
    }])
}

/// The edges that the shortest route takes, in order.
fn draw_winning_edges(canvas: &mut Canvas, row: &mut Rect, layers: &Layers) {
    let vias = layers
        .winning
        .windows(2)
        .filter_map(|pair| Via::between(pair[0], pair[1]));
    let steps = Phrase::joined(
        vias.map(told::via),
        &format!(" {} ", arrow(canvas.theme, Move::RIGHT)),
    );
    if !steps.is_empty() {
        let sample = Phrase::from(canvas.theme.pick('━', '=').to_string().repeat(2) + " ").strong();
        let wordings = [
            phrase!("lattice-chain", steps = steps.strong()),
            phrase!("lattice-chain-short"),
        ];
        canvas.one_of(row, wordings.map(|wording| sample.clone().then(wording)));
    }
}

/// The narrowest gap between two columns that holds any edge's name.
fn narrowest_gap(context: &DrawContext) -> u16 {
    let notation = context.notation;
    let numbered = notation
        .item_bits
        .max(notation.coin_bits)
        .max(notation.gate_bits);
    let pickup = 1 + u16::from(numbered > 0) + u16::from(numbered > 10);
    let width = |is_used: bool, name: Phrase| if is_used { name.width() as u16 } else { 0 };
    let jump = width(notation.has_jumps, phrase!("jump").then("+")) + pickup;
    jump.max(width(notation.has_breaks, phrase!("break"))) + 6
}

fn depth_heading(context: &DrawContext, depth: usize) -> Phrase {
    match Dimension::of(context.notation) {
        Dimension::Mask if context.notation.item_bits == 0 => phrase!("depth-keys", count = depth),
        Dimension::Mask | Dimension::None => phrase!("depth-pickups", count = depth),
        Dimension::Breaks | Dimension::Jumps => phrase!("depth-spent", count = depth),
        Dimension::Switch => phrase!("reading-switch", bit = depth),
        Dimension::Mixed => phrase!("depth-changes", count = depth),
    }
}

/// Every layer at as many depths as fit, each as a map. Returns whether there was room.
fn whole(
    canvas: &mut Canvas,
    area: Rect,
    context: &DrawContext,
    layers: &Layers,
    shown: LayerId,
) -> bool {
    // The finished search decides, so that the picture keeps its shape as it fills.
    let counts = layers.count_by_depth(layers.total());
    let tallest = counts.iter().copied().max().unwrap_or(1);
    let notation = context.notation;
    // A jump onto a pickup would skip a column.
    let skips = notation.has_jumps && (notation.has_masks() || context.maze.has_choices());
    if tallest > TALLEST_COLUMN || skips {
        return false;
    }
    let gap = narrowest_gap(context);
    let across = |nodes: &Nodes| {
        usize::from((area.width + gap) / (nodes.size.width + gap)).min(counts.len())
    };
    let sizes = || {
        let zooms = [Zoom::Blocks(2), Zoom::NORMAL, Zoom::Narrow, Zoom::Dots(1)].into_iter();
        let all = zooms.map(|zoom| Nodes::maps(context, layers, shown, zoom));
        all.filter(|nodes| usize::from(nodes.size.height) * tallest < area.height.into())
    };
    let best = sizes().find(|nodes| across(nodes) >= counts.len().min(4));
    let Some(nodes) = best.or_else(|| sizes().rfind(|nodes| across(nodes) >= 3)) else {
        return false;
    };

    let count = across(&nodes);
    let first = layers
        .depth(shown)
        .saturating_sub(count / 2)
        .min(counts.len() - count);
    let mut columns = Vec::new();
    for depth in first..first + count {
        let mut heading = depth_heading(context, depth);
        if depth == first && first > 0 {
            heading = Phrase::from(format!("{} ", arrow(canvas.theme, Move::LEFT))).then(heading);
        } else if depth + 1 == first + count && depth + 1 < counts.len() {
            heading.push(format!(" {}", arrow(canvas.theme, Move::RIGHT)));
        }
        columns.push(Column {
            heading: vec![heading],
            nodes: &nodes,
        });
    }
    let height = tallest as u16 * (nodes.size.height + 1) + 1;
    lay_out(
        canvas,
        area.centered_vertically(Constraint::Length(height)),
        &columns,
        &layers.at_depths(first..first + count),
    );
    true
}

/// One layer as a map, between cards for the layers that lead to it and those that it leads to.
/// Returns whether there was room.
fn neighbourhood(
    canvas: &mut Canvas,
    mut area: Rect,
    context: &DrawContext,
    layers: &Layers,
    shown: LayerId,
) -> bool {
    let cards = Nodes::cards(context, layers, shown);
    let sides = 2 * (cards.size.width + narrowest_gap(context));
    if cards.size.width + sides > area.width {
        return false;
    }
    draw_counts(canvas, &mut area, context, layers, shown);
    let mut maps = Zoom::Blocks(2)
        .and_smaller()
        .map(|zoom| Nodes::maps(context, layers, shown, zoom));
    let map =
        maps.find(|map| map.size.width + sides <= area.width && map.size.height < area.height);
    let centre = map.as_ref().unwrap_or(&cards);

    let mut lattice = layers.around(shown);
    let room = usize::from(area.height.saturating_sub(1));
    let side = |column: &mut Vec<Layer>, heading: Phrase| {
        let count = column.len();
        if count > room {
            column.sort_by_key(|layer| !layers.winning.contains(&layer.held));
            column.truncate(room);
        }
        let part = phrase!("lattice-part", shown = column.len(), count = count);
        let heading = if count > room {
            vec![heading.then(" ").then(part.clone()), part]
        } else if count > 0 {
            vec![
                phrase!("lattice-with-count", heading = heading.clone()),
                heading,
            ]
        } else {
            Vec::new()
        };
        Column {
            heading,
            nodes: &cards,
        }
    };
    let columns = [
        side(&mut lattice.columns[0], phrase!("lattice-from")),
        Column {
            heading: vec![depth_heading(context, layers.depth(shown))],
            nodes: centre,
        },
        side(&mut lattice.columns[2], phrase!("lattice-to")),
    ];
    let tallest = lattice.columns.iter().map(Vec::len).max().unwrap_or(1) as u16;
    let height = centre.size.height.max(2 * tallest) + 1;
    lay_out(
        canvas,
        area.centered_vertically(Constraint::Length(height)),
        &columns,
        &lattice,
    );
    true
}

/// How many layers have been reached at each depth, which is the shape of the whole lattice.
fn draw_counts(
    canvas: &mut Canvas,
    area: &mut Rect,
    context: &DrawContext,
    layers: &Layers,
    shown: LayerId,
) {
    let counts = layers.count_by_depth(layers.reached);
    let width = counts
        .iter()
        .chain([&counts.len()])
        .map(|count| count.to_string().len())
        .max()
        .unwrap_or(1);
    let by_pickups = Dimension::of(context.notation) == Dimension::Mask;
    let names = [
        if by_pickups {
            phrase!("census-pickups")
        } else {
            phrase!("census-changes")
        },
        phrase!("census-layers"),
    ];
    let indent = names.iter().map(Phrase::width).max().unwrap_or(0);
    let rows = [(0..counts.len()).collect(), counts];
    let mut lines = Vec::new();
    for (name, numbers) in names.into_iter().zip(rows) {
        let mut line = Phrase::from(" ".repeat(indent - name.width()))
            .then(name)
            .then(" ");
        for (depth, number) in numbers.into_iter().enumerate() {
            line.push(if depth == layers.depth(shown) {
                Phrase::from(format!("[{number:>width$}]")).strong()
            } else {
                format!(" {number:>width$} ").into()
            });
        }
        lines.push(line.quiet());
    }
    if area.height >= 12 && lines[0].width() <= area.width.into() {
        canvas.lines(area, lines);
        take_top(area, 1);
    }
}

fn lay_out(canvas: &mut Canvas, mut area: Rect, columns: &[Column], lattice: &Lattice) {
    let used: u16 = columns.iter().map(|column| column.nodes.size.width).sum();
    let gap_count = columns.len() as u16 - 1;
    let gap = (area.width.saturating_sub(used) / gap_count.max(1)).min(WIDEST_GAP);
    let margin = area.width.saturating_sub(used + gap * gap_count) / 2;
    take_left(&mut area, margin);

    let mut boxes: HashMap<usize, Rect> = HashMap::new();
    let mut gaps = Vec::new();
    for (column, layers) in columns.iter().zip(&lattice.columns) {
        let size = column.nodes.size;
        let mut strip = take_left(&mut area, size.width);
        let mut heading = take_top(&mut strip, 1);
        heading.width += gap.min(area.width).saturating_sub(1);
        canvas.one_of(
            &mut heading,
            column.heading.iter().map(|it| it.clone().quiet()),
        );
        let count = layers.len() as u16;
        let spacing = u16::from(count * (size.height + 1) <= strip.height + 1);
        let above = (strip.height + spacing).saturating_sub(count * (size.height + spacing)) / 2;
        take_top(&mut strip, above);
        for &layer in layers {
            let mut place = take_top(&mut strip, size.height);
            take_top(&mut strip, spacing);
            column.nodes.draw(canvas, place, layer);
            // Edges meet the map, and not its caption.
            take_top(&mut place, u16::from(size.height > 1));
            boxes.insert(layer.id.0, place);
        }
        gaps.push(take_left(&mut area, gap));
    }

    for (layers, gap) in lattice.columns.iter().zip(gaps) {
        let mut wires = Vec::new();
        for edge in lattice
            .edges
            .iter()
            .filter(|edge| layers.iter().any(|layer| layer.id == edge.from))
        {
            if let (Some(&from), Some(&to)) = (boxes.get(&edge.from.0), boxes.get(&edge.to.0)) {
                let weight = if edge.is_winning {
                    Weight::Heavy
                } else {
                    Weight::Faint
                };
                let stroke = Stroke::new(weight, hue_of(edge.via.effect));
                wires.push(Wire {
                    from,
                    to,
                    label: told::via(edge.via),
                    stroke,
                    leads: edge.leads,
                });
            }
        }
        canvas.wires(gap, &wires);
    }
}
