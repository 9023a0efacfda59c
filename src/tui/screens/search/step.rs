//! The popped state, and the fate of each of its neighbours.

use ratatui::layout::Rect;
use ratatui::style::Style;
use ratatui::text::{Line, Span};

use crate::maze::{Blocked, Cell, Effect, Maze, Notation, State};
use crate::search::{Fate, Neighbour, Trace, Visited};
use crate::tui::theme::{Theme, Tone};
use crate::tui::widgets::bits::arithmetic;
use crate::tui::widgets::canvas::{Canvas, inset};

/// The same for every step of a maze, so that the panels below keep their place.
pub(super) fn lines_needed(maze: &Maze, width: u16) -> u16 {
    let notation = Notation::of(maze);
    let is_stacked = 3 * notation.key_bits.max(notation.item_bits) + 10 > width.into();
    let sums = if notation.has_breaks { 4 } else { 2 } * if is_stacked { 3 } else { 1 };
    5 + sums + if notation.has_jumps { 9 } else { 0 }
}

pub(super) fn draw(canvas: &mut Canvas, area: &mut Rect, maze: &Maze, trace: &Trace, step: usize) {
    let Some(popped) = trace.popped(step) else {
        let text = "Each step pops the front of the queue, and pushes each neighbour not yet visited with the same mask.";
        return canvas.panel(area, "Nothing popped yet", text);
    };
    canvas.heading(
        area,
        &format!(
            "Popped {}, distance {}",
            popped.at,
            trace.distance(step - 1)
        ),
    );
    let neighbours = trace.neighbours(maze, step);
    if neighbours.is_empty() {
        return canvas.paragraph(area, "This is the goal, so the search stops.", Style::new());
    }
    let teller = Teller {
        theme: canvas.theme,
        maze,
        trace,
        popped,
        room: inset(*area).width,
    };
    let mut told: Vec<(Neighbour, Vec<Line>)> = neighbours
        .into_iter()
        .map(|it| (it, teller.tell(it)))
        .collect();

    // Short of room, jumps that lead nowhere give way first, and then the sums for walls.
    let is_over = |told: &[(Neighbour, Vec<Line>)]| {
        told.iter().map(|it| it.1.len()).sum::<usize>() > area.height.into()
    };
    if is_over(&told) {
        told.retain(|(it, _)| {
            !it.step.is_jump()
                || !matches!(it.fate, Fate::Blocked(Blocked::Outside | Blocked::Wall))
        });
    }
    if is_over(&told) {
        told.retain(|(it, _)| !it.step.is_jump() || !matches!(it.fate, Fate::Seen(..)));
        let is_break = |fate| {
            matches!(
                fate,
                Fate::Seen(_, Effect::BrokeWall) | Fate::Pushed(_, Effect::BrokeWall)
            )
        };
        told.iter_mut()
            .filter(|(it, _)| is_break(it.fate))
            .for_each(|(_, lines)| lines.truncate(1));
    }
    told.into_iter()
        .flat_map(|(_, lines)| lines)
        .for_each(|line| canvas.line(area, line));
}

struct Teller<'a> {
    theme: Theme,
    maze: &'a Maze,
    trace: &'a Trace,
    popped: State,
    room: u16,
}

impl Teller<'_> {
    fn tell(&self, neighbour: Neighbour) -> Vec<Line<'static>> {
        let (theme, notation) = (self.theme, Notation::of(self.maze));
        let quiet = |text: &str| Span::styled(text.to_string(), theme.quiet());
        let (what, effect) = match neighbour.fate {
            Fate::Blocked(Blocked::Outside | Blocked::NoJumpsLeft) => {
                (vec![quiet("outside")], Effect::Nothing)
            }
            Fate::Blocked(Blocked::Wall) => (vec![quiet("wall")], Effect::Nothing),
            Fate::Blocked(Blocked::Locked(letter)) => {
                let door = Span::raw(format!("{} ", Cell::Door(letter).name()));
                (
                    vec![door, Span::styled("shut", theme.chip(Tone::TROUBLE))],
                    Effect::Opened(letter),
                )
            }
            Fate::Pushed(_, effect) => (
                vec![
                    cause(effect),
                    Span::styled("pushed", theme.chip(Tone::PUSHED)),
                ],
                effect,
            ),
            Fate::Seen(next, effect) => {
                let first = self
                    .trace
                    .visits_to(next.at, self.trace.state_count())
                    .next();
                let is_dropped = self.trace.visited == Visited::ByCell
                    && first.is_some_and(|first| first.state != next);
                let fate = match is_dropped {
                    true => Span::styled("wrongly dropped", theme.chip(Tone::TROUBLE)),
                    false if effect == Effect::Nothing => {
                        Span::raw(format!("seen with {}", notation.short_label(next.held)))
                    }
                    false => Span::raw("seen"),
                };
                // The sum below names the cause, and both would not fit on the line.
                (
                    vec![
                        cause(if is_dropped { Effect::Nothing } else { effect }),
                        fate,
                    ],
                    effect,
                )
            }
        };
        let way = match (neighbour.step.is_jump(), neighbour.step.offset()) {
            (true, (down, right)) => format!("jump {down:+}{right:+} "),
            (false, _) => format!("{:<7}", neighbour.step.name()),
        };
        let mut lines = vec![Line::from_iter([Span::raw(way)].into_iter().chain(what))];
        lines.extend(arithmetic(
            theme,
            notation,
            self.popped.held,
            effect,
            self.room,
        ));
        lines
    }
}

fn cause(effect: Effect) -> Span<'static> {
    Span::raw(if effect == Effect::Nothing {
        String::new()
    } else {
        format!("{}, ", effect.told())
    })
}
