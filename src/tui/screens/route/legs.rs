//! The legs side by side: a picture for each, in its key's hue, with its mask.

use ratatui::layout::{Rect, Size};

use crate::maze::Move;
use crate::scene::{Board, Shade, Stage, Weight, readings, stages};
use crate::search::Route;
use crate::tui::action::Travel;
use crate::tui::geometry::{Zoom, take_top};
use crate::tui::screens::context::{DrawContext, Footer};
use crate::tui::widgets::{Canvas, arrow};
use crate::words::{self, Phrase, phrase, scene as told};

const GAP: u16 = 2;
/// The heading, the mask and the doors.
const TEXT_LINES: u16 = 3;
const NARROWEST: u16 = 24;

/// How many pictures fit across and down, and the size of each.
struct Grid {
    zoom: Zoom,
    size: Size,
    across: u16,
    down: u16,
}

impl Grid {
    fn new(context: &DrawContext, zoom: Zoom) -> Self {
        let room = context.bands.body;
        let map = zoom.whole(context.maze);
        let size = Size::new(map.width.max(NARROWEST), map.height + TEXT_LINES);
        Self {
            zoom,
            size,
            across: (room.width + GAP) / (size.width + GAP),
            down: room.height / size.height,
        }
    }

    fn capacity(&self) -> usize {
        usize::from(self.across * self.down)
    }

    /// Lines are clearer than dots, so they are kept even if the legs then need two pages.
    fn best(context: &DrawContext, legs: usize) -> Option<Self> {
        let holding = |zoom: Zoom, wanted: usize| {
            Some(Self::new(context, zoom)).filter(|it| it.capacity() >= wanted)
        };
        let mut large = [Zoom::LARGEST, Zoom::Blocks(2)]
            .into_iter()
            .filter_map(|zoom| holding(zoom, legs));
        large
            .find(|grid| usize::from(grid.across) >= legs.min(3))
            .or_else(|| {
                Zoom::NORMAL
                    .and_exact()
                    .find_map(|zoom| holding(zoom, legs.min(2)))
            })
            .or_else(|| Zoom::NORMAL.and_smaller().find_map(|zoom| holding(zoom, 1)))
    }
}

pub(super) fn draw(
    canvas: &mut Canvas,
    context: &DrawContext,
    route: &Route,
    now: usize,
) -> Footer {
    let stages = stages(route);
    let Some(grid) = Grid::best(context, stages.len()) else {
        return Footer::default();
    };
    let body = context.bands.body;
    let current = route.leg_of(now);
    let first = current / grid.capacity() * grid.capacity();
    let page = &stages[first..stages.len().min(first + grid.capacity())];

    let lines = (stages.len() as u16).div_ceil(grid.across).min(grid.down);
    let spacing = ((body.height - lines * grid.size.height) / (lines + 1)).min(2);
    let across = grid.across.min(stages.len() as u16);
    let width = ((body.width + GAP) / across - GAP).min(grid.size.width + 8);
    for (place, stage) in (0..).zip(page) {
        let x = body.x + place % grid.across * (width + GAP);
        let y = body.y + spacing + place / grid.across * (grid.size.height + spacing);
        let mut area = Rect::new(x, y, width, grid.size.height);
        canvas.clickable(area, Travel::To(stage.leg.to));

        let is_current = stage.number == current + 1;
        let mut heading = take_top(&mut area, 1);
        if is_current {
            canvas.span(
                &mut heading,
                ratatui::text::Span::styled(
                    arrow(canvas.theme, Move::RIGHT).to_string(),
                    canvas.theme.chosen(),
                ),
            );
        }
        canvas.one_of(
            &mut heading,
            [told::stage_heading(stage), told::errand(stage)],
        );

        let mut board = Board::new(context.maze, context.maze.bounds(), grid.zoom.stride());
        board.hold(stage.held);
        board.stage(route, stage, Weight::Heavy);
        if is_current {
            board.shade(route.position(now), Shade::Walker);
        }
        canvas.board(
            &board,
            take_top(&mut area, grid.size.height - TEXT_LINES),
            grid.zoom,
        );
        canvas.one_of(&mut area, masks(context, stage));
        canvas.one_of(&mut area, [told::by_way_of(stage).quiet()]);
    }

    let length = words::length(context.format, route.moves());
    if page.len() == stages.len() {
        Footer::saying([phrase!("route-length", length = length)])
    } else {
        Footer::saying([phrase!(
            "legs-page",
            first = first + 1,
            last = first + page.len(),
            count = stages.len()
        )])
    }
}

/// The arithmetic that ends a leg, or what is held at its end. The longest first.
fn masks(context: &DrawContext, stage: &Stage) -> Vec<Phrase> {
    let mut wordings = Vec::new();
    let all = readings(context.notation, stage.leg.end.held);
    if let Some(sum) = stage.sum()
        && let Some(reading) = all.iter().find(|reading| reading.part == sum.part)
    {
        let worked = told::sum(sum, reading.tiles);
        let parts = all.iter().map(|&it| {
            if it.part == sum.part {
                worked.clone()
            } else {
                told::part(it)
            }
        });
        wordings.push(Phrase::joined(parts, "  "));
        wordings.push(worked);
    }
    wordings.push(told::state(context.notation, stage.leg.end.held));
    wordings
}
