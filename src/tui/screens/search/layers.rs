//! The layers of `visited`: one drawn on a scene, all of them as a list, and as small maps.

use std::ops::Range;

use ratatui::layout::Rect;
use ratatui::style::Style;
use ratatui::text::Span;

use crate::maze::{Maze, Notation, Position};
use crate::search::{LayerId, Trace, Visited};
use crate::tui::action::Target;
use crate::tui::geometry::Zoom;
use crate::tui::geometry::{take_bottom, take_top};
use crate::tui::theme::Tone;
use crate::tui::widgets::canvas::{Canvas, inset};
use crate::tui::widgets::scene::{Mark, Scene};

/// The overview shrinks its maps until this many fit, or until they would say nothing.
const MAPS_WANTED: usize = 64;
const NARROWEST_MAP: usize = 10;

/// Marks the states of one layer as they stand after `step`.
pub(super) fn mark_layer(
    scene: &mut Scene,
    trace: &Trace,
    step: usize,
    layer: LayerId,
    with_distances: bool,
) {
    let pushes = trace.pushes(step);
    let (deepest, shades) = (trace.distance(trace.focus(step).index), Tone::VISITED.len());
    let nearest = if trace.visited == Visited::ByCell {
        0
    } else {
        trace.distance(trace.first_of(layer))
    };
    let depth = (deepest + 1).saturating_sub(nearest);
    let shade_starts: Vec<usize> = (1..shades)
        .filter_map(|n| trace.first_step_at(nearest + depth * n / shades))
        .collect();
    let (states, cells) = (trace.layer_rows(layer), scene.cells);
    // A square of cells is shown by its middle row.
    for row in (cells.first.row..=cells.last.row).step_by(scene.stride) {
        let row = (row + scene.stride / 2).min(cells.last.row);
        for (col, index) in states
            .within(row, cells.first.col..cells.last.col + 1)
            .filter(|&(_, index)| index < pushes.end)
        {
            let Some(look) = scene.look(Position::new(row, col)) else {
                continue;
            };
            look.mark = match index {
                _ if index >= pushes.start => Mark::Pushed,
                _ if index >= step => Mark::Queued,
                _ if matches!(look.mark, Mark::Pushed | Mark::Queued) => look.mark,
                _ => Mark::Visited(
                    shade_starts
                        .iter()
                        .filter(|&&first| first <= index + 1)
                        .count() as u8,
                ),
            };
            look.number = with_distances.then(|| trace.distance(index) as u32);
        }
    }
}

#[derive(Clone, Copy)]
pub(super) struct Layers<'a> {
    pub maze: &'a Maze,
    pub notation: Notation,
    pub trace: &'a Trace,
    pub step: usize,
    pub shown: LayerId,
}

/// Tiles of one size in rows, a column apart.
struct Tiles {
    area: Rect,
    width: u16,
    height: u16,
}

impl Tiles {
    fn across(&self) -> usize {
        usize::from(self.area.width + 1) / (usize::from(self.width) + 1)
    }

    fn capacity(&self) -> usize {
        self.across() * usize::from(self.area.height / self.height)
    }

    fn tile(&self, n: usize) -> Rect {
        let (down, across) = ((n / self.across()) as u16, (n % self.across()) as u16);
        Rect::new(
            self.area.x + across * (self.width + 1),
            self.area.y + down * self.height,
            self.width,
            self.height,
        )
    }
}

