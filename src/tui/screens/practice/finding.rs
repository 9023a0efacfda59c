//! A maze that the program fails: the two answers, the first wrong step and the line to blame.

use ratatui::layout::{Rect, Size};

use super::exercise::Exercise;
use super::parts::lines_of;
use crate::format::{Format, printable};
use crate::maze::{Cell, Maze, Notation, Position};
use crate::mistakes::watch::{Ending, RecordingEnd};
use crate::practice::{Attempt, Finding};
use crate::scene::{Board, Mark, OwnMoment};
use crate::stress::{Case, FailedRun, Output, Verdict};
use crate::tui::geometry::{Viewport, Zoom, take_left, take_right, take_top};
use crate::tui::screens::own_search;
use crate::tui::widgets::{Canvas, SourceMarks, Story, excerpt};
use crate::words::{self, Phrase, phrase, say};

/// An area this wide and no higher has the source beside the maze, and not under it.
const LOW_AND_WIDE: Size = Size::new(80, 20);
/// The maze is drawn larger only while it leaves the source this many lines.
const AMPLE_CODE: u16 = 10;
const LEAST_CODE: u16 = 3;
const ERROR_LINES: usize = 4;
const LONGEST_ANSWER: usize = 40;
const LONGEST_ERROR_LINE: usize = 160;

pub(super) fn draw(
    canvas: &mut Canvas,
    mut area: Rect,
    exercise: &Exercise,
    attempt: &Attempt,
    finding: &Finding,
) {
    let mut beside = None;
    if area.width >= LOW_AND_WIDE.width && area.height <= LOW_AND_WIDE.height {
        let half = area.width / 2;
        beside = Some(take_right(&mut area, half));
        take_right(&mut area, 1);
    }
    let FailedRun { failure, .. } = &finding.failed_run;
    let right = Phrase::from(failure.case.answers().join(", ")).strong();
    // Only the small skills overlook debugging output.
    let is_strict = exercise.skill().is_some_and(|it| !it.has_own_mazes());
    let output = if is_strict {
        Output::Whole
    } else {
        attempt.cause.output
    };
    let yours = Phrase::from(yours(&finding.failed_run, output)).strong();
    let answers = phrase!("practice-answers", right = right, yours = yours);
    let lines = lines_of(&[answers], area.width);
    canvas.lines(&mut area, lines);

    let story = story(exercise, attempt, finding);
    let code = if beside.is_some() { 0 } else { AMPLE_CODE };
    let legend = lines_of(&[legend(&failure.case.maze, exercise.problem)], area.width);
    let wanted = (legend.len() + story.height(area.width)) as u16 + code;
    if !draw_maze(canvas, &mut area, finding, legend, wanted) {
        let maze = &failure.case.maze;
        let too_large = phrase!(
            "practice-maze-not-shown",
            size = format!("{}x{}", maze.rows(), maze.cols()),
            command = format!(
                "keymaze stress --format {} {}",
                exercise.problem, exercise.source.name
            )
        );
        canvas.prose(&mut area, &too_large.quiet());
    }
    let has_room = |area: Rect, lines: usize| usize::from(area.height) > lines;
    if has_room(area, story.height(area.width) + usize::from(code)) {
        take_top(&mut area, 1);
    }
    canvas.story(&mut area, story);
    if has_room(area, usize::from(AMPLE_CODE)) {
        take_top(&mut area, 1);
    }
    let area = beside.unwrap_or(area);
    if area.height >= LEAST_CODE {
        canvas.source(area, &exercise.source, &marks(finding), None);
    }
}

