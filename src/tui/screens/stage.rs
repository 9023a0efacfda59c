//! What every screen draws from.

use ratatui::layout::Rect;
use ratatui::text::{Line, Span};

use crate::maze::Cell;
use crate::tui::action::Target;
use crate::tui::geometry::{Layout, Viewport};
use crate::tui::session::Session;
use crate::tui::theme::Theme;
use crate::tui::widgets::scene::{Look, Mark, Scene};
use crate::tui::widgets::{Canvas, paint};

pub(super) struct Stage<'a> {
    pub session: &'a Session,
    pub layout: Layout,
    pub viewport: Viewport,
}

impl Stage<'_> {
    pub fn scene(&self) -> Scene {
        Scene::new(
            self.session.maze(),
            self.viewport.cells,
            self.viewport.zoom.stride(),
        )
    }

    /// The scene with the cause of there being no route marked on it.
    pub fn scene_with_trouble(&self) -> Scene {
        let mut scene = self.scene();
        self.mark_trouble(&mut scene);
        scene
    }

    pub fn mark_trouble(&self, scene: &mut Scene) {
        scene.mark_all(
            self.session
                .analysis
                .diagnosis()
                .into_iter()
                .flat_map(|why| why.marks.iter().copied()),
            Mark::Trouble,
        );
    }

    pub fn draw_maze(&self, canvas: &mut Canvas, title: &str, scene: &Scene) {
        let cells = self.viewport.cells;
        let part = match cells == self.session.maze().bounds() {
            true => String::new(),
            false => format!(", {} to {}", cells.first, cells.last),
        };
        canvas.heading(&mut { self.layout.maze }, &format!("{title}{part}"));
        canvas.scene(scene, self.viewport.area, self.viewport.zoom);
        canvas.targets.push((self.viewport.area, Target::Maze));
    }

    /// Says why there is no route, or no answer, if that is so.
    pub fn draw_no_route(&self, canvas: &mut Canvas, side: &mut Rect) {
        match (
            self.session.analysis.diagnosis(),
            self.session.analysis.answer.outcome(),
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

pub(super) fn legend(
    theme: Theme,
    entries: impl IntoIterator<Item = (Look, &'static str)>,
) -> Line<'static> {
    let entry = |(look, name)| {
        paint::swatch(theme, look)
            .into_iter()
            .chain([Span::raw(format!(" {name}  "))])
    };
    entries.into_iter().flat_map(entry).collect()
}

pub(super) fn marked(mark: Mark) -> Look {
    Look::new(Cell::Floor, mark)
}

/// How doors and keys look once the key is held.
pub(super) fn spent_legend() -> [(Look, &'static str); 2] {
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
