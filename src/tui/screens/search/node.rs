//! One layer of `visited` as a box: a map under its name, or a card of one line.

use ratatui::layout::{Rect, Size};

use crate::scene::{Board, Layer, Layers, readings};
use crate::search::LayerId;
use crate::tui::action::Target;
use crate::tui::geometry::{Tiles, Zoom, take_left, take_top};
use crate::tui::screens::context::DrawContext;
use crate::tui::widgets::Canvas;
use crate::words::{Phrase, phrase, scene as told};

/// Boxes of one kind and size.
pub(super) struct Nodes<'a> {
    context: &'a DrawContext<'a>,
    layers: &'a Layers<'a>,
    shown: LayerId,
    /// `None` for cards.
    zoom: Option<Zoom>,
    pub size: Size,
}

/// The width of any layer's name, with the sign of the one shown.
pub(super) fn name_width(context: &DrawContext) -> u16 {
    let notation = context.notation;
    let plurals = usize::from(notation.has_breaks) + usize::from(notation.has_jumps);
    (told::state(notation, context.maze.everything()).width() + plurals + 1) as u16
}

impl<'a> Nodes<'a> {
    pub fn maps(context: &'a DrawContext, layers: &'a Layers, shown: LayerId, zoom: Zoom) -> Self {
        let map = zoom.whole(context.maze);
        let size = Size::new(map.width.max(name_width(context)), map.height + 1);
        Self {
            context,
            layers,
            shown,
            zoom: Some(zoom),
            size,
        }
    }

    pub fn cards(context: &'a DrawContext, layers: &'a Layers, shown: LayerId) -> Self {
        let digits = context.maze.area().to_string().len() as u16;
        Self {
            context,
            layers,
            shown,
            zoom: None,
            size: Size::new(name_width(context) + 2 + digits, 1),
        }
    }

    pub fn draw(&self, canvas: &mut Canvas, mut area: Rect, layer: Layer) {
        canvas.clickable(area, Target::Layer(layer.id));
        let mut caption = take_top(&mut area, 1);
        let name = self.name(layer);
        let Some(zoom) = self.zoom else {
            self.card(canvas, caption, name, layer);
            return;
        };
        self.point(canvas, &mut caption, layer);
        let visited = phrase!("layer-visited", count = layer.visited).quiet();
        let mut wordings = vec![name.clone().then("  ").then(visited.clone()), name.clone()];
        if let [only] = readings(self.context.notation, layer.held)[..]
            && Tiles::has_caption(only)
        {
            let with_value = name.then(Phrase::from(format!(" = {}", only.value)).strong());
            wordings.splice(
                0..1,
                [with_value.clone().then("  ").then(visited), with_value],
            );
        }
        canvas.one_of(&mut caption, wordings);

        let maze = self.context.maze;
        let mut board = Board::new(maze, maze.bounds(), zoom.stride());
        self.layers.draw(&mut board, layer.id);
        canvas.board(&board, area, zoom);
    }

    fn name(&self, layer: Layer) -> Phrase {
        told::state(self.context.notation, layer.held)
    }

    /// Puts a sign before the name of the layer that is shown.
    fn point(&self, canvas: &mut Canvas, row: &mut Rect, layer: Layer) {
        if layer.id == self.shown {
            let sign = take_left(row, 1);
            canvas.glyph(
                sign.x,
                sign.y,
                (canvas.theme.pick('▸', '>'), canvas.theme.chosen()),
            );
        }
    }

    /// The name, and how many of the layer's states have been visited.
    fn card(&self, canvas: &mut Canvas, mut row: Rect, name: Phrase, layer: Layer) {
        canvas.panel(row);
        let count = Phrase::from(layer.visited.to_string());
        canvas.at_right(&mut row, &count.quiet());
        self.point(canvas, &mut take_left(&mut row, 1), layer);
        canvas.phrase(&mut row, &name);
    }
}