fn yours(failed_run: &FailedRun, output: Output) -> String {
    match &failed_run.failure.verdict {
        Verdict::WrongAnswer(text) => match output.answers(&failed_run.failure.case, text) {
            lines if lines.is_empty() => say!("stress-printed-nothing"),
            lines => excerpt(&lines.join(", "), LONGEST_ANSWER),
        },
        Verdict::Flood => say!("stress-flood"),
        Verdict::TimeLimit => {
            let seconds = failed_run.limit.as_millis() as f64 / 1000.0;
            say!("stress-timed-out", seconds = seconds.to_string())
        }
        Verdict::MemoryLimit => say!("wrong-out-of-memory"),
        Verdict::Crash { how } => say!("stress-crashed", how = how),
    }
}

fn story(exercise: &Exercise, attempt: &Attempt, finding: &Finding) -> Story {
    let FailedRun { failure, run, .. } = &finding.failed_run;
    let mut story = Story::default();
    if exercise.is_still_the_starter {
        story.add(
            0,
            phrase!("practice-still-starter", name = &exercise.source.name),
        );
        return story;
    }
    if let Some(watched) = finding.watched() {
        let what = words::log::verdict(watched, Notation::of(&failure.case.maze));
        match &watched.wrong_step {
            Some(wrong) => {
                let step = phrase!("practice-wrong-step", step = wrong.step).strong();
                story.add(1, step.then(" ").then(what));
            }
            None if watched.ending == Ending::RightAnswer => {}
            None => story.add(1, what),
        }
    }
    if let Verdict::Crash { how } = &failure.verdict {
        story_of_crash(&mut story, finding, &run.errors);
        if let Some(meaning) = words::log::meaning_of_crash(&format!("{how} {}", run.errors)) {
            story.add(0, meaning);
        }
    } else if let Some(why) = finding.why_unfollowed() {
        story.add(3, Phrase::from(printable(why)).quiet());
    }
    if attempt.cause.output != Output::Whole {
        story.add(2, phrase!("practice-extra-output"));
    }
    for remark in &attempt.cause.remarks {
        story.add(2, remark.as_str().into());
    }
    story
}

fn story_of_crash(story: &mut Story, finding: &Finding, errors: &str) {
    let quoted = |line: &str| {
        // With its package, the name of a Java exception is wider than the column.
        let line = line.trim().replace("java.lang.", "");
        Phrase::from(excerpt(&line, LONGEST_ERROR_LINE))
    };
    if let Some(watched) = finding.watched()
        && let RecordingEnd::Crashed {
            message,
            line: Some(_),
        } = &watched.recording.end
    {
        return story.add(0, quoted(message).strong());
    }
    // Java says what happened first and Python last, so both ends are kept.
    let lines = Vec::from_iter(errors.lines().filter(|it| it.contains(char::is_alphabetic)));
    for (index, line) in lines.iter().enumerate() {
        if index == 0 || index + 1 == lines.len() {
            story.add(0, quoted(line));
        } else if index + ERROR_LINES > lines.len() {
            story.add(2, quoted(line));
        }
    }
}

/// Takes its lines off the top of `area`, leaving `wanted` more if it can. The input stands beside
/// it where there is room. Returns whether either could be shown.
fn draw_maze(
    canvas: &mut Canvas,
    area: &mut Rect,
    finding: &Finding,
    legend: Vec<Phrase>,
    wanted: u16,
) -> bool {
    let case = &finding.failed_run.failure.case;
    let maze = &case.maze;
    let fits = |zoom: Zoom, spare: u16| {
        let size = zoom.with_rulers(maze);
        size.width <= area.width && size.height + spare <= area.height
    };
    let mut zooms = Zoom::LARGEST
        .and_smaller()
        .take_while(|&it| it != Zoom::Narrow);
    let roomy = zooms.find(|&zoom| fits(zoom, wanted));
    let zoom = roomy.or_else(|| {
        [Zoom::NORMAL, Zoom::Narrow]
            .into_iter()
            .find(|&it| fits(it, 0))
    });
    let zoom = zoom.filter(|_| !case.has_several());

    let mut side = *area;
    let mut height = 0;
    if let Some(zoom) = zoom {
        let size = zoom.with_rulers(maze);
        let room = take_left(&mut side, size.width + 3);
        let viewport = Viewport::new(maze, room, zoom, Position::default());
        draw_board(canvas, viewport, maze, finding);
        height = size.height;
        side.height = side
            .height
            .saturating_sub(wanted)
            .max(height + 1)
            .min(side.height);
    }
    height = height.max(draw_input(canvas, side, case));
    take_top(area, height);
    if zoom.is_some() {
        canvas.lines(area, legend);
    }
    height > 0
}

