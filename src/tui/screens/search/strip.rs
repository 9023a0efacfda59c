//! The layers beside the maze: small maps where they fit, and else a list.

use ratatui::layout::{Rect, Size};

use super::node::Nodes;
use crate::maze::{Inventory, Maze, Notation};
use crate::scene::{Dimension, Layers, readings};
use crate::search::LayerId;
use crate::tui::geometry::Zoom;
use crate::tui::screens::context::DrawContext;
use crate::tui::widgets::Canvas;
use crate::words::{Phrase, phrase};

/// How long the third dimension of an array for this maze is.
fn array_length(maze: &Maze, notation: Notation) -> u128 {
    let masks = readings(notation, Inventory::default()).into_iter();
    let bits: usize = masks
        .filter(|it| it.part.is_mask())
        .map(|it| it.tiles)
        .sum();
    let counts = (u128::from(maze.settings.breaks) + 1) * (u128::from(maze.settings.jumps) + 1);
    counts << bits
}

/// The longest first.
pub(super) fn headings(context: &DrawContext, layers: &Layers) -> [Phrase; 3] {
    let title = phrase!("layers").strong();
    let all = array_length(context.maze, context.notation).to_string();
    let used = phrase!("layers-in-use", used = layers.reached, all = all);
    let what = match Dimension::of(context.notation) {
        Dimension::Mask => phrase!("layers-by-mask"),
        Dimension::Breaks => phrase!("layers-by-breaks"),
        Dimension::Jumps => phrase!("layers-by-jumps"),
        Dimension::Switch => phrase!("layers-by-switch"),
        Dimension::Mixed if !context.maze.has_budgets() => phrase!("layers-by-mask"),
        Dimension::Mixed => phrase!("layers-by-all"),
        Dimension::None => phrase!("layers-only-one"),
    };
    let with = |more: Phrase| title.clone().then("  ").then(more.quiet());
    [
        with(what.then("; ").then(used.clone())),
        with(used),
        title.clone(),
    ]
}

/// The layers that fit in `capacity`: the one shown, and the newest.
fn page(layers: &Layers, shown: LayerId, capacity: usize) -> Vec<usize> {
    let mut page: Vec<usize> = (layers.reached.saturating_sub(capacity)..layers.reached).collect();
    if let Some(oldest) = page.first_mut() {
        *oldest = shown.0.min(*oldest);
    }
    page
}

pub(super) fn draw(
    canvas: &mut Canvas,
    mut area: Rect,
    context: &DrawContext,
    layers: &Layers,
    shown: LayerId,
) {
    let cards = Nodes::cards(context, layers, shown);
    if area.height < 2 || area.width < cards.size.width {
        return;
    }
    canvas.one_of(&mut area, headings(context, layers));
    let grid = |size: Size| {
        let across = (area.width + 2) / (size.width + 2);
        (usize::from(across), usize::from(area.height / size.height))
    };
    let capacity = |nodes: &Nodes| grid(nodes.size).0 * grid(nodes.size).1;
    let total = layers.total();
    let maps = |zoom, wanted: usize| {
        Some(Nodes::maps(context, layers, shown, zoom))
            .filter(|nodes| capacity(nodes) >= wanted.min(total))
    };
    let nodes = maps(Zoom::NORMAL, 4)
        .or_else(|| maps(Zoom::Dots(1), 2))
        .unwrap_or(cards);

    let size = nodes.size;
    let across = grid(size).0;
    for (place, id) in page(layers, shown, capacity(&nodes))
        .into_iter()
        .enumerate()
    {
        let x = area.x + (place % across) as u16 * (size.width + 2);
        let y = area.y + (place / across) as u16 * size.height;
        nodes.draw(
            canvas,
            Rect::new(x, y, size.width, size.height),
            layers.layer(LayerId(id)),
        );
    }
}
