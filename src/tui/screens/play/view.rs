//! The Play screen.

use ratatui::layout::Rect;
use ratatui::style::Style;
use ratatui::text::{Line, Span};

use super::Playing;
use crate::maze::{Blocked, Cell, Effect, Maze, Move, Notation, count_of};
use crate::search::Route;
use crate::tui::geometry::take_top;
use crate::tui::screens::route::view::describe_move;
use crate::tui::screens::stage::{Stage, legend, marked, spent_legend};
use crate::tui::session::Answer;
use crate::tui::theme::Tone;
use crate::tui::widgets::bits::arithmetic;
use crate::tui::widgets::canvas::{Canvas, inset};
use crate::tui::widgets::scene::{Mark, arrow};

/// How many of the latest moves leave a trail.
const TRAIL: usize = 12;

/// Returns the status line.
pub(in crate::tui::screens) fn draw(
    canvas: &mut Canvas,
    stage: &Stage,
    playing: &Playing,
) -> Line<'static> {
    let (maze, theme, state) = (stage.session.maze(), canvas.theme, playing.state());
    let hint = playing.hint.as_ref().and_then(|hint| hint.value());
    let mut scene = stage.scene();
    scene.hold(maze, state.held);
    for pair in playing.walk[playing.moves().saturating_sub(TRAIL)..].windows(2) {
        scene.mark(pair[0].at, Mark::Trace(arrow(pair[0].at, pair[1].at)));
    }
    match hint {
        Some(Answer::Route(route)) if route.moves() > 0 => {
            let to = route.position(1);
            scene.mark(
                to,
                Mark::Offer(
                    Move::between(state.at, to)
                        .and_then(jump_key)
                        .unwrap_or(arrow(state.at, to)),
                ),
            );
        }
        Some(Answer::NoRoute(why)) => scene.mark_all(why.marks.iter().copied(), Mark::Trouble),
        _ => {
            for (step, key) in Move::JUMPS.into_iter().zip('1'..) {
                scene.mark_all(
                    maze.attempt(state, step).ok().map(|(next, _)| next.at),
                    Mark::Offer(key),
                );
            }
        }
    }
    scene.mark_all(
        playing
            .bump
            .and_then(|(step, _)| maze.neighbour(state.at, step)),
        Mark::Trouble,
    );
    scene.mark(state.at, Mark::Walker);
    stage.draw_maze(canvas, "Play", &scene);

    let mut side = stage.layout.side;
    canvas.keys_panel(&mut side, "Keys", maze, state.held);
    last_move(canvas, take_top(&mut side, 5), maze, playing);
    let best = stage.session.analysis.route().map(Route::moves);
    canvas.heading(&mut side, "Score");
    let against = best.map_or(String::new(), |best| format!(", best {best}"));
    canvas.line(
        &mut side,
        format!("{}{against}", count_of(playing.moves(), "move")),
    );
    if playing.has_won(maze) {
        let verdict = match best.map(|best| playing.moves() - best) {
            Some(0) => " Solved, in the fewest moves! ".into(),
            Some(over) => format!(" Solved, {over} over the best "),
            None => " Solved ".into(),
        };
        canvas.line(&mut side, Span::styled(verdict, theme.chip(Tone::EXIT)));
    } else if maze.cell(state.at).is_exit() && state.held.items != maze.everything().items {
        canvas.paragraph(
            &mut side,
            "The exit counts only once every item is held.",
            Style::new(),
        );
    }
    if let Some(task) = &playing.hint {
        canvas.panel(&mut side, "Hint", &hint_text(task.outcome(), playing));
    }
    let jumps = (state.held.jumps > 0 && hint.is_none())
        .then(|| (marked(Mark::Offer('1')), "press the digit to jump there"));
    legend(
        theme,
        [(marked(Mark::Walker), "you")]
            .into_iter()
            .chain(jumps)
            .chain(spent_legend()),
    )
}

fn jump_key(step: Move) -> Option<char> {
    Move::JUMPS
        .into_iter()
        .zip('1'..)
        .find_map(|(jump, key)| (jump == step).then_some(key))
}

fn hint_text(
    outcome: Option<Result<&Answer, crate::search::SolveError>>,
    playing: &Playing,
) -> String {
    match outcome {
        None => "Solving...".into(),
        Some(Err(error)) => error.to_string(),
        Some(Ok(Answer::NoRoute(why))) => {
            format!("No route from here: {}", crate::words::cause(&why.cause))
        }
        Some(Ok(Answer::Route(route))) => {
            let step = Move::between(playing.state().at, route.position(route.moves().min(1)));
            let way = match step.and_then(jump_key) {
                Some(key) => format!("Jump with {key}"),
                None => format!("Go {}", step.map_or("nowhere", Move::name)),
            };
            format!(
                "{way}: {} to go, {} in all",
                count_of(route.moves(), "move"),
                playing.moves() + route.moves()
            )
        }
    }
}

fn last_move(canvas: &mut Canvas, mut area: Rect, maze: &Maze, playing: &Playing) {
    let (theme, state) = (canvas.theme, playing.state());
    let lead = if playing.bump.is_none() && playing.moves() > 0 {
        "Last move, to"
    } else {
        "At"
    };
    canvas.heading(&mut area, &format!("{lead} {}", state.at));
    match (playing.bump, playing.walk.as_slice()) {
        (Some((step, blocked)), _) => {
            let (why, test) = match blocked {
                Blocked::Outside => ("the edge of the maze".into(), Effect::Nothing),
                Blocked::Wall if maze.settings.breaks > 0 && !step.is_jump() => {
                    ("a wall; no breaks left".into(), Effect::Nothing)
                }
                Blocked::Wall => ("a wall".into(), Effect::Nothing),
                Blocked::NoJumpsLeft => ("no jumps left".into(), Effect::Nothing),
                Blocked::Locked(letter) => (
                    format!("{} is locked", Cell::Door(letter).name()),
                    Effect::Opened(letter),
                ),
            };
            canvas.line(
                &mut area,
                vec![
                    format!("{:<7}", step.name()).into(),
                    Span::styled(why, theme.chip(Tone::TROUBLE)),
                ],
            );
            let lines = arithmetic(
                theme,
                Notation::of(maze),
                state.held,
                test,
                inset(area).width,
            );
            lines
                .into_iter()
                .for_each(|line| canvas.line(&mut area, line));
        }
        (None, [.., from, to]) => describe_move(canvas, &mut area, maze, *from, *to),
        (None, _) => canvas.line(&mut area, "Walk with the arrow keys."),
    }
}