/// The signs that are drawn otherwise than the input writes them, and what may be spent.
fn legend(maze: &Maze, problem: Format) -> Phrase {
    let mut parts = Vec::new();
    for (cell, name) in [
        (Cell::Start, phrase!("start")),
        (Cell::Exit, phrase!("exit")),
    ] {
        if maze.count(cell) == 0 {
            continue;
        }
        let mut part = Phrase::from(format!("{} ", char::from(cell.symbol()))).then(name);
        if !problem.is_binary() {
            part = part.then(format!(" ({})", problem.symbol_for(cell)));
        }
        parts.push(part);
    }
    let jumps = usize::from(maze.settings.jumps);
    if jumps > 0 {
        parts.push(phrase!("practice-jumps", count = jumps));
    } else if maze.has_budgets() {
        parts.push(phrase!("practice-breaks", count = maze.settings.breaks));
    }
    Phrase::joined(parts, "  ").quiet()
}

/// Returns how many lines it took: none, unless it fits whole.
fn draw_input(canvas: &mut Canvas, mut area: Rect, case: &Case) -> u16 {
    if case.input.len() > area.area() as usize {
        return 0;
    }
    let mut lines = vec![phrase!("practice-input").quiet()];
    lines.extend(case.input.lines().map(Phrase::from));
    let is_too_wide = lines.iter().any(|it| it.width() > area.width.into());
    if is_too_wide && case.has_several() {
        lines = lines_of(&lines, area.width);
    } else if is_too_wide {
        return 0;
    }
    if lines.len() > area.height.into() {
        return 0;
    }
    let height = lines.len() as u16;
    canvas.lines(&mut area, lines);
    height
}

fn draw_board(canvas: &mut Canvas, viewport: Viewport, maze: &Maze, finding: &Finding) {
    let mut board = Board::new(maze, viewport.cells, 1);
    let mut beyond_edge = None;
    if let Some((run, wrong)) = finding.run().zip(finding.wrong_step()) {
        let moment = OwnMoment {
            maze,
            run,
            step: wrong.step,
            pushed: run.pushes_of(wrong.step).end,
        };
        moment.shade(&mut board, moment.focus().and_then(|it| it.carried));
        board.squares.iter_mut().for_each(|it| it.distance = None);
        let nearest = own_search::nearest_cell(maze, wrong.place);
        beyond_edge = viewport.beyond(nearest, wrong.place);
        board.mark(beyond_edge.is_none().then_some(nearest), Mark::Trouble);
    }
    canvas.board(&board, viewport.area, viewport.zoom);
    canvas.rulers(&viewport, board.bounds, None);
    if let Some(point) = beyond_edge {
        canvas.off_grid_mark(point);
    }
}

fn marks(finding: &Finding) -> SourceMarks {
    let at_wrong_step = finding.run().and_then(|run| {
        let step = run.wrong_step()?;
        Some(own_search::view::trail(
            run,
            step,
            run.most_telling_pause(step)?,
        ))
    });
    let pop = finding
        .watched()
        .and_then(|it| it.steps.last())
        .map(|it| it.pop.line);
    let line = finding.line().or(finding.wrong_step().map(|it| it.line));
    SourceMarks {
        wrong: finding.line(),
        focus: line.or(pop).unwrap_or(1),
        ..at_wrong_step.unwrap_or_default()
    }
}
