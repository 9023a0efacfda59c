//! Clicks, drags and the wheel.

use crokey::key;
use crossterm::event::{KeyModifiers, MouseButton, MouseEvent, MouseEventKind};
use ratatui::layout::{Position as ScreenPosition, Rect};

use super::App;
use crate::maze::{Axis, Move};
use crate::tui::action::{Direction, PlayAction, PracticeAction, Target, Tool, Travel};
use crate::tui::screens::Screen;
use crate::tui::screens::edit::Press;
use crate::words::say;

impl App {
    pub(super) fn on_mouse(&mut self, mouse: MouseEvent) {
        let point = ScreenPosition::new(mouse.column, mouse.row);
        let under = self
            .targets
            .iter()
            .rfind(|(area, _)| area.contains(point))
            .copied();
        let modifiers = KeyModifiers::SHIFT | KeyModifiers::CONTROL | KeyModifiers::ALT;
        let wheel_axis = if mouse.modifiers.intersects(modifiers) {
            Axis::Column
        } else {
            Axis::Row
        };
        match mouse.kind {
            MouseEventKind::Down(MouseButton::Middle)
                if !matches!(under, Some((_, Target::Maze))) => {}
            MouseEventKind::Down(button) => {
                // Few trackpads have a middle button.
                let button = if mouse.modifiers.intersects(modifiers) {
                    MouseButton::Middle
                } else {
                    button
                };
                self.release();
                self.session.message = None;
                self.pressed_on = under;
                if let Some((area, target)) = under {
                    self.click(area, target, point, button);
                }
            }
            MouseEventKind::Drag(_) => self.drag(point),
            MouseEventKind::Up(_) => {
                self.drag(point);
                self.release();
            }
            MouseEventKind::Moved => self.hover(under.map(|(_, target)| target), point),
            MouseEventKind::ScrollUp => self.wheel(Direction::Back, wheel_axis),
            MouseEventKind::ScrollDown => self.wheel(Direction::Forward, wheel_axis),
            MouseEventKind::ScrollLeft => self.wheel(Direction::Back, Axis::Column),
            MouseEventKind::ScrollRight => self.wheel(Direction::Forward, Axis::Column),
        }
    }

    /// Hovering points, until a click or a key has chosen a cell.
    fn hover(&mut self, target: Option<Target>, point: ScreenPosition) {
        let screen = &mut self.screens.current;
        let cell = if self.dialog.is_none() && target == Some(Target::Maze) {
            screen
                .viewport(&self.session)
                .cell_at(screen.maze(&self.session), point)
        } else {
            None
        };
        if let Some(timeline) = screen.timeline_mut() {
            timeline.hover = cell;
        }
    }

    fn wheel(&mut self, direction: Direction, axis: Axis) {
        let (key, by) = match direction {
            Direction::Back => (key!(up), -1),
            Direction::Forward => (key!(down), 1),
        };
        if let Some(dialog) = &mut self.dialog {
            dialog.press(key, self.window);
            return;
        }
        if self.practice_on_show().is_some() {
            return self.run(PracticeAction::Move(direction));
        }
        match axis {
            Axis::Row => self.screens.current.scroll(&mut self.session, by, 0),
            Axis::Column => self.screens.current.scroll(&mut self.session, 0, by),
        }
    }

    fn click(&mut self, area: Rect, target: Target, point: ScreenPosition, button: MouseButton) {
        if let Some(dialog) = &mut self.dialog {
            if let Target::InDialog(index) = target
                && let Some(intent) = dialog.click(index)
            {
                self.carry_out(intent);
            }
            return;
        }
        match target {
            Target::InDialog(_) => {}
            Target::Maze => self.click_maze(point, button),
            Target::Timeline => self.scrub(area, point),
            Target::Action(action) => self.run(action),
            Target::Brush(brush) => self.screens.editing_mut().brush = brush,
            Target::Tool(tool) => self.screens.editing_mut().tool = tool,
            Target::Layer(layer) => {
                if let Screen::Search(searching) = &mut self.screens.current {
                    searching.toggle_pin(layer);
                }
            }
        }
    }

    fn click_maze(&mut self, point: ScreenPosition, button: MouseButton) {
        let session = &mut self.session;
        let viewport = self.screens.current.viewport(session);
        let Some(at) = viewport.cell_at(self.screens.current.maze(session), point) else {
            return;
        };
        match &mut self.screens.current {
            Screen::Edit(editing)
                if viewport.zoom.stride() > 1
                    && !matches!(editing.tool, Tool::Select | Tool::Pointer) =>
            {
                editing.reset(&mut session.document);
                editing.cursor = at;
                session.message = Some(say!("told-too-far-to-paint", at = at));
            }
            Screen::Edit(editing) => {
                let press = match button {
                    MouseButton::Left => Press::UseTool,
                    MouseButton::Right => Press::Erase,
                    MouseButton::Middle => Press::Point,
                };
                let pressed = editing.press(&mut session.document, at, press);
                session.report(pressed);
            }
            Screen::Play(playing) => {
                if let Some(step) = Move::between(playing.state().at, at) {
                    self.run(PlayAction::Go(step));
                }
            }
            screen @ (Screen::Search(_) | Screen::OwnSearch(_) | Screen::Route(_)) => {
                if let Some(timeline) = screen.timeline_mut() {
                    let points = button == MouseButton::Left && timeline.pointer != Some(at);
                    timeline.pointer = points.then_some(at);
                }
            }
        }
    }

    fn scrub(&mut self, bar: Rect, point: ScreenPosition) {
        let along = usize::from(point.x.saturating_sub(bar.x));
        let last = usize::from(bar.width.max(2) - 1);
        if let Some(total) = self.timeline_length() {
            self.run(Travel::To(along * total / last));
        }
    }

    fn drag(&mut self, point: ScreenPosition) {
        if self.dialog.is_some() {
            return;
        }
        match self.pressed_on {
            Some((bar, Target::Timeline)) => self.scrub(bar, point),
            Some((_, Target::Maze)) if self.screens.editing().gesture.is_some() => {
                let session = &mut self.session;
                let at = self
                    .screens
                    .current
                    .viewport(session)
                    .cell_towards(session.maze(), point);
                let moved = self
                    .screens
                    .editing_mut()
                    .move_to(&mut session.document, at);
                session.report(moved);
                self.screens.current.reveal(session, at, 0);
            }
            _ => {}
        }
    }

    fn release(&mut self) {
        if let Some((_, Target::Maze)) = self.pressed_on.take() {
            let finished = self
                .screens
                .editing_mut()
                .finish(&mut self.session.document);
            self.session.report(finished);
        }
    }
}