impl Layers<'_> {
    fn reached(&self) -> usize {
        self.trace.layers_reached(self.trace.pushed(self.step))
    }

    fn label(&self, layer: LayerId) -> String {
        self.notation.short_label(self.trace.held(layer))
    }

    /// The layers that fit in `capacity`: the newest, unless the one shown is older than those.
    fn page(&self, capacity: usize) -> Range<usize> {
        let reached = self.reached();
        let first = reached
            .saturating_sub(capacity)
            .min(self.shown.0.saturating_sub(capacity / 3));
        first..reached.min(first + capacity)
    }

    /// The heading, and the states visited against all that there could be. `capacity` layers are on show.
    fn summary(&self, canvas: &mut Canvas, mut area: Rect, capacity: usize) {
        let all = self.maze.everything();
        let bits = all.keys.bits().count_ones() + all.items.bits().count_ones();
        let budgets = [all.breaks, all.jumps]
            .into_iter()
            .filter(|&budget| budget > 0)
            .map(|budget| u128::from(budget) + 1);
        let layers = budgets.clone().product::<u128>() << bits;
        let factors: String = budgets.map(|factor| format!(" x {factor}")).collect();
        let (page, reached) = (self.page(capacity), self.reached());
        let part = if (1..reached).contains(&page.len()) {
            format!(", {} shown; [ ] scroll", page.len())
        } else {
            String::new()
        };
        canvas.heading(&mut area, &format!("Layers: {reached} of {layers}{part}"));
        let (visited, cells) = (self.trace.pushed(self.step), self.maze.area());
        let masks = |noun: &str| {
            if bits == 0 && !factors.is_empty() {
                String::new()
            } else {
                format!(" x 2^{bits}{noun}")
            }
        };
        let worded = format!("{cells} cells{}{factors}", masks(" masks"));
        let bare = format!("{cells}{}{factors}: {visited} visited", masks(""));
        let longest_first = [format!("{worded} = {}", layers * cells as u128), worded]
            .map(|all| format!("{all}: {visited} visited"));
        let text = longest_first
            .into_iter()
            .find(|text| text.len() <= inset(area).width.into());
        canvas.line(&mut area, text.unwrap_or(bare));
    }

    /// The list, with maps of some layers if there is room.
    pub fn panel(&self, canvas: &mut Canvas, mut area: Rect) {
        let summary = take_top(&mut area, 2);
        let (total, room) = (self.trace.layer_count(), inset(area));
        let fits = |zoom, wanted: usize| {
            Some(zoom).filter(|&zoom| self.map_tiles(room, zoom).capacity() >= wanted.min(total))
        };
        let capacity = match fits(Zoom::NORMAL, 4).or(fits(Zoom::Dots(1), 2)) {
            None => self.list(canvas, room),
            Some(zoom) if self.map_tiles(room, zoom).capacity() >= total => {
                self.maps(canvas, room, zoom)
            }
            Some(zoom) => {
                let (tiles, mut above) = (self.map_tiles(room, zoom), room);
                let below = take_bottom(&mut above, room.height / tiles.height * tiles.height);
                self.list(canvas, above).max(self.maps(canvas, below, zoom))
            }
        };
        self.summary(canvas, summary, capacity);
    }

    pub fn overview(&self, canvas: &mut Canvas, mut area: Rect) {
        let summary = take_top(&mut area, 2);
        let (room, wanted) = (inset(area), self.trace.layer_count().min(MAPS_WANTED));
        let is_enough = |&zoom: &Zoom| {
            let capacity = self.map_tiles(room, zoom).capacity();
            let (width, height) = zoom.screen_size(self.maze.rows(), self.maze.cols());
            let narrowest = match zoom {
                Zoom::Blocks(_) => 0,
                Zoom::Dots(1) => 2 * NARROWEST_MAP,
                Zoom::Dots(_) => NARROWEST_MAP,
            };
            capacity >= wanted || capacity > 0 && width.max(2 * height) <= narrowest
        };
        let capacity = match Zoom::Blocks(2).and_smaller().find(is_enough) {
            Some(zoom) => self.maps(canvas, room, zoom),
            None => self.list(canvas, room),
        };
        self.summary(canvas, summary, capacity);
    }

    fn map_tiles(&self, area: Rect, zoom: Zoom) -> Tiles {
        let (width, height) = zoom.screen_size(self.maze.rows(), self.maze.cols());
        let width = width.max(self.label(LayerId(0)).len().min(area.width.into()));
        Tiles {
            area,
            width: width.min(u16::MAX as usize - 1) as u16,
            height: height as u16 + 1,
        }
    }

    /// Returns how many fit.
    fn maps(&self, canvas: &mut Canvas, area: Rect, zoom: Zoom) -> usize {
        let (tiles, theme, pushed) = (
            self.map_tiles(area, zoom),
            canvas.theme,
            self.trace.pushed(self.step),
        );
        let (blank, focus) = (
            Scene::new(self.maze, self.maze.bounds(), zoom.stride()),
            self.trace.focus(self.step),
        );
        for (n, layer) in self.page(tiles.capacity()).map(LayerId).enumerate() {
            let mut scene = blank.clone();
            scene.hold(self.maze, self.trace.held(layer));
            mark_layer(&mut scene, self.trace, self.step, layer, false);
            scene.mark_all(
                (self.step > 0 && layer == focus.layer).then_some(focus.state.at),
                Mark::Walker,
            );

            let mut tile = tiles.tile(n);
            canvas.targets.push((tile, Target::Layer(layer)));
            let mut caption = take_top(&mut tile, 1);
            let style = if layer == self.shown {
                theme.chosen()
            } else {
                Style::new()
            };
            canvas.span(&mut caption, Span::styled(self.label(layer), style));
            let fill = format!(" {}", self.trace.fill(layer, pushed));
            if fill.len() <= caption.width.into() {
                canvas.span(&mut caption, Span::styled(fill, theme.quiet()));
            }
            canvas.scene(&scene, tile, zoom);
        }
        tiles.capacity()
    }

    /// Each entry's background is a bar that shows how full the layer is. Returns how many fit.
    fn list(&self, canvas: &mut Canvas, area: Rect) -> usize {
        let (theme, pushed) = (canvas.theme, self.trace.pushed(self.step));
        let digits = self
            .maze
            .area()
            .to_string()
            .len()
            .min(self.trace.state_count().to_string().len());
        let entry = |layer: LayerId, fill: usize| {
            let (open, close) = if layer == self.shown {
                ('[', ']')
            } else {
                (' ', ' ')
            };
            format!("{open}{}{close}{fill:>digits$}", self.label(layer))
        };
        let widest = entry(LayerId(0), 0).len() as u16;
        let tiles = Tiles {
            area,
            width: widest.min(area.width).max(1),
            height: 1,
        };
        for (n, layer) in self.page(tiles.capacity()).map(LayerId).enumerate() {
            let (tile, fill) = (tiles.tile(n), self.trace.fill(layer, pushed));
            let weight = if layer == self.shown {
                theme.strong()
            } else {
                Style::new()
            };
            let text = Span::styled(
                entry(layer, fill),
                theme.on(Tone::WHITE, Tone::FLOOR[1]).patch(weight),
            );
            canvas.button(&mut { tile }, text, Target::Layer(layer));
            let filled = (fill * usize::from(tile.width)).div_ceil(self.maze.area());
            canvas.buffer.set_style(
                Rect {
                    width: filled as u16,
                    ..tile
                },
                theme.on(Tone::WHITE, Tone::VISITED[3]),
            );
        }
        tiles.capacity()
    }
}
