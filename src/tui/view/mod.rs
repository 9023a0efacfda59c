//! Draws the state. Nothing here changes it.

mod bars;
mod bits;
mod canvas;
mod dialog;
mod edit;
mod layers;
mod narration;
mod paint;
mod palette;
mod play;
mod route;
mod scene;
mod search;
mod states;
mod step;

use ratatui::buffer::Buffer;
use ratatui::layout::Rect;
use ratatui::style::Style;
use ratatui::text::{Line, Span};

use canvas::Canvas;
use scene::{Look, Mark, Scene};

use super::app::{App, Target};
use super::dialog::Dialog;
use super::layout::{Layout, SMALLEST};
use super::mode::Mode;
use super::theme::Theme;
use super::viewport::Viewport;
use crate::maze::Cell;

/// What every mode draws from.
struct Stage<'a> {
    app: &'a App,
    layout: Layout,
    viewport: Viewport,
}

/// Returns what can be clicked.
pub(super) fn draw(app: &App, buffer: &mut Buffer) -> Vec<(Rect, Target)> {
    let mut screen = buffer.area;
    let mut canvas = Canvas {
        buffer,
        theme: app.options.theme,
        targets: Vec::new(),
    };
    if screen.width < SMALLEST.0 || screen.height < SMALLEST.1 {
        let notice = format!(
            "Window too small: keymaze needs {}x{}",
            SMALLEST.0, SMALLEST.1
        );
        canvas.paragraph(&mut screen, &notice, Style::new());
        if let Some(Dialog::Choice(question)) = &app.dialog {
            let answers = question
                .options
                .iter()
                .map(|it| format!("{} {}", it.shown_key(), it.label));
            let text = format!(
                "{}\n{}",
                question.title,
                answers.collect::<Vec<_>>().join(", ")
            );
            canvas.paragraph(&mut screen, &text, canvas.theme.strong());
        }
        return Vec::new();
    }
    let stage = Stage {
        app,
        layout: app.layout(),
        viewport: app.viewport(),
    };
    let rule = canvas.theme.border().vertical_left;
    for point in stage.layout.divider.positions() {
        canvas
            .buffer
            .set_string(point.x, point.y, rule, canvas.theme.quiet());
    }
    let status = match &app.mode {
        Mode::Edit => edit::draw(&mut canvas, &stage),
        Mode::Search(searching) => search::draw(&mut canvas, &stage, searching),
        Mode::Route(timeline) => route::draw(&mut canvas, &stage, timeline),
        Mode::Play(playing) => play::draw(&mut canvas, &stage, playing),
    };
    bars::title(&mut canvas, &stage);
    let message = app
        .message
        .as_ref()
        .map(|text| Line::styled(text.clone(), canvas.theme.strong()));
    canvas.line(&mut { stage.layout.status }, message.unwrap_or(status));
    bars::hints(&mut canvas, &stage);
    if let Some(dialog) = &app.dialog {
        dialog::draw(&mut canvas, screen, dialog);
    }
    canvas.targets
}

impl Stage<'_> {
    fn scene(&self) -> Scene {
        Scene::new(
            self.app.maze(),
            self.viewport.cells,
            self.viewport.zoom.stride(),
        )
    }

    /// The scene with the cause of there being no route marked on it.
    fn scene_with_trouble(&self) -> Scene {
        let mut scene = self.scene();
        self.mark_trouble(&mut scene);
        scene
    }

    fn mark_trouble(&self, scene: &mut Scene) {
        scene.mark_all(
            self.app
                .analysis
                .diagnosis()
                .into_iter()
                .flat_map(|why| why.marks.iter().copied()),
            Mark::Trouble,
        );
    }

    fn draw_maze(&self, canvas: &mut Canvas, title: &str, scene: &Scene) {
        let cells = self.viewport.cells;
        let part = match cells == self.app.maze().bounds() {
            true => String::new(),
            false => format!(", {} to {}", cells.first, cells.last),
        };
        canvas.heading(&mut { self.layout.maze }, &format!("{title}{part}"));
        canvas.scene(scene, self.viewport.area, self.viewport.zoom);
        canvas.targets.push((self.viewport.area, Target::Maze));
    }

    /// Says why there is no route, or no answer, if that is so.
    fn draw_no_route(&self, canvas: &mut Canvas, side: &mut Rect) {
        match (
            self.app.analysis.diagnosis(),
            self.app.analysis.answer.outcome(),
        ) {
            (Some(why), _) => canvas.panel(
                side,
                "No route",
                &crate::words::cause(&why.cause).to_string(),
            ),
            (None, Some(Err(error))) => canvas.panel(side, "No answer", &error.to_string()),
            _ => {}
        }
    }
}

fn legend(theme: Theme, entries: impl IntoIterator<Item = (Look, &'static str)>) -> Line<'static> {
    let entry = |(look, name)| {
        paint::swatch(theme, look)
            .into_iter()
            .chain([Span::raw(format!(" {name}  "))])
    };
    entries.into_iter().flat_map(entry).collect()
}

fn marked(mark: Mark) -> Look {
    Look::new(Cell::Floor, mark)
}

/// How doors and keys look once the key is held.
fn spent_legend() -> [(Look, &'static str); 2] {
    let spent = |cell| Look {
        is_spent: true,
        ..Look::new(cell, Mark::None)
    };
    let letter = crate::maze::Letter::nth(0);
    [
        (spent(Cell::Door(letter)), "open"),
        (spent(Cell::Key(letter)), "taken"),
    ]
}
