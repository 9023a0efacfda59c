//! `keymaze worksheet`.

use std::path::Path;

use anyhow::ensure;

use super::args::WorksheetArgs;
use super::input::{Input, Wanted};
use super::status::{FileFailure, Status, print, tell};
use crate::editor::is_same_file;
use crate::format::{Format, ReadOptions, printable_path};
use crate::generate::{Limits, Order, Request, Style, puzzle};
use crate::maze::Maze;
use crate::mistakes::Mistake;
use crate::render::worksheet::{Exercise, MistakeChoice, Sheets, Variety, page};
use crate::render::{check_worksheet, save_worksheet, sealed};
use crate::search::Control;
use crate::words::say;

const USUAL_COUNT: usize = 4;
const MOST_MAZES: usize = 200;
const MOST_RETRIES: usize = 5;
/// The cells of a larger maze would be too small to write in.
const LONGEST_SIDE: usize = 51;

/// A maze, and what messages call it.
struct NamedMaze {
    name: String,
    maze: Maze,
    format: Format,
}

pub(super) fn run(args: &WorksheetArgs) -> anyhow::Result<Status> {
    let mazes = if args.files.is_empty() {
        generated(args)?
    } else {
        read(args)?
    };
    let mut exercises = Vec::new();
    for (turn, NamedMaze { name, maze, format }) in mazes.into_iter().enumerate() {
        refuse_large(&name, (maze.rows(), maze.cols()))?;
        let choice = MistakeChoice {
            mistake: args.puzzle.trap,
            turn,
            language: args.language,
        };
        let exercise = Exercise::new(maze, format, choice, &Control::default());
        exercises.push(exercise.map_err(|error| FileFailure::solving(&name, error))?);
    }
    let title = args
        .title
        .clone()
        .unwrap_or_else(|| say!("worksheet-title"));
    let out = args.out.as_deref().filter(|&out| out != Path::new("-"));
    let overwrite = args.force.overwrite();
    let mut sheets = Sheets::Both;
    if let Some(key) = &args.answer_key {
        let name = printable_path(key);
        let is_same = out.is_some_and(|out| is_same_file(out, key));
        ensure!(!is_same, say!("worksheet-same-file", name = name));
        // A new key must not be left beside an old page.
        out.map(|out| check_worksheet(out, overwrite)).transpose()?;
        save_worksheet(key, &page(&title, &exercises, Sheets::Key), overwrite)?;
        sheets = Sheets::Questions;
    }
    let html = page(&title, &exercises, sheets);
    match out {
        None => print(sealed(&html)),
        Some(out) => save_worksheet(out, &html, overwrite).map(|()| Status::Answered),
    }
}

fn refuse_large(name: &str, (rows, cols): (usize, usize)) -> Result<(), FileFailure> {
    if rows.max(cols) > LONGEST_SIDE {
        let message = say!("worksheet-too-large", file = name, limit = LONGEST_SIDE);
        return Err(FileFailure::new(message, Status::PastLimit));
    }
    Ok(())
}

fn refuse_many(count: usize) -> Result<(), FileFailure> {
    if count > MOST_MAZES {
        let message = format!(
            "keymaze: {}",
            say!("worksheet-too-many", limit = MOST_MAZES)
        );
        return Err(FileFailure::new(message, Status::PastLimit));
    }
    Ok(())
}

fn read(args: &WorksheetArgs) -> anyhow::Result<Vec<NamedMaze>> {
    let options = ReadOptions {
        format: args.puzzle.format,
        ..args.symbols.options()
    };
    let mut mazes = Vec::new();
    for path in &args.files {
        for input in Input::read_each(path, options, Wanted::All)? {
            let input = input?;
            input.refuse_draft()?;
            mazes.push(NamedMaze {
                name: input.name,
                maze: input.parsed.maze,
                format: input.parsed.format,
            });
            refuse_many(mazes.len())?;
        }
    }
    Ok(mazes)
}

/// Where the flags leave it open, a maze is small enough to search by hand.
fn for_paper(mut request: Request) -> Request {
    let Order { breaks, jumps, .. } = request.order;
    let limits = Limits::of(request.format);
    if request.order.trap.is_none() {
        request.keys = request
            .keys
            .or(Some(2).filter(|keys| limits.keys.contains(keys)));
    }
    if request.size.is_none()
        && request.order.moves.is_none()
        && request.order.trap != Some(Mistake::GoalOnPush)
    {
        // The counts are checked later. Until then, none may be large enough to overflow a sum.
        let count = |given: Option<usize>, usual| given.unwrap_or(usual).min(u16::MAX.into());
        let things =
            count(request.keys, 3) + count(request.items, 0) + count(Some(request.order.decoys), 0);
        let detours = things.max(2) + count(breaks, 0) + count(jumps, 0);
        request.order.moves = Some(6 * detours..=10 * detours + 8);
    }
    request
}

fn generated(args: &WorksheetArgs) -> anyhow::Result<Vec<NamedMaze>> {
    let count = args.count.unwrap_or(USUAL_COUNT);
    refuse_many(count)?;
    let first = for_paper(args.puzzle.request(Style::Rooms));
    refuse_large("keymaze", first.size.unwrap_or_default())?;
    let mut mazes = Vec::new();
    let mut variety = Variety::default();
    for number in 0..count {
        let make = |attempt: usize| {
            let request = Request {
                seed: first
                    .seed
                    .wrapping_add((number + attempt * MOST_MAZES) as u64),
                ..first.clone()
            };
            puzzle(&request).map(|maze| variety.relettered(maze, &request))
        };
        let mut maze = make(0)?;
        // Items have no letters to change, so only another maze gives another answer.
        if variety.is_more_of_the_same(&maze) && maze.everything().pickups() > 1 {
            let mut others = (1..=MOST_RETRIES).flat_map(make);
            maze = others
                .find(|it| !variety.is_more_of_the_same(it))
                .unwrap_or(maze);
        }
        variety.add(&maze);
        mazes.push(NamedMaze {
            name: "keymaze".into(),
            maze,
            format: first.format,
        });
    }
    if args.puzzle.seed.is_none() {
        tell(say!("cli-seed", seed = first.seed));
    }
    Ok(mazes)
}
