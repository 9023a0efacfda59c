//! Clicks, drags and the wheel.

use crossterm::event::{KeyModifiers, MouseButton, MouseEvent, MouseEventKind};
use ratatui::layout::{Position as ScreenPosition, Rect};

use super::App;
use crate::maze::{Cell, Move};
use crate::search::LayerId;
use crate::tui::input::{Command, PlayCommand, Travel};
use crate::tui::mode::{Mode, Tool};

/// Something on screen that answers to the mouse.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(in crate::tui) enum Target {
    Maze,
    Timeline,
    Command(Command),
    Brush(Cell),
    Tool(Tool),
    Layer(LayerId),
    /// An option, a row or a field of the open dialog.
    InDialog(usize),
}

impl App {
    pub(super) fn on_mouse(&mut self, mouse: MouseEvent) {
        let point = ScreenPosition::new(mouse.column, mouse.row);
        let under = self
            .targets
            .iter()
            .rev()
            .find(|(area, _)| area.contains(point))
            .copied();
        let is_sideways = mouse
            .modifiers
            .intersects(KeyModifiers::SHIFT | KeyModifiers::CONTROL | KeyModifiers::ALT);
        match mouse.kind {
            MouseEventKind::Down(button) if button != MouseButton::Middle => {
                self.release();
                (self.message, self.held) = (None, under);
                under
                    .into_iter()
                    .for_each(|(area, target)| self.click(area, target, point, button));
            }
            MouseEventKind::Drag(_) => self.drag(point),
            MouseEventKind::Up(_) => {
                self.drag(point);
                self.release();
            }
            MouseEventKind::Moved
                if self.dialog.is_none() && matches!(under, Some((_, Target::Maze))) =>
            {
                // Hovering points, until a click or a key has chosen a cell.
                let cell = self.viewport().cell_at(self.maze(), point);
                self.mode
                    .timeline_mut()
                    .into_iter()
                    .for_each(|timeline| timeline.hover = cell);
            }
            MouseEventKind::Moved => self
                .mode
                .timeline_mut()
                .into_iter()
                .for_each(|timeline| timeline.hover = None),
            MouseEventKind::ScrollUp => self.wheel(-1, is_sideways),
            MouseEventKind::ScrollDown => self.wheel(1, is_sideways),
            MouseEventKind::ScrollLeft => self.wheel(-1, true),
            MouseEventKind::ScrollRight => self.wheel(1, true),
            MouseEventKind::Down(_) => {}
        }
    }

    fn wheel(&mut self, by: isize, is_sideways: bool) {
        match &mut self.dialog {
            Some(dialog) => drop(dialog.press(if by < 0 { "Up" } else { "Down" })),
            None if is_sideways => self.scroll(0, by),
            None => self.scroll(by, 0),
        }
    }

    fn click(&mut self, area: Rect, target: Target, point: ScreenPosition, button: MouseButton) {
        match (target, &mut self.dialog) {
            (Target::InDialog(index), Some(dialog)) => dialog
                .click(index)
                .into_iter()
                .for_each(|it| self.carry_out(it)),
            (Target::InDialog(_), None) | (_, Some(_)) => {}
            (Target::Maze, None) => self.click_maze(point, button),
            (Target::Timeline, None) => self.scrub(area, point),
            (Target::Command(command), None) => self.run(command),
            (Target::Brush(brush), None) => self.editing.brush = brush,
            (Target::Tool(tool), None) => self.editing.tool = tool,
            (Target::Layer(layer), None) => {
                if let Mode::Search(searching) = &mut self.mode {
                    searching.toggle_pin(layer);
                }
            }
        }
    }

    fn click_maze(&mut self, point: ScreenPosition, button: MouseButton) {
        let viewport = self.viewport();
        let Some(at) = viewport.cell_at(self.maze(), point) else {
            return;
        };
        match &mut self.mode {
            Mode::Edit if viewport.zoom.stride() > 1 && self.editing.tool != Tool::Select => {
                self.editing.reset(&mut self.document);
                self.editing.cursor = at;
                self.message = Some(format!(
                    "Cursor at {at}; too far out to paint, so z zooms in here"
                ));
            }
            Mode::Edit => {
                let pressed =
                    self.editing
                        .press(&mut self.document, at, button == MouseButton::Right);
                self.report(pressed);
            }
            Mode::Play(playing) => {
                if let Some(step) = Move::between(playing.state().at, at) {
                    self.run(Command::Play(PlayCommand::Go(step)));
                }
            }
            mode => mode.timeline_mut().into_iter().for_each(|timeline| {
                timeline.pointer = Some(at)
                    .filter(|_| button == MouseButton::Left && timeline.pointer != Some(at));
            }),
        }
    }

    fn scrub(&mut self, bar: Rect, point: ScreenPosition) {
        let (along, last) = (
            usize::from(point.x.saturating_sub(bar.x)),
            usize::from(bar.width.max(2) - 1),
        );
        if let Some(total) = self.timeline_length() {
            self.run(Command::Travel(Travel::To(along * total / last)));
        }
    }

    fn drag(&mut self, point: ScreenPosition) {
        match self.held.filter(|_| self.dialog.is_none()) {
            Some((bar, Target::Timeline)) => self.scrub(bar, point),
            Some((_, Target::Maze)) if self.editing.gesture.is_some() => {
                let at = self.viewport().cell_towards(self.maze(), point);
                let moved = self.editing.move_to(&mut self.document, at);
                self.report(moved);
                self.reveal(at, 0);
            }
            _ => {}
        }
    }

    fn release(&mut self) {
        if matches!(self.held.take(), Some((_, Target::Maze))) {
            let finished = self.editing.finish(&mut self.document);
            self.report(finished);
        }
    }
}
